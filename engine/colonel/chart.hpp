// A mission's map as a few hundred stations and the links between them. It is coarser than the route finder, but a
// search of all of it is quick, and can weigh danger as well as time.
#pragma once

#include <map>
#include <span>

#include "engine/raid/mission/mission.hpp"

namespace vedette::colonel {

using StationIndex = int;
inline constexpr StationIndex no_station = -1;
inline constexpr float never = 1e6F;    // as a time or a cost
inline constexpr float short_link = 2;  // in map units

struct Station {
  Point at;
  Square square;
  Cover cover = Cover::open;

  [[nodiscard]] bool is_home() const { return at.y >= map_length - Distance{1}; }
};

struct Link {
  StationIndex to = no_station;
  Going going = Going::cross_country;
  bool leaves_square = false;
  bool enters_in_wood = false;  // where it passes into the next
  std::optional<Square> clips;  // a third square, whose corner it cuts
  float length = 0;             // with its woods counted as the open ground that would take as long
};

inline float share_of(Percent percent) { return static_cast<float>(percent.value) / 100; }

// Turns for each unit of length, on each kind of going.
using Slowness = Per<Going, float>;
Slowness slowness_of(const Speeds& speeds);

// Where a straight ride first comes into another square.
Point entry_point(Point from, Point to);

// The quickest way to somewhere from each station.
struct Times {
  std::vector<float> turns;
  std::vector<StationIndex> next;
};

class Chart {
 public:
  Chart(const Raid& raid, const RaidRules& rules);

  // Whether it would be drawn the same for this raid.
  [[nodiscard]] bool suits(const Raid& raid, const RaidRules& rules) const;
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] int size() const { return count_of(stations_); }
  [[nodiscard]] const Station& operator[](StationIndex station) const { return stations_[station]; }
  [[nodiscard]] std::span<const StationIndex> stations_in(Square square) const { return by_square_[square.index()]; }
  [[nodiscard]] std::span<const Link> links_of(StationIndex station) const { return links_[station]; }
  // The links that a station would have there. The last answer is kept, since each choice is tried from one place.
  std::vector<Link> links_from(Point point);
  // In the same square, and on the same bank if there is one.
  [[nodiscard]] StationIndex nearest(Point point) const;
  [[nodiscard]] Cover cover_of(Point point) const;
  // To a station, or with `no_station` to the south edge. The result lasts until `tidy` is called.
  const Times& times_to(StationIndex goal, const Speeds& speeds);
  // Forgets the times that have been found, if there are many.
  void tidy();

 private:
  StationIndex add(Vec position);
  void add_way(const Way& way, double spacing);
  void add_places(const Raid& raid, const RaidRules& rules);
  [[nodiscard]] Link link(Point from, StationIndex to, Going going) const;
  void join(StationIndex one, StationIndex other, Going going);
  void join_across_country();
  [[nodiscard]] std::vector<Link> find_links_from(Point point) const;

  Terrain terrain_;
  std::vector<TaskPlace> tasks_;
  Percent wood_pace_;
  bool ground_counts_;
  Distance task_within_;
  std::vector<Station> stations_;
  std::vector<std::vector<Link>> links_;
  std::array<std::vector<StationIndex>, map_squares> by_square_;
  std::map<std::pair<StationIndex, decltype(Speeds::rows)>, Times> times_;
  std::optional<Point> last_start_;
  std::vector<Link> last_links_;
};

}  // namespace vedette::colonel
