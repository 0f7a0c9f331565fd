// How busy another process is.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "tests/bench/measure.hpp"

namespace vedette::bench {

inline double processor_seconds(pid_t id) {
  double total = 0;
  for (const auto& task : std::filesystem::directory_iterator(say("/proc/{}/task", id))) {
    double nanoseconds = 0;
    std::ifstream(task.path() / "schedstat") >> nanoseconds;
    total += nanoseconds / 1e9;
  }
  return total;
}

inline double percent_busy(pid_t id, int seconds = 3) {
  std::this_thread::sleep_for(std::chrono::seconds(1));
  const double before = processor_seconds(id);
  const double waited = seconds_for([&] { std::this_thread::sleep_for(std::chrono::seconds(seconds)); });
  return (processor_seconds(id) - before) / waited * 100;
}

}  // namespace vedette::bench
