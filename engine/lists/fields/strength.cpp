// How many figures a unit has: stated outright, as bases times figures, or as a bare number. Real men are set aside.
#include <optional>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

constexpr int largest_likely_base = 8;
constexpr int largest_count_after_name = 7;

void set_figures_on_bases(Draft& draft, int bases, int on_each) {
  const bool too_many = bases > limits::figures || on_each > limits::figures;
  draft.set_figures(too_many ? limits::figures + 1 : bases * on_each);
  draft.bases.reset();
}

// Takes "6 bases", "6 x stands", "bases 6", "6 bases of 4", "4 bases x 6" or "6 x 4-figure bases".
void take_bases(Phrase& phrase, Draft& draft) {
  for (int i = 0; i < phrase.size(); ++i) {
    if (!phrase[i].is(Role::base)) continue;
    int first = i - 1;
    std::optional<int> on_each;
    if (phrase[first].is(Role::figures) && numeral_in(phrase[first - 1])) {
      on_each = numeral_in(phrase[first - 1]);
      first -= 2;
    }
    if (is_times(phrase[first]) || (names_an_arm(phrase[first]) && numeral_in(phrase[first - 1]))) --first;
    auto bases = numeral_in(phrase[first]);
    int end = i + 1;
    if (!bases && !on_each && phrase[end].number && !phrase.has(end + 1)) {
      bases = phrase[end++].number;
      first = i;
    }
    if (!bases) continue;
    if (phrase[end].is(Role::each) && phrase.has(end + 2)) ++end;
    const bool tied = phrase[end].is(Role::of) || phrase[end].is(Role::conjunction) || is_times(phrase[end]);
    const bool counts_figures = phrase[end + 2].is(Role::figures) || !phrase[end].is(Role::conjunction);
    if (tied && counts_figures && numeral_in(phrase[end + 1])) {
      on_each = numeral_in(phrase[end + 1]);
      end += 2;
      if (phrase[end].is(Role::figures)) ++end;
    }
    const bool arm_between = names_an_arm(phrase[first + 1]);  // "4 cavalry stands"
    phrase.take(first, first + 1);
    phrase.take(arm_between ? first + 2 : first, end);
    draft.unit.has_statistics = true;
    draft.bases = bases;
    if (on_each) set_figures_on_bases(draft, *bases, *on_each);
  }
}

enum class Counts { models, models_or_men };

// Beside a number of bases, a small number is the figures on each and a large one is all of them.
void set_strength(Draft& draft, int number, Counts counts, bool of_each) {
  if (draft.bases && number <= largest_likely_base && (of_each || number < *draft.bases)) {
    if (!of_each) draft.doubt(say("{} is taken as the figures on each base", number));
    return set_figures_on_bases(draft, *draft.bases, number);
  }
  if (draft.bases && number <= largest_likely_base) draft.doubt(say("{} is taken as all its figures", number));
  if (counts == Counts::models) return draft.set_figures(number);
  // In "24 figures (480 men)" the figures are already known.
  if (draft.unit.figures && number > draft.unit.figures->value * 3) return;
  draft.set_figures_or_men(number);
}

Counts counted_by(const Term& word) { return word.is(Role::men) ? Counts::models_or_men : Counts::models; }

// Takes "24 figures", "24 x figs", "4 figures per base", "1 250 hommes" or "figures 24".
void take_figures(Phrase& phrase, Draft& draft, Counts wanted) {
  for (int i = 0; i < phrase.size(); ++i) {
    const Term& word = phrase[i];
    if (!word.is(Role::figures) || counted_by(word) != wanted) continue;
    int first = is_times(phrase[i - 1]) ? i - 2 : i - 1;
    int end = i + 1;
    auto number = numeral_in(phrase[first]);
    if (!number && phrase[end].number) {
      number = phrase[end++].number;
      first = i;
    }
    if (!number) continue;
    const bool thousands = phrase[first].text.size() == 3 && phrase[first - 1].number && phrase[first - 1].number < 100;
    if (thousands && wanted == Counts::models_or_men) number = *phrase[--first].number * 1000 + *number;
    const bool of_each = phrase[end].is(Role::each) || phrase[first - 1].is(Role::each);
    if (phrase[end].is(Role::each)) {
      ++end;
      if (phrase[end].is(Role::part) || phrase[end].is(Role::unit)) ++end;
    }
    if (!draft.unit.arm.type) draft.unit.arm.type = word.sense.type;  // "6 gunners"
    // "Fusiliers, 6 x 4 figures" are six bases, but "3 x 24 figures" are three units.
    const bool times = is_times(phrase[first - 1]) && phrase[first - 2].number && *number < smallest_likely_unit;
    if (times) {
      draft.doubt(say("{} x {} is taken as bases times figures", *phrase[first - 2].number, *number));
      draft.bases = phrase[first - 2].number;
      first -= 2;
    }
    phrase.take(first, end);
    set_strength(draft, *number, wanted, of_each || times);
  }
}

// "Strength: 24" and "stands: 6" are cut in two by their punctuation.
void take_labelled(Phrase& label, Phrase& value, Draft& draft) {
  const Term& word = label[label.size() - 1];
  const auto number = value[0].number;
  if (!number || value.size() > 1 || (value.opener() != ':' && value.opener() != '-')) return;
  if ((!word.is(Role::base) && !word.is(Role::figures)) || label[label.size() - 2].number) return;
  if (word.is(Role::base)) draft.bases = number;
  if (word.is(Role::figures)) set_strength(draft, *number, counted_by(word), false);
  draft.unit.has_statistics = true;
  label.take(label.size() - 1, label.size());
  value.take_all();
}

// "Hussars (18)" has 18 figures, but "Hussars: 3" are three units.
void take_lone_number(const Phrase& phrase, int number, Draft& draft) {
  if (draft.bases && any_is(phrase.terms(), Role::each)) return set_strength(draft, number, Counts::models, true);
  const Terms& name = draft.phrases[0].terms();
  const bool generic = draft.is_generic;
  const bool after_label = phrase.opener() == ':' || phrase.opener() == '-';
  const bool too_few = number > 0 && number <= 3 && !draft.is_artillery;
  const bool counts = too_few || (generic && after_label && number <= largest_count_after_name);
  if (counts && !draft.unit.count && !draft.bases) {
    draft.doubt(say(R"({0} is taken as a count of units: write "{0} figures" for a strength)", number));
    return draft.set_count(number);
  }
  if (is_numbered(name) && number > 0 && number <= largest_count_after_name && !draft.bases && !draft.is_artillery) {
    return draft.doubt(say(R"({0} is taken as stands: write "{0} figures", or "x{0}" for a count)", number));
  }
  const bool small = number < smallest_likely_unit || (number == smallest_likely_unit && draft.is_artillery);
  if (!draft.bases && number > 0 && (small || (generic && phrase.opener() == ':' && number <= largest_bare_count))) {
    draft.doubt(say(R"({0} is taken as figures: write "x{0}" for a count, "{0} guns" or "{0} stands")", number));
  }
  set_strength(draft, number, Counts::models_or_men, false);
}

// Takes the strength in "Hussars of 18" or "4th Foot 24".
// The number in "IR 12", "Levy of 1813" or "Batterie de 8" is none.
void take_last_number(Phrase& phrase, Draft& draft) {
  int last = phrase.size() - 1;
  while (phrase[last].is(Role::each) || (last > 0 && phrase[last].sense.quality)) --last;
  const auto number = phrase[last].number;
  const Term& before = phrase[last - 1];
  if (!number || is_year(phrase[last]) || before.text.empty()) return;
  if (before.is(Role::of)) {
    if (draft.is_artillery && before.text != "of") return;
    if (draft.is_artillery) draft.doubt(say(R"({0} is taken as figures: write "{0} guns" for guns)", *number));
  } else if (*number <= most_figures_unless_stated) {
    const bool label = before.text.size() <= 3 || before.is(Role::unit) || before.is(Role::part);
    const bool may_be_strength = draft.is_first(phrase) || before.sense.quality;
    if (label || !may_be_strength || *number < smallest_likely_unit || draft.unit.figures) return;
    draft.doubt(say(R"({0} is taken as figures: write "No. {0}" in a name)", *number));
  }
  int end = last + 1;
  if (phrase[end].is(Role::each)) ++end;
  phrase.take(last, end);
  set_strength(draft, *number, Counts::models_or_men, false);
}

}  // namespace

void take_strength(Draft& draft) {
  for (Phrase& phrase : draft.phrases) take_bases(phrase, draft);
  for (Phrase& phrase : draft.phrases) {
    if (&phrase != &draft.phrases.back()) take_labelled(phrase, *(&phrase + 1), draft);
  }
  for (const Counts counts : {Counts::models, Counts::models_or_men}) {
    for (Phrase& phrase : draft.phrases) take_figures(phrase, draft, counts);
  }
}

void take_bare_numbers(Draft& draft) {
  for (Phrase& phrase : draft.phrases) {
    const int at = phrase[0].is(Role::remark) && phrase.size() == 2 ? 1 : 0;  // "about 400"
    const bool lone = phrase[at].number && !is_year(phrase[at]) && phrase.gap_before(at + 1).size() <= 1;
    const bool with_men = phrase[at].number > most_figures_unless_stated;  // "400 rifles"
    if (!draft.is_first(phrase) && lone && (!phrase.has(at + 1) || phrase[at + 1].is(Role::each) || with_men)) {
      take_lone_number(phrase, *phrase[at].number, draft);
      int end = at + 2;
      if (phrase[end].is(Role::base)) ++end;
      phrase.take(0, end);
    } else {
      take_last_number(phrase, draft);
    }
  }
}

}  // namespace vedette::lists
