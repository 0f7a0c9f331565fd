// The order of a raid's turn, the enemy's markers, and the raid's end.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::raid_steps {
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

}  // namespace

void await(const RaidPlay& play, Purpose purpose, Side side, int count) {
  play.raid.phase = RaidPhase::drawing;
  play.table.ask(purpose, side, count);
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

}  // namespace vedette::raid_steps
