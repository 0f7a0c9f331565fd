#include "gui/widgets/flow.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"

namespace vedette::gui {
namespace {

Row* open_row = nullptr;
bool dismissal_wanted = false;

float right_edge() { return ImGui::GetCurrentWindow()->ContentRegionRect.Max.x; }

void note_overflow() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const bool scrolls_sideways = (window.Flags & ImGuiWindowFlags_HorizontalScrollbar) != 0;
  if (!scrolls_sideways && window.DC.CursorMaxPos.x > right_edge() + 1)
    note_landmark("overflows", {window.Pos.x, window.Pos.y, window.Size.x, window.Size.y});
}

}  // namespace

float line_width() { return std::max(1.0F, ImGui::GetCurrentWindow()->ContentRegionRect.GetWidth()); }

float height_left() { return ImGui::GetContentRegionAvail().y; }

float width_of_columns(int columns) { return std::floor((line_width() + gap()) / real(columns) - gap()); }

float column_width(float least) {
  return width_of_columns(std::max(1, static_cast<int>((line_width() + gap()) / (least + gap()))));
}

Row::Row() : outer_(std::exchange(open_row, this)) {}
Row::~Row() { open_row = outer_; }

Box next_box(float width, float height) {
  width = std::min(width, line_width());
  const bool follows = open_row != nullptr && std::exchange(open_row->begun_, true);
  if (follows && ImGui::GetCurrentWindow()->DC.CursorPosPrevLine.x + gap() + width <= right_edge() + 0.5F)
    ImGui::SameLine();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  return {at.x, at.y, width, height};
}

Box claim(float width, float height) {
  const Box box = next_box(width, height);
  ImGui::Dummy({box.width, box.height});
  return box;
}

bool is_visible(Box box) { return ImGui::IsRectVisible(low_of(box), high_of(box)); }

Region::Region(std::string_view name, Box box, ImGuiWindowFlags flags)
    : outer_name_(std::exchange(look().region, name)), outer_row_(std::exchange(open_row, nullptr)) {
  if (outer_name_ == "window") look().area = name;
  ImGui::SetCursorScreenPos(low_of(box));
  ImGui::BeginChild(look().region.c_str(), {std::max(box.width, 4.0F), std::max(box.height, 4.0F)}, {},
                    flags | ImGuiWindowFlags_NoBackground);
  note_landmark("", box);
}

Region::~Region() {
  note_overflow();
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (window.ScrollbarY && window.ScrollMax.y > 0 && look().controls.size() == controls_before_)
    note_control(Control::Kind::page, window.ID, {window.Pos.x, window.Pos.y, window.Size.x, window.Size.y});
  ImGui::EndChild();
  look().region = outer_name_;
  open_row = outer_row_;
}

Popup::Popup(const char* name, float wanted_width, Kind kind) : outer_name_(look().region), outer_row_(open_row) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(wanted_width, screen.x - 2 * gap());
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - 2 * gap()});
  if (kind == Kind::dialog) ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  constexpr ImGuiWindowFlags flags =
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;
  open_ = kind == Kind::dialog ? ImGui::BeginPopupModal(name, nullptr, flags) : ImGui::BeginPopup(name, flags);
  if (!open_) return;
  if (kind == Kind::dialog) ImGui::GetCurrentContext()->DimBgRatio = 1;  // a sleeping loop would never finish the fade
  look().region = "popup";
  open_row = nullptr;
}

Popup::~Popup() {
  if (!open_) return;
  if (std::exchange(dismissal_wanted, false)) ImGui::CloseCurrentPopup();
  note_overflow();
  ImGui::EndPopup();
  look().region = outer_name_;
  open_row = outer_row_;
}

void Popup::open_beneath(const char* name, Box button) {
  ImGui::OpenPopup(name);
  ImGui::GetCurrentContext()->OpenPopupStack.back().OpenPopupPos = {button.x, button.bottom()};
}

bool Popup::page_down() {
  const auto& popups = ImGui::GetCurrentContext()->OpenPopupStack;
  ImGuiWindow* window = popups.empty() ? nullptr : popups.back().Window;
  if (window == nullptr || window->Scroll.y >= window->ScrollMax.y) return false;
  ImGui::SetScrollY(window, window->Scroll.y + window->Size.y - 2 * control_height());
  return true;
}

bool Popup::any_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel); }
void Popup::dismiss() { dismissal_wanted = any_open(); }

void paragraph(std::string_view text, Face face, std::optional<Rgba> colour) {
  if (text.empty()) return;
  const Box box = claim_line(wrapped_height(face, text, line_width()));
  if (is_visible(box)) write_wrapped(low_of(box), box.width, face, colour.value_or(theme().text), text);
  note_landmark(text, box);
}

void hint(std::string_view text) { paragraph(text, Face::small, theme().dim); }

void heading(std::string_view text, std::optional<Rgba> colour) {
  if (ImGui::GetCursorPosY() > margin()) claim_line(1);
  paragraph(text, Face::strong, colour);
}

void caption(std::string_view text, float least_width) {
  write(claim(std::max(width_of(Face::body, text), least_width), control_height()), Face::body, theme().dim, text);
}

void tooltip(std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered()) return;
  const float width =
      std::min({width_of(Face::body, text), wide_popup_width(), ImGui::GetIO().DisplaySize.x - 2 * wide_margin()});
  ImGui::BeginTooltip();
  write_wrapped(ImGui::GetCursorScreenPos(), width + 1, Face::body, theme().text, text);
  ImGui::Dummy({width, wrapped_height(Face::body, text, width + 1)});
  note_landmark(say("tooltip: {}", text), {});
  ImGui::EndTooltip();
}

}  // namespace vedette::gui
