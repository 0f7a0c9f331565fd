// The part of a battle's state that only the full game has.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/battle/full/circumstances.hpp"
#include "engine/battle/full/mind.hpp"
#include "engine/battle/full/unit_order.hpp"
#include "engine/battle/phase.hpp"
#include "engine/battle/unit_ref.hpp"
#include "engine/fire/melee.hpp"

namespace vedette {

inline constexpr Range reckoned_range{-500, 500};

// Roughly where the middle of a unit's front is. Off the field no position is entered: see reckoning.hpp.
struct Spot {
  Distance across;  // from the middle of the table, to the player's right
  Distance along;   // from Red's edge

  bool operator==(const Spot&) const = default;
  static void fields(auto&& field) {
    field("across", &Spot::across, reckoned_range);
    field("along", &Spot::along, reckoned_range);
  }
};

struct ShotAt {
  UnitId target;
  Shot shot;

  bool operator==(const ShotAt&) const = default;
  static void fields(auto&& field) {
    field("target", &ShotAt::target);
    field("shot", &ShotAt::shot);
  }
};

// What the full game adds to a UnitState.
struct Standing {
  std::string troop_class;  // empty for none
  Wing wing = Wing::centre;
  Spot spot;
  int measured_in = 0;    // the sequence in which the tape last fixed it, or 0 if the player has moved it since
  bool in_cover = false;  // when last shot at or charged, if it has not moved since
  UnitFormation formation = UnitFormation::line;
  bool rearguard = false;
  bool committed = false;  // from the reserve
  bool out_of_hand = false;
  bool has_galloped = false;  // since it got out of hand, so that it may rally
  std::optional<ShotAt> last_shot;
  bool arrived = false;                     // after the battle began
  std::optional<Footprint> footprint = {};  // while it is on a field with positions

  bool operator==(const Standing&) const = default;
  static void fields(auto&& field) {
    field("class", &Standing::troop_class);
    field("wing", &Standing::wing);
    field("spot", &Standing::spot);
    field("measured_in", &Standing::measured_in);
    field("in_cover", &Standing::in_cover);
    field("formation", &Standing::formation);
    field("rearguard", &Standing::rearguard);
    field("committed", &Standing::committed);
    field("out_of_hand", &Standing::out_of_hand);
    field("has_galloped", &Standing::has_galloped);
    field("last_shot", &Standing::last_shot);
    field("arrived", &Standing::arrived);
    field("footprint", &Standing::footprint);
  }
};

// Two units in melee. Until its first round it is only a charge, which may yet fail.
struct Lock {
  UnitRef attacker, defender;
  bool charged = false, countercharged = false, flank = false, cover = false;
  int rounds = 0;
  int fought_in = 0;  // the sequence of its latest round
  std::optional<Role> uphill = {};

  [[nodiscard]] bool has(UnitRef unit) const { return unit == attacker || unit == defender; }
  [[nodiscard]] bool joins(UnitRef one, UnitRef other) const { return has(one) && has(other); }
  [[nodiscard]] UnitRef other_than(UnitRef unit) const { return unit == attacker ? defender : attacker; }

  bool operator==(const Lock&) const = default;
  static void fields(auto&& field) {
    field("attacker", &Lock::attacker);
    field("defender", &Lock::defender);
    field("charged", &Lock::charged);
    field("countercharged", &Lock::countercharged);
    field("flank", &Lock::flank);
    field("cover", &Lock::cover);
    field("rounds", &Lock::rounds);
    field("fought_in", &Lock::fought_in);
    field("uphill", &Lock::uphill);
  }
};

struct FullSide {
  std::vector<Standing> units;  // in roster order
  Mind mind;
  std::vector<UnitOrder> orders;  // that wait to be carried out
  std::vector<UnitId> posts;      // for each of the general's commanders, the unit that he rides behind
  int cards_owed = 0;             // by units that moved together, ahead of their cards
  bool stood = false;             // the player last said that the rest stand
  Per<Wing, int> beaten_in;       // the sequence in which each wing was beaten, or 0

  bool operator==(const FullSide&) const = default;
  static void fields(auto&& field) {
    field("units", &FullSide::units);
    field("mind", &FullSide::mind);
    field("orders", &FullSide::orders);
    field("posts", &FullSide::posts);
    field("cards_owed", &FullSide::cards_owed);
    field("stood", &FullSide::stood);
    field("beaten_in", &FullSide::beaten_in);
  }
};

// What the general is to decide next.
enum class Matter : std::uint8_t { deployment, review, activation, orders, reaction, event };
constexpr auto names_of(Matter) { return names("deployment", "review", "activation", "orders", "reaction", "event"); }

struct Deliberation {
  Matter matter = Matter::deployment;
  Side side = Side::red;

  bool operator==(const Deliberation&) const = default;
  static void fields(auto&& field) {
    field("matter", &Deliberation::matter);
    field("side", &Deliberation::side);
  }
};

enum class TestCause : std::uint8_t { sequence_end, closing_volley, lost_melee };
constexpr auto names_of(TestCause) { return names("sequence_end", "closing_volley", "lost_melee"); }

// Which answer to a question is the bold course.
enum class BoldAnswer : std::uint8_t { neither, yes, no };
constexpr auto names_of(BoldAnswer) { return names("neither", "yes", "no"); }

struct Question {
  std::string text;
  Likelihood likelihood = Likelihood::even;
  BoldAnswer bold = BoldAnswer::neither;

  bool operator==(const Question&) const = default;
  static void fields(auto&& field) {
    field("text", &Question::text);
    field("likelihood", &Question::likelihood);
    field("bold", &Question::bold);
  }
};

// Something that has just happened, which shares the banner with the next prompt.
struct Tiding {
  std::string text;
  std::optional<Side> side;
  bool urgent = false;  // figures must be moved or taken off

  bool operator==(const Tiding&) const = default;
  static void fields(auto&& field) {
    field("text", &Tiding::text);
    field("side", &Tiding::side);
    field("urgent", &Tiding::urgent);
  }
};

struct FullGame {
  std::string period{usual_period};
  Per<Side, FullSide> sides;
  std::vector<Lock> locks;
  int first_volley_in = 0;  // the sequence of the first musketry or charge
  std::vector<Tiding> tidings;
  bool combat_is_news = false;  // the latest shot or melee is among the tidings
  Figures lost_to_guns;         // by both sides, officers and all

  // The rest are rules that are half finished.
  std::optional<Deliberation> deliberation;
  std::optional<CommanderId> leader;  // of the general's units that are acting, if they act as a brigade
  std::optional<UnitId> missed;       // found its first targets out of reach, and gets a second order
  TestCause test_cause = TestCause::sequence_end;
  bool closing_volley = false;        // the shot being worked out is one
  std::optional<ShotAt> passes_on;    // the second unit in a roundshot's path
  std::optional<Lock> pursuit;        // its `attacker` has routed its `defender`
  std::optional<SpecialEvent> event;  // whose unit is being chosen
  std::optional<Question> question;
  BattlePhase asked_at = BattlePhase::acting;  // where play goes on after the answer

  std::optional<Per<Side, Circumstances>> circumstances = {};  // in a campaign
  std::vector<Feat> feats = {};

  [[nodiscard]] Circumstances circumstances_of(Side side) const {
    return circumstances ? (*circumstances)[side] : Circumstances{};
  }

  bool operator==(const FullGame&) const = default;
  static void fields(auto&& field) {
    field("period", &FullGame::period);
    field("sides", &FullGame::sides);
    field("locks", &FullGame::locks);
    field("first_volley_in", &FullGame::first_volley_in);
    field("tidings", &FullGame::tidings);
    field("combat_is_news", &FullGame::combat_is_news);
    field("lost_to_guns", &FullGame::lost_to_guns, Range{0, 1'000'000'000});
    field("deliberation", &FullGame::deliberation);
    field("leader", &FullGame::leader);
    field("missed", &FullGame::missed);
    field("test_cause", &FullGame::test_cause);
    field("closing_volley", &FullGame::closing_volley);
    field("passes_on", &FullGame::passes_on);
    field("pursuit", &FullGame::pursuit);
    field("event", &FullGame::event);
    field("question", &FullGame::question);
    field("asked_at", &FullGame::asked_at);
    field("circumstances", &FullGame::circumstances);
    field("feats", &FullGame::feats);
  }
};

}  // namespace vedette
