#include "engine/chance/table.hpp"

#include <numeric>

namespace vedette {

int rolls_in(const DiceTally& tally) { return std::accumulate(tally.begin(), tally.end(), 0); }

double mean_roll(const DiceTally& tally) {
  double pips = 0;
  for (int face = 0; face < die_faces; ++face) pips += (face + 1.0) * tally[face];
  return pips > 0 ? pips / rolls_in(tally) : 0;
}

double chi_square(const DiceTally& tally) {
  const double expected = static_cast<double>(rolls_in(tally)) / die_faces;
  double sum = 0;
  for (const int seen : tally) sum += (seen - expected) * (seen - expected);
  return expected > 0 ? sum / expected : 0;
}

std::string_view luck_of(const DiceTally& tally) {
  constexpr int enough_rolls = 30;
  constexpr double one_in_twenty = 11.07;
  if (rolls_in(tally) < enough_rolls) return "too few to judge";
  return chi_square(tally) < one_in_twenty ? "as fair dice run" : "more uneven than 19 runs in 20";
}

}  // namespace vedette
