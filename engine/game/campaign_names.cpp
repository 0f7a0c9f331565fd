// Giving a campaign's episode the names that the player has since chosen.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/campaign/words.hpp"
#include "engine/game/state.hpp"

namespace vedette {
namespace {

void name_forces(Battle& battle, const Campaign& campaign) {
  for (const Side side : every<Side>()) {
    const CampaignArmy& source = campaign.armies[side];
    Army& army = battle.forces[side].army;
    army.name = source.army.name;
    for (Unit& unit : army.units) {
      if (const std::optional<UnitId> id = source.numbered(unit.number)) unit.name = source.listed(*id).name;
    }
  }
}

// Only the place's own ground is renamed: the player may have fought on another.
void name_ground(Battle& battle, const Campaign& campaign, RoundId round) {
  const Town& town = campaign.town(campaign.rounds.at(round.index()).town);
  const BattleScenario fresh = generated_battle(town.ground, town.name);
  BattleScenario scenario = scenario_of(battle);
  const bool is_its_own = scenario.briefing == fresh.briefing &&
                          scenario.objectives.size() == fresh.objectives.size() &&
                          scenario.ground->features.size() == fresh.ground->features.size();
  if (!is_its_own) return;
  scenario.name = battle_name(campaign, round);
  scenario.red.briefing = scenario.black.briefing = fresh.red.briefing;
  for (std::size_t i = 0; i < fresh.objectives.size(); ++i) scenario.objectives[i].name = fresh.objectives[i].name;
  FieldMap map = *scenario.ground;
  for (Feature& feature : map.features) {
    if (feature.kind == FeatureKind::village) feature.name = town.name;
  }
  scenario.ground = Battlefield(std::move(map));
  battle.engagement.value().scenario = Shared<BattleScenario>(std::move(scenario));
}

}  // namespace

void take_present_names(GameState& state, const Campaign& campaign) {
  if (!state.campaign || state.campaign->round_id() > campaign.round_id()) return;
  const RoundId round = state.campaign->round_id();
  if (state.raid) {
    state.raid->scenario.name = raid_name(campaign, round);
    const std::optional<RaidRecord>& orders = campaign.rounds.at(round.index()).raids[Side::red];
    if (orders && state.raid->mission) state.raid->mission->regiment.name = raiders_name(campaign, *orders);
  } else if (state.battle && state.battle->engagement) {
    name_forces(*state.battle, campaign);
    name_ground(*state.battle, campaign, round);
  }
}

}  // namespace vedette
