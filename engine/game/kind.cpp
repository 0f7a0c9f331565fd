#include <algorithm>

#include "engine/game/state.hpp"

namespace vedette {
namespace {

bool names_kind(const GameState& state, GameKind kind) {
  return state.kind == kind || std::ranges::count(state.episodes, kind) > 0;
}

// Format 1 named no kinds. There, a battle beside a raid was the raid's fight.
GameKind unnamed_kind(const GameState& state) {
  if (state.raid) return GameKind::raid;
  if (state.battle) return GameKind::battle;
  return GameKind::calculator;
}

bool has_unnamed_episode(const GameState& state) { return state.raid && state.battle; }

}  // namespace

bool names_its_kinds(const GameState& state) {
  return names_kind(state, GameKind::battle) == state.battle.has_value() &&
         names_kind(state, GameKind::raid) == state.raid.has_value();
}

void name_kinds(GameState& state) {
  if (names_its_kinds(state)) return;
  state.kind = unnamed_kind(state);
  state.episodes.clear();
  if (has_unnamed_episode(state)) state.episodes.push_back(GameKind::battle);
}

GameKind kind_of(const GameState& state) { return names_its_kinds(state) ? state.kind : unnamed_kind(state); }

bool in_episode(const GameState& state) {
  return names_its_kinds(state) ? !state.episodes.empty() : has_unnamed_episode(state);
}

GameKind kind_in_play(const GameState& state) {
  if (!in_episode(state)) return kind_of(state);
  return names_its_kinds(state) ? state.episodes.back() : GameKind::battle;
}

}  // namespace vedette
