// The whole state of a game, and what can be asked of one whatever its kind.
#pragma once

#include "engine/battle/battle.hpp"
#include "engine/campaign/campaign.hpp"
#include "engine/fire/combat.hpp"
#include "engine/game/kind.hpp"
#include "engine/raid/raid.hpp"

namespace vedette {

struct HouseRules : BattleRules {
  RaidRules raid;
  CampaignRules campaign = {};

  bool operator==(const HouseRules&) const = default;
  static void fields(auto&& field) {
    BattleRules::fields(field);
    field("raid", &HouseRules::raid);
    field("campaign", &HouseRules::campaign);
  }
};

inline WarRules war_rules(const HouseRules& rules) { return {rules.campaign, rules, rules.raid}; }

// Everything about a game at one step. Only `apply` changes it.
struct GameState {
  std::string title;
  Shared<HouseRules> rules;
  Table table;
  Combat combat;
  // Each is there while the game, or one of its episodes, is of that kind.
  std::optional<Battle> battle;
  std::optional<Raid> raid;
  // Read these through `kind_of` and `kind_in_play`, which are right for a state built without them too.
  GameKind kind = GameKind::calculator;
  std::vector<GameKind> episodes = {};  // the games being played inside it, the innermost last
  std::optional<Campaign> campaign = {};

  bool operator==(const GameState&) const = default;
  static void fields(auto&& field) {
    field("title", &GameState::title);
    field("rules", &GameState::rules);
    field("table", &GameState::table);
    field("combat", &GameState::combat);
    field("battle", &GameState::battle);
    field("raid", &GameState::raid);
    field("kind", &GameState::kind);
    field("episodes", &GameState::episodes);
    field("campaign", &GameState::campaign);
  }
};

// The kind of the whole game: a raid is a raid even while its fight is played as a battle.
GameKind kind_of(const GameState& state);
// The kind whose rules have the next move: the innermost episode's, or else the game's own.
GameKind kind_in_play(const GameState& state);
bool in_episode(const GameState& state);
inline bool in_raids_fight(const GameState& state) { return state.raid && state.battle; }
// A campaign's raid or battle as if it were the whole game. Any other game is returned as it is.
GameState without_campaign(GameState state);
// Gives the episode in hand the names that its place, armies and regiments have in that later moment of its campaign.
void take_present_names(GameState& state, const Campaign& campaign);
// Whether `kind` and `episodes` name just the parts that are there. After `apply` they always do.
bool names_its_kinds(const GameState& state);
// Fills in `kind` and `episodes` if they do not: format 1 has neither, and nor has a program written for it.
void name_kinds(GameState& state);

GameState empty_game(const HouseRules& rules, std::uint64_t seed);
Moment moment_of(const GameState& state);
bool is_over(const GameState& state);
// Whether the raid, or else the battle, has ended, though it may be only a campaign's episode.
bool episode_is_over(const GameState& state);
// Whether a campaign's episode is being settled at once. Next then takes the best choice, and Vedette rolls.
bool is_hurried(const GameState& state);
// Whether one is being played by the player's own rules, so that only its result is wanted.
bool awaits_own_result(const GameState& state);
// How a raid's fight is settled by the highlighted choice.
Settlement usual_fight(const GameState& state);
// The pack that a request for cards is answered from.
const Pack& pack_for(const GameState& state, const Request& request);
Pack& pack_for(GameState& state, const Request& request);

struct RuleFault {
  std::string key, reason;
};
// A house rule that disagrees with another. Each rule's own range is checked as it is read.
std::optional<RuleFault> fault_in(const HouseRules& rules);
// Whether a state that came from a file is one that play could have reached, near enough to be safe to play on.
Objection check_state(const GameState& state);

// For tests: from now on, `apply` throws std::logic_error if it leaves a state that breaks an invariant.
void assert_invariants_after_each_step();

}  // namespace vedette
