// The player's corrections to a raid.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette::raid_steps {
namespace {

// The rest of a halted move was planned from where the raiders were, over the map as it was.
void forget_rest_of_move(Raid& raid) {
  raid.rest_of_move = {raid.at(), {}};
  raid.rest_of_ride.reset();
  raid.leaving = false;
}

}  // namespace

Objection check_that(const Raid& raid, const RaidRules&, const CorrectMarker& command) {
  if (!command.from && !command.to) return refuse("Say which marker to correct.");
  for (const auto& square : {command.from, command.to}) {
    if (square && !on_map(*square)) return refuse("The squares are 1 to {}, not {}.", map_squares, *square);
  }
  if (command.from && raid.markers_in(*command.from) == 0)
    return refuse("There is no marker in square {}.", *command.from);
  if (!command.from && count_of(raid.markers) >= limits::markers)
    return refuse("The limit is {} markers.", limits::markers);
  return {};
}

void perform(const RaidPlay& play, const CorrectMarker& command) {
  std::vector<Square>& markers = play.raid.markers;
  if (command.from) markers.erase(std::ranges::find(markers, *command.from));
  if (command.to) markers.push_back(*command.to);
  if (command.from && command.to) {
    play.log.add(Rule::last_word, Weight::story, "Corrected: a marker moves from square {} to {}.", *command.from,
                 *command.to);
  } else if (command.to) {
    play.log.add(Rule::last_word, Weight::story, "Corrected: a marker is put in square {}.", *command.to);
  } else if (command.from) {
    play.log.add(Rule::last_word, Weight::story, "Corrected: a marker is taken from square {}.", *command.from);
  }
}

Objection check_that(const Raid& raid, const RaidRules&, const CorrectEnemy& command) {
  if (!command.which && !command.becomes) return refuse("Say which force to correct.");
  if (command.which && command.which->index() >= raid.enemies.size())
    return refuse("There is no such force on the map.");
  if (!command.which && count_of(raid.enemies) >= limits::forces)
    return refuse("The limit is {} forces.", limits::forces);
  if (!command.becomes) return {};
  if (!on_map(command.becomes->at)) return refuse("{} is off the map.", command.becomes->at);
  if (command.becomes->bodies.empty()) return refuse("A force needs some men.");
  for (const Body& body : command.becomes->bodies) {
    if (!body.men.any() || body.men.value > limits::men)
      return refuse("A force has 1 to {} men, not {}.", limits::men, body.men);
  }
  return {};
}

void perform(const RaidPlay& play, const CorrectEnemy& command) {
  Raid& raid = play.raid;
  auto place = raid.enemies.begin();
  if (command.which) place += command.which->number - 1;
  if (command.becomes) {
    // A new force goes first in the list, because the last is the one being faced.
    if (!command.which) place = raid.enemies.insert(place, Enemy{});
    *place = {inside_map(command.becomes->at), command.becomes->bodies, place->pursuing, place->assignment};
    play.log.add(Rule::last_word, Weight::story, "Corrected: there are {} in square {}.", *place, square_of(place->at));
    return;
  }
  play.log.add(Rule::last_word, Weight::story, "Corrected: the {} in square {} are taken off the map.", *place,
               square_of(place->at));
  const bool was_faced = raid.phase == RaidPhase::facing && place + 1 == raid.enemies.end();
  raid.enemies.erase(place);
  if (raid.pursuer() == nullptr) raid.flight_begins = false;
  if (!was_faced) return;
  if (raid.mission) raid.mission->dismounted = false;
  stop_facing(play);
}

Objection check_that(const Raid& raid, const RaidRules&, const CorrectRaiders& command) {
  if (!command.troopers && !command.position && !command.destroyed && !command.turn_limit)
    return refuse("Say what to correct.");
  if (command.troopers && (*command.troopers < Men{} || command.troopers->value > limits::men)) {
    return refuse("The troopers must be 0 to {}, not {}.", limits::men, *command.troopers);
  }
  if (command.position && !on_map(*command.position)) return refuse("{} is off the map.", *command.position);
  if (command.turn_limit && (*command.turn_limit < raid.turn || *command.turn_limit > limits::raid_turns)) {
    return refuse("The turn limit must be {} to {}, not {}.", raid.turn, limits::raid_turns, *command.turn_limit);
  }
  return {};
}

void perform(const RaidPlay& play, const CorrectRaiders& command) {
  Raid& raid = play.raid;
  if (command.position) {
    raid.position = inside_map(*command.position);
    raid.explored.add(raid.square());
    forget_rest_of_move(play.raid);
    play.log.add(Rule::last_word, Weight::story, "Corrected: the raiders are at {}, in square {}.", raid.at(),
                 raid.square());
  }
  if (command.destroyed && raid.mission) {
    perform(play, CorrectMission{.task = TaskId{}, .done = *command.destroyed});
  } else if (command.destroyed) {
    set_task_done(raid, raid.objective.value(), *command.destroyed);
    const std::string_view fate = raid.destroyed ? "is destroyed" : "still stands";
    play.log.add(Rule::last_word, Weight::story, "Corrected: {} {}.", raid.objective_name(), fate);
  }
  if (command.turn_limit) {
    raid.scenario.turns = command.turn_limit;
    play.log.add(Rule::last_word, Weight::story, "Corrected: the raiders have {} in all.",
                 Counted{*command.turn_limit, "turn"});
  }
  if (command.troopers) {
    play.log.add(Rule::last_word, Weight::story, "Corrected: there are {} troopers, not {}.", *command.troopers,
                 raid.troopers);
    raid.troopers = *command.troopers;
    raid.set_out = std::max(raid.set_out, raid.troopers);
    if (!raid.troopers.any()) end_raid(play, Outcome::wiped_out);
  }
}

Objection check_that(const Raid& raid, const RaidRules& rules, const SetMap& command) {
  if (!raid.mission)
    return check_scenario({.objective = raid.objective, .start = raid.square(), .map = command.map}, rules);
  return check_scenario(
      {.turns = limits::raid_turns, .start = raid.scenario.start, .map = command.map, .mission = plan_of(raid)}, rules);
}

void perform(const RaidPlay& play, const SetMap& command) {
  play.raid.scenario.map = command.map;
  play.raid.map_seed.reset();
  fill_in_briefing(play.raid);
  forget_rest_of_move(play.raid);
  play.log.add(Rule::last_word, Weight::detail, "The map is redrawn.");
}

Objection check_that(const Raid&, const RaidRules&, const SetBackdrop&) { return {}; }

void perform(const RaidPlay& play, const SetBackdrop& command) {
  play.raid.backdrop = command.backdrop;
  const std::string_view change = command.backdrop ? "laid under the map" : "taken away";
  play.log.add(Rule::last_word, Weight::detail, "The photo of the table is {}.", change);
}

}  // namespace vedette::raid_steps
