// What a battle is set up from: its ground, each side's part, the objectives and its length in sequences.
// docs/scenarios.md has the keys.
#pragma once

#include "engine/enemy/plan.hpp"
#include "engine/field/battlefield.hpp"

namespace vedette {

// Where units are set out: a rectangle about its centre, whose front is their front line.
struct Zone {
  Point at;
  Distance width, depth;
  std::optional<Degrees> facing = {};  // towards the enemy's edge, if empty
  bool column = false;                 // they stand in column

  bool operator==(const Zone&) const = default;

  static void fields(auto&& field) {
    field("at", &Zone::at, on_any_ground);
    field("width", &Zone::width, Range{2, ground_sides.high});
    field("depth", &Zone::depth, Range{2, ground_sides.high});
    field("facing", &Zone::facing, any_bearing);
    field("column", &Zone::column);
  }
};

// Part of an army that comes on as a later sequence begins.
struct Arrival {
  Percent share{25};  // of the units that the side brings
  int sequence = 2;
  std::vector<Zone> places;  // of several, chance picks one
  bool secret = false;       // the other side is told neither when nor where
  std::vector<UnitType> prefers = {};

  bool operator==(const Arrival&) const = default;

  static void fields(auto&& field) {
    field("share", &Arrival::share, Range{1, 95});
    field("sequence", &Arrival::sequence, Range{2, limits::sequences});
    field("places", &Arrival::places);
    field("secret", &Arrival::secret);
    field("prefers", &Arrival::prefers);
  }
};

// One side's part in a scenario.
struct Part {
  std::string role;  // "attack", which completes "You …"
  std::string briefing;
  Percent share{100};          // of its army's units
  std::optional<Order> order;  // drawn for, if empty
  Zone deploy;
  std::vector<Arrival> arrivals;

  bool operator==(const Part&) const = default;

  static void fields(auto&& field) {
    field("role", &Part::role);
    field("briefing", &Part::briefing);
    field("share", &Part::share, Range{10, 100});
    field("order", &Part::order);
    field("deploy", &Part::deploy);
    field("arrival", &Part::arrivals);
  }
};

struct Objective {
  std::string name;
  Point at;
  std::optional<Side> held_by = {};
  // A convoy goes on by these points, at this pace a sequence, while its first holder has it.
  Line route = {};
  Distance pace = whole_units(6);

  [[nodiscard]] bool is_convoy() const { return !route.empty(); }
  // From where it starts to where it is safe.
  [[nodiscard]] Line journey() const;

  bool operator==(const Objective&) const = default;

  static void fields(auto&& field) {
    field("name", &Objective::name);
    field("at", &Objective::at, on_any_ground);
    field("held_by", &Objective::held_by);
    field("route", &Objective::route, on_any_ground);
    field("pace", &Objective::pace, Range{1, 48});
  }
};

struct BattleScenario {
  std::string name, briefing;
  int sequences = 10;
  bool scales = false;  // it is drawn for the usual army, and grows or shrinks for another
  Degrees red_faces;    // Black faces the other way, and each side's edge is behind it
  Part red, black;
  std::vector<Objective> objectives;
  Battlefield ground;

  [[nodiscard]] const Part& part(Side side) const { return side == Side::red ? red : black; }
  Part& part(Side side) { return side == Side::red ? red : black; }
  [[nodiscard]] Degrees forwards(Side side) const {
    return side == Side::red ? red_faces : wrapped(red_faces + half_turn);
  }
  [[nodiscard]] Footprint area_of(Side side, const Zone& zone) const {
    return {{zone.at, zone.facing.value_or(forwards(side))}, zone.width, zone.depth};
  }

  bool operator==(const BattleScenario&) const = default;

  static void fields(auto&& field) {
    field("name", &BattleScenario::name);
    field("briefing", &BattleScenario::briefing);
    field("sequences", &BattleScenario::sequences, Range{1, limits::sequences});
    field("scales", &BattleScenario::scales);
    field("red_faces", &BattleScenario::red_faces, any_bearing);
    field("red", &BattleScenario::red);
    field("black", &BattleScenario::black);
    field("objective", &BattleScenario::objectives);
    field("ground", &BattleScenario::ground);
  }
};

// `key` leads to the part at fault, as in "objective.2".
struct ScenarioFault {
  std::string key, reason;
};
// Whether each part makes sense alone. It is quick.
std::optional<ScenarioFault> fault_in_parts(const BattleScenario& scenario);
// That, and whether infantry of both sides can get to each other and to every objective.
std::optional<ScenarioFault> fault_in(const BattleScenario& scenario);

// The sides change parts, and the field is turned about so that each keeps its edge.
BattleScenario with_sides_changed(BattleScenario scenario);
// The field that a scenario takes when the larger army has this many units.
GroundSize size_for(const BattleScenario& scenario, int units, int usual_army);
// Stretched to another size. The limit and the arrivals allow for the greater or lesser distances.
BattleScenario resized(BattleScenario scenario, GroundSize size);

// New ground and a new situation for equal armies. The same number always gives the same one.
BattleScenario generated_battle(int number);
// The same ground, at a village of this name.
BattleScenario generated_battle(int number, std::string_view village);

}  // namespace vedette
