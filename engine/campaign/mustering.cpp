// Bringing a campaign's armies to a battle, as the war and the round's raids have left them.
#include <algorithm>
#include <utility>

#include "engine/battle/full/steps.hpp"
#include "engine/campaign/steps.hpp"
#include "engine/campaign/words.hpp"

namespace vedette {
namespace {

// A regiment musters with all its officers and begins without the fallen, who so go on counting against its morale.
Force force_from(const CampaignArmy& source, bool automatic, const BattleRules& rules) {
  Army army = source.army;
  const std::vector<UnitId> fit = source.fit_to_fight();
  for (auto index = army.units.size(); index-- > 0;) {
    army.units[index].strength.figures = source.units[index].present.figures;
    if (std::ranges::count(fit, UnitId::at(index)) == 0) remove_unit(army, UnitId::at(index));
  }
  Force force = muster(std::move(army), automatic, rules);
  for (std::size_t i = 0; i < fit.size(); ++i) {
    force.units[i].strength = source.unit(fit[i]).present;
    if (const Officers vacant = source.vacancies_in(fit[i]); vacant != Officers{}) force.units[i].vacancies = vacant;
  }
  force.fallen = source.fallen;
  // A commander who is not yet replaced counts against the morale of his unit, or else of the first.
  for (const CommanderId id : source.fallen) {
    const UnitId unit = force.army.commanders.at(id.index()).attached_to.value_or(UnitId{});
    ++force.units.at(unit.index()).generals_lost;
  }
  return force;
}

Circumstances circumstances_after(const Round& round, Side side, const RaidingRules& rules) {
  const Side raider = opponent(side);
  Circumstances circumstances{.scouted = round.won(raider, MissionKind::scouting)};
  if (round.won(raider, MissionKind::bridge)) circumstances.guns_late_by = rules.guns_late_by;
  if (round.won(raider, MissionKind::railway)) {
    circumstances.foot_late = rules.foot_late;
    circumstances.foot_late_by = rules.foot_late_by;
  }
  return circumstances;
}

}  // namespace

BattleScenario scenario_at(const Campaign& campaign, TownId town) {
  BattleScenario scenario = generated_battle(campaign.town(town).ground, campaign.town(town).name);
  scenario.name = battle_name(campaign, campaign.round_id());
  return scenario;
}

Battle battle_for_round(const CampaignPlay& play, bool red_automatic) {
  const Campaign& campaign = play.campaign;
  const Round& round = campaign.round();
  Battle battle{.pack = Pack::standard(play.rules.battle.battle.jokers)};
  Per<Side, Circumstances> circumstances;
  for (const Side side : every<Side>()) {
    const bool automatic = side == Side::black || red_automatic;
    CampaignArmy source = campaign.armies[side];
    // A general makes nothing of seeing the other's plan, so good intelligence makes him a grade better instead.
    if (automatic && round.won(side, MissionKind::scouting))
      source.army.calibre = source.army.calibre == Calibre::poor ? Calibre::average : Calibre::good;
    battle.forces[side] = force_from(source, automatic, play.rules.battle);
    circumstances[side] = circumstances_after(round, side, play.rules.campaign.raids);
    for (UnitState& unit : battle.forces[side].units) unit.has_fired = round.won(opponent(side), MissionKind::wagons);
  }
  circumstances[Side::black].temper = campaign.chief.temper;
  if (play.generator.below(100) < play.rules.campaign.habit.value)
    circumstances[Side::black].plan = campaign.chief.habit;
  battle.full = FullGame{.period = campaign.period, .circumstances = circumstances};
  full_steps::fit_out(battle, play.rules.battle);
  return battle;
}

}  // namespace vedette
