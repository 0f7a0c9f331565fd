// What is drawn on the field for the player's benefit: the order that waits, and what his unit could do.
#pragma once

#include "engine/presentation/draft.hpp"
#include "engine/presentation/entry.hpp"
#include "engine/presentation/map_shapes.hpp"

namespace vedette {

// The battle as the field shows it. At the muster that is the scenario fitted to the armies, with only the player's
// own set out.
Battle battle_in_view(const Battle& battle, const BattleRules& rules);

// The unit whose move the field is showing, if any.
std::optional<UnitRef> unit_in_hand(const ShownGame& game, const Entry& entry);

// The unit nearest to a position, if one is within so many inches.
std::optional<UnitRef> unit_at(const Battle& battle, Vec position, double within);

struct FieldOverlay {
  MapShapes under, over;  // the armies go between
  std::string words;      // what the draft would do, or why it cannot

  static void fields(auto&& field) {
    field("under", &FieldOverlay::under);
    field("over", &FieldOverlay::over);
    field("words", &FieldOverlay::words);
  }
};
// `pointed` is the draft that the pointer is making, which goes before the entry's.
FieldOverlay field_overlay(const ShownGame& game, const Entry& entry, const std::optional<Draft>& pointed,
                           double lettering);

// How long the field takes to show what has happened between two steps. It is 0 if nothing has moved.
double seconds_of_action(const GameState& before, const GameState& after);
// "Objectives: Red 2, Black 1. Towards defeat: Red 3 of 7, Black 0 of 7."
std::string score_in_words(const Battle& battle, const BattleRules& rules);

// Where the handle that turns a unit is.
Vec turning_handle(const Footprint& footprint);
// "R3 Militia: line, 41 of 48 men, must hold."
std::string unit_in_brief(const Battle& battle, const BattleRules& rules, UnitRef unit);

}  // namespace vedette
