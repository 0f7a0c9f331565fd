#include "engine/army/army.hpp"

#include <algorithm>
#include <bitset>

namespace vedette {
namespace {

template <class Of>
bool within(std::optional<Id<Of>> id, std::size_t size) {
  return !id || id->index() < size;
}

template <class Of>
void close_gap(std::optional<Id<Of>>& reference, Id<Of> removed) {
  if (reference == removed) {
    reference.reset();
  } else if (reference && *reference > removed) {
    --reference->number;
  }
}

Objection check_name(const std::string& name, std::string_view whose) {
  if (trimmed(name).empty()) return refuse("{} has no name.", whose);
  if (name.size() > limits::name_bytes) {
    return refuse("The name \"{}\" is too long: the limit is {} bytes.", excerpt(name), limits::name_bytes);
  }
  return {};
}

Objection check_mix(const PackMix& mix) {
  for (const int cards : {mix.aces, mix.numbers, mix.pictures}) {
    if (cards < 0 || cards > limits::cards_of_a_kind)
      return refuse("A pack has 0 to {} cards of a kind, not {}.", limits::cards_of_a_kind, cards);
  }
  if (mix.size() < 1) return refuse("The army's pack of orders has no cards.");
  return {};
}

Objection check_unit(const Army& army, const Unit& unit) {
  if (auto objection = check_name(unit.name, say("Unit {}", unit.number))) return objection;
  if (unit.number < 1 || unit.number > limits::unit_number) {
    return refuse("{} has number {}: use 1 to {}.", unit.name, unit.number, limits::unit_number);
  }
  if (!unit.strength.figures.any() || unit.strength.figures.value > limits::figures) {
    return refuse("{} has {} figures: use 1 to {}.", unit.name, unit.strength.figures, limits::figures);
  }
  for (const int officers : unit.strength.officers.rows) {
    if (officers < 0 || officers > limits::officers_of_a_rank) {
      return refuse("{} has {} officers of one rank: use 0 to {}.", unit.name, officers, limits::officers_of_a_rank);
    }
  }
  if (unit.guns && (*unit.guns < 1 || *unit.guns > limits::guns))
    return refuse("{} has {} guns: use 1 to {}.", unit.name, *unit.guns, limits::guns);
  if (!within(unit.commander, army.commanders.size())) return refuse("{}'s commander is not in the army.", unit.name);
  if (!within(unit.supports, army.units.size())) return refuse("{} supports a unit not in the army.", unit.name);
  return {};
}

}  // namespace

Objection check_army(const Army& army) {
  if (army.units.empty()) return refuse("The army has no units.");
  if (count_of(army.units) > limits::units_a_side) {
    return refuse("The army has {} units: the limit is {}.", army.units.size(), limits::units_a_side);
  }
  if (count_of(army.commanders) > limits::commanders) {
    return refuse("The army has {} commanders: the limit is {}.", army.commanders.size(), limits::commanders);
  }
  if (army.name.size() > limits::name_bytes) return check_name(army.name, "The army");
  if (army.character) {
    if (auto objection = check_mix(*army.character)) return objection;
  }
  std::bitset<limits::unit_number + 1> used;
  for (const Unit& unit : army.units) {
    if (auto objection = check_unit(army, unit)) return objection;
    if (used[unit.number]) return refuse("Two units have number {}.", unit.number);
    used.set(unit.number);
  }
  for (const Commander& commander : army.commanders) {
    if (auto objection = check_name(commander.name, "A commander")) return objection;
    if (!within(commander.attached_to, army.units.size())) {
      return refuse("{} is attached to a unit not in the army.", commander.name);
    }
  }
  return {};
}

UnitId enlist(Army& army, Unit unit) {
  unit.number = 1;
  while (std::ranges::count(army.units, unit.number, &Unit::number) > 0) ++unit.number;
  army.units.push_back(std::move(unit));
  return UnitId::at(army.units.size() - 1);
}

void remove_unit(Army& army, UnitId id) {
  army.units.erase(army.units.begin() + static_cast<std::ptrdiff_t>(id.index()));
  for (Unit& unit : army.units) close_gap(unit.supports, id);
  for (Commander& commander : army.commanders) close_gap(commander.attached_to, id);
}

void remove_commander(Army& army, CommanderId id) {
  army.commanders.erase(army.commanders.begin() + static_cast<std::ptrdiff_t>(id.index()));
  for (Unit& unit : army.units) close_gap(unit.commander, id);
}

bool commands(const Army& army, CommanderId commander, UnitId unit) {
  return army.commanders.at(commander.index()).rank == CommanderRank::c_in_c ||
         army.units.at(unit.index()).commander == commander;
}

Figures rank_and_file(const Army& army) {
  Figures sum;
  for (const Unit& unit : army.units) sum += unit.strength.figures;
  return sum;
}

bool is_formation(std::string_view name) {
  const std::string lower = lower_ascii(name);
  const auto is_in_name = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  return std::ranges::any_of(names("brigade", "division", "corps", "cavalry", "cavalerie", " horse"), is_in_name);
}

std::string army_in_sentence(std::string_view name) {
  const std::string lower = lower_ascii(name);
  const bool is_a_body = is_formation(name) || lower.find("army") != std::string::npos;
  const bool has_its_word =
      lower.starts_with("the ") || lower.starts_with("my ") || lower.find("'s ") != std::string::npos;
  return is_a_body && !has_its_word ? say("the {}", name) : within_sentence(name);
}

std::string printable(CommanderRank rank) {
  if (rank == CommanderRank::c_in_c) return "C-in-C";
  return std::string(name_of(rank));
}

}  // namespace vedette
