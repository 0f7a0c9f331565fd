#include "engine/lists/muster.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vedette::lists {
namespace {

// Each of "3 Line Regiments" is a Line Regiment.
std::string singular_name(std::string name) {
  const std::string lower = lower_ascii(name);
  if (lower.ends_with("batteries") || lower.ends_with("companies")) {
    return name.replace(name.size() - 3, 3, name.back() == 'S' ? "Y" : "y");
  }
  for (const std::string_view plural : {"regiments", "battalions", "squadrons", "brigades", "units"}) {
    if (lower.ends_with(plural)) name.pop_back();
  }
  return name;
}

void check_name_length(std::string_view name, int line) {
  if (name.size() <= limits::name_bytes) return;
  reject("line {}: the name \"{}\" is too long: the limit is {} bytes", line, excerpt(name), limits::name_bytes);
}

void take_kind_of_troops(const Description& description, Unit& unit) {
  if (!description.troop_class.empty()) unit.troop_class = excerpt(description.troop_class, limits::name_bytes / 2);
  if (!description.described_as.empty()) unit.described_as = excerpt(description.described_as, limits::name_bytes / 2);
  if (unit.type == UnitType::artillery && description.gun_count > 0)
    unit.guns = std::min(*description.gun_count, limits::guns);
}

}  // namespace

void Muster::begin_line(int number, std::string_view text) { list_.lines.push_back({number, std::string(text)}); }

void Muster::explain(LineKind kind, std::string_view meaning) {
  ListLine& current = list_.lines.back();
  if (current.units.empty() || kind == LineKind::units) current.kind = kind;
  if (!current.meaning.empty()) current.meaning += "; ";
  current.meaning += meaning;
}

void Muster::unclear(std::string_view reason) {
  explain(LineKind::unclear, reason);
  warn(say("\"{}\" is left out: {}", excerpt(single_spaced(line().text)), reason));
}

void Muster::warn_of(int line_number, std::string_view doubt) { doubts_.emplace_back(line_number, doubt); }

void Muster::name_army(std::string name) {
  check_name_length(name, line().number);
  army().name = std::move(name);
}

CommanderId Muster::add_commander(std::string name, CommanderRank rank, int line_number) {
  auto& commanders = army().commanders;
  if (count_of(commanders) == limits::commanders) {
    reject("line {}: too many commanders: the limit is {}", line_number, limits::commanders);
  }
  check_name_length(name, line_number);
  if (trimmed(name).empty()) name = capitalised(printable(rank));
  commanders.push_back({std::move(name), rank});
  return CommanderId::at(commanders.size() - 1);
}

void Muster::rename(CommanderId id, std::string name) {
  check_name_length(name, line().number);
  army().commanders[id.index()].name = std::move(name);
}

std::string Muster::numbered_name(std::string_view name, const std::string& guns) const {
  constexpr std::size_t room_for_number = 8;
  const std::string stem = singular_name(excerpt(name, limits::name_bytes - room_for_number));
  // A unit that has the bare name counts as the first.
  const int first_number = std::ranges::count(list_.army.units, stem + guns, &Unit::name) > 0 ? 2 : 1;
  for (int number = first_number;; ++number) {
    auto candidate = say("{} {}{}", stem, number, guns);
    if (std::ranges::count(list_.army.units, candidate, &Unit::name) == 0) return candidate;
  }
}

void Muster::give_officers(const Description& description, Strength& strength) {
  if (const auto all = description.officers) {
    // As on the establishments: one major, and the rest shared between the lower ranks.
    const int majors = *all >= 3 ? 1 : 0;
    strength.officers[OfficerRank::major] = majors;
    strength.officers[OfficerRank::minor] = (*all - majors) / 2;
    strength.officers[OfficerRank::subaltern] = (*all - majors + 1) / 2;
  }
  for (const OfficerRank rank : every<OfficerRank>()) {
    strength.officers[rank] = description.officers_by_rank[rank].value_or(strength.officers[rank]);
    if (strength.officers[rank] > limits::officers_of_a_rank) {
      reject("line {}: too many officers of one rank: the limit is {}", line().number, limits::officers_of_a_rank);
    }
  }
  if (description.officers && description.officers != strength.officer_count()) {
    warn(say("the officers by rank come to {}, not {}", strength.officer_count(), *description.officers));
  }
}

std::optional<int> Muster::real_men_in(const Description& description) {
  constexpr Figures largest_usual_unit{60};
  constexpr Figures largest_likely_unit{120};
  const Figures unsure = description.figures_may_be_men ? description.figures.value_or(Figures{}) : Figures{};
  if (has_real_men_ && unsure > largest_usual_unit) {
    warn(say("{} is taken as real men, like the other strengths", unsure));
    return unsure.value;
  }
  if (unsure > largest_likely_unit) warn(say("{} is taken as figures, not men", unsure));
  if (description.figures || !description.men) return std::nullopt;
  // It is said once, since a list that gives real men gives them on every line.
  if (!std::exchange(told_of_real_men_, true)) {
    warn(say(R"({} is taken as real men, like any strength over {}: write "figures" after one that is not)",
             *description.men, most_figures_unless_stated));
  }
  return description.men;
}

std::vector<UnitId> Muster::add_units(const Description& description, std::optional<CommanderId> commander) {
  const int count = description.count.value_or(1);
  const auto arm = description.arm.resolved();
  if (count == 0 || description.figures == Figures{0}) {
    unclear(count == 0 ? "the count is 0" : "it has no figures");
    return {};
  }
  if (count > limits::units_a_side - count_of(army().units)) {
    reject("line {}: too many units: the limit is {}", line().number, limits::units_a_side);
  }
  if (description.figures > Figures{limits::figures}) {
    reject("line {}: too many figures in a unit: the limit is {}", line().number, limits::figures);
  }
  check_name_length(description.name, line().number);
  if (!arm) warn(say("\"{}\" names no arm, and is taken as line", excerpt(description.name)));
  for (const std::string& doubt : description.doubts) warn(doubt);

  Unit unit{.type = arm.value_or(UnitType::line),
            .quality = description.quality.value_or(Quality::seasoned),
            .commander = commander};
  unit.strength = establishments_[unit.type];
  take_kind_of_troops(description, unit);
  const auto men = real_men_in(description);
  if (!men) unit.strength.figures = description.figures.value_or(unit.strength.figures);
  give_officers(description, unit.strength);
  const std::string guns = description.guns.empty() ? "" : say(" ({})", description.guns);
  const bool nameless = trimmed(description.name).empty();
  const std::string name = nameless ? capitalised(say("{}", unit.type)) : description.name;
  std::vector<UnitId> added;
  for (int i = 0; i < count; ++i) {
    const bool taken = description.count && std::ranges::count(army().units, name + guns, &Unit::name) > 0;
    const bool needs_number = count > 1 || nameless || taken;
    unit.name = needs_number ? numbered_name(name, guns) : name + guns;
    check_name_length(unit.name, line().number);
    added.push_back(enlist(army(), unit));
    list_.lines.back().units.push_back(added.back());
  }
  std::string meaning = say("{}: {} {} of {}", name + guns, unit.quality, unit.type, unit.strength.figures);
  if (count > 1) meaning = say("{} × {}", count, meaning);
  if (men) meaning += say(", for {} real men", *men);
  explain(LineKind::units, meaning);
  if (description.has_officers())
    explain(LineKind::units, printable(Counted{unit.strength.officer_count(), "officer"}));
  return added;
}

ArmyList Muster::finish() {
  std::ranges::stable_sort(doubts_, {}, &std::pair<int, std::string>::first);
  doubts_.erase(std::unique(doubts_.begin(), doubts_.end()), doubts_.end());
  for (const auto& [number, doubt] : doubts_) {
    list_.warnings.push_back(say("line {}: {}", number, doubt));
    const auto line = std::ranges::lower_bound(list_.lines, number, {}, &ListLine::number);
    if (line != list_.lines.end() && line->kind != LineKind::unclear) line->doubts.push_back(doubt);
  }
  if (!army().units.empty()) {
    if (const auto objection = check_army(army())) throw BadInput(objection->reason);
  }
  return std::move(list_);
}

}  // namespace vedette::lists
