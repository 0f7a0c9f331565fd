// How many units a description stands for: "3 x Hussars", "Hussars x3", "Fusiliers, 3 battalions".
#include <algorithm>
#include <span>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

bool is_counted_thing(const Term& term) {
  return term.is(Role::unit) || term.is(Role::brigade) || (term.is(Role::part) && !is_gun(term));
}

// The "of 18" after a count, which is the strength of each.
bool take_size_of_each(Phrase& phrase, int at, Draft& draft) {
  const bool tied = phrase[at].is(Role::of) || is_times(phrase[at]) || phrase[at].text == "a";
  const auto figures = phrase[at + 1].number;
  const bool calibre = draft.is_artillery && phrase[at].text != "of";
  if (!tied || !figures || calibre || phrase[at + 2].is(Role::measure) || is_year(phrase[at + 1])) return false;
  if (phrase.has(at + 2) && !phrase[at + 2].is(Role::each)) {
    draft.doubt(say("{} is taken as the figures of each unit", *figures));
  }
  draft.set_figures_or_men(*figures);
  phrase.take(at, at + 2);
  return true;
}

// Whether the number that opens the name, with no "x" after it, counts units.
bool is_bare_count(const Phrase& phrase, int count, Draft& draft) {
  const auto plural_thing = [](const Term& term) { return term.plural && is_counted_thing(term); };
  if (std::ranges::any_of(phrase.terms(), plural_thing) || !phrase.has(1)) return true;
  if (phrase.text().starts_with("A ")) return phrase[2].is(Role::of) || !is_counted_thing(phrase[1]);  // "A Troop"
  if (is_year(phrase[0]) || is_numbered(phrase.terms())) return false;
  const bool troops = names_troops(phrase.terms()) || quality_in(phrase.terms()) || is_counted_thing(phrase[1]);
  if (!phrase[0].number) return troops;
  if (count <= largest_bare_count && (troops || count == 1)) {
    // "5 Marlow Regiment" may be the 5th, and "12 Jägers" may be figures.
    const Term& last = phrase[phrase.size() - 1];
    const bool singular = !phrase[1].is_known() && !last.plural && any_is(phrase.terms(), Role::unit);
    const bool may_be_figures =
        count >= smallest_likely_unit && !draft.unit.figures && !any_is(phrase.terms(), Role::unit);
    if (may_be_figures || (count > 1 && singular && !last.text.ends_with('s')))
      draft.doubt(say(R"({0} is taken as a count of units: write "{0} x" if it is one)", count));
    return true;
  }
  draft.doubt(say(R"({0} is taken as part of the name: write "{0} x" for a count, or "{0} figures")", count));
  return false;
}

void take_leading_count(Phrase& phrase, Draft& draft) {
  const auto count = count_in(phrase[0]);
  if (count > most_figures_unless_stated && phrase[1].plural && !is_counted_thing(phrase[1]) && !is_year(phrase[0])) {
    draft.set_figures_or_men(*count);  // "600 Musketeers"
    return phrase.take(0, 1);
  }
  if (!count || phrase[1].is(Role::measure) || phrase.gap_before(1).starts_with('-')) return;
  const bool marked = is_times(phrase[1]);
  const bool one_battery = *count > 1 && is_gun(phrase[1]) && phrase[2].is(Role::unit) && !phrase[2].plural;
  constexpr int smallest_battery = 4;
  if (!marked && *count >= smallest_battery && guns_length(phrase, 0) > 0) {
    return draft.doubt(say(R"(the guns are taken as one battery: write "{} x" for as many units)", *count));
  }
  if (one_battery || (!marked && !is_bare_count(phrase, *count, draft))) return;  // "6 gun battery"
  if (*count > 1 && guns_length(phrase, 0) > 0 && !marked) {
    draft.doubt(say(R"(each gun is taken as a unit: write "Battery, {} guns" for one)", *count));
  }
  draft.set_count(*count);
  int next = marked ? 2 : 1;
  if (phrase[next].is(Role::of)) ++next;
  // "2 battalions of Caçadores" are named Caçadores.
  const auto rest = std::span(phrase.terms()).subspan(std::min(next + 1, phrase.size()));
  const bool thing_of = is_counted_thing(phrase[next]) && phrase[next + 1].is(Role::of) && phrase.has(next + 2);
  const bool names_guns = phrase[next].sense.type == UnitType::artillery && !arm_in(rest).resolved();
  if (thing_of && !names_guns && (phrase[next].plural || phrase[next + 2].number || arm_in(rest).resolved())) {
    draft.add_arm({&phrase[next], 1});
    draft.unit.names_a_unit = true;
    take_size_of_each(phrase, next + 1, draft);
    next += 2;
  } else if (marked && !is_year(phrase[next])) {
    take_size_of_each(phrase, 1, draft);
  }
  phrase.take(0, next);
}

// Takes a count with a times sign: "x3", "3x" or "3 x 24".
void take_times(Phrase& phrase, int at, Draft& draft) {
  const auto before = phrase[at - 1].number;
  const auto after = phrase[at + 1].number;
  const bool labelled = follows_a_label(phrase, at - 1);  // "IR 12 x2"
  if (after && phrase[at + 2].is(Role::measure)) return;
  if (before && after && !labelled && *before <= largest_bare_count) {
    if (*after >= smallest_likely_unit) {
      draft.set_count(*before);
      draft.set_figures_or_men(*after);
    } else if (draft.is_artillery) {
      draft.unit.guns = phrase.text_of(at - 1, at + 2);
    } else {
      draft.doubt(say("{} x {} is taken as bases times figures", *before, *after));
      draft.set_figures(*before * *after);
    }
    phrase.take(at - 1, at + 2);
  } else if (after) {
    if (*after > largest_bare_count) draft.doubt(say("{} is taken as a count of units, not of figures", *after));
    draft.set_count(*after);
    int end = at + 2;
    if (is_counted_thing(phrase[end]) && !phrase.has(end + 1)) ++end;
    phrase.take(at, end);
  } else if (before && !is_counted_thing(phrase[at + 1]) && (!phrase.has(at + 1) || !draft.unit.count)) {
    draft.set_count(*before);
    phrase.take(at - 1, at + 1);
  }
}

// Takes the count in "Fusiliers 3 brigades", "Montclair, 1 battalion" or "Dragoons, 3 squadrons of 8".
void take_count_after_name(Phrase& phrase, int at, Draft& draft) {
  const auto count = at == 0 ? count_in(phrase[at]) : numeral_in(phrase[at]);
  int word = phrase.past_times(at + 1);
  const int first_word = word;
  while (word < at + 4 && !is_counted_thing(phrase[word]) && (names_an_arm(phrase[word]) || phrase[word].sense.quality))
    ++word;
  const Term& thing = phrase[word];
  const bool letter = phrase.text().starts_with("A ") || phrase[at - 1].text == "no" || phrase[at - 1].text == "nr";
  if (!count || letter || !is_counted_thing(thing) || is_year(phrase[at])) return;
  const bool sized = take_size_of_each(phrase, word + 1, draft) || phrase.size() > word + 1;
  const bool whole_units = thing.is(Role::unit) || thing.is(Role::brigade);
  // A regiment's companies, and a numbered regiment's squadrons, only say how large it is.
  const bool squadrons = thing.sense.type == UnitType::cavalry && !is_numbered(draft.phrases[0].terms());
  const bool within_each = draft.unit.count.has_value();  // "2 regiments, each of 3 battalions"
  const bool companies = !whole_units && !thing.sense.type && sized && draft.unit.figures;
  if (companies && *count <= largest_bare_count && draft.unit.figures <= Figures{limits::figures}) {
    draft.unit.figures = *draft.unit.figures * *count;
    draft.doubt(say("its {} {} are taken as one unit", *count, thing.text));
  } else if (!within_each && (whole_units || squadrons || (sized && draft.unit.figures))) {
    draft.set_count(*count);
    if (!whole_units && !sized && *count > 1)
      draft.doubt(say("each of the {} {} is taken as a unit", *count, thing.text));
  } else if (*count > 1 && (whole_units || thing.sense.type || draft.unit.figures)) {
    draft.doubt(say("its {} {} are taken as one unit", *count, thing.text));
  }
  draft.add_arm({&thing, 1});
  draft.unit.names_a_unit = true;
  draft.unit.has_statistics = true;
  phrase.take(at, first_word);
  phrase.take(word, word + 1);
}

}  // namespace

void take_count(Draft& draft) {
  take_leading_count(draft.phrases[0], draft);
  for (Phrase& phrase : draft.phrases) {
    for (int i = 0; i < phrase.size(); ++i) {
      if (i > 0 || !draft.is_first(phrase)) take_count_after_name(phrase, i, draft);
      if (is_times(phrase[i])) take_times(phrase, i, draft);
    }
  }
}

}  // namespace vedette::lists
