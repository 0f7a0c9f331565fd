#include <GLFW/glfw3.h>

#include "engine/remote/pairing.hpp"
#include "gui/app/app.hpp"
#include "tests/window/sitting.hpp"

namespace vedette::gui {
namespace {

// Clicks whatever is on the screen and presses any key, short of quitting or leaving the home folder.
class Fidget {
 public:
  Fidget(Window& window, std::uint64_t seed) : input_(window.input()), chance_{seed} {}

  std::string act() {
    using Kind = InputEvent::Kind;
    const int kind = chance_.below(20);
    if (kind < 4) {
      constexpr std::array keys{GLFW_KEY_SPACE,       GLFW_KEY_SPACE,   GLFW_KEY_SPACE,      GLFW_KEY_ESCAPE,
                                GLFW_KEY_ESCAPE,      GLFW_KEY_PAGE_UP, GLFW_KEY_LEFT,       GLFW_KEY_DOWN,
                                GLFW_KEY_KP_MULTIPLY, GLFW_KEY_KP_ADD,  GLFW_KEY_KP_DECIMAL, GLFW_KEY_KP_2,
                                GLFW_KEY_KP_ENTER,    GLFW_KEY_TAB,     GLFW_KEY_UP,         GLFW_KEY_RIGHT};
      const int key = keys.at(chance_.below(count_of(keys)));
      for (const int action : {GLFW_PRESS, GLFW_RELEASE}) input_.push({Kind::key, {}, key, 0, action});
      return say("key {}", key);
    }
    if (kind < 6) {
      constexpr std::string_view letters = "123456fcmghnrtbas";
      const char letter = letters[chance_.below(count_of(letters))];
      input_.push({Kind::key, {}, std::toupper(letter), 0, GLFW_PRESS});
      input_.push({Kind::character, {}, letter});
      input_.push({Kind::key, {}, std::toupper(letter), 0, GLFW_RELEASE});
      return say("letter {}", letter);
    }
    const Landmark target = pick();
    const int button = kind == 6 ? GLFW_MOUSE_BUTTON_RIGHT : GLFW_MOUSE_BUTTON_LEFT;
    input_.push({Kind::move, somewhere_in(target.box)});
    input_.push({Kind::button, {}, button, 0, GLFW_PRESS});
    if (kind == 7) input_.push({Kind::move, somewhere_in(pick().box)});
    input_.push({Kind::button, {}, button, 0, GLFW_RELEASE});
    return target.name;
  }

 private:
  Landmark pick() {
    std::vector<Landmark> all = look().landmarks.value();
    const bool popup = std::ranges::any_of(all, [](const Landmark& each) { return each.name.starts_with("popup/"); });
    const bool picker = std::ranges::count(all, "popup/Up", &Landmark::name) > 0;
    std::erase_if(all, [&](const Landmark& each) {
      const bool risky = each.name == "popup/Up" || each.name == "top/View" || each.name == "top/" ||
                         each.name.starts_with("window/close");
      return risky || (popup && !each.name.starts_with("popup/") && (picker || chance_.below(20) > 0));
    });
    return all.empty() ? Landmark{} : all.at(chance_.below(count_of(all)));
  }

  ImVec2 somewhere_in(Box box) {
    return {box.x + box.width * real(chance_.between(5, 95)) / 100,
            box.y + box.height * real(chance_.between(5, 95)) / 100};
  }

  InputQueue& input_;
  Generator chance_;
};

// Chances works on other threads, at their own pace.
bool is_simulating() { return std::ranges::count(look().landmarks.value(), "chances/Cancel", &Landmark::name) > 0; }

}  // namespace

TEST_CASE("random clicks and keys never throw, and leave a sound game") {
  const char* wanted = std::getenv("VEDETTE_CLICKS");
  const int games = (wanted != nullptr ? std::atoi(wanted) : 1600) / 200;
  const ScratchFolder folder;
  const desktop::Screen screen;
  const auto window = Window::open({{{0, 0, 1920, 1080}}, {}, true});
  Fonts fonts;
  look() = {.landmarks = std::vector<Landmark>{}};
  int steps = 0;
  for (int seed = 0; seed < games; ++seed) {
    // New games, the clock and the files all follow from the seed, so a failure can be played again.
    const ScratchFolder home;
    remote::change_pairing(remote::pairing_file(), [](remote::Pairing& pairing) { pairing.address = "127.0.0.1"; });
    App app{*window, default_settings()};
    app.new_seed = [seeds = Generator{static_cast<std::uint64_t>(seed)}]() mutable { return seeds.next(); };
    app.clock = [frames = 0]() mutable { return ++frames / 60.0; };
    Session session(empty_game(standard_rules(), seed));
    const std::array<std::string, 5> scripts{red_to_act, "new raid\nnext", "new battle field\nnext\nnext\nnext",
                                             red_to_act + "dice mine\ncards mine", "new battle"};
    run_script(session, scripts.at(seed % scripts.size()));
    open_game(app, std::move(session));
    Fidget fidget(*window, seed);
    std::string last;
    for (int action = 0; action < 200; ++action) {
      CAPTURE(seed);
      CAPTURE(last);
      do {
        REQUIRE_NOTHROW(build_frame(app, fonts));
      } while (window->input().busy() || is_simulating());
      last = fidget.act();
    }
    CHECK_FALSE(check_state(app.game.session().state()));
    steps += app.game.session().history().head().value;
  }
  CHECK(steps > games * 5);
}

}  // namespace vedette::gui
