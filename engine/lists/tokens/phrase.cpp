#include "engine/lists/tokens/phrase.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/tokens/senses.hpp"

namespace vedette::lists {
namespace {

constexpr std::size_t longest_officer = 12;  // in terms, with his rank
constexpr std::size_t most_respelt = 8;      // terms of a phrase, and phrases of a line; more is prose

bool is_tie(const Term& term) {
  return term.is(Role::of) || term.is(Role::conjunction) || term.is(Role::each) || is_times(term) ||
         term.text == "on" || term.text == "in";
}

// Where an officer is named in mid-clause, with the "under" or "led by" before him.
struct OfficerPlace {
  std::size_t lead_in = 0;
  std::size_t rank = 0;
};

std::optional<OfficerPlace> officer_within(std::span<const Term> terms) {
  for (std::size_t i = 0; i + 1 < terms.size(); ++i) {
    if (!is_rank(terms[i]) && !terms[i].is(Role::officer)) continue;
    if (i == 0 || count_in(terms[i - 1]) || terms[i - 1].sense.calibre) return std::nullopt;
    if (terms.size() - i > longest_officer || !names_an_officer(terms.subspan(i))) continue;
    std::size_t lead_in = i;
    while (lead_in > 0 && terms[lead_in - 1].is(Role::under)) --lead_in;
    // In "Regiment Oberst Kleist" he is the regiment's name.
    if (lead_in == 1 && lead_in == i && terms[0].is(Role::unit)) return std::nullopt;
    return OfficerPlace{lead_in, i};
  }
  return std::nullopt;
}

// A slip of the pen is looked for only where it would leave the phrase without a meaning.
Terms respelt_terms(std::string_view text, const Vocabulary& vocabulary) {
  Terms terms = vocabulary.terms_in(text);
  const bool understood = arm_in(terms).type || names_an_officer(terms) || any_is(terms, Role::prose);
  if (understood || terms.size() > most_respelt) return terms;
  for (Term& term : terms) vocabulary.respell(term);
  return terms;
}

}  // namespace

Phrase::Phrase(Clause clause, Terms terms) : clause_(clause), terms_(std::move(terms)), taken_(terms_.size()) {}

const Term& Phrase::operator[](int index) const {
  static const Term blank;
  if (index < 0 || index >= size() || taken_[index]) return blank;
  return terms_[index];
}

std::string_view Phrase::text_of(int first, int end) const {
  const std::size_t from = first == 0 ? 0 : terms_[first].begin;
  const std::size_t to = end == size() ? text().size() : terms_[end - 1].end;
  return text().substr(from, to - from);
}

std::string_view Phrase::gap_before(int index) const {
  if (index < 0 || index > size()) return {};
  const std::size_t from = index == 0 ? 0 : terms_[index - 1].end;
  const std::size_t to = index == size() ? text().size() : terms_[index].begin;
  return text().substr(from, to - from);
}

int Phrase::past_times(int index) const {
  if (is_times((*this)[index])) return index + 1;
  return index;
}

void Phrase::take(int first, int end) {
  for (int i = std::max(first, 0); i < std::min(end, size()); ++i) taken_[i] = true;
}

Phrase Phrase::part(int first, int end) const {
  const std::size_t offset = first == 0 ? 0 : terms_[first].begin;
  Terms terms(terms_.begin() + first, terms_.begin() + end);
  for (Term& term : terms) {
    term.begin -= offset;
    term.end -= offset;
  }
  return {{text_of(first, end), opener()}, std::move(terms)};
}

std::vector<Phrase> Phrase::leftovers() const {
  std::vector<Phrase> parts;
  for (int next = 0; next < size(); ++next) {
    int first = next;
    while (has(next)) ++next;
    int end = next;
    const bool cut_before = first > 0;
    const bool cut_after = end < size();
    while (cut_before && first < end && is_tie(terms_[first])) ++first;
    while (cut_after && first < end && is_tie(terms_[end - 1])) --end;
    if (first < end) parts.push_back(part(first, end));
  }
  return parts;
}

std::vector<Phrase> phrases_in(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Phrase> phrases;
  const auto add = [&](Clause clause) {
    const bool may_respell = phrases.size() < most_respelt;
    Terms terms = may_respell ? respelt_terms(clause.text, vocabulary) : vocabulary.terms_in(clause.text);
    if (!terms.empty()) phrases.emplace_back(clause, std::move(terms));
  };
  for (const Clause& clause : clauses_in(text)) {
    const Terms terms = vocabulary.terms_in(clause.text);
    if (const auto place = officer_within(terms)) {
      add({trimmed(clause.text.substr(0, terms[place->lead_in].begin)), clause.opener});
      add({clause.text.substr(terms[place->rank].begin), ','});
    } else {
      add(clause);
    }
  }
  return phrases;
}

bool follows_a_label(const Phrase& phrase, int index) {
  const Term& before = phrase[index - 1];
  return phrase.has(index - 1) && (before.text.size() <= 2 || before.is(Role::unit));
}

bool is_rank(const Term& term) {
  return term.is(Role::c_in_c) || term.is(Role::general) || term.is(Role::brigadier) || term.is(Role::colonel);
}

bool names_an_officer(std::span<const Term> terms) {
  if (terms.empty() || !(is_rank(terms[0]) || terms[0].is(Role::officer))) return false;
  const bool company = terms[0].text == "co" && terms.size() > 1 && terms[1].text.size() == 1;  // "Co. A"
  if (company) return false;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const Term& term = terms[i];
    if (term.number) return true;  // what follows is no part of his name
    // "General of Cavalry", "General on horse".
    const bool part_of_rank = (terms[i - 1].is(Role::of) || terms[i - 1].text == "on") && is_rank(terms[0]);
    const bool surname = is_gun(term) && !term.plural;  // "Col. Cannon"
    if (term.is(Role::unit) || term.is(Role::brigade)) return false;
    if (names_an_arm(term) && !part_of_rank && !surname) return false;
  }
  return true;
}

}  // namespace vedette::lists
