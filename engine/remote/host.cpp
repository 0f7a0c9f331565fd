#include "engine/remote/host.hpp"

#include "engine/console/describe.hpp"

namespace vedette::remote {

PlainHost::PlainHost(Session session) : session_(std::move(session)) { controller_.show_step(session_.state()); }

Objection PlainHost::change(const std::function<Objection(Session&)>& change) {
  const Step before = session_.step();
  Objection objection = change(session_);
  if (session_.step() != before) controller_.show_step(session_.state());
  if (session_.step() < before) controller_.tell_undone(say("Undone: {}", describe::step(session_.history(), before)));
  return objection;
}

}  // namespace vedette::remote
