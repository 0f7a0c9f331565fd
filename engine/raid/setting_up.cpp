// Setting a raid up: its map, objective, start and troopers, each rolled or cut for unless the scenario fixes it.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

void set_objective(const RaidPlay& play, Square square) {
  play.raid.objective = square;
  reconcile_tasks(play.raid);
  play.raid.markers.push_back(square);
  fill_in_briefing(play.raid);
  play.log.add(Rule::raid_setup, Weight::story, "The objective is {}, in square {}, and it is guarded.",
               play.raid.objective_name(), square);
}

void set_start(const RaidPlay& play, Square square) {
  play.raid.position = natural_point_in(*play.raid.scenario.map, square);
  play.raid.explored.add(square);
  play.log.add(Rule::raid_setup, Weight::story, "The raiders start in square {}.", square);
}

void set_troopers(const RaidPlay& play, Men troopers) {
  play.raid.troopers = play.raid.set_out = troopers;
  const bool named = play.raid.mission && play.raid.mission->regiment != Regiment{};
  play.log.add(Rule::raid_setup, Weight::story, "{} {} troopers ride out{}, with {} to be back.", troopers,
               play.rules.quality, named ? ", " + regiment_in_words(play.raid) : "",
               Counted{play.raid.turn_limit(play.rules), "turn"});
}

}  // namespace

void raid_steps::take_set_up(const RaidPlay& play, Purpose purpose, const Answer& answer) {
  if (purpose == Purpose::main_road) {
    const Going going = play.rules.main_road.at(answer.die().index());
    play.raid.scenario = generated_scenario(play.raid.map_seed.value(), going);
    play.log.add(Rule::raid_setup, Weight::story, "A {} runs the length of the map.", going);
  }
  if (purpose == Purpose::objective) set_objective(play, play.rules.objective.of(answer.card()));
  if (purpose == Purpose::start) set_start(play, play.rules.start.of(answer.card()));
  if (purpose == Purpose::troopers) set_troopers(play, play.rules.troopers_a_pip * answer.die().pips);
  set_up(play);
}

void set_up(const RaidPlay& play) {
  using namespace raid_steps;
  const Raid& raid = play.raid;
  const Scenario& scenario = raid.scenario;
  if (scenario.map->ways.empty()) return await(play, Purpose::main_road, Side::red);
  if (!raid.objective && scenario.mission) mission_steps::set_out_tasks_and_forces(play);
  if (!raid.objective && !scenario.objective) return await(play, Purpose::objective, Side::red);
  if (!raid.objective) set_objective(play, *scenario.objective);
  if (!raid.position && !scenario.start) return await(play, Purpose::start, Side::red);
  if (!raid.position) set_start(play, *scenario.start);
  if (!raid.set_out.any() && scenario.mission)
    set_troopers(play, scenario.troopers.value_or(play.rules.mission.strength.usual));
  if (!raid.set_out.any() && !scenario.troopers) return await(play, Purpose::troopers, Side::red);
  if (!raid.set_out.any()) set_troopers(play, *scenario.troopers);
  go_on(play);
}

}  // namespace vedette
