#include "engine/field/rules.hpp"

namespace vedette {
namespace {

constexpr double centimetres_an_inch = 2.54;
constexpr int half_inch = hundredths / 2;

}  // namespace

std::string on_tape(Distance distance, const FieldRules& rules) {
  if (rules.centimetres) return say("{} cm", std::lround(in_units(distance) * centimetres_an_inch));
  const Distance rounded = to_half_inch(distance + Distance{half_inch / 2});
  return rounded.value == half_inch ? "½″" : inches(rounded);
}

std::string at_most_on_tape(double length, const FieldRules& rules) {
  if (rules.centimetres) return on_tape(nearest_distance(length), rules);
  return on_tape(to_half_inch(nearest_distance(length) + Distance{half_inch - 1}), rules);
}

}  // namespace vedette
