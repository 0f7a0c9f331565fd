#include "engine/core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

namespace vedette {

std::string spaced(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::string printable(const Counted& counted) {
  if (counted.count == 1) return say("1 {}", counted.one);
  if (counted.many.empty()) return say("{} {}s", counted.count, counted.one);
  return say("{} {}", counted.count, counted.many);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_ascii(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string with_sign(int modifier) { return modifier < 0 ? say("−{}", -modifier) : say("+{}", modifier); }

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string within_sentence(std::string_view name) {
  return name.starts_with("The ") ? say("t{}", name.substr(1)) : std::string(name);
}

std::string so_many_of(int count, const Counted& all) {
  if (count < all.count) return say("{} of {}", count > 0 ? std::to_string(count) : "none", all);
  const std::string counted = printable(all);
  if (all.count > 2) return "all " + counted;
  return say("{}{}", all.count == 2 ? "both" : "the one", counted.substr(counted.find(' ')));
}

std::string ordinal(int number) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const bool plain = number / 10 % 10 == 1 || number % 10 >= count_of(endings) || number < 0;
  return say("{}{}", number, endings.at(plain ? 0 : number % 10));
}

std::string ordinal_word(int number) {
  constexpr std::array words{"first", "second",  "third",  "fourth", "fifth",
                             "sixth", "seventh", "eighth", "ninth",  "tenth"};
  return number >= 1 && number <= count_of(words) ? words.at(number - 1) : ordinal(number);
}

std::string excerpt(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) --bytes;
  return say("{}…", text.substr(0, bytes));
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string listed(std::span<const std::string> parts, std::string_view last) {
  if (parts.size() < 2) return joined(parts, "");
  return say("{} {} {}", joined(parts.first(parts.size() - 1), ", "), last, parts.back());
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

// Through a stream, since libc++ has no from_chars for a double before version 20.
std::optional<double> decimal_number(std::string_view text) {
  if (text.empty() || text.front() == '+' || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  std::istringstream digits{std::string(text)};
  digits.imbue(std::locale::classic());
  double number = 0;
  if (!(digits >> number) || !digits.eof() || !std::isfinite(number)) return std::nullopt;
  return number;
}

int edit_distance(std::string_view from, std::string_view to) {
  constexpr std::size_t longest = 40;
  from = from.substr(0, longest);
  to = to.substr(0, longest);
  std::array<std::array<int, longest + 1>, longest + 1> cost{};
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = static_cast<int>(i + j);
        continue;
      }
      const int change = from[i - 1] == to[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[from.size()][to.size()];
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates) {
  const auto best = std::ranges::min_element(candidates, {}, [&](auto other) { return edit_distance(word, other); });
  return best == candidates.end() ? std::string_view{} : *best;
}

}  // namespace vedette
