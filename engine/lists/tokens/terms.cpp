// Looking a text's words up in the vocabulary.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "engine/lists/tokens/senses.hpp"
#include "engine/lists/vocabulary.hpp"

namespace vedette {
namespace {

// Looks the phrase up as written, and then as a plural.
template <class Table>
auto find_phrase(const Table& table, std::string_view phrase) {
  const auto found = table.find(phrase);
  const bool may_be_plural = phrase.size() > 2 && phrase.ends_with('s');
  if (found != table.end() || !may_be_plural) return found;
  return table.find(phrase.substr(0, phrase.size() - 1));
}

// The "th" of "27th", or the "e" of "2e".
bool is_ordinal_ending(std::string_view text, const lists::Word& digits, const lists::Word& ending) {
  constexpr auto endings = names("st", "nd", "rd", "th", "d", "e", "er", "re", "ere", "eme", "me", "o", "a", "°", "te",
                                 "ten", "tes", "ter", "ieme", "nde", "do", "ro");
  const auto gap = text.substr(digits.end, ending.begin - digits.end);
  const bool joined = gap.empty() || (gap == "." && ending.text.size() <= 2);
  return joined && whole_number(digits.text) && std::ranges::count(endings, ending.text) > 0;
}

bool is_possessive_ending(std::string_view text, std::size_t owner_end, const lists::Word& ending) {
  const auto gap = text.substr(owner_end, ending.begin - owner_end);
  return ending.text == "s" && (gap == "'" || gap == "’");
}

// "Green's", "Cannon's" and "Colonel's" are people, whatever else the word means.
void make_possessive(lists::Term& term, const lists::Word& ending) {
  const bool troops = lists::names_an_arm(term) && !lists::is_gun(term);  // "Hussar's" is only a careless plural
  if (!troops) term.sense = {};
  term.end = ending.end;
}

lists::Sense both_senses(const lists::Sense& first, lists::Sense last) {
  last.type = std::max(first.type, last.type);
  if (!last.quality) last.quality = first.quality;
  last.is[lists::Role::infantry] |= first.is[lists::Role::infantry];
  last.is[lists::Role::arm] = false;
  last.is[lists::Role::subunit] = false;
  return last;
}

}  // namespace

bool lists::any_is(std::span<const Term> terms, Role role) {
  return std::ranges::any_of(terms, [&](const Term& term) { return term.is(role); });
}

// German joins its words: "Füsilierbataillon", "Kavalleriebrigade".
lists::Sense Vocabulary::sense_of_compound(std::string_view word) const {
  constexpr std::size_t shortest_part = 4;
  constexpr std::size_t longest_word = 40;
  if (word.size() > longest_word) return {};
  for (std::size_t cut = shortest_part; cut + shortest_part < word.size(); ++cut) {
    const auto last = find_phrase(senses_, word.substr(cut));
    if (last == senses_.end()) continue;
    const lists::Sense& sense = last->second;
    if (!sense.type && !sense.is[lists::Role::unit] && !sense.is[lists::Role::brigade] && !sense.is[lists::Role::arm])
      continue;
    const auto first = find_phrase(senses_, word.substr(0, cut));
    const lists::Sense first_sense = first == senses_.end() ? lists::Sense{} : first->second;
    return both_senses(first_sense, sense);
  }
  return {};
}

lists::Terms Vocabulary::terms_in(std::string_view text) const {
  const auto words = lists::words_in(text);
  lists::Terms terms;
  for (std::size_t first = 0; first < words.size();) {
    lists::Term term{words[first]};
    std::size_t next = first;
    std::string phrase;
    for (std::size_t i = first; i < std::min(words.size(), first + lists::longest_phrase); ++i) {
      phrase += words[i].text;
      if (const auto found = find_phrase(senses_, phrase); found != senses_.end()) {
        term = {{phrase, words[first].begin, words[i].end}, found->second, phrase.ends_with('s')};
        next = i + 1;
      }
      phrase += ' ';
      const auto longer = senses_.lower_bound(phrase);
      if (longer == senses_.end() || !longer->first.starts_with(phrase)) break;
    }
    if (next == first) {
      term.sense = sense_of_compound(term.text);
      ++next;
    }
    if (next < words.size() && is_ordinal_ending(text, term, words[next])) {
      term = {{term.text + words[next].text, term.begin, words[next].end}};
      term.sense.is[lists::Role::ordinal] = true;
      ++next;
    } else if (term.begin == 0 && term.number && text.substr(term.end).starts_with(". ")) {  // "3. Husaren"
      term = {{term.text + '.', term.begin, term.end + 1}};
      term.sense.is[lists::Role::ordinal] = true;
    } else if (next < words.size() && is_possessive_ending(text, term.end, words[next])) {
      make_possessive(term, words[next++]);
    }
    // "LA" is Louisiana only after a number.
    const bool after_number =
        !terms.empty() && (lists::is_digits(terms.back()) || terms.back().is(lists::Role::ordinal));
    if (term.text.size() <= 2 && !after_number) term.sense.is[lists::Role::state] = false;
    terms.push_back(std::move(term));
    first = next;
  }
  return terms;
}

void Vocabulary::respell(lists::Term& term) const {
  constexpr std::size_t shortest = 6;  // a shorter word is one slip from too many others
  constexpr std::size_t long_word = 9;
  constexpr int most_tried = 400;  // a player's vocabulary may be large
  if (term.is_known() || term.text.size() < shortest) return;
  std::string_view word = term.text;
  if (word.ends_with('s') && word.size() > shortest) word.remove_suffix(1);
  int fewest_slips = word.size() >= long_word ? 3 : 2;
  auto entry = senses_.lower_bound(word.substr(0, 1));
  for (int tried = 0; tried < most_tried && entry != senses_.end() && entry->first[0] == word[0]; ++tried, ++entry) {
    const auto& [known, sense] = *entry;
    const bool matters = sense.type || sense.quality || sense.is[lists::Role::infantry] || sense.is[lists::Role::unit];
    const bool like_in_length = known.size() + 1 >= word.size() && known.size() <= word.size() + 1;
    if (!matters || known.size() < shortest || !like_in_length) continue;
    const int slips = edit_distance(word, known);
    if (slips >= fewest_slips) continue;
    fewest_slips = slips;
    term.sense = sense;
    term.plural = term.text.ends_with('s');
    term.taken_for = known;
  }
}

std::optional<lists::Column> Vocabulary::column_headed(std::string_view header) const {
  if (header == "#") return lists::Column::number_or_quantity;
  // A remark may follow, as in "Strength (figures)".
  const auto phrase = lists::phrase_key(lists::bare_line(header.substr(0, header.find_first_of("(["))).text);
  const auto found = find_phrase(columns_, phrase);
  if (found == columns_.end()) return std::nullopt;
  return found->second;
}

}  // namespace vedette
