// Everything that can change a game. `tag` is the name under which a game file keeps each.
#pragma once

#include "engine/battle/commands.hpp"
#include "engine/campaign/commands.hpp"
#include "engine/game/state.hpp"
#include "engine/raid/commands.hpp"

namespace vedette {

struct NewBattle {
  static constexpr std::string_view tag = "new_battle";
  Per<Side, Army> armies;
  Per<Side, bool> automatic;
  SetStyle style = {.full = false};
  std::optional<SetScenario> scenario = {};  // for the full game
  bool operator==(const NewBattle&) const = default;
  static void fields(auto&& field) {
    field("armies", &NewBattle::armies);
    field("automatic", &NewBattle::automatic);
    field("style", &NewBattle::style);
    field("scenario", &NewBattle::scenario);
  }
};

// With no scenario the map is generated, from the seed or from one that the game's generator picks.
struct NewRaid {
  static constexpr std::string_view tag = "new_raid";
  std::optional<Scenario> scenario;
  std::optional<int> map_seed;
  std::optional<Regiment> regiment = {};  // for a mission
  static void fields(auto&& field) {
    field("scenario", &NewRaid::scenario);
    field("map_seed", &NewRaid::map_seed);
    field("regiment", &NewRaid::regiment);
  }
};
inline constexpr int largest_map_seed = 999'999'999;

// With no number the game's generator picks one, and with no length the house rules give it.
struct NewCampaign {
  static constexpr std::string_view tag = "new_campaign";
  Per<Side, Army> armies;
  std::optional<int> number = {};
  std::optional<int> battles = {};
  std::string period{usual_period};
  bool allies = false;  // join the weaker army, to even the odds
  std::string title = {};
  static void fields(auto&& field) {
    field("armies", &NewCampaign::armies);
    field("number", &NewCampaign::number);
    field("battles", &NewCampaign::battles);
    field("period", &NewCampaign::period);
    field("allies", &NewCampaign::allies);
    field("title", &NewCampaign::title);
  }
};

// Begins a campaign's raid or battle. In the midst of one, `at_once` settles the rest. Once it is over, Next carries it
// back to the campaign.
struct PlayEpisode {
  static constexpr std::string_view tag = "play_episode";
  EpisodeWay way{};
  static void fields(auto&& field) { field("way", &PlayEpisode::way); }
};

// The results of episodes that were played by the player's own rules.
struct GiveRaidResult {
  static constexpr std::string_view tag = "give_raid_result";
  bool success = false;
  Men survivors;
  bool triumph = false, wagons_home = false;
  static void fields(auto&& field) {
    field("success", &GiveRaidResult::success);
    field("survivors", &GiveRaidResult::survivors);
    field("triumph", &GiveRaidResult::triumph);
    field("wagons_home", &GiveRaidResult::wagons_home);
  }
};

struct GiveBattleResult {
  static constexpr std::string_view tag = "give_battle_result";
  Verdict verdict{};
  Per<Side, Figures> lost;  // of the rank and file, with any that the roster already shows
  std::optional<Side> withdrew = {};
  static void fields(auto&& field) {
    field("verdict", &GiveBattleResult::verdict);
    field("lost", &GiveBattleResult::lost);
    field("withdrew", &GiveBattleResult::withdrew);
  }
};

// The highlighted choice. If dice or cards are awaited, the generator gives them.
struct Next {
  static constexpr std::string_view tag = "next";
  static void fields(auto&&) {}
};

struct GiveDice {
  static constexpr std::string_view tag = "give_dice";
  Dice dice;
  static void fields(auto&& field) { field("dice", &GiveDice::dice); }
};

struct GiveCards {
  static constexpr std::string_view tag = "give_cards";
  Cards cards;
  bool insist = false;  // on a card that is already face up
  static void fields(auto&& field) {
    field("cards", &GiveCards::cards);
    field("insist", &GiveCards::insist);
  }
};

// What a shot's real dice come to, in place of their faces. Vedette then turns the cards for who falls.
struct GiveTotal {
  static constexpr std::string_view tag = "give_total";
  int total = 0;
  static void fields(auto&& field) { field("total", &GiveTotal::total); }
};

// Results worked out on the table, in place of the dice that are awaited.

struct GiveHits {
  static constexpr std::string_view tag = "give_hits";
  int casualties = 0;
  static void fields(auto&& field) { field("casualties", &GiveHits::casualties); }
};

struct GiveLosses {
  static constexpr std::string_view tag = "give_losses";
  Casualties casualties;
  static void fields(auto&& field) { field("casualties", &GiveLosses::casualties); }
};

struct GiveMeleeLosses {
  static constexpr std::string_view tag = "give_melee_losses";
  Per<Role, Figures> losses;
  static void fields(auto&& field) { field("losses", &GiveMeleeLosses::losses); }
};

struct GiveMorale {
  static constexpr std::string_view tag = "give_morale";
  Morale result{};
  static void fields(auto&& field) { field("result", &GiveMorale::result); }
};

// The calculator on bare numbers.

struct BareShot {
  static constexpr std::string_view tag = "bare_shot";
  Shot shot;
  bool brigadier = false, general = false;
  static void fields(auto&& field) {
    field("shot", &BareShot::shot);
    field("brigadier", &BareShot::brigadier);
    field("general", &BareShot::general);
  }
};

struct BareMelee {
  static constexpr std::string_view tag = "bare_melee";
  Clash clash;
  static void fields(auto&& field) { field("clash", &BareMelee::clash); }
};

// A raid's fight as a battle. Once the battle is over, Next carries the losses back.
struct FightAsBattle {
  static constexpr std::string_view tag = "fight_as_battle";
  bool on_field = false;      // in the full game, on the ground round the contact
  bool with_general = false;  // the same, but on the player's table, without positions

  static void fields(auto&& field) {
    field("on_field", &FightAsBattle::on_field);
    field("with_general", &FightAsBattle::with_general);
  }
};

struct SetSources {
  static constexpr std::string_view tag = "set_sources";
  Per<Side, Source> dice;
  Source cards{};
  static void fields(auto&& field) {
    field("dice", &SetSources::dice);
    field("cards", &SetSources::cards);
  }
};

struct SetRules {
  static constexpr std::string_view tag = "set_rules";
  Shared<HouseRules> rules;
  std::string changes;  // for the log
  static void fields(auto&& field) { field("changes", &SetRules::changes); }
};

struct Rename {
  static constexpr std::string_view tag = "rename";
  std::string title;
  static void fields(auto&& field) { field("title", &Rename::title); }
};

// Undo restores the generator, so the same dice come again unless it is shaken.
struct Shake {
  static constexpr std::string_view tag = "shake";
  std::optional<std::uint64_t> seed = {};  // without one, shaking at the same step always gives the same dice
  static void fields(auto&& field) { field("seed", &Shake::seed); }
};

using Command =
    std::variant<Next, NewBattle, NewRaid, GiveDice, GiveCards, GiveHits, GiveLosses, GiveMeleeLosses, GiveMorale,
                 BareShot, BareMelee, FightAsBattle, SetSources, SetRules, Rename, Shake, BattleCommand, RaidCommand,
                 GiveTotal, NewCampaign, PlayEpisode, GiveRaidResult, GiveBattleResult, CampaignCommand>;

// The one legality check: it greys out a button, fills its tooltip and refuses a typed line.
Objection check(const GameState& state, const Command& command);
// Carries out the command, and lets the generator and the general do all that is theirs. A refused command changes
// nothing.
Objection apply(GameState& state, const Command& command, Log& log);

}  // namespace vedette
