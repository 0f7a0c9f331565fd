#include "engine/lists/vocabulary.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/files/assets.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/toml_text.hpp"

namespace vedette {
namespace {

using lists::longest_phrase;

enum class VocabularyTable : std::uint8_t { type, quality, calibre, words, column };
constexpr auto names_of(VocabularyTable) { return names("type", "quality", "calibre", "words", "column"); }

template <NamedEnum E>
E vocabulary_key(const toml::key& key, std::string_view file) {
  if (const auto value = named<E>(key.str())) return *value;
  const std::vector<std::string> known(names_in<E>.begin(), names_in<E>.end());
  reject("{}, line {}: \"{}\" is not a key here: use {}. {}", file, key.source().begin.line, excerpt(key.str()),
         listed(known, "or"), advice_to_upgrade);
}

std::vector<std::string> vocabulary_phrases(const toml::node& list, std::string_view file) {
  if (!list.is_array()) reject("{}, line {}: expected a list such as [\"hussar\"]", file, list.source().begin.line);
  std::vector<std::string> phrases;
  for (const toml::node& item : *list.as_array()) {
    auto phrase = lists::phrase_key(item.value_or(std::string_view{}));
    if (phrase.empty() || split(phrase, ' ').size() > longest_phrase) {
      reject("{}, line {}: expected one to {} words in quotes", file, item.source().begin.line, longest_phrase);
    }
    phrases.push_back(std::move(phrase));
  }
  return phrases;
}

// A file that repeats a word with its usual meaning, as a copy of an older standard one does, keeps the finer roles
// that go with that meaning: "brigade" as a heading is still a brigade.
void keep_finer_roles(lists::Sense& own, const lists::Sense& usual) {
  const auto in_both = [&](lists::Role role) { return own.is[role] && usual.is[role]; };
  if (own.type != usual.type || (!own.type && std::ranges::none_of(every<lists::Role>(), in_both))) return;
  for (const lists::Role role : every<lists::Role>()) {
    if (role >= lists::Role::arm) own.is[role] |= usual.is[role];
  }
}

}  // namespace

const Vocabulary& Vocabulary::standard() {
  static const Vocabulary vocabulary = Vocabulary{}.extended(asset("vocabulary.toml"), "vocabulary.toml");
  return vocabulary;
}

Vocabulary Vocabulary::extended(std::string_view toml_bytes, std::string_view file_name) const {
  Vocabulary result;
  const toml::table document = parse_toml(toml_bytes, file_name);
  for (const auto& [heading, node] : document) {
    const auto table = vocabulary_key<VocabularyTable>(heading, file_name);
    if (!node.is_table()) reject("{}, line {}: expected [{}]", file_name, heading.source().begin.line, table);
    for (const auto& [key, list] : *node.as_table()) {
      const auto define = [&, &name = key, &phrases = list]<class E>(E, auto give) {
        const E value = vocabulary_key<E>(name, file_name);
        for (const std::string& phrase : vocabulary_phrases(phrases, file_name)) give(phrase, value);
      };
      auto& senses = result.senses_;
      switch (table) {
        case VocabularyTable::type:
          define(UnitType{}, [&](const auto& phrase, auto type) { senses[phrase].type = type; });
          break;
        case VocabularyTable::quality:
          define(Quality{}, [&](const auto& phrase, auto quality) { senses[phrase].quality = quality; });
          break;
        case VocabularyTable::calibre:
          define(Calibre{}, [&](const auto& phrase, auto calibre) { senses[phrase].calibre = calibre; });
          break;
        case VocabularyTable::words:
          define(lists::Role{}, [&](const auto& phrase, auto role) { senses[phrase].is[role] = true; });
          break;
        case VocabularyTable::column:
          define(lists::Column{}, [&](const auto& phrase, auto column) { result.columns_[phrase] = column; });
          break;
      }
    }
  }
  for (auto& [phrase, sense] : result.senses_) {
    if (const auto usual = senses_.find(phrase); usual != senses_.end()) keep_finer_roles(sense, usual->second);
  }
  // Inserting leaves alone what the newer file has defined.
  result.senses_.insert(senses_.begin(), senses_.end());
  result.columns_.insert(columns_.begin(), columns_.end());
  return result;
}

}  // namespace vedette
