#include "engine/colonel/moves.hpp"

#include <algorithm>

#include "engine/colonel/frontier.hpp"

namespace vedette::colonel {
namespace {

// Within the move, time is free. This only makes the quicker of two equally safe ways the one that is found.
constexpr float worth_of_time_in_hand = 0.01F;

class MoveSearch {
 public:
  MoveSearch(const Prospects& prospects, float allowance, int tiredness)
      : prospects_(prospects),
        chart_(prospects.chart()),
        known_(prospects.known()),
        odds_(prospects.odds()),
        rules_(prospects.doctrine().rules),
        weights_(prospects.doctrine().weights),
        allowance_(allowance),
        tiredness_(tiredness),
        slowness_(slowness_of(mission_speeds(known_.column, rules_))),
        start_square_(square_of(known_.at)),
        start_links_(chart_.links_from(known_.at)),
        visits_(chart_.size()),
        leaders_(prospects.destinations().size()) {
    weigh_squares();
    if (!known_.pursuer) return;
    keep_clear_ = {.from = known_.at, .keep_from = known_.pursuer->at};
    if (!known_.flight_begins) keep_clear_.berth = rules_.caught_within + whole_units(1);
    pursuers_times_ = &chart_.times_to(chart_.nearest(known_.pursuer->at), known_.pursuer->speeds(rules_));
    if_caught_ = odds_.of_fight(odds_.fight(known_.pursuer->troops, false, false));
  }

  Move best() {
    const Visit start{.turns = 0};
    consider_standing();
    spread(start, no_station);
    while (!frontier_.empty()) {
      const auto [key, station] = frontier_.pop();
      if (key <= visits_[station].key && !chart_[station].is_home()) spread(visits_[station], station);
    }
    for (StationIndex station = 0; station < chart_.size(); ++station) {
      if (visits_[station].key < never) consider(station);
    }
    return move_of(best_);
  }

 private:
  struct Visit {
    float key = never, turns = never;
    Cost cost;
    StationIndex from = no_station;
    Going going = Going::cross_country;
    bool entered_in_wood = false;  // the square that it is in
  };
  // A move to a station, or on from it along a link for as far as the turn allows.
  struct Ending {
    float chance = -1;
    StationIndex station = no_station;
    Point at;
    StationIndex towards = no_station;
    const Destination* destination = nullptr;
  };

  // The best ending so far on the way to one destination.
  struct Leader {
    float chance = -1;
    Remainder to_go{never};
  };

  void weigh_squares() {
    const Forecast& forecast = prospects_.forecast();
    for (Square square; on_map(square); ++square.number) {
      // A flight is halted only by an ambush.
      const Presence now = known_.pursuer ? Presence{.ambush = forecast.in(square, 0).ambush} : forecast.in(square, 0);
      if (now.any() || now.ambush > 0)
        dangers_.set(square, odds_.of_passing(now, Cover::open), odds_.of_passing(now, Cover::wood));
      const Presence& next = forecast.in(square, 1);
      if (next.any() && (next.searching || known_.pursuer))
        if_found_[square.index()] = odds_.of_meeting(next) * weights_.searched;
    }
  }

  [[nodiscard]] Point place_of(StationIndex station) const {
    return station == no_station ? known_.at : chart_[station].at;
  }
  [[nodiscard]] bool is_clear(Point from, Point to) const { return keep_clear_.keeps_clear({Vec(from), Vec(to)}); }

  void spread(Visit visit, StationIndex station) {
    const Point from = place_of(station);
    const Square square = square_of(from);
    for (const Link& link : station == no_station ? std::span(std::as_const(start_links_)) : chart_.links_of(station)) {
      const Station& to = chart_[link.to];
      const float turns = visit.turns + link.length * slowness_[link.going];
      if (turns > allowance_) continue;
      const Cost cost = visit.cost + dangers_.along(link, to.square);
      const float key = odds_.in_all(cost) + turns * worth_of_time_in_hand;
      if (key >= visits_[link.to].key || !is_clear(from, to.at)) continue;
      visits_[link.to] = {key,     turns,      cost,
                          station, link.going, to.square == square ? visit.entered_in_wood : link.enters_in_wood};
      frontier_.push(key, link.to);
    }
  }

  // The chances that the pursuer catches raiders who end there, and that he is still after them.
  [[nodiscard]] std::pair<float, float> pursuit_at(Point at, StationIndex nearby) const {
    const auto gap = static_cast<float>(apart(known_.pursuer.value().at, at));
    const float turns = pursuers_times_->turns[nearby] * gap /
                        std::max(1.0F, static_cast<float>(apart(known_.pursuer->at, chart_[nearby].at)));
    float caught = 0;
    float pursued = 0;
    for (const int sixths : rules_.pursuit_sixths) {
      const float left =
          known_.pursuer_held ? gap : gap * (1 - static_cast<float>(sixths) / 6 / std::max(turns, 0.01F));
      if (left <= in_units(rules_.caught_within) + 0.5) {
        caught += 1.0F / die_faces;
      } else if (left < in_units(rules_.escaped_at)) {
        pursued += 1.0F / die_faces;
      }
    }
    return {caught, pursued};
  }

  // What may befall the raiders in the enemy's turn, where they end.
  [[nodiscard]] Cost of_ending(const Ending& ending, StationIndex nearby, Cover cover, bool at_destination) const {
    const Square square = square_of(ending.at);
    const Cost found = if_found_[square.index()];
    Cost cost;
    if (found.risk > 0 && !(at_destination && ending.destination->stormed))
      cost = found * odds_.chance_seen(prospects_.forecast().in(square, 1), cover);
    if (cover == Cover::hill && prospects_.doctrine().repertoire[Tactic::ground]) cost.risk -= worth_of_view(square);
    if (!known_.pursuer) return cost;
    const auto [caught, pursued] = pursuit_at(ending.at, nearby);
    const Cost chased =
        Cost{at_destination ? 1.0F : 0.0F, weights_.still_pursued} + if_caught_ * weights_.caught_by_horse;
    return cost + if_caught_ * caught + chased * pursued;
  }

  [[nodiscard]] float worth_of_view(Square from) const {
    if (!rules_.mission.uses[MissionOption::scouting] || known_.is_homeward()) return 0;
    const auto in_view = [&](const KnownMarker& marker) { return are_adjacent(marker.square, from); };
    return weights_.hill *
           static_cast<float>(std::min<std::ptrdiff_t>(std::ranges::count_if(known_.markers, in_view), 3));
  }

  // Most endings are no better in any way than one that has been weighed, and need not be.
  [[nodiscard]] bool is_outdone(const Destination& destination, const Remainder& to_go) const {
    const Remainder& led = leaders_[&destination - prospects_.destinations().data()].to_go;
    return to_go.turns >= led.turns && to_go.cost.risk >= led.cost.risk && to_go.cost.delay >= led.cost.delay;
  }

  void offer(Ending ending, Remainder to_go, StationIndex nearby, Cover cover, int tiredness) {
    const bool arrives = to_go.turns == 0;
    if (!arrives && cover != Cover::hill && is_outdone(*ending.destination, to_go)) return;
    const bool home = arrives && ending.destination->kind == Destination::Kind::home;
    if (!home) to_go.cost = to_go.cost + of_ending(ending, nearby, cover, arrives);
    const Remainder before_tiring = to_go;
    to_go.cost.risk = std::max(0.0F, to_go.cost.risk + (home ? 0 : weights_.tired * static_cast<float>(tiredness)));
    ending.chance = prospects_.chance(*ending.destination, to_go, tiredness);
    if (ending.chance > best_.chance) best_ = ending;
    Leader& leader = leaders_[ending.destination - prospects_.destinations().data()];
    if (ending.chance > leader.chance && tiredness == tiredness_) leader = {ending.chance, before_tiring};
  }

  // The way on from a station. In a task's square, the cost of passing gives way to the cost of the task.
  [[nodiscard]] Remainder onward(const Destination& destination, StationIndex station, const Visit& visit) const {
    Remainder to_go = destination.from[station].to_go;
    to_go.cost = to_go.cost + visit.cost;
    const Square square = chart_[station].square;
    if (destination.kind != Destination::Kind::task || square != destination.square()) return to_go;
    const Presence& guard = prospects_.forecast().in(square, 0);
    const bool enters = square != start_square_ && !known_.pursuer && destination.not_before == 0;
    const Cost assault = destination.dangers.of_entering(square, visit.entered_in_wood);
    if (enters && guard.any()) {
      to_go.cost = to_go.cost + assault - dangers_.of_entering(square, visit.entered_in_wood);
    } else if (known_.plan->kind != MissionKind::scouting && destination.not_before == 0 && assault.risk > 0) {
      to_go.cost = to_go.cost + assault + Cost{1, 0};  // he is still to be attacked
    } else if (destination.not_before > 0) {
      to_go.cost = to_go.cost + assault;
    }
    return to_go;
  }

  void consider_standing() {
    const bool rests = allowance_ == 1 && !known_.pursuer && tiredness_ == known_.column.tiredness;
    const StationIndex nearby = chart_.nearest(known_.at);
    for (const Destination& destination : prospects_.destinations()) {
      Remainder to_go = onward(destination, nearby, {});
      to_go.turns += 0.05F;
      offer({.at = known_.at, .destination = &destination}, to_go, nearby, chart_.cover_of(known_.at),
            rests ? 0 : tiredness_);
    }
  }

  void consider(StationIndex station) {
    const Visit& visit = visits_[station];
    const Station& here = chart_[station];
    for (const Destination& destination : prospects_.destinations()) {
      if (destination.from[station].to_go.turns >= never) continue;
      Remainder to_go = onward(destination, station, visit);
      if (here.at != known_.at || here.is_home())
        offer({.station = station, .at = here.at, .destination = &destination}, to_go, station, here.cover, tiredness_);
      const StationIndex next = destination.from[station].next;
      if (next == no_station || !is_clear(here.at, chart_[next].at)) continue;
      const float whole = to_go.turns - destination.from[next].to_go.turns;
      const float left = allowance_ - visit.turns;
      if (left >= whole) continue;
      Point end = point_of(Segment{Vec(here.at), Vec(chart_[next].at)}.at(left / whole));
      if (square_of(end) != here.square) continue;
      to_go.turns -= left;
      const Cover cover = here.cover == chart_[next].cover ? here.cover : Cover::open;
      offer({.station = station, .at = end, .towards = next, .destination = &destination}, to_go, station, cover,
            tiredness_);
    }
  }

  [[nodiscard]] bool is_dangerous(Square square) const { return dangers_.of_entering(square, false).risk > 0; }

  // Whether the rules' own quickest route might meet someone whom this path avoids, or meet him in the open.
  [[nodiscard]] bool needs_waypoints(const std::vector<StationIndex>& path, SquareSet on_path) const {
    Point low = known_.at;
    Point high = known_.at;
    for (const StationIndex station : path) {
      const Point at = chart_[station].at;
      if (visits_[station].entered_in_wood && is_dangerous(chart_[station].square)) return true;
      low = {std::min(low.x, at.x), std::min(low.y, at.y)};
      high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    const Distance margin = whole_units(4);
    const Square first = square_of({low.x - margin, low.y - margin});
    const Square last = square_of({high.x + margin, high.y + margin});
    for (int row = row_of(first); row <= row_of(last); ++row) {
      for (int column = column_of(first); column <= column_of(last); ++column) {
        const Square square = square_at(column, row);
        if (square != start_square_ && !on_path.has(square) && is_dangerous(square)) return true;
      }
    }
    return false;
  }

  // All but the last station. The quickest route would go round a wood, so an entry through one is pinned down.
  [[nodiscard]] Line waypoints_along(const std::vector<StationIndex>& path) const {
    Line waypoints;
    Point from = known_.at;
    for (std::size_t i = 0; i < path.size() && count_of(waypoints) + 4 < limits::waypoints;
         from = chart_[path[i++]].at) {
      const Station& station = chart_[path[i]];
      const Visit& visit = visits_[path[i]];
      if (visit.entered_in_wood && station.square != square_of(from) && is_dangerous(station.square)) {
        const Point entry = entry_point(from, station.at);
        waypoints.push_back(within(square_of(from), entry));
        waypoints.push_back(entry);
      }
      if (i + 1 == path.size() || station.at == known_.at) continue;
      const bool along_a_way = visit.going != Going::cross_country && visit.going == visits_[path[i + 1]].going;
      if (!along_a_way || i % 3 == 2) waypoints.push_back(station.at);
    }
    return waypoints;
  }

  [[nodiscard]] Move move_of(const Ending& ending) const {
    Move move{.chance = ending.chance, .destination = ending.destination, .end = ending.at};
    if (ending.station == no_station) return move;
    std::vector<StationIndex> path;
    for (StationIndex station = ending.station; station != no_station; station = visits_[station].from) {
      path.insert(path.begin(), station);
      move.squares.add(chart_[station].square);
    }
    Line& waypoints = move.ride.waypoints;
    if (needs_waypoints(path, move.squares)) waypoints = waypoints_along(path);
    const Destination& destination = *ending.destination;
    move.ride.home = destination.kind == Destination::Kind::home && chart_[ending.station].is_home();
    // The rules' route is a little quicker than the chart's, so it is given the next station to be going on with.
    const bool runs_on = ending.towards != no_station && chart_[ending.towards].square == square_of(ending.at);
    if (!move.ride.home) waypoints.push_back(runs_on ? chart_[ending.towards].at : ending.at);
    const float next_move_ends = destination.from[ending.station].to_go.turns - 1;
    for (StationIndex station = ending.station;
         station != no_station && destination.from[station].to_go.turns > next_move_ends;
         station = destination.from[station].next)
      move.squares.add(chart_[station].square);
    return move;
  }

  const Prospects& prospects_;
  Chart& chart_;
  const Intelligence& known_;
  const Odds& odds_;
  const RaidRules& rules_;
  const Weights& weights_;
  float allowance_;
  int tiredness_;
  Slowness slowness_;
  Square start_square_;
  std::vector<Link> start_links_;
  std::vector<Visit> visits_;
  std::vector<Leader> leaders_;
  Frontier frontier_{worth_of_time_in_hand / 8};
  Dangers dangers_;
  std::array<Cost, map_squares> if_found_{};
  RouteQuery keep_clear_;
  const Times* pursuers_times_ = nullptr;
  Cost if_caught_;
  Ending best_;
};

}  // namespace

Move best_move(const Prospects& prospects, float allowance, int tiredness) {
  return MoveSearch(prospects, allowance, tiredness).best();
}

}  // namespace vedette::colonel
