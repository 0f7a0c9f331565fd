// From a file's bytes to the text that is read, within the limits on its size.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/lists/vocabulary.hpp"

namespace vedette::lists {

// Any sheet is made tab-separated before it is read, so the text that a player edits is the text that was read.
// Throws BadInput if the bytes are not text or pass a limit.
std::string editable_text(std::string_view bytes, const Vocabulary& vocabulary);
void check_words(std::size_t words);
// Whether a cell or a sheet's name is that of a side, such as "Union" or "French Army".
bool names_a_side(std::string_view text, const Vocabulary& vocabulary);

}  // namespace vedette::lists
