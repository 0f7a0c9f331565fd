#include "gui/app/panel_list.hpp"

namespace vedette::gui {

std::vector<PanelKind> panels_for(const GameState& state) {
  std::vector<PanelKind> offered(panel_kinds.begin(), panel_kinds.end());
  std::erase_if(offered, [&](const PanelKind& kind) {
    switch (kind.use) {
      case PanelUse::any_game: return false;
      case PanelUse::battle: return !state.battle;
      case PanelUse::raid: return !state.raid;
      case PanelUse::campaign: return !state.campaign;
      case PanelUse::new_game: break;
    }
    return true;
  });
  return offered;
}

std::vector<std::string_view> panel_names() {
  std::vector<std::string_view> all(panel_kinds.size());
  std::ranges::transform(panel_kinds, all.begin(), &PanelKind::name);
  return all;
}

const PanelKind& panel_kind(std::string_view name) {
  const auto* found = std::ranges::find(panel_kinds, name, &PanelKind::name);
  if (found == panel_kinds.end())
    reject(R"(There is no panel "{}". Did you mean "{}"?)", excerpt(name), nearest_word(name, panel_names()));
  return *found;
}

}  // namespace vedette::gui
