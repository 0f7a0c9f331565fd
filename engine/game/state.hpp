#pragma once

#include "engine/battle/battle.hpp"
#include "engine/fire/combat.hpp"
#include "engine/raid/raid.hpp"

namespace vedette {

struct HouseRules : BattleRules {
  RaidRules raid;

  bool operator==(const HouseRules&) const = default;
  static void fields(auto&& field) {
    BattleRules::fields(field);
    field("raid", &HouseRules::raid);
  }
};

// Everything about a game at one step. Only `apply` changes it.
struct GameState {
  std::string title;
  Shared<HouseRules> rules;
  Table table;
  Combat combat;
  std::optional<Battle> battle;  // with a raid as well, it is one of the raid's fights
  std::optional<Raid> raid;

  bool operator==(const GameState&) const = default;
  static void fields(auto&& field) {
    field("title", &GameState::title);
    field("rules", &GameState::rules);
    field("table", &GameState::table);
    field("combat", &GameState::combat);
    field("battle", &GameState::battle);
    field("raid", &GameState::raid);
  }
};

GameState empty_game(const HouseRules& rules, std::uint64_t seed);
Moment moment_of(const GameState& state);
bool is_over(const GameState& state);
// The pack that a request for cards is answered from.
const Pack& pack_for(const GameState& state, const Request& request);
Pack& pack_for(GameState& state, const Request& request);

// Whether the rules agree with one another; each one's own range is checked as it is read.
struct RuleFault {
  std::string key, reason;
};
std::optional<RuleFault> fault_in(const HouseRules& rules);
// Whether a state that came from a file is one that play could have reached, near enough to be safe to play on.
Objection check_state(const GameState& state);

}  // namespace vedette
