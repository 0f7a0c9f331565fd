#include "engine/files/map_lists.hpp"

#include <algorithm>

namespace vedette {
namespace {

template <class Part>
Line points_of(const Part& part) {
  if constexpr (requires { part.at; }) {
    return {part.at};
  } else {
    return part.points;
  }
}

// Each part is checked on a map of its own, so that a fault is put down to the right one. A crossing needs the rivers.
template <class Part>
void check_each(const TomlDocument& document, const Map& map, std::vector<Part> Map::*parts, const char* list,
                const char* needed) {
  const std::size_t count = std::min((map.*parts).size(), std::size_t{limits::map_points} + 1);
  require_in_each(document, list, count, needed);
  for (std::size_t i = 0; i < count; ++i) {
    for (const Point point : points_of((map.*parts)[i])) {
      if (map.size.holds(point)) continue;
      document.complain(say("{}.{}.{}", list, i + 1, needed),
                        say("{} is off the map: east goes from 0 to {}, and south from 0 to {}", point,
                            in_units(map.size.width), in_units(map.size.length)));
    }
    Map alone{.rivers = std::same_as<Part, Crossing> ? map.rivers : std::vector<River>{}, .size = map.size};
    (alone.*parts).push_back((map.*parts)[i]);
    if (const auto objection = check_parts(alone)) document.complain(say("{}.{}", list, i + 1), objection->reason);
  }
}

}  // namespace

void require_in_each(const TomlDocument& document, const char* list, std::size_t count, const char* needed) {
  for (std::size_t i = 0; i < count; ++i) {
    const codec::Json& rows = document.json().at(list);
    if (!rows.is_array() || !rows[i].contains(needed))
      document.complain(say("{}.{}", list, i + 1), say(R"(it needs "{}")", needed));
  }
}

void check_map_lists(const TomlDocument& document, const Map& map) {
  check_each(document, map, &Map::ways, "way", "points");
  check_each(document, map, &Map::rivers, "river", "points");
  check_each(document, map, &Map::crossings, "crossing", "at");
  check_each(document, map, &Map::features, "feature", "at");
  check_each(document, map, &Map::sites, "site", "at");
  check_each(document, map, &Map::walls, "wall", "points");
  check_each(document, map, &Map::railways, "railway", "points");
  if (const auto objection = check_parts(map)) document.complain("", objection->reason);
}

}  // namespace vedette
