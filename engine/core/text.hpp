// Formatting messages with `say`, and small functions on text.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/core/names.hpp"

namespace vedette {

// Turns "fall_back" into "fall back".
std::string spaced(std::string_view name);

// Converts a value for fmt. To make a type printable, declare `printable(T)` beside it.
template <class T>
decltype(auto) printed(const T& value) {
  if constexpr (requires { printable(value); }) {
    return printable(value);
  } else if constexpr (NamedEnum<T>) {
    return spaced(name_of(value));
  } else {
    return (value);
  }
}

// A format string. It is checked at compile time, so a player's text can only ever be an argument.
template <class... Args>
using Wording = fmt::format_string<decltype(printed(std::declval<const Args&>()))...>;

template <class... Args>
std::string say(Wording<Args...> wording, const Args&... args) {
  return fmt::format(wording, printed(args)...);
}

// Prints as "1 hit" or "2 hits". Leave `many` out where it is `one` with an s.
struct Counted {
  int count;
  std::string_view one;
  std::string_view many = {};
};
std::string printable(const Counted& counted);

std::string_view trimmed(std::string_view text);
std::string lower_ascii(std::string_view text);
// Lower case with accents removed, for matching words.
std::string folded(std::string_view text);
std::string capitalised(std::string text);
// A name as the middle of a sentence has it: "The Guards" becomes "the Guards".
std::string within_sentence(std::string_view name);
// "none of 3 raids", "2 of 3 raids", "both raids", "all 3 raids", "the one raid".
std::string so_many_of(int count, const Counted& all);
// "1st", "22nd".
std::string ordinal(int number);
// "first" to "tenth", and after that as `ordinal`.
std::string ordinal_word(int number);
// "+1" or "−1", with a true minus sign.
std::string with_sign(int modifier);
// At most about `bytes` of the text, cut between characters, for quoting in a message.
std::string excerpt(std::string_view text, std::size_t bytes = 60);
std::string joined(std::span<const std::string> parts, std::string_view separator);
// Joins the parts as "a, b and c".
std::string listed(std::span<const std::string> parts, std::string_view last = "and");
std::vector<std::string_view> split(std::string_view text, char separator);
std::optional<int> whole_number(std::string_view text);
std::optional<double> decimal_number(std::string_view text);

// The candidate that takes the fewest edits to reach; empty if there are none.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);
int edit_distance(std::string_view from, std::string_view to);

template <class Container>
constexpr int count_of(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace vedette
