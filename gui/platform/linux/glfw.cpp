#include <GLFW/glfw3.h>

#include "gui/platform/desktop.hpp"

// As in glfw3native.h, which would bring in all of Xlib's macros.
extern "C" unsigned long glfwGetX11Window(GLFWwindow* window);

namespace vedette::gui {

void hint_before_glfw_starts() {
#ifdef GLFW_PLATFORM_X11
  // GLFW 3.4 would take Wayland where it can, and there a window can neither learn its place nor choose its monitor.
  if (!environment_value("DISPLAY").empty()) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
}

void hint_before_window_opens() {
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "vedette");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "vedette");
}

NativeWindow native_window(GLFWwindow* window) { return NativeWindow{glfwGetX11Window(window)}; }

}  // namespace vedette::gui
