// The parts of a battle's state that hold its scenario, and what only a battle with positions has.
#pragma once

#include "engine/battle/unit_ref.hpp"
#include "engine/field/battle_scenario.hpp"
#include "engine/ground/backdrop.hpp"

namespace vedette {

// How one of the scenario's objectives stands.
struct Claim {
  std::optional<Side> holder;
  Distance travelled;  // by a convoy

  bool operator==(const Claim&) const = default;

  static void fields(auto&& field) {
    field("holder", &Claim::holder);
    field("travelled", &Claim::travelled);
  }
};

// A scenario in play, with positions or without.
struct Engagement {
  Shared<BattleScenario> scenario;  // it is fitted to the armies as the muster ends
  std::optional<GroundSize> table;  // the player's own, in place of the size that the armies call for
  std::vector<Claim> claims;        // one for each objective
  std::optional<Backdrop> backdrop = {};

  bool operator==(const Engagement&) const = default;

  static void fields(auto&& field) {
    field("scenario", &Engagement::scenario);
    field("table", &Engagement::table);
    field("claims", &Engagement::claims);
    field("backdrop", &Engagement::backdrop);
  }
};

using ArrivalId = Id<struct ArrivalTag>;
using ZoneId = Id<struct ZoneTag>;

// A unit that has yet to come on.
struct Reinforcement {
  UnitId unit;
  std::optional<ArrivalId> arrival;    // with none, it is waiting for room where its side deploys
  ZoneId place;                        // among the arrival's
  std::optional<int> not_before = {};  // the sequence, if it has been delayed

  bool operator==(const Reinforcement&) const = default;

  static void fields(auto&& field) {
    field("unit", &Reinforcement::unit);
    field("arrival", &Reinforcement::arrival);
    field("place", &Reinforcement::place);
    field("not_before", &Reinforcement::not_before);
  }
};

// A commander on the field. When the unit that he follows moves, he rides to just behind it.
struct Rider {
  Point at;
  UnitId follows;

  bool operator==(const Rider&) const = default;

  static void fields(auto&& field) {
    field("at", &Rider::at, on_any_ground);
    field("follows", &Rider::follows);
  }
};

enum class MotionKind : std::uint8_t { move, charge, flight, arrival, departure, volley, gunfire, melee };
constexpr auto names_of(MotionKind) {
  return names("move", "charge", "flight", "arrival", "departure", "volley", "gunfire", "melee");
}

// Something that has just happened on the field, for it to be drawn.
struct Motion {
  MotionKind kind{};
  UnitRef unit;
  Footprint from, to;  // of a shot or a melee: the unit's own, and its enemy's
  Figures inflicted = {}, suffered = {};
  std::optional<Point> struck = {};  // by a shot, which may not be at the target's nearest point

  [[nodiscard]] bool is_combat() const { return kind >= MotionKind::volley; }

  bool operator==(const Motion&) const = default;

  static void fields(auto&& field) {
    field("kind", &Motion::kind);
    field("unit", &Motion::unit);
    field("from", &Motion::from);
    field("to", &Motion::to);
    field("inflicted", &Motion::inflicted);
    field("suffered", &Motion::suffered);
    field("struck", &Motion::struck, on_any_ground);
  }
};

// Each unit's own footprint is in its Standing.
struct Positions {
  Per<Side, std::vector<Rider>> commanders;  // empty until the side has deployed
  Per<Side, bool> drill;                     // an automatic side that is played by drill, and not by the general
  std::vector<Motion> motions;               // since the player's last move
  int motions_made = 0;                      // in all, so that a replay can tell which of those are new

  bool operator==(const Positions&) const = default;

  static void fields(auto&& field) {
    field("commanders", &Positions::commanders);
    field("drill", &Positions::drill);
    field("motions", &Positions::motions);
    field("motions_made", &Positions::motions_made, Range{0, 1'000'000'000});
  }
};

}  // namespace vedette
