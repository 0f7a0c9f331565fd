// The dashboard and a phone together, on loopback.
#include "engine/remote/pairing.hpp"
#include "tests/support/loopback.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

void pair_on_loopback() {
  remote::change_pairing(remote::pairing_file(),
                         [](remote::Pairing& pairing) { pairing = {.address = "127.0.0.1", .port = 0}; });
}

loopback::Client paired_phone() {
  const remote::Pairing pairing = remote::load_pairing(remote::pairing_file());
  return loopback::Client(say("http://{}:{}/#{}", pairing.address, pairing.port, pairing.key));
}

std::string step_on(const loopback::Client& phone) { return loopback::number_in(phone.ask("/api/view").body, "step"); }

int tap(const loopback::Client& phone, std::string_view sheet, std::string_view control) {
  return phone
      .ask("/api/tap", say(R"({{"revision": {}, "sheet": "{}", "control": "{}"}})", phone.revision(), sheet, control))
      .status;
}

TEST_CASE("Phone shows a code, the two screens keep in step, and it is on again after a restart until turned off") {
  const Sitting sitting;
  pair_on_loopback();
  std::optional<desktop::Driver> window(std::in_place, sitting.game(red_to_act));
  CHECK(remote::load_pairing(remote::pairing_file()).port == 0);
  window->click("top/Phone");
  CHECK(window->shows("/code"));
  CHECK(window->shows("reaches only this computer"));
  const loopback::Client phone = paired_phone();
  const int start = window->step();
  CHECK(step_on(phone) == std::to_string(start));
  CHECK(window->shows("The phone is connected."));
  CHECK(window->shows("top/Phone: on"));

  CHECK(tap(phone, "choices", "choice 1 Fire") == 200);
  CHECK(window->shows("fires at whom?"));
  const std::string before_the_key = phone.revision();
  window->press("Escape");
  CHECK(phone.type("next", before_the_key).status == 409);
  window->press("space");
  CHECK(step_on(phone) == std::to_string(start + 1));
  // It plays the present, though the dashboard is looking back.
  window->press("Left Left");
  CHECK(window->shows("Looking back"));
  CHECK(step_on(phone) == std::to_string(start + 1));
  CHECK(phone.type("next").status == 200);
  desktop::wait_until([&] { return window->step() == start + 2; }, "the phone's step");

  window.reset();
  window.emplace(as_left);
  CHECK(window->shows("top/Phone: on"));
  CHECK(step_on(phone) == std::to_string(start + 2));
  window->press("ctrl+p");
  window->click("New key");
  CHECK(phone.ask("/api/view").status == 401);
  CHECK(paired_phone().port == phone.port);
  window->press("Escape");
  window->command("phone off");
  CHECK_THROWS(loopback::Wire(phone.port));
  window.reset();
  window.emplace(as_left);
  CHECK_THROWS(loopback::Wire(phone.port));
}

TEST_CASE("a name from the phone renames no file, and on another network the phone stays off") {
  const Sitting sitting;
  pair_on_loopback();
  std::optional<desktop::Driver> window(std::in_place);
  window->press("ctrl+p Escape 1");
  const Path file = list_games().at(0).path;
  CHECK(paired_phone().type("name Kolin").status == 200);
  CHECK(list_games().at(0).path == file);
  CHECK(title_of(Sitting::latest()) == "Kolin");

  window.reset();
  remote::change_pairing(remote::pairing_file(), [](remote::Pairing& pairing) { pairing.address = "192.0.2.1"; });
  window.emplace(as_left);
  CHECK(window->shows("no longer has the address 192.0.2.1"));
  CHECK(!window->find("top/Phone: on"));
}

}  // namespace
}  // namespace vedette
