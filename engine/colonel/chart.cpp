#include "engine/colonel/chart.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "engine/colonel/frontier.hpp"

namespace vedette::colonel {
namespace {

constexpr int lattice_pitch = 4;
constexpr double longest_link = 6;  // across country: a little more than a diagonal of the lattice
constexpr double way_spacing = 4;
constexpr double most_way_stations = 150;
constexpr std::size_t most_feature_stations = 80;
constexpr std::size_t times_remembered = 3000;

}  // namespace

Slowness slowness_of(const Speeds& speeds) {
  Slowness slowness;
  for (const Going going : every<Going>()) slowness[going] = static_cast<float>(1 / in_units(speeds[going]));
  return slowness;
}

Point entry_point(Point from, Point to) {
  const Speeds any{{map_length, map_length, map_length, map_length}};
  return follow({from, {{to}}}, any, whole_turn * 2, SquareSet::all()).ridden.end();
}

Chart::Chart(const Raid& raid, const RaidRules& rules)
    : terrain_(raid.scenario.map),
      tasks_(plan_of(raid).tasks),
      wood_pace_(wood_pace(raid, rules)),
      ground_counts_(uses(raid, rules, MissionOption::ground)),
      task_within_(rules.mission.task_within) {
  double length = 0;
  for (const Way& way : terrain_->ways) length += length_of(way.points);
  for (const Way& way : terrain_->ways) add_way(way, std::max(way_spacing, length / most_way_stations));
  for (const Span& span : spans_of(Map{.rivers = terrain_->rivers, .crossings = terrain_->crossings})) {
    const StationIndex near_bank = add(span.at - span.across * 0.5);
    join(near_bank, add(span.at + span.across * 0.5), Going::cross_country);
  }
  add_places(raid, rules);
  for (int east = lattice_pitch / 2; whole_units(east) < map_width; east += lattice_pitch) {
    for (int south = lattice_pitch / 2; whole_units(south) < map_length; south += lattice_pitch) add(Vec(east, south));
    add(Vec(east, in_units(map_length)));
  }
  join_across_country();
}

// Shortest first, leaving out each link that two earlier ones all but match.
void Chart::join_across_country() {
  constexpr float all_but = 1.06F;
  std::vector<std::tuple<double, StationIndex, StationIndex>> pairs;
  for (StationIndex one = 0; one < size(); ++one) {
    for (StationIndex other = 0; other < one; ++other) {
      const Vec step = Vec(stations_[other].at) - Vec(stations_[one].at);
      if (step.dot(step) <= longest_link * longest_link) pairs.emplace_back(step.length(), one, other);
    }
  }
  std::ranges::sort(pairs);
  const Trip anyone;
  for (const auto& [length, one, other] : pairs) {
    bool matched = false;
    for (const Link& first : links_[one]) {
      const auto second = std::ranges::find(links_[other], first.to, &Link::to);
      matched = matched || first.to == other ||
                (second != links_[other].end() && first.length + second->length <= length * all_but);
    }
    if (!matched && terrain_.network().is_open(anyone, Vec(stations_[one].at), Vec(stations_[other].at)))
      join(one, other, Going::cross_country);
  }
}

bool Chart::suits(const Raid& raid, const RaidRules& rules) const {
  return terrain_ == raid.scenario.map && tasks_ == plan_of(raid).tasks && wood_pace_ == wood_pace(raid, rules) &&
         ground_counts_ == uses(raid, rules, MissionOption::ground) && task_within_ == rules.mission.task_within;
}

StationIndex Chart::add(Vec position) {
  const Point at = inside_map(point_of(position));
  const auto known = std::ranges::find(stations_, at, &Station::at);
  if (known != stations_.end()) return static_cast<StationIndex>(known - stations_.begin());
  stations_.push_back({at, square_of(at), cover_of(at)});
  links_.emplace_back();
  by_square_[square_of(at).index()].push_back(size() - 1);
  return size() - 1;
}

void Chart::add_way(const Way& way, double spacing) {
  StationIndex last = add(Vec(way.points.front()));
  for (const Segment& stretch : segments_of(way.points)) {
    const int pieces = static_cast<int>(std::ceil((stretch.to - stretch.from).length() / spacing));
    for (int piece = 1; piece <= pieces; ++piece) {
      const StationIndex station = add(stretch.at(static_cast<double>(piece) / pieces));
      if (station != last) join(last, station, way.going);
      last = station;
    }
  }
}

// Each task and the edge of its reach, and the features that are worth riding to.
void Chart::add_places(const Raid& raid, const RaidRules& rules) {
  const double reach = in_units(rules.mission.task_within) - 0.1;
  for (const TaskPlace& task : plan_of(raid).tasks) {
    for (const Vec way : {Vec{}, Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) add(Vec(task.at) + way * reach);
  }
  const std::size_t limit = stations_.size() + most_feature_stations;
  for (const Feature& feature : terrain_->features) {
    if (feature.kind != FeatureKind::marsh && feature.kind != FeatureKind::village && stations_.size() < limit)
      add(Vec(feature.at));
  }
}

Cover Chart::cover_of(Point point) const { return ground_counts_ ? cover_on(*terrain_, point) : Cover::open; }

Link Chart::link(Point from, StationIndex to, Going going) const {
  const Station& end = stations_[to];
  const Segment stretch{Vec(from), Vec(end.at)};
  double length = (stretch.to - stretch.from).length();
  if (going == Going::cross_country && wood_pace_ != full_pace)
    length += terrain_.network().woods().length_within(stretch) *
              (static_cast<double>(full_pace.value) / wood_pace_.value - 1);
  Link link{.to = to, .going = going, .length = static_cast<float>(length)};
  if (end.square == square_of(from)) return link;
  link.leaves_square = true;
  const Point entry = entry_point(from, end.at);
  if (square_of(entry) != end.square) link.clips = square_of(entry);
  link.enters_in_wood = !link.clips && cover_of(entry) == Cover::wood;
  return link;
}

void Chart::join(StationIndex one, StationIndex other, Going going) {
  Link joining = link(stations_[one].at, other, going);
  links_[one].push_back(joining);
  joining.to = one;
  links_[other].push_back(joining);
}

std::vector<Link> Chart::links_from(Point point) {
  if (std::exchange(last_start_, point) != point) last_links_ = find_links_from(point);
  return last_links_;
}

std::vector<Link> Chart::find_links_from(Point point) const {
  constexpr double on_way = 0.03;
  const Trip anyone;
  std::vector<Link> links;
  for (StationIndex station = 0; station < size(); ++station) {
    const Vec at(stations_[station].at);
    const Vec step = at - Vec(point);
    if (step.dot(step) > longest_link * longest_link) continue;
    const auto way = std::ranges::find_if(links_[station], [&](const Link& each) {
      return each.going != Going::cross_country &&
             Segment{at, Vec(stations_[each.to].at)}.distance_to(Vec(point)) <= on_way;
    });
    if (way != links_[station].end()) {
      links.push_back(link(point, station, way->going));
    } else if (terrain_.network().is_open(anyone, Vec(point), at)) {
      links.push_back(link(point, station, Going::cross_country));
    }
  }
  return links;
}

StationIndex Chart::nearest(Point point) const {
  const bool divided = terrain_.network().wet_squares().has(square_of(point));
  StationIndex best = 0;
  double least = never;
  for (const StationIndex station : stations_in(square_of(point))) {
    const Vec step = Vec(stations_[station].at) - Vec(point);
    double squared = step.dot(step);
    if (squared < least && divided && terrain_.network().has_river_between(Vec(point), Vec(stations_[station].at)))
      squared += longest_link * longest_link * 2;
    if (squared >= least) continue;
    least = squared;
    best = station;
  }
  return best;
}

const Times& Chart::times_to(StationIndex goal, const Speeds& speeds) {
  const auto [place, fresh] = times_.try_emplace({goal, speeds.rows});
  Times& times = place->second;
  if (!fresh) return times;
  times.turns.assign(stations_.size(), never);
  times.next.assign(stations_.size(), no_station);
  const Slowness slowness = slowness_of(speeds);
  Frontier frontier(short_link * slowness[Going::track]);
  for (StationIndex station = 0; station < size(); ++station) {
    if (goal == no_station ? !stations_[station].is_home() : station != goal) continue;
    times.turns[station] = 0;
    frontier.push(0, station);
  }
  while (!frontier.empty()) {
    const auto [turns, station] = frontier.pop();
    if (turns > times.turns[station]) continue;
    for (const Link& each : links_[station]) {
      const float further = turns + each.length * slowness[each.going];
      if (further >= times.turns[each.to]) continue;
      times.turns[each.to] = further;
      times.next[each.to] = station;
      frontier.push(further, each.to);
    }
  }
  return times;
}

void Chart::tidy() {
  if (times_.size() > times_remembered) times_.clear();
}

}  // namespace vedette::colonel
