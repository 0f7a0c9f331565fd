// A game's tale, set out in the Story panel.
#pragma once

#include <map>

#include "engine/report/drawings.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class TaleView {
 public:
  explicit TaleView(Tale tale) : tale_(std::move(tale)) {}

  [[nodiscard]] const Tale& tale() const { return tale_; }
  void draw(const PanelContext& context);

 private:
  void draw_section(const PanelContext& context, std::size_t index);
  void draw_map(const PanelContext& context, std::size_t index, Box room);

  Tale tale_;
  std::map<std::size_t, MapDrawing> drawings_;  // of the sections whose maps have come into view
};

}  // namespace vedette::gui
