// A unit of either side.
#pragma once

#include "engine/army/army.hpp"
#include "engine/core/card.hpp"

namespace vedette {

struct UnitRef {
  Side side = Side::red;
  UnitId id;

  bool operator==(const UnitRef&) const = default;
  static void fields(auto&& field) {
    field("side", &UnitRef::side);
    field("unit", &UnitRef::id);
  }
};

}  // namespace vedette
