#include "engine/game/state.hpp"

namespace vedette {
namespace {

// Cards that Vedette turns cannot come from a real pack on the player's table.
bool uses_spare_pack(const GameState& state) {
  const Combat& combat = state.combat;
  return combat.bare || (combat.firing && combat.firing->cards_by_vedette && state.table.cards == Source::player);
}

template <class State>
auto& pack_in(State& state, const Request& request) {
  const auto plan = [&]() -> auto& { return state.battle.value().forces[request.side].plan.value(); };
  switch (row_of(request.purpose).pack) {
    case PackKind::deployment: return plan().deployment_pack;
    case PackKind::army_order: return plan().army_pack;
    case PackKind::unit_orders: return plan().order_pack;
    case PackKind::battle: return state.battle.value().pack;
    case PackKind::casualties: return uses_spare_pack(state) ? state.combat.spare_pack : state.battle.value().pack;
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
    case GameKind::campaign: return state.campaign.value().outcome.has_value();
    case GameKind::calculator: break;
  }
  return false;
}

bool episode_is_over(const GameState& state) {
  if (state.raid) return state.raid->outcome.has_value();
  return state.battle && state.battle->verdict;
}

bool is_hurried(const GameState& state) {
  return state.campaign && state.campaign->way_in_hand() == EpisodeWay::at_once;
}

bool awaits_own_result(const GameState& state) {
  return state.campaign && state.campaign->way_in_hand() == EpisodeWay::own_rules;
}

Settlement usual_fight(const GameState& state) {
  if (is_hurried(state)) return Settlement::quick;
  if (state.campaign && state.campaign->way_in_hand() == EpisodeWay::table) return Settlement::table;
  return state.rules->raid.usual_fight;
}

const Pack& pack_for(const GameState& state, const Request& request) { return pack_in(state, request); }
Pack& pack_for(GameState& state, const Request& request) { return pack_in(state, request); }

}  // namespace vedette
