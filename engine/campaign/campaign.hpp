// The state of a campaign, and the questions that can be asked of it. The player is Red.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/battle/battle.hpp"
#include "engine/campaign/army.hpp"
#include "engine/campaign/rules.hpp"
#include "engine/raid/raid.hpp"

namespace vedette {

// From Red's capital to Black's depot.
using TownId = Id<struct TownTag>;
inline constexpr TownId first_town{1}, middle_town{(places_on_road + 1) / 2}, last_town{places_on_road};
inline constexpr Range any_town{first_town.number, last_town.number};

// A place on the road.
struct Town {
  std::string name;
  int ground = 0;  // the number of its generated scenario

  bool operator==(const Town&) const = default;
  static void fields(auto&& field) {
    field("name", &Town::name);
    field("ground", &Town::ground, Range{0, 999'999'999});
  }
};

// Black's C.O. His temper and his habit are secret until a battle shows them.
struct Chief {
  std::string name;
  Temper temper = Temper::steady;
  BattlePlan habit;
  int defeats = 0;
  RoundId since;

  bool operator==(const Chief&) const = default;
  static void fields(auto&& field) {
    field("name", &Chief::name);
    field("temper", &Chief::temper);
    field("habit", &Chief::habit);
    field("defeats", &Chief::defeats);
    field("since", &Chief::since);
  }
};

// How an episode is played. For a raid, `field` is the map on the screen, and `table` has its fights on the table.
enum class EpisodeWay : std::uint8_t { field, table, own_rules, at_once };
constexpr auto names_of(EpisodeWay) { return names("field", "table", "own_rules", "at_once"); }

// A mission that may be chosen.
struct MissionOffer {
  Scenario scenario;
  std::optional<Percent> chance = {};  // of success with the regiments that are to ride; empty until it has been tried

  [[nodiscard]] MissionKind kind() const { return scenario.mission.value().kind; }
  bool operator==(const MissionOffer&) const = default;
  static void fields(auto&& field) {
    field("scenario", &MissionOffer::scenario);
    field("chance", &MissionOffer::chance, Range{0, 100});
  }
};

struct RaidRecord {
  MissionKind kind{};
  std::vector<UnitId> regiments;
  Men troopers;
  Percent chance;
  std::optional<Outcome> outcome = {};  // empty until it is over
  EpisodeWay way = EpisodeWay::at_once;
  std::optional<Grade> grade = {};
  Men survivors = {};
  bool wagons_home = false;
  Figures freed = {};

  [[nodiscard]] bool succeeded() const { return outcome == Outcome::success; }
  bool operator==(const RaidRecord&) const = default;
  static void fields(auto&& field) {
    field("kind", &RaidRecord::kind);
    field("regiments", &RaidRecord::regiments);
    field("troopers", &RaidRecord::troopers, Range{1, limits::men});
    field("chance", &RaidRecord::chance, Range{0, 100});
    field("outcome", &RaidRecord::outcome);
    field("way", &RaidRecord::way);
    field("grade", &RaidRecord::grade);
    field("survivors", &RaidRecord::survivors, Range{0, limits::men});
    field("wagons_home", &RaidRecord::wagons_home);
    field("freed", &RaidRecord::freed, Range{0, 1'000'000});
  }
};

// What one battle did to one army, in figures.
struct BattleToll {
  Figures fielded, lost, regained, recruited;

  bool operator==(const BattleToll&) const = default;
  static void fields(auto&& field) {
    constexpr Range any_army{0, 1'000'000};
    field("fielded", &BattleToll::fielded, any_army);
    field("lost", &BattleToll::lost, any_army);
    field("regained", &BattleToll::regained, any_army);
    field("recruited", &BattleToll::recruited, any_army);
  }
};

struct BattleRecord {
  Verdict verdict{};
  std::optional<Side> withdrew;  // from a draw, and so gave up the place
  EpisodeWay way{};
  Per<Side, BattleToll> tolls = {};
  std::string chief = {};  // Black's, and what the battle showed of him
  std::optional<Temper> temper = {};
  std::optional<BattlePlan> plan = {};
  std::string successor = {};  // if he was replaced afterwards

  [[nodiscard]] std::optional<Side> winner() const { return winner_of(verdict); }
  // How it moves the front: 1 towards Black's depot, -1 towards Red's capital, or 0.
  [[nodiscard]] int advance() const;
  bool operator==(const BattleRecord&) const = default;
  static void fields(auto&& field) {
    field("verdict", &BattleRecord::verdict);
    field("withdrew", &BattleRecord::withdrew);
    field("way", &BattleRecord::way);
    field("tolls", &BattleRecord::tolls);
    field("chief", &BattleRecord::chief);
    field("temper", &BattleRecord::temper);
    field("plan", &BattleRecord::plan);
    field("successor", &BattleRecord::successor);
  }
};

// Each side's raid, and then a battle.
struct Round {
  TownId town;
  Per<Side, std::optional<RaidRecord>> raids = {};
  std::optional<Figures> rested = {};  // if Red did, how many of his missing returned
  std::optional<BattleRecord> battle = {};

  [[nodiscard]] bool won(Side side, MissionKind kind) const {
    return raids[side] && raids[side]->succeeded() && raids[side]->kind == kind;
  }
  bool operator==(const Round&) const = default;
  static void fields(auto&& field) {
    field("town", &Round::town, any_town);
    field("raids", &Round::raids);
    field("rested", &Round::rested, Range{0, 1'000'000});
    field("battle", &Round::battle);
  }
};

enum class CampaignPhase : std::uint8_t { choosing, before_raid, raiding, before_battle, fighting, aftermath, over };
constexpr auto names_of(CampaignPhase) {
  return names("choosing", "before_raid", "raiding", "before_battle", "fighting", "aftermath", "over");
}

struct Campaign {
  int number = 0;  // from which its places, missions and generals come
  int battles = 0;
  std::string period{usual_period};
  std::array<Town, places_on_road> towns = {};
  TownId front = middle_town;
  Per<Side, CampaignArmy> armies = {};
  Chief chief = {};
  int names_given = 0;  // to new generals

  CampaignPhase phase = CampaignPhase::choosing;
  std::vector<Round> rounds = {};         // the last is the one in hand
  std::vector<MissionOffer> offers = {};  // while choosing; then the chosen one, until its raid begins
  std::vector<UnitId> raiders = {};       // Red's regiments that are to ride
  Men troopers_wanted = {};               // of theirs
  // The way of the episode in hand, or else of the last of its kind, which is highlighted for the next.
  EpisodeWay raid_way = EpisodeWay::field, battle_way = EpisodeWay::field;
  bool hurried = false;  // the rest of the episode in hand is being settled at once
  std::optional<Verdict> outcome = {};

  [[nodiscard]] const Town& town(TownId id) const { return towns.at(id.index()); }
  [[nodiscard]] const Round& round() const { return rounds.at(rounds.size() - 1); }
  Round& round() { return rounds.at(rounds.size() - 1); }
  [[nodiscard]] RoundId round_id() const { return RoundId{count_of(rounds)}; }
  [[nodiscard]] int battles_fought() const { return count_of(rounds) - (round().battle ? 0 : 1); }
  // Empty between episodes.
  [[nodiscard]] std::optional<EpisodeWay> way_in_hand() const;

  bool operator==(const Campaign&) const = default;
  static void fields(auto&& field) {
    field("number", &Campaign::number, Range{0, 999'999'999});
    field("battles", &Campaign::battles, Range{1, limits::campaign_battles});
    field("period", &Campaign::period);
    field("towns", &Campaign::towns);
    field("front", &Campaign::front, any_town);
    field("armies", &Campaign::armies);
    field("chief", &Campaign::chief);
    field("names_given", &Campaign::names_given);
    field("phase", &Campaign::phase);
    field("rounds", &Campaign::rounds);
    field("offers", &Campaign::offers);
    field("raiders", &Campaign::raiders);
    field("troopers_wanted", &Campaign::troopers_wanted, Range{0, limits::men});
    field("raid_way", &Campaign::raid_way);
    field("battle_way", &Campaign::battle_way);
    field("hurried", &Campaign::hurried);
    field("outcome", &Campaign::outcome);
  }
};

// All the house rules that a campaign's own steps need.
struct WarRules {
  const CampaignRules& campaign;
  const BattleRules& battle;
  const RaidRules& raid;
};

// The regiments that could ride on a raid.
std::vector<UnitId> cavalry_of(const CampaignArmy& army);
// So many of these regiments' men as are wanted and there, made up with remounts and held to what a mission allows.
Men troopers_from(const CampaignArmy& army, const std::vector<UnitId>& regiments, Men wanted, const WarRules& rules);
// Red's, as he has chosen.
Men troopers_to_ride(const Campaign& campaign, const WarRules& rules);
// That Black's raid succeeds, with so many of Red's troopers away.
Percent his_chance(const Campaign& campaign, Men away, const WarRules& rules);
// The offer whose chance times its worth is the greatest. Empty if a rest is highlighted instead.
std::optional<std::size_t> better_offer(const Campaign& campaign, const CampaignRules& rules);

// Who has won the war, going by the battles so far. Empty if it goes on.
std::optional<Verdict> verdict_of_war(const Campaign& campaign);
// The share of its first muster that the army has lost, in hundredths of a percent.
int share_lost(const CampaignArmy& army);

}  // namespace vedette
