#include "engine/remote/sheets/sheets.hpp"

#include "engine/remote/sheets/touch_map.hpp"

namespace vedette::remote {
namespace {

constexpr int usual_log_entries = 60;

std::optional<Sheet> unit_sheet_named(const Scene& scene, std::string_view side_name, std::string_view number) {
  const std::optional<Side> side = named<Side>(side_name);
  const std::optional<int> id = whole_number(number);
  const std::optional<Battle>& battle = scene.state().battle;
  if (!side || !id || *id < 1 || !battle || !battle->knows({*side, UnitId{*id}})) return std::nullopt;
  return unit_sheet(scene, {*side, UnitId{*id}});
}

std::optional<Sheet> regiment_sheet_named(const Scene& scene, std::string_view side_name, std::string_view number) {
  const std::optional<Side> side = named<Side>(side_name);
  const UnitId id{whole_number(number).value_or(0)};
  const std::optional<Campaign>& campaign = scene.state().campaign;
  if (!side || id.number < 1 || !campaign || !campaign->armies[*side].knows(id)) return std::nullopt;
  return regiment_sheet(scene, {*side, id});
}

std::optional<Sheet> place_sheet_named(const Scene& scene, std::string_view east, std::string_view south) {
  const std::optional<double> x = decimal_number(east);
  const std::optional<double> y = decimal_number(south);
  if (!x || !y || kind_in_play(scene.state()) != GameKind::raid) return std::nullopt;
  return place_sheet(scene, raid_map_size.nearest_point({*x, *y}));
}

}  // namespace

std::optional<Sheet> sheet_named(const Scene& scene, std::string_view name) {
  std::vector<std::string_view> words = split(name, ' ');
  words.resize(3);
  if (name == "choices") return choices_sheet(scene, scene.controller.banner(scene.game));
  if (name == "form") return form_sheet(scene, scene.controller.banner(scene.game));
  if (name == "map") return map_controls(scene);
  if (name == "calculator") return calculator_sheet(scene);
  const bool between_episodes = kind_in_play(scene.state()) == GameKind::campaign;
  if ((name == "roster" && between_episodes) || (name == "war" && scene.state().campaign)) return war_sheet(scene);
  if (name == "story" && kind_of(scene.state()) != GameKind::calculator) return story_sheet(scene);
  if (name == "roster") return kind_in_play(scene.state()) == GameKind::raid ? raid_sheet(scene) : roster_sheet(scene);
  if (name == "photo") return notes_sheet(scene);
  if (name == "more") return more_sheet(scene);
  if (words[0] == "log")
    return log_sheet(
        scene, std::clamp(whole_number(words[1]).value_or(usual_log_entries), 1, static_cast<int>(limits::list_items)));
  if (words[0] == "unit") return unit_sheet_named(scene, words[1], words[2]);
  if (words[0] == "regiment") return regiment_sheet_named(scene, words[1], words[2]);
  if (words[0] == "place") return place_sheet_named(scene, words[1], words[2]);
  if (const auto rule = named<Rule>(words[1]); rule && words[0] == "why") return why_sheet(scene, *rule);
  return std::nullopt;
}

}  // namespace vedette::remote
