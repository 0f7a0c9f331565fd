// Every kind of panel, by name.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

struct PanelKind {
  std::string_view name;  // the name that saved layouts use
  std::string_view title;
  std::unique_ptr<Panel> (*make)();
  bool needs_campaign = false;  // to be on the menus
};

std::span<const PanelKind> panel_kinds();
std::vector<std::string_view> panel_names();
// Throws BadInput for an unknown name.
const PanelKind& panel_kind(std::string_view name);

}  // namespace vedette::gui
