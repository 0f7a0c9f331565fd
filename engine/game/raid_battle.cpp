#include "engine/game/steps.hpp"

// A raid's fight as a battle: rosters from the forces, and the losses back again.
namespace vedette::game_steps {
namespace {

struct Levy {
  UnitType type;
  Figures figures;
  int units;
};

Levy levy_of(const Body& body, const HouseRules& rules) {
  const UnitType type = body.arm == Arm::cavalry ? UnitType::cavalry : UnitType::line;
  const auto rounded_up = [](int amount, int each) { return (amount + each - 1) / each; };
  const int figures = rounded_up(body.men.value, rules.raid.men_a_figure.value);
  return {type, Figures{figures}, rounded_up(figures, rules.establishment[type].figures.value)};
}

Army army_of(std::string name, const std::vector<Body>& bodies, const HouseRules& rules) {
  Army army{.name = std::move(name)};
  for (const Body& body : bodies) {
    Levy levy = levy_of(body, rules);
    for (; levy.units > 0; --levy.units) {
      const Figures share{(levy.figures.value + levy.units - 1) / levy.units};
      levy.figures -= share;
      const int number = count_of(army.units) + 1;
      army.units.push_back({say("{} {}", body.arm == Arm::cavalry ? "Squadron" : "Battalion", number),
                            number,
                            levy.type,
                            body.quality,
                            {share, rules.establishment[levy.type].officers}});
    }
  }
  return army;
}

std::vector<Body> raiders_of(const GameState& state) {
  return {{Arm::cavalry, state.rules->raid.quality, state.raid.value().troopers}};
}

// Each body's units stand together on the roster, in the order of the bodies.
std::vector<Men> survivors_of(const std::vector<Body>& bodies, const Force& force, const HouseRules& rules) {
  std::vector<Men> survivors;
  std::size_t unit = 0;
  for (const Body& body : bodies) {
    const Levy levy = levy_of(body, rules);
    Figures lost = levy.figures;
    for (int i = 0; i < levy.units && unit < force.units.size(); ++i) lost -= force.units[unit++].strength.figures;
    survivors.push_back(std::clamp(body.men - rules.raid.men_a_figure * lost.value, Men{}, body.men));
  }
  return survivors;
}

}  // namespace

Objection check_that(const GameState& state, const FightAsBattle&) {
  if (auto objection = check_nothing_awaited(state)) return objection;
  if (!state.raid || state.raid->phase != RaidPhase::facing) return refuse("There is no enemy before you.");
  for (const std::vector<Body>& bodies : {raiders_of(state), state.raid->foe().bodies}) {
    int units = 0;
    for (const Body& body : bodies) units += levy_of(body, *state.rules).units;
    if (units < 1 || units > limits::units_a_side)
      return refuse("That would be a battle with {} units on one side: the limit is {}.", units, limits::units_a_side);
  }
  return {};
}

void perform(GameState& state, const FightAsBattle&, Log& log) {
  Raid& raid = state.raid.value();
  const HouseRules& rules = *state.rules;
  Battle& battle = state.battle.emplace(battle_between(
      {{army_of("The raiders", raiders_of(state), rules), army_of("The enemy", raid.foe().bodies, rules)}},
      {{false, true}}, rules));
  battle.surprise = raid.meeting == Meeting::surprise;
  battle.forces[Side::black].plan.value().order = raid.foe().men() > raid.troopers ? Order::advance : Order::hold;
  raid.phase = RaidPhase::in_battle;
  log.add(Rule::fight, Weight::story, "The fight is played as a battle, at {} men a figure.", rules.raid.men_a_figure);
  carry_out(battle_play(state, log), Proceed{});
}

void return_to_raid(GameState& state, Log& log) {
  const Battle battle = std::exchange(state.battle, std::nullopt).value();
  state.combat = {.spare_pack = state.combat.spare_pack};
  log.set_moment(moment_of(state));
  const Men troopers = survivors_of(raiders_of(state), battle.forces[Side::red], *state.rules).front();
  settle_fight(raid_play(state, log), battle.verdict == Verdict::red, troopers,
               survivors_of(state.raid.value().foe().bodies, battle.forces[Side::black], *state.rules));
}

}  // namespace vedette::game_steps
