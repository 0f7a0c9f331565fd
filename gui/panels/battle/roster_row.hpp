// Drawing one unit of the roster: its number, name, strength, officers, status and order card.
#pragma once

#include "engine/presentation/roster_view.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {

struct RowStyle {
  bool targeted = false;
  bool room_for_card = false;  // true for every row of an automatic army, so that the rows line up
  float card_turned = 1;       // from 0, face down, to 1
};

// Draws the unit on one line or two, as the box's height allows.
void draw_roster_row(const RosterRow& row, Box box, RowStyle style);
Rgba ink_of(Emphasis emphasis);
// A unit's number. The sides differ in letter and shape as well as in colour.
void draw_unit_badge(Box box, Side side, int number, bool on_field);

}  // namespace vedette::gui
