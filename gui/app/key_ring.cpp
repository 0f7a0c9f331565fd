#include "gui/app/key_ring.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <tuple>

#include "gui/platform/imgui_versions.hpp"
#include "gui/widgets/look.hpp"
#include "gui/widgets/sizes.hpp"

namespace vedette::gui {
namespace {

constexpr float steps_with_control = 6;
float drag_step() { return px(12); }
float scroll_step() { return 3 * control_height(); }

std::size_t open_popups() { return static_cast<std::size_t>(ImGui::GetCurrentContext()->OpenPopupStack.Size); }

std::optional<Direction> direction_of(Key key) {
  switch (key) {
    case Key::left: return Direction::left;
    case Key::right: return Direction::right;
    case Key::up: return Direction::up;
    case Key::down: return Direction::down;
    default: return std::nullopt;
  }
}

bool is_upright(Direction direction) { return direction == Direction::up || direction == Direction::down; }

// Dark beneath light, so that it shows on a panel, a gold button and a map alike.
void draw_twice(const auto& draw) {
  draw(ink(theme().ground), heavy_line() + medium_line());
  draw(ink(theme().text), bold_line());
}

}  // namespace

const Control* KeyRing::ringed() const { return is_on() && places_.back() ? &*places_.back() : nullptr; }

const Control* KeyRing::typed_in() const {
  const auto field = std::ranges::find_if(
      controls_, [](const Control& control) { return control.is_field() && control.id == ImGui::GetActiveID(); });
  return field == controls_.end() ? nullptr : &*field;
}

bool KeyRing::tab_is_typed() const {
  return typed_in() != nullptr && typed_in()->kind == Control::Kind::field_with_tab;
}

// A control's id follows its label, so one that has been relabelled is found by its place.
const Control* KeyRing::found_again(const Control& old) const {
  const auto distance = [&](const Control& control) {
    return std::tuple{control.window != old.window, control.id != old.id,
                      std::hypot(control.box.x - old.box.x, control.box.y - old.box.y)};
  };
  const auto nearest = std::ranges::min_element(controls_, {}, distance);
  if (nearest == controls_.end() || nearest->window != old.window) return nullptr;
  // In the banner that would be a choice of the next prompt, which the player has not yet read.
  return nearest->id == old.id || old.area != "banner" ? &*nearest : nullptr;
}

const Control* KeyRing::entrance_to(std::string_view area) const {
  const auto entrance = std::ranges::min_element(controls_, {}, [&](const Control& control) {
    return std::pair{control.area != area, !control.chosen};
  });
  return entrance == controls_.end() ? nullptr : &*entrance;
}

// In a pane it is the first control beneath the tabs.
const Control* KeyRing::first_place(std::string_view area) const {
  const auto inside = std::ranges::find_if(controls_, [&](const Control& control) {
    return control.area == area && control.window->ParentWindow != nullptr && is_in_view(control);
  });
  return inside == controls_.end() ? entrance_to(area) : &*inside;
}

const Control* KeyRing::next_in_order(const Control& from, bool back) const {
  const Control* here = found_again(from);
  if (here == nullptr) return nullptr;
  const std::size_t step = back ? controls_.size() - 1 : 1;
  return &controls_[(static_cast<std::size_t>(here - controls_.data()) + step) % controls_.size()];
}

const Control* KeyRing::next_area(const Control& from, bool back) const {
  std::vector<std::string_view> areas;
  for (const Control& control : controls_) {
    if (std::ranges::count(areas, control.area) == 0) areas.emplace_back(control.area);
  }
  if (back) std::ranges::reverse(areas);
  const auto here = std::ranges::find(areas, from.area);
  if (here == areas.end()) return nullptr;
  return entrance_to(here + 1 == areas.end() ? areas.front() : here[1]);
}

void KeyRing::go_to(const Control* control) {
  if (control == nullptr) return;
  drop();
  if (typed_in() != nullptr) ImGui::ClearActiveID();
  just_out_ = !is_on();
  places_.resize(open_popups() + 1);
  places_.back() = *control;
  scroll_to(*control);
  pointer_ = middle_of(visible_part_of(*control));
  input_.steer(pointer_);
}

void KeyRing::drop() {
  if (std::exchange(dragging_, false)) input_.make_button(ImGuiMouseButton_Left, InputQueue::Button::up);
}

void KeyRing::put_away() {
  drop();
  places_.clear();
  input_.steer(std::nullopt);
}

void KeyRing::press(const Control& control, int button, bool shift) {
  if (!is_in_view(control)) return scroll_to(control);
  if (control.is_field()) {
    look().field_to_enter = control.id;
    return;
  }
  for (const auto motion : {InputQueue::Button::down, InputQueue::Button::up})
    input_.make_button(button, motion, shift);
}

void KeyRing::move_pointer(Direction direction, float length, Box within) {
  if (direction == Direction::left || direction == Direction::up) length = -length;
  (is_upright(direction) ? pointer_.y : pointer_.x) += length;
  pointer_ = {std::clamp(pointer_.x, within.x, std::max(within.x, within.right() - 1)),
              std::clamp(pointer_.y, within.y, std::max(within.y, within.bottom() - 1))};
}

void KeyRing::take_arrow(Keystroke stroke, Direction direction, const Control& here) {
  const bool on_surface = here.kind == Control::Kind::surface;
  if (stroke.shift && !here.is_field() && is_in_view(here) && !std::exchange(dragging_, true))
    input_.make_button(ImGuiMouseButton_Left, InputQueue::Button::down);
  if (on_surface || dragging_) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float step = on_surface ? here.step : drag_step();
    return move_pointer(direction, stroke.control ? steps_with_control * step : step,
                        on_surface ? visible_part_of(here) : Box{0, 0, screen.x, screen.y});
  }
  const Control* next = neighbour_of(controls_, here, direction);
  if (!is_upright(direction)) return go_to(next != nullptr ? next : next_in_order(here, direction == Direction::left));
  // Whatever lies between two controls is scrolled through, so that it can be read.
  const float view = here.window->InnerRect.GetHeight();
  const bool is_near = next != nullptr && next->window == here.window &&
                       (is_in_view(*next) || std::abs(next->box.y - here.box.y) < view);
  const float step = std::min(scroll_step(), view / 2);
  if (is_near || !scroll_by(here, direction == Direction::up ? -step : step)) go_to(next);
}

// These keys bring the ring out, and work while a field is being typed in.
bool KeyRing::take_moving_key(Keystroke stroke, std::string_view first_area) {
  const Control* from = typed_in() != nullptr ? typed_in() : ringed();
  const bool in_popup = open_popups() > 0;
  const bool tab = stroke.key == Key::tab && !stroke.control && (stroke.shift || !tab_is_typed());
  const bool upright = stroke.key == Key::up || stroke.key == Key::down;
  if (stroke.key == Key::f10 && !stroke.shift) {
    go_to(entrance_to("top"));
  } else if (from == nullptr && (tab || stroke.key == Key::f6 || (upright && in_popup))) {
    go_to(in_popup || !tab ? entrance_to(first_area) : first_place(first_area));
  } else if (from != nullptr && (tab || stroke.key == Key::f6)) {
    go_to(tab ? next_in_order(*from, stroke.shift) : next_area(*from, stroke.shift));
  } else if (upright && typed_in() != nullptr && !tab_is_typed()) {
    go_to(neighbour_of(controls_, *from, direction_of(stroke.key).value()));
  } else {
    return false;
  }
  if (tab && ringed() != nullptr && ringed()->kind == Control::Kind::field) look().field_to_enter = ringed()->id;
  return true;
}

bool KeyRing::take_working_key(Keystroke stroke, const Control& here) {
  const bool presses = stroke.key == Key::enter || stroke.key == Key::space;
  if (const std::optional<Direction> direction = direction_of(stroke.key)) {
    take_arrow(stroke, *direction, here);
  } else if (dragging_ && (presses || stroke.key == Key::escape)) {
    drop();
  } else if (presses) {
    press(here, ImGuiMouseButton_Left, stroke.shift);
  } else if (here.is_field() && stroke.key == Key::character && !stroke.control) {
    // It was meant for the field, and must not play the game.
    press(here, ImGuiMouseButton_Left, false);
    input_.repeat_character();
  } else if (stroke.key == Key::menu || stroke.key == Key::f10) {
    press(here, ImGuiMouseButton_Right, false);
  } else if (stroke.key == Key::home || stroke.key == Key::end) {
    scroll_by(here, stroke.key == Key::home ? -FLT_MAX : FLT_MAX);
  } else if (stroke.key == Key::escape && open_popups() == 0) {
    put_away();
  } else {
    return false;
  }
  return true;
}

bool KeyRing::take_key(Keystroke stroke, std::string_view first_area) {
  if (take_moving_key(stroke, first_area)) return true;
  if (ringed() == nullptr || ImGui::GetIO().WantTextInput) return false;
  return take_working_key(stroke, Control(*ringed()));  // a copy, since the key may move the ring
}

void KeyRing::follow(std::vector<Control> drawn) {
  controls_ = std::move(drawn);
  std::erase_if(controls_, [](const Control& control) { return std::cmp_not_equal(control.popups, open_popups()); });
  put_in_reading_order(controls_);
  if (!is_on()) return;
  if (!input_.is_steered()) return put_away();
  places_.resize(open_popups() + 1);
  std::optional<Control>& place = places_.back();
  const Control* here = place ? found_again(*place) : nullptr;
  if (std::exchange(just_out_, false) && place) return go_to(here != nullptr ? here : first_place(place->area));
  if (here == nullptr && open_popups() == 0) return put_away();
  if (here == nullptr) return go_to(entrance_to("popup"));
  place = *here;
  // A drag must begin where the pointer was, so it moves only once the button is down.
  if (dragging_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  const Box part = visible_part_of(*here);
  const bool roams = dragging_ || input_.has_made_button() ||
                     (here->kind == Control::Kind::surface && part.holds(pointer_.x, pointer_.y));
  if (!roams) pointer_ = middle_of(part);
  input_.steer(pointer_);
}

void KeyRing::draw() const {
  const Control* here = ringed();
  if (here == nullptr || !is_in_view(*here)) return;
  ImDrawList& above = *ImGui::GetForegroundDrawList();
  const Box box = visible_part_of(*here).inset(-hair_gap(), -hair_gap());
  note_landmark("ring", box);
  draw_twice([&](ImU32 colour, float thickness) {
    imgui_versions::outline(above, low_of(box), high_of(box), colour, corner_radius(), thickness);
  });
  if (here->kind != Control::Kind::surface && !dragging_) return;
  draw_twice([&](ImU32 colour, float thickness) {
    for (const ImVec2 arm : {ImVec2{1, 0}, ImVec2{-1, 0}, ImVec2{0, 1}, ImVec2{0, -1}}) {
      const auto out = [&](float length) { return ImVec2{pointer_.x + arm.x * length, pointer_.y + arm.y * length}; };
      above.AddLine(out(dot_radius()), out(icon_size()), colour, thickness);
    }
  });
}

std::string_view KeyRing::advice() const {
  const Control* here = ringed();
  if (dragging_) return "The arrows drag, and with Ctrl go further. Enter drops.";
  if (tab_is_typed()) return "Type. Shift Tab or F6 leaves.";
  if (typed_in() != nullptr) return "Type. Enter finishes, and Tab goes on.";
  if (here != nullptr && here->is_field()) return "Type to replace it, or Tab goes on.";
  if (here != nullptr && here->kind == Control::Kind::surface)
    return "The arrows point, and Enter clicks. Tab goes on. Shift and an arrow drags, and Ctrl goes further.";
  if (open_popups() > 0) return "Tab or the arrows move, and Enter presses. Esc closes.";
  return "Tab or the arrows move, and Enter presses. Esc puts the ring away. F6 is the next panel, and F10 the "
         "menus.";
}

}  // namespace vedette::gui
