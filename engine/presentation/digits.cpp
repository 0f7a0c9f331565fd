// Numbers typed a digit at a time, with no key to end them.
#include <algorithm>

#include "engine/presentation/parts.hpp"

namespace vedette::presenting {

int typed_number(Entry& entry, char digit, const std::function<bool(int)>& known) {
  constexpr std::size_t most_digits = 6;
  entry.digits += digit;
  if (entry.digits.size() > most_digits || !known(whole_number(entry.digits).value_or(0))) entry.digits = digit;
  entry.highlight = 0;
  return whole_number(entry.digits).value_or(0);
}

std::optional<UnitRef> typed_unit(Handling& handling, Side side, char digit) {
  const std::vector<Unit>& units = handling.game.state.battle.value().forces[side].army.units;
  const auto begins_a_label = [&](int number) {
    return std::ranges::any_of(
        units, [&](const Unit& unit) { return std::to_string(unit.number).starts_with(std::to_string(number)); });
  };
  const auto found = std::ranges::find(units, typed_number(handling.entry, digit, begins_a_label), &Unit::number);
  if (found == units.end()) return std::nullopt;
  return UnitRef{side, UnitId::at(found - units.begin())};
}

}  // namespace vedette::presenting
