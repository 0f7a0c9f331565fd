// What the full game asks when it is the turn of one of the player's units.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/game/prompt.hpp"

namespace vedette {
namespace {

std::string powers_of(const Troops& troops, const BattleRules& rules) {
  if (troops.gun) {
    if (!troops.fires) return say("Move {}. It has too few men to serve a gun.", inches(troops.move));
    return say("Move {}, change facing, or fire {} up to {}.", inches(troops.move), Counted{troops.guns, "gun"},
               inches(reach_of(troops, usual_weapon(troops), rules)));
  }
  std::vector<std::string> powers{say("Move {}", inches(troops.move))};
  if (troops.fires)
    powers.push_back(say("{} and fire up to {}", inches(troops.firing_move), inches(troops.range[Band::far])));
  if (troops.charge.any()) powers.push_back(say("charge {}", inches(troops.charge)));
  return joined(powers, ", or ") + ".";
}

Prompt duty_prompt(const Battle& battle, const BattleRules& rules, UnitRef unit, Duty duty) {
  const std::string move = inches(troops_of(battle, rules, unit).move);
  const std::string name = battle.label(unit);
  const BattleCommand done = likeliest_act(battle, rules, unit);
  const std::string failed = "It failed its morale test, and that is its activation.";
  if (duty == Duty::hold)
    return {say("{} must hold", name), "It stays where it is.", failed, unit.side, Rule::morale, {{"Held", 0, done}}};
  if (duty == Duty::fall_back)
    return {say("{} falls back", name),
            say("A full move to the rear: {}, or to the table's edge.", move),
            failed,
            unit.side,
            Rule::morale,
            {{"Fell back", 0, done}}};
  if (duty == Duty::gallop) {
    return {say("{} is out of hand", name),
            say("It gallops {} straight ahead, and charges what it meets.", move),
            "",
            unit.side,
            Rule::cavalry_pursuit,
            {{"Met nothing", 0, done}, {"Charge", 'C', Form::charge}}};
  }
  return {say("{} fights on", name),
          say("It is locked in melee with {}.", battle.label(lock_of(battle, unit)->other_than(unit))),
          "",
          unit.side,
          Rule::close_combat,
          {{"Fight", 0, done}, {"Adjust", 'M', Form::melee}}};
}

std::optional<Choice> change_of_formation(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const UnitFormation now = battle.standing(unit).formation;
  for (const UnitFormation next : every<UnitFormation>()) {
    if (check_formation(battle, rules, unit, next)) continue;
    constexpr Per<UnitFormation, std::string_view> labels{names("Line", "Square", "Dismount", "Column")};
    const std::string_view label = now == UnitFormation::dismounted ? "Mount" : labels[next];
    return Choice{std::string(label), 'N', ChangeFormation{unit, next}};
  }
  return std::nullopt;
}

// All that the unit may do, in the order in which it is always offered.
std::vector<Choice> choices_of(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const Troops troops = troops_of(battle, rules, unit);
  std::vector<Choice> choices{{"Moved", 'D', Act{unit, Action::move}}, {"Pass", 'P', Act{unit, Action::pass}}};
  if (troops.fires) choices.push_back({"Fire", 'F', Form::fire});
  if (const std::optional<Fire> again = fire_again(battle, rules, unit)) choices.push_back({"Same shot", 'A', *again});
  if (troops.charge.any()) choices.push_back({"Charge", 'C', Form::charge});
  if (troops.gun) choices.push_back({"Face", 'T', Act{unit, Action::change_facing}});
  if (std::optional<Choice> change = change_of_formation(battle, rules, unit)) choices.push_back(std::move(*change));
  if (could_act_as_group(battle)) choices.push_back({"Group", 'G', Form::group});
  if (count_of(rest_of(battle)) > 1) {
    choices.push_back({"The rest move", 'R', RestAct{true}});
    choices.push_back({"The rest stand", 'S', RestAct{false}});
  }
  return choices;
}

// The key of the choice that gives this command, or none for a shot that is not the last one again.
char key_of(const Battle& battle, const BattleRules& rules, const BattleCommand& command) {
  if (const auto* rest = std::get_if<RestAct>(&command)) return rest->move ? 'R' : 'S';
  if (const auto* act = std::get_if<Act>(&command)) return act->action == Action::move ? 'D' : 'P';
  const Fire& fire = std::get<Fire>(command);
  const std::optional<Fire> again = fire_again(battle, rules, fire.by);
  return again && again->at == fire.at && again->shot == fire.shot ? 'A' : char{0};
}

}  // namespace

std::string shot_in_brief(const Shot& shot) {
  if (shot.weapon == Weapon::musketry) return say("{}{}", shot.band, shot.cover ? ", cover" : " range");
  if (shot.weapon != Weapon::roundshot) return say("{} on {}", shot.weapon, shot.count);
  return say("{}, {}", Counted{shot.count, "rank"}, shot.band == Band::far ? Band::far : Band::close);
}

std::string label_of_shot(const Battle& battle, const Fire& fire) {
  return say("Fire at {}: {}", short_label(battle, fire.at), shot_in_brief(fire.shot));
}

Prompt full_acting_prompt(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  if (const Duty duty = duty_of(battle, unit); duty != Duty::none) return duty_prompt(battle, rules, unit, duty);
  Prompt prompt{say("{} acts: {}", unit.side, battle.label(unit)),
                powers_of(troops_of(battle, rules, unit), rules),
                "",
                unit.side,
                Rule::activation,
                choices_of(battle, rules, unit),
                "Or pick another unit on the roster."};
  if (!battle.group.empty()) prompt.aside = "The group acts on one card.";
  const BattleCommand likeliest = likeliest_act(battle, rules, unit);
  const char key = key_of(battle, rules, likeliest);
  if (key == 0) prompt.choices.push_back({"", 0, likeliest});
  highlight(prompt.choices, key);
  if (const auto* fire = std::get_if<Fire>(&likeliest)) prompt.choices.front().label = label_of_shot(battle, *fire);
  return prompt;
}

}  // namespace vedette
