// The editor's form for a mission, and how a mission lies on the drawing board.
#pragma once

#include "engine/raid/scenario.hpp"
#include "gui/panels/ground/drawing_board.hpp"

namespace vedette::gui {

Sketch sketch_of(const Scenario& scenario);
// Gives the mission the sketch's tasks and forces.
void take_from_sketch(Mission& mission, const Sketch& sketch);
// The kind and the rest of the mission, and each task and force that has been put on the map.
void draw_mission_form(Scenario& scenario, Sketch& sketch);
// A number that may be left to the cards, the dice or the house rules.
void optional_number(std::string_view label, std::optional<int>& value, int usual, Range range, int step = 1);

template <class Value>
void optional_number(std::string_view label, std::optional<Value>& value, Value usual, Range range, int step = 1) {
  std::optional<int> number;
  if (value) number = printed(*value);
  optional_number(label, number, printed(usual), range, step);
  value = number ? std::optional(Value{*number}) : std::nullopt;
}

}  // namespace vedette::gui
