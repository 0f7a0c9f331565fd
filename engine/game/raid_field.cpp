// The field for a raid's fight: the ground round the contact, enlarged.
#include <algorithm>

#include "engine/game/steps.hpp"
#include "engine/ground/map_editing.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette::game_steps {
namespace {

constexpr int enlargement = 3;
constexpr double from_the_contact = 15;  // inches, to the middle of each side's zone

// The part of the raid's map that becomes the field.
class Window {
 public:
  explicit Window(Vec contact) {
    const Vec half = usual_field.area().centre() * (1.0 / enlargement);
    const Vec middle{std::clamp(contact.x, half.x, in_units(map_width) - half.x),
                     std::clamp(contact.y, half.y, in_units(map_length) - half.y)};
    area_ = {point_of(middle - half), rounded_point(middle + half)};
  }

  [[nodiscard]] Vec enlarged(Vec position) const { return (position - Vec(area_.north_west)) * enlargement; }

  // Each stretch of the line that is in view.
  [[nodiscard]] std::vector<Line> enlarged(const Line& line) const {
    std::vector<Line> stretches;
    for (const Segment& segment : segments_of(line)) {
      const std::optional<Segment> inside = segment.part_in(area_);
      if (!inside) continue;
      const Point from = usual_field.nearest_point(enlarged(inside->from));
      if (stretches.empty() || stretches.back().back() != from) stretches.push_back({from});
      stretches.back().push_back(usual_field.nearest_point(enlarged(inside->to)));
    }
    return stretches;
  }

 private:
  GroundArea area_;
};

FieldMap enlarged_map(const Raid& raid, const Window& window) {
  const Map& map = *raid.scenario.map;
  FieldMap field;
  for (const Way& way : map.ways) {
    for (Line& line : window.enlarged(way.points)) field.ways.push_back({way.going, std::move(line)});
  }
  for (const River& river : map.rivers) {
    for (Line& line : window.enlarged(river.points)) field.rivers.push_back({std::move(line)});
  }
  for (const Span& span : spans_of(map)) {
    if (usual_field.holds(rounded_point(window.enlarged(span.at))))
      add_crossing(field, span.kind, usual_field.nearest_point(window.enlarged(span.at)));
  }
  for (const Feature& feature : map.features) {
    const double widest = std::min(in_units(feature.radius) * enlargement, 12.0);
    const std::vector<Line> in_view = feature.to ? window.enlarged(Line{feature.at, *feature.to}) : std::vector<Line>{};
    if (!in_view.empty()) {
      field.features.push_back(
          {feature.kind, in_view[0].front(), nearest_distance(widest), in_view[0].back(), feature.name});
      continue;
    }
    // One whose middle is out of view keeps the part of it that is in.
    const Segment spine{window.enlarged(feature.spine().from), window.enlarged(feature.spine().to)};
    const Vec middle = spine.nearest_to(usual_field.area().centre());
    const Point at = usual_field.nearest_point(middle);
    const double radius = std::min(in_units(feature.radius) * enlargement - (Vec(at) - middle).length(), 12.0);
    if (radius >= 1) field.features.push_back({feature.kind, at, nearest_distance(radius), {}, feature.name});
  }
  for (const Railway& railway : map.railways) {
    for (Line& line : window.enlarged(railway.points)) field.railways.push_back({std::move(line)});
  }
  for (const RaidTask task : raid.mission ? tasks_of(raid) : std::vector<RaidTask>{}) {
    const Point at = rounded_point(window.enlarged(Vec(site_point(raid, task))));
    if (usual_field.holds(at)) field.sites.push_back({std::string(site_name(raid, task)), at});
  }
  for (const Site& site : map.sites) {
    const Point at = rounded_point(window.enlarged(Vec(site.at)));
    // The others are only names that the objective might have had.
    if (usual_field.holds(at) && !raid.mission && square_of(site.at) == raid.objective)
      field.sites.push_back({site.name, at});
  }
  return field;
}

// From the raiders to the enemy. If they are on one spot, it is the way that the raiders were riding.
Degrees line_of_contact(const Raid& raid) {
  Vec towards = Vec(raid.foe().at) - Vec(raid.at());
  for (auto stride = raid.trail.rbegin(); stride != raid.trail.rend() && towards.length() < 0.5; ++stride) {
    if (stride->side == Side::red && !stride->path.empty()) towards = Vec(raid.at()) - along(stride->path, 0.7);
  }
  return wrapped(Degrees{(bearing_of(towards).value + 22) / 45 * 45});
}

BattleScenario fight_on(const Raid& raid, const Battlefield& ground, Vec contact, Degrees line, double half_gap) {
  constexpr double margin = 4;
  BattleScenario scenario{.name = say("The fight in square {}", raid.square()),
                          .sequences = 12,
                          .red_faces = wrapped(line),
                          .ground = ground};
  const Vec half = direction_of(line) * half_gap;
  const Vec room{std::abs(half.x) + margin, std::abs(half.y) + margin};
  const Vec middle{std::clamp(contact.x, room.x, in_units(usual_field.width) - room.x),
                   std::clamp(contact.y, room.y, in_units(usual_field.length) - room.y)};
  scenario.red.deploy = {usual_field.nearest_point(middle - half), whole_units(30), whole_units(10)};
  scenario.black.deploy = {usual_field.nearest_point(middle + half), whole_units(30), whole_units(10)};
  scenario.red.briefing = "Break half of the enemy's units. A draw is your defeat.";
  return scenario;
}

}  // namespace

std::vector<BattleScenario> grounds_for_fight(const Raid& raid) {
  const Vec between = (Vec(raid.at()) + Vec(raid.foe().at)) * 0.5;
  const Window window(between);
  const Battlefield ground(enlarged_map(raid, window));
  const Vec contact = window.enlarged(between);
  const Degrees line = line_of_contact(raid);
  std::vector<BattleScenario> scenarios;
  for (const int off : {0, 45, -45, 90, -90, 135, -135}) {
    const Degrees facing = line + Degrees{off};
    scenarios.push_back(fight_on(raid, ground, contact, facing, from_the_contact));
    // With a river at the contact, the enemy has his back to it, and the raiders are further off the way that they
    // came.
    for (const double back : {13.0, 18.0})
      scenarios.push_back(fight_on(raid, ground, contact - direction_of(facing) * back, facing, 11));
  }
  // They met on one bank, so any ground with a river in it or across it comes last.
  std::ranges::stable_partition(scenarios, [&](const BattleScenario& scenario) {
    const auto is_dry = [&](Side side) {
      const Oblong zone(scenario.area_of(side, scenario.part(side).deploy));
      return ground.rivers_crossed({zone.centre, zone.front()}) == 0;
    };
    return is_dry(Side::red) && is_dry(Side::black) &&
           ground.rivers_crossed({Vec(scenario.red.deploy.at), Vec(scenario.black.deploy.at)}) == 0;
  });
  return scenarios;
}

}  // namespace vedette::game_steps
