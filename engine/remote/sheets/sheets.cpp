#include "engine/remote/sheets/sheets.hpp"

#include <algorithm>

#include "engine/remote/sheets/touch_map.hpp"

namespace vedette::remote {
namespace {

constexpr int usual_log_entries = 60;

// From "red" and "3". The game may have no such unit.
std::optional<UnitRef> unit_named(std::string_view side_name, std::string_view number) {
  const std::optional<Side> side = named<Side>(side_name);
  const UnitId id{whole_number(number).value_or(0)};
  if (!side || id.number < 1) return std::nullopt;
  return UnitRef{*side, id};
}

// What the page's Roster tab holds in each kind of game.
Sheet roster_tab(const Scene& scene) {
  const GameKind kind = kind_in_play(scene.state());
  if (kind == GameKind::campaign) return war_sheet(scene);
  if (kind == GameKind::raid) return raid_sheet(scene);
  return roster_sheet(scene);
}

std::optional<Sheet> place_sheet_named(const Scene& scene, std::string_view east, std::string_view south) {
  const std::optional<double> x = decimal_number(east);
  const std::optional<double> y = decimal_number(south);
  if (!x || !y || kind_in_play(scene.state()) != GameKind::raid) return std::nullopt;
  return place_sheet(scene, raid_map_size.nearest_point({*x, *y}));
}

}  // namespace

std::optional<Sheet> sheet_named(const Scene& scene, std::string_view name) {
  const GameState& state = scene.state();
  if (name == "choices") return choices_sheet(scene, scene.controller.banner(scene.game));
  if (name == "form") return form_sheet(scene, scene.controller.banner(scene.game));
  if (name == "map") return map_controls(scene);
  if (name == "calculator") return calculator_sheet(scene);
  if (name == "roster") return roster_tab(scene);
  if (name == "war" && state.campaign) return war_sheet(scene);
  if (name == "story" && kind_of(state) != GameKind::calculator) return story_sheet(scene);
  if (name == "photo") return notes_sheet(scene);
  if (name == "more") return more_sheet(scene);

  std::vector<std::string_view> words = split(name, ' ');
  words.resize(3);
  if (words[0] == "log") {
    const int entries = whole_number(words[1]).value_or(usual_log_entries);
    return log_sheet(scene, std::clamp(entries, 1, static_cast<int>(limits::list_items)));
  }
  if (const std::optional<UnitRef> unit = unit_named(words[1], words[2])) {
    if (words[0] == "unit" && state.battle && state.battle->knows(*unit)) return unit_sheet(scene, *unit);
    if (words[0] == "regiment" && state.campaign && state.campaign->armies[unit->side].knows(unit->id))
      return regiment_sheet(scene, *unit);
  }
  if (words[0] == "place") return place_sheet_named(scene, words[1], words[2]);
  if (const auto rule = named<Rule>(words[1]); rule && words[0] == "why") return why_sheet(scene, *rule);
  return std::nullopt;
}

}  // namespace vedette::remote
