// The kinds of game, and which may be played inside another as its episode.
#pragma once

#include <cstdint>

#include "engine/core/names.hpp"

namespace vedette {

// `calculator` is a game in which no battle, raid or campaign has been set up.
enum class GameKind : std::uint8_t { calculator, battle, raid, campaign };
constexpr auto names_of(GameKind) { return names("calculator", "battle", "raid", "campaign"); }

// A campaign has raids and battles, and a raid's fight may be played as a battle.
constexpr bool can_hold(GameKind outer, GameKind episode) {
  if (outer == GameKind::campaign) return episode == GameKind::raid || episode == GameKind::battle;
  return outer == GameKind::raid && episode == GameKind::battle;
}

}  // namespace vedette
