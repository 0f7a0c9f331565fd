// Turning a player's bytes into clean UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/text.hpp"

namespace vedette {

// A player's text file as clean UTF-8 with \n line ends. Takes UTF-8 or UTF-16, with or without a byte-order mark,
// and Windows-1252. Throws BadInput if the bytes are not text, naming the format if they are a picture.
std::string decode_text(std::string_view bytes);

// The text with each byte that is not UTF-8, and each control character but \n and \t, replaced.
std::string valid_utf8(std::string_view bytes);

// `from` must not be empty. What has been put in is not searched again.
void replace_every(std::string& text, std::string_view from, std::string_view to);

}  // namespace vedette
