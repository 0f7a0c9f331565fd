#include <GLFW/glfw3.h>

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

#include "gui/platform/desktop.hpp"

namespace vedette::gui {

// GLFW unloads the gamepad libraries as it ends. Wine's XInput leaves a thread running in its own, which could then
// crash us on the way out, so we hold both for good.
void hint_before_glfw_starts() {
  for (const wchar_t* library : {L"xinput1_4.dll", L"dinput8.dll"})
    LoadLibraryExW(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

// The window then grows and shrinks with its type, as it is dragged between monitors of different scales.
void hint_before_window_opens() { glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE); }

NativeWindow native_window(GLFWwindow* window) {
  return NativeWindow{reinterpret_cast<std::uintptr_t>(glfwGetWin32Window(window))};
}

}  // namespace vedette::gui
