// Asking whether a variant holds any of several types.
#pragma once

#include <variant>

namespace vedette {

template <class... Kinds, class Variant>
constexpr bool holds_any(const Variant& variant) {
  return (std::holds_alternative<Kinds>(variant) || ...);
}

}  // namespace vedette
