// The desktop window: opening it, placing it, waiting for events and painting frames.
#pragma once

#include <functional>
#include <memory>

#include "engine/files/picture.hpp"
#include "gui/platform/desktop.hpp"
#include "gui/platform/input.hpp"
#include "gui/platform/monitors.hpp"

namespace vedette::gui {

struct Placement {
  Area area;  // when neither full screen nor maximised
  bool full_screen = false, maximised = false;

  bool operator==(const Placement&) const = default;
  static void fields(auto&& field) {
    field("area", &Placement::area);
    field("full_screen", &Placement::full_screen);
    field("maximised", &Placement::maximised);
  }
};

// The one window, its OpenGL context and Dear ImGui's.
class Window {
 public:
  struct Wish {
    Placement placement;
    std::optional<std::string> monitor;
    bool hidden = false;
    bool remembered = false;  // from last time, when the monitors may have been others
  };

  // Null if there is no display.
  static std::unique_ptr<Window> open(const Wish& wish);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Sleeps until something happens, or at most `seconds` if given. Returns whether anything did.
  // Windows does not let a wait end while the window's edge is being dragged, so `redraw` is called meanwhile.
  bool wait(std::optional<double> seconds, const std::function<void()>& redraw = {});
  // Ends the wait, from any thread.
  static void wake();
  // Dear ImGui is given Tab only where it is typed, or it would move from field to field by an order of its own.
  void begin_frame(bool tab_is_typed);
  // Rasterises the frame that was last built; `present` then shows it.
  void paint(ImU32 background);
  void present();
  [[nodiscard]] Image capture() const;

  InputQueue& input() { return input_; }
  std::vector<Path> take_dropped_files() { return std::exchange(dropped_, {}); }
  [[nodiscard]] NativeWindow native() const { return native_window(handle_); }
  [[nodiscard]] bool closing() const;
  [[nodiscard]] bool minimised() const;
  [[nodiscard]] ImVec2 size() const;
  [[nodiscard]] float monitor_scale() const;
  [[nodiscard]] const Placement& placement() const { return placement_; }
  [[nodiscard]] static std::vector<Monitor> monitors();
  [[nodiscard]] static double now();

  void close();
  void set_title(const std::string& title);
  void set_full_screen(bool full_screen);
  void move_to(const Monitor& monitor);

 private:
  explicit Window(const Wish& wish);
  void listen();
  void put_at(const Area& area);
  void place();
  void note_placement();
  void note_resizing();

  GLFWwindow* handle_ = nullptr;
  InputQueue input_;
  std::vector<Path> dropped_;
  Placement placement_;
  std::vector<Area> monitor_areas_;
  std::string title_;
  bool had_event_ = true;
  std::function<void()> redraw_;          // during a wait
  std::optional<double> resizing_since_;  // in this wait
};

}  // namespace vedette::gui
