#include "engine/game/state.hpp"

namespace vedette {
namespace {

template <class State>
auto& pack_in(State& state, const Request& request) {
  if (request.purpose >= Purpose::objective) return state.raid.value().pack;
  if (request.purpose == Purpose::who_falls && state.combat.bare) return state.combat.spare_pack;
  auto& battle = state.battle.value();
  if (request.purpose >= Purpose::activation) return battle.pack;
  auto& plan = battle.forces[request.side].plan.value();
  if (request.purpose == Purpose::deployment) return plan.deployment_pack;
  return request.purpose == Purpose::army_order ? plan.army_pack : plan.order_pack;
}

}  // namespace

GameState empty_game(const HouseRules& rules, std::uint64_t seed) {
  return {.rules = Shared<HouseRules>(rules),
          .table = {Generator{seed}},
          .combat = {.spare_pack = Pack::standard(rules.battle.jokers)}};
}

Moment moment_of(const GameState& state) {
  Moment moment{state.raid ? state.raid->turn : 0};
  if (state.battle) moment.clock = time_of_day(*state.battle, *state.rules);
  return moment;
}

bool is_over(const GameState& state) {
  return state.raid ? state.raid->outcome.has_value() : state.battle && state.battle->verdict;
}

const Pack& pack_for(const GameState& state, const Request& request) { return pack_in(state, request); }
Pack& pack_for(GameState& state, const Request& request) { return pack_in(state, request); }

std::optional<RuleFault> fault_in(const HouseRules& rules) {
  for (const Character character : every<Character>()) {
    if (rules.enemy.character[character].size() < 1)
      return RuleFault{say("enemy.character.{}", name_of(character)), "the pack needs at least one card"};
  }
  for (const UnitType type : every<UnitType>()) {
    if (!rules.establishment[type].figures.any())
      return RuleFault{say("establishment.{}.figures", name_of(type)), "a unit needs at least one figure"};
  }
  if (!std::ranges::is_sorted(rules.musketry.range.rows))
    return RuleFault{"musketry.range", "each band must reach at least as far as the one before"};
  if (std::ranges::count(rules.raid.main_road, Going::cross_country) > 0)
    return RuleFault{"raid.main_road", "each must be turnpike, road or track"};
  if (rules.raid.caught_within >= rules.raid.escaped_at)
    return RuleFault{"raid.caught_within", "it must be less than raid.escaped_at"};
  return std::nullopt;
}

}  // namespace vedette
