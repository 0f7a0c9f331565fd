#include "engine/campaign/army.hpp"

#include <algorithm>
#include <utility>

namespace vedette {

std::vector<UnitId> CampaignArmy::regiments() const {
  std::vector<UnitId> ids;
  for (UnitId id; knows(id); ++id.number) {
    if (!unit(id).merged) ids.push_back(id);
  }
  return ids;
}

std::vector<UnitId> CampaignArmy::fit_to_fight() const {
  std::vector<UnitId> ids = regiments();
  std::erase_if(ids, [&](UnitId id) { return !unit(id).present.figures.any(); });
  return ids;
}

Figures CampaignArmy::room_in(UnitId id) const {
  if (unit(id).merged) return {};
  return std::max(Figures{}, listed(id).strength.figures - unit(id).present.figures);
}

Officers CampaignArmy::vacancies_in(UnitId id) const {
  Officers vacant;
  if (unit(id).merged) return vacant;
  for (const OfficerRank rank : every<OfficerRank>())
    vacant[rank] = std::max(0, listed(id).strength.officers[rank] - unit(id).present.officers[rank]);
  return vacant;
}

Figures CampaignArmy::present() const {
  Figures sum{count_of(army.commanders) - count_of(fallen)};
  for (const CampaignUnit& each : units) sum += each.present.everyone();
  return sum;
}

Figures CampaignArmy::missing() const {
  Figures sum;
  for (const CampaignUnit& each : units) sum += each.missing;
  return sum;
}

std::optional<UnitId> CampaignArmy::numbered(int number) const {
  const auto found = std::ranges::find(army.units, number, &Unit::number);
  if (found == army.units.end()) return std::nullopt;
  return UnitId::at(found - army.units.begin());
}

std::optional<CommanderId> CampaignArmy::commander_in_chief() const {
  const auto found = std::ranges::find(army.commanders, CommanderRank::c_in_c, &Commander::rank);
  if (found == army.commanders.end()) return std::nullopt;
  return CommanderId::at(found - army.commanders.begin());
}

Commander* CampaignArmy::listed_chief() {
  const std::optional<CommanderId> id = commander_in_chief();
  return id ? &army.commanders[id->index()] : nullptr;
}

CampaignArmy at_full_strength(Army army) {
  CampaignArmy mustered{std::move(army)};
  for (const Unit& unit : mustered.army.units) mustered.units.push_back({unit.strength});
  mustered.ledger.mustered = mustered.present();
  return mustered;
}

Figures part_of(Figures figures, Percent share) {
  return Figures{static_cast<int>((std::int64_t{figures.value} * share.value + 50) / 100)};
}

std::vector<Figures> apportion(Figures total, const std::vector<Figures>& weights) {
  std::int64_t weight_left = 0;
  for (const Figures weight : weights) weight_left += weight.value;
  std::int64_t left = std::min<std::int64_t>(total.value, weight_left);
  std::vector<Figures> parts;
  for (const Figures weight : weights) {
    const std::int64_t part = weight.any() ? (left * weight.value + weight_left / 2) / weight_left : 0;
    parts.emplace_back(static_cast<int>(part));
    left -= part;
    weight_left -= weight.value;
  }
  return parts;
}

Figures lose_men(CampaignArmy& army, UnitId id, Figures men, const Officers& officers) {
  CampaignUnit& unit = army.unit(id);
  const Strength before = unit.present;
  men = std::clamp(men, Figures{}, before.figures);
  if (men.any()) unit.recruits -= Figures{unit.recruits.value * men.value / before.figures.value};
  unit.present.figures -= men;
  unit.hurt += men;
  for (const OfficerRank rank : every<OfficerRank>())
    unit.present.officers[rank] -= std::clamp(officers[rank], 0, before.officers[rank]);
  const Figures lost = before.everyone() - unit.present.everyone();
  army.ledger.lost += lost;
  return lost;
}

Figures restore_men(CampaignArmy& army, UnitId id, Figures men) {
  men = std::min(men, army.room_in(id));
  army.unit(id).present.figures += men;
  army.ledger.returned += men;
  return men;
}

Figures bring_back_missing(CampaignArmy& army, Percent share) {
  std::vector<Figures> missing;
  for (const CampaignUnit& unit : army.units) missing.push_back(unit.missing);
  const std::vector<Figures> parts = apportion(part_of(army.missing(), share), missing);
  Figures returned;
  for (UnitId id; army.knows(id); ++id.number) {
    army.unit(id).missing -= parts[id.index()];
    returned += restore_men(army, id, parts[id.index()]);
  }
  return returned;
}

Figures add_recruits(CampaignArmy& army, Figures men) {
  std::vector<Figures> gaps;
  for (UnitId id; army.knows(id); ++id.number) gaps.push_back(army.room_in(id));
  const std::vector<Figures> parts = apportion(men, gaps);
  Figures joined;
  for (UnitId id; army.knows(id); ++id.number) {
    CampaignUnit& unit = army.unit(id);
    unit.present.figures += parts[id.index()];
    unit.recruits += parts[id.index()];
    unit.missing = std::min(unit.missing, army.room_in(id));
    joined += parts[id.index()];
  }
  army.ledger.recruited += joined;
  return joined;
}

}  // namespace vedette
