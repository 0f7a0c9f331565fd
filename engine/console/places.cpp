#include "engine/console/places.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "engine/raid/tasks.hpp"

namespace vedette::verbs {
namespace {

bool begins_like_a_number(std::string_view word) { return word.find_first_of("0123456789.-(") == 0; }

// The next word with all that commas and brackets join to it, and one space wherever there were any.
std::string take_joined(Words& words) {
  std::string text = words.take("a place");
  while (!words.done()) {
    const std::string_view next = words.peek();
    const bool runs_on = (text.ends_with(',') || text.ends_with('(')) && begins_like_a_number(next);
    if (!runs_on && !next.starts_with(',') && !next.starts_with(')')) break;
    text += ' ' + words.take("a place");
  }
  if (text.ends_with(',')) text.pop_back();
  return text;
}

// Splits at each comma that has a space beside it and is outside brackets.
std::vector<std::string_view> items_in(std::string_view text) {
  std::vector<std::string_view> items;
  std::size_t start = 0;
  bool bracketed = false;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    bracketed = text[at - 1] == '(' || (bracketed && text[at - 1] != ')');
    if (bracketed || text[at] != ',' || (text[at - 1] != ' ' && text[at + 1] != ' ')) continue;
    items.push_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  items.push_back(trimmed(text.substr(start)));
  return items;
}

bool is_one_number(std::string_view text) { return text.find_first_of(",(") == std::string_view::npos; }

bool names_a_square(std::string_view text) { return on_map(Square{std::max(0, whole_number(text).value_or(0))}); }

Point point_written(std::string_view typed, GroundSize size = raid_map_size) {
  std::string text(typed);
  std::erase_if(text, [](char letter) { return letter == '(' || letter == ')' || letter == ' '; });
  const auto parts = split(text, ',');
  const auto east = decimal_number(parts.front());
  const auto south = parts.size() == 2 ? decimal_number(parts.back()) : std::nullopt;
  if (!east || !south) reject(R"("{}" is not a place. Give a square, or east and south as in 19,58.)", excerpt(typed));
  if (*east < 0 || *south < 0 || *east > in_units(size.width) || *south > in_units(size.length))
    reject("{} is off the map, which is {} wide and {} long.", excerpt(text), size.width, size.length);
  return size.nearest_point({*east, *south});
}

Point place_written(const Typed& typed, std::string_view text) {
  if (!is_one_number(text)) return point_written(text);
  Words number(text);
  const Square square = take_square(number);
  number.finish();
  return ride_point_in(typed.raid(), typed.state().rules->raid, square);
}

std::optional<Point> maybe_objective(const Typed& typed) {
  const Raid& raid = typed.raid();
  typed.words.accept({"to", "via"});
  if (raid.objective && typed.words.accept({"objective"}))
    return site_point(raid, next_task(raid).value_or(tasks_of(raid).front()));
  return std::nullopt;
}

}  // namespace

Square take_square(Words& words) {
  words.accept({"square"});
  const Square square{words.number("a square")};
  if (!on_map(square)) reject("The squares are 1 to {}, not {}.", map_squares, square);
  return square;
}

Point take_point(Words& words, GroundSize size) {
  const std::string text = take_joined(words);
  if (is_one_number(text)) reject(R"("{}" is not a point. Give east and south, as in 30,22.)", excerpt(text));
  return point_written(text, size);
}

Point take_place(const Typed& typed) {
  if (const auto objective = maybe_objective(typed)) return *objective;
  if (typed.words.peek() == "square")
    return ride_point_in(typed.raid(), typed.state().rules->raid, take_square(typed.words));
  return place_written(typed, take_joined(typed.words));
}

std::vector<Point> take_places(const Typed& typed) {
  if (const auto objective = maybe_objective(typed)) return {*objective};
  if (typed.words.peek() == "square") return {take_place(typed)};
  const std::string text = take_joined(typed.words);
  std::vector<std::string_view> items = items_in(text);
  // Three or more numbers cannot be a point, however closely they are written.
  if (const auto numbers = split(text, ','); numbers.size() > 2 && items.size() == 1) items = numbers;
  const bool lone_numbers = items.size() > 1 && std::ranges::all_of(items, is_one_number);
  if (lone_numbers && !std::ranges::all_of(items, names_a_square)) {
    if (items.size() == 2) return {point_written(text)};
    reject(R"("{}" is not a list of squares. Write a point with no space, as in 19,58 30,42.)", excerpt(text));
  }
  std::vector<Point> places;
  for (const std::string_view item : items) places.push_back(place_written(typed, item));
  return places;
}

}  // namespace vedette::verbs
