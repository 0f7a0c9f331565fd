// Placing things one after another, so that they reflow at any width.
#pragma once

#include "gui/widgets/drawing.hpp"

namespace vedette::gui {

// The width that a line has, and the room left below the cursor.
float line_width();
float height_left();
// Of each of so many equal columns on the line, and of as many as fit.
float width_of_columns(int columns);
float column_width(float least);

// While a Row lives, widgets run left to right, and wrap.
class Row {
 public:
  Row();
  Row(const Row&) = delete;
  Row& operator=(const Row&) = delete;
  ~Row();

 private:
  friend Box next_box(float width, float height);
  Row* outer_;
  bool begun_ = false;
};

// Moves the cursor to where a widget of this size goes. It is never wider than the line.
Box next_box(float width, float height);
// Takes the room for a widget of this size, for the caller to draw in.
Box claim(float width, float height);
inline Box claim_line(float height) { return claim(line_width(), height); }
bool is_visible(Box box);

// A scrolling part of the window, with a layout of its own.
class Region {
 public:
  Region(std::string_view name, Box box, ImGuiWindowFlags flags = 0);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();

 private:
  std::string outer_name_;
  Row* outer_row_;
  std::size_t controls_before_ = look().controls.size();
};

// Tells apart widgets that have the same label.
class Scope {
 public:
  template <std::integral Index>
  explicit Scope(Index index) {
    ImGui::PushID(static_cast<int>(index));
  }
  explicit Scope(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { ImGui::PopID(); }
};

// A menu or dialog, whose contents are laid out only while it is open: `if (const Popup popup{"name", popup_width()}) {
// … }`.
class Popup {
 public:
  enum class Kind : std::uint8_t { menu, dialog };
  Popup(const char* name, float wanted_width, Kind kind = Kind::menu);
  Popup(const Popup&) = delete;
  Popup& operator=(const Popup&) = delete;
  ~Popup();

  explicit operator bool() const { return open_; }
  static void open_beneath(const char* name, Box button);
  static bool any_open();
  // Returns whether the innermost popup had more to show.
  static bool page_down();
  // The innermost popup closes as it is next drawn.
  static void dismiss();

 private:
  bool open_;
  std::string outer_name_;
  Row* outer_row_;
};

void paragraph(std::string_view text, Face face = Face::body, std::optional<Rgba> colour = std::nullopt);
void hint(std::string_view text);
void heading(std::string_view text, std::optional<Rgba> colour = std::nullopt);
// Words beside the controls of a row.
void caption(std::string_view text, float least_width = 0);
// Shows the text for the widget just drawn, while the pointer is on it.
void tooltip(std::string_view text);

}  // namespace vedette::gui
