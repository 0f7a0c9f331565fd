// The source of all the computer's dice and cards, which gives the same game from a seed on every machine.
#pragma once

#include <cstdint>

#include "engine/core/card.hpp"

namespace vedette {

// SplitMix64, with our own mapping to a range: the standard library's distributions differ by vendor.
struct Generator {
  std::uint64_t state = 0;

  std::uint64_t next() {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  // 0 to bound - 1, each equally likely: draws from the uneven top of the range are thrown away.
  int below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    for (;;) {
      const std::uint64_t bits = next();
      const std::uint64_t value = bits % range;
      if (bits - value <= UINT64_MAX - (range - 1)) return static_cast<int>(value);
    }
  }

  int between(int low, int high) { return low + below(high - low + 1); }
  // In a thousand equal steps, counting both ends.
  double decimal_between(double low, double high) { return low + (high - low) * below(1001) / 1000; }
  Die roll() { return Die{between(1, die_faces)}; }

  bool operator==(const Generator&) const = default;
  static void fields(auto&& field) { field("splitmix64", &Generator::state); }
};

// An unrelated generator for each index, as each simulated raid needs.
inline Generator stream_of(std::uint64_t seed, std::uint64_t index) {
  return Generator{Generator{Generator{seed}.next() + index}.next()};
}

}  // namespace vedette
