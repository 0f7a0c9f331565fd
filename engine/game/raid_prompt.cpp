// What a raid asks of the player at each of its phases.
#include "engine/game/prompt.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

std::string ride_label(const Raid& raid, const RaidRules& rules, const Ride& ride) {
  const Progress progress = expected_move(raid, rules, *route_of(raid, rules, ride));
  if (ride.home && progress.rest.legs.empty()) return "Leave for home";
  const Square reached = square_of(progress.ridden.end());
  return say("{} {} square {}", ride.home ? "Homeward" : "Ride", reached == raid.square() ? "within" : "to", reached);
}

bool has_work_here(const Raid& raid, const RaidRules& rules) {
  const auto task = raid.mission ? nearest_task_left(raid) : next_task(raid);
  if (raid.mission && plan_of(raid).kind == MissionKind::scouting) return false;
  return (task && raid.square() == task->square) || (raid.mission && !check(raid, rules, Do{Deed::destroy})) ||
         column_of(raid).burden == Burden::wagons;
}

std::string work_label(const Raid& raid) {
  if (!raid.mission) return say("Destroy {}", site_name(raid, next_task(raid).value()));
  const MissionKind kind = plan_of(raid).kind;
  if (kind == MissionKind::railway) return "Cut the line";
  if (kind == MissionKind::prisoners) return "Free the prisoners";
  return capitalised(work_in_words(kind, site_name(raid, nearest_task_left(raid).value_or(raid.tasks.at(0)))));
}

std::string deed_label(const Raid& raid, Deed deed) {
  if (deed == Deed::destroy) return work_label(raid);
  const bool rests = raid.mission && raid.mission->tiredness > 0 && raid.move_left == whole_turn &&
                     !raid.mission->spurred && raid.pursuer() == nullptr;
  if (deed == Deed::stand && rests) return "Rest";
  return capitalised(deed == Deed::quick_fight ? "fight" : say("{}", deed));
}

std::string detachment_label(const Detach& detach) {
  if (detach.goal) return say("Send {} to square {} as a decoy", detach.men, square_of(*detach.goal));
  return detach.errand == DetachedAs::rearguard ? say("Leave {} as a rearguard", detach.men)
                                                : say("Send {} home", detach.men);
}

char key_for(Deed deed) {
  if (deed == Deed::attack) return 'A';
  if (deed == Deed::destroy) return 'D';
  return 'S';
}

std::string way_home(const Raid& raid, const RaidRules& rules) {
  if (const auto turns = turns_home(raid, rules)) return printable(Counted{*turns, "turn"});
  return "cut off";
}

std::string pursuit_aside(const Raid& raid, const RaidRules& rules) {
  if (raid.flight_begins) return "This move may not bring you nearer the enemy.";
  return say("He gives up at {}.", measured(in_units(rules.escaped_at), rules));
}

std::string_view enemy_stance(const Raid& raid) {
  if (raid.meeting == Meeting::surprise) return "They are surprised.";
  if (enemy_defends(raid)) return "They are no larger, so they will defend.";
  return "They are the larger force, so they will attack.";
}

Prompt riding_prompt(const Raid& raid, const RaidRules& rules) {
  Prompt prompt{say("Turn {}: your move", raid.turn),
                say("You are in square {}, {} from home.", raid.square(), way_home(raid, rules)),
                "",
                Side::red,
                Rule::raid_move,
                {},
                "Click the map to ride."};
  const auto task = next_task(raid);
  const std::string_view objective = task ? site_name(raid, *task) : raid.objective_name();
  if (const Enemy* pursuer = raid.pursuer()) {
    prompt.headline = say("Turn {}: pursued, {} behind", raid.turn, measured(apart(pursuer->at, raid.at()), rules));
    prompt.aside = pursuit_aside(raid, rules);
    prompt.rule = Rule::pursuit;
  } else if (Vicinity(raid).markers() > 0 ||
             (raid.mission && Vicinity(raid).holds_anyone() && !Vicinity(raid).holds_awake_enemy())) {
    prompt.aside = "An enemy sleeps in your square: you may attack with surprise.";
  } else if (raid.mission) {
    prompt.aside = tasks_in_words(raid);
  } else if (!task) {
    prompt.aside = capitalised(say("{} is destroyed. Home is the south edge.", objective));
  } else {
    prompt.aside = say("Destroy {} in square {}.", objective, task->square);
  }

  const RaidCommand usual = highlighted(raid, rules).value();
  const Ride* ride = std::get_if<Ride>(&usual);
  if (ride != nullptr) prompt.choices.push_back({ride_label(raid, rules, *ride), 0, usual});
  if (!check(raid, rules, Do{Deed::attack})) prompt.choices.push_back({"Attack", 'A', Do{Deed::attack}});
  if (has_work_here(raid, rules)) prompt.choices.push_back({work_label(raid), 'D', Do{Deed::destroy}});
  if (ride == nullptr || !ride->home) prompt.choices.push_back({"Go home", 'H', Ride{.home = true, .wary = true}});
  prompt.choices.push_back({"Stand", 'S', Do{Deed::stand}});
  if (const Do* deed = std::get_if<Do>(&usual)) highlight(prompt.choices, key_for(deed->deed));
  return prompt;
}

Prompt unseen_prompt(const Raid& raid, const RaidRules& rules) {
  Prompt prompt{
      say("Asleep in square {}", raid.square()),
      "They have not seen you. Attack with surprise, or ride on.",
      say("{}% of your move is left.", raid.move_left.value * 100 / whole_turn.value),
      Side::red,
      Rule::contact,
      {{"Ride on", 'R', Do{Deed::ride_on}}, {"Attack", 'A', Do{Deed::attack}}, {"Stop here", 'S', Do{Deed::stand}}}};
  if (std::get<Do>(highlighted(raid, rules).value()).deed == Deed::attack) highlight(prompt.choices, 'A');
  return prompt;
}

Prompt facing_prompt(const Raid& raid, const RaidRules& rules, Settlement usual) {
  const Per<Meeting, std::string_view> how{names("Contact", "Seen", "Surprise attack", "Caught", "At bay")};
  Prompt prompt{
      say("{} in square {}", how[raid.meeting], raid.square()),
      say("{} against your {}.", force_in_words(raid, raid.foe(), rules), raid.troopers),
      say("{} A quick result favours you {:.0f} times in 100.", enemy_stance(raid), quick_chance(raid, rules) * 100),
      Side::black,
      Rule::fight,
      {{"Quick result", 'Q', Do{Deed::quick_fight}},
       {"On the table", 'T', Form::table_result},
       {"As a battle", 'F', FightAsBattle{}},
       {"On the field", 'D', FightAsBattle{true}},
       {"Run", 'R', Do{Deed::run}}}};
  const bool runs = std::get<Do>(highlighted(raid, rules).value()).deed == Deed::run;
  highlight(prompt.choices, runs ? 'R' : Per<Settlement, char>{{'Q', 'T', 'F', 'D'}}[usual]);
  return prompt;
}

Prompt articles_prompt(const GameState& state) {
  const Raid& raid = state.raid.value();
  const RaidRules& rules = state.rules->raid;
  if (raid.outcome) {
    return {outcome_of(raid),
            outcome_sentence(raid),
            "",
            raid.outcome == Outcome::success ? Side::red : Side::black,
            Rule::raid_end,
            {state.campaign ? Choice{"Back to the campaign", 0, Next{}} : Choice{"The story", 0, Form::report}}};
  }
  if (raid.phase == RaidPhase::facing) return facing_prompt(raid, rules, usual_fight(state));
  if (raid.phase == RaidPhase::unseen) return unseen_prompt(raid, rules);
  return riding_prompt(raid, rules);
}

}  // namespace

Prompt raid_prompt(const GameState& state) {
  Prompt prompt = articles_prompt(state);
  if (state.raid->mission) add_mission(prompt, *state.raid, state.rules->raid);
  return prompt;
}

std::string label_of(const Raid& raid, const RaidRules& rules, const RaidCommand& command) {
  if (const auto* ride = std::get_if<Ride>(&command)) return ride_label(raid, rules, *ride);
  if (const auto* deed = std::get_if<Do>(&command)) return deed_label(raid, deed->deed);
  if (const auto* scout = std::get_if<Scout>(&command)) return say("Scout square {}", scout->square);
  if (const auto* detach = std::get_if<Detach>(&command)) return detachment_label(*detach);
  if (const auto* footing = std::get_if<FightOnFoot>(&command)) return footing->on_foot ? "Dismount" : "Mount";
  return capitalised(spaced(std::visit([](const auto& each) { return each.tag; }, command)));
}

}  // namespace vedette
