// A raid's fight as its episode, a battle: rosters from the forces, and the losses back again.
#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "engine/battle/field/engagement.hpp"
#include "engine/game/steps.hpp"
#include "engine/raid/mission/mission.hpp"

namespace vedette::game_steps {
namespace {

int rounded_up(int amount, int each) { return (amount + each - 1) / each; }
UnitType type_of(const Body& body) { return body.arm == Arm::cavalry ? UnitType::cavalry : UnitType::line; }

Figures figures_in(const std::vector<Remnant>& units) {
  Figures sum;
  for (const Remnant& unit : units) sum += unit.figures;
  return sum;
}

// Reduces the units to `left` figures in all, each in proportion to its size.
void cut_down(std::vector<Remnant>& units, Figures left) {
  Figures had = figures_in(units);
  for (Remnant& unit : units) {
    const Figures kept{had.any() ? left.value * unit.figures.value / had.value : 0};
    had -= std::exchange(unit.figures, kept);
    left -= kept;
  }
}

// Fills the gaps in the units that are left, then forms new ones of even size.
void make_up(std::vector<Remnant>& units, Figures spare, Figures establishment) {
  for (Remnant& unit : units) {
    if (!unit.figures.any() || unit.figures >= establishment) continue;
    const Figures joining = std::min(spare, establishment - unit.figures);
    unit.figures += joining;
    spare -= joining;
  }
  for (int count = rounded_up(spare.value, establishment.value); count > 0; --count) {
    units.push_back({Figures{rounded_up(spare.value, count)}});
    spare -= units.back().figures;
  }
}

// A body's units as its last battle left them, brought to the men that it has now: a quick result or a correction may
// have changed those since. A destroyed unit keeps its place, so that the others keep their numbers.
std::vector<Remnant> units_of(const Body& body, const HouseRules& rules) {
  const Figures figures = figures_for(body.men, rules.raid);
  if (!figures.any()) return {};
  std::vector<Remnant> units = body.units;
  if (figures < figures_in(units)) cut_down(units, figures);
  make_up(units, figures - figures_in(units), rules.establishment[type_of(body)].figures);
  return units;
}

// Units muster with all their officers and begin without the dead, who so go on counting against morale.
Force force_of(std::string name, const std::vector<Body>& bodies, bool automatic, const HouseRules& rules) {
  Army army{.name = std::move(name)};
  std::vector<Officers> dead;
  int number = 0;
  for (const Body& body : bodies) {
    for (const Remnant& unit : units_of(body, rules)) {
      ++number;
      if (!unit.figures.any()) continue;
      army.units.push_back({say("{} {}", body.arm == Arm::cavalry ? "Squadron" : "Battalion", number),
                            number,
                            type_of(body),
                            body.quality,
                            {unit.figures, rules.establishment[type_of(body)].officers}});
      dead.push_back(unit.dead);
    }
  }
  Force force = muster(std::move(army), automatic, rules);
  for (std::size_t i = 0; i < dead.size(); ++i) {
    Officers& officers = force.units[i].strength.officers;
    for (const OfficerRank rank : every<OfficerRank>()) officers[rank] = std::max(0, officers[rank] - dead[i][rank]);
  }
  return force;
}

// Those who are on foot fight as infantry, without their horse-holders.
std::vector<Body> raiders_of(const GameState& state) {
  const Raid& raid = state.raid.value();
  const RaidRules& rules = state.rules->raid;
  const Arm arm = raid.mission && raid.mission->dismounted ? Arm::infantry : Arm::cavalry;
  return {{arm, rules.quality, fighting_men(raid, rules), raid.squadrons}};
}

Remnant remnant_of(const Unit& mustered, const UnitState& now) {
  Remnant remnant{now.strength.figures};
  for (const OfficerRank rank : every<OfficerRank>())
    remnant.dead[rank] = std::max(0, mustered.strength.officers[rank] - now.strength.officers[rank]);
  return remnant;
}

// The bodies with the battle's losses taken off. Each body's units stand together on the roster, in the bodies' order.
std::vector<Body> after_battle(std::vector<Body> bodies, const Force& force, const HouseRules& rules) {
  std::size_t next = 0;
  for (Body& body : bodies) {
    body.units = units_of(body, rules);
    const Figures before = figures_in(body.units);
    for (Remnant& unit : body.units) {
      if (!unit.figures.any()) continue;
      unit = next < force.units.size() ? remnant_of(force.army.units[next], force.units[next]) : Remnant{};
      ++next;
    }
    const Figures lost = std::max(Figures{}, before - figures_in(body.units));
    body.men = std::max(Men{}, body.men - rules.raid.men_a_figure * lost.value);
  }
  return bodies;
}

Battle battle_for_fight(const GameState& state) {
  const Raid& raid = state.raid.value();
  const HouseRules& rules = *state.rules;
  Battle battle{.pack = Pack::standard(rules.battle.jokers)};
  battle.forces[Side::red] = force_of("The raiders", raiders_of(state), false, rules);
  battle.forces[Side::black] = force_of("The enemy", raid.foe().bodies, true, rules);
  battle.surprise = raid.meeting == Meeting::surprise;
  battle.forces[Side::black].plan.value().order = raid.foe().men() > raid.troopers ? Order::advance : Order::hold;
  return battle;
}

// The mustered battle on the first ground that both forces can stand on, if there is any.
std::optional<Battle> on_the_field(const GameState& state, Battle battle, bool positions) {
  const HouseRules& rules = *state.rules;
  Combat combat;
  Table table;
  Log log = Log::silent();
  const BattlePlay play{battle, rules, combat, table, log};
  if (check(battle, rules, SetStyle{})) return std::nullopt;
  carry_out(play, SetStyle{});
  for (BattleScenario& scenario : grounds_for_fight(state.raid.value())) {
    const SetScenario command{std::move(scenario), positions};
    if (check(battle, rules, command)) continue;
    carry_out(play, command);
    if (!check(battle, rules, Proceed{})) return battle;
  }
  return std::nullopt;
}

std::string_view way_of(const FightAsBattle& command) {
  if (command.on_field) return "on the field";
  return command.with_general ? "on the table, against the general" : "as a battle";
}

}  // namespace

Figures figures_for(Men men, const RaidRules& rules) {
  return Figures{rounded_up(men.value, rules.men_a_figure.value)};
}

Objection check_that(const GameState& state, const FightAsBattle& command) {
  if (auto objection = check_nothing_awaited(state)) return objection;
  if (!state.raid || state.raid->phase != RaidPhase::facing) return refuse("There is no enemy before you.");
  for (const std::vector<Body>& bodies : {raiders_of(state), state.raid->foe().bodies}) {
    int units = 0;
    for (const Body& body : bodies) units += count_of(units_of(body, *state.rules));
    if (units < 1 || units > limits::units_a_side)
      return refuse("That would be a battle with {} units on one side: the limit is {}.", units, limits::units_a_side);
  }
  if ((command.on_field || command.with_general) && !on_the_field(state, battle_for_fight(state), command.on_field))
    return refuse("The ground here has no room for the two forces to form up. Settle the fight another way.");
  return {};
}

void perform(GameState& state, const FightAsBattle& command, Log& log) {
  const HouseRules& rules = *state.rules;
  state.battle = battle_for_fight(state);
  if (command.on_field || command.with_general)
    state.battle = on_the_field(state, *state.battle, command.on_field).value();
  state.episodes.push_back(GameKind::battle);
  state.raid.value().phase = RaidPhase::in_battle;
  log.add(Rule::fight, Weight::story, "The fight is played {}, at {} men a figure.", way_of(command),
          rules.raid.men_a_figure);
  carry_out(battle_play(state, log), Proceed{});
}

void return_to_raid(GameState& state, Log& log) {
  const Battle battle = std::exchange(state.battle, std::nullopt).value();
  state.episodes.pop_back();
  state.combat = {.spare_pack = state.combat.spare_pack};
  log.set_moment(moment_of(state));
  Raid& raid = state.raid.value();
  const Body raiders = after_battle(raiders_of(state), battle.forces[Side::red], *state.rules).front();
  const Men horse_holders = raid.troopers - fighting_men(raid, state.rules->raid);
  raid.squadrons = raiders.units;
  std::vector<Men> survivors;
  for (const Body& body : after_battle(raid.foe().bodies, battle.forces[Side::black], *state.rules)) {
    raid.enemies.back().bodies[survivors.size()].units = body.units;
    survivors.push_back(body.men);
  }
  settle_fight(raid_play(state, log), battle.verdict == Verdict::red, raiders.men + horse_holders, survivors);
}

}  // namespace vedette::game_steps
