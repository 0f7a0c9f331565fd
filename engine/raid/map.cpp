#include "engine/raid/map.hpp"

#include <algorithm>
#include <utility>

#include "engine/ground/map_generator.hpp"

namespace vedette {

const Site* site_in(const Map& map, Square square) {
  const auto found = std::ranges::find_if(map.sites, [&](const Site& site) { return square_of(site.at) == square; });
  return found == map.sites.end() ? nullptr : &*found;
}

Point natural_point_in(const Map& map, Square square) {
  const Vec centre(centre_of(square));
  Vec best = centre;
  std::pair<Going, double> best_rank{Going::cross_country, 0};
  for (const Way& way : map.ways) {
    for (std::size_t i = 1; i < way.points.size(); ++i) {
      const auto inside = Segment{Vec(way.points[i - 1]), Vec(way.points[i])}.clipped_to(square);
      if (!inside) continue;
      const std::pair rank{way.going, inside->distance_to(centre)};
      if (rank >= best_rank) continue;
      best_rank = rank;
      best = inside->nearest_to(centre);
    }
  }
  return within(square, point_of(best));
}

Map generate_map(int seed, Going main_road) {
  SitePlan sites{
      .names = {"the supply depot", "the powder mill", "the signal tower", "the wagon park", "the telegraph office"}};
  for (int column = 0; column < map_columns; ++column) sites.areas.push_back(area_of(square_at(column, 0)));
  return generate_ground(seed, main_road, raid_map_size, sites);
}

}  // namespace vedette
