// Makes a scenario from a number. Players share them by number, so the order of its draws must never change.
#include <algorithm>

#include "engine/chance/generator.hpp"
#include "engine/field/battle_scenario.hpp"

namespace vedette {
namespace {

constexpr auto villages = names("Altdorf", "Lindau", "Rossbrunn", "Eschbach", "Marlow", "Tolmont", "Weidling", "Sarnau",
                                "Kirchberg", "Aubigny", "Holbeck", "Neustatt");
constexpr auto epithets = names("Gallows", "Black", "Mill", "Abbey", "Long", "Fox", "Chapel", "Beacon", "Miller's",
                                "Crow", "Stony", "Hermit's", "Ash", "Kiln", "Warren", "Priory");

constexpr double east_edge = in_units(usual_field.width);
constexpr double south_edge = in_units(usual_field.length);

enum class Situation : std::uint8_t { drawn_up, still_marching, flank_march };
constexpr auto names_of(Situation) { return names("drawn_up", "still_marching", "flank_march"); }

Part part_in(Situation situation, int sequence, Side side) {
  const auto zone = [&](double east, double from_edge, int width, int depth) {
    const Vec centre{east, side == Side::red ? south_edge - from_edge : from_edge};
    return Zone{usual_field.nearest_point(centre), whole_units(width), whole_units(depth)};
  };
  Part part{.role = "attack", .order = Order::advance, .deploy = zone(east_edge / 2, 3.25, 70, 6)};
  if (situation == Situation::still_marching)
    part.arrivals.push_back({Percent{33}, sequence, {zone(east_edge / 2, 3, 36, 5)}});
  if (situation == Situation::flank_march) {
    part.arrivals.push_back({Percent{25},
                             sequence + 1,
                             {zone(10, 9, 16, 8), zone(east_edge - 10, 9, 16, 8)},
                             true,
                             {UnitType::cavalry, UnitType::light, UnitType::line}});
  }
  return part;
}

class Surveyor {
 public:
  explicit Surveyor(int number)
      : chance_(stream_of(static_cast<std::uint64_t>(number), 1)), next_epithet_(chance_.below(count_of(epithets))) {}

  BattleScenario survey(std::optional<std::string_view> named) {
    const std::string_view village = named.value_or(villages[chance_.below(count_of(villages))]);
    BattleScenario scenario{.name = say("The action at {}", village), .sequences = 12, .scales = true};
    const bool river = chance_.below(4) == 0;
    draw_ways();
    if (river) draw_river();
    for (const double east : {14.0, 36.0, 58.0}) place_objective(scenario, east, village);
    scatter(FeatureKind::hill, chance_.between(1, 2), 3.5, 5.5);
    scatter(FeatureKind::wood, chance_.between(2, 4), 2.5, 4);
    scatter(FeatureKind::farm, chance_.between(0, 2), 1.8, 2);
    scatter(FeatureKind::marsh, chance_.below(3) / 2, 2.5, 3.5);
    for (int walls = chance_.between(1, 3); walls > 0; --walls) draw_wall();
    write_parts(scenario);
    scenario.ground = Battlefield(map_);
    return scenario;
  }

 private:
  double between(double low, double high) { return chance_.decimal_between(low, high); }
  [[nodiscard]] Point placed(Vec position) const { return map_.size.nearest_point(position); }

  std::string name_for(FeatureKind kind) {
    return say("{} {}", epithets[next_epithet_++ % epithets.size()], capitalised(say("{}", kind)));
  }

  void draw_ways() {
    double east = between(22, 50);
    Way road{Going::road};
    for (int stage = 0; stage <= 4; ++stage) {
      road.points.push_back(placed({east, south_edge * stage / 4}));
      east += between(-4, 4);
    }
    map_.ways.push_back(road);
    if (chance_.below(2) == 0) return;
    const Vec from(road.points[2]);
    const Vec to{chance_.below(2) == 0 ? 0 : east_edge, between(18, 30)};
    map_.ways.push_back(
        {Going::track, {road.points[2], placed((from + to) * 0.5 + Vec{0, between(-3, 3)}), placed(to)}});
  }

  // It runs down one flank, so that it shapes the battle without parting the armies.
  void draw_river() {
    const bool west = chance_.below(2) == 0;
    River river;
    for (const double south : {0.0, 9.0, 16.0, 24.0, 32.0, 39.0, 48.0}) {
      const double inland = south < 10 || south > 38 ? between(0.5, 1.5) : between(3, 6);
      river.points.push_back(placed({west ? inland : east_edge - inland, south}));
    }
    map_.crossings.push_back({CrossingKind::ford, river.points[3]});
    map_.rivers.push_back(std::move(river));
  }

  // Each lies about midway between the armies, so that neither starts with it.
  void place_objective(BattleScenario& scenario, double east, std::string_view village) {
    const bool central = scenario.objectives.size() == 1;
    FeatureKind kind = chance_.below(2) == 0 ? FeatureKind::hill : FeatureKind::farm;
    if (central && kind == FeatureKind::farm) kind = FeatureKind::village;
    const Point at = placed({east + between(-2, 2), south_edge / 2 + between(-1, 1)});
    const std::string name = kind == FeatureKind::village ? std::string(village) : name_for(kind);
    constexpr Per<FeatureKind, double> radius{{0, 4.5, 2, 3, 0}};
    map_.features.push_back({kind, at, nearest_distance(radius[kind]), {}, name});
    scenario.objectives.push_back({name, at});
  }

  [[nodiscard]] bool is_clear(Vec at, double radius) const {
    const auto is_near = [&](const auto& part) { return distance_from_line(part.points, at) < radius + 1; };
    // Cavalry in line must be able to pass between any two features.
    return std::ranges::none_of(map_.ways, is_near) && std::ranges::none_of(map_.rivers, is_near) &&
           std::ranges::none_of(map_.features, [&](const Feature& other) {
             return other.spine().distance_to(at) < radius + in_units(other.radius) + 7;
           });
  }

  void scatter(FeatureKind kind, int count, double smallest, double largest) {
    for (int attempt = 0; attempt < 60 && count > 0; ++attempt) {
      const double radius = between(smallest, largest);
      // Only a hill may lie where an army deploys.
      const double margin = kind == FeatureKind::hill ? radius + 1 : radius + 9.5;
      const Vec at{between(radius, east_edge - radius), between(margin, south_edge - margin)};
      if (!is_clear(at, radius)) continue;
      map_.features.push_back({kind, placed(at), nearest_distance(radius), {}, name_for(kind)});
      --count;
    }
  }

  void draw_wall() {
    for (int attempt = 0; attempt < 20; ++attempt) {
      const Vec at{between(8, east_edge - 8), between(14, south_edge - 14)};
      const Vec half{between(3.5, 5), between(-1, 1)};
      // The negative radius lets its ends come nearer to a feature than its middle may, and lie on a way.
      if (!is_clear(at - half, -4) || !is_clear(at + half, -4) || !is_clear(at, 2)) continue;
      const WallKind kind = chance_.below(2) == 0 ? WallKind::wall : WallKind::hedge;
      return map_.walls.push_back({kind, {placed(at - half), placed(at + half)}});
    }
  }

  // Both sides get the same part, each from its own edge.
  void write_parts(BattleScenario& scenario) {
    const Situation situation = every<Situation>().at(chance_.below(count_of(every<Situation>())));
    const int sequence = chance_.between(2, 4);
    constexpr Per<Situation, std::string_view> openings{
        names("Both armies are drawn up in full.", "A third of each army is still on the road behind it.",
              "Each general has sent a quarter of his army round a flank.")};
    scenario.briefing = openings[situation];
    scenario.red = part_in(situation, sequence, Side::red);
    scenario.black = part_in(situation, sequence, Side::black);
    scenario.red.briefing = say("Break his army, or hold more of {}, {} and {} at the end.",
                                scenario.objectives[0].name, scenario.objectives[1].name, scenario.objectives[2].name);
    scenario.black.briefing = scenario.red.briefing;
  }

  Generator chance_;
  std::size_t next_epithet_;
  FieldMap map_;
};

}  // namespace

BattleScenario generated_battle(int number) { return Surveyor(number).survey({}); }

BattleScenario generated_battle(int number, std::string_view village) { return Surveyor(number).survey(village); }

}  // namespace vedette
