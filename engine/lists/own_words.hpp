// Adding a word to the text of a player's vocabulary file, leaving the rest of it as he wrote it.
#pragma once

#include <string>
#include <string_view>

namespace vedette {

// A word and its place in the file, such as "Sowar" under the key "cavalry" in the table "type".
struct OwnWord {
  std::string word;
  std::string table;
  std::string key;

  bool operator==(const OwnWord&) const = default;
};

// The file's new text, in UTF-8. Throws BadInput, naming the file and the line, if the old text is malformed.
std::string with_word(std::string_view toml_bytes, std::string_view file_name, const OwnWord& word);

}  // namespace vedette
