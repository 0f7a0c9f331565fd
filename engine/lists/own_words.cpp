#include "engine/lists/own_words.hpp"

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/files/encoding.hpp"
#include "engine/files/toml_text.hpp"
#include "engine/lists/vocabulary.hpp"

namespace vedette {
namespace {

// The parser counts lines and characters from 1.
std::size_t offset_of(std::string_view text, const toml::source_position& position) {
  std::size_t at = 0;
  for (std::size_t line = 1; line < position.line; ++line) at = text.find('\n', at) + 1;
  for (std::size_t column = 1; column < position.column && at < text.size(); ++column) {
    ++at;
    while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) ++at;
  }
  return at;
}

void insert_word(std::string& text, const toml::table& document, const OwnWord& word) {
  const std::string quoted = say("\"{}\"", lists::phrase_key(word.word));
  const std::string entry = say("{} = [{}]", word.key, quoted);
  const toml::table* table = document[word.table].as_table();
  if (table == nullptr) {
    if (!text.empty()) text += '\n';
    text += say("[{}]\n{}\n", word.table, entry);
    return;
  }
  const std::size_t table_at = offset_of(text, table->source().begin);
  if (const toml::array* list = (*table)[word.key].as_array()) {
    const std::size_t inside_list = text.find('[', offset_of(text, list->source().begin)) + 1;
    text.insert(inside_list, list->empty() ? quoted : quoted + ", ");
  } else if (table->is_inline()) {
    text.insert(text.find('{', table_at) + 1, table->empty() ? entry : entry + ", ");
  } else if (text[table_at] == '[') {
    text.insert(text.find('\n', table_at) + 1, entry + '\n');
  } else {
    text.insert(text.rfind('\n', table_at) + 1, say("{}.{}\n", word.table, entry));  // beside "type.line = […]"
  }
}

}  // namespace

std::string with_word(std::string_view toml_bytes, std::string_view file_name, const OwnWord& word) {
  (void)Vocabulary{}.extended(toml_bytes, file_name);
  std::string text = decode_text(toml_bytes);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  insert_word(text, parse_toml(text, file_name), word);
  // Never hand back a file that would not read, as when the word takes it past its limit.
  (void)Vocabulary{}.extended(text, file_name);
  if (toml_bytes.find("\r\n") != std::string_view::npos) replace_every(text, "\n", "\r\n");
  return text;
}

}  // namespace vedette
