// A battery's guns. Neither their number nor their calibre is a strength or a count of units.
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

constexpr int longest_guns = 8;  // in terms: "4 x 10 pdr Parrott rifles"
constexpr int most_guns = 60;

// "12pdr", "3-inch" or "twelve pounders".
bool is_calibre_at(const Phrase& phrase, int index) {
  const Term& measure = phrase[index + 1];
  return (is_digits(phrase[index]) || numeral_in(phrase[index])) && measure.is(Role::measure) &&
         !measure.is(Role::remark);
}

// "De 8" and "de a 12" are calibres, but the English "of 8" is not.
int foreign_calibre_length(const Phrase& phrase, int first) {
  if (!phrase[first].is(Role::of) || phrase[first].text == "of") return 0;
  const int number = phrase[first + 1].text == "a" ? first + 2 : first + 1;
  const Term& after = phrase[number + 1];
  if (!is_digits(phrase[number]) || is_gun(after) || after.is(Role::figures)) return 0;
  return number + 1 - first;
}

// The first term after the "4", "4 x" or "x4" that begins here, or `first` if no count does.
int after_gun_count(const Phrase& phrase, int first) {
  const int at = phrase.past_times(first);
  const bool before_calibre =
      is_digits(phrase[at]) && phrase.gap_before(at + 1) == "-" && is_calibre_at(phrase, at + 1);
  const bool article = count_in(phrase[at]) && (at == 0 || phrase[at - 1].is(Role::conjunction));
  if (!before_calibre && !numeral_in(phrase[at]) && !article) return first;
  if (is_calibre_at(phrase, at) || phrase[at].number > most_guns) return first;
  return phrase.past_times(at + 1);
}

bool ends_guns(const Term& term) {
  const bool other_part = term.is(Role::part) && !is_gun(term);
  return term.is(Role::figures) || term.is(Role::conjunction) || term.is(Role::each) || term.sense.quality ||
         other_part || term.is(Role::unit) || term.is(Role::brigade) || numeral_in(term);
}

// The end of the words that describe guns, from `first`.
int end_of_guns(const Phrase& phrase, int first) {
  int end = first;
  while (phrase.has(end) && end < first + longest_guns) {
    if (const int length = foreign_calibre_length(phrase, end); length > 0) {
      end += length;
    } else if (is_calibre_at(phrase, end)) {
      end += 2;
    } else if (ends_guns(phrase[end]) || phrase[end].is(Role::of)) {
      break;
    } else {
      ++end;
    }
  }
  return end;
}

// In a battery "4 rifles" or "2 smoothbores" are guns, though no word says so.
int battery_guns_length(const Phrase& phrase, int first) {
  if (const int length = guns_length(phrase, first); length > 0) return length;
  const int words = after_gun_count(phrase, first);
  if (words == first || !numeral_in(phrase[first]) || phrase[first - 1].text == "no") return 0;
  const int end = end_of_guns(phrase, words);
  const bool other_field = ends_guns(phrase[end]) && !phrase[end].is(Role::conjunction) && !numeral_in(phrase[end]);
  if (end <= words || other_field) return 0;
  return end - first;
}

class GunReader {
 public:
  explicit GunReader(Draft& draft) : draft_(draft), battery_(draft.is_artillery) {}

  void read() {
    for (std::size_t i = 0; i < draft_.phrases.size(); ++i) {
      if (i > 0 && i + 1 < draft_.phrases.size()) read_pair(draft_.phrases[i], draft_.phrases[i + 1]);
      read_phrase(draft_.phrases[i]);
    }
    draft_.unit.guns = joined(guns_, ", ");
  }

 private:
  void count_guns(std::optional<int> more) {
    if (more) draft_.unit.gun_count = draft_.unit.gun_count.value_or(0) + std::min(*more, most_guns);
  }

  // "Guns: 2" and "4, 12pdr" are cut in two by their punctuation.
  void read_pair(Phrase& first, Phrase& second) {
    if (first.size() != 1) return;
    const bool labelled = is_gun(first[0]) && second.size() == 1 && second[0].number;
    const bool counted = first[0].number && first[0].number <= smallest_likely_unit && is_calibre_at(second, 0);
    if (labelled) guns_.push_back(say("{} {}", second.text(), first.text()));
    if (counted) guns_.push_back(say("{} x {}", first.text(), second.text()));
    if (!labelled && !counted) return;
    count_guns(labelled ? second[0].number : first[0].number);
    first.take_all();
    second.take_all();
  }

  void read_phrase(Phrase& phrase) {
    // Guns that open the line are themselves the units, so the name must come first.
    bool named = !draft_.is_first(phrase);
    for (int i = 0; i < phrase.size(); ++i) {
      const bool describes_battery = battery_ && !draft_.is_first(phrase);
      const int length = describes_battery ? battery_guns_length(phrase, i) : guns_length(phrase, i);
      if (named && length > 0) {
        note_doubt(phrase, i);
        guns_.emplace_back(phrase.text_of(i, i + length));
        count_guns(count_in(phrase[phrase.past_times(i)]));
        phrase.take(i, i + length);
      }
      if (battery_ && !draft_.is_first(phrase) && i > 0 && foreign_calibre_length(phrase, i) > 0) {
        const int end = i + foreign_calibre_length(phrase, i);
        guns_.emplace_back(phrase.text_of(i, end));
        phrase.take(i, end);
      }
      named |= phrase[i].sense.type == UnitType::artillery || phrase[i].is(Role::ordinal);
    }
  }

  // "2 Batteries, 3 howitzers" and "Artillery, 2 x 6pdr" may be meant as further units.
  void note_doubt(const Phrase& phrase, int first) {
    const Phrase& name = draft_.phrases[0];
    const bool in_a_list = name[0].number > 1 && (phrase.opener() == ',' || phrase.opener() == ';');
    if (guns_.empty() && (in_a_list || (is_times(phrase[first + 1]) && is_plain_arm(name.terms())))) {
      draft_.doubt("the guns are not taken as units: give each battery its own line");
    }
  }

  Draft& draft_;
  bool battery_;
  std::vector<std::string> guns_;
};

}  // namespace

int guns_length(const Phrase& phrase, int first) {
  const int words = after_gun_count(phrase, first);
  if (words == first) return 0;
  const int end = end_of_guns(phrase, words);
  if (phrase[end].is(Role::unit)) return 0;  // "6 gun battery"
  for (int i = words; i < end; ++i) {
    const bool inches = is_calibre_at(phrase, i) && i + 2 < end;
    if (is_gun(phrase[i]) || inches || (phrase[i].is(Role::measure) && phrase[i].sense.type)) return end - first;
  }
  return 0;
}

void take_guns(Draft& draft) { GunReader(draft).read(); }

}  // namespace vedette::lists
