// Typing commands, at the foot of the Log panel.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The line for typed commands, with history on Up and Down, and completion on Tab.
class CommandBar {
 public:
  void draw(const PanelContext& context);
  // What the line so far could become, or how its command is used.
  [[nodiscard]] std::string advice(const GameState& state) const;

 private:
  static int on_key(ImGuiInputTextCallbackData* data);
  std::string line_after_key(const ImGuiInputTextCallbackData& data);
  std::string recalled(int direction);
  [[nodiscard]] std::string completed(const std::string& letters) const;

  std::string line_;
  std::vector<std::string> earlier_;
  std::size_t recall_ = 0;
  const GameState* state_ = nullptr;
};

}  // namespace vedette::gui
