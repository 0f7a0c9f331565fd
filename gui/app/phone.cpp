#include "gui/app/phone.hpp"

#include "engine/console/typed.hpp"
#include "engine/console/words.hpp"
#include "gui/app/app.hpp"
#include "gui/app/failures.hpp"

namespace vedette::gui {
namespace {

void remember_phone(bool on) {
  remote::change_pairing(remote::pairing_file(), [on](remote::Pairing& pairing) { pairing.on = on; });
}

void start_phone(App& app, const remote::Server::Wish& wish) {
  app.phone.reset();  // first, to free its port
  app.phone = std::make_unique<Phone>(app, wish);
}

}  // namespace

const Session& DashboardHost::session() { return app_.game.session(); }

const Controller& DashboardHost::controller() {
  if (app_.game.step() == session().step()) return app_.game.view().controller;
  present_.show_step(session().state());
  return present_;
}

remote::Host::Stamp DashboardHost::stamp() {
  const bool in_the_past = app_.game.step() != session().step();
  return {app_.game.session_changes(), in_the_past ? 0 : app_.game.view().controller.changes()};
}

void DashboardHost::come_to_play() {
  if (app_.game.view().replay.looking) switch_workspace(app_, workspace_for(session().state()));
  if (std::holds_alternative<PhoneCode>(app_.dialog)) app_.dialog = {};
  if (!app_.unsaved) app_.notice.reset();
  wake_in(0);
}

Response DashboardHost::give(const ShownGame& game, const Input& input) {
  come_to_play();
  return app_.game.view().controller.handle(game, input);
}

Objection DashboardHost::change(const std::function<Objection(Session&)>& change) {
  app_.unsaved = false;
  come_to_play();
  try {
    return change_game(app_, change, Filing::keep_name);
  } catch (const WriteFailure& failure) {
    report_unsaved(app_, failure.what());
    throw;
  }
}

Phone::Phone(App& app, const remote::Server::Wish& wish)
    : host(app), server(host, wish, Window::wake), code(remote::qr_code_of(server.url())) {}

void use_phone(App& app, const UsePhone& use) {
  if (std::holds_alternative<PhoneCode>(app.dialog)) app.dialog = {};
  if (use.to == UsePhone::To::turn_off) {
    app.phone.reset();
    return remember_phone(false);
  }
  const bool new_key = use.to == UsePhone::To::replace_key;
  if (!app.phone || new_key || use.address) start_phone(app, {.address = use.address, .new_key = new_key});
  remember_phone(true);
  app.dialog = PhoneCode{look().now, app.phone->server.phones()};
}

// On another network, such as a café's, it stays off until it is asked for there.
void resume_phone(App& app) {
  const remote::Pairing pairing = remote::load_pairing(remote::pairing_file());
  if (!pairing.on || pairing.key.empty()) return;
  if (!remote::is_own(pairing.address)) {
    app.notice =
        Notice{say("The phone is off, because this computer no longer has the address {}.", excerpt(pairing.address)),
               false,
               {{"Turn it on", UsePhone{}}}};
    return;
  }
  guarded(app, [&] { start_phone(app, {.port = pairing.port}); });
}

std::optional<UsePhone> phone_use_in(const GameState& state, std::string_view line) {
  if (command_in(state, line) != "phone") return std::nullopt;
  Words words(line);
  words.take("a command");
  const UsePhone use{words.done() ? UsePhone::To::show_code : words.choice<UsePhone::To>()};
  words.finish();
  return use;
}

}  // namespace vedette::gui
