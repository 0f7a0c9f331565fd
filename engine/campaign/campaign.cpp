#include "engine/campaign/campaign.hpp"

#include <algorithm>

namespace vedette {
namespace {

Men men_in(const CampaignArmy& army, const std::vector<UnitId>& regiments, const RaidRules& rules) {
  Men men;
  for (const UnitId id : regiments) men += rules.men_a_figure * army.unit(id).present.figures.value;
  return men;
}

}  // namespace

int BattleRecord::advance() const {
  std::optional<Side> gains = winner();
  if (!gains && withdrew) gains = opponent(*withdrew);
  if (!gains) return 0;
  return gains == Side::red ? 1 : -1;
}

std::optional<EpisodeWay> Campaign::way_in_hand() const {
  if (phase != CampaignPhase::raiding && phase != CampaignPhase::fighting) return std::nullopt;
  if (hurried) return EpisodeWay::at_once;
  return phase == CampaignPhase::raiding ? raid_way : battle_way;
}

std::vector<UnitId> cavalry_of(const CampaignArmy& army) {
  std::vector<UnitId> ids = army.fit_to_fight();
  std::erase_if(ids, [&](UnitId id) { return army.listed(id).type != UnitType::cavalry; });
  return ids;
}

Men troopers_from(const CampaignArmy& army, const std::vector<UnitId>& regiments, Men wanted, const WarRules& rules) {
  const StrengthRules& allowed = rules.raid.mission.strength;
  const Men men = std::max(std::min(men_in(army, regiments, rules.raid), wanted), rules.campaign.raids.remounts);
  return std::clamp(men, allowed.least, allowed.most);
}

Men troopers_to_ride(const Campaign& campaign, const WarRules& rules) {
  return troopers_from(campaign.armies[Side::red], campaign.raiders, campaign.troopers_wanted, rules);
}

Percent his_chance(const Campaign& campaign, Men away, const WarRules& rules) {
  const HisRaidRules& his = rules.campaign.his_raid;
  const CampaignArmy& army = campaign.armies[Side::red];
  const Men kept = std::clamp(men_in(army, cavalry_of(army), rules.raid) - away, Men{}, Men{limits::men});
  return std::max(his.chance - Percent{his.less_a_hundred.value * kept.value / 100}, std::min(his.least, his.chance));
}

std::optional<std::size_t> better_offer(const Campaign& campaign, const CampaignRules& rules) {
  if (campaign.offers.empty()) return std::nullopt;
  const auto promise = [&](const MissionOffer& offer) {
    return offer.chance.value_or(Percent{}).value * rules.raids.worth[offer.kind()];
  };
  const auto better = std::ranges::max_element(campaign.offers, {}, promise);
  if (!better->chance) return std::nullopt;
  return better - campaign.offers.begin();
}

int share_lost(const CampaignArmy& army) {
  return static_cast<int>(std::int64_t{army.ledger.lost.value} * 10'000 / std::max(1, army.ledger.mustered.value));
}

std::optional<Verdict> verdict_of_war(const Campaign& campaign) {
  const Round& round = campaign.round();
  if (!round.battle) return std::nullopt;
  if (round.town == last_town && round.battle->advance() > 0) return Verdict::red;
  if (round.town == first_town && round.battle->advance() < 0) return Verdict::black;
  if (campaign.battles_fought() < campaign.battles) return std::nullopt;
  if (campaign.front != middle_town) return campaign.front > middle_town ? Verdict::red : Verdict::black;
  const int red = share_lost(campaign.armies[Side::red]);
  const int black = share_lost(campaign.armies[Side::black]);
  if (red == black) return Verdict::draw;
  return red < black ? Verdict::red : Verdict::black;
}

}  // namespace vedette
