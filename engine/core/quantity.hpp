// Whole numbers with a unit, and ids, as types that cannot be mixed up.
#pragma once

#include <compare>
#include <cstddef>
#include <string>

namespace vedette {

// A whole number of some unit. Quantities of different units do not mix.
template <class Unit>
struct Quantity {
  int value = 0;

  constexpr Quantity() = default;
  constexpr explicit Quantity(int amount) : value(amount) {}

  constexpr auto operator<=>(const Quantity&) const = default;
  constexpr Quantity operator+(Quantity other) const { return Quantity{value + other.value}; }
  constexpr Quantity operator-(Quantity other) const { return Quantity{value - other.value}; }
  constexpr Quantity operator*(int factor) const { return Quantity{value * factor}; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
  [[nodiscard]] constexpr bool any() const { return value > 0; }
};

using Figures = Quantity<struct FiguresUnit>;  // models on the table
using Men = Quantity<struct MenUnit>;          // the soldiers of a raid
using Minutes = Quantity<struct MinutesUnit>;
using Percent = Quantity<struct PercentUnit>;
using Distance = Quantity<struct DistanceUnit>;  // hundredths of an inch, or of a map unit
using Step = Quantity<struct StepUnit>;          // a game's steps count from 1; 0 is the empty game

inline constexpr int hundredths = 100;

constexpr Distance whole_units(int units) { return Distance{units * hundredths}; }
constexpr double in_units(Distance distance) { return static_cast<double>(distance.value) / hundredths; }
constexpr Distance half_of(Distance distance) { return Distance{distance.value / 2}; }
// Down to what a tape shows.
constexpr Distance to_half_inch(Distance distance) {
  return Distance{distance.value - distance.value % (hundredths / 2)};
}
Distance nearest_distance(double units);

// A distance in whole units, with no unit sign: "7" or "4.5".
std::string printable(Distance distance);
// As a tape reads: "7″" or "4½″".
std::string inches(Distance distance);

template <class Unit>
constexpr int printable(Quantity<Unit> quantity) {
  return quantity.value;
}

// A place in a list, counted from 1 as players count.
template <class Of>
struct Id {
  int number = 1;

  constexpr Id() = default;
  constexpr explicit Id(int place) : number(place) {}
  static constexpr Id at(std::size_t index) { return Id{static_cast<int>(index) + 1}; }

  constexpr auto operator<=>(const Id&) const = default;
  [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(number - 1); }
};

using PictureId = Id<struct PictureTag>;

template <class Of>
constexpr int printable(Id<Of> id) {
  return id.number;
}

}  // namespace vedette
