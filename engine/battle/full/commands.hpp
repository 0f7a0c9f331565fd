// The commands that only the full game has. `tag` is the name that a game file gives each.
#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

// At the muster: the full game in a period, or the game as the articles have it.
struct SetStyle {
  static constexpr std::string_view tag = "set_style";
  bool full = true;
  std::string period{usual_period};
  bool operator==(const SetStyle&) const = default;
  static void fields(auto&& field) {
    field("full", &SetStyle::full);
    field("period", &SetStyle::period);
  }
};

// Every unit of the acting side that is free to, moves or stands.
struct RestAct {
  static constexpr std::string_view tag = "rest_act";
  bool move = true;
  static void fields(auto&& field) { field("move", &RestAct::move); }
};

struct ChangeFormation {
  static constexpr std::string_view tag = "change_formation";
  UnitRef unit;
  UnitFormation formation{};
  static void fields(auto&& field) {
    field("unit", &ChangeFormation::unit);
    field("formation", &ChangeFormation::formation);
  }
};

// Answers to the general's order. A target that is in reach is given by Fire or Charge.

struct NoneInReach {
  static constexpr std::string_view tag = "none_in_reach";
  static void fields(auto&&) {}
};

// The unit is too far from its commander to act with his brigade.
struct OutOfCommand {
  static constexpr std::string_view tag = "out_of_command";
  static void fields(auto&&) {}
};

// The player takes the unit over for this activation.
struct Overrule {
  static constexpr std::string_view tag = "overrule";
  static void fields(auto&&) {}
};

enum class Reaction : std::uint8_t { stand, fire, countercharge, evade };
constexpr auto names_of(Reaction) { return names("stand", "fire", "countercharge", "evade"); }

// What a charged unit does.
struct React {
  static constexpr std::string_view tag = "react";
  Reaction reaction{};
  static void fields(auto&& field) { field("reaction", &React::reaction); }
};

// Which general, if any, is near the point at which a joker has fallen.
struct GeneralNear {
  static constexpr std::string_view tag = "general_near";
  std::optional<CommanderId> general;
  static void fields(auto&& field) { field("general", &GeneralNear::general); }
};

// The unit to which an event happens.
struct PickUnit {
  static constexpr std::string_view tag = "pick_unit";
  UnitRef unit;
  static void fields(auto&& field) { field("unit", &PickUnit::unit); }
};

struct AskGeneral {
  static constexpr std::string_view tag = "ask_general";
  Side side{};
  Question question;
  static void fields(auto&& field) {
    field("side", &AskGeneral::side);
    field("question", &AskGeneral::question);
  }
};

// The rest are corrections, which may be made while dice or cards are awaited.

struct Peek {
  static constexpr std::string_view tag = "peek";
  Side side{};
  static void fields(auto&& field) { field("side", &Peek::side); }
};

struct SetWing {
  static constexpr std::string_view tag = "set_wing";
  UnitRef unit;
  Wing wing{};
  std::optional<Place> place = {};  // within the wing, from the player's left
  static void fields(auto&& field) {
    field("unit", &SetWing::unit);
    field("wing", &SetWing::wing);
    field("place", &SetWing::place);
  }
};

// The tape shows the armies this far apart on a wing, or with none named, all along the line.
struct CorrectGap {
  static constexpr std::string_view tag = "correct_gap";
  static constexpr Range range{0, 200};  // that a player is offered, in inches
  std::optional<Wing> wing;
  Distance gap;
  static void fields(auto&& field) {
    field("wing", &CorrectGap::wing);
    field("gap", &CorrectGap::gap);
  }
};

// The tape shows two enemy units to be about this far apart.
struct CorrectRange {
  static constexpr std::string_view tag = "correct_range";
  UnitRef unit, enemy;
  Distance gap;
  static void fields(auto&& field) {
    field("unit", &CorrectRange::unit);
    field("enemy", &CorrectRange::enemy);
    field("gap", &CorrectRange::gap);
  }
};

// The unit is in no melee, and in hand.
struct Disengage {
  static constexpr std::string_view tag = "disengage";
  UnitRef unit;
  static void fields(auto&& field) { field("unit", &Disengage::unit); }
};

}  // namespace vedette
