#include "gui/widgets/look.hpp"

#include "engine/core/text.hpp"
#include "gui/widgets/sizes.hpp"

namespace vedette::gui {

Look& look() {
  static Look current;
  return current;
}

void apply_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {padding(), wide_gap()};
  style.FramePadding = {wide_gap(), rim()};
  style.ItemSpacing = {gap(), gap()};
  style.FrameRounding = style.PopupRounding = style.WindowRounding = style.ScrollbarRounding = corner_radius();
  style.ScrollbarSize = padding();
  style.FrameBorderSize = 1;
  style.PopupBorderSize = medium_line();
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.CircleTessellationMaxError = 0.2F;

  const Theme& colours = theme();
  for (const auto& [part, colour] : {std::pair{ImGuiCol_Text, colours.text},
                                     {ImGuiCol_TextDisabled, colours.dim},
                                     {ImGuiCol_PopupBg, colours.panel},
                                     {ImGuiCol_Border, colours.bar},
                                     {ImGuiCol_FrameBg, colours.ground},
                                     {ImGuiCol_ScrollbarBg, colours.panel.faded(0)},
                                     {ImGuiCol_ScrollbarGrab, colours.bar},
                                     {ImGuiCol_ScrollbarGrabHovered, colours.dim},
                                     {ImGuiCol_ScrollbarGrabActive, colours.accent},
                                     {ImGuiCol_TextSelectedBg, colours.accent.faded(0.35)},
                                     {ImGuiCol_ModalWindowDimBg, Rgba{0, 0, 0, 150}}}) {
    style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink(colour));
  }
}

void wake_in(double seconds) {
  look().next_frame = std::min(look().next_frame.value_or(HUGE_VAL), look().now + seconds);
}

void note_landmark(std::string_view name, Box box) {
  if (look().landmarks) look().landmarks->push_back({say("{}/{}", look().region, name), box});
}

}  // namespace vedette::gui
