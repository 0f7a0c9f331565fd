#include <bit>
#include <limits>
#include <span>

#include "engine/raid/network.hpp"

namespace vedette {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double on_way = 0.03;  // a position is rounded to hundredths, so one on a way may be this far off it
constexpr double last_row = in_units(map_length - Distance{1});

// Whether a stretch keeps out of the squares to avoid, and clear of the enemy.
bool obeys(const Trip& trip, const Segment& stretch) {
  if (!trip.keeps_clear(stretch)) return false;
  for (auto bits = static_cast<unsigned>(trip.avoid.bits); bits != 0; bits &= bits - 1) {
    if (stretch.clipped_to(Square::at(std::countr_zero(bits)))) return false;
  }
  return true;
}

}  // namespace

bool Network::is_open(const Trip& trip, Vec from, Vec to) const {
  return !crosses_water(from, to) && obeys(trip, {from, to});
}

// A* over the places, any two of which may be joined across country. Times are in turns.
class Network::Search {
 public:
  struct Visit {
    Vec at;
    double time = never;
    double still_to_go = 0;  // never more than the truth
    int from = -1;
    Going going = Going::cross_country;
  };

  Search(const Network& network, const Trip& trip) : network_(network), trip_(trip) {
    for (const Going going : every<Going>()) slowness_[going] = 1 / in_units(trip.speeds[going]);
    visits_.reserve(network.places_.size() + 16);
    for (const Vec place : network.places_) visits_.push_back({place});
    add_corners_of_obstacles();
    start_ = count_of(visits_);
    visits_.push_back({Vec(trip.from), 0});
    start_links_ = links_at(visits_[start_].at);
  }

  std::optional<Route> to_goal() {
    double least_slowness = slowness_[Going::cross_country];
    for (const auto& links : network_.links_) {
      for (const Link& link : links) least_slowness = std::min(least_slowness, slowness_[link.going]);
    }
    for (Visit& visit : visits_) visit.still_to_go = (goal_from(visit.at) - visit.at).length() * least_slowness;
    const std::vector<Link> goal_links = trip_.goal == Goal::point ? links_at(Vec(trip_.to)) : std::vector<Link>{};

    Visit goal;
    const auto finish = [&](int place, Going going, bool linked) {
      const Visit& visit = visits_[place];
      const Vec end = goal_from(visit.at);
      const double time = visit.time + (end - visit.at).length() * slowness_[going];
      if (time < goal.time && (linked ? obeys(trip_, {visit.at, end}) : network_.is_open(trip_, visit.at, end))) {
        goal = {end, time, 0, place, going};
      }
    };
    explore(goal.time, [&](int place) {
      finish(place, Going::cross_country, false);
      for (const Link& link : goal_links) {
        if (link.to == place) finish(place, link.going, true);
      }
      if (place == start_ && shares_a_link(goal_links)) finish(place, goal_links.front().going, true);
    });
    if (goal.time == never) return std::nullopt;
    return route_to(goal);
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
        if (here.time + whole <= limit || !obeys(trip_, stretch)) continue;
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
    for (int place = 0; place < count_of(network_.places_); ++place) {
      for (const Link& link : network_.links_[place]) {
        if (link.to < place ||
            Segment{network_.places_[place], network_.places_[link.to]}.distance_to(position) > on_way)
          continue;
        links.push_back({place, link.going});
        links.push_back(link);
      }
    }
    return links;
  }

  [[nodiscard]] std::span<const Link> links_from(int place) const {
    if (place == start_) return start_links_;
    return place < count_of(network_.links_) ? network_.links_[place] : std::span<const Link>{};
  }

  [[nodiscard]] Vec goal_from(Vec at) const {
    return trip_.goal == Goal::point ? Vec(trip_.to) : Vec{at.x, trip_.goal == Goal::south_edge ? last_row : 0};
  }

  [[nodiscard]] bool shares_a_link(const std::vector<Link>& others) const {
    const auto shared = [&](const Link& link) { return std::ranges::count(others, link.to, &Link::to) > 0; };
    for (std::size_t i = 0; i < start_links_.size(); i += 2) {
      if (shared(start_links_[i]) && shared(start_links_[i + 1])) return true;
    }
    return false;
  }

  void add_place(Vec at) {
    if (at.x >= 0 && at.y >= 0 && at.x < in_units(map_width) && at.y <= last_row)
      visits_.push_back({Vec(point_of(at))});
  }

  void add_corners_of_obstacles() {
    constexpr double out = in_units(square_side) / 2 + 0.1;
    for (Square square; trip_.avoid.bits >> square.index() != 0; ++square.number) {
      if (!trip_.avoid.has(square)) continue;
      for (const Vec corner : {Vec{-out, -out}, Vec{out, -out}, Vec{out, out}, Vec{-out, out}})
        add_place(Vec(centre_of(square)) + corner);
    }
    if (!trip_.keep_from) return;
    // An octagon around the enemy, with the middle of one side towards the start.
    const Vec centre(*trip_.keep_from);
    const Vec to_start = Vec(trip_.from) - centre;
    Vec outward = (trip_.berth ? to_start.unit() * trip_.clearance() : to_start) + to_start.unit() * 0.03;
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
        if (time < next.time && obeys(trip_, {here.at, next.at}))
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
          network_.is_open(trip_, here.at, next.at)) {
        next = {next.at, here.time + step.length() * slowness, next.still_to_go, place, Going::cross_country};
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
    Route route{trip_.from};
    Vec leg_end = goal.at;
    for (const Visit* visit = &goal; visit->from >= 0; visit = &visits_[visit->from]) {
      const Vec before = visits_[visit->from].at;
      if ((visit->at - before).length() < 0.005) continue;
      const bool straight_on = !route.legs.empty() && route.legs.back().going == visit->going &&
                               visit->going != Going::cross_country &&
                               Segment{before, leg_end}.distance_to(visit->at) < 0.008;
      if (straight_on) continue;
      route.legs.push_back({point_of(visit->at), visit->going});
      leg_end = visit->at;
    }
    std::ranges::reverse(route.legs);
    return route;
  }

  const Network& network_;
  const Trip& trip_;
  Per<Going, double> slowness_;
  std::vector<Visit> visits_;  // the network's places, the obstacles' corners, then the start
  std::vector<Link> start_links_;
  int start_ = 0;
};

std::optional<Route> Network::quickest(const Trip& trip) const { return Search(*this, trip).to_goal(); }

Reach Network::reach(const Trip& trip, TurnShare budget) const {
  constexpr float plenty = 0.8F;  // further inside than a grid cell is wide
  const double limit = static_cast<double>(budget.value) / whole_turn.value;
  const double speed = in_units(trip.speeds[Going::cross_country]);
  Reach reach;
  for (const Search::Visit& visit : Search(*this, trip).within_time(limit)) {
    const double radius = (limit - visit.time) * speed;
    const double outer = radius + plenty;
    const bool obstructed = trip.keep_from || is_near_water(visit.at, outer);
    const auto index = [](double units, int count) {
      return std::clamp(static_cast<int>(units * Reach::per_unit), 0, count - 1);
    };
    for (int row = index(visit.at.y - outer, Reach::rows); row <= index(visit.at.y + outer, Reach::rows); ++row) {
      for (int column = index(visit.at.x - outer, Reach::columns); column <= index(visit.at.x + outer, Reach::columns);
           ++column) {
        float& spare = reach.spare[row * Reach::columns + column];
        if (spare >= plenty) continue;
        const Vec corner = Vec(column, row) * (1.0 / Reach::per_unit);
        const auto left = static_cast<float>(radius - (corner - visit.at).length());
        if (left > spare && (!obstructed || is_open(trip, visit.at, corner))) spare = std::min(left, plenty);
      }
    }
  }
  return reach;
}

}  // namespace vedette
