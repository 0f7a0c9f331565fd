// Whoever has the game that the phone plays: the dashboard, or `vedette serve`.
#pragma once

#include <functional>

#include "engine/presentation/controller.hpp"
#include "engine/store/session.hpp"

namespace vedette::remote {

// It is used only on the game's own thread.
class Host {
 public:
  // It differs whenever the game or the controller may.
  using Stamp = std::array<std::size_t, 2>;

  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  virtual const Session& session() = 0;
  // At the session's own step. The screens share it, so each shows what is being entered on another.
  virtual const Controller& controller() = 0;
  virtual Stamp stamp() = 0;
  virtual Response give(const ShownGame& game, const Input& input) = 0;
  // Makes the change, and then shows the controller the new step.
  virtual Objection change(const std::function<Objection(Session&)>& change) = 0;
};

// A game with no screen but the phones.
class PlainHost final : public Host {
 public:
  explicit PlainHost(Session session);

  const Session& session() override { return session_; }
  const Controller& controller() override { return controller_; }
  Stamp stamp() override { return {controller_.changes(), session_.history().notes.size()}; }
  Response give(const ShownGame& game, const Input& input) override { return controller_.handle(game, input); }
  Objection change(const std::function<Objection(Session&)>& change) override;

 private:
  Session session_;
  Controller controller_;
};

}  // namespace vedette::remote
