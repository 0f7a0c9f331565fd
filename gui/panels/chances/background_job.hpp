// A simulation that runs on all cores, off the render loop.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "engine/core/bug.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {

// Destroying it stops the work.
template <class Result>
class BackgroundJob {
 public:
  // `work` is given a count of the games done, to keep, and a stop token. It returns the result.
  template <class Work>
  BackgroundJob(double games, Work work)
      : games_(games), worker_([this, work = std::move(work)](const std::stop_token& stop) mutable {
          try {
            result_ = work(done_, stop);
          } catch (const std::exception& error) {
            failure_ = message_for(error);
          }
          finished_ = true;
        }) {}

  [[nodiscard]] bool finished() const { return finished_; }

  // Draws its progress or its failure, and returns null. Once there is a result, it only returns that.
  [[nodiscard]] const Result* draw_until_done() const {
    constexpr double seconds_between_looks = 0.05;
    if (!finished_) {
      wake_in(seconds_between_looks);
      meter(claim_line(meter_height()), done_ / games_, theme().accent);
      return nullptr;
    }
    paragraph(failure_, Face::body, theme().red);
    return result_ ? &*result_ : nullptr;
  }

 private:
  double games_;
  std::atomic<int> done_ = 0;
  std::atomic<bool> finished_ = false;
  std::optional<Result> result_;  // these two may be read only once it has finished
  std::string failure_;
  std::jthread worker_;  // last, so that it stops before the rest is destroyed
};

// While the job runs, draws its progress with a button to cancel it, and returns true.
template <class Result>
bool draw_while_running(std::optional<BackgroundJob<Result>>& job) {
  if (!job || job->finished()) return false;
  static_cast<void>(job->draw_until_done());
  if (button({"Cancel"})) job.reset();
  return true;
}

}  // namespace vedette::gui
