// From a tap to both screens, with the real program on loopback, and what a phone costs while nobody taps.
#include <atomic>
#include <fstream>
#include <thread>

#include "engine/console/typed.hpp"
#include "engine/remote/pairing.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/processor.hpp"
#include "tests/support/loopback.hpp"
#include "tests/window/crowded_games.hpp"
#include "tests/window/desktop.hpp"

namespace vedette::bench {
namespace {

constexpr int taps = 200;

// It waits for news over one connection, as the page does.
class WatchingPhone {
 public:
  explicit WatchingPhone(const loopback::Client& client)
      : thread_([this, client](const std::stop_token& stop) {
          const loopback::Wire wire(client.port);
          for (std::string revision = "0"; !stop.stop_requested();) {
            wire.send(client.request("/api/view?phone=watching&after=" + revision));
            const loopback::Answer answer = answer_on(wire);
            if (answer.status == 204) continue;
            if (answer.status != 200) return;
            revision = loopback::number_in(answer.body, "revision");
            step = std::stoi(loopback::number_in(answer.body, "step"));
          }
        }) {}

  std::atomic<int> step = -1;

 private:
  std::jthread thread_;
};

// The dashboard writes its landmarks once it has presented the frame.
int step_painted(const Path& landmarks) {
  int frames = 0, presses = 0, step = -1;
  std::ifstream(landmarks) >> frames >> presses >> step;
  return step;
}

void spin_until(auto&& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("A step never reached a screen.");
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
}

std::string big_button_in(const std::string& view) {
  const std::size_t name = view.find(R"("name":)", view.find(R"("buttons":)")) + 7;
  return view.substr(name, view.find('"', name + 1) + 1 - name);
}

void measure_taps(std::string_view game, std::string_view script) {
  const desktop::Screen screen;
  Session session(empty_game(standard_rules(), 1));
  run_script(session, script);
  const Path file = unused_path(made_folder(data_folder()), "game", ".vedette");
  GameFile::create(file, session.history(), {});
  remote::change_pairing(remote::pairing_file(), [](remote::Pairing& pairing) { pairing = {true, "127.0.0.1", 0}; });
  const Path landmarks = unused_path(data_folder(), "landmarks", "");
  const desktop::Process dashboard({VEDETTE_PROGRAM, file.string(), "--size", "1920x1080"},
                                   {"VEDETTE_LANDMARKS=" + landmarks.string()});
  spin_until([&] { return step_painted(landmarks) >= 0; });
  const remote::Pairing pairing = remote::load_pairing(remote::pairing_file());
  const loopback::Client phone(say("http://127.0.0.1:{}/#{}", pairing.port, pairing.key));
  const double alone = percent_busy(dashboard.id(), 10);
  const WatchingPhone other(phone);

  std::vector<double> to_both, to_phone;
  const auto let_it_settle = [] { std::this_thread::sleep_for(std::chrono::milliseconds(150)); };
  for (int tap = 0; tap < taps; ++tap) {
    const std::string view = phone.ask("/api/view").body;
    const int wanted = std::stoi(loopback::number_in(view, "step")) + 1;
    const std::string body = say(R"({{"revision": {}, "sheet": "choices", "control": {}}})",
                                 loopback::number_in(view, "revision"), big_button_in(view));
    let_it_settle();
    to_both.push_back(seconds_for([&] {
      to_phone.push_back(seconds_for([&] {
        (void)phone.ask("/api/tap", body);
        spin_until([&] { return other.step == wanted; });
      }));
      spin_until([&] { return step_painted(landmarks) == wanted; });
    }));
    if (phone.ask("/api/view").body.find("Read the story") == std::string::npos) continue;
    for (int back = 0; back < 40; ++back) (void)phone.type("undo");
  }
  const double slow = quantile(to_both, 0.95);
  row(say("From a tap to both screens, 95th percentile: {}", game),
      say("{}; median {}", as_time(slow), as_time(median(to_both))),
      say("{} to a second phone alone", as_time(quantile(to_phone, 0.95))), "under 100 ms", slow < 0.1);

  std::this_thread::sleep_for(std::chrono::seconds(3));
  const double idle = percent_busy(dashboard.id(), 20);
  row(say("CPU with an idle phone connected: {}", game), say("{:.3f}%", idle), say("{:.3f}% with none", alone),
      "under 0.5%", idle < 0.5);
}

}  // namespace

void phone() {
  measure_taps("a battle on the table", "new battle table");
  measure_taps("the field", "new battle field");
}

}  // namespace vedette::bench
