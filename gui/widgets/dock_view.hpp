// The layout of panels on the screen: its panes, tabs and dividers.
#pragma once

#include <functional>

#include "gui/dock/layout.hpp"

namespace vedette::gui {

// Draws a layout's tabs and dividers, and changes the layout as they are clicked and dragged.
class DockView {
 public:
  struct Host {
    std::function<std::string_view(std::string_view panel)> title_of;
    std::function<void(const std::string& panel, Box box)> draw;
    std::function<void(const std::string& panel)> maximise;
    bool movable = true;
    bool maximised = false;
  };

  void draw(Layout& layout, const Arrangement& arrangement, const Host& host);
  // The panel under the pointer, or else the one that last was.
  [[nodiscard]] const std::string& current() const { return current_; }
  void set_current(std::string panel) { current_ = std::move(panel); }

 private:
  void draw_tabs(Layout& group, Box bar, const Host& host);
  void draw_tab(Layout& group, const std::string& panel, Box box, const Host& host);
  void finish_drag(Layout& layout, const Arrangement& arrangement, const Host& host);

  std::string current_, dragged_, closing_;
};

}  // namespace vedette::gui
