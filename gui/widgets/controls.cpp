#include "gui/widgets/controls.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <numeric>
#include <tuple>

#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

float widest_dropdown() { return px(700); }

// The second click of a double-click counts only on the control that took the first, such as a stepper's +. Anything
// else has appeared under the pointer since, unseen.
ImGuiID last_clicked = 0;

Face bolder(Face face) { return face == Face::body ? Face::strong : face; }
Face face_of(const Button& spec) { return spec.tone == Tone::lit ? bolder(spec.face) : spec.face; }
Rgba label_ink(const Objection& objection) { return objection ? theme().dim : theme().text; }

std::string wording_of(const Button& spec) {
  return spec.key.empty() ? std::string(spec.label) : say("{} · {}", spec.label, spec.key);
}

bool invisible_button(std::string_view name, Box box) {
  const Scope scope(name);
  if (is_visible(box)) note_landmark(name, box);
  const ImGuiID id = ImGui::GetID("");
  note_control(Control::Kind::button, id, box);
  if (!ImGui::InvisibleButton("", {std::max(box.width, 1.0F), std::max(box.height, 1.0F)})) return false;
  if (look().double_click && id != last_clicked) return false;
  last_clicked = id;
  return true;
}

// Call it just before the field is drawn under that label.
void note_field(const char* label, Box box, Control::Kind kind = Control::Kind::field) {
  if (note_control(kind, ImGui::GetID(label), box).id == look().field_to_enter) imgui_versions::focus_next_field();
}

void paint_button(Box box, const Button& spec) {
  if (spec.objection) tooltip(spec.objection->reason);
  if (!is_visible(box)) return;
  const Theme& colours = theme();
  const bool hovered = ImGui::IsItemHovered() && !spec.objection;
  const bool lit = spec.tone == Tone::lit && !spec.objection;
  if (spec.objection) {
    if (spec.tone != Tone::quiet) outline(box, colours.edge);
  } else if (lit) {
    fill(box, colours.accent);
    if (hovered) outline(box, colours.text, medium_line());
  } else if (hovered || spec.tone == Tone::plain) {
    surface(box, hovered ? colours.hover : colours.raised);
  }
  const Rgba colour = lit ? colours.on_accent : label_ink(spec.objection);
  const float inset = spec.align == Align::centre ? hair_gap() : padding();
  write(box.inset(inset, 0), face_of(spec), colour, wording_of(spec), spec.align);
}

template <class Number>
bool step_number(std::string_view label, Number& value, Range range, Number step) {
  const Scope scope(label);
  const Number before = value;
  const float field =
      width_of(Face::body, std::to_string(std::max(range.high, std::is_integral_v<Number> ? 99 : 9999))) +
      2 * wide_gap();
  const float controls = field + 2 * (control_height() + tight_gap());
  Box box = next_box(width_of(Face::body, label) + gap() + controls, control_height());
  ImGui::BeginGroup();
  ImGui::Dummy({box.width, box.height});
  write(box.cut_left(box.width - controls), Face::body, theme().dim, label);
  for (const auto& [sign, place, change] :
       {std::tuple{"−", box.cut_left(control_height()), -step}, {"+", box.cut_right(control_height()), step}}) {
    if (hotspot(say("{} {}", label, sign), place)) value += change;
    paint_button(place, {sign});
  }
  box = box.inset(tight_gap(), 0);
  ImGui::SetCursorScreenPos(low_of(box));
  note_field("##number", box);
  ImGui::SetNextItemWidth(box.width);
  if constexpr (std::is_integral_v<Number>) {
    ImGui::InputInt("##number", &value, 0, 0);
  } else {
    ImGui::InputDouble("##number", &value, 0, 0, "%g");
    if (!std::isfinite(value)) value = before;
  }
  note_landmark(label, box);
  ImGui::EndGroup();
  value = std::clamp<Number>(value, range.low, std::max(range.low, range.high));
  return value != before;
}

}  // namespace

void ignore_second_click() { last_clicked = 0; }

// Measured in bold, so that lighting a button does not move its neighbours.
float natural_width(const Button& spec) {
  return std::max(control_height(), width_of(bolder(spec.face), wording_of(spec)) + 2 * padding());
}

bool button(const Button& spec) {
  const float width = spec.width > 0 ? spec.width : natural_width(spec);
  const float height = spec.height > 0 ? spec.height : control_height();
  const Box box = next_box(width, height);
  const bool clicked = invisible_button(spec.label, box);
  paint_button(box, spec);
  return clicked && !spec.objection;
}

bool hotspot(std::string_view name, Box box) {
  // Dear ImGui's cursor is put back as it was, so that a row goes on from its last widget.
  ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
  const auto before = std::tuple{layout.CursorPos, layout.CursorPosPrevLine, layout.CursorMaxPos, layout.CurrLineSize,
                                 layout.PrevLineSize};
  layout.CursorPos = low_of(box);
  const bool clicked = invisible_button(name, box);
  std::tie(layout.CursorPos, layout.CursorPosPrevLine, layout.CursorMaxPos, layout.CurrLineSize, layout.PrevLineSize) =
      before;
  return clicked;
}

bool surface_hotspot(std::string_view name, Box box, float step) {
  const bool clicked = hotspot(name, box);
  look().controls.back().kind = Control::Kind::surface;
  look().controls.back().step = step;
  return clicked;
}

void ring_begins_here() { look().controls.back().chosen = true; }
void ring_passes_by() { look().controls.pop_back(); }

bool button_at(Box box, const Button& spec) {
  const bool clicked = hotspot(spec.label, box);
  paint_button(box, spec);
  return clicked && !spec.objection;
}

bool toggle(std::string_view label, bool on, const Objection& objection) {
  const float side = icon_size();
  Box box = next_box(width_of(Face::body, label) + side + gap() + 2 * wide_gap(), control_height());
  const bool clicked = invisible_button(label, box);
  paint_button(box, {.objection = objection});
  box = box.inset(wide_gap(), 0);
  const Box tick = box.cut_left(side).inset(0, (box.height - side) / 2);
  if (on) {
    fill(tick, theme().accent, small_radius());
    stroke(std::array<ImVec2, 3>{{{tick.x + side * 0.22F, tick.y + side * 0.52F},
                                  {tick.x + side * 0.42F, tick.y + side * 0.72F},
                                  {tick.x + side * 0.78F, tick.y + side * 0.28F}}},
           theme().on_accent, bold_line());
  } else {
    outline(tick, theme().dim, medium_line(), small_radius());
  }
  box.cut_left(gap());
  write(box, Face::body, label_ink(objection), label);
  return clicked && !objection;
}

bool menu_item(std::string_view label, bool ticked, std::string_view key, const Objection& objection) {
  Box box = next_box(line_width(), control_height());
  const bool clicked = invisible_button(label, box) && !objection;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - gap() + 1);
  paint_button(box, {.tone = Tone::quiet, .objection = objection});
  box = box.inset(gap(), 0);
  const Box tick = box.cut_left(icon_size() + small_gap());
  if (ticked) write(tick, Face::body, theme().gold, "✓");
  write(box.cut_right(width_of(Face::small, key)), Face::small, theme().dim, key);
  write(box, Face::body, label_ink(objection), label);
  if (clicked) ImGui::CloseCurrentPopup();
  return clicked;
}

void close_button() {
  if (button({.label = "Close", .key = "Esc"})) Popup::dismiss();
}

void menu_button(std::string_view label, const char* popup, Tone tone) {
  const std::string shown = say("{} ▾", label);
  const Box box = next_box(natural_width({shown}) - tight_gap(), control_height());
  if (invisible_button(label, box)) Popup::open_beneath(popup, box);
  paint_button(box, {shown, tone});
}

std::optional<std::size_t> segments(std::span<const std::string> labels, std::optional<std::size_t> chosen) {
  // Equal widths if they fit on a line; otherwise the fewest lines on which they do, with the slack shared out.
  std::vector<float> widths;
  for (const std::string& label : labels) widths.push_back(width_of(Face::strong, label) + padding());
  const auto share_of = [](float width, std::size_t count) { return (width - gap() * real(count - 1)) / real(count); };
  if (std::ranges::max(widths) <= share_of(line_width(), labels.size())) std::ranges::fill(widths, 0);

  const float wanted = std::accumulate(widths.begin(), widths.end(), gap() * real(labels.size() - 1));
  const auto most_a_line =
      static_cast<std::size_t>(std::ceil(real(labels.size()) / std::max(1.0F, std::ceil(wanted / line_width()))));

  std::optional<std::size_t> clicked;
  for (std::size_t first = 0, end = 0; first < labels.size(); first = end) {
    float used = widths[end++];
    for (; end < std::min(labels.size(), first + most_a_line) &&
           used + widths[end] + gap() * real(end - first) <= line_width();
         ++end)
      used += widths[end];
    const Row row;
    for (std::size_t i = first; i < end; ++i) {
      const Scope scope(i);
      if (button({.label = labels[i],
                  .tone = lit_if(chosen == i),
                  .width = std::floor(widths[i] + share_of(line_width() - used, end - first))}))
        clicked = i;
    }
  }
  return clicked;
}

std::optional<std::size_t> dropdown(std::string_view shown, std::span<const std::string> labels,
                                    std::optional<std::size_t> chosen) {
  const Scope scope(shown);
  menu_button(shown, "choices");
  if (!ImGui::IsPopupOpen("choices")) return std::nullopt;
  float widest = 0;
  for (const std::string& label : labels) widest = std::max(widest, width_of(Face::body, label));
  std::optional<std::size_t> clicked;
  // The popup and its items are padded, and have room for a tick and a scroll bar.
  const float surround = 2 * (padding() + gap()) + icon_size() + small_gap() + wide_margin();
  if (const Popup popup{"choices", std::min(widest + surround, widest_dropdown())}) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const Scope item(i);
      if (menu_item(labels[i], chosen == i)) clicked = i;
      if (chosen == i) ring_begins_here();
    }
    claim_line(1);
  }
  return clicked;
}

bool stepper(std::string_view label, int& value, Range range, int step) {
  return step_number(label, value, range, step);
}

bool stepper(std::string_view label, Distance& value, Range range) {
  double units = in_units(value);
  return step_number(label, units, range, 0.5) && assign_if_changed(value, nearest_distance(units));
}

bool text_field(const Field& spec, std::string& text) {
  const Scope scope(spec.name);
  const Box box = next_box(spec.width > 0 ? spec.width : line_width(), control_height());
  look().fonts->want(text);
  const bool completes = (spec.flags & ImGuiInputTextFlags_CallbackCompletion) != 0;
  note_field("##text", box, completes ? Control::Kind::field_with_tab : Control::Kind::field);
  ImGui::SetNextItemWidth(box.width);
  const bool changed = ImGui::InputText("##text", &text, spec.flags, spec.callback, spec.callback_data);
  if (text.empty() && !ImGui::IsItemActive())
    write(box.inset(wide_gap(), 0), Face::body, theme().dim, spec.hint.empty() ? spec.name : spec.hint);
  if (ImGui::IsItemActive()) outline(box, theme().accent, medium_line());
  if (text.size() > spec.most_bytes) text = excerpt(text, spec.most_bytes - 3);
  note_landmark(spec.name, box);
  return changed;
}

bool text_area(std::string_view name, std::string& text, float height) {
  const Scope scope(name);
  const Box box = next_box(line_width(), height);
  look().fonts->want(text);
  note_landmark(name, box);
  note_field("##text", box, Control::Kind::field_with_tab);
  return ImGui::InputTextMultiline("##text", &text, {box.width, box.height}, ImGuiInputTextFlags_AllowTabInput);
}

}  // namespace vedette::gui
