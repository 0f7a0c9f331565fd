// A mission's rules in words.
#include "engine/game/clauses.hpp"

namespace vedette::wording_rules {
namespace {

Clauses task_clauses(const RaidRules& rules) {
  const MissionRules& mission = rules.mission;
  return {{ours, say("A task is done within {} of its place. Burning, cutting and freeing take a whole turn, with no "
                     "pursuer and no enemy in "
                     "your square or its own. A place is seen by ending a move there, unpursued.",
                     measured(in_units(mission.task_within), rules))},
          {ours, say("A guard that grows does so after every {}, while it is at its post. A train runs to and fro, and "
                     "stops at a cut.",
                     Counted{mission.alarm.growth_turns, "turn"})},
          {ours, say("Wagons halt while you are beside them. Taking them costs no time, but holds you to their pace: "
                     "{}. Prisoners go as "
                     "infantry until you take a farm's horses. A lost fight loses either for good.",
                     table_of(mission.wagons))}};
}

Clauses alarm_clauses(const RaidRules& rules) {
  const AlarmRules& alarm = rules.mission.alarm;
  return {{ours, say("The alarm runs from 0 to 3. It rises by one when you are seen, fight or do a task's work, and "
                     "falls by one after {}. "
                     "He acts on his last sighting, and never on where you really are.",
                     Counted{alarm.quiet_turns, "quiet turn"})},
          {ours,
           say("From 1, the nearest {} move {} a turn towards it. You know a marker's square, but not its place there.",
               Counted{alarm.hunters, "marker"}, measured(in_units(alarm.hunt_move), rules))},
          {ours, say("From 2 he also cuts for a marker every turn, and known forces march on the sighting at {}% of a "
                     "move. A guard marches "
                     "only on one within {} of its post, and afterwards goes back.",
                     alarm.march, measured(in_units(alarm.guard_reach), rules))},
          {ours,
           "At 3 he also posts a force at one of up to three crossings or junctions between the sighting and your "
           "home. You are told "
           "the three. It halts even a flight, and is cut for like a marker."}};
}

Clauses sight_clauses(const RaidRules& rules) {
  const StrengthRules& strength = rules.mission.strength;
  const SightRules& sight = rules.mission.sight;
  return {{ours, say("{} troopers are seen on {}, as in the article. Each whole {} more adds {} and takes {} off the "
                     "move across country, "
                     "and each fewer does the reverse. One face always sees you.",
                     strength.usual, faces_of(rules.seen_on), strength.step, Counted{strength.faces, "face"},
                     measured(in_units(strength.pace), rules))},
          {ours, say("A wood is crossed at {}% speed, except by a way. In one you are seen on only {}, and any attack "
                     "from it has surprise. "
                     "A hill adds {}.",
                     sight.wood_pace, Counted{sight.wood_faces, "face"}, Counted{sight.hill_faces, "face"})},
          {ours,
           "The roll is made where you enter his square, and again whenever a hunter ends his move in yours. A force "
           "that is awake, "
           "or posted, needs no roll unless you are in a wood."}};
}

Clauses fight_clauses(const RaidRules& rules) {
  const OnFootRules& on_foot = rules.mission.on_foot;
  return {
      {ours, say("On foot, {}% of the men hold the horses. The rest count {}% in a quick result, {}% in a wood, "
                 "village or farm, and {}% "
                 "in the open against cavalry. Tired horses do not matter, but if beaten they take {}% of the losses.",
                 on_foot.holding, on_foot.carbines, on_foot.in_cover, on_foot.against_horse, on_foot.beaten)},
      {article, "A beaten enemy retreats a full move north."},
      {ours, say("He stays on the map, unless that leaves him in your square at its north edge, and marches again "
                 "after {}. Beating a "
                 "guard takes you to its task.",
                 Counted{rules.mission.alarm.rally_turns, "turn"})},
      {ours, "If you are beaten by an enemy who stands to the south, you are driven half a move north."}};
}

Clauses result_clauses(const ScoreRules& score) {
  return {
      {ours, say("The tasks give {} points, and each one more, or wagons brought home, {}. Prisoners, news and wagons "
                 "that are late count "
                 "for half. Every man home gives {}, and those still out count for half.",
                 score.tasks, score.more, score.men)},
      {ours, say("After a success each turn in hand gives {}, up to {}. Each {} of the enemy killed gives 1, up to {}.",
                 score.a_turn, score.time, score.harm_a_point, score.harm)},
      {ours, say("{} is a triumph, {} a victory, {} a draw and {} a setback. Less is a disaster.", score.triumph,
                 score.victory, score.draw, score.setback)}};
}

}  // namespace

Clauses mission_clauses(Rule rule, const RaidRules& rules) {
  const MissionRules& mission = rules.mission;
  switch (rule) {
    case Rule::mission_tasks: return task_clauses(rules);
    case Rule::alarm: return alarm_clauses(rules);
    case Rule::being_seen: return sight_clauses(rules);
    case Rule::scouting:
      return {{ours, say("Before you ride, {}% of a move scouts your square or one that touches it. Each marker is cut "
                         "for and stays asleep, "
                         "and a king is a false report. It also finds a posted force.",
                         mission.sight.scouting)},
              {ours, say("A sleeper who has been scouted sees you on {} fewer. A turn that begins on a hill scouts all "
                         "round for nothing.",
                         Counted{mission.sight.scouted_faces, "face"})}};
    case Rule::detachments:
      return {{ours, say("Detaching {} or more takes no time. A decoy rides to its place and shows itself for {}: it "
                         "is then his last "
                         "sighting, unless you are pursued, and raises the alarm as far as 2. A rearguard holds a "
                         "pursuer for a turn.",
                         mission.detachments.least, Counted{mission.detachments.decoy_turns, "turn"})},
              {ours, say("Afterwards it makes for home, or rejoins if you say so. In each turn that it enters or stays "
                         "in his square, or "
                         "holds him, it rolls a die and loses {} for each pip under 6.",
                         mission.detachments.lost_a_pip)},
              {ours,
               "When your own ride ends, each one still out rolls once more, and gets home if it has the time. One "
               "that left after the "
               "places were seen carries the news."}};
    case Rule::horses:
      return {{ours, say("Spurring adds {}% of a move. Each use then takes {}% off your speed and {}% off a mounted "
                         "fight, and after three "
                         "the horses are blown.",
                         mission.horses.spur, mission.horses.slower, mission.horses.weaker)},
              {ours, say("A whole turn's rest, unpursued, makes them fresh. So do a farm's horses, for {}% of a move, "
                         "once for each farm.",
                         mission.horses.remounting)}};
    case Rule::mission_fight: return fight_clauses(rules);
    case Rule::mission_result: return result_clauses(mission.score);
    default:
      return {{ours,
               "Space plays plainly: it rides for the nearest task as it would in the article's raid, and never "
               "scouts, hides, "
               "detaches, spurs or dismounts."},
              {ours,
               "Advice weighs all of those for the best chance of success, by quick results. It knows only what you "
               "know."}};
  }
}

}  // namespace vedette::wording_rules
