#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace raid_steps {
namespace {

void begin_turn(const RaidPlay& play) {
  Raid& raid = play.raid;
  if (raid.mission) mission_steps::close_turn(play);
  if (raid.turn >= raid.turn_limit(play.rules)) {
    const Outcome outcome = all_tasks_done(raid) ? Outcome::late : Outcome::out_of_time;
    return end_raid(play, outcome);
  }
  play.log.set_moment({.turn = ++raid.turn});
  raid.part = TurnPart::opening;
  raid.phase = RaidPhase::riding;
  raid.move_left = whole_turn;
  if (raid.mission) return mission_steps::open_turn(play);
  if (raid.pursuer() == nullptr && Vicinity(raid).holds_awake_enemy()) make_contact(play);
}

void begin_patrol(const RaidPlay& play) {
  play.raid.part = TurnPart::patrol;
  if (play.raid.mission) return mission_steps::enemy_turn(play);
  ask_for_marker(play);
}

void end_patrol(const RaidPlay& play) {
  if (play.raid.mission && mission_steps::is_come_upon(play.raid)) return make_contact(play);
  go_on(play);
}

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

void await(const RaidPlay& play, Purpose purpose, Side side, int count) {
  play.raid.phase = RaidPhase::drawing;
  play.table.ask(purpose, side, count);
}

void take_set_up(const RaidPlay& play, Purpose purpose, const Answer& answer) {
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

void go_on(const RaidPlay& play) {
  Raid& raid = play.raid;
  raid.meeting = Meeting::none;
  raid.rest_of_move = {};
  raid.rest_of_ride.reset();
  if (raid.mission) mission_steps::observe(play);
  if (raid.part == TurnPart::patrol || raid.part == TurnPart::setup) return begin_turn(play);
  if (raid.part == TurnPart::pursuit || raid.pursuer() == nullptr || raid.flight_begins) return begin_patrol(play);
  raid.part = TurnPart::pursuit;
  if (raid.mission && mission_steps::hold_pursuer(play)) return measure_gap(play);
  await(play, Purpose::pursuit, Side::black);
}

void ask_for_marker(const RaidPlay& play) {
  const Raid& raid = play.raid;
  const bool roused = uses(raid, play.rules, MissionOption::alarm) && raid.mission->alarm >= alarm_to_march;
  await(play, play.rules.marker_every_turn || roused ? Purpose::marker : Purpose::patrol, Side::black);
}

void take_patrol(const RaidPlay& play, Die die) {
  if (play.rules.marker_on.at(die.index())) return await(play, Purpose::marker, Side::black);
  play.log.add(Rule::markers, Weight::detail, "Die {}: no sign of the enemy.", die);
  end_patrol(play);
}

void take_marker(const RaidPlay& play, Card card) {
  Raid& raid = play.raid;
  const auto square = marker_square(card);
  if (!square) {
    play.log.add(Rule::markers, Weight::detail, "{}: a false alarm.", card);
    return end_patrol(play);
  }
  play.log.add(Rule::markers, Weight::story, "A marker appears in square {}.", *square);
  if (raid.mission) {
    mission_steps::place_marker(play, *square);
    return end_patrol(play);
  }
  raid.markers.push_back(*square);
  if (*square == raid.square() && raid.pursuer() == nullptr && Vicinity(raid).markers() > 0) return make_contact(play);
  go_on(play);
}

void end_raid(const RaidPlay& play, Outcome outcome) {
  if (!play.raid.mission) return declare_outcome(play, outcome);
  mission_steps::end_ride(play, outcome == Outcome::success || outcome == Outcome::abandoned);
}

void declare_outcome(const RaidPlay& play, Outcome outcome) {
  Raid& raid = play.raid;
  raid.outcome = outcome;
  raid.phase = RaidPhase::over;
  raid.meeting = Meeting::none;
  play.table.pending.reset();
  if (!play.log.wanted()) return;
  play.log.add(Rule::raid_end, Weight::highlight, "{}: {}", capitalised(spaced(name_of(outcome))),
               outcome_sentence(raid));
  if (raid.mission && raid.mission->result) {
    const MissionResult& result = *raid.mission->result;
    play.log.add(Rule::mission_result, Weight::story, "It is a {}. {}", result.grade, score_in_words(result));
  }
}

}  // namespace raid_steps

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
