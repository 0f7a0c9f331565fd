// What kind of line this is, by its own words alone.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/fields/draft.hpp"
#include "engine/lists/kinds/line.hpp"

namespace vedette::lists {
namespace {

int depth_of(std::string_view text, const BareLine& bare) {
  constexpr int tab_width = 4;
  int indent = 0;
  for (const char blank : text.substr(0, text.find_first_not_of(" \t"))) indent += blank == '\t' ? tab_width : 1;
  if (bare.bulleted) ++indent;
  return indent;
}

bool is_note(const Line& line) {
  const Terms& terms = line.terms;
  if (terms.empty() || line.text.starts_with("//") || line.bare.text.starts_with("http")) return true;
  if (terms.size() == 2 && terms[1].text == "none") return true;
  const bool legend = line.text.find(" = ") <= 4 && !names_troops(terms) && !quality_in(terms) &&
                      std::ranges::none_of(terms, is_digits);  // "MG = Major General"
  if (legend) return true;
  const auto colon = line.bare.text.find(':');
  const bool labelled = colon != std::string::npos;
  const auto gives_troops = [](std::span<const Term> some) {
    return names_troops(some) || any_is(some, Role::ordinal) || any_is(some, Role::subunit);
  };
  const bool has_troops = gives_troops(terms);
  // "Page Artillery" is a battery, but "Page 2" and "Objective: the battery" are notes.
  const auto label_end = std::ranges::find_if(terms, [&](const Term& term) { return term.begin > colon; });
  if (terms[0].is(Role::note)) return !gives_troops({terms.begin(), label_end}) || terms[0].text.starts_with("note");
  const bool has_command = any_is(terms, Role::heading) || std::ranges::any_of(terms, is_rank);
  return terms[0].is(Role::remark) && labelled && !has_troops && !has_command;  // "Points: 1500"
}

// "Brigade total" and "12 units in all" are totals, but "3 Hussars, 72 in all" is not.
bool is_total_line(const Terms& terms) {
  const auto word = std::ranges::find_if(terms, [](const Term& term) { return term.is(Role::total); });
  if (word == terms.end()) return false;
  const bool heads_troops = formation_in({terms.begin(), word}) == Formation::yes && word - terms.begin() > 1 &&
                            word->begin > std::prev(word)->end + 1;  // "1st Brigade (total 1,200)"
  return !heads_troops && (word - terms.begin() <= 1 || !(arm_in(terms).resolved() || is_numbered(terms)));
}

// "Unit", or the "Division | Brigade | Regiments and Others" of a table copied as text.
bool is_header_line(const Line& line, const Vocabulary& vocabulary) {
  if (vocabulary.column_headed(line.bare.text) == Column::name) return !line.bare.bulleted;
  const auto heads_a_column = [](const Term& term) {
    return term.is(Role::heading) || term.is(Role::unit) || term.is(Role::conjunction) || term.text == "others";
  };
  return line.terms.size() > 2 && line.text.find('\t') != std::string::npos &&
         std::ranges::all_of(line.terms, heads_a_column);
}

bool is_sentence(const Line& line, std::span<const Phrase> phrases) {
  constexpr int many_words = 9;
  const Phrase& first = phrases[0];
  if (numeral_in(first[0]) && names_troops(std::span(first.terms()).first(std::min(first.size(), 4)))) return false;
  if (is_numbered(first.terms()) && first[0].text != "the" && first.size() <= many_words) return false;
  if (first[0].text == "no" && is_plain_arm(std::span(first.terms()).subspan(1))) return true;  // "No artillery"
  const auto is_lower_case = [&](const Term& term) { return is_small_letter(line.bare.text[term.begin]); };
  const bool has_verb = any_is(first.terms(), Role::prose) || any_is(first.terms(), Role::brings);
  // "My little army" is a title, and "His Majesty's Foot" a name.
  const bool short_title =
      any_is(first.terms(), Role::title) && line.terms.size() <= 4 && !line.bare.text.ends_with(':');
  if (has_verb && first.size() > 2 && !short_title && std::ranges::any_of(line.terms, is_lower_case)) return true;
  const auto lower_case =
      std::ranges::count_if(line.terms, [&](const Term& term) { return is_lower_case(term) && !term.is_known(); });
  if (first.size() > many_words && lower_case * 2 > count_of(line.terms)) return true;
  // "On the second day, the army was reinforced."
  const bool opens_with_troops = names_troops(first.terms()) || is_numbered(first.terms()) ||
                                 any_is(first.terms(), Role::heading) || is_led_by_rank(first.terms());
  return !opens_with_troops && !line.as_unit.figures && count_of(line.terms) > many_words && lower_case > 4;
}

// The "5 battalions of musketeers and a battery" of a sentence, and the words before them.
Head head_of_sentence(const Line& line) {
  const std::span terms(line.terms);
  for (std::size_t i = 1; i + 1 < terms.size(); ++i) {
    const auto next = terms.subspan(i + 1, std::min<std::size_t>(3, terms.size() - i - 1));
    if (!count_in(terms[i]) || is_year(terms[i]) || !(names_troops(next) || any_is(next, Role::brigade))) continue;
    if (count_in(next[0]) || next[0].is(Role::figures) || next[0].is(Role::measure)) continue;
    const std::string_view rest = std::string_view(line.bare.text).substr(terms[i].begin);
    Head head{.title = line.bare.text.substr(0, terms[i].begin)};
    head.troops = rest.substr(0, rest.find_last_not_of(".!") + 1);
    return head;
  }
  return {};
}

bool is_title(const Line& line, const Phrase& first) {
  const Terms& terms = first.terms();
  const auto is_filler = [](const Term& term) {
    return is_side_word(term) || term.is(Role::conjunction) || term.text == "the" || term.text == "les" ||
           term.text == "die" || term.text == "los" || term.text.size() == 1 || term.text == "one" ||
           term.text == "two" || term.text.starts_with("reinforcement");
  };
  if (std::ranges::any_of(terms, is_side_word) && std::ranges::all_of(terms, is_filler)) {
    return !line.as_unit.figures || !line.head.troops.empty();
  }
  if (!any_is(terms, Role::title) || any_is(terms, Role::unit) || any_is(terms, Role::heading)) return false;
  return !names_troops(terms) || (line.number == 1 && !line.as_unit.count && !line.as_unit.figures);
}

// A line that could stand over units, though no word says that it must.
bool is_label(const Line& line, const Phrase& first) {
  const Description& unit = line.as_unit;
  if (formation_in(first.terms()) == Formation::maybe) return !unit.figures;
  if (unit.figures || unit.has_officers() || count_in(first[0])) return false;
  if (line.bare.text.ends_with(':')) return true;
  if (unit.count && line.head.summary.empty()) return false;
  if (is_plain_arm(first.terms())) return true;
  if (line.bare.emphasised && !names_troops(first.terms()) && !is_numbered(first.terms())) return true;
  // "Union Cavalry" or "Guard Infantry".
  return is_plain_arm(std::span(first.terms()).last(1)) && first.size() <= 3 && !is_numbered(first.terms());
}

bool is_unit(const Line& line, const Phrase& first) {
  const Description& unit = line.as_unit;
  if (unit.arm.resolved() || unit.names_a_unit || any_is(first.terms(), Role::ordinal)) return true;
  if (any_is(first.terms(), Role::leader)) return false;
  if (unit.name.empty()) return unit.count && unit.quality;
  const bool counted = unit.count && std::ranges::any_of(line.terms, is_times);
  const bool has_year = std::ranges::any_of(line.terms, is_year);
  const bool numbered = is_digits(first[0]) && first.size() > 1 && !has_year;
  const bool rated = unit.quality && !line.head.officer && !calibre_in(line.terms);
  return counted || numbered || rated || unit.figures || unit.men || unit.has_statistics;
}

// Whether the line has a colon or a dash, and then several units.
bool introduces_a_run(const Line& line, std::span<const Phrase> phrases) {
  const auto start = line.bare.text.size() - line.head.troops.size();
  const auto troops = std::ranges::find(phrases, line.bare.text.data() + start,
                                        [](const Phrase& phrase) { return phrase.text().data(); });
  if (troops == phrases.end() || line.head.troops.find_first_of(",;") == std::string::npos) return false;
  const auto is_regiment = [](const Phrase& phrase) {
    return is_numbered(phrase.terms()) && !is_subunit(phrase.terms());
  };
  if (troops->opener() == '-') return std::count_if(troops, phrases.end(), is_regiment) > 1;
  return line.bare.text.find(':') < start && !line.as_unit.figures;
}

// "Quality: Elite" belongs on the line of its unit.
bool is_lone_field(std::span<const Phrase> phrases, const Vocabulary& vocabulary) {
  if (phrases.size() != 2 || phrases[1].opener() != ':' || names_troops(phrases[0].terms())) return false;
  const auto column = vocabulary.column_headed(phrases[0].text());
  return column == Column::type || column == Column::quality || column == Column::figures;
}

Form form_of(const Line& line, std::span<const Phrase> phrases) {
  const Phrase& first = phrases[0];
  const Head& head = line.head;
  const bool senior = head.officer && head.officer->has_rank();
  if (senior && head.title.empty()) return Form::commander;
  if (is_title(line, first) || (senior && is_led_by_rank(first.terms()) && !head.is_formation)) return Form::title;
  if (formation_in(first.terms()) == Formation::yes) return Form::heading;
  const bool in_an_army = phrases.size() > 1 && any_is(phrases[1].terms(), Role::army);
  if (in_an_army && is_proper_name(first) && !is_numbered(first.terms())) return Form::title;
  // "Hood: 1st Brigade" and "Hood (1st Division)", but not "Hussars (Reserve)".
  if (head.level && (is_proper_name(first) || is_led_by_rank(first.terms()))) return Form::heading;
  if (!head.troops.empty() && !is_plain_arm(first.terms()) && formation_in(first.terms()) == Formation::no) {
    if (is_proper_name(first) && introduces_a_run(line, phrases)) return Form::heading;  // "Kershaw: 2nd SC, 3rd SC"
  } else if (is_label(line, first)) {
    return Form::label;
  }
  if (is_unit(line, first) || !head.troops.empty()) return Form::units;
  if (is_proper_name(first) || (line.bare.bulleted && first.size() <= 2)) return Form::name;
  return Form::unclear;
}

// "Cavalry: 3 x Hussars" is a heading for its own line only, and "Cavalry: 3" is none.
void keep_troops_only_after_label(Line& line, std::span<const Phrase> phrases) {
  const std::string& text = line.bare.text;
  const bool labelled =
      text.find_first_of(":\t") < text.size() - line.head.troops.size() || introduces_a_run(line, phrases);
  if (!labelled) line.head = {};
  const bool is_command = line.head.officer || line.head.is_formation;
  line.form = is_command ? Form::heading : Form::units;
}

}  // namespace

Line line_of(int number, std::string_view text, const Vocabulary& vocabulary, Numbering numbering) {
  Line line{number, std::string(trimmed(text)), bare_line(text)};
  if (numbering == Numbering::kept) line.bare = {line.text};
  line.depth = depth_of(text, line.bare);
  line.terms = vocabulary.terms_in(line.bare.text);
  const auto phrases = phrases_in(line.bare.text, vocabulary);
  if (phrases.empty() || is_note(line)) {
    line.form = Form::note;
    return line;
  }
  line.as_unit = describe(line.bare.text, vocabulary);
  if (is_sentence(line, phrases)) {
    line.form = Form::sentence;
    line.head = head_of_sentence(line);
    const auto side = std::ranges::find_if(line.terms, is_side_word);
    if (side != line.terms.end() && line.head.troops.empty() && line.bare.text.ends_with(':')) {
      line.form = Form::title;  // "The Federal player has:"
      line.bare.text = line.head.title = line.bare.text.substr(side->begin, side->end - side->begin);
      line.terms = vocabulary.terms_in(line.bare.text);
    }
  } else if (is_total_line(line.terms)) {
    line.form = Form::total;
  } else if (is_lone_field(phrases, vocabulary)) {
    line.form = line.as_unit.men ? Form::total : Form::unclear;
    line.reason = "write it on the line of its unit";
  } else if (is_header_line(line, vocabulary)) {
    line.form = Form::header;
  } else {
    line.head = head_in(line.bare.text, phrases);
    line.form = form_of(line, phrases);
    if (line.form == Form::label && !line.head.troops.empty()) {
      keep_troops_only_after_label(line, phrases);
    } else if (line.form == Form::units || line.form == Form::unclear) {
      line.head = {};
    }
  }

  line.claim = claim_of(line, vocabulary);
  return line;
}

Line preamble_line(int number, std::string_view text, const Vocabulary& vocabulary) {
  Line line = line_of(number, text, vocabulary);
  const Description& unit = line.as_unit;
  const bool plainly_units = line.form == Form::units && unit.arm.resolved() && (unit.count || unit.figures);
  const bool undecided = line.form >= Form::units || line.form == Form::header;
  if (plainly_units || !undecided) return line;
  // "Printed: 12 May" says something of the sheet, and does not name the army.
  const bool labelled = line.bare.text.find(": ") != std::string::npos && std::ranges::any_of(line.terms, is_digits);
  const bool remark = labelled || line.form == Form::sentence || line.bare.text.size() > limits::name_bytes;
  line.form = remark ? Form::note : Form::title;
  line.head = {.title = line.bare.text};
  line.claim.reset();
  return line;
}

void apply_mend(Line& line, const Mend& mend, const Vocabulary& vocabulary) {
  line.mend = mend;
  const auto phrases = phrases_in(line.bare.text, vocabulary);
  if (mend.as == Treatment::other_side) {
    const bool has_own_work = line.form == Form::units || line.form == Form::commander ||
                              (line.form == Form::heading && line.head.level) || line.has_troops();
    if (has_own_work) return;
    line.head = head_in(line.bare.text, phrases);
    line.form = Form::side;
    return;
  }
  line.claim.reset();
  if (mend.as == Treatment::nothing) {
    line.form = Form::note;
    line.head = {};
  } else if (mend.as == Treatment::unit) {
    if (line.head.troops.empty()) line.head = {};
    if (line.head.troops.empty() || line.form == Form::sentence) line.form = Form::units;
  } else {
    const bool keeps_troops = line.form != Form::units && line.form != Form::sentence;
    line.head = head_in(line.bare.text, phrases);
    if (!keeps_troops) line.head.troops.clear();
    const bool arm_only = !phrases.empty() && is_plain_arm(phrases[0].terms());
    line.head.is_formation = !arm_only || mend.as == Treatment::commander;
    line.form = Form::heading;
    if (mend.as == Treatment::heading) return;
    if (!line.head.officer) line.head.officer = Officer{line.head.title, line.head.title};
    line.form = Form::commander;
  }
}

}  // namespace vedette::lists
