// A run of several units on one line: "2 Line, the Foot Guards and a Battery".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/vocabulary.hpp"

namespace vedette::lists {

struct RunItem {
  std::string_view text;
  std::string_view shared;  // the "Wisconsin" of "2nd, 6th and 7th Wisconsin"
  std::string doubt;
};

// After a heading, bare names are units too: "Brigade Vaurien: Montclair, Belcastel".
enum class RunPlace : std::uint8_t { own_line, after_heading };

// Splits the text into its units, of which there is at least one. The text must outlive the items.
std::vector<RunItem> run_in(std::string_view text, RunPlace place, const Vocabulary& vocabulary);

}  // namespace vedette::lists
