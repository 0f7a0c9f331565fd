// Decoys, rearguards and parties that go home alone. Each moves by itself, after the raiders.
#include <algorithm>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

std::shared_ptr<const Route> route_for(const Raid& raid, const RaidRules& rules, const Detachment& party) {
  const Goal goal = party.errand == DetachedAs::homeward ? Goal::south_edge : Goal::point;
  Point to;
  if (goal == Goal::point) to = party.errand == DetachedAs::decoy ? party.goal : raid.at();
  return raid.scenario.map.quickest(trip_over(raid, rules, party.at, rules.speeds[Arm::cavalry], goal, to));
}

void come_home(const RaidPlay& play, const Detachment& party) {
  MissionState& mission = play.raid.mission.value();
  mission.home += party.men;
  mission.news_home = mission.news_home || party.has_news;
  play.log.add(Rule::detachments, party.has_news ? Weight::highlight : Weight::story, "{} troopers get home alone{}.",
               party.men, party.has_news ? ", with the news" : "");
}

void rejoin(const RaidPlay& play, const Detachment& party) {
  play.raid.troopers = std::min(play.raid.troopers + party.men, Men{limits::men});
  play.log.add(Rule::detachments, Weight::story, "{} troopers rejoin, making {}.", party.men, play.raid.troopers);
}

// A pursuer has the raiders before his eyes, and is not deceived.
void show_decoy(const RaidPlay& play, Detachment& decoy) {
  play.log.add(Rule::detachments, Weight::story, "The decoy shows itself in square {}.", square_of(decoy.at));
  if (play.raid.pursuer() == nullptr) mission_steps::note_sighting(play, decoy.at, true);
  if (play.raid.mission.value().alarm < alarm_to_march) mission_steps::raise_alarm(play);
  if (++decoy.turns_shown >= play.rules.mission.detachments.decoy_turns) decoy.errand = DetachedAs::homeward;
}

// Returns whether it is still out.
bool ride_on_errand(const RaidPlay& play, Detachment& party) {
  if (party.errand == DetachedAs::rearguard) {
    // One that has held the pursuer stays the rearguard until it has rolled for its losses.
    if (!party.in_trouble) party.errand = DetachedAs::homeward;
    return true;
  }
  const auto route = route_for(play.raid, play.rules, party);
  if (!route) return true;
  const Progress progress = follow(*route, play.rules.speeds[Arm::cavalry], whole_turn);
  const bool arrived = progress.rest.legs.empty();
  const int watched = play.raid.held().bits | mission_steps::ambush_square(play.raid).bits;
  party.at = progress.ridden.end();
  party.in_trouble = (progress.entered.bits & watched) != 0;
  if (!arrived) return true;
  if (party.errand == DetachedAs::decoy) {
    show_decoy(play, party);
    return true;
  }
  if (party.in_trouble) return true;
  if (party.errand == DetachedAs::homeward) {
    come_home(play, party);
  } else {
    rejoin(play, party);
  }
  return false;
}

void keep_those_that(MissionState& mission, auto&& stays_out) {
  std::vector<Detachment> out;
  for (Detachment party : std::exchange(mission.detachments, {})) {
    if (stays_out(party)) out.push_back(party);
  }
  mission.detachments = std::move(out);
}

// Returns whether any are left.
bool take_losses(const RaidPlay& play, Detachment& party, Die die) {
  const Men lost = std::min(party.men, play.rules.mission.detachments.lost_a_pip * (die_faces - die.pips));
  const std::string_view name = detachment_name(party.errand);
  party.men -= lost;
  party.in_trouble = false;
  if (!party.men.any()) {
    play.log.add(Rule::detachments, Weight::highlight, "The {} is ridden down in square {}: all {} are lost.", name,
                 square_of(party.at), lost);
    return false;
  }
  if (lost.any())
    play.log.add(Rule::detachments, Weight::story, "The {} brushes with the enemy, and loses {}: {} remain.", name,
                 lost, party.men);
  else
    play.log.add(Rule::detachments, Weight::story, "The {} brushes with the enemy, but loses nobody.", name);
  return true;
}

}  // namespace

std::optional<int> decoy_shows_on(const Raid& raid, const RaidRules& rules, Point goal) {
  const auto route = route_for(raid, rules, {DetachedAs::decoy, {}, raid.at(), inside_map(goal)});
  if (!route) return std::nullopt;
  return raid.turn + turns_for(route->cost(rules.speeds[Arm::cavalry])) - 1;
}

namespace mission_steps {

bool hold_pursuer(const RaidPlay& play) {
  std::vector<Detachment>& parties = state_of(play).detachments;
  const auto rearguard = std::ranges::find(parties, DetachedAs::rearguard, &Detachment::errand);
  if (rearguard == parties.end()) return false;
  rearguard->in_trouble = true;
  play.log.add(Rule::pursuit, Weight::story, "The rearguard holds the pursuer for the turn.");
  return true;
}

void move_detachments(const RaidPlay& play) {
  keep_those_that(state_of(play), [&](Detachment& party) { return ride_on_errand(play, party); });
}

bool ask_for_brushes(const RaidPlay& play) {
  MissionState& mission = state_of(play);
  const SquareSet held = play.raid.held();
  int dice = 0;
  for (Detachment& party : mission.detachments) {
    party.in_trouble = party.in_trouble || mission.ending || held.has(square_of(party.at));
    if (party.in_trouble) ++dice;
  }
  if (dice > 0) raid_steps::await(play, Purpose::brush, Side::red, dice);
  return dice > 0;
}

void take_brushes(const RaidPlay& play, const Dice& dice) {
  MissionState& mission = state_of(play);
  auto die = dice.begin();
  keep_those_that(mission, [&](Detachment& party) {
    if (!party.in_trouble || die == dice.end()) return true;
    if (!take_losses(play, party, *die++)) return false;
    if (party.errand == DetachedAs::rearguard) party.errand = DetachedAs::homeward;
    if (party.errand != DetachedAs::rejoining || party.at != play.raid.at() || mission.ending) return true;
    rejoin(play, party);
    return false;
  });
  if (mission.ending) return conclude(play);
  raid_steps::ask_for_marker(play);
}

void bring_in_detachments(const RaidPlay& play) {
  const Raid& raid = play.raid;
  constexpr TurnShare grace{100};
  const int turns_left = raid.turn_limit(play.rules) - raid.turn + (raid.part == TurnPart::patrol ? 0 : 1);
  keep_those_that(state_of(play), [&](Detachment& party) {
    party.errand = DetachedAs::homeward;
    const auto route = route_for(raid, play.rules, party);
    if (!route || route->cost(play.rules.speeds[Arm::cavalry]) > whole_turn * turns_left + grace) return true;
    come_home(play, party);
    return false;
  });
}

}  // namespace mission_steps

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const Detach& command) {
  if (auto objection = mission_steps::check_option(raid, rules, MissionOption::detachments)) return objection;
  if (raid.phase == RaidPhase::facing)
    return refuse("The enemy is before you: fight or run. A rearguard can be left once you run.");
  const std::vector<Detachment>& out = raid.mission.value().detachments;
  const Men least = rules.mission.detachments.least;
  if (raid.troopers < least * 2) return refuse("You have too few men: at least {0} must go, and {0} stay.", least);
  if (command.men < least || command.men > raid.troopers - least)
    return refuse("A detachment can be {} to {} men, not {}.", least, raid.troopers - least, command.men);
  if (count_of(out) >= limits::detachments) return refuse("The limit is {} detachments at once.", limits::detachments);
  if (command.errand == DetachedAs::rejoining)
    return refuse("A detachment is a decoy, a rearguard, or bound for home.");
  if (command.errand == DetachedAs::rearguard) {
    if (raid.pursuer() == nullptr) return refuse("A rearguard needs a pursuer to hold.");
    if (std::ranges::count(out, DetachedAs::rearguard, &Detachment::errand) > 0)
      return refuse("You already have a rearguard.");
  }
  if (command.errand != DetachedAs::decoy) return {};
  if (!rules.mission.uses[MissionOption::alarm])
    return refuse("With the alarm off, there is no hunt for a decoy to draw.");
  if (!command.goal) return refuse("Say where the decoy is to show itself.");
  if (!on_map(*command.goal)) return refuse("{} is off the map.", *command.goal);
  if (decoy_shows_on(raid, rules, *command.goal)) return {};
  return refuse("A river is in the decoy's way, with no bridge or ford to cross by.");
}

void perform(const RaidPlay& play, const Detach& command) {
  Raid& raid = play.raid;
  const Point goal = command.errand == DetachedAs::decoy ? command.goal.value() : raid.at();
  const bool has_news = plan_of(raid).kind == MissionKind::scouting && all_tasks_done(raid);
  raid.troopers -= command.men;
  raid.mission.value().detachments.push_back(
      {.errand = command.errand, .men = command.men, .at = raid.at(), .goal = inside_map(goal), .has_news = has_news});
  if (command.errand == DetachedAs::decoy) {
    play.log.add(Rule::detachments, Weight::story, "{} troopers ride for square {} as a decoy.", command.men,
                 square_of(goal));
  } else if (command.errand == DetachedAs::rearguard) {
    play.log.add(Rule::detachments, Weight::story, "{} troopers turn about as a rearguard.", command.men);
  } else {
    play.log.add(Rule::detachments, Weight::story, "{} troopers are sent home{}.", command.men,
                 has_news ? " with the news" : "");
  }
}

Objection check_that(const Raid& raid, const RaidRules&, const Recall& command) {
  if (!raid.mission || raid.mission->detachments.empty()) return refuse("No detachment is out.");
  if (auto objection = check_not_facing(raid)) return objection;
  const std::vector<Detachment>& out = raid.mission->detachments;
  if (command.which.index() >= out.size())
    return refuse("The detachments are 1 to {}, not {}.", out.size(), command.which);
  if (out[command.which.index()].errand == (command.rejoins ? DetachedAs::rejoining : DetachedAs::homeward))
    return refuse("It is already on its way {}.", command.rejoins ? "to rejoin" : "home");
  return {};
}

void perform(const RaidPlay& play, const Recall& command) {
  std::vector<Detachment>& out = mission_steps::state_of(play).detachments;
  Detachment& party = out[command.which.index()];
  if (command.rejoins && apart(party.at, play.raid.at()) <= in_units(play.rules.mission.task_within)) {
    rejoin(play, party);
    out.erase(out.begin() + command.which.number - 1);
    return;
  }
  play.log.add(Rule::detachments, Weight::story, "The {} in square {} is to {}.", detachment_name(party.errand),
               square_of(party.at), command.rejoins ? "rejoin" : "go home alone");
  party.errand = command.rejoins ? DetachedAs::rejoining : DetachedAs::homeward;
}

}  // namespace raid_steps
}  // namespace vedette
