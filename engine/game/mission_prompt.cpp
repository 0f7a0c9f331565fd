// What a mission adds to each of the raid's prompts.
#include <algorithm>

#include "engine/game/prompt.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

void offer_if_allowed(Prompt& prompt, const Raid& raid, const RaidRules& rules, char key, const RaidCommand& command) {
  if (!check(raid, rules, command)) prompt.choices.push_back({label_of(raid, rules, command), key, command});
}

bool can_scout(const Raid& raid, const RaidRules& rules) {
  for (Square square; on_map(square); ++square.number) {
    if (are_adjacent(square, raid.square()) && !check(raid, rules, Scout{square})) return true;
  }
  return false;
}

void add_riding_choices(Prompt& prompt, const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  offer_if_allowed(prompt, raid, rules, 'W', TakeWagons{});
  offer_if_allowed(prompt, raid, rules, 'F', TakeHorses{});
  if (can_scout(raid, rules)) prompt.choices.push_back({"Scout", 'C', Form::scout});
  offer_if_allowed(prompt, raid, rules, 'P', Spur{});
  if (!mission.detachments.empty() ||
      !check(raid, rules, Detach{DetachedAs::homeward, rules.mission.detachments.least}))
    prompt.choices.push_back({"Detach", 'T', Form::detach});
  if (raid.phase != RaidPhase::riding) return;
  std::ranges::find(prompt.choices, 'S', &Choice::key)->label = label_of(raid, rules, Do{Deed::stand});
  if (raid.move_left != whole_turn)
    prompt.detail += say(" You have {}% of a move.", raid.move_left.value * 100 / whole_turn.value);
  if (raid.pursuer() == nullptr) prompt.rule = mission.alarm > 0 ? Rule::alarm : Rule::mission_tasks;
}

void add_footing(Prompt& prompt, const Raid& raid, const RaidRules& rules) {
  prompt.rule = Rule::mission_fight;
  const FightOnFoot change{!raid.mission.value().dismounted};
  if (check(raid, rules, change)) return;
  Raid changed = raid;
  changed.mission->dismounted = change.on_foot;
  prompt.aside +=
      say(" {} it would be {:.0f}.", change.on_foot ? "On foot" : "Mounted", quick_chance(changed, rules) * 100);
  prompt.choices.push_back({label_of(raid, rules, change), 'M', change});
}

}  // namespace

void add_mission(Prompt& prompt, const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  if (raid.outcome) {
    if (mission.result) prompt.aside = score_in_words(*mission.result);
    if (mission.result) prompt.rule = Rule::mission_result;
    return;
  }
  if (raid.phase == RaidPhase::unseen) prompt.headline = say("Unseen in square {}", raid.square());
  if (raid.phase == RaidPhase::unseen) prompt.rule = Rule::being_seen;
  if (uses(raid, rules, MissionOption::alarm)) prompt.headline += say(" · alarm {}", mission.alarm);
  if (raid.phase == RaidPhase::facing) {
    add_footing(prompt, raid, rules);
  } else {
    add_riding_choices(prompt, raid, rules);
  }
  prompt.choices.push_back({"Advice", 'I', Form::advice});
}

}  // namespace vedette
