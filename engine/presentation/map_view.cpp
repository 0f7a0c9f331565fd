#include "engine/presentation/map_view.hpp"

#include <algorithm>

#include "engine/files/house_rules.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/presentation/counter_painter.hpp"
#include "engine/presentation/percent.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

void paint_waypoints(Canvas& canvas, const Line& waypoints) {
  for (const Point waypoint : waypoints)
    canvas.stroke(shapes::closed(shapes::box(Vec(waypoint), 1.2, 1.2, Vec{1, 1}.unit())), 0.3, map_ink::raiders);
}

void paint_square(Canvas& canvas, Square square, Rgba colour) {
  constexpr double side = in_units(square_side) - 0.5;
  canvas.stroke(shapes::closed(shapes::box(Vec(centre_of(square)), side, side)), 0.35, colour);
}

// Solid as far as this turn goes and dashed beyond, with a box round each square where it meets the enemy.
void paint_ride(Canvas& canvas, const Raid& raid, const RaidRules& rules, const Route& route, double opacity) {
  const SquareSet met = enemies_along(raid, rules, route);
  for (Square square; on_map(square); ++square.number) {
    if (met.has(square)) paint_square(canvas, square, map_ink::enemy.faded(opacity));
  }
  const Progress turn = follow(route, raiders_speeds(raid, rules), raid.move_left);
  const Line ridden = turn.ridden.line();
  paint_dashes(canvas, turn.rest.line(), 0.25, map_ink::raiders.faded(opacity * 0.7), 0.9, 0.7);
  canvas.stroke(std::vector<Vec>(ridden.begin(), ridden.end()), 0.42, map_ink::raiders.faded(opacity));
  canvas.disc(Vec(ridden.back()), 0.7, map_ink::raiders.faded(opacity));
}

void paint_highlighted_ride(Canvas& canvas, const Raid& raid, const RaidRules& rules) {
  constexpr double faint = 0.4;
  const RaidCommand usual = highlighted(raid, rules).value();
  const Ride* ride = std::get_if<Ride>(&usual);
  if (ride == nullptr) return;
  if (const auto route = route_of(raid, rules, *ride)) paint_ride(canvas, raid, rules, *route, faint);
}

std::string time_in_words(TurnShare cost, TurnShare move_left) {
  if (cost <= move_left) return say("{} of a turn", as_percent(static_cast<double>(cost.value) / whole_turn.value));
  return printable(Counted{turns_for(cost + whole_turn - move_left), "turn"});
}

// At the first enemy that this turn's move would meet, or else what the ground is where it ends.
std::string chance_of_being_seen(const Raid& raid, const RaidRules& rules, const Route& route) {
  const Progress move = expected_move(raid, rules, route);
  const Cover cover = cover_at(raid, rules, move.ridden.end());
  if (!move.halted && wants_horses(raid) && farm_with_horses(raid, rules, move.ridden.end()) != nullptr)
    return " This move ends within reach of horses.";
  if (!move.halted)
    return Per<Cover, std::string>{{"", " This move ends in a wood.", " This move ends on a hill."}}[cover];
  Raid there = raid;
  there.position = move.ridden.end();
  const ByDie<bool> seen = seen_on(there, rules);
  std::vector<std::string> faces;
  for (int face = 1; face <= die_faces; ++face) {
    if (seen[face - 1]) faces.push_back(say("{}", face));
  }
  if (faces.empty()) return " He cannot see you.";
  if (count_of(faces) == die_faces) return " He will see you.";
  return say(" Seen on a {}{}.", listed(faces, "or"), cover == Cover::wood ? ", in the wood" : "");
}

void paint_decoy(Canvas& canvas, const Raid& raid, Point goal) {
  paint_dashes(canvas, {raid.at(), goal}, 0.3, map_ink::raiders, 0.6, 0.6);
  canvas.disc(Vec(goal), 0.7, map_ink::raiders);
  paint_caption(canvas, Vec(goal) + Vec{0, 1.7}, map_ink::raiders, "Decoy");
}

// While a mission's form is open, the map shows what it is about, and a click is no ride. Returns the words for it.
std::string paint_form(Canvas& canvas, const ShownGame& game, const Entry& entry) {
  const Raid& raid = game.state.raid.value();
  const RaidRules& rules = game.rules().raid;
  if (entry.form == Form::scout) {
    for (Square square; on_map(square); ++square.number) {
      if (!check(raid, rules, Scout{square})) paint_square(canvas, square, map_ink::objective);
    }
    return say("{} a square with a gold edge to scout it.", game.worded("Click", "Tap"));
  }
  if (const auto goal = decoy_place(game, entry)) paint_decoy(canvas, raid, *goal);
  for (const Enemy& enemy : raid.enemies) {
    if (!enemy.assignment || !enemy.assignment->has_post()) continue;
    const double reach = in_units(rules.mission.alarm.guard_reach);
    canvas.stroke(shapes::closed(shapes::ellipse(Vec(enemy.assignment->post), reach, reach)), 0.18,
                  map_ink::enemy.faded(0.7));
  }
  return say("{} where a decoy is to show itself. A guard will march only within its blue ring.",
             game.worded("Click", "Tap"));
}

void paint_counsel(Canvas& canvas, const Raid& raid, const RaidRules& rules, const RaidCommand& command) {
  if (const auto* ride = std::get_if<Ride>(&command)) paint_ride(canvas, raid, rules, *route_of(raid, rules, *ride), 1);
  if (const auto* scout = std::get_if<Scout>(&command)) paint_square(canvas, scout->square, map_ink::objective);
  if (const auto* detach = std::get_if<Detach>(&command); detach != nullptr && detach->goal)
    paint_decoy(canvas, raid, *detach->goal);
}

std::string ride_in_words(const Raid& raid, const RaidRules& rules, const Route& route) {
  const Speeds speeds = raiders_speeds(raid, rules);
  const SquareSet crossed = follow(route, speeds, whole_turn * limits::raid_turns).entered;
  if ((crossed.bits & unrevealed(raid, rules).bits) != 0)
    return say("To square {}, over unknown ground.", square_of(route.end()));
  std::string words = say("{} to square {}: {}.", measured(length_of(route.line()), rules), square_of(route.end()),
                          time_in_words(route.cost(speeds), raid.move_left));
  const SquareSet met = enemies_along(raid, rules, route);
  std::vector<std::string> squares;
  for (Square square; on_map(square); ++square.number) {
    if (met.has(square)) squares.push_back(say("{}", square));
  }
  if (!squares.empty()) words += say(" It meets the enemy in {}.", listed(squares));
  if (raid.mission && raid.pursuer() == nullptr) words += chance_of_being_seen(raid, rules, route);
  return words;
}

Ride planned_ride(const Raid& raid, const RaidRules& rules, const Entry& entry, std::optional<Point> pointer) {
  if (pointer) return ride_to_point(raid, rules, entry, *pointer);
  Ride ride{.waypoints = entry.waypoints, .shy = entry.shy};
  if (const auto square = entry.typed_square()) ride.waypoints.push_back(ride_point_in(raid, rules, *square));
  return ride;
}

}  // namespace

MapShapes ground_shapes(const Raid& raid, const RaidRules& rules, Underlay underlay) {
  MapShapes drawn;
  ShapeRecorder canvas(drawn);
  paint_country(canvas, raid.scenario, underlay == Underlay::photo);
  paint_grid(canvas);
  paint_fog(canvas, unrevealed(raid, rules));
  return drawn;
}

MapShapes force_shapes(const Raid& before, const Raid& after, double share) {
  return force_shapes(before, after, share, standard_rules().raid);
}

MapShapes force_shapes(const Raid& before, const Raid& after, double share, const RaidRules& rules) {
  return recorded([&](Canvas& canvas) { paint_motion(canvas, before, after, share, rules); });
}

Reach raiders_reach(const Raid& raid, const RaidRules& rules) {
  return known_terrain(raid, rules).network().reach(raiders_trip(raid, rules), raid.move_left);
}

std::optional<Reach> pursuers_reach(const Raid& raid, const RaidRules& rules) {
  const Enemy* pursuer = raid.pursuer();
  if (pursuer == nullptr || raid.outcome) return std::nullopt;
  const Speeds speeds = pursuer->speeds(rules);
  // He catches raiders who are a little beyond where he ends.
  const TurnShare move{whole_turn.value * std::ranges::max(rules.pursuit_sixths) / 6};
  const TurnShare beyond = turn_share(in_units(rules.caught_within) / in_units(speeds[Going::cross_country]));
  return known_terrain(raid, rules)
      .network()
      .reach(trip_over(raid, rules, pursuer->at, speeds, Goal::point), move + beyond);
}

std::string force_at_in_words(const Raid& raid, const RaidRules& rules, Point point) {
  constexpr double counter_reach = 3.5;
  const auto nearest =
      std::ranges::min_element(raid.enemies, {}, [&](const Enemy& enemy) { return apart(enemy.at, point); });
  if (nearest == raid.enemies.end() || nearest->bodies.empty() || apart(nearest->at, point) > counter_reach) return {};
  if (!raid.mission) return say("{}.", *nearest);
  return say("{}; {}.", in_companies(*nearest, rules), doing_in_words(*nearest));
}

bool leaves_the_map(const Raid& raid, Point point) { return raid.mission && point.y >= map_length - whole_units(1); }

Ride ride_to_point(const Raid& raid, const RaidRules& rules, const Entry& entry, Point point) {
  constexpr double road_pull = 1.0;  // in map units
  Ride ride{.waypoints = entry.waypoints, .shy = entry.shy};
  ride.waypoints.push_back(snapped_to_way(*known_terrain(raid, rules), point, road_pull));
  ride.home = leaves_the_map(raid, point);
  return ride;
}

std::optional<Point> decoy_place(const ShownGame& game, const Entry& entry) {
  if (const auto square = entry.typed_square())
    return ride_point_in(game.state.raid.value(), game.rules().raid, *square);
  if (entry.waypoints.empty()) return std::nullopt;
  return entry.waypoints.front();
}

RidePreview ride_preview(const ShownGame& game, const Entry& entry, std::optional<Point> pointer) {
  const Raid& raid = game.state.raid.value();
  const RaidRules& rules = game.rules().raid;
  RidePreview preview;
  ShapeRecorder canvas(preview.shapes);
  if (entry.form == Form::scout || entry.form == Form::detach) {
    preview.words = paint_form(canvas, game, entry);
    return preview;
  }
  paint_waypoints(canvas, entry.waypoints);
  const Ride ride = planned_ride(raid, rules, entry, pointer);
  if (entry.counsel) paint_counsel(canvas, raid, rules, entry.counsel->command);
  if (ride.waypoints.empty()) {
    if (!entry.counsel) paint_highlighted_ride(canvas, raid, rules);
  } else if (const auto objection = game.check(ride)) {
    preview.words = objection->reason;
  } else {
    const auto route = route_of(raid, rules, ride);
    paint_ride(canvas, raid, rules, *route, 1);
    preview.words = ride_in_words(raid, rules, *route);
    preview.ride = ride;
  }
  return preview;
}

}  // namespace vedette
