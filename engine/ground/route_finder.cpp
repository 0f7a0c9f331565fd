#include "engine/ground/route_finder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vedette {
namespace {

constexpr double finest_spacing = 1.5;  // between places on a way; joining a way a little off the ideal costs little
constexpr double most_way_places = 300;
constexpr int most_places_with_junctions = 900;
constexpr double junction_reach = 0.35;
constexpr double river_overrun = 0.6;  // closes the gap where a river ends at the edge or at another river
constexpr double bank_clearance = 0.4;

// How far along the stretch the other ways cross it or end on it.
std::vector<double> junctions_on(const Segment& stretch, const Map& map, const Way& own) {
  std::vector<double> distances;
  for (const Way& other : map.ways) {
    if (&other == &own) continue;
    for (std::size_t i = 1; i < other.points.size(); ++i) {
      const auto at = stretch.crossing({Vec(other.points[i - 1]), Vec(other.points[i])});
      if (at) distances.push_back((*at - stretch.from).length());
    }
    for (const Vec end : {Vec(other.points.front()), Vec(other.points.back())}) {
      if (stretch.distance_to(end) <= junction_reach)
        distances.push_back((stretch.nearest_to(end) - stretch.from).length());
    }
  }
  return distances;
}

std::vector<Course> courses_of(const std::vector<River>& rivers) {
  std::vector<Course> courses;
  for (const River& river : rivers) courses.push_back(segments_of(river.points));
  return courses;
}

}  // namespace

RouteFinder::RouteFinder(const Map& map) : RouteFinder(map, courses_of(map.rivers)) {}

RouteFinder::RouteFinder(const Map& map, const std::vector<Course>& rivers)
    : size_(map.size), woods_(map), water_north_(in_units(map.size.length)) {
  double length = 0;
  for (const Way& way : map.ways) length += length_of(way.points);
  for (const Way& way : map.ways) add_way(map, way, std::max(finest_spacing, length / most_way_places));
  way_places_ = count_of(places_);
  for (const Course& river : rivers) add_river(river);
  for (const Span& span : spans_of(Map{.rivers = map.rivers, .crossings = map.crossings})) {
    const int near_bank = add_place(span.at - span.across * bank_clearance);
    link(near_bank, add_place(span.at + span.across * bank_clearance), Going::cross_country);
  }
}

int RouteFinder::add_place(Vec position) {
  places_.emplace_back(size_.area().nearest_inside(size_.nearest_point(position)));
  links_.emplace_back();
  return count_of(places_) - 1;
}

void RouteFinder::link(int one, int other, Going going) {
  links_[one].push_back({other, going});
  links_[other].push_back({one, going});
}

void RouteFinder::add_way(const Map& map, const Way& way, double spacing) {
  int last = add_place(Vec(way.points.front()));
  for (const Segment& stretch : segments_of(way.points)) {
    const double length = (stretch.to - stretch.from).length();
    std::vector<double> stops;
    if (count_of(places_) < most_places_with_junctions) stops = junctions_on(stretch, map, way);
    const int pieces = static_cast<int>(std::ceil(length / spacing));
    for (int piece = 1; piece <= pieces; ++piece) stops.push_back(length * piece / pieces);
    std::ranges::sort(stops);
    double reached = 0;
    for (const double stop : stops) {
      if (stop - reached < 0.005) continue;
      reached = stop;
      const int place = add_place(stretch.at(stop / length));
      link(last, place, way.going);
      last = place;
    }
  }
}

void RouteFinder::add_river(Course reaches) {
  Segment& first = reaches.front();
  Segment& last = reaches.back();
  const Vec upstream = (first.from - first.to).unit();
  const Vec downstream = (last.to - last.from).unit();
  first.from = first.from + upstream * river_overrun;
  last.to = last.to + downstream * river_overrun;
  for (const auto& [end, beyond] : {std::pair{first.from, upstream}, {last.to, downstream}}) {
    for (const double side : {-1.0, 1.0}) add_place(end + (beyond + beyond.turned() * side) * bank_clearance);
  }
  for (std::size_t i = 0; i < reaches.size(); ++i) {
    const Segment& reach = reaches[i];
    banks_.push_back({reach, reach.bounds(), i + 1 == reaches.size()});
    water_north_ = std::min(water_north_, banks_.back().box.low.y);
    water_south_ = std::max(water_south_, banks_.back().box.high.y);
    if (i == 0) continue;
    const Vec outside_of_bend = (reaches[i - 1].to - reaches[i - 1].from).unit() - (reach.to - reach.from).unit();
    if (outside_of_bend.length() > 1e-3) add_place(reach.from + outside_of_bend.unit() * bank_clearance);
  }
}

bool RouteFinder::crosses_water(Vec from, Vec to) const {
  const Segment path{from, to};
  const BoundingBox box = path.bounds();
  if (box.low.y > water_south_ || box.high.y < water_north_) return false;
  return std::ranges::any_of(banks_, [&](const Bank& bank) { return bank.crosses(path, box); });
}

bool RouteFinder::has_water_in(const GroundArea& area) const {
  if (in_units(area.north_west.y) > water_south_ || in_units(area.south_east.y) < water_north_) return false;
  return std::ranges::any_of(banks_, [&](const Bank& bank) { return bank.segment.part_in(area).has_value(); });
}

bool RouteFinder::is_near_water(Vec centre, double radius) const {
  return std::ranges::any_of(banks_, [&](const Bank& bank) { return bank.segment.distance_to(centre) <= radius; });
}

bool RouteFinder::has_river_between(Vec here, Vec there, double midstream) const {
  const Segment path{here, there};
  const BoundingBox box = path.bounds();
  if (box.low.y > water_south_ || box.high.y < water_north_) return false;
  const auto crosses = [&](const Bank& bank) { return bank.crosses(path, box); };
  const auto is_midstream = [&](const Bank& bank) {
    return bank.box.overlaps(BoundingBox{there, there}.grown_by(midstream)) &&
           bank.segment.distance_to(there) < midstream;
  };
  for (auto first = banks_.begin(); first != banks_.end();) {
    const auto end = std::ranges::find(first, banks_.end(), true, &Bank::ends_river) + 1;
    // A straight line that cuts across a bend ends on the bank that it left.
    if (std::count_if(first, end, crosses) % 2 == 1 && std::none_of(first, end, is_midstream)) return true;
    first = end;
  }
  return false;
}

std::vector<Vec> RouteFinder::water_on(const Segment& stretch) const {
  std::vector<Vec> crossings;
  for (const Bank& bank : banks_) {
    if (const auto at = stretch.crossing(bank.segment)) crossings.push_back(*at);
  }
  return crossings;
}

bool RouteFinder::way_runs_full_length() const {
  constexpr double edge = 0.5;
  std::vector<bool> reached(way_places_);
  std::vector<int> frontier;
  const auto visit = [&](int place) {
    if (!reached[place]) frontier.push_back(place);
    reached[place] = true;
  };
  for (int place = 0; place < way_places_; ++place) {
    if (places_[place].y >= in_units(size_.length) - edge) visit(place);
  }
  while (!frontier.empty()) {
    const int place = frontier.back();
    frontier.pop_back();
    if (places_[place].y <= edge) return true;
    for (const Link& next : links_[place]) visit(next.to);
    for (int other = 0; other < way_places_; ++other) {
      if ((places_[other] - places_[place]).length() <= junction_reach + 0.02) visit(other);
    }
  }
  return false;
}

}  // namespace vedette
