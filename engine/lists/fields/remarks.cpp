// What a line says of a unit's officers, and the statistics of other games, whose numbers are not figures.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

// The end of the "10/8/5" or "6-4-2" that begins at this term, which is the term itself if there is none.
int end_of_ratings(const Phrase& phrase, int first) {
  if (!is_digits(phrase[first])) return first;
  const auto mark = phrase.gap_before(first + 1);
  if (mark != "/" && mark != "-") return first;
  int end = first + 1;
  while (is_digits(phrase[end]) && phrase.gap_before(end) == mark) ++end;
  const bool pair_at_end = end - first == 2 && mark == "/" && end == phrase.size() && first > 1;
  if (end - first >= 3 || pair_at_end) return end;
  return first;
}

// "+1", "-1" or "4+".
bool is_modifier(const Phrase& phrase, int index) {
  if (!is_digits(phrase[index]) || phrase[index].number) return false;
  const auto before = phrase.gap_before(index);
  const bool minus = before == " -" || (index == 0 && before == "-");
  return before.ends_with('+') || minus || phrase.gap_before(index + 1).starts_with('+');
}

bool is_points(const Term& term) { return term.is(Role::measure) && term.is(Role::remark); }

void take_statistics_of(Phrase& phrase, Draft& draft) {
  for (int i = 0; i < phrase.size(); ++i) {
    int first = i;
    int end = end_of_ratings(phrase, i);
    const bool rated = is_digits(phrase[i]) && phrase[i - 1].is(Role::remark) && !names_an_arm(phrase[i - 1]) &&
                       !phrase[i + 1].is(Role::figures) && !phrase[i + 1].is(Role::part) &&
                       !phrase[i + 1].is(Role::measure) && !is_times(phrase[i + 1]);
    if (end == i && (rated || is_modifier(phrase, i))) end = i + 1;
    if (is_digits(phrase[i]) && is_points(phrase[i + 1])) end = i + 2;
    if (end == i) continue;
    if (rated) --first;
    phrase.take(first, end);
    draft.unit.has_statistics = true;
  }
}

// The "arrives on turn 3" of "20th Maine arrives on turn 3".
void take_prose(Phrase& phrase, Draft& draft) {
  for (int i = 2; i < phrase.size(); ++i) {
    const char initial = phrase.text()[phrase.terms()[i].begin];
    if (!phrase[i].is(Role::prose) || !is_small_letter(initial)) continue;
    draft.doubt(say("\"{}\" is taken as a remark", excerpt(phrase.text_of(i, phrase.size()))));
    return phrase.take(i, phrase.size());
  }
}

void set_officers(Draft& draft, Column column, int officers) {
  std::optional<int>* given = &draft.unit.officers;
  if (column == Column::majors) given = &draft.unit.officers_by_rank[OfficerRank::major];
  if (column == Column::subalterns) given = &draft.unit.officers_by_rank[OfficerRank::subaltern];
  if (column == Column::minors) given = &draft.unit.officers_by_rank[OfficerRank::minor];
  if (*given) draft.doubt(say("officers are given twice, and {} is left out", officers));
  if (!*given) *given = officers;
}

// Takes "5 officers", "2 x minor officers" or "no officers".
void take_counted_officers(Phrase& phrase, Draft& draft) {
  for (int i = 0; i < phrase.size(); ++i) {
    const auto count = phrase[i].text == "no" ? std::optional(0) : count_in(phrase[i]);
    if (!count) continue;
    const int first = phrase.past_times(i + 1);
    for (int length = 2; length >= 1; --length) {
      if (!phrase.has(first + length - 1)) continue;
      const auto column = officers_named(std::span(phrase.terms()).subspan(first, length), draft.vocabulary);
      if (!column) continue;
      set_officers(draft, *column, *count);
      phrase.take(i, first + length);
    }
  }
}

// Takes "Officers 5", or "officers: 5", which is two phrases.
void take_labelled_officers(Phrase& label, Phrase* next, Draft& draft) {
  const int last = label.size() - 1;
  if (last > 2 || !label.has(0)) return;
  const bool own_number = last > 0 && label[last].number;
  const bool next_is_number = next != nullptr && next->size() == 1 && (*next)[0].number && next->opener() != ',';
  if (!own_number && !next_is_number) return;
  auto words = std::span(label.terms()).first(last + 1);
  if (own_number) words = words.first(last);
  if (is_times(words.back())) words = words.first(words.size() - 1);
  const auto column = officers_named(words, draft.vocabulary);
  if (!column) return;
  const Term& count = own_number ? label[last] : (*next)[0];
  set_officers(draft, *column, *count.number);
  label.take_all();
  if (!own_number) next->take_all();
}

}  // namespace

void take_leaders(Draft& draft) {
  for (Phrase& phrase : draft.phrases) {
    const bool is_the_name =
        draft.phrases.size() == 1 || (draft.is_first(phrase) && !names_troops(draft.phrases[1].terms()));
    if (is_the_name || !names_an_officer(phrase.terms()) || phrase[1].number) continue;
    if (officers_named(phrase.terms(), draft.vocabulary)) continue;
    int end = 1;
    while (phrase.has(end) && !is_digits(phrase[end])) ++end;
    if (draft.unit.leader.empty()) draft.unit.leader = phrase.text_of(0, end);
    phrase.take(0, end);
  }
}

void take_statistics(Draft& draft) {
  take_prose(draft.phrases[0], draft);
  for (std::size_t i = 0; i < draft.phrases.size(); ++i) {
    Phrase& phrase = draft.phrases[i];
    const bool bare_number = phrase.size() <= 2 && std::ranges::all_of(phrase.terms(), is_digits);
    if (i > 0 && bare_number) {
      const Phrase& label = draft.phrases[i - 1];
      const Term& word = label[label.size() - 1];
      const bool labelled = phrase.opener() == ':' && word.is(Role::remark) && !names_an_arm(word);  // "Morale: 7"
      if (labelled || phrase.gap_before(1) == "/") phrase.take_all();
      draft.unit.has_statistics |= !phrase.has(0);
    }
    take_statistics_of(phrase, draft);
  }
}

void take_officers(Draft& draft) {
  for (Phrase& phrase : draft.phrases) {
    take_counted_officers(phrase, draft);
    Phrase* next = &phrase == &draft.phrases.back() ? nullptr : &phrase + 1;
    if (!draft.is_first(phrase)) take_labelled_officers(phrase, next, draft);
  }
}

bool is_remark(const Phrase& phrase) {
  if (phrase.size() == 1 && phrase[0].is(Role::remark)) return true;  // a lone "rifles" is what they carry
  for (int i = 0; i < phrase.size(); ++i) {
    const Term& term = phrase[i];
    if ((term.is(Role::remark) && !names_an_arm(term)) || term.is(Role::prose) || is_modifier(phrase, i)) return true;
  }
  return false;
}

std::optional<Column> officers_named(std::span<const Term> terms, const Vocabulary& vocabulary) {
  std::string phrase;
  for (const Term& term : terms) phrase += term.text + ' ';
  const auto column = vocabulary.column_headed(phrase);
  const bool officers = column == Column::officers || column == Column::majors || column == Column::subalterns ||
                        column == Column::minors;
  return officers ? column : std::nullopt;
}

}  // namespace vedette::lists
