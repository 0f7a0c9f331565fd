// The parts of a field's drawing that do not move: its ground, zones and objectives, and the marks that are put on it.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/map_shapes.hpp"

namespace vedette {
namespace {

double width_of_words(std::string_view text, double lettering) { return lettering * 0.47 * letters_in(text); }

Vec kept_on(GroundSize size, Vec centre, double width, double height) {
  return size.kept_inside(centre, {width / 2 + 0.2, height / 2 + 0.2});
}

void paint_name(Canvas& canvas, GroundSize size, Vec centre, double lettering, std::string_view name) {
  const std::string text = capitalised(excerpt(name, 30));
  canvas.label(kept_on(size, centre, width_of_words(text, lettering), lettering), lettering, map_ink::pen, text);
}

void paint_foot_squares(Canvas& canvas, GroundSize size, double lettering) {
  const Rgba faint = map_ink::pen.faded(0.18);
  const Vec far(Point{size.width, size.length});
  for (Distance east = foot_square; east < size.width; east += foot_square)
    canvas.stroke(std::array{Vec{in_units(east), 0}, Vec{in_units(east), far.y}}, 0.07, faint);
  for (Distance south = foot_square; south < size.length; south += foot_square)
    canvas.stroke(std::array{Vec{0, in_units(south)}, Vec{far.x, in_units(south)}}, 0.07, faint);
  for (Point corner; corner.x + whole_units(3) < size.width; corner.x += foot_square) {
    for (corner.y = {}; corner.y + whole_units(2) < size.length; corner.y += foot_square) {
      const Vec at = Vec(corner) + Vec{lettering * 0.85, lettering * 0.65};
      canvas.label(at, lettering * 0.85, map_ink::pen.faded(0.6), square_name(size.nearest_point(at)));
    }
  }
}

Line outline_of(const Footprint& footprint) {
  Line line;
  for (const Vec corner : Oblong(footprint).corners()) line.push_back(rounded_point(corner));
  line.push_back(line.front());
  return line;
}

void paint_flag(Canvas& canvas, Vec foot, double height, std::optional<Side> holder) {
  const Vec top = foot - Vec{0, height};
  const std::array cloth{top, top + Vec{height * 0.5, height * 0.18}, top + Vec{0, height * 0.36}};
  canvas.fill(cloth, holder ? map_ink::of(*holder) : map_ink::white);
  canvas.stroke(std::array{foot, top, cloth[1], cloth[2]}, height / 24, map_ink::pen);
  // So that whose it is does not rest on colour alone.
  if (holder)
    canvas.label(top + Vec{height * 0.16, height * 0.18}, height * 0.26, map_ink::white,
                 printable(*holder).substr(0, 1));
}

bool is_named_by_feature(const FieldMap& map, const Objective& objective) {
  return std::ranges::any_of(map.features, [&](const Feature& feature) { return feature.name == objective.name; });
}

}  // namespace

double lettering_for(GroundSize size) { return std::max({in_units(size.width) / 52, in_units(size.length) / 36, 1.1}); }

void paint_field(Canvas& canvas, const FieldMap& map, Underlay underlay) {
  if (underlay == Underlay::paper) {
    paint_terrain(canvas, map, Edges::exact);
  } else {
    // The photo shows the features, but the rules go by their edges.
    paint_terrain(canvas, Map{map.ways, map.rivers, map.crossings, {}, {}, map.size, map.walls, map.railways});
    for (const Feature& feature : map.features)
      canvas.stroke(shapes::closed(shapes::capsule(feature.spine(), in_units(feature.radius))), 0.14, map_ink::white);
  }
  const double lettering = lettering_for(map.size);
  paint_foot_squares(canvas, map.size, lettering);
  for (const Feature& feature : map.features) {
    if (!feature.name) continue;
    const Segment spine = feature.spine();
    const double clear = in_units(feature.radius) + lettering * 0.6;
    Vec at{spine.at(0.5).x, std::max(spine.from.y, spine.to.y) + clear};
    if (at.y + lettering / 2 > in_units(map.size.length)) at.y = std::min(spine.from.y, spine.to.y) - clear;
    paint_name(canvas, map.size, at, lettering * 0.9, *feature.name);
  }
  for (const Site& site : map.sites) paint_name(canvas, map.size, Vec(site.at), lettering * 0.9, site.name);
}

void paint_ghost(Canvas& canvas, const Footprint& footprint, Rgba colour) {
  const Oblong oblong(footprint);
  canvas.fill(oblong.corners(), colour.faded(0.22));
  paint_dashes(canvas, outline_of(footprint), 0.14, colour, 0.45, 0.25);
  canvas.fill(std::array{oblong.front() - oblong.right() * 0.5, oblong.front() + oblong.ahead * 0.55,
                         oblong.front() + oblong.right() * 0.5},
              colour.faded(0.7));
}

void paint_zone(Canvas& canvas, const Footprint& zone, Side side, std::string_view caption, double lettering) {
  canvas.fill(Oblong(zone).corners(), map_ink::of(side).faded(0.13));
  paint_dashes(canvas, outline_of(zone), lettering / 12, map_ink::of(side).faded(0.7), 0.9, 0.6);
  if (!caption.empty()) canvas.label(Vec(zone.at), lettering, map_ink::of(side), caption);
}

void paint_zones(Canvas& canvas, const BattleScenario& scenario, const Battle* battle, double lettering) {
  for (const Side side : every<Side>()) {
    const Part& part = scenario.part(side);
    paint_zone(canvas, scenario.area_of(side, part.deploy), side, "", lettering);
    for (ArrivalId id; id.index() < part.arrivals.size(); ++id.number) {
      const Arrival& arrival = part.arrivals[id.index()];
      if (battle != nullptr ? !is_told(*battle, side, arrival) : arrival.secret) continue;
      std::optional<ZoneId> chosen;
      for (const Reinforcement& each :
           battle != nullptr ? std::span(battle->forces[side].to_come) : std::span<const Reinforcement>{}) {
        if (each.arrival == id) chosen = each.place;
      }
      for (ZoneId place; place.index() < arrival.places.size(); ++place.number) {
        if (chosen.value_or(place) != place) continue;
        paint_zone(canvas, scenario.area_of(side, arrival.places[place.index()]), side,
                   say("Sequence {}", arrival.sequence), lettering);
      }
    }
  }
}

void paint_objectives(Canvas& canvas, const BattleScenario& scenario, const Battle* battle, double lettering) {
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    const Objective& objective = scenario.objectives[i];
    const Vec at(battle != nullptr ? objective_point(*battle, i) : objective.at);
    if (objective.is_convoy()) {
      paint_dashes(canvas, objective.journey(), 0.2, map_ink::objective, 0.3, 0.7);
      canvas.stroke(shapes::closed(shapes::ellipse(Vec(objective.route.back()), 1.1, 1.1)), 0.25, map_ink::objective);
      canvas.fill(shapes::rounded_box(at, 2.8, 1.5, 0.4), map_ink::pen);
      canvas.fill(shapes::rounded_box(at, 2.5, 1.2, 0.3), rgb(0xFBF6E9));
      for (const double east : {-0.8, 0.8}) canvas.disc(at + Vec{east, 0.8}, 0.38, map_ink::pen);
    }
    canvas.disc(at, lettering / 5, map_ink::pen);
    paint_flag(canvas, at, lettering * 2.6,
               battle != nullptr ? battle->engagement->claims[i].holder : objective.held_by);
    if (!is_named_by_feature(*scenario.ground, objective))
      paint_name(canvas, scenario.ground->size, at + Vec{0, lettering * (objective.is_convoy() ? 1.4 : 0.8)},
                 lettering_for(scenario.ground->size) * 0.9, objective.name);
  }
}

void paint_approaches(Canvas& canvas, const BattleScenario& scenario) {
  const double lettering = 1.5 * lettering_for(scenario.ground->size);
  for (const Side side : every<Side>()) {
    const Vec from(scenario.part(side).deploy.at);
    const Vec ahead = (Vec(scenario.part(opponent(side)).deploy.at) - from).unit();
    paint_zone(canvas, scenario.area_of(side, scenario.part(side).deploy), side, "", lettering);
    paint_arrow(canvas, from + ahead * 3, from + ahead * 9.5, 0.7, map_ink::of(side));
    // Behind the middle of the zone, where a guard's post has its name.
    const Vec behind = from + Vec{0, ahead.y > 0 ? -1.4 : 1.4} * lettering;
    paint_tag(canvas, scenario.ground->size, behind, lettering, side == Side::red ? "The raiders" : "The enemy",
              map_ink::white);
  }
}

void paint_scenario(Canvas& canvas, const BattleScenario& scenario) {
  const double lettering = lettering_for(scenario.ground->size);
  paint_sheet(canvas, scenario.ground->size);
  paint_field(canvas, *scenario.ground);
  paint_zones(canvas, scenario, nullptr, lettering);
  paint_objectives(canvas, scenario, nullptr, lettering);
}

double width_of_tag(std::string_view text, double lettering) {
  return width_of_words(text, lettering) + lettering * 0.7;
}

void paint_tag(Canvas& canvas, GroundSize size, Vec centre, double lettering, std::string_view text, Rgba colour) {
  const double width = width_of_tag(text, lettering);
  centre = kept_on(size, centre, width, lettering * 1.2);
  canvas.fill(shapes::rounded_box(centre, width, lettering * 1.2, lettering / 5), rgb(0x16191C).faded(0.9));
  canvas.label(centre, lettering, colour, text);
}

void paint_arrow(Canvas& canvas, Vec from, Vec to, double width, Rgba colour) {
  const Vec along = (to - from).unit();
  const Vec neck = to - along * std::min(width * 2.2 + 0.4, (to - from).length());
  const Vec wing = along.turned() * (width * 1.2 + 0.25);
  canvas.stroke(std::array{from, neck}, width, colour);
  canvas.fill(std::array{neck - wing, to, neck + wing}, colour);
}

}  // namespace vedette
