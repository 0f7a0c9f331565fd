// Enums whose values have names in files and scripts, and tables with a row for each value.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace vedette {

// An enum that has `names_of(E)` beside it, listing the names by which files and scripts know its values, in order.
template <class E>
concept NamedEnum = requires(E value) { names_of(value); };

template <class... Text>
constexpr auto names(Text... text) {
  return std::array<std::string_view, sizeof...(Text)>{text...};
}

template <NamedEnum E>
inline constexpr auto names_in = names_of(E{});

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  return names_in<E>[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr auto every() {
  std::array<E, names_in<E>.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
  return values;
}

template <NamedEnum E>
constexpr std::optional<E> named(std::string_view name) {
  for (const E value : every<E>()) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

// A table with one row for each value of an enum.
template <NamedEnum E, class T>
struct Per {
  std::array<T, names_in<E>.size()> rows{};

  constexpr T& operator[](E key) { return rows[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return rows[static_cast<std::size_t>(key)]; }
  bool operator==(const Per&) const = default;
};

}  // namespace vedette
