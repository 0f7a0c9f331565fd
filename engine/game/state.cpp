#include "engine/game/state.hpp"

namespace vedette {
namespace {

template <class State>
auto& pack_in(State& state, const Request& request) {
  const auto plan = [&]() -> auto& { return state.battle.value().forces[request.side].plan.value(); };
  switch (row_of(request.purpose).pack) {
    case PackKind::deployment: return plan().deployment_pack;
    case PackKind::army_order: return plan().army_pack;
    case PackKind::unit_orders: return plan().order_pack;
    case PackKind::battle: return state.battle.value().pack;
    case PackKind::casualties: return state.combat.bare ? state.combat.spare_pack : state.battle.value().pack;
    case PackKind::raid: return state.raid.value().pack;
    case PackKind::none: break;
  }
  return state.combat.spare_pack;
}

}  // namespace

GameState empty_game(const HouseRules& rules, std::uint64_t seed) {
  return {.rules = Shared<HouseRules>(rules),
          .table = {Generator{seed}},
          .combat = {.spare_pack = Pack::standard(rules.battle.jokers)}};
}

Moment moment_of(const GameState& state) {
  Moment moment;
  if (state.raid) moment.turn = state.raid->turn;
  if (state.battle) moment.clock = time_of_day(*state.battle, *state.rules);
  return moment;
}

bool is_over(const GameState& state) {
  switch (kind_of(state)) {
    case GameKind::battle: return state.battle.value().verdict.has_value();
    case GameKind::raid: return state.raid.value().outcome.has_value();
    case GameKind::calculator: break;
  }
  return false;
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
