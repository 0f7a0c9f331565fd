// What the game asks of the player now, and where it stands, in words. presentation/ builds the banner on these.
#pragma once

#include "engine/game/command.hpp"

namespace vedette {

// A choice that needs more from the player before it is a command.
enum class Form : std::uint8_t {
  fire,
  charge,
  melee,
  group,
  armies,
  table_result,
  report,
  manoeuvre,
  scout,
  detach,
  advice,
  episode_result
};

struct Choice {
  std::string label;
  char key = 0;  // a capital letter, or none; never B, which a clicker sends to blank the screen
  std::variant<Command, Form> action;
};

// Puts the choice with this key first, where Space takes it.
void highlight(std::vector<Choice>& choices, char key);

// One line of a prompt that has several things to tell.
struct PromptItem {
  std::string text;
  std::optional<Side> side;
  bool urgent = false;  // figures must come off the table

  bool operator==(const PromptItem&) const = default;
  static void fields(auto&& field) {
    field("text", &PromptItem::text);
    field("side", &PromptItem::side);
    field("urgent", &PromptItem::urgent);
  }
};

struct Prompt {
  std::string headline, detail, aside;
  std::optional<Side> side;
  Rule rule = Rule::last_word;
  std::vector<Choice> choices;    // the first is highlighted
  std::string_view by_mouse;      // how else to answer, in the dashboard
  std::vector<PromptItem> items;  // the detail as a list, if it is one
  std::string summary;            // the items in one line
  // In the full game: what has just happened, and a side that is one unit from defeat.
  std::vector<PromptItem> news = {};
  std::string warning = {};
};

// `chosen` is a unit that the player would rather activate than the one that is due.
Prompt prompt_for(const GameState& state, std::optional<UnitRef> chosen = std::nullopt);
// The unit that the prompt is about, if any.
std::optional<UnitRef> active_unit(const GameState& state, std::optional<UnitRef> chosen = std::nullopt);

// The unit that attacks in an exchange, or the one that defends.
inline UnitRef party_in(const Exchange& exchange, Role role) {
  return role == Role::attacker ? exchange.by : exchange.at;
}

// What a request asks for: "8 dice".
std::string things_wanted(const Request& request);
// What they are for: "the hits, to see who is hit twice".
std::string reason_for(const GameState& state, const Request& request);
// The headline and detail of a shot or melee: "Remove 5 figures", "4 men and a minor officer from 1st Line". Both are
// empty until there is a result.
std::pair<std::string, std::string> combat_result(const GameState& state);

std::string title_of(const GameState& state);
// How far the game has got: "Turn 5 of 15", "Sequence 3, 10:25".
std::string progress_of(const GameState& state);
std::string progress_of(const Battle& battle, const BattleRules& rules);
// How the game ended: "Success", "Red wins". Empty until it has.
std::string outcome_of(const GameState& state);
// "Success, scored as a triumph".
std::string outcome_of(const Raid& raid);
// Where things stand, for a player who has been away.
std::string recap_of(const GameState& state);
// "Red", or in a raid "The raiders".
std::string_view side_name(const GameState& state, Side side);
// The switch for a side's real dice: "I roll for Red".
std::string rolling_for(const GameState& state, Side side);
std::string dice_sources(const Table& table);
std::string card_source(const Table& table);

// The parts of `prompt_for`.
Prompt request_prompt(const GameState& state, const Request& request);
Prompt battle_prompt(const GameState& state, std::optional<UnitRef> chosen);
// Empty at the prompts that the full game shares with the articles' game.
std::optional<Prompt> full_game_prompt(const GameState& state, std::optional<UnitRef> chosen);
// Empty at the prompts that a scenario, or the field, shares with the full game.
std::optional<Prompt> field_prompt(const GameState& state, std::optional<UnitRef> chosen);
// "Card 7♦: advance. ", and the commander with whom a unit of the general's acts. It may be empty.
std::string authority_for(const Battle& battle, UnitRef unit);
// The rule that Why? opens for a unit's order.
Rule rule_behind(const Battle& battle, UnitRef unit);
Prompt full_acting_prompt(const Battle& battle, const BattleRules& rules, UnitRef unit);
// Adds the tidings, and any warning.
void add_tidings(Prompt& prompt, const Battle& battle, const BattleRules& rules);
// "medium range, in cover", or "canister on 14".
std::string shot_in_brief(const Shot& shot);
// "Fire at R3: medium range".
std::string label_of_shot(const Battle& battle, const Fire& fire);
Prompt raid_prompt(const GameState& state);
// "On the field", "At once".
std::string_view way_label(EpisodeWay way, GameKind kind);
// Between episodes.
Prompt campaign_prompt(const GameState& state);
// At a battle's muster: what the round's raids have won for each side, and which units they have delayed.
std::string muster_news(const GameState& state);
// For an episode that is played by the player's own rules.
Prompt own_rules_prompt(const GameState& state);
// Turns the prompt that the article's raid would give into a mission's.
void add_mission(Prompt& prompt, const Raid& raid, const RaidRules& rules);
// What a command that the rules allow would do, as a button says it: "Ride to square 7", "Scout square 11".
std::string label_of(const Raid& raid, const RaidRules& rules, const RaidCommand& command);

}  // namespace vedette
