// The commands of a scenario, and of a battle on the field. `tag` is the name that a game file gives each.
#pragma once

#include "engine/battle/field/state.hpp"
#include "engine/battle/full/unit_order.hpp"

namespace vedette {

// At the muster of the full game. With no scenario there are no positions either.
struct SetScenario {
  static constexpr std::string_view tag = "set_scenario";
  std::optional<BattleScenario> scenario;
  bool positions = true;
  std::optional<GroundSize> table = {};

  bool operator==(const SetScenario&) const = default;

  static void fields(auto&& field) {
    field("scenario", &SetScenario::scenario);
    field("positions", &SetScenario::positions);
    field("table", &SetScenario::table);
  }
};

// At the muster: the sides change parts in the scenario.
struct ChangeSides {
  static constexpr std::string_view tag = "change_sides";
  static void fields(auto&&) {}
};

// A correction on the field, and without positions the only way in which an objective changes hands.
struct HoldObjective {
  static constexpr std::string_view tag = "hold_objective";
  Id<Objective> objective;
  std::optional<Side> side;

  static void fields(auto&& field) {
    field("objective", &HoldObjective::objective);
    field("side", &HoldObjective::side);
  }
};

// The rest need positions.

// A correction: other terrain on a field of the same size. Units stay where they are.
struct SetGround {
  static constexpr std::string_view tag = "set_ground";
  Battlefield ground;

  static void fields(auto&& field) { field("ground", &SetGround::ground); }
};

struct SetFieldPhoto {
  static constexpr std::string_view tag = "set_field_photo";
  std::optional<Backdrop> backdrop;

  static void fields(auto&& field) { field("backdrop", &SetFieldPhoto::backdrop); }
};

struct SetDrill {
  static constexpr std::string_view tag = "set_drill";
  Side side{};
  bool drill = true;

  static void fields(auto&& field) {
    field("side", &SetDrill::side);
    field("drill", &SetDrill::drill);
  }
};

// While the player deploys: puts his army back in the suggested line.
struct SuggestLine {
  static constexpr std::string_view tag = "suggest_line";
  static void fields(auto&&) {}
};

// A unit's whole activation. With nothing given, it stands.
struct Manoeuvre {
  static constexpr std::string_view tag = "manoeuvre";
  UnitRef unit;
  std::optional<Stance> to = {};
  std::optional<UnitFormation> formation = {};
  std::optional<UnitId> target = {};  // to fire on once it has moved, or to charge
  bool charge = false;
  std::optional<Weapon> weapon = {};  // the better of a gun's rounds, if empty

  bool operator==(const Manoeuvre&) const = default;

  static void fields(auto&& field) {
    field("unit", &Manoeuvre::unit);
    field("to", &Manoeuvre::to);
    field("formation", &Manoeuvre::formation);
    field("target", &Manoeuvre::target);
    field("charge", &Manoeuvre::charge);
    field("weapon", &Manoeuvre::weapon);
  }
};

// While the player deploys, this sets a unit of his out in his zone. Later it is a correction, and goes anywhere.
struct PlaceUnit {
  static constexpr std::string_view tag = "place_unit";
  UnitRef unit;
  Stance to;
  std::optional<UnitFormation> formation = {};

  static void fields(auto&& field) {
    field("unit", &PlaceUnit::unit);
    field("to", &PlaceUnit::to);
    field("formation", &PlaceUnit::formation);
  }
};

// He follows the nearest unit of his side, and is attached to it if he is put on it.
struct PlaceCommander {
  static constexpr std::string_view tag = "place_commander";
  Side side{};
  CommanderId commander;
  Point at;

  static void fields(auto&& field) {
    field("side", &PlaceCommander::side);
    field("commander", &PlaceCommander::commander);
    field("at", &PlaceCommander::at, on_any_ground);
  }
};

}  // namespace vedette
