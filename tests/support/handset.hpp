// A phone with no network: the server's routes, answered on the caller's own thread.
#pragma once

#include "engine/remote/routes.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {

struct Handset {
  explicit Handset(Session session) : host(std::move(session)) {}

  HttpAnswer get(std::string path, Named<std::string> query = {}) {
    return routes.answer({"GET", std::move(path), std::move(query)});
  }
  HttpAnswer post(std::string path, std::string body, Named<std::string> query = {}) {
    return routes.answer(
        {.method = "POST", .path = std::move(path), .query = std::move(query), .body = std::move(body)});
  }
  HttpAnswer tap(const std::string& sheet, const std::string& control, const Touch& touch = {}, int nudge = 0) {
    return desk.guarded([&] { return desk.tap({revision(), sheet, control, touch, nudge}); });
  }
  HttpAnswer type(const std::string& line) {
    return desk.guarded([&] { return desk.run(revision(), line); });
  }

  [[nodiscard]] Revision revision() const { return mailbox.latest()->revision; }
  [[nodiscard]] std::string view() const { return mailbox.latest()->view; }
  const GameState& state() { return host.session().state(); }
  Step step() { return host.session().step(); }

  PlainHost host;
  Mailbox mailbox{[this] { mailbox.run_errands(); }};
  Desk desk{host, mailbox, Revision{}};
  Routes routes{mailbox, desk};
};

}  // namespace vedette::remote
