// The ring that the keyboard moves from control to control. It takes the pointer with it and clicks as a mouse would,
// so whatever a mouse can do it can too, and no panel needs to know of it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gui/platform/input.hpp"
#include "gui/widgets/control_list.hpp"

namespace vedette::gui {

class KeyRing {
 public:
  explicit KeyRing(InputQueue& input) : input_(input) {}

  [[nodiscard]] bool is_on() const { return !places_.empty(); }
  // Returns whether the key was the ring's. If that brings it out, it appears in the area named.
  bool take_key(Keystroke stroke, std::string_view first_area);
  // Call it after each frame is drawn, with that frame's controls.
  void follow(std::vector<Control> drawn);
  void draw() const;
  void enter(std::string_view area) { go_to(first_place(area)); }
  void put_away();

  // What the keys do where the ring now is.
  [[nodiscard]] std::string_view advice() const;
  [[nodiscard]] bool tab_is_typed() const;

 private:
  // Null if the ring is away, or in a popup that has no control.
  [[nodiscard]] const Control* ringed() const;
  [[nodiscard]] const Control* typed_in() const;
  [[nodiscard]] const Control* found_again(const Control& old) const;
  [[nodiscard]] const Control* entrance_to(std::string_view area) const;
  [[nodiscard]] const Control* first_place(std::string_view area) const;
  [[nodiscard]] const Control* next_in_order(const Control& from, bool back) const;
  [[nodiscard]] const Control* next_area(const Control& from, bool back) const;

  bool take_moving_key(Keystroke stroke, std::string_view first_area);
  bool take_working_key(Keystroke stroke, const Control& here);
  void take_arrow(Keystroke stroke, Direction direction, const Control& here);
  void move_pointer(Direction direction, float length, Box within);
  void go_to(const Control* control);
  void press(const Control& control, int button, bool shift);
  void drop();

  InputQueue& input_;
  std::vector<Control> controls_;  // of the last frame: those of the innermost popup, if one is open
  // Where it is in the window, and then in each popup that is open, so that closing one brings it back.
  std::vector<std::optional<Control>> places_;
  ImVec2 pointer_;
  bool dragging_ = false;
  bool just_out_ = false;  // its advice has taken room from the panels, which may have moved their controls
};

}  // namespace vedette::gui
