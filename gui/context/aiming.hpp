#pragma once

#include "gui/context/panel_context.hpp"

// Lining up a shot or melee, by mouse or by keys.
namespace vedette::gui {

// After a step: aims from the unit whose turn it is, with what the roster implies.
void reset_aim(ViewState& view, const GameState& state);
// A click on a unit: it becomes the one that acts, or its target.
void pick_unit(const PanelContext& context, UnitRef unit);
void set_attacker(Aim& aim, const GameState& state, UnitRef unit);
// Drops whatever was being entered or aimed.
void cancel_entry(const PanelContext& context);
void open_form(const PanelContext& context, Form form);

bool aims_at_roster(const PanelContext& context);

struct AimedCommand {
  std::string label;
  Command command;
  Objection objection;
};
AimedCommand aimed_command(const PanelContext& context);
// The aim as a Fire command; both units must have been chosen.
Fire aimed_fire(const Aim& aim);
FightMelee aimed_melee(const Aim& aim);

}  // namespace vedette::gui
