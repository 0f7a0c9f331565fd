// What each route does, on its connection's thread. Reading, checking and waiting are done here, so that the game's
// thread gets only sound, short errands.
#pragma once

#include "engine/remote/desk.hpp"

namespace vedette::remote {

// Any thread may use it.
class Routes {
 public:
  Routes(Mailbox& mailbox, Desk& desk) : mailbox_(mailbox), desk_(desk) {}

  // For a request that the gate has let in.
  HttpAnswer answer(const HttpRequest& request);

 private:
  HttpAnswer at_desk(const std::function<HttpAnswer()>& work);
  HttpAnswer view(const HttpRequest& request);
  HttpAnswer ground(const HttpRequest& request);
  HttpAnswer sheet(const HttpRequest& request);
  HttpAnswer picture(const HttpRequest& request);
  HttpAnswer line(const HttpRequest& request);
  HttpAnswer tap(const HttpRequest& request);
  HttpAnswer note(const HttpRequest& request);
  HttpAnswer photo(const HttpRequest& request);

  Mailbox& mailbox_;
  Desk& desk_;           // touched only in errands
  std::mutex decoding_;  // a photo can take much memory, so there is one at a time
};

}  // namespace vedette::remote
