#include "engine/lists/free_text.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "engine/lists/fields/run.hpp"
#include "engine/lists/source.hpp"

namespace vedette::lists {
namespace {

std::string cut_to_fit(std::string_view name) {
  constexpr std::string_view ellipsis = "…";
  return excerpt(name, limits::name_bytes - ellipsis.size());
}

std::string commander_name(const std::optional<Officer>& officer, const std::string& command) {
  if (!officer || officer->name.empty()) return command;
  if (command.empty()) return officer->name;
  return say("{} ({})", officer->name, command);
}

std::vector<Description> units_of(const Line& line, const Vocabulary& vocabulary) {
  // A brigade that is one unit is not a run, whatever its commas.
  if (line.head.troops.empty() && line.head.level) return {line.as_unit};
  const std::string& text = line.head.troops.empty() ? line.bare.text : line.head.troops;
  const auto place = line.form == Form::units ? RunPlace::own_line : RunPlace::after_heading;
  std::vector<Description> units;
  for (const RunItem& item : run_in(text, place, vocabulary)) {
    if (count_of(units) > limits::units_a_side) break;  // enough for the muster to refuse
    std::string_view ordinal = item.text;
    if (!item.shared.empty()) ordinal = ordinal.substr(0, ordinal.find_first_of("(,:"));
    const std::string whole = say("{} {} {}", ordinal, item.shared, item.text.substr(ordinal.size()));
    Description& unit = units.emplace_back(describe(whole, vocabulary));
    // The "3 regiments" of Birney's Brigade go by its name.
    const Terms name = vocabulary.terms_in(unit.name);
    if (line.form == Form::heading && name.size() == 1 && name[0].is(Role::unit) && !name[0].sense.type) {
      unit.name = single_spaced(say("{} {}", excerpt(line.head.title), unit.name));
    }
    if (!item.doubt.empty()) unit.doubts.push_back(item.doubt);
  }
  return units;
}

}  // namespace

void LineReader::read(const Line& line) {
  if (!line.mend || line.mend->as == Treatment::other_side) {
    for (const std::string& doubt : line.doubts) muster_.warn(doubt);
  }
  if (line.form != Form::side && line.claim && line.sides > 1 && unit_count() == 0) name_side(line.claim->name);
  switch (line.form) {
    case Form::note: return muster_.explain(LineKind::note, "a note");
    case Form::header: return muster_.explain(LineKind::header, "a header");
    case Form::total: return read_total(line.terms);
    case Form::title:
    case Form::side: read_title(line); break;
    case Form::heading: read_heading(line); break;
    case Form::commander: read_officer(line); break;
    case Form::units: break;
    case Form::unclear:
    case Form::label:
    case Form::name:
    case Form::sentence: return muster_.unclear(line.reason);
  }
  if (line.has_troops()) read_units(line);
}

void LineReader::name_side(const std::string& name) {
  if (name.empty() || side_is_named_) return;
  muster_.name_army(cut_to_fit(name));
  side_is_named_ = true;
}

void LineReader::read_title(const Line& line) {
  const std::string& text = line.bare.text;
  const bool is_side = line.form == Form::side;
  const bool has_rank = line.head.officer && line.head.officer->has_rank();
  // "Army of Brask (Marchand)" names its C-in-C, but "Battle of Brask, Marchand" is all title.
  // "Blue side (USA)" only says again which side it is.
  const bool names_a_man = line.head.officer && !names_a_side(line.head.officer->name, vocabulary_);
  const bool has_chief = has_rank || (names_a_man && is_side);
  const bool all_title = !has_chief && line.head.troops.empty();
  const std::string name = all_title ? single_spaced(text.substr(0, text.find_last_not_of(':') + 1)) : line.head.title;
  const bool nothing_yet = muster_.army().name.empty() && unit_count() == 0;
  const bool first_name = is_side ? !side_is_named_ : nothing_yet;
  if (first_name) muster_.name_army(cut_to_fit(name));
  if (is_side) {
    end_heading();
    side_is_named_ = true;
  }
  if (is_side && line.sides > 1 && (first_name || unit_count() > 0)) {
    const std::string meaning = first_name ? "a side, and its name" : say("more of {}", muster_.army().name);
    muster_.explain(LineKind::side, meaning);
  } else {
    const bool names_the_army = first_name && (line.sides == 1 || is_side);
    muster_.explain(LineKind::title, names_the_army ? "the army's name" : "a title");
    if (unit_count() > 0 && line.form == Form::title) muster_.warn("it is taken as a title, not as another side");
  }
  if (!has_chief || has_c_in_c()) return;
  read_chief(*line.head.officer);
  if (has_rank) return;
  guessed_chief_ = CommanderId::at(muster_.army().commanders.size() - 1);
  muster_.warn(say("\"{}\" is taken as its C-in-C", excerpt(line.head.officer->name)));
}

void LineReader::read_heading(const Line& line) {
  const Head& head = line.head;
  close_headings(head.level.value_or(level::brigade));
  // An arm's commander leads until the next arm.
  const auto of_another_arm = [&](const OpenHeading& open) {
    return !open.head.is_formation && open.head.arm.resolved() && head.arm.resolved();
  };
  if (!headings_.empty() && !head.is_formation && of_another_arm(headings_.back())) headings_.pop_back();
  OpenHeading& open = headings_.emplace_back(OpenHeading{head, line.number, unit_count()});
  if (head.is_formation || head.officer) {
    const auto rank = head.officer.value_or(Officer{}).rank.value_or(CommanderRank::brigadier);
    open.commander = muster_.add_commander(commander_name(head.officer, head.title), rank);
  }
  const bool named = head.officer && !head.officer->name.empty();
  muster_.explain(LineKind::heading, named ? say("a heading, led by {}", head.officer->name) : "a heading");
  if (head.arm.resolved())
    muster_.explain(LineKind::heading, say("units that name no arm are {}", *head.arm.resolved()));
}

bool LineReader::has_c_in_c() const {
  return std::ranges::count(muster_.army().commanders, CommanderRank::c_in_c, &Commander::rank) > 0;
}

void LineReader::read_chief(const Officer& officer) {
  if (guessed_chief_ && !officer.name_in_full.empty()) {
    muster_.rename(*std::exchange(guessed_chief_, std::nullopt), officer.name_in_full);
  } else {
    if (has_c_in_c()) muster_.warn("the army has a C-in-C already");
    muster_.add_commander(officer.name_in_full, CommanderRank::c_in_c);
  }
  muster_.army().calibre = officer.calibre.value_or(muster_.army().calibre);
  const bool on_a_title = !muster_.line().meaning.empty();
  const LineKind kind = on_a_title ? muster_.line().kind : LineKind::commander;
  muster_.explain(kind, say("the C-in-C, who is {}", muster_.army().calibre));
}

// An officer straight under a heading leads it. A second one under a brigade took over from him.
bool LineReader::read_officer_of_heading(const Officer& officer) {
  if (headings_.empty() || headings_.back().units_before != unit_count() || officer.count != 1) return false;
  OpenHeading& open = headings_.back();
  if (open.head.title.empty()) return false;
  if (open.head.officer && !open.head.officer->name.empty()) {
    if (open.head.level < level::brigade) return false;
    muster_.explain(LineKind::note, say("a second officer of {}", open.head.title));
    return true;
  }
  const std::string name = commander_name(officer, open.head.title);
  const auto rank = officer.rank.value_or(CommanderRank::brigadier);
  if (!open.commander) open.commander = muster_.add_commander(name, rank);
  muster_.rename(*open.commander, name);
  muster_.army().commanders[open.commander->index()].rank = rank;
  open.head.officer = officer;
  muster_.explain(LineKind::commander, say("the commander of {}", open.head.title));
  return true;
}

void LineReader::read_officer(const Line& line) {
  const Officer& officer = line.head.officer.value();
  const bool comes_first = muster_.army().commanders.empty() && headings_.empty();
  const bool senior =
      ((officer.is_general && !officer.rank) || officer.leads_others) && officer.count == 1 && comes_first;
  if (officer.count == 0) return muster_.unclear("the count is 0");
  if (officer.rank == CommanderRank::c_in_c || senior) return read_chief(officer);
  if (read_officer_of_heading(officer)) return;
  const auto rank = officer.rank.value_or(CommanderRank::brigadier);
  for (int i = 0; i < officer.count; ++i) follow(muster_.add_commander(officer.name_in_full, rank));
  if (officer.count == 1) return muster_.explain(LineKind::commander, say("a {}, over the units that follow", rank));
  headings_.pop_back();
  muster_.explain(LineKind::commander, say("{} {}s", officer.count, rank));
}

void LineReader::read_total(const Terms& terms) {
  muster_.explain(LineKind::total, "a total");
  const int units = unit_count();
  const auto is_the_count = [&](int stated) {
    const auto under = [&](const OpenHeading& open) { return stated == units - open.units_before; };
    return stated == units || std::ranges::any_of(headings_, under);
  };
  for (std::size_t i = 0; units > 0 && i + 1 < terms.size(); ++i) {
    const auto stated = terms[i].number;
    if (stated && terms[i + 1].text == "units" && !is_the_count(*stated)) {
      muster_.warn(say("the total is {} units, but the lines above give {}", *stated, units));
    }
  }
}

void LineReader::read_units(const Line& line) {
  std::vector<Description> units = units_of(line, vocabulary_);
  const bool labelled = line.form == Form::units && !line.head.troops.empty() && line.head.arm.resolved();
  if (labelled) headings_.push_back({line.head});  // "Cavalry: 3 x Hussars"
  // In a run, the player's choice is for the units that name no arm, if there are any.
  const auto has_no_arm = [](const Description& unit) { return !unit.arm.resolved(); };
  const bool mends_all = std::ranges::none_of(units, has_no_arm);
  for (Description& unit : units) {
    const bool mended = line.mend && line.mend->as == Treatment::unit;
    if (mended && (mends_all || has_no_arm(unit))) unit.settle_as(line.mend->type);
    if (mended) unit.doubts.clear();
    if (unit.has_officers() && unit.name.empty() && !unit.arm.resolved() && !unit.figures) {
      muster_.unclear("write officers on the line of their unit");
      continue;
    }
    apply_section(unit);
    unit.count = unit.count.value_or(1);
    muster_.add_units(unit, commander());
  }
  if (labelled) headings_.pop_back();
}

void LineReader::apply_section(Description& description) const {
  for (const OpenHeading& open : headings_ | std::views::reverse) {
    if (!description.quality) description.quality = open.head.quality;
  }
  const auto has_arm = [](const OpenHeading& open) { return open.head.arm.resolved().has_value(); };
  const auto open = std::find_if(headings_.rbegin(), headings_.rend(), has_arm);
  if (open == headings_.rend()) return;
  const std::string title = lower_ascii(open->head.title);
  const bool tells_weight = title.starts_with("heavy ") || title.starts_with("light ");
  if (tells_weight && description.described_as.empty()) description.described_as = open->head.title;
  if (description.arm_is_settled) return;
  // "Rifles" under a Cavalry heading are cavalry, but under Infantry they are still light infantry.
  const UnitType type = *open->head.arm.resolved();
  const bool had_an_arm = description.arm.resolved().has_value();
  if (had_an_arm && is_infantry(type)) return;
  description.arm = open->head.arm;
  const bool sure =
      description.names_a_unit && open == headings_.rbegin() && (!had_an_arm || type == UnitType::artillery);
  if (!sure) description.doubts.push_back(say("it is taken as {}, from the heading", type));
}

std::optional<CommanderId> LineReader::commander() const {
  for (const OpenHeading& open : headings_ | std::views::reverse) {
    if (open.commander) return open.commander;
  }
  return std::nullopt;
}

void LineReader::follow(CommanderId commander) {
  close_headings(level::brigade);
  headings_.push_back({{.level = level::brigade}, muster_.line().number, unit_count(), commander});
}

void LineReader::close_headings(int level) {
  for (; !headings_.empty() && headings_.back().head.level.value_or(level::brigade) >= level; headings_.pop_back()) {
    const OpenHeading& open = headings_.back();
    if (open.head.arm.resolved() && open.units_before == unit_count() && muster_.line().kind != LineKind::unclear) {
      muster_.warn_of(open.line, "this is taken as a heading, but has no units: write \"1 x\" before a unit");
    }
  }
}

}  // namespace vedette::lists
