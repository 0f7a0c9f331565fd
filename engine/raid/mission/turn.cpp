// How a mission is set out, and the order of its turn.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette::mission_steps {
namespace {

void set_out_force(Raid& raid, const PresetForce& preset) {
  Point at = inside_map(preset.at);
  if (preset.role == ForceRole::escort) at = raid.mission.value().wagon_road.at(0);
  if (!preset.men) return add_marker(raid, {at, preset.role != ForceRole::patrol});
  const Assignment assignment{
      .role = preset.role,
      .post = at,
      .asleep = preset.role != ForceRole::train,
      .grows = preset.grows.value_or(Men{}),
      .pace = preset.role == ForceRole::train ? preset.pace.value_or(usual_train_pace) : Distance{}};
  raid.enemies.push_back({at, {{preset.arm, preset.quality, *preset.men}}, false, assignment});
}

void reinforce_guards(const RaidPlay& play) {
  if (play.raid.turn % play.rules.mission.alarm.growth_turns != 0) return;
  for (Enemy& enemy : play.raid.enemies) {
    if (!enemy.assignment || !enemy.assignment->grows.any() || enemy.at != enemy.assignment->post) continue;
    Men& men = enemy.bodies.at(0).men;
    men = std::min(men + enemy.assignment->grows, Men{limits::men});
    play.log.add(Rule::mission_tasks, Weight::story, "The guard in square {} is reinforced, and is now {} strong.",
                 square_of(enemy.at), enemy.men());
  }
}

SquareSet squares_round(Square middle) {
  SquareSet squares;
  for (Square square; on_map(square); ++square.number) {
    if (are_adjacent(square, middle)) squares.add(square);
  }
  return squares;
}

}  // namespace

Objection check_option(const Raid& raid, const RaidRules& rules, MissionOption option) {
  if (!raid.mission) return refuse("The article's raid has no {}. A mission has.", option);
  if (!rules.mission.uses[option]) return refuse("The option \"{}\" is off in the house rules.", option);
  return {};
}

Objection check_move_left(const Raid& raid, TurnShare needed, std::string_view deed) {
  if (auto objection = raid_steps::check_not_facing(raid)) return objection;
  if (raid.phase == RaidPhase::unseen)
    return refuse("{} must come before the ride, and not in the middle of it.", deed);
  if (raid.pursuer() != nullptr) return refuse("{} cannot be done while you are pursued.", deed);
  if (raid.move_left >= needed) return {};
  return refuse("{} takes {}% of a move, and you have {}% left.", deed, needed.value * 100 / whole_turn.value,
                raid.move_left.value * 100 / whole_turn.value);
}

void resume_move(const RaidPlay& play) {
  play.raid.phase = RaidPhase::riding;
  if (!play.raid.move_left.any()) raid_steps::go_on(play);
}

void set_out_tasks_and_forces(const RaidPlay& play) {
  Raid& raid = play.raid;
  const Mission& plan = plan_of(raid);
  if (!raid.mission) raid.mission.emplace();
  if (plan.kind == MissionKind::wagons)
    raid.mission->wagon_road = wagon_road(raid.scenario.map, plan.tasks.at(0), play.rules);
  for (const TaskPlace& task : plan.tasks) raid.tasks.push_back({square_of(task.at)});
  raid.objective = raid.tasks.at(0).square;
  for (const PresetForce& preset : plan.forces) set_out_force(raid, preset);
  fill_in_briefing(raid);
  if (play.log.wanted()) play.log.add(Rule::mission_tasks, Weight::story, "The orders: {}", orders_in_words(plan));
}

void close_turn(const RaidPlay& play) {
  MissionState& mission = state_of(play);
  if (std::exchange(mission.spurred, false)) mission.tiredness = std::min(mission.tiredness + 1, most_tiredness);
  mission.searched = false;
  if (play.raid.turn > 0) count_quiet_turn(play);
}

void open_turn(const RaidPlay& play) {
  const Raid& raid = play.raid;
  if (raid.pursuer() != nullptr) return note_sighting(play, raid.at());
  if (uses(raid, play.rules, MissionOption::scouting) && cover_at(raid, play.rules, raid.at()) == Cover::hill)
    scout(play, squares_round(raid.square()));
}

void enemy_turn(const RaidPlay& play) {
  move_detachments(play);
  reinforce_guards(play);
  run_timetables(play);
  hunt(play);
  post_ambush(play);
  if (!ask_for_brushes(play)) raid_steps::ask_for_marker(play);
}

}  // namespace vedette::mission_steps
