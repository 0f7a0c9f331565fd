// Asking long work on another thread to stop.
#pragma once

#include <atomic>
#include <memory>
#include <version>

#ifdef __cpp_lib_jthread
#include <stop_token>
#endif

namespace vedette {

#ifdef __cpp_lib_jthread
using StopToken = std::stop_token;
using StopSource = std::stop_source;
#else
// libc++ has no std::stop_token before version 20, so this is as much of one as the engine uses.
struct StopToken {
  std::shared_ptr<const std::atomic<bool> > asked;

  [[nodiscard]] bool stop_requested() const { return asked && *asked; }
};

class StopSource {
 public:
  void request_stop() { *asked_ = true; }
  [[nodiscard]] StopToken get_token() const { return {asked_}; }

 private:
  std::shared_ptr<std::atomic<bool> > asked_ = std::make_shared<std::atomic<bool> >(false);
};
#endif

}  // namespace vedette
