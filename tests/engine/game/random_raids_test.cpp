#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tests/engine/game/random_play.hpp"

namespace vedette::playing {
namespace {

// Positions are kept to hundredths of a unit.
constexpr double rounding = 0.03;

Point random_point(Whim& whim) {
  if (whim.one_in(8)) return point_at(12 * whim.below(5), 12 * whim.below(7));
  return {Distance{whim.below(map_width.value + 1)}, Distance{whim.below(map_length.value + 1)}};
}

// The least share of a turn in which a path could be ridden, judged from the map alone.
double least_turns(const Map& map, const Line& path, const Speeds& speeds) {
  double turns = 0;
  for (const Segment& stretch : segments_of(path)) {
    Going going = Going::cross_country;
    for (const Way& way : map.ways) {
      const auto on_way = [&](double share) {
        return distance_from_line(way.points, stretch.at(share)) < 2 * rounding;
      };
      if (on_way(0.5) && on_way(0) && on_way(1)) going = std::min(going, way.going);
    }
    turns += (stretch.to - stretch.from).length() / in_units(speeds[going]);
  }
  return turns;
}

bool keeps_to_crossings(const Map& map, const Line& path) {
  for (const River& river : map.rivers) {
    const std::vector<Segment> reaches = segments_of(river.points);
    for (const Segment& stretch : segments_of(path)) {
      for (const Segment& reach : reaches) {
        const auto at = stretch.crossing(reach);
        if (!at) continue;
        const auto by_way = [&](const Way& way) { return distance_from_line(way.points, *at) < 0.1; };
        const auto by_ford = [&](const Crossing& ford) { return (Vec(ford.at) - *at).length() < 0.5; };
        if (std::ranges::none_of(map.ways, by_way) && std::ranges::none_of(map.crossings, by_ford)) return false;
      }
    }
  }
  return true;
}

HouseRules with_terrain_hidden() {
  HouseRules rules = standard_rules();
  rules.raid.hidden_terrain = true;
  return rules;
}

// Judged from the map alone. What stands on the river, as a bridge does, is on both banks.
bool on_opposite_banks(const Raid& raid, Point there) {
  const Map& map = *raid.scenario.map;
  return std::ranges::any_of(map.rivers, [&](const River& river) {
    if (there == objective_point(map, *raid.objective) && distance_from_line(river.points, Vec(there)) < 0.65)
      return false;
    const auto crosses = [&](const Segment& reach) { return reach.crosses({Vec(raid.at()), Vec(there)}); };
    return std::ranges::count_if(segments_of(river.points), crosses) % 2 == 1;
  });
}

// The same game with a turnpike, a river and a ford added inside each square that is not among those seen.
GameState with_other_country(GameState state, SquareSet seen, Whim& whim) {
  Map map = *state.raid->scenario.map;
  for (Square square; on_map(square); ++square.number) {
    if (seen.has(square)) continue;
    const auto inside = [&] {
      return Point{corner_of(square).x + Distance{whim.between(200, 1000)},
                   corner_of(square).y + Distance{whim.between(200, 1000)}};
    };
    map.ways.push_back({Going::turnpike, {inside(), inside()}});
    map.rivers.push_back({{inside(), inside()}});
    map.crossings.push_back({CrossingKind::ford, map.rivers.back().points.front()});
  }
  state.raid->scenario.map = Terrain(map);
  return state;
}

// All that the player is told or shown of where the raiders might go.
auto plans_in(const GameState& state, const Ride& ride) {
  const Raid& raid = *state.raid;
  const RaidRules& rules = state.rules->raid;
  const Prompt prompt = prompt_for(state);
  std::vector<std::string> words{prompt.detail, check(state, ride).value_or(Refusal{}).reason};
  for (const Choice& choice : prompt.choices) words.push_back(choice.label);
  const RaidCommand usual = highlighted(raid, rules).value();
  std::vector<Route> routes;
  for (const Ride* each : {&ride, std::get_if<Ride>(&usual)}) {
    const auto route = each != nullptr ? route_of(raid, rules, *each) : nullptr;
    if (route) routes.insert(routes.end(), {*route, expected_move(raid, rules, *route).ridden});
  }
  return std::tuple(words, routes, turns_home(raid, rules), ride_point_in(raid, rules, square_of(ride.waypoints[0])),
                    known_terrain(raid, rules).network().reach(raiders_trip(raid, rules), raid.move_left).spare);
}

Command random_raid_command(Whim& whim, const GameState& state) {
  if (state.table.pending) return whim.one_in(2) ? Next{} : whim.answer(state);
  switch (whim.below(8)) {
    case 0:
    case 1: return Ride{{random_point(whim)}, false, whim.one_in(3), whim.one_in(2)};
    case 2: return Ride{{random_point(whim), random_point(whim)}, whim.one_in(4)};
    case 3: return Do{whim.any<Deed>()};
    case 4:
      return state.raid->phase == RaidPhase::facing && whim.one_in(2)
                 ? Command{FightResult{whim.one_in(2), state.raid->troopers}}
                 : Do{Deed::run};
    default: return Next{};
  }
}

Command random_raid_oddity(Whim& whim, const Raid& raid) {
  const Square here = raid.position && whim.one_in(2) ? raid.square() : Square{whim.between(1, 25)};
  const Enemy enemy{centre_of(here), {{whim.any<Arm>(), whim.any<Quality>(), Men{whim.below(900)}}}};
  HouseRules rules = standard_rules();
  rules.raid.turns = whim.between(1, 15);
  rules.raid.marker_every_turn = whim.one_in(2);
  rules.raid.men_a_figure = Men{whim.between(10, 40)};
  rules.raid.hidden_terrain = whim.one_in(3);
  rules.battle.hours_of_light = 1;
  switch (whim.below(12)) {
    case 0: return CorrectMarker{.from = here};
    case 1:
    case 2: return CorrectMarker{.to = here};
    case 3: return CorrectEnemy{.becomes = enemy};
    case 4: return CorrectEnemy{EnemyId{whim.between(1, 2)}, whim.maybe(enemy)};
    case 5: return CorrectRaiders{whim.maybe(Men{100 * whim.below(9)}), {}, whim.maybe(whim.one_in(2))};
    case 6:
      return CorrectRaiders{.position =
                                raid.objective && whim.one_in(2) ? centre_of(*raid.objective) : random_point(whim)};
    case 7: return SetRules{Shared(rules), "several"};
    case 8: return FightAsBattle{};
    case 9: return DeclareVerdict{whim.any<Verdict>()};
    case 10: return BareShot{{Weapon::musketry, 12}};
    default: return whim.sources();
  }
}

TEST_CASE("on generated maps the road runs the full length, and every move of a random raid is lawful") {
  const RaidRules& rules = standard_rules().raid;
  std::set<Outcome> outcomes;
  int flights = 0;
  for (int seed = 0; seed < cases(2000); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(2, seed)};
    Referee referee(empty_game(seed % 7 == 0 ? with_terrain_hidden() : standard_rules(), seed), seed % 10 == 0);
    referee.step(NewRaid{.map_seed = seed});
    referee.step(whim.sources());
    const Raid& raid = *referee.state().raid;
    const Map& map = *raid.scenario.map;
    REQUIRE(map.ways.front().points.front().y == map_length);
    REQUIRE(map.ways.front().points.back().y == Distance{});
    REQUIRE(raid.scenario.map.quickest(
        {raid.at(), rules.speeds[Arm::cavalry], Goal::point, objective_point(map, raid.objective.value())}));
    if (seed % 10 == 0) REQUIRE(!check_scenario(raid.scenario, rules));

    std::array<double, 16> ridden{};
    for (int step = 0; step < 1000 && !raid.outcome; ++step) {
      const std::size_t strides = raid.trail.size();
      const std::optional<Point> enemy = raid.flight_begins ? std::optional(raid.pursuer()->at) : std::nullopt;
      const Point from = raid.at();
      const Speeds pursuit = raid.pursuer() ? raid.pursuer()->speeds(rules) : rules.speeds[Arm::cavalry];
      referee.step(random_raid_command(whim, referee.state()));
      for (const Stride& stride : std::span(raid.trail).subspan(strides)) {
        const bool ride = stride.side == Side::red && !stride.retreat;
        const bool chase = stride.side == Side::black && !stride.retreat;
        const double turns = least_turns(map, stride.path, chase ? pursuit : rules.speeds[Arm::cavalry]);
        REQUIRE((ride ? ridden.at(stride.turn) += turns : turns) < 1.01);
        REQUIRE(keeps_to_crossings(map, stride.path));
        if (!ride || !enemy) continue;
        REQUIRE(distance_from_line(stride.path, Vec(*enemy)) > apart(from, *enemy) - 2 * rounding);
        ++flights;
      }
    }
    REQUIRE(raid.outcome);
    outcomes.insert(*raid.outcome);
    referee.check_replay();
  }
  CHECK(outcomes.size() == names_in<Outcome>.size());
  CHECK(flights > cases(200));
}

TEST_CASE("on generated maps nothing is fought or destroyed across a river, and no ride passes through a pursuer") {
  int fights = 0, demolitions = 0, passes = 0;
  for (int seed = 0; seed < cases(2000); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(6, seed)};
    GameState state = empty_game(seed % 4 == 0 ? with_terrain_hidden() : standard_rules(), seed);
    Log log = Log::silent();
    REQUIRE(!apply(state, NewRaid{.map_seed = seed}, log));
    const Raid& raid = *state.raid;
    for (int step = 0; step < 1000 && !raid.outcome; ++step) {
      const Raid before = raid;
      const Command command = seed % 2 == 0 || !whim.one_in(3) ? Next{} : random_raid_command(whim, state);
      const bool refused = apply(state, command, log).has_value();
      REQUIRE_FALSE((refused && std::holds_alternative<Next>(command)));
      if (raid.phase == RaidPhase::facing) {
        REQUIRE_FALSE(on_opposite_banks(raid, raid.foe().at));
        ++fights;
      }
      if (raid.destroyed && !before.destroyed) {
        REQUIRE_FALSE(on_opposite_banks(before, objective_point(*raid.scenario.map, *raid.objective)));
        ++demolitions;
      }
      if (before.pursuer() == nullptr || raid.trail.size() == before.trail.size()) continue;
      const Stride& stride = raid.trail[before.trail.size()];
      if (stride.side != Side::red || raid.meeting == Meeting::caught) continue;
      const Point enemy = before.pursuer()->at;
      const double nearest = distance_from_line(stride.path, Vec(enemy));
      REQUIRE(nearest > std::min({2.05, apart(before.at(), enemy), apart(stride.path.back(), enemy)}) - rounding);
      passes += nearest < 2.5 && apart(before.at(), enemy) > 3 ? 1 : 0;
    }
    REQUIRE(raid.outcome);
  }
  CHECK(fights > cases(1000));
  CHECK(demolitions > cases(500));
  CHECK(passes > cases(20));
}

TEST_CASE("with terrain hidden, nothing that the raiders plan or do depends on a square that they have not seen") {
  int compared = 0;
  for (int seed = 0; seed < cases(120); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(7, seed)};
    GameState state = empty_game(with_terrain_hidden(), seed);
    Log log = Log::silent();
    REQUIRE(!apply(state, NewRaid{.map_seed = seed}, log));
    // The enemy knows his own country, so only the raiders' part of each turn is compared.
    state.table.dice[Side::black] = Source::player;
    while (!is_over(state)) {
      if (state.table.pending) {
        REQUIRE(!apply(state, Next{}, log));
        continue;
      }
      const Ride ride{{random_point(whim)}, whim.one_in(8), whim.one_in(4)};
      REQUIRE((plans_in(state, ride) == plans_in(with_other_country(state, state.raid->explored, whim), ride)));
      const GameState before = state;
      const Command command = whim.one_in(4) && !check(state, ride) ? Command{ride} : Next{};
      REQUIRE(!apply(state, command, log));
      GameState other = with_other_country(before, state.raid->explored, whim);
      REQUIRE(!apply(other, command, log));
      REQUIRE(other.raid->trail == state.raid->trail);
      ++compared;
    }
  }
  CHECK(compared > cases(800));
}

TEST_CASE("raids stay sound through corrections, battles and changes of rule, and next alone ends them") {
  const Scenario scenario = generated_scenario(1, Going::track);
  for (int seed = 0; seed < cases(600); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(3, seed)};
    Referee referee(empty_game(standard_rules(), seed), seed % 10 == 0);
    const GameState& state = referee.state();
    referee.step(whim.sources());
    referee.step(NewRaid{scenario});
    for (int step = 0; step < 60 && !is_over(state); ++step)
      referee.step(whim.one_in(2) || state.raid->turn == 0 ? random_raid_oddity(whim, *state.raid)
                                                           : random_raid_command(whim, state));
    referee.check_replay();
    referee.check_plays_out(5000);
  }
}

TEST_CASE("the reach shading agrees with the routes") {
  int inside = 0, outside = 0;
  for (int seed = 0; seed < cases(150); ++seed) {
    Whim whim{stream_of(4, seed)};
    const Terrain terrain(generate_map(seed, static_cast<Going>(seed % 3)));
    const Point from = random_point(whim);
    Trip trip{within(square_of(from), from), standard_rules().raid.speeds[Arm::cavalry]};
    if (whim.one_in(3)) trip.keep_from = centre_of(square_of(from));
    const TurnShare budget{whim.between(3000, whole_turn.value)};
    const Reach reach = terrain.network().reach(trip, budget);
    for (int sample = 0; sample < 20; ++sample) {
      const int column = std::clamp(from.x.value / 50 + whim.between(-24, 24), 0, Reach::columns - 2);
      const int row = std::clamp(from.y.value / 50 + whim.between(-24, 24), 0, Reach::rows - 2);
      const float spare = reach.at(column, row);
      if (std::abs(spare) < 0.1F) continue;
      trip.to = {Distance{column * 50}, Distance{row * 50}};
      // Exactly on a way, a ride can go a little past the last place from which the shading spreads.
      const auto on_way = [&](const Way& way) { return distance_from_line(way.points, Vec(trip.to)) < 2 * rounding; };
      if (spare < 0 && std::ranges::any_of(terrain->ways, on_way)) continue;
      const auto route = terrain.quickest(trip);
      INFO("map ", seed, " from ", printable(trip.from), " to ", printable(trip.to));
      REQUIRE((route && route->cost(trip.speeds) <= budget) == (spare > 0));
      ++(spare > 0 ? inside : outside);
    }
  }
  CHECK(inside > cases(150));
  CHECK(outside > cases(150));
}

}  // namespace
}  // namespace vedette::playing
