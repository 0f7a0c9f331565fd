// The phone's side of the game's own thread: it publishes the view, and carries out what phones ask.
#pragma once

#include "engine/remote/host.hpp"
#include "engine/remote/mailbox.hpp"
#include "engine/remote/sheets/touch_map.hpp"

namespace vedette::remote {

struct Tap {
  Revision revision;
  std::string sheet, control;
  Touch touch;
  int nudge = 0;  // so many steps up or down from a number's present value, in place of the touch's own
};

// A note or a photo. It names its step, so it needs no revision and keeps while the camera is open.
struct Pin {
  std::uint32_t game = 0;
  Step step;
  std::string text, jpeg = {};
};

class Desk {
 public:
  Desk(Host& host, Mailbox& mailbox, Revision first);

  // Publishes a new revision, if anything has changed.
  void catch_up();
  // Runs one of the functions below on the game as it now is, and turns any exception into an answer.
  HttpAnswer guarded(const std::function<HttpAnswer()>& work) noexcept;

  HttpAnswer run(Revision revision, const std::string& line);
  HttpAnswer tap(const Tap& tap);
  // The same pin twice is pinned once, so a page that lost the answer can safely ask again.
  HttpAnswer pin(Pin pin);
  HttpAnswer sheet(std::string_view name);
  HttpAnswer picture(PictureId id);

 private:
  Scene scene();
  Published view();
  Objection carry_out(const Action& action);
  Objection give(const Inputs& inputs);

  Host& host_;
  Mailbox& mailbox_;
  Revision revision_;
  std::optional<Host::Stamp> stamp_;
  std::optional<Ground> ground_;
  Revision ground_since_{};
  std::shared_ptr<const std::string> ground_json_;
};

}  // namespace vedette::remote
