// Settling whether a line heads the lines below it, or is a unit itself.
#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "engine/lists/kinds/outliner.hpp"

namespace vedette::lists {
namespace {

bool is_battery(const Line& line) { return line.as_unit.arm.type == UnitType::artillery; }

bool was_a_brigade(const Line& line) { return line.form == Form::units && line.head.level.has_value(); }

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

}  // namespace

void Outliner::doubt_heading(Line& line) {
  line.doubts.push_back(say(R"("{}" is taken as a heading: write "1 x" before a unit)", excerpt(line.head.title)));
}

// A general seldom leads a single unit: "Missouri State Guard, Maj. Gen. Price".
void Outliner::settle_led_unit(Line& line) const {
  const auto is_general = [](const Term& term) { return term.is(Role::general) || term.is(Role::brigadier); };
  if (line.as_unit.leader.empty() || line.as_unit.has_numbers() || !line.head.title.empty() || is_numbered(line.terms))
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
void Outliner::settle_parent_unit(Line& line) const {
  const Line* next = next_past_officers_;
  if (next == nullptr || next->form != Form::units || line.as_unit.figures || count_in(line.terms[0]) ||
      !line.head.title.empty())
    return;
  const auto is_battalion = [](const Term& term) { return term.is(Role::subunit) && term.is(Role::infantry); };
  const bool battalion =
      std::ranges::any_of(line.terms, is_battalion) && !is_numbered(line.terms) && !line.as_unit.count;
  const bool of_no_arm = !line.as_unit.arm.type && !line.as_unit.arm_is_settled;
  const bool may_be_guns = battalion && is_battery(*next) && (is_battery(line) || of_no_arm);
  const bool two_batteries = next != &lines_.back() && next[1].form == Form::units && is_battery(next[1]);
  const bool of_batteries = may_be_guns && (is_battery(line) || next_is_deeper() || two_batteries);
  // In "Pegram's Artillery Battalion" and then "Purcell", the batteries may go by their captains' names alone.
  const bool over_names = battalion && is_battery(line) && !next->as_unit.arm.resolved() && !is_numbered(next->terms);
  if ((may_be_guns || over_names) && !of_batteries)
    line.doubts.emplace_back("it is taken as a unit, and not as the battery's heading");
  const auto below = std::span(next->terms).first(std::min<std::size_t>(next->terms.size(), 2));
  const bool of_parts =
      next_is_deeper() && is_battery(line) == is_battery(*next) && (is_subunit(below) || is_battery(line));
  if (!of_batteries && !of_parts) return;
  line.form = Form::heading;
  line.head = {.title = line.as_unit.name,
               .level = level::battalion,
               .is_formation = of_batteries,
               .arm = line.as_unit.arm,
               .quality = line.as_unit.quality};
  if (of_batteries) line.head.arm = {UnitType::artillery};
  if (!line.as_unit.leader.empty()) line.head.officer = Officer{line.as_unit.leader, line.as_unit.leader};
  if (!of_batteries || !is_battery(line)) doubt_heading(line);
}

// With no colon and no indent, "Cavalry" heads a list only if what follows could be its own.
bool Outliner::label_has_a_list(const Line& line) const {
  const bool whole_arm = is_whole_arm(line) && !line.bare.bulleted;
  if (next_is(Form::heading) || next_is(Form::commander))
    return whole_arm && (!follows_units() || line.claim || line.head.officer);
  if (!next_is(Form::units)) return false;
  const bool in_capitals = line.bare.text.find_first_of("aeiouy") == std::string::npos;
  if (whole_arm && in_capitals) return true;
  if (next_->depth < line.depth || next_->after_gap) return false;
  if (!is_alike(line.head.arm, next_->as_unit) || is_plain_arm(next_->terms)) return false;
  // Even "Light Infantry" is a heading if it opens a list of counts.
  return whole_arm || (next_->as_unit.count && !line.bare.bulleted && !follows_units() && is_plain_arm(line.terms));
}

void Outliner::settle_label(Line& line) const {
  const Head& head = line.head;
  const bool has_officer = head.officer && head.officer->has_rank();
  const bool marked = line.bare.text.ends_with(':') || line.bare.emphasised;
  const bool whole_arm = is_whole_arm(line) && !line.bare.bulleted;
  if (!marked && !next_is_deeper() && !label_has_a_list(line)) {
    const bool hard_by_heading =
        next_is(Form::heading) && !line.bare.bulleted && (whole_arm || (is_plain_arm(line.terms) && !next_->after_gap));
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
bool Outliner::only_guns_follow(const Line& brigade) const {
  constexpr std::size_t farthest_look = 12;  // lines
  const auto below = lines_.subspan(at_ + 1).first(std::min(farthest_look, lines_.size() - at_ - 1));
  const auto other =
      std::ranges::find_if(below, [](const Line& line) { return line.form != Form::units || !is_battery(line); });
  const bool then_troops = other != below.end() && other->form == Form::units && !was_a_brigade(*other);
  const bool beside_brigades = previous_is(Form::heading) && lines_[at_ - 1].head.level == level::brigade;
  return !is_battery(brigade) && !then_troops && (brigade.as_unit.has_numbers() || beside_brigades);
}

bool Outliner::has_nothing_beneath(const Line& line) const {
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

void Outliner::settle_heading(Line& line) {
  Head& head = line.head;
  if (!line.mend && head.is_formation && has_nothing_beneath(line)) return settle_empty_heading(line);
  // "1st Brigade: 4 regiments", and then the four.
  const bool counts_only = !head.troops.empty() && line.as_unit.count && !line.as_unit.figures &&
                           head.troops.find(' ') == head.troops.rfind(' ') && line.terms.back().is(Role::unit);
  if (counts_only && next_is(Form::units) && (next_is_deeper() || is_numbered(next_->terms))) {
    line.doubts.push_back(say("\"{}\" is taken to sum up the units below", excerpt(std::exchange(head.troops, ""))));
  }
  // "First Line" may be a regiment, and so may any heading that has figures.
  const auto heads_and_arms = [](const Term& term) {
    return term.is(Role::heading) && term.sense.type == UnitType::line;
  };
  const bool like_a_unit =
      line.as_unit.figures || (std::ranges::any_of(line.terms, heads_and_arms) && !line.bare.text.ends_with(':'));
  if (like_a_unit && head.troops.empty() && !head.officer && !next_is(Form::commander) && !next_is_deeper())
    doubt_heading(line);
  // A brigade with a strength of its own, and guns next, may well be a unit.
  const bool before_guns = head.level == level::brigade && next_ != nullptr && is_battery(*next_) && !next_is_deeper();
  if (before_guns && line.as_unit.men && head.troops.empty() && !is_battery(line) && line.doubts.empty())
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

void Outliner::settle_empty_heading(Line& line) const {
  Head& head = line.head;
  const bool counts_units = !head.summary.empty() && line.as_unit.count;
  const bool brigade = head.level == level::brigade && line.terms.size() > 1;
  if (counts_units) {
    head.troops = head.summary;
  } else if (brigade || head.arm.resolved() || line.as_unit.has_numbers() || line.bare.bulleted) {
    make_unit(line, "no units stand under it, so it is taken as one");
    // The officers on the lines below are its own, and command nothing else.
    for (std::size_t i = at_ + 1; i < lines_.size() && lines_[i].form == Form::commander && !lines_[i].after_gap; ++i) {
      if (!lines_[i].mend && !lines_[i].has_troops() && !head.officer) lines_[i].form = Form::note;
    }
  } else {
    line.doubts.emplace_back("it is taken as a heading, but has no units");
  }
  if (!head.level) head.level = level::brigade;
}

}  // namespace vedette::lists
