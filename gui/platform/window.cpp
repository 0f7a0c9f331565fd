#include "gui/platform/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <atomic>

#include "gui/platform/assign.hpp"
#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

constexpr int least_side = 480;

std::atomic<bool> woken = false;

Window& owner_of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

std::span<GLFWmonitor*> monitor_handles() {
  int count = 0;
  GLFWmonitor** handles = glfwGetMonitors(&count);
  return {handles, static_cast<std::size_t>(count)};
}

std::vector<Area> areas_of(const std::vector<Monitor>& monitors) {
  std::vector<Area> areas(monitors.size());
  std::ranges::transform(monitors, areas.begin(), &Monitor::area);
  return areas;
}

// What is painted on a window that cannot be seen need not be kept, and on Windows often is not.
void paint_off_screen(const Area& area) {
  GLuint pixels = 0;
  glGenRenderbuffers(1, &pixels);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, area.width, area.height);
  GLuint frame = 0;
  glGenFramebuffers(1, &frame);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
}

// Windows reports AltGr as Ctrl with Alt, so that a German's @ would be Ctrl Q and a Pole's ż Ctrl Z.
int without_alt_gr(int modifiers) {
  return (modifiers & GLFW_MOD_ALT) != 0 ? modifiers & ~GLFW_MOD_CONTROL : modifiers;
}

}  // namespace

std::unique_ptr<Window> Window::open(const Wish& wish) {
  hint_before_glfw_starts();
  if (glfwInit() == GLFW_FALSE) return nullptr;
  return std::unique_ptr<Window>(new Window(wish));
}

Window::Window(const Wish& wish) : placement_(wish.placement) {
  const std::vector<Monitor> present = monitors();
  monitor_areas_ = areas_of(present);
  Area& area = placement_.area;
  const Monitor* showing = monitor_showing(present, area);
  const Monitor* chosen = showing;
  if (wish.monitor) {
    chosen = &monitor_called(present, *wish.monitor);
  } else if (showing == nullptr && !present.empty()) {
    chosen = &present.front();
  }
  if (chosen != nullptr && wish.remembered && (chosen != showing || overhangs(present, area))) {
    area = fitted_onto(*chosen, area);
  } else if (chosen != showing && !wish.hidden) {
    area = moved_onto(*chosen, area);
  }

  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // full screen stays up when the other monitor takes the focus
  hint_before_window_opens();
  const Area wanted{area.x, area.y, std::max(area.width, least_side), std::max(area.height, least_side)};
  handle_ = glfwCreateWindow(wanted.width, wanted.height, "Vedette", nullptr, nullptr);
  if (handle_ != nullptr) {
    // Windows holds a window to the desktop's size unless it is given another limit, and a screenshot may be larger.
    glfwSetWindowSizeLimits(handle_, least_side, least_side, wish.hidden ? wanted.width : GLFW_DONT_CARE,
                            wish.hidden ? wanted.height : GLFW_DONT_CARE);
    put_at(wanted);
    glfwMakeContextCurrent(handle_);
  }
  if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    throw std::runtime_error(
        "The dashboard needs OpenGL 3.3, which this display does not offer. A newer graphics driver may add it. "
        "\"vedette play\" works without it.");
  }
  glfwSwapInterval(1);
  listen();
  if (wish.hidden) {
    paint_off_screen(wanted);
  } else {
    glfwShowWindow(handle_);
    if (placement_.maximised) glfwMaximizeWindow(handle_);
    if (placement_.full_screen) place();
  }
  ImGui::CreateContext();
  imgui_versions::configure();
  ImGui_ImplGlfw_InitForOpenGL(handle_, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::listen() {
  using Kind = InputEvent::Kind;
  glfwSetWindowUserPointer(handle_, this);
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    owner_of(handle).input_.push({Kind::move, {static_cast<float>(x), static_cast<float>(y)}});
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
    owner_of(handle).input_.push({Kind::button, {}, button, 0, action, modifiers, {}, now()});
  });
  glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    owner_of(handle).input_.push({Kind::wheel, {static_cast<float>(x), static_cast<float>(y)}});
  });
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    owner_of(handle).input_.push(
        {Kind::key, {}, key, scancode, action, without_alt_gr(modifiers), meaning_of(key, scancode)});
  });
  glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned code) {
    owner_of(handle).input_.push({Kind::character, {}, static_cast<int>(code)});
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    owner_of(handle).dropped_.assign(paths, paths + count);
    owner_of(handle).had_event_ = true;
  });
  constexpr auto stir = [](GLFWwindow* handle, auto...) { owner_of(handle).had_event_ = true; };
  glfwSetWindowRefreshCallback(handle_, stir);
  glfwSetWindowPosCallback(handle_, stir);
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) { owner_of(handle).note_resizing(); });
  glfwSetWindowIconifyCallback(handle_, stir);
  glfwSetWindowMaximizeCallback(handle_, stir);
  glfwSetWindowContentScaleCallback(handle_, stir);
}

void Window::note_resizing() {
  constexpr double held_too_long = 0.03;
  had_event_ = true;
  if (!resizing_since_) resizing_since_ = now();
  if (!redraw_ || now() - *resizing_since_ < held_too_long) return;
  const auto redraw = std::exchange(redraw_, {});  // a frame may itself resize the window
  redraw();
  redraw_ = redraw;
}

bool Window::wait(std::optional<double> seconds, const std::function<void()>& redraw) {
  redraw_ = redraw;
  resizing_since_.reset();
  if (!seconds) {
    glfwWaitEvents();
  } else if (*seconds > 0) {
    glfwWaitEventsTimeout(*seconds);
  } else {
    glfwPollEvents();
  }
  redraw_ = {};
  if (woken.exchange(false)) had_event_ = true;
  // A monitor that comes or goes wakes the wait, though it calls none of the window's callbacks.
  if (had_event_ || monitor_handles().size() != monitor_areas_.size()) note_placement();
  return std::exchange(had_event_, false) || input_.busy();
}

void Window::wake() {
  woken = true;
  glfwPostEmptyEvent();
}

void Window::note_placement() {
  const std::vector<Monitor> present = monitors();
  Area& area = placement_.area;
  if (assign_if_changed(monitor_areas_, areas_of(present)) && !present.empty()) {
    had_event_ = true;
    if (monitor_showing(present, area) == nullptr) return move_to(present.front());
  }
  if (placement_.full_screen || minimised()) return;
  placement_.maximised = glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED) != 0;
  if (placement_.maximised) return;
  glfwGetWindowPos(handle_, &area.x, &area.y);
  glfwGetWindowSize(handle_, &area.width, &area.height);
}

std::vector<Monitor> Window::monitors() {
  std::vector<Monitor> found;
  for (GLFWmonitor* handle : monitor_handles()) {
    const GLFWvidmode* mode = glfwGetVideoMode(handle);
    Monitor& monitor = found.emplace_back(Monitor{
        glfwGetMonitorName(handle), {0, 0, mode != nullptr ? mode->width : 0, mode != nullptr ? mode->height : 0}});
    glfwGetMonitorPos(handle, &monitor.area.x, &monitor.area.y);
    Area& free = monitor.free_area;
    glfwGetMonitorWorkarea(handle, &free.x, &free.y, &free.width, &free.height);
  }
  return found;
}

// Windows resizes a window that lands on a monitor of another scale, so the size comes last.
void Window::put_at(const Area& area) {
  glfwSetWindowPos(handle_, area.x, area.y);
  if (size().x == static_cast<float>(area.width) && size().y == static_cast<float>(area.height)) return;
  glfwSetWindowSize(handle_, area.width, area.height);
  glfwSetWindowPos(handle_, area.x, area.y);
}

void Window::place() {
  const std::vector<Monitor> present = monitors();
  const Monitor* monitor = monitor_showing(present, placement_.area);
  placement_.full_screen = placement_.full_screen && monitor != nullptr;
  // A window manager fills the monitor that the window is on, so it is put there as a plain window first.
  const Area& area = placement_.area;
  if (placement_.maximised && glfwGetWindowMonitor(handle_) == nullptr) glfwRestoreWindow(handle_);
  glfwSetWindowMonitor(handle_, nullptr, area.x, area.y, area.width, area.height, GLFW_DONT_CARE);
  put_at(area);
  if (!placement_.full_screen) {
    if (placement_.maximised) glfwMaximizeWindow(handle_);
    return;
  }
  GLFWmonitor* handle = monitor_handles()[monitor - present.data()];
  const GLFWvidmode* mode = glfwGetVideoMode(handle);  // its own rate, or the monitor would change to its fastest
  glfwSetWindowMonitor(handle_, handle, 0, 0, monitor->area.width, monitor->area.height,
                       mode != nullptr ? mode->refreshRate : GLFW_DONT_CARE);
}

void Window::set_full_screen(bool full_screen) {
  placement_.full_screen = full_screen;
  place();
}

void Window::move_to(const Monitor& monitor) {
  placement_.area = fitted_onto(monitor, placement_.area);
  placement_.maximised = false;
  glfwRestoreWindow(handle_);
  place();
}

void Window::begin_frame(bool tab_is_typed) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  auto event = input_.next(ImGui::GetIO().WantTextInput);
  const std::optional<Keystroke>& stroke = input_.keystroke();
  if (stroke && stroke->key == Key::tab && (!tab_is_typed || stroke->shift || stroke->control)) event.reset();
  imgui_versions::feed(handle_, event, input_.pointer());
  ImGui::NewFrame();
}

void Window::paint(ImU32 background) {
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Window::present() { glfwSwapBuffers(handle_); }

Image Window::capture() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle_, &width, &height);
  Image image(width, height);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  for (int row = 0; row < height; ++row)
    glReadPixels(0, height - 1 - row, width, 1, GL_RGB, GL_UNSIGNED_BYTE, image.at(0, row));
  return image;
}

bool Window::closing() const { return glfwWindowShouldClose(handle_) != 0; }
void Window::close() { glfwSetWindowShouldClose(handle_, GLFW_TRUE); }
bool Window::minimised() const { return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) != 0; }
double Window::now() { return glfwGetTime(); }

ImVec2 Window::size() const {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(handle_, &width, &height);
  return {static_cast<float>(width), static_cast<float>(height)};
}

float Window::monitor_scale() const {
  float scale = 1;
  glfwGetWindowContentScale(handle_, &scale, nullptr);
  return scale > 0 ? scale : 1;
}

void Window::set_title(const std::string& title) {
  if (assign_if_changed(title_, title)) glfwSetWindowTitle(handle_, title.c_str());
}

}  // namespace vedette::gui
