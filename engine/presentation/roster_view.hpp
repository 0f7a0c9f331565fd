// A battle's roster as plain data: a row for each unit, with its strength, its order and how it stands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/presentation/entry.hpp"

namespace vedette {

// How a unit's status should strike the eye. Its words always say as much.
enum class Emphasis : std::uint8_t { quiet, good, notable, urgent };
constexpr auto names_of(Emphasis) { return names("quiet", "good", "notable", "urgent"); }

// What the full game adds to a row.
struct FullRow {
  std::string troop_class;
  Wing wing{};
  UnitFormation formation{};
  std::vector<int> in_melee_with;  // by their numbers
  std::string condition;           // that lasts beyond its activation: "melee: R3", "in square"
  bool card_face_down = false;

  bool operator==(const FullRow&) const = default;
  static void fields(auto&& field) {
    field("class", &FullRow::troop_class);
    field("wing", &FullRow::wing);
    field("formation", &FullRow::formation);
    field("in_melee_with", &FullRow::in_melee_with);
    field("condition", &FullRow::condition);
    field("card_face_down", &FullRow::card_face_down);
  }
};

struct RosterRow {
  UnitRef unit;
  int number = 0;
  std::string name;
  std::string label;  // its number and name, as the banner gives them
  UnitType type{};
  Quality quality{};
  Strength strength, mustered;
  bool on_field = true;
  bool waiting = false;  // to act in this sequence
  Mark mark{};
  Morale morale{};
  std::optional<Order> order;
  std::optional<Card> order_card;
  std::string status;  // the one thing most worth knowing: "Advance", "must hold", "destroyed"
  Emphasis emphasis{};
  std::optional<FullRow> full = {};

  bool operator==(const RosterRow&) const = default;
  static void fields(auto&& field) {
    field("unit", &RosterRow::unit);
    field("number", &RosterRow::number);
    field("name", &RosterRow::name);
    field("label", &RosterRow::label);
    field("type", &RosterRow::type);
    field("quality", &RosterRow::quality);
    field("strength", &RosterRow::strength);
    field("mustered", &RosterRow::mustered);
    field("on_field", &RosterRow::on_field);
    field("waiting", &RosterRow::waiting);
    field("mark", &RosterRow::mark);
    field("morale", &RosterRow::morale);
    field("order", &RosterRow::order);
    field("order_card", &RosterRow::order_card);
    field("status", &RosterRow::status);
    field("emphasis", &RosterRow::emphasis);
    field("full", &RosterRow::full);
  }
};

struct ArmyView {
  std::string name;
  std::optional<Calibre> automatic;  // its C.O.'s, unless the player commands it by hand
  std::vector<RosterRow> units;      // from left to right, once it has a line-up

  bool operator==(const ArmyView&) const = default;
  static void fields(auto&& field) {
    field("name", &ArmyView::name);
    field("automatic", &ArmyView::automatic);
    field("units", &ArmyView::units);
  }
};

using RosterView = Per<Side, ArmyView>;

// Without the rules it cannot say which cards lie face down.
RosterView roster_view(const Battle& battle);
RosterView roster_view(const Battle& battle, const BattleRules& rules);

// "Black · automatic, good C.O."
std::string army_title(Side side, const ArmyView& army);

// The units that the player's entry is about. They change between steps, as the rows do not.
struct RosterFocus {
  std::optional<UnitRef> acting, target;
  std::optional<UnitRef> watched;  // the one to keep in view
};

RosterFocus roster_focus(const GameState& state, const Entry& entry, const Aim& aim);

}  // namespace vedette
