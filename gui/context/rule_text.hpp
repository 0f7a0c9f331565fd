// A rule in words, and the button that asks for it.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// A small button that shows the rule behind something.
void why_button(const PanelContext& context, Rule rule, Box box);
// The rule's clauses, each with its origin.
void draw_rule(Rule rule, const HouseRules& rules);

}  // namespace vedette::gui
