// Timing, medians and the table of results, for the benchmarks.
#pragma once

#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>

#include "engine/core/text.hpp"

namespace vedette::bench {

template <class Work>
double seconds_for(Work&& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * (count_of(values) - 1)));
}
inline double median(const std::vector<double>& values) { return quantile(values, 0.5); }

template <class Work>
std::vector<double> timings(int runs, Work&& work) {
  std::vector<double> seconds(runs);
  for (double& run : seconds) run = seconds_for(work);
  return seconds;
}

// Keeps the compiler from dropping work whose result is unused.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "g"(&value) : "memory");
}

inline std::string as_time(double seconds) {
  return seconds < 1e-3 ? say("{:.3g} µs", seconds * 1e6) : say("{:.3g} ms", seconds * 1e3);
}

inline bool all_held = true;

// A figure for docs/performance.md.
inline void row(std::string_view measure, std::string_view ours, std::string_view baseline, std::string_view target,
                bool holds) {
  std::cout << say("| {} | {} | {} | {}{} |", measure, ours, baseline, target, holds ? "" : ": MISSED") << std::endl;
  all_held = all_held && holds;
}

void odds();
void routes();
void simulation();
void missions();
void general();
void field();
void balance();
void campaigns();
void game_file();
void frames();
void window();
void phone();

}  // namespace vedette::bench
