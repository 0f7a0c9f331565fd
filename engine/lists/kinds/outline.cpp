// Settling titles, prose and bare names by their neighbours.
#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "engine/lists/kinds/outliner.hpp"

namespace vedette::lists {
namespace {

bool is_aside(const Line& line) {
  const bool mere_prose = line.form == Form::sentence && line.head.troops.empty();
  return line.form == Form::note || line.form == Form::header || line.form == Form::unclear || mere_prose;
}

bool was_a_bare_name(const Line& line) {
  return line.form == Form::units && !line.head.title.empty() && !line.head.level && !line.head.arm.resolved();
}

}  // namespace

Outliner::Outliner(std::span<Line> lines) : lines_(lines) {
  const auto is_listed = [](const Line& line) { return line.has_troops() && line.form != Form::sentence; };
  first_listed_ = static_cast<std::size_t>(std::ranges::find_if(lines, is_listed) - lines.begin());
}

void Outliner::settle() {
  for (at_ = lines_.size(); at_-- > 0;) {
    Line& line = lines_[at_];
    if (at_ == 0 && !line.is_record) settle_first(line);
    if (line.form == Form::sentence) settle_sentence(line);
    if (line.form == Form::name && line.head.officer && !line.head.title.empty()) settle_led_name(line);
    if (line.form == Form::name) settle_name(line);
    if (line.form == Form::units && !line.mend && !line.is_record) settle_led_unit(line);
    if (line.form == Form::units && !line.mend && !line.is_record) settle_parent_unit(line);
    if (line.form == Form::label) settle_label(line);
    if (line.form == Form::heading) settle_heading(line);
    if (line.form == Form::commander) settle_commander(line);
    if (!is_aside(line)) next_ = &line;
    if (!is_aside(line) && line.form != Form::commander) next_past_officers_ = &line;
  }
}

void Outliner::make_unit(Line& line, std::string doubt) {
  line.form = Form::units;
  if (!doubt.empty()) line.doubts.push_back(std::move(doubt));
}

// A first line that names no troops is the army's name.
void Outliner::settle_first(Line& line) {
  const bool set_apart = next_ == nullptr || next_->after_gap || next_->bare.bulleted || line.bare.emphasised;
  const bool dated = std::ranges::any_of(line.terms, is_year) || !next_is(Form::units);
  const bool battle = line.form == Form::units && !line.as_unit.arm.resolved() && !line.as_unit.has_numbers() &&
                      !any_is(line.terms, Role::unit) && !any_is(line.terms, Role::state) && next_ != nullptr &&
                      dated;  // "Second Bull Run"
  const bool plain_words = line.form == Form::name || line.form == Form::unclear;
  const bool banner = line.form == Form::label && line.bare.emphasised && !names_troops(line.terms);
  if (line.mend || line.bare.bulleted || line.bare.text.size() > limits::name_bytes) return;
  if (!plain_words && !battle && !banner) return;
  line.form = Form::title;
  line.head = {.title = single_spaced(line.bare.text)};
  if (battle || (!set_apart && next_is(Form::units))) {
    line.doubts.push_back(say("\"{}\" is taken as the army's name", excerpt(line.bare.text)));
  }
}

// Prose before a list only talks of the troops that the list then gives.
void Outliner::settle_sentence(Line& line) const {
  constexpr std::size_t long_sentence = 7;
  const auto lead_in =
      std::ranges::count_if(line.terms, [&](const Term& term) { return term.end <= line.head.title.size(); });
  const std::span terms(line.terms);
  const bool brought = any_is(terms.first(lead_in), Role::brings) && !any_is(terms.subspan(lead_in), Role::prose);
  const bool in_the_list = at_ > first_listed_ || previous_is(Form::heading) || previous_is(Form::commander);
  const bool only_prose = first_listed_ == lines_.size();
  if (!line.head.troops.empty() && (only_prose || (brought && in_the_list))) {
    return make_unit(line, "the units are taken from a sentence");
  }
  const bool of_troops = names_troops(terms) || any_is(terms, Role::ordinal);
  line.form = of_troops || terms.size() < long_sentence ? Form::unclear : Form::note;
  line.reason = R"(it reads as a sentence: write "1 x" before a unit, or "Note:" before a note)";
  line.head = {};
  if (!line.mend) line.claim.reset();
}

// "Palmetto Tigers: Col Jenkins" is a unit, and "The Ridge: Gen. Hays" is a command.
void Outliner::settle_led_name(Line& line) const {
  const Officer& officer = *line.head.officer;
  const bool general = officer.is_general || officer.rank > CommanderRank::colonel;
  if (general || next_is_deeper() || (next_is(Form::heading) && !follows_units())) {
    line.form = Form::heading;
    line.head.is_formation = true;
  } else {
    line.head = {};
    make_unit(line, "");
  }
}

void Outliner::settle_name(Line& line) const {
  const bool titled = names_an_officer(line.terms) || any_is(line.terms, Role::leader);
  const bool person = titled || calibre_in(line.terms) || line.head.officer ||
                      std::ranges::any_of(line.terms, [](const Term& term) { return term.text.size() == 1; });
  const bool over_units = next_is(Form::units) && !was_a_bare_name(*next_) && next_->depth >= line.depth;
  const bool over_headings = (next_is(Form::heading) || next_is(Form::commander)) && !follows_units();
  // "Louisiana Tigers" is likelier a regiment than a man.
  const bool plural =
      line.terms.size() > 1 && line.terms.back().text.ends_with('s') && (follows_units() || line.terms.size() > 2);
  const bool among_units = plural || any_is(line.terms, Role::state) || any_is(line.terms, Role::ordinal) ||
                           line.bare.bulleted ||
                           (!line.after_gap && (previous_is(Form::name) || previous_is(Form::label)));
  const bool leads = next_is_deeper() || ((over_units || over_headings) && (person || !among_units));
  if (std::ranges::any_of(line.terms, is_year) && at_ < first_listed_) {
    line.form = Form::title;  // "Gettysburg, 1863"
    line.head = {.title = single_spaced(line.bare.text)};
  } else if (leads || (titled && previous_is(Form::heading)) || any_is(line.terms, Role::leader)) {
    line.form = Form::commander;
    const std::string name = line.head.title.empty() ? line.head.officer.value_or(Officer{}).name : line.head.title;
    line.head.officer =
        Officer{.name = name, .name_in_full = name, .calibre = calibre_in(line.terms), .leads_others = over_headings};
    if (!titled) line.doubts.push_back(say("\"{}\" is taken as a commander", excerpt(name)));
  } else {
    line.head = {.title = line.bare.text};
    make_unit(line, "");
  }
}

// An officer of any rank who stands over other officers' brigades, or over a division, may be the C-in-C.
void Outliner::settle_commander(Line& line) const {
  if (!next_is(Form::heading) || line.has_troops()) return;
  if (!next_->head.officer && next_->head.level > level::division) return;
  line.head.officer->leads_others = true;
}

void settle_outline(std::span<Line> lines) { Outliner(lines).settle(); }

void settle_lines(std::span<Line> lines, const Mends& mends, const Vocabulary& vocabulary) {
  int previous = 0;
  for (Line& line : lines) {
    line.after_gap = line.number > previous + 1;
    previous = line.number;
    if (const auto mend = mends.find(line.number); mend != mends.end()) apply_mend(line, mend->second, vocabulary);
  }
  settle_outline(lines);
}

}  // namespace vedette::lists
