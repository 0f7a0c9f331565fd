// The search behind RouteFinder's `quickest` and `reach`.
#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "engine/ground/route_finder.hpp"

namespace vedette {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double on_way = 0.03;  // a position is rounded to hundredths, so one on a way may be this far off it

// Whether a stretch keeps out of the areas to avoid, and clear of the enemy.
bool obeys(const RouteQuery& query, const Segment& stretch) {
  if (!query.keeps_clear(stretch)) return false;
  for (const GroundArea& area : query.avoid) {
    if (stretch.part_in(area)) return false;
  }
  return true;
}

}  // namespace

bool RouteFinder::is_open(const RouteQuery& query, Vec from, Vec to) const {
  return !crosses_water(from, to) && obeys(query, {from, to});
}

// A* over the places, any two of which may be joined across country. Times are in turns.
class RouteFinder::Search {
 public:
  struct Visit {
    Vec at;
    double time = never;
    double still_to_go = 0;  // an estimate of the time left to the goal, which is never too high
    int from = -1;
    Going going = Going::cross_country;
  };

  Search(const RouteFinder& finder, const RouteQuery& query)
      : finder_(finder),
        query_(query),
        last_row_(in_units(finder.size_.length - Distance{1})),
        wood_drag_(static_cast<double>(full_pace.value) / query.wood_pace.value - 1) {
    for (const Going going : every<Going>()) slowness_[going] = 1 / in_units(query.speeds[going]);
    visits_.reserve(finder.places_.size() + 16);
    for (const Vec place : finder.places_) visits_.push_back({place});
    add_corners_of_obstacles();
    if (wood_drag_ > 0) std::ranges::for_each(finder.woods_.skirts(), [&](Vec at) { add_place(at); });
    start_ = count_of(visits_);
    visits_.push_back({Vec(query.from), 0});
    start_links_ = links_at(visits_[start_].at);
  }

  std::optional<Route> to_goal() {
    double least_slowness = slowness_[Going::cross_country];
    for (const auto& links : finder_.links_) {
      for (const Link& link : links) least_slowness = std::min(least_slowness, slowness_[link.going]);
    }
    for (Visit& visit : visits_) visit.still_to_go = (goal_from(visit.at) - visit.at).length() * least_slowness;
    std::vector<Link> goal_links;
    if (query_.goal == Goal::point) goal_links = links_at(Vec(query_.to));

    Visit goal;
    const auto finish = [&](int place, Going going, bool linked) {
      const Visit& visit = visits_[place];
      const Vec end = goal_from(visit.at);
      double time = visit.time + (end - visit.at).length() * slowness_[going];
      if (time < goal.time && going == Going::cross_country) time += lost_to_woods(visit.at, end) * slowness_[going];
      if (time >= goal.time) return;
      const bool allowed = obeys(query_, {visit.at, end}) && (linked || !finder_.crosses_water(visit.at, end));
      if (allowed) goal = {end, time, 0, place, going};
    };
    explore(goal.time, [&](int place) {
      finish(place, Going::cross_country, false);
      for (const Link& link : goal_links) {
        if (link.to == place) finish(place, link.going, true);
      }
      if (place == start_ && shares_a_link(goal_links)) finish(place, goal_links.front().going, true);
    });
    if (goal.time == never) return std::nullopt;
    if (wood_drag_ > 0) return finder_.woods_.slowing(route_to(goal), query_.wood_pace);
    return route_to(goal);
  }

  // The woods on a straight ride, as the distance in the open that would take the extra time.
  [[nodiscard]] double lost_to_woods(Vec from, Vec to) const {
    return wood_drag_ > 0 ? finder_.woods_.length_within({from, to}) * wood_drag_ : 0;
  }

  // Every place that can be got to in the time.
  std::vector<Visit> within_time(double limit) {
    std::vector<Visit> reached;
    explore(limit, [&](int place) {
      const Visit& here = visits_[place];
      reached.push_back(here);
      // A move that runs out between two places on a way gets further than open country would take it from the first.
      for (const Link& link : links_from(place)) {
        const Segment stretch{here.at, visits_[link.to].at};
        const double whole = (stretch.to - stretch.from).length() * slowness_[link.going];
        if (here.time + whole <= limit || !obeys(query_, stretch)) continue;
        for (const double share : {0.5, 0.9})
          reached.push_back({stretch.at((limit - here.time) * share / whole), here.time + (limit - here.time) * share});
      }
    });
    return reached;
  }

 private:
  // Both ends of each link that the position lies on.
  [[nodiscard]] std::vector<Link> links_at(Vec position) const {
    std::vector<Link> links;
    for (int place = 0; place < count_of(finder_.places_); ++place) {
      for (const Link& link : finder_.links_[place]) {
        if (link.to < place || Segment{finder_.places_[place], finder_.places_[link.to]}.distance_to(position) > on_way)
          continue;
        links.push_back({place, link.going});
        links.push_back(link);
      }
    }
    return links;
  }

  [[nodiscard]] std::span<const Link> links_from(int place) const {
    if (place == start_) return start_links_;
    if (place < count_of(finder_.links_)) return finder_.links_[place];
    return {};
  }

  [[nodiscard]] Vec goal_from(Vec at) const {
    if (query_.goal == Goal::south_edge) return {at.x, last_row_};
    if (query_.goal == Goal::north_edge) return {at.x, 0};
    return Vec(query_.to);
  }

  [[nodiscard]] bool shares_a_link(const std::vector<Link>& others) const {
    const auto shared = [&](const Link& link) { return std::ranges::count(others, link.to, &Link::to) > 0; };
    for (std::size_t i = 0; i < start_links_.size(); i += 2) {
      if (shared(start_links_[i]) && shared(start_links_[i + 1])) return true;
    }
    return false;
  }

  void add_place(Vec at) {
    if (at.x >= 0 && at.y >= 0 && at.x < in_units(finder_.size_.width) && at.y <= last_row_)
      visits_.push_back({Vec(finder_.size_.nearest_point(at))});
  }

  void add_corners_of_obstacles() {
    constexpr double margin = 0.1;
    for (const GroundArea& area : query_.avoid) {
      const auto [low, high] = BoundingBox{Vec(area.north_west), Vec(area.south_east)}.grown_by(margin);
      for (const Vec corner : {low, Vec{high.x, low.y}, high, Vec{low.x, high.y}}) add_place(corner);
    }
    if (!query_.keep_from) return;
    // An octagon around the enemy, with the middle of one side towards the start.
    const Vec centre(*query_.keep_from);
    const Vec to_start = Vec(query_.from) - centre;
    Vec outward = to_start;
    if (query_.berth) outward = to_start.unit() * query_.clearance();
    outward = outward + to_start.unit() * 0.03;
    for (int side = 0; side < 8; ++side) {
      add_place(centre + outward + outward.turned() * (std::sqrt(2.0) - 1));
      outward = (outward + outward.turned()) * std::sqrt(0.5);
    }
  }

  // Settles places in order until none could come in under the limit, which `settled` may lower.
  template <class Settled>
  void explore(const double& limit, Settled settled) {
    std::vector<int> open(visits_.size() - 1);
    for (int place = 0; place < start_; ++place) open[place] = place;
    for (int place = start_; place >= 0;) {
      settled(place);
      const Visit here = visits_[place];
      for (const Link& link : links_from(place)) {
        Visit& next = visits_[link.to];
        const double time = here.time + (next.at - here.at).length() * slowness_[link.going];
        if (time < next.time && obeys(query_, {here.at, next.at}))
          next = {next.at, time, next.still_to_go, place, link.going};
      }
      place = relax_across_country(here, place, open, limit);
    }
  }

  // Returns the open place to settle next, having taken it off the list, or -1.
  int relax_across_country(const Visit& here, int place, std::vector<int>& open, double limit) {
    const double slowness = slowness_[Going::cross_country];
    double least = limit;
    int* best = nullptr;
    for (int& other : open) {
      Visit& next = visits_[other];
      const double spare = std::min(next.time - 1e-9, limit - next.still_to_go) - here.time;
      const Vec step = next.at - here.at;
      if (spare > 0 && step.dot(step) * slowness * slowness < spare * spare &&
          finder_.is_open(query_, here.at, next.at)) {
        const double time = here.time + (step.length() + lost_to_woods(here.at, next.at)) * slowness;
        if (wood_drag_ == 0 || time < next.time) next = {next.at, time, next.still_to_go, place, Going::cross_country};
      }
      if (next.time + next.still_to_go < least) {
        least = next.time + next.still_to_go;
        best = &other;
      }
    }
    if (best == nullptr) return -1;
    const int chosen = *best;
    *best = open.back();
    open.pop_back();
    return chosen;
  }

  [[nodiscard]] Route route_to(const Visit& goal) const {
    Route route{query_.from};
    Vec leg_end = goal.at;
    for (const Visit* visit = &goal; visit->from >= 0; visit = &visits_[visit->from]) {
      const Vec before = visits_[visit->from].at;
      if ((visit->at - before).length() < 0.005) continue;
      const bool straight_on = !route.legs.empty() && route.legs.back().going == visit->going &&
                               visit->going != Going::cross_country &&
                               Segment{before, leg_end}.distance_to(visit->at) < 0.008;
      if (straight_on) continue;
      route.legs.push_back({finder_.size_.nearest_point(visit->at), visit->going});
      leg_end = visit->at;
    }
    std::ranges::reverse(route.legs);
    return route;
  }

  const RouteFinder& finder_;
  const RouteQuery& query_;
  double last_row_;   // as far south as a route goes: just inside the edge
  double wood_drag_;  // the extra time that a wood takes, as a share of the time in the open
  Per<Going, double> slowness_;
  std::vector<Visit> visits_;  // the finder's places, the obstacles' corners, then the start
  std::vector<Link> start_links_;
  int start_ = 0;
};

std::optional<Route> RouteFinder::quickest(const RouteQuery& query) const { return Search(*this, query).to_goal(); }

ReachGrid RouteFinder::reach(const RouteQuery& query, TurnShare budget) const {
  constexpr float plenty = 0.8F;  // further inside than a grid cell is wide
  const double limit = static_cast<double>(budget.value) / whole_turn.value;
  const double speed = in_units(query.speeds[Going::cross_country]);
  ReachGrid reach{ReachGrid::corners_along(size_.width), ReachGrid::corners_along(size_.length)};
  reach.spare.assign(static_cast<std::size_t>(reach.columns) * reach.rows, -1);
  Search search(*this, query);
  for (const Search::Visit& visit : search.within_time(limit)) {
    const double radius = (limit - visit.time) * speed;
    const double outer = radius + plenty;
    const bool obstructed = query.keep_from || is_near_water(visit.at, outer);
    const auto index = [](double units, int count) {
      return std::clamp(static_cast<int>(units * ReachGrid::per_unit), 0, count - 1);
    };
    for (int row = index(visit.at.y - outer, reach.rows); row <= index(visit.at.y + outer, reach.rows); ++row) {
      for (int column = index(visit.at.x - outer, reach.columns); column <= index(visit.at.x + outer, reach.columns);
           ++column) {
        float& spare = reach.spare[row * reach.columns + column];
        if (spare >= plenty) continue;
        const Vec corner = Vec(column, row) * (1.0 / ReachGrid::per_unit);
        auto left = static_cast<float>(radius - (corner - visit.at).length());
        if (left > spare) left -= static_cast<float>(search.lost_to_woods(visit.at, corner));
        if (left > spare && (!obstructed || is_open(query, visit.at, corner))) spare = std::min(left, plenty);
      }
    }
  }
  return reach;
}

}  // namespace vedette
