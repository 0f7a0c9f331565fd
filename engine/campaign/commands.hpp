// The commands of a campaign that leave its episodes alone. `tag` is the name that a game file gives each.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/campaign/campaign.hpp"
#include "engine/chance/generator.hpp"
#include "engine/core/log.hpp"

namespace vedette {

// Red's choice as a round opens: a mission, or with none a rest.
struct ChooseRaid {
  static constexpr std::string_view tag = "choose_stroke";
  std::optional<MissionKind> mission;
  static void fields(auto&& field) { field("mission", &ChooseRaid::mission); }
};

// The regiments that are to ride, and how many of their troopers. With no number, as many as before.
struct SendRaiders {
  static constexpr std::string_view tag = "send_raiders";
  std::vector<UnitId> regiments;
  std::optional<Men> troopers = {};
  static void fields(auto&& field) {
    field("regiments", &SendRaiders::regiments);
    field("troopers", &SendRaiders::troopers);
  }
};

// Goes on from the aftermath.
struct MarchOn {
  static constexpr std::string_view tag = "march_on";
  static void fields(auto&&) {}
};

// The rest are the player's corrections. A member that is left empty changes nothing.

struct CorrectRegiment {
  static constexpr std::string_view tag = "correct_regiment";
  UnitRef unit;
  std::optional<Strength> present = {};
  std::optional<Figures> missing = {};
  std::optional<Quality> quality = {};
  static void fields(auto&& field) {
    field("unit", &CorrectRegiment::unit);
    field("present", &CorrectRegiment::present);
    field("missing", &CorrectRegiment::missing);
    field("quality", &CorrectRegiment::quality);
  }
};

struct AwardHonour {
  static constexpr std::string_view tag = "award_honour";
  UnitRef unit;
  std::string words;
  static void fields(auto&& field) {
    field("unit", &AwardHonour::unit);
    field("words", &AwardHonour::words);
  }
};

struct StripHonour {
  static constexpr std::string_view tag = "strip_honour";
  UnitRef unit;
  Id<Honour> honour;
  static void fields(auto&& field) {
    field("unit", &StripHonour::unit);
    field("honour", &StripHonour::honour);
  }
};

struct CorrectWar {
  static constexpr std::string_view tag = "correct_war";
  std::optional<TownId> front = {};
  std::optional<int> battles = {};
  std::optional<Temper> temper = {};  // of Black's C.O.
  static void fields(auto&& field) {
    field("front", &CorrectWar::front);
    field("battles", &CorrectWar::battles);
    field("temper", &CorrectWar::temper);
  }
};

// Whether a raid of the round in hand succeeded, before its battle.
struct CorrectRaidResult {
  static constexpr std::string_view tag = "correct_raid_result";
  Side side{};
  bool success = false;
  static void fields(auto&& field) {
    field("side", &CorrectRaidResult::side);
    field("success", &CorrectRaidResult::success);
  }
};

// The front moves by the difference. The losses and the aftermath stay as they were.
struct CorrectBattleResult {
  static constexpr std::string_view tag = "correct_battle_result";
  RoundId round;
  Verdict verdict{};
  static void fields(auto&& field) {
    field("round", &CorrectBattleResult::round);
    field("verdict", &CorrectBattleResult::verdict);
  }
};

// `chief` is Black's C.O.
enum class Nameable : std::uint8_t { place, army, regiment, commander, chief };
constexpr auto names_of(Nameable) { return names("place", "army", "regiment", "commander", "chief"); }

// Renames something.
struct GiveName {
  static constexpr std::string_view tag = "christen";
  Nameable what{};
  std::string name;
  Side side = Side::red;
  int which = 1;  // of the places, or of the side's regiments or commanders, counted from 1
  static void fields(auto&& field) {
    field("what", &GiveName::what);
    field("name", &GiveName::name);
    field("side", &GiveName::side);
    field("which", &GiveName::which);
  }
};

using CampaignCommand = std::variant<ChooseRaid, SendRaiders, MarchOn, CorrectRegiment, AwardHonour, StripHonour,
                                     CorrectWar, CorrectRaidResult, CorrectBattleResult, GiveName>;

// All that a campaign's rules may change.
struct CampaignPlay {
  Campaign& campaign;
  WarRules rules;
  Generator& generator;
  Log& log;
};

Objection check(const Campaign& campaign, const WarRules& rules, const CampaignCommand& command);
void carry_out(const CampaignPlay& play, const CampaignCommand& command);

// The places that the campaign's number and period give it.
std::array<Town, places_on_road> towns_of(const Campaign& campaign);
// The weaker army with regiments of allied foot added, until it is near the other's strength.
Per<Side, Army> with_allies(Per<Side, Army> armies, const WarRules& rules);
// Lays out the road, musters the armies and opens the first round of a campaign that has only its number, length and
// period.
void open_campaign(const CampaignPlay& play, const Per<Side, Army>& armies);

// The ground and the situation at a place, under the name that the next battle there will have.
BattleScenario scenario_at(const Campaign& campaign, TownId town);
// The round's battle at its muster, with what the raids have done to each side. It has no scenario yet.
Battle battle_for_round(const CampaignPlay& play, bool red_automatic);

// How a raid of Red's ended.
struct RaidEnding {
  Outcome outcome{};
  Men survivors;
  std::optional<Grade> grade = {};
  bool wagons_home = false;
};
// Takes the raid's losses and gains, and settles Black's.
void close_raid(const CampaignPlay& play, const RaidEnding& ending);
// Takes the battle's losses, moves the front, and sees to the aftermath. The battle must have its verdict.
void close_battle(const CampaignPlay& play, const Battle& battle, std::optional<Side> withdrew);

}  // namespace vedette
