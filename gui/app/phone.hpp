// The phone, while it is on: its server, and the dashboard as that server's host.
#pragma once

#include "engine/remote/addresses.hpp"
#include "engine/remote/qr_code.hpp"
#include "engine/remote/server.hpp"

namespace vedette::gui {

struct App;

// A phone plays the present, so it brings a dashboard that is looking back to now.
class DashboardHost final : public remote::Host {
 public:
  explicit DashboardHost(App& app) : app_(app) {}

  const Session& session() override;
  const Controller& controller() override;
  Stamp stamp() override;
  Response give(const ShownGame& game, const Input& input) override;
  Objection change(const std::function<Objection(Session&)>& change) override;

 private:
  void come_to_play();

  App& app_;
  Controller present_;  // while the dashboard's own is in the past
};

struct Phone {
  Phone(App& app, const remote::Server::Wish& wish);

  DashboardHost host;
  remote::Server server;
  remote::QrCode code;
};

// The code and the address, in a dialog.
struct PhoneCode {
  double shown_at;
  int phones;  // the fewest that have been connected since
  std::vector<remote::OwnAddress> addresses = remote::own_addresses();
};

}  // namespace vedette::gui
