// Checks that a text holds some words, and shows the text if it does not.
#pragma once

#include <doctest/doctest.h>

#include <string>

#include "engine/core/text.hpp"

#define CHECK_HAS(text, part)                                                     \
  do {                                                                            \
    const std::string whole_text(text);                                           \
    const std::string wanted_part(part);                                          \
    CHECK_MESSAGE(whole_text.find(wanted_part) != std::string::npos, wanted_part, \
                  " is not in: ", vedette::excerpt(whole_text, 400));             \
  } while (false)
