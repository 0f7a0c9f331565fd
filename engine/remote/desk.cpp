#include "engine/remote/desk.hpp"

#include <algorithm>

#include "engine/console/json_output.hpp"
#include "engine/core/bug.hpp"
#include "engine/files/encoding.hpp"
#include "engine/remote/allowed_lines.hpp"
#include "engine/remote/sheets/sheets.hpp"
#include "engine/remote/view_json.hpp"

namespace vedette::remote {
namespace {

HttpAnswer stale() { return refusal(Status::stale, "That was not done, because the game has moved on."); }

// The disk's own message names the file, which is none of a phone's business.
HttpAnswer not_saved() {
  return refusal(Status::not_saved,
                 "That was not done, because the computer could not save it. Everything before it is safe.");
}

}  // namespace

Desk::Desk(Host& host, Mailbox& mailbox, Revision first) : host_(host), mailbox_(mailbox), revision_(first) {
  catch_up();
}

Scene Desk::scene() {
  const Session& session = host_.session();
  return {{.state = session.state(),
           .log = session.history().log_until(session.step()),
           .step = session.step(),
           .frozen = session.read_only(),
           .by_touch = true},
          host_.controller(),
          session.history()};
}

Published Desk::view() {
  const Scene now = scene();
  const std::optional<TouchMap> map = touch_map_of(now);
  if (map && ground_ != map->ground) {
    ground_json_ = std::make_shared<const std::string>(ground_json(shapes_of(map->ground, now), revision_));
    ground_ = map->ground;
    ground_since_ = revision_;
  }
  return {revision_, view_json(now, revision_, map, ground_since_), map ? ground_json_ : nullptr};
}

void Desk::catch_up() {
  if (stamp_ == host_.stamp()) return;
  stamp_ = host_.stamp();
  revision_ = Revision{static_cast<std::uint64_t>(revision_) + 1};
  try {
    mailbox_.publish(view());
  } catch (const std::exception& error) {
    mailbox_.publish({revision_, failed_view_json(host_.session().step(), revision_, message_for(error))});
  }
}

HttpAnswer Desk::guarded(const std::function<HttpAnswer()>& work) noexcept {
  HttpAnswer answer;
  try {
    catch_up();
    answer = work();
  } catch (const BadInput& error) {
    answer = refusal(Status::refused, error.what());
  } catch (const WriteFailure&) {
    answer = not_saved();
  } catch (const std::exception& error) {
    answer = refusal(Status::bug, message_for(error));
  }
  catch_up();
  return answer;
}

HttpAnswer Desk::run(Revision revision, const std::string& line) {
  if (const Objection objection = check_allowed(host_.session().state(), line))
    return refusal(Status::forbidden, objection->reason);
  if (revision != revision_) return stale();
  Reply reply;
  const Objection objection = host_.change([&](Session& session) {
    reply = run_line(session, line);
    if (reply.kind == Reply::Kind::failed) throw WriteFailure(reply.text);
    return Objection{};
  });
  if (objection) return refusal(Status::refused, objection->reason);
  if (reply.kind == Reply::Kind::blank) return refusal(Status::refused, "The line is empty.");
  const Status failure = reply.kind == Reply::Kind::bug ? Status::bug : Status::refused;
  return {reply.ok() ? Status::ok : failure, json_output::reply(reply, host_.session().step())};
}

// An input that the controller has no use for is passed over, as a stray key is.
Objection Desk::give(const Inputs& inputs) {
  for (const Input& input : inputs) {
    const std::optional<Effect> effect = host_.give(scene().game, input).effect;
    if (!effect) continue;
    if (const auto* refused = std::get_if<Refusal>(&*effect)) return *refused;
    if (const auto* command = std::get_if<Command>(&*effect)) return carry_out(*command);
  }
  return {};
}

Objection Desk::carry_out(const Action& action) {
  if (const auto* inputs = std::get_if<Inputs>(&action)) return give(*inputs);
  if (const auto* refused = std::get_if<Refusal>(&action)) return *refused;
  if (const auto* command = std::get_if<Command>(&action))
    return host_.change([&](Session& session) { return session.apply(*command); });
  if (std::holds_alternative<Undo>(action)) return host_.change(&Session::undo);
  if (std::holds_alternative<Redo>(action)) return host_.change(&Session::redo);
  return {};
}

HttpAnswer Desk::tap(const Tap& tap) {
  if (tap.revision != revision_) return stale();
  const Scene now = scene();
  const std::optional<Sheet> sheet = sheet_named(now, tap.sheet);
  const Item* item = sheet ? sheet->find(tap.control) : nullptr;
  if (item == nullptr) return refusal(Status::refused, "That is not on offer just now.");
  if (item->refusal) return refusal(Status::refused, item->refusal->reason);
  Touch touch = tap.touch;
  if (tap.nudge != 0)
    touch.value = std::max(item->range.low, std::min(item->value + tap.nudge * item->step, item->range.high));
  const bool changes_nothing = tap.nudge != 0 && touch.value == item->value;
  const Action action = changes_nothing ? Remark{} : item->act(touch);
  if (const Objection objection = carry_out(action)) return refusal(Status::refused, objection->reason);
  catch_up();
  const auto* remark = std::get_if<Remark>(&action);
  return {Status::ok, tapped_json(host_.session().step(), revision_, remark != nullptr ? remark->text : "")};
}

HttpAnswer Desk::pin(Pin pin) {
  const History& history = host_.session().history();
  if (pin.game != identity_of(history))
    return refusal(Status::stale, "That was not pinned, because another game is open now.");
  if (pin.text.size() > limits::text_bytes) reject("The note is too long: the limit is {} bytes.", limits::text_bytes);
  Note note{std::min(pin.step, history.head()), valid_utf8(pin.text)};
  const auto kept = std::ranges::find(history.pictures, pin.jpeg);
  if (kept != history.pictures.end()) note.picture = PictureId::at(kept - history.pictures.begin());
  const bool needs_picture = !pin.jpeg.empty() && !note.picture;
  if (needs_picture || std::ranges::count(history.notes, note) == 0) {
    const Objection objection = host_.change([&](Session& session) {
      if (needs_picture) note.picture = session.add_picture(std::move(pin.jpeg));
      return session.add_note(note);
    });
    if (objection) return refusal(Status::refused, objection->reason);
  }
  catch_up();
  return {Status::ok, tapped_json(host_.session().step(), revision_, say("It is pinned to step {}.", note.step))};
}

HttpAnswer Desk::sheet(std::string_view name) {
  const Scene now = scene();
  const std::optional<Sheet> sheet = sheet_named(now, name);
  if (!sheet) return refusal(Status::not_found, "The game has no such sheet just now.");
  return {Status::ok, sheet_json(*sheet, revision_)};
}

HttpAnswer Desk::picture(PictureId id) {
  const std::string* jpeg = host_.session().history().picture(id);
  if (jpeg == nullptr) return refusal(Status::not_found, "The game has no such picture.");
  return {Status::ok, *jpeg, "image/jpeg"};
}

}  // namespace vedette::remote
