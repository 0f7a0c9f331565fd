// Buttons, toggles, menus, steppers and text fields.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/quantity.hpp"
#include "engine/core/refusal.hpp"
#include "gui/platform/assign.hpp"
#include "gui/widgets/flow.hpp"

namespace vedette::gui {

enum class Tone : std::uint8_t { plain, lit, quiet };

struct Button {
  std::string_view label;
  Tone tone = Tone::plain;
  Objection objection = {};  // greys it out, and is its tooltip
  std::string_view key = {};
  float width = 0, height = 0;  // 0 for the natural size
  Face face = Face::body;
  Align align = Align::centre;
};

constexpr Tone lit_if(bool chosen) { return chosen ? Tone::lit : Tone::plain; }
// For a line of a list, which has no background until it is chosen.
constexpr Tone lit_or_quiet(bool chosen) { return chosen ? Tone::lit : Tone::quiet; }
// What greys out a control while the condition holds.
inline Objection refuse_if(bool refused, std::string reason) {
  if (!refused) return {};
  return Refusal{std::move(reason)};
}
// After a click that moved the game on: the same button is now another choice, which a double-click must not take.
void ignore_second_click();

float natural_width(const Button& spec);
bool button(const Button& spec);
bool button_at(Box box, const Button& spec);
// An area that can be clicked, drawn by the caller. Where two overlap, the earlier takes the click.
bool hotspot(std::string_view name, Box box);
// One in which it matters where the pointer is. An arrow key moves it by so many pixels.
bool surface_hotspot(std::string_view name, Box box, float step);
// For the control just drawn: the keyboard's ring comes to it first, or does not stop at it.
void ring_begins_here();
void ring_passes_by();

// A switch that shows its state with a tick as well as a colour. Returns whether it was clicked.
bool toggle(std::string_view label, bool on, const Objection& objection = {});
inline void toggle_value(std::string_view label, bool& value) {
  if (toggle(label, value)) value = !value;
}
// A line of a menu, which closes when it is chosen.
bool menu_item(std::string_view label, bool ticked = false, std::string_view key = {}, const Objection& objection = {});
// Closes the popup that it is in.
void close_button();
// A button that opens the popup of this name.
void menu_button(std::string_view label, const char* popup, Tone tone = Tone::plain);

// Segments and dropdowns return the index of a label in the frame when it is chosen.
std::optional<std::size_t> segments(std::span<const std::string> labels, std::optional<std::size_t> chosen);
std::optional<std::size_t> dropdown(std::string_view shown, std::span<const std::string> labels,
                                    std::optional<std::size_t> chosen = std::nullopt);

template <NamedEnum E>
std::vector<std::string> labels_of() {
  std::vector<std::string> labels;
  for (const E value : every<E>()) labels.push_back(capitalised(say("{}", value)));
  return labels;
}

// Segments for an enum. Returns whether the value changed.
template <NamedEnum E>
bool choose_segment(E& value, const std::vector<std::string>& labels = labels_of<E>()) {
  const auto chosen = segments(labels, static_cast<std::size_t>(value));
  return chosen && assign_if_changed(value, static_cast<E>(*chosen));
}

// A dropdown for an enum. Returns whether the value changed.
template <NamedEnum E>
bool choose(std::string_view what, E& value) {
  const Scope scope(what);
  const auto chosen = dropdown(say("{}: {}", what, value), labels_of<E>(), static_cast<std::size_t>(value));
  return chosen && assign_if_changed(value, static_cast<E>(*chosen));
}

// A number between − and + buttons. Returns whether the value changed.
bool stepper(std::string_view label, int& value, Range range, int step = 1);
// The same by halves, for a range in whole units.
bool stepper(std::string_view label, Distance& value, Range range);

struct Field {
  std::string_view name;  // also its hint while it is empty
  float width = 0;        // the whole line if 0
  std::size_t most_bytes = limits::name_bytes;
  ImGuiInputTextFlags flags = 0;
  ImGuiInputTextCallback callback = nullptr;
  void* callback_data = nullptr;
  std::string_view hint = {};  // shown while the field is empty, in place of the name
};
// Returns whether the text changed or, with ImGuiInputTextFlags_EnterReturnsTrue, was entered.
bool text_field(const Field& spec, std::string& text);
bool text_area(std::string_view name, std::string& text, float height);

}  // namespace vedette::gui
