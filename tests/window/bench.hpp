// The dashboard in a hidden window, a frame at a time.
#pragma once

#include "gui/app/app.hpp"
#include "tests/support/playing.hpp"
#include "tests/window/sitting.hpp"

namespace vedette::gui {

struct Bench {
  Bench(int width, int height) : window(Window::open({{{0, 0, width, height}}, {}, true})) {
    look() = {.landmarks = std::vector<Landmark>{}};
    app.settings.animation = false;
  }

  void settle() {
    for (int frame = 0; frame < 4; ++frame) build_frame(app, fonts);
  }
  void open(Session session) {
    open_game(app, std::move(session));
    settle();
  }
  void send(Intent intent) {
    app.intents.send(std::move(intent));
    settle();
  }
  void type(char letter) {
    window->input().push({InputEvent::Kind::character, {}, letter});
    settle();
  }
  void click(std::string_view name) {
    window->input().push({InputEvent::Kind::move, middle_of(find(name).value())});
    for (const int pressed : {1, 0}) window->input().push({InputEvent::Kind::button, {}, 0, 0, pressed});
    while (window->input().busy()) settle();
    settle();
  }
  [[nodiscard]] static std::optional<Box> find(std::string_view start) {
    for (const Landmark& landmark : look().landmarks.value()) {
      if (landmark.name.starts_with(start)) return landmark.box;
    }
    return std::nullopt;
  }
  // Whether the words are drawn, and lie within the banner or its sheet.
  [[nodiscard]] static bool shows_whole(std::string_view words) {
    const std::optional<Box> box = find(say("banner/{}", words));
    return box && std::ranges::any_of(std::array{find("banner/"), find("sheet/")}, [&](const std::optional<Box>& part) {
             return part && part->holds(box->x, box->y) && box->bottom() <= part->bottom();
           });
  }

  const ScratchFolder home;
  const desktop::Screen screen;
  std::unique_ptr<Window> window;
  Fonts fonts;
  App app{*window, default_settings()};
};

inline Session after(std::string_view commands) { return std::move(playing::Game().play(commands).session); }

}  // namespace vedette::gui
