// The full game's rules in words.
#include "engine/battle/full/events.hpp"
#include "engine/game/clauses.hpp"

namespace vedette::wording_rules {
namespace {

Clauses plan_clauses(const BattleRules& rules) {
  const GeneralRules& general = rules.general;
  return {
      {ours, say("You deploy first. He then draws plans at random and keeps the best against your line: {}. Left and "
                 "right are always yours.",
                 table_of(general.plans))},
      {ours, say("When half a wing has gone, his or yours, he rethinks after this many sequences, or with 0 never: {}.",
                 table_of(general.rethinks_after))},
      {ours,
       say("His reserve stays back until this many sequences after the first volley, by his temper: {}. He commits it "
           "sooner if he rethinks or you come close.",
           table_of(general.reserve_after))},
      {ours, "His plan and temper are secret until the end. Peek shows them, and is logged."}};
}

Clauses order_clauses(const GeneralRules& general) {
  return {
      {article, "His cards say whether a unit advances, holds or withdraws, and they bind him."},
      {ours,
       say("To advance is to go forward {} or more, to move and fire, or to charge. Within {} of the enemy a unit may "
           "stand and fire. Any move but a charge halts {} from the enemy, and goes straight ahead unless the order "
           "says otherwise.",
           inches(general.least_advance), inches(general.stand_within), inches(general.halt_short))},
      {ours,
       "Straight ahead is towards the enemy's edge, and the rear is towards his own, however the unit faces. It ends "
       "facing its target, or else the way that it went, or the enemy if it went back."},
      {ours,
       "It passes through friends. If it would end on one, it stops short, or goes just beyond if it is going back."},
      {ours, say("A unit that is to move and fire stays where it is, if its target is already within {}.",
                 inches(general.halt_short))},
      {ours,
       "Take the first of an order's targets that the tape allows and the unit can see. Failing them all, a shot goes "
       "to the nearest other enemy that is in sight and in reach. If there is none, say so."},
      {ours,
       "Units that are out of reach of the enemy move as one list, and their side's next cards are spent for them."}};
}

Clauses doctrine_clauses(const GeneralRules& general) {
  return {
      {ours, say("Line and grenadiers fire while that pays. They charge the shaken, or when they expect to do this "
                 "share of the harm: {}.",
                 table_of(general.charge_odds, "%"))},
      {ours, "Light infantry fire from medium range, evade a charge, and never charge steady formed troops."},
      {ours, "Cavalry seek guns, skirmishers, the shaken and flanks. They meet cavalry, and keep off steady fronts."},
      {ours,
       "Guns fire canister at what is close. Otherwise they join the unit that they support, or pick the enemy nearest "
       "to breaking."},
      {ours,
       say("He goes by the exact odds this often: {}. Otherwise he takes what is nearest. He blunders this often: {}.",
           table_of(general.takes_best, "%"), table_of(general.blunders, "%"))}};
}

Clauses reaction_clauses(const CloseCombatRules& close) {
  return {
      {article, "A charged unit that has not acted, or has passed, may fire first."},
      {ours,
       say("Cavalry may countercharge instead. Light troops may evade a move to the rear, on a die of {} or more from "
           "foot "
           "and {} or more from horse; if they fail they are caught in the rear. Each uses the unit's activation.",
           close.evade_foot_on, close.evade_horse_on)},
      {ours,
       say("A closing volley that causes loss makes the charger test. If it fails, it halts {} short. A unit taken in "
           "flank or rear can neither fire nor countercharge.",
           inches(close.halts_short))}};
}

Clauses close_combat_clauses(const CloseCombatRules& close) {
  return {{ours, say("Flank or rear {} in the first round; heavy cavalry against light {}.{}", with_sign(close.flank),
                     with_sign(close.heavy_against_light), close.six_kills ? " A 6 against a 1 always kills." : "")},
          {ours,
           "Units in melee stay locked and draw no order card. They fight one round a sequence, when the first of them "
           "acts. Nobody fires into a melee."},
          {ours, say("The loser tests at once. A pass fights on, a hold recoils {}, and a fall back is a rout of a "
                     "full move. After {} both draw off.",
                     inches(close.recoil), Counted{close.rounds, "round"})},
          {ours, "A loser that was already shaken cannot rally there, and gives way whatever its die."},
          {ours, say("An attached commander adds {} to a unit's rallies.", close.commander_rally)}};
}

std::string class_in_words(const std::string& name, const TroopClass& entry) {
  std::vector<std::string> traits;
  if (entry.move) traits.push_back(say("move {}", inches(*entry.move)));
  if (entry.charge) traits.push_back(say("charge {}", inches(*entry.charge)));
  if (entry.gun_range) traits.push_back(say("range {}", inches(*entry.gun_range)));
  if (entry.range) traits.push_back(say("range {}", inches((*entry.range)[Band::far])));
  if (entry.fire) traits.push_back(say("fire {}", with_sign(*entry.fire)));
  if (entry.melee) traits.push_back(say("melee {}", with_sign(*entry.melee)));
  for (const auto& [has, trait] : {std::pair{entry.heavy, "heavy"},
                                   {entry.light, "evade"},
                                   {entry.fires, "fire"},
                                   {entry.dismounts, "dismount"},
                                   {entry.shell, "shell"}}) {
    if (has.value_or(false)) traits.emplace_back(trait);
  }
  return say("{} ({})", spaced(name), traits.empty() ? "as their type" : joined(traits, ", "));
}

Clauses class_clauses(const BattleRules& rules) {
  std::vector<std::string> classes;
  for (const auto& [name, entry] : rules.classes) classes.push_back(class_in_words(name, entry));
  std::vector<std::string> periods;
  for (const auto& [name, period] : rules.periods) {
    periods.push_back(say("{}: muskets to {}, roundshot to {}, {}.", period.title.value_or(name),
                          inches(period.range.value_or(rules.musketry.range)[Band::far]),
                          inches(period.gun_range.value_or(rules.artillery.roundshot.range)),
                          period.squares.value_or(false) ? "squares" : "no squares"));
  }
  const CloseCombatRules& close = rules.close_combat;
  return {{ours, say("A unit's class comes from the words of its list: {}.", joined(classes, "; "))},
          {ours, joined(periods, " ")},
          {ours, say("A change of formation is an activation. A square has no flank, cancels cavalry's bonuses, moves "
                     "{} and fires "
                     "with {}% of its men. Cavalry that can fire do so with {}% mounted and {}% on foot.",
                     inches(close.square_move), close.square_fire, close.mounted_fire, close.dismounted_fire)}};
}

Clauses event_clauses(const BattleRules& rules) {
  std::vector<std::string> effects;
  for (const auto& [name, event] : rules.events) {
    if (event.used.value_or(true) && event.effect)
      effects.push_back(say("{} {}", helps(*event.effect) ? "a unit" : "an enemy", effect_in_words(event)));
  }
  return {{article, say("A joker turned for activation is an event favouring the side whose colour comes next. In the "
                        "full game this is {}.",
                        rules.tabletop.events ? "on" : "off")},
          {ours,
           "Two dice pick among the events that can happen. The favoured side chooses the unit. An event with no "
           "effect is only shown."},
          {ours, say("The effects: {}.", joined(effects, "; "))}};
}

}  // namespace

Clauses full_game_clauses(Rule rule, const BattleRules& rules) {
  const TabletopRules& table = rules.tabletop;
  switch (rule) {
    case Rule::secret_plan: return plan_clauses(rules);
    case Rule::general_orders: return order_clauses(rules.general);
    case Rule::doctrine: return doctrine_clauses(rules.general);
    case Rule::reaction: return reaction_clauses(rules.close_combat);
    case Rule::close_combat: return close_combat_clauses(rules.close_combat);
    case Rule::troop_classes: return class_clauses(rules);
    case Rule::events: return event_clauses(rules);
    case Rule::reckoning:
      return {
          {ours, say("The armies start {} apart on a table of {} by {}. Vedette keeps rough gaps from the moves made, "
                     "and takes a "
                     "unit of yours that has moved to have come on.",
                     inches(table.apart), inches(table.width), inches(table.depth))},
          {ours,
           "Each range that you give corrects them. They decide what is asked and highlighted, and never a result."}};
    case Rule::ask_general:
      return {{ours, say("A die answers yes on this or more: {}.", table_of(rules.general.yes_on))},
              {ours, say("His temper is added when yes is the bold course, and taken off when no is: {}.",
                         table_of(rules.general.boldness))}};
    case Rule::cavalry_pursuit:
      return {{ours, say("Cavalry that rout their enemy pursue on {}, and cut down a die of men.",
                         faces_of(rules.close_combat.pursue_on))},
              {ours,
               "They then gallop a full move straight ahead each sequence, charging what they meet and drawing no "
               "card, until they pass a rally."}};
    case Rule::batteries:
      return {{ours, say("A battery has {} unless its list says otherwise, and fires each that has {} crew.",
                         Counted{rules.battery.guns, "gun"}, rules.battery.crew_a_gun)},
              {ours, say("Beyond half its range a roundshot needs {} more to hit. It may pass through a second unit. "
                         "Limbering is part of a gun's move.",
                         rules.battery.long_range)}};
    default:
      return {{article, "A withdrawing army draws no unit orders, and no C.O. can halt it."},
              {ours, say("It starts in mid-table, {} from you. The rearmost {}% of its units still on the table go at "
                         "half speed and fire.",
                         inches(table.withdrawal_gap), table.rearguard)},
              {ours, say("You win if {}% of its units are lost before it is off, counting any that flee the table. "
                         "Otherwise it is a draw, and he has "
                         "given up the ground.",
                         table.withdrawal_lost)}};
  }
}

}  // namespace vedette::wording_rules
