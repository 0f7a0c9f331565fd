#include "engine/raid/mission/generator.hpp"

#include <algorithm>

#include "engine/chance/generator.hpp"
#include "engine/ground/map_generator.hpp"
#include "engine/raid/mission/feasibility.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

constexpr auto name_starts =
    names("Ash", "Mill", "Stan", "Brad", "Elm", "Hart", "Wood", "Fair", "Green", "Red", "Oak", "Marl", "Clay", "Bram");
constexpr auto name_ends = names("ford", "bury", "ton", "field", "ley", "wick", "ville", "dale");
constexpr auto farmers = names("Miller", "Hale", "Ross", "Cole", "Webb", "Dunn", "Pike", "Yates");

// Players share missions by number, so the order in which this draws on chance must never change.
class MissionMaker {
 public:
  MissionMaker(int number, MissionKind kind, int attempt)
      : chance_(stream_of(static_cast<std::uint64_t>(number), 100 + attempt)), mission_{kind} {
    const int map_seed = chance_.below(1'000'000);
    map_ = generate_ground(map_seed, chance_.below(3) == 0 ? Going::turnpike : Going::road, raid_map_size, {});
    main_road_ = map_.ways.front().points;
  }

  // Empty if the map does not suit the kind.
  std::optional<Scenario> make() {
    add_cover();
    if (!add_tasks()) return std::nullopt;
    add_patrols();
    add_names();
    mission_.difficulty = static_cast<Difficulty>(chance_.below(count_of(names_in<Difficulty>)));
    return Scenario{.start = square_of(on_main_road(66)), .map = Terrain(map_), .mission = mission_};
  }

 private:
  Point on_main_road(double south) const {
    return std::ranges::min(main_road_, {}, [&](Point point) { return std::abs(in_units(point.y) - south); });
  }

  // Well inside a square, so that a task's reach is all in it.
  static Point tucked_in(Point point) {
    const Point corner = corner_of(square_of(point));
    const auto inside = [](Distance at, Distance edge) {
      return std::clamp(at, edge + whole_units(3), edge + whole_units(9));
    };
    return {inside(point.x, corner.x), inside(point.y, corner.y)};
  }

  Point somewhere(int first_row, int last_row, std::optional<int> column = {}) {
    const int across = column ? *column : chance_.below(map_columns);
    const Point corner = corner_of(square_at(across, chance_.between(first_row, last_row)));
    const Distance east = whole_units(chance_.between(3, 9));
    const Point at{corner.x + east, corner.y + whole_units(chance_.between(3, 9))};
    const bool wet = std::ranges::any_of(
        map_.rivers, [&](const River& river) { return distance_from_line(river.points, Vec(at)) < 2; });
    return wet ? tucked_in({at.x, at.y + whole_units(4)}) : at;
  }

  std::string place_name() {
    const std::string_view start = name_starts[(first_name_ + names_given_++) % name_starts.size()];
    std::string_view end = name_ends[chance_.below(count_of(name_ends))];
    if (start.ends_with("ll") && end.starts_with('l')) end.remove_prefix(1);
    return say("{}{}", start, end);
  }

  // Draws some woods out into belts, which give a covered way from one square to the next.
  void add_cover() {
    first_name_ = chance_.below(count_of(name_starts));
    for (Feature& feature : map_.features) {
      if (feature.kind != FeatureKind::wood || chance_.below(2) == 0) continue;
      const Vec to = Vec(feature.at) + Vec(chance_.between(-3, 3), -6);
      const auto is_clear_of = [&](const auto& part) {
        return distance_from_line(part.points, to) > in_units(feature.radius);
      };
      const auto is_apart = [&](const Feature& other) {
        return &other == &feature || other.spine().distance_to(to) > in_units(feature.radius + other.radius);
      };
      if (to.y > 3 && std::ranges::all_of(map_.ways, is_clear_of) && std::ranges::all_of(map_.rivers, is_clear_of) &&
          std::ranges::all_of(map_.features, is_apart))
        feature.to = point_of(to);
    }
  }

  void add_guard(Point at, int least, int most) {
    mission_.forces.push_back({ForceRole::guard, at, Men{50 * chance_.between(least / 50, most / 50)}});
  }

  bool add_bridge() {
    for (const Span& span : spans_of(map_)) {
      const Point at = point_of(span.at);
      if (span.kind != CrossingKind::bridge || row_of(square_of(at)) > 2) continue;
      mission_.tasks.push_back({say("{} bridge", place_name()), at});
      add_guard(at, 150, 250);
      mission_.forces.back().grows = Men{100};
      return true;
    }
    return false;
  }

  // Three places side by side, of which only the middle one's guard is known. The train begins at the far end.
  void add_railway() {
    constexpr int row = 2;
    const int spared = chance_.below(2) == 0 ? 0 : map_columns - 1;
    constexpr auto works = names("the trestle", "the cutting", "the water tank", "the culvert");
    Line line;
    for (int column = 0; column < map_columns; ++column) {
      const int its_row = column == spared ? row - 1 : row;
      line.push_back(somewhere(its_row, its_row, column));
      if (column == spared) continue;
      mission_.tasks.push_back({std::string(works[column]), line.back()});
      if (mission_.tasks.size() == 2) {
        add_guard(line.back(), 100, 150);
      } else {
        mission_.forces.push_back({ForceRole::guard, line.back()});
      }
    }
    if (spared == 0) std::ranges::reverse(line);
    line.insert(line.begin(), {spared == 0 ? map_width : Distance{}, line.front().y});
    mission_.forces.push_back(
        {.role = ForceRole::train, .at = line.back(), .men = Men{300}, .pace = whole_units(chance_.between(7, 10))});
    line.push_back({line.back().x, Distance{}});
    mission_.needed = 2;
    map_.railways.push_back({line});
  }

  // Their own road runs across the map, and they are caught on it or not at all.
  void add_wagons() {
    const int row = chance_.between(1, 2);
    Line road;
    for (int column = 0; column < map_columns; ++column) road.push_back(somewhere(row, row, column));
    road.insert(road.begin(), {Distance{}, road.front().y});
    road.push_back({map_width, road.back().y});
    if (chance_.below(2) == 0) std::ranges::reverse(road);
    map_.ways.push_back({Going::road, road});
    mission_.tasks.push_back({"the wagons", road[0], road.back(), whole_units(chance_.between(6, 8))});
    const Arm arm = chance_.below(2) == 0 ? Arm::cavalry : Arm::infantry;
    mission_.forces.push_back({ForceRole::escort, road[0], Men{50 * chance_.between(4, 6)}, arm});
  }

  // Beside the main road, since the prisoners must walk.
  void add_prison() {
    const Point at = tucked_in(on_main_road(chance_.between(17, 29)));
    mission_.tasks.push_back({say("{} stockade", place_name()), at});
    add_guard(at, 200, 300);
  }

  void add_places_to_see() {
    constexpr auto sights = names("camp", "depot", "redoubt", "gun park");
    for (int column = 0; column < map_columns; ++column) {
      const Point at = somewhere(1, 2, column);
      mission_.tasks.push_back({say("{} {}", place_name(), sights[column]), at});
      if (column % 2 == 0) mission_.forces.push_back({ForceRole::guard, at});
    }
    mission_.needed = 3;
  }

  bool add_tasks() {
    switch (mission_.kind) {
      case MissionKind::bridge: return add_bridge();
      case MissionKind::railway: add_railway(); break;
      case MissionKind::wagons: add_wagons(); break;
      case MissionKind::prisoners: add_prison(); break;
      case MissionKind::scouting: add_places_to_see(); break;
    }
    // The new road, the railway and the tasks are cleared of the features that were there first.
    std::erase_if(map_.features, [&](const Feature& feature) {
      const auto crosses = [&](const Line& line) {
        return distance_from_line(line, Vec(feature.at)) < in_units(feature.radius);
      };
      const auto covers = [&](const TaskPlace& task) {
        return feature.spine().distance_to(Vec(task.at)) < in_units(feature.radius) + 1;
      };
      return crosses(map_.ways.back().points) || (!map_.railways.empty() && crosses(map_.railways[0].points)) ||
             std::ranges::any_of(mission_.tasks, covers);
    });
    return true;
  }

  // A garrison in a village well away from the tasks, and a patrol or two between them and the raiders.
  void add_patrols() {
    const bool tasks_in_west = mission_.tasks[mission_.tasks.size() / 2].at.x < half_of(map_width);
    const Point village = somewhere(0, 0, tasks_in_west ? map_columns - 1 : 0);
    std::erase_if(map_.features, [&](const Feature& feature) {
      return feature.spine().distance_to(Vec(village)) < in_units(feature.radius) + 2;
    });
    map_.features.push_back({FeatureKind::village, village, whole_units(2), {}, place_name()});
    const bool has_train = mission_.kind == MissionKind::railway;
    mission_.forces.push_back(
        {ForceRole::reserve, village, Men{80 * chance_.between(4, 6)}, has_train ? Arm::infantry : Arm::cavalry});
    if (has_train) return;
    mission_.forces.push_back({ForceRole::patrol, on_main_road(chance_.between(38, 46))});
    if (mission_.kind != MissionKind::prisoners) mission_.forces.push_back({ForceRole::patrol, somewhere(2, 4)});
  }

  void add_names() {
    std::size_t farmer = chance_.below(count_of(farmers));
    for (Feature& feature : map_.features) {
      if (feature.kind == FeatureKind::farm) feature.name = say("{}'s farm", farmers[farmer++ % farmers.size()]);
    }
  }

  Generator chance_;
  Mission mission_;
  Map map_;
  Line main_road_;
  std::size_t first_name_ = 0, names_given_ = 0;
};

}  // namespace

std::string briefing_for(const Scenario& scenario) {
  const Mission& mission = scenario.mission.value();
  const Per<MissionKind, std::string_view> warnings{names(
      "The bridge is being fortified, so its guard grows as you ride.", "A troop train runs to and fro along the line.",
      "They have an escort, and are safe once they cross the map.",
      "They will be on foot, unless you take horses from a farm.",
      "Any party that leaves you afterwards can carry it.")};
  return say("{} {} You have {}.", orders_in_words(mission), warnings[mission.kind],
             Counted{scenario.turns.value(), "turn"});
}

Scenario generated_mission(int number, const RaidRules& rules) {
  return generated_mission(number, static_cast<MissionKind>(number % count_of(names_in<MissionKind>)), rules);
}

Scenario generated_mission(int number, MissionKind kind, const RaidRules& rules) {
  constexpr int most_attempts = 100;
  const Per<MissionKind, int> turns_to_spare{{3, 4, 2, 3, 1}};
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    std::optional<Scenario> scenario = MissionMaker(number, kind, attempt).make();
    if (!scenario) continue;
    scenario->turns = limits::raid_turns;
    if (check_scenario(*scenario, rules)) continue;
    // The largest force is the slowest, and must have time too.
    Scenario largest = *scenario;
    largest.troopers = rules.mission.strength.most;
    const std::optional<int> slowest = fewest_turns(largest, rules);
    if (!slowest) continue;
    const int for_difficulty = 1 - static_cast<int>(scenario->mission->difficulty.value());  // +1 if easy, -1 if hard
    const int allowed = fewest_turns(*scenario, rules).value() + turns_to_spare[kind] + for_difficulty;
    scenario->turns = std::min(std::max(allowed, *slowest), limits::raid_turns);
    scenario->name = say("Mission {}: {}", number, kind);
    scenario->briefing = briefing_for(*scenario);
    return *scenario;
  }
  reject("Mission {} cannot be made to fit these house rules. Try another number, or the standard rules.", number);
}

}  // namespace vedette
