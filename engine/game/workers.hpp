// What the simulations share: their threads, and steps that must not be refused.
#pragma once

#include <atomic>
#include <future>
#include <type_traits>
#include <vector>
#include "engine/game/command.hpp"

namespace vedette {

// Nothing is logged. Throws BadInput if the step is refused.
inline void apply_or_reject(GameState& state, const Command& command) {
  Log log = Log::silent();
  if (const auto objection = apply(state, command, log)) reject("{}", objection->reason);
}

// Each thread calls `play` with the one count of the games that have been claimed. Their tallies are added up.
template <class Play>
auto tally_on_threads(int threads, const Play& play) {
  using Sum = std::invoke_result_t<Play, std::atomic<int>&>;
  std::atomic<int> claimed = 0;
  std::vector<std::future<Sum>> workers(threads);
  for (auto& worker : workers) worker = std::async(std::launch::async, [&] { return play(claimed); });
  Sum tally;
  for (auto& worker : workers) tally.add(worker.get());
  return tally;
}

}  // namespace vedette
