// Finding a kind of panel.
#pragma once

#include "gui/panels/panels.hpp"

namespace vedette::gui {

// Those that the menus offer in that game.
std::vector<PanelKind> panels_for(const GameState& state);
std::vector<std::string_view> panel_names();
// Throws BadInput for an unknown name.
const PanelKind& panel_kind(std::string_view name);

}  // namespace vedette::gui
