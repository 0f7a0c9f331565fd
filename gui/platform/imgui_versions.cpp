#include "gui/platform/imgui_versions.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <array>

#define VEDETTE_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define VEDETTE_SCALABLE_FONTS (IMGUI_VERSION_NUM >= 19200)

#if !VEDETTE_SCALABLE_FONTS
#include <imgui_freetype.h>
#endif

namespace vedette::gui::imgui_versions {
namespace {

// GLFW reports the modifiers as they were before the event, so a modifier's own key is allowed for.
bool holds(const InputEvent& event, int modifier, std::array<int, 2> keys) {
  if (event.kind == InputEvent::Kind::key && (event.code == keys[0] || event.code == keys[1]))
    return event.action != GLFW_RELEASE;
  return (event.modifiers & modifier) != 0;
}

void set_letter(char letter, bool down) {
#if VEDETTE_INPUT_EVENTS
  ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(ImGuiKey_A + (letter - 'A')), down);
#else
  ImGui::GetIO().KeysDown[GLFW_KEY_A + (letter - 'A')] = down;
#endif
}

// Letters go by their meaning and not their place, so that a text field's Ctrl A and Ctrl Z work in any layout.
void feed_key([[maybe_unused]] GLFWwindow* window, const InputEvent& event, bool redo) {
  const bool down = event.action != GLFW_RELEASE;
  const char symbol = event.meaning.symbol;
  if (symbol >= 'A' && symbol <= 'Z') {
    set_letter(symbol, down && !redo);
    if (symbol == 'Z') set_letter('Y', redo);
  } else if (event.code >= 0 && (event.code < GLFW_KEY_A || event.code > GLFW_KEY_Z)) {
#if VEDETTE_INPUT_EVENTS
    ImGui_ImplGlfw_KeyCallback(window, event.code, event.scancode, event.action, event.modifiers);
#else
    ImGui::GetIO().KeysDown[event.code] = down;
#endif
  }
}

}  // namespace

void configure() {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // a blinking cursor would keep the loop awake
#if VEDETTE_INPUT_EVENTS
  io.ConfigInputTrickleEventQueue = false;
#endif
}

void feed(GLFWwindow* window, const std::optional<InputEvent>& event, ImVec2 pointer) {
  using Kind = InputEvent::Kind;
  ImGuiIO& io = ImGui::GetIO();
  const auto is = [&](Kind kind) { return event && event->kind == kind; };
  const bool down = event && event->action != GLFW_RELEASE;
  const bool button = is(Kind::button) && event->code < ImGuiMouseButton_COUNT;
  const bool has_modifiers = button || is(Kind::key);
  const bool control =
      has_modifiers && holds(*event, GLFW_MOD_CONTROL, {GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL});
  const bool shift = has_modifiers && holds(*event, GLFW_MOD_SHIFT, {GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT});
  // A text field knows only Ctrl Y for redo, so Ctrl Shift Z is handed to it as that.
  const bool redo = control && shift && down && event->meaning.symbol == 'Z';
  if (is(Kind::key)) feed_key(window, *event, redo);
  if (is(Kind::character)) io.AddInputCharacter(static_cast<unsigned>(event->code));
#if VEDETTE_INPUT_EVENTS
  io.AddMousePosEvent(pointer.x, pointer.y);
  if (button) io.AddMouseButtonEvent(event->code, down);
  if (is(Kind::wheel)) io.AddMouseWheelEvent(event->amount.x, event->amount.y);
  if (has_modifiers) io.AddKeyEvent(ImGuiMod_Ctrl, control);
  if (has_modifiers) io.AddKeyEvent(ImGuiMod_Shift, shift && !redo);
#else
  // The backend has just sampled the real buttons, which may be ahead of the queue.
  static std::array<bool, ImGuiMouseButton_COUNT> buttons{};
  if (button) buttons[event->code] = down;
  std::copy(buttons.begin(), buttons.end(), io.MouseDown);
  io.MousePos = pointer;
  if (is(Kind::wheel)) io.MouseWheel += event->amount.y;
  if (has_modifiers) io.KeyCtrl = control;
  if (has_modifiers) io.KeyShift = shift && !redo;
#endif
}

void focus_next_field() {
  ImGui::SetWindowFocus();  // 1.90.1 looks for the field only in the window that already has the focus
  ImGui::SetKeyboardFocusHere();
}

bool bakes_glyphs() { return !VEDETTE_SCALABLE_FONTS; }

std::vector<ImFont*> load_fonts(std::span<const FontRecipe> recipes, const ImWchar* glyphs) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if VEDETTE_SCALABLE_FONTS
  while (!atlas.Fonts.empty()) atlas.RemoveFont(atlas.Fonts.back());
#else
  const bool first_time = atlas.Fonts.empty();
  atlas.Clear();
#endif
  std::vector<ImFont*> fonts;
  for (const FontRecipe& recipe : recipes) {
    ImFontConfig config;
    // An older atlas copies each file that it does not own, once for every face. So it is only told later.
    config.FontDataOwnedByAtlas = !VEDETTE_SCALABLE_FONTS;
    for (std::string* file : recipe.files) {
      ImFont* font =
          atlas.AddFontFromMemoryTTF(file->data(), static_cast<int>(file->size()), recipe.pixels, &config, glyphs);
      if (!config.MergeMode) fonts.push_back(font);
      config.MergeMode = true;
    }
  }
#if !VEDETTE_SCALABLE_FONTS
  for (ImFontConfig& added : atlas.ConfigData) added.FontDataOwnedByAtlas = false;
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
  // Only the texture is remade: this backend remembers the sizes of buffers that it has destroyed, and then draws
  // nothing.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  if (first_time) {
    ImGui_ImplOpenGL3_CreateDeviceObjects();
  } else {
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  atlas.ClearInputData();
  atlas.ClearTexData();
#endif
  return fonts;
}

void push_font(ImFont* font, [[maybe_unused]] float pixels) {
#if VEDETTE_SCALABLE_FONTS
  ImGui::PushFont(font, pixels);
#else
  ImGui::PushFont(font);
#endif
}

// Newer versions swap the last two parameters of AddRect and AddPolyline, and tell the orders apart only when both are
// passed.
void outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness) {
  list.AddRect(low, high, colour, rounding, ImDrawFlags{}, thickness);
}

void polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness) {
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, ImDrawFlags{}, thickness);
}

// ImTextureID is a pointer in older versions, and a number in newer ones.
// NOLINTNEXTLINE(performance-no-int-to-ptr)
ImTextureID texture_id(unsigned name) { return (ImTextureID)std::uintptr_t{name}; }

}  // namespace vedette::gui::imgui_versions
