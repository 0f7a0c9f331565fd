// How a raid stands, and the corrections to it and to its map.
#include "engine/game/fight_sheet.hpp"
#include "engine/presentation/raid_figures.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

void add_mission_corrections(const Scene& scene, const Raid& raid, std::vector<Item>& items) {
  const MissionState& mission = raid.mission.value();
  items.push_back(number_item("Alarm", mission.alarm, {0, highest_alarm},
                              [](int alarm) { return Command(CorrectMission{.alarm = alarm}); }));
  items.push_back(number_item("Horses tired", mission.tiredness, {0, most_tiredness},
                              [](int tiredness) { return Command(CorrectMission{.tiredness = tiredness}); }));
  for (TaskId id; id.index() < raid.tasks.size(); ++id.number) {
    const RaidTask task = raid.tasks[id.index()];
    const Item item =
        command_item(scene, say("Done: {}", site_name(raid, task)), CorrectMission{.task = id, .done = !task.done});
    items.push_back(renamed(as_toggle(item, task.done), say("task {}", id)));
  }
}

void add_raid_corrections(const Scene& scene, const Raid& raid, Sheet& sheet) {
  const RaidRules& rules = scene.rules().raid;
  std::vector<Item>& items = sheet.add(Arrangement::list, "Corrections");
  items.push_back(number_item(
      "Troopers", raid.troopers.value, {0, limits::men},
      [](int men) { return Command(CorrectRaiders{.troopers = Men{men}}); }, rules.men_a_figure.value));
  items.push_back(number_item("Turn limit", raid.turn_limit(rules), {raid.turn, limits::raid_turns},
                              [](int turns) { return Command(CorrectRaiders{.turn_limit = turns}); }));
  if (raid.mission) return add_mission_corrections(scene, raid, items);
  items.push_back(as_toggle(
      command_item(scene, "The objective is destroyed", CorrectRaiders{.destroyed = !raid.destroyed}), raid.destroyed));
}

}  // namespace

Sheet raid_sheet(const Scene& scene) {
  const Raid& raid = scene.raid();
  const RaidRules& rules = scene.rules().raid;
  Sheet sheet{raid.scenario.name};
  if (raid.turn > 0) {
    std::vector<Item>& figures = sheet.add(Arrangement::row);
    for (const auto& [figure, words] : raid_figures(raid, rules, true))
      figures.push_back({.label = figure, .small = words});
  }
  std::vector<Item>& notes = sheet.add(Arrangement::list);
  if (raid.mission && raid.turn > 0) {
    notes.push_back(
        text_item(say("{} · horses {}", capitalised(regiment_in_words(raid)), horses_in_words(raid.mission->tiredness)),
                  Tint::quiet));
    for (const std::string& note : situation_in_words(raid, rules)) notes.push_back(text_item(note));
  }
  if (!raid.scenario.briefing.empty())
    sheet.add(Arrangement::list, "Briefing").push_back(text_item(raid.scenario.briefing));
  if (raid.turn > 0) add_raid_corrections(scene, raid, sheet);
  return sheet;
}

Sheet place_sheet(const Scene& scene, Point where) {
  const Raid& raid = scene.raid();
  const Square square = square_of(where);
  Sheet sheet{say("Correct square {}", square)};
  std::vector<Item>& items = sheet.add(Arrangement::list);
  items.push_back(command_item(scene, "Put the raiders here", CorrectRaiders{.position = where}));
  items.push_back(command_item(scene, "Add a marker", CorrectMarker{.to = square}));
  if (raid.markers_in(square) > 0) items.push_back(command_item(scene, "Remove the marker", CorrectMarker{square}));
  if (raid.mission)
    items.push_back(command_item(scene, "Put his last sighting here", CorrectMission{.sighting = where}));
  for (EnemyId id; id.index() < raid.enemies.size(); ++id.number) {
    const Enemy& enemy = raid.enemies[id.index()];
    const Square now_in = square_of(enemy.at);
    const CorrectEnemy move{id, Enemy{where, enemy.bodies}};
    items.push_back(renamed(command_item(scene, say("Bring the force of {} from square {}", enemy.men(), now_in), move),
                            say("bring {}", id)));
    if (now_in == square)
      items.push_back(renamed(command_item(scene, say("Remove the force of {}", enemy.men()), CorrectEnemy{id}),
                              say("remove {}", id)));
  }
  return sheet;
}

void add_fight_sheet(const Scene& scene, Sheet& sheet) {
  const FightSheet fight = fight_sheet(scene.raid(), scene.rules().raid);
  const GroundSize size = fight.ground.ground->size;
  const FieldRules& table = scene.rules().field;
  sheet.add(Arrangement::list, "Set-up")
      .push_back(text_item(say("{} by {}, at {} men a figure.", on_tape(size.width, table), on_tape(size.length, table),
                               fight.men_a_figure),
                           Tint::quiet));
  for (const FightSheet::Party& party : fight.parties.rows) {
    std::vector<Item>& items = sheet.add(Arrangement::list, party.name);
    for (const FightSheet::Troops& troops : party.troops) items.push_back(text_item(printable(troops)));
    items.push_back(text_item(party.approach, Tint::quiet));
  }
}

}  // namespace vedette::remote
