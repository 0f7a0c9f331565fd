// All that passes between the connections' threads and the game's: errands one way, and the latest view the other.
// The game's thread never waits here for anything but the lock.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "engine/remote/http.hpp"

namespace vedette::remote {

// It changes with every change to the game or to what is being entered, and never repeats.
enum class Revision : std::uint64_t {};

struct Published {
  Revision revision{};
  std::string view;
  std::shared_ptr<const std::string> ground;  // null if there is no map
};

class Mailbox {
 public:
  using Errand = std::function<HttpAnswer()>;

  // `wake` is called, on any thread, when there is an errand.
  explicit Mailbox(std::function<void()> wake) : wake_(std::move(wake)) {}

  // For a connection's thread.

  // Has the game's thread run the errand. If that has not begun in time, it never does, and the answer says so.
  HttpAnswer send(Errand errand, std::chrono::milliseconds patience);
  [[nodiscard]] std::shared_ptr<const Published> latest() const;
  // The latest, once it is not `seen` or the time is up.
  std::shared_ptr<const Published> await_other_than(Revision seen, std::chrono::milliseconds longest);
  void note_phone(std::string_view name);

  // For the game's thread.

  // Runs those that are waiting now. An errand must not throw.
  void run_errands();
  void publish(Published published);
  // Those that have asked for news lately.
  [[nodiscard]] int phones() const;
  // Ends every wait, and refuses later errands.
  void close();

 private:
  struct Letter {
    Errand errand;
    bool begun = false;
    std::optional<HttpAnswer> answer = {};
  };

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Letter*> letters_;  // each is its sender's, who takes it out or waits for its answer
  std::shared_ptr<const Published> latest_ = std::make_shared<const Published>();
  Named<std::chrono::steady_clock::time_point> phones_;
  bool closed_ = false;
};

}  // namespace vedette::remote
