#include <thread>

#include "gui/app/app.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/processor.hpp"
#include "tests/window/crowded_games.hpp"
#include "tests/window/desktop.hpp"

namespace vedette::bench {
namespace {

struct Running {
  std::vector<double> first_frame, mebibytes;
  double idle = 0, minimised = 0;
};

// Both programs are timed alike, from outside: a preloaded library notes their first swap of buffers.
void start_once(const std::vector<std::string>& program, Running& running, bool linger) {
  const Path signal = unused_path(data_folder(), "first frame", "");
  std::optional<desktop::Process> process;
  running.first_frame.push_back(seconds_for([&] {
    process.emplace(program,
                    std::vector<std::string>{"LD_PRELOAD=" VEDETTE_FIRST_FRAME, "FIRST_FRAME=" + signal.string()});
    while (!is_present(signal)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }));
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  if (linger) {
    running.idle = percent_busy(process->id());
    const std::string visible = say("xdotool search --onlyvisible --all --pid {} --name .", process->id());
    desktop::output_of(say("xdotool windowminimize $({})", visible));
    desktop::wait_until([&] { return desktop::output_of(visible).empty(); }, "the window to be minimised");
    running.minimised = percent_busy(process->id());
  }
  running.mebibytes.push_back(process->peak_mebibytes());
}

// With no window manager: Openbox holds each click back to focus the window, and keys overtake it.
int inputs_landed() {
  const desktop::Screen screen;
  Session session(empty_game(standard_rules(), 1));
  session.apply(SetSources{{{Source::player, Source::player}}});
  session.apply(BareShot{{.count = 600, .deduction = 5}});
  const Path file = data_folder() / "dice.vedette";
  GameFile::create(file, session.history(), {});
  desktop::Driver window({file.string(), "--size", "1920x1080"});
  const Dice entered = window.enter_dice_quickly(100);
  const Dice taken = Session::open(file, Session::Use::look).state().combat.firing.value().dice;
  return static_cast<int>(std::ranges::mismatch(entered, taken).in1 - entered.begin());
}

}  // namespace

void frames() {
  using namespace gui;
  const desktop::Screen screen;
  const auto window = Window::open({{{0, 0, 1920, 1080}}, {}, true});
  Fonts fonts;
  const auto cost = [&](int units, std::size_t lines) {
    App app{*window, default_settings()};
    open_game(app, crowded_battle(units / 2, lines));
    return median(timings(1000, [&] { build_frame(app, fonts); }));
  };
  const double usual = cost(40, 1000);
  const double huge = cost(400, 10'000);
  const double stock = median(timings(1000, [&] {
    window->begin_frame(false);
    ImGui::ShowDemoWindow();
    ImGui::Render();
  }));
  row("Building a frame: 40 units, 1,000 log lines", as_time(usual), as_time(stock) + " for the stock demo",
      "under 1 ms", usual < 1e-3);
  row("The same with 400 and 10,000", say("{}, {:.2f} ×", as_time(huge), huge / usual), "the row above", "at most 2 ×",
      huge <= 2 * usual);

  App app{*window, default_settings()};
  open_game(app, crowded_field(40));
  const double still = median(timings(1000, [&] { build_frame(app, fonts); }));
  row("Building a frame of the field: 80 units", as_time(still), as_time(stock) + " for the stock demo", "under 2 ms",
      still < 2e-3);
  // The slowest frame that follows a key. Its reach, arc and odds are worked out afresh as the ghost turns.
  const auto slowest_after = [&](char key) {
    window->input().push({InputEvent::Kind::character, {}, key});
    return std::ranges::max(timings(4, [&] { build_frame(app, fonts); }));
  };
  slowest_after('m');
  std::vector<double> turning;
  bool turned = true;
  for (int nudge = 0; nudge < 200; ++nudge) {
    const std::optional<Draft> before = app.game.view().controller.entry().draft;
    turning.push_back(slowest_after(nudge % 2 == 0 ? 'q' : 'e'));
    turned = turned && app.game.view().controller.entry().draft != before;
  }
  row("The same as a ghost turns", as_time(median(turning)), "the row above", "under 2 ms",
      turned && median(turning) < 2e-3);
}

void window() {
  const desktop::Screen screen(desktop::Screen::Kind::managed, "2000x1200");
  const Path game = data_folder() / "battle.vedette";
  crowded_battle(20, 1000).save_as(game);
  Running ours, stock;
  constexpr int starts = 7;
  for (int start = 1; start <= starts; ++start) {
    start_once({VEDETTE_PROGRAM, game.string(), "--size", "1920x1080"}, ours, start == starts);
    start_once({VEDETTE_STOCK_LOOP}, stock, start == starts);
  }
  row("CPU while idle", say("{:.2f}%", ours.idle), say("{:.0f}% stock", stock.idle), "under 0.5%", ours.idle < 0.5);
  row("CPU while minimised", say("{:.2f}%", ours.minimised), say("{:.0f}% stock", stock.minimised), "under 0.5%",
      ours.minimised < 0.5);
  Running field;
  const Path on_field = data_folder() / "field.vedette";
  crowded_field(40).save_as(on_field);
  start_once({VEDETTE_PROGRAM, on_field.string(), "--size", "1920x1080"}, field, true);
  row("CPU while idle on the field", say("{:.2f}%", field.idle), say("{:.0f}% stock", stock.idle), "under 0.5%",
      field.idle < 0.5);
  const double slower = median(ours.first_frame) / median(stock.first_frame);
  row("Time to the first frame", say("{}, {:.2f} ×", as_time(median(ours.first_frame)), slower),
      as_time(median(stock.first_frame)) + " stock", "at most 1.5 ×", slower <= 1.5);
  const double larger = median(ours.mebibytes) / median(stock.mebibytes);
  row("Peak memory", say("{:.0f} MiB, {:.2f} ×", median(ours.mebibytes), larger),
      say("{:.0f} MiB stock", median(stock.mebibytes)), "at most 1.3 ×", larger <= 1.3);
  const int landed = inputs_landed();
  row("100 clicks and keys, 2 ms apart", say("{} landed in order", landed), "", "all", landed == 100);
}

}  // namespace vedette::bench
