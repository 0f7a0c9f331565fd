#include <algorithm>

#include "engine/game/state.hpp"

namespace vedette {
namespace {

bool names_kind(const GameState& state, GameKind kind) {
  return state.kind == kind || std::ranges::count(state.episodes, kind) > 0;
}

// The kinds of the parts that are there, outermost first. Format 1 named none: there, a battle beside a raid was the
// raid's fight.
std::vector<GameKind> kinds_present(const GameState& state) {
  std::vector<GameKind> kinds;
  if (state.campaign) kinds.push_back(GameKind::campaign);
  if (state.raid) kinds.push_back(GameKind::raid);
  if (state.battle) kinds.push_back(GameKind::battle);
  if (kinds.empty()) kinds.push_back(GameKind::calculator);
  return kinds;
}

}  // namespace

bool names_its_kinds(const GameState& state) {
  return names_kind(state, GameKind::battle) == state.battle.has_value() &&
         names_kind(state, GameKind::raid) == state.raid.has_value() &&
         names_kind(state, GameKind::campaign) == state.campaign.has_value();
}

void name_kinds(GameState& state) {
  if (names_its_kinds(state)) return;
  const std::vector<GameKind> kinds = kinds_present(state);
  state.kind = kinds.front();
  state.episodes.assign(kinds.begin() + 1, kinds.end());
}

GameKind kind_of(const GameState& state) { return names_its_kinds(state) ? state.kind : kinds_present(state).front(); }

bool in_episode(const GameState& state) {
  return names_its_kinds(state) ? !state.episodes.empty() : kinds_present(state).size() > 1;
}

GameKind kind_in_play(const GameState& state) {
  if (!names_its_kinds(state)) return kinds_present(state).back();
  return state.episodes.empty() ? state.kind : state.episodes.back();
}

GameState without_campaign(GameState state) {
  if (!state.campaign) return state;
  state.campaign.reset();
  state.title.clear();
  name_kinds(state);
  return state;
}

}  // namespace vedette
