// What kind of line this is, by its neighbours. The lines are settled from the last to the first, since what stands
// beneath a line says the most about it.
#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "engine/lists/kinds/line.hpp"

namespace vedette::lists {
namespace {

constexpr std::size_t farthest_look = 12;  // lines

bool is_aside(const Line& line) {
  const bool mere_prose = line.form == Form::sentence && line.head.troops.empty();
  return line.form == Form::note || line.form == Form::header || line.form == Form::unclear || mere_prose;
}

bool is_battery(const Line& line) { return line.as_unit.arm.type == UnitType::artillery; }
bool was_a_brigade(const Line& line) { return line.form == Form::units && line.head.level.has_value(); }
bool was_a_bare_name(const Line& line) {
  return line.form == Form::units && !line.head.title.empty() && !line.head.level && !line.head.arm.resolved();
}

// Whether units could belong under a heading of this arm.
bool is_alike(const Arm& arm, const Description& unit) {
  const auto own = unit.arm.resolved();
  return !own || !unit.arm_is_settled || own == arm.resolved() || (!arm.type && is_infantry(*own));
}

// "Cavalry" or "Division Artillery", as against "Light Infantry", which is as likely a unit.
bool is_whole_arm(const Line& line) {
  const auto type = line.head.arm.type;
  const auto words = std::ranges::count_if(line.terms, names_an_arm);
  const auto arm = std::ranges::find_if(line.terms, names_an_arm);
  if (words != 1 || !is_plain_arm({&*arm, 1})) return false;
  const bool only_arm = arm == line.terms.begin() || any_is(line.terms, Role::heading) || line.claim;
  return only_arm && (!type || !is_infantry(*type));
}

class Outliner {
 public:
  explicit Outliner(std::span<Line> lines) : lines_(lines) {
    const auto is_listed = [](const Line& line) { return line.has_troops() && line.form != Form::sentence; };
    first_listed_ = static_cast<std::size_t>(std::ranges::find_if(lines, is_listed) - lines.begin());
  }

  void settle() {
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

 private:
  [[nodiscard]] bool next_is(Form form) const { return next_ != nullptr && next_->form == form; }
  [[nodiscard]] bool next_is_deeper() const {
    return (next_is(Form::units) || next_is(Form::heading)) && next_->depth > lines_[at_].depth;
  }
  [[nodiscard]] bool previous_is(Form form) const { return at_ > 0 && lines_[at_ - 1].form == form; }
  [[nodiscard]] bool follows_units() const { return previous_is(Form::units) && !lines_[at_].after_gap; }

  static void make_unit(Line& line, std::string doubt) {
    line.form = Form::units;
    if (!doubt.empty()) line.doubts.push_back(std::move(doubt));
  }

  // A first line that names no troops is the army's name.
  void settle_first(Line& line) {
    const bool set_apart = next_ == nullptr || next_->after_gap || next_->bare.bulleted || line.bare.emphasised;
    const bool dated = std::ranges::any_of(line.terms, is_year) || !next_is(Form::units);
    const bool battle = line.form == Form::units && !line.as_unit.arm.resolved() && !line.as_unit.has_numbers() &&
                        !any_is(line.terms, Role::unit) && next_ != nullptr && dated;  // "Second Bull Run"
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
  void settle_sentence(Line& line) const {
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
    const bool of_troops = names_troops(terms) || is_numbered(terms);
    line.form = of_troops || terms.size() < long_sentence ? Form::unclear : Form::note;
    line.reason = R"(it reads as a sentence: write "1 x" before a unit, or "Note:" before a note)";
    line.head = {};
    if (!line.mend) line.claim.reset();
  }

  // "Palmetto Tigers: Col Jenkins" is a unit, and "The Ridge: Gen. Hays" is a command.
  void settle_led_name(Line& line) const {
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

  void settle_name(Line& line) const {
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

  // An officer of any rank who stands over other officers' brigades may be the C-in-C.
  void settle_commander(Line& line) const {
    if (!next_is(Form::heading) || !next_->head.officer || line.has_troops()) return;
    line.head.officer->leads_others = true;
  }

  // A general seldom leads a single unit: "Missouri State Guard, Maj. Gen. Price".
  void settle_led_unit(Line& line) const {
    const auto is_general = [](const Term& term) { return term.is(Role::general) || term.is(Role::brigadier); };
    if (line.as_unit.leader.empty() || line.as_unit.has_numbers() || !line.head.title.empty() ||
        is_numbered(line.terms))
      return;
    if (std::ranges::none_of(line.terms, is_general)) return;
    if (!next_is(Form::heading) && !next_is_deeper()) {
      line.doubts.emplace_back("it is taken as a unit: end a heading with a colon");
      return;
    }
    line.form = Form::heading;
    line.head = {
        .title = line.as_unit.name, .is_formation = true, .officer = Officer{line.as_unit.leader, line.as_unit.leader}};
    doubt_heading(line);
  }

  // "Alexander's Battalion" over batteries, and "42nd Foot" over its battalions, are headings.
  void settle_parent_unit(Line& line) const {
    const Line* next = next_past_officers_;
    if (next == nullptr || next->form != Form::units || line.as_unit.figures || count_in(line.terms[0]) ||
        !line.head.title.empty())
      return;
    const auto is_battalion = [](const Term& term) { return term.is(Role::subunit) && term.is(Role::infantry); };
    const bool battalion =
        std::ranges::any_of(line.terms, is_battalion) && !is_numbered(line.terms) && !line.as_unit.count;
    const bool may_be_guns = battalion && is_battery(*next) && (is_battery(line) || !line.as_unit.arm.type) &&
                             (is_battery(line) || !line.as_unit.arm_is_settled);
    const bool two_batteries = next != &lines_.back() && next[1].form == Form::units && is_battery(next[1]);
    const bool of_batteries = may_be_guns && (is_battery(line) || next_is_deeper() || two_batteries);
    if (may_be_guns && !of_batteries)
      line.doubts.emplace_back("it is taken as a unit, and not as the battery's heading");
    const auto below = std::span(next->terms).first(std::min<std::size_t>(next->terms.size(), 2));
    const bool of_parts =
        next_is_deeper() && is_battery(line) == is_battery(*next) && (is_subunit(below) || is_battery(line));
    if (!of_batteries && !of_parts) return;
    line.form = Form::heading;
    line.head = {line.as_unit.name, level::battalion, of_batteries,
                 of_batteries ? Arm{UnitType::artillery} : line.as_unit.arm, line.as_unit.quality};
    if (!line.as_unit.leader.empty()) line.head.officer = Officer{line.as_unit.leader, line.as_unit.leader};
    if (!of_batteries || !is_battery(line)) doubt_heading(line);
  }

  static void doubt_heading(Line& line) {
    line.doubts.push_back(say(R"("{}" is taken as a heading: write "1 x" before a unit)", excerpt(line.head.title)));
  }

  void settle_label(Line& line) const {
    const Head& head = line.head;
    const bool has_officer = head.officer && (head.officer->rank || head.officer->is_general);
    const bool marked = line.bare.text.ends_with(':') || line.bare.emphasised;
    const bool whole_arm = is_whole_arm(line) && !line.bare.bulleted;
    const bool over_its_arm = next_is(Form::units) && next_->depth >= line.depth &&
                              is_alike(head.arm, next_->as_unit) && !is_plain_arm(next_->terms) && !next_->after_gap;
    const bool over_a_count =
        over_its_arm && next_->as_unit.count && !line.bare.bulleted && !follows_units() && is_plain_arm(line.terms);
    const bool over_headings = (next_is(Form::heading) || next_is(Form::commander)) && whole_arm && !follows_units();
    const bool in_capitals =
        whole_arm && next_is(Form::units) && line.bare.text.find_first_of("aeiouy") == std::string::npos;
    if (!marked && !next_is_deeper() && !(whole_arm && over_its_arm) && !over_a_count && !over_headings &&
        !in_capitals) {
      const bool hard_by_heading = next_is(Form::heading) && !line.bare.bulleted &&
                                   (whole_arm || (is_plain_arm(line.terms) && !next_->after_gap));
      const bool may_head = has_officer || (whole_arm && head.is_formation) || hard_by_heading;
      return make_unit(line, may_head ? "it is taken as a unit: end a heading with a colon" : "");
    }
    line.form = Form::heading;
    line.head.is_formation |= !head.arm.resolved();
    if (head.arm.resolved() && head.level && !head.officer) line.head.is_formation = false;  // "Division Artillery"
    line.head.level.reset();
    const bool plain =
        !head.arm.resolved() || is_plain_arm(std::span(line.terms).first(1)) || head.is_formation || whole_arm;
    const bool sure_of_next = next_ == nullptr || marked || next_is_deeper() || has_officer || !follows_units() ||
                              is_battery(*next_) || is_numbered(next_->terms);
    if (!plain || !sure_of_next) doubt_heading(line);
    if (head.officer && !has_officer && !head.is_formation) {
      line.doubts.push_back(say("\"{}\" is taken as its commander", excerpt(head.officer->name)));
    }
  }

  // In some games a brigade is one unit, and is followed only by other brigades and by guns.
  [[nodiscard]] bool only_guns_follow(const Line& brigade) const {
    const auto below = lines_.subspan(at_ + 1).first(std::min(farthest_look, lines_.size() - at_ - 1));
    const auto other =
        std::ranges::find_if(below, [](const Line& line) { return line.form != Form::units || !is_battery(line); });
    const bool then_troops = other != below.end() && other->form == Form::units && !was_a_brigade(*other);
    const bool beside_brigades = previous_is(Form::heading) && lines_[at_ - 1].head.level == level::brigade;
    return !is_battery(brigade) && !then_troops && (brigade.as_unit.has_numbers() || beside_brigades);
  }

  [[nodiscard]] bool has_nothing_beneath(const Line& line) const {
    const Line* next = line.head.level == level::brigade ? next_past_officers_ : next_;
    if (!line.head.troops.empty()) return false;
    if (next == nullptr || next->form == Form::title || next->form == Form::side || next->form == Form::total)
      return true;
    if (next->depth > line.depth || !line.head.level) return false;
    if (next->form == Form::heading || was_a_brigade(*next)) {
      const bool within = next->head.level > line.head.level || (!next->head.is_formation && !was_a_brigade(*next));
      return !within || (line.head.level == level::brigade && was_a_brigade(*next));
    }
    if (line.head.level != level::brigade || next->form != Form::units) return false;
    const bool has_ratings = line.as_unit.has_statistics && line.bare.text.find('/') != std::string::npos;
    return next->depth < line.depth || has_ratings || only_guns_follow(line);
  }

  void settle_heading(Line& line) {
    Head& head = line.head;
    if (!line.mend && head.is_formation && has_nothing_beneath(line)) return settle_empty_heading(line);
    const bool counts_only = !head.troops.empty() && line.as_unit.count && !line.as_unit.figures &&
                             head.troops.find(' ') == head.troops.rfind(' ') && line.terms.back().is(Role::unit);
    if (counts_only && next_is(Form::units) && (next_is_deeper() || is_numbered(next_->terms))) {
      line.doubts.push_back(say("\"{}\" is taken to sum up the units below", excerpt(std::exchange(head.troops, ""))));
    }
    // "First Line" may be a regiment, and so may any heading that has figures.
    const auto heads_and_arms = [](const Term& term) { return term.is(Role::heading) && term.sense.type; };
    const bool like_a_unit =
        line.as_unit.figures || (std::ranges::any_of(line.terms, heads_and_arms) && !line.bare.text.ends_with(':'));
    if (like_a_unit && head.troops.empty() && !head.officer && !next_is(Form::commander) && !next_is_deeper())
      doubt_heading(line);
    if (head.level) return;
    // Any other heading takes its level from what stands beneath it.
    if (next_is(Form::heading) && head.troops.empty() && next_->head.level < level::arm) {
      head.level = *next_->head.level - 1;
    } else if (next_is(Form::commander) || (next_ != nullptr && was_a_brigade(*next_))) {
      head.level = level::brigade - 1;
    } else {
      head.level = head.is_formation || head.officer ? level::brigade : level::arm;
    }
  }

  void settle_empty_heading(Line& line) const {
    Head& head = line.head;
    const bool counts_units = !head.summary.empty() && line.as_unit.count;
    const bool brigade = head.level == level::brigade && line.terms.size() > 1;
    if (counts_units) {
      head.troops = head.summary;
    } else if (brigade || head.arm.resolved() || line.as_unit.has_numbers() || line.bare.bulleted) {
      make_unit(line, "no units stand under it, so it is taken as one");
      // The officers on the lines below are its own, and command nothing else.
      for (std::size_t i = at_ + 1; i < lines_.size() && lines_[i].form == Form::commander && !lines_[i].after_gap;
           ++i) {
        if (!lines_[i].mend && !lines_[i].has_troops() && !head.officer) lines_[i].form = Form::note;
      }
    } else {
      line.doubts.emplace_back("it is taken as a heading, but has no units");
    }
    if (!head.level) head.level = level::brigade;
  }

  std::span<Line> lines_;
  std::size_t first_listed_ = 0;  // the first line of troops that is not a sentence
  std::size_t at_ = 0;
  const Line* next_ = nullptr;  // passing over notes
  const Line* next_past_officers_ = nullptr;
};

}  // namespace

void settle_outline(std::span<Line> lines) { Outliner(lines).settle(); }

void settle_lines(std::span<Line> lines, const Mends& mends, const Vocabulary& vocabulary) {
  int previous = 0;
  for (Line& line : lines) {
    line.after_gap = line.number > std::exchange(previous, line.number) + 1;
    if (const auto mend = mends.find(line.number); mend != mends.end()) apply_mend(line, mend->second, vocabulary);
  }
  settle_outline(lines);
}

}  // namespace vedette::lists
