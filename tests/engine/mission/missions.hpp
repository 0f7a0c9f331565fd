// Small missions for tests, on the straight road at 18 east. The player gives every die and card.
#pragma once

#include <doctest/doctest.h>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {

// 300 troopers start at 18,66. The river runs along 18 south, and the task is at its bridge, in square 6.
inline Scenario plain_mission(std::vector<PresetForce> forces = {}, std::vector<Feature> features = {},
                              MissionKind kind = MissionKind::bridge) {
  Map map = *straight_way().map;
  map.rivers = {{{point_at(0, 18), point_at(48, 18)}}};
  map.features = std::move(features);
  return {.turns = 20,
          .start = Square{22},
          .map = Terrain(map),
          .mission = Mission{kind, {{"the bridge", point_at(18, 18)}}, std::move(forces)}};
}

inline PresetForce force_at(ForceRole role, int east, int south, int men, Arm arm = Arm::infantry) {
  return {role, point_at(east, south), Men{men}, arm};
}
inline PresetForce marker_at(int east, int south, ForceRole role = ForceRole::patrol) {
  return {role, point_at(east, south)};
}

inline const MissionState& mission_of(const Game& game) { return game.raid().mission.value(); }

// Ends the enemy's turn with no new marker.
inline Game& no_marker(Game& game) {
  REQUIRE((game.awaits(Purpose::patrol) || game.awaits(Purpose::marker)));
  return game.play(game.awaits(Purpose::patrol) ? "dice 2" : "cards kh");
}

inline Game& stand_quietly(Game& game, int turns = 1) {
  for (int turn = 0; turn < turns; ++turn) no_marker(game.play("stand"));
  return game;
}

}  // namespace vedette::playing
