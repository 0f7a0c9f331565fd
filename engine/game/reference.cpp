#include "engine/game/reference.hpp"

#include "engine/game/clauses.hpp"

namespace vedette {
namespace {

using namespace wording_rules;
using wording_rules::table_of;

std::string table_of(const OrderTable& table) {
  return say("ace {}, number card {}, picture card {}", table.ace, table.number, table.picture);
}
std::string table_of(const SuitSquares& table) {
  return say("♥ {}, ♣ {}, ♦ {}, ♠ {}", table.hearts, table.clubs, table.diamonds, table.spades);
}
std::string table_of(const PackMix& mix) { return say("{}/{}/{}", mix.aces, mix.numbers, mix.pictures); }
std::string table_of(const Strength& strength) { return say("{} and {}", strength.officer_count(), strength.figures); }

std::string table_of(const ForceRow& row) {
  return say("{} companies of {} {} {}", row.companies > 0 ? std::to_string(row.companies) : "that many", row.company,
             row.quality, row.arm);
}

template <class Value>
std::string by_die(const ByDie<Value>& table) {
  std::vector<std::string> parts;
  for (const Value& value : table) parts.push_back(say("{}", value));
  return joined(parts, ", ");
}

Clauses enemy_clauses(Rule rule, const EnemyRules& rules) {
  if (rule == Rule::deployment) {
    return {{article,
             "Elite units hold an ace, artillery a picture card and the rest a number card. The shuffled cards are the "
             "line-up, left to right."},
            {article, say("The C.O. may then lift units and put them in elsewhere: {}.", table_of(rules.repositions))},
            {ours,
             "Cards are handed out in roster order, ranks ascending, suit by suit. Elite artillery counts as "
             "artillery. Suggestions send cavalry to the wings."}};
  }
  if (rule == Rule::army_order) {
    return {
        {article, say("One card from a red suit: {}. A withdrawing army draws no unit orders, and no C.O. can halt it.",
                      table_of(rules.army_order))},
        {article, say("An advance lasts {} before unit orders are drawn. The C.O. may hold units back: {}.",
                      Counted{rules.opening_moves, "move"}, table_of(rules.reserve, "%"))},
        {article, "A holding army waits for contact, though a good C.O. may use odd units once the enemy is close."},
        {ours,
         "The reserve is a share of all units, rounded down. You declare close and contact; from contact on, a holding "
         "army draws unit orders."}};
  }
  return {{article, say("Each move, each unit draws from the freshly shuffled pack: {}.", table_of(rules.unit_order))},
          {article,
           "Artillery draws none, nor does a unit that is uncontrolled, rallying or running. Settle a senseless order "
           "as a C.O. of that calibre would."},
          {ours,
           say("Packs of aces/numbers/pictures: standard {}, Napoleonic Spanish {}, Ancient British {}.",
               table_of(rules.character[Character::standard]), table_of(rules.character[Character::napoleonic_spanish]),
               table_of(rules.character[Character::ancient_british]))},
          {ours,
           "A sequence is one move. Holding fires at the nearest target in range; advancing charges if in reach, and "
           "otherwise moves and fires if it can."}};
}

Clauses morale_clauses(const MoraleRules& morale) {
  const std::string in_all =
      morale.most_for_officers < MoraleRules::no_limit ? say("; at most {} in all", morale.most_for_officers) : "";
  const std::string if_weak =
      morale.stays_above < Percent{100} ? say(" and has no more than {}% of its men", morale.stays_above) : "";
  return {{grant, say("Take {}, less 1 for each full 1/{} of the men lost, less the points of officers lost, plus a "
                      "die. Above {} passes. At {}% strength a unit retires.",
                      morale.base, morale.fractions, morale.pass_above, morale.retire_at)},
          {ours, say("Exactly {} holds, and lower falls back. Officers' points: {}; a general who fell with the unit "
                     "{}{}. Quality: {}.",
                     morale.pass_above, table_of(morale.officer), morale.general, in_all, table_of(morale.quality))},
          {ours, say("A unit tests if it took losses from fire or lost a melee, and rallies by the same test. It "
                     "leaves the field if it retires, can no longer pass, or fails {}{}.",
                     Counted{morale.rallies, "rally", "rallies"}, if_weak)}};
}

Clauses sequence_clauses(Rule rule, const BattleRules& rules) {
  const SequenceRules& battle = rules.battle;
  switch (rule) {
    case Rule::activation:
      return {{article,
               "A card's colour lets that side activate one unit: to move, move and fire, melee, charge or pass. A "
               "gun's change of facing is an activation."},
              {ours, "A unit may also stand and fire. A card for a side with nobody left to act is spent."}};
    case Rule::sequence:
      return {{article,
               "When every unit has acted, marks come off and morale is tested. Units that failed act first in the "
               "next sequence."}};
    case Rule::group:
      return {{article,
               say("A C-in-C, brigadier or cavalry colonel may activate together all units of his command within {}″.",
                   battle.command_reach)},
              {ours, "Units that failed morale must have acted first."}};
    case Rule::charge:
      return {{article, "A unit being contacted may fire first if it has not acted, or has passed."},
              {ours,
               "That volley uses up its activation. Holding as ordered counts as passing, a gun may fire canister, and "
               "a unit falling back may not fire."}};
    case Rule::clock:
      return {
          {article,
           say("The pack is reshuffled only when it runs out, which takes {} minutes. Casualty cards come from it too.",
               battle.minutes_a_pack)},
          {ours,
           say("The pack has {} cards, and the clock moves with each from {}. With orders only, a move is {} minutes.",
               battle.jokers ? 54 : 52, clock_face(Minutes{battle.first_hour * 60}), battle.minutes_a_move)}};
    case Rule::joker:
      return {{article, say("As an option, now {}, a joker turned for activation is an event favouring the side whose "
                            "colour comes next.",
                            battle.joker_events ? "on" : "off")},
              {ours, say("That card does nothing else, and a die picks the event. {}", joined(battle.events, " "))}};
    case Rule::moves:
      return {
          {article,
           say("Infantry move {}″, or {}″ and fire.", rules.moves[Pace::infantry], rules.moves[Pace::infantry_firing])},
          {grant, say("Infantry charge {}″; heavy cavalry move {}″, light {}″, and charge {}″; guns move {}″.",
                      rules.moves[Pace::infantry_charge], rules.moves[Pace::heavy_cavalry],
                      rules.moves[Pace::light_cavalry], rules.moves[Pace::cavalry_charge], rules.moves[Pace::guns])},
          {grant,
           say("Officers and men: line {}, light infantry {}, cavalry {}, a battery {}.",
               table_of(rules.establishment[UnitType::line]), table_of(rules.establishment[UnitType::light]),
               table_of(rules.establishment[UnitType::cavalry]), table_of(rules.establishment[UnitType::artillery]))},
          {ours, say("Grenadiers have {}.", table_of(rules.establishment[UnitType::grenadier]))}};
    case Rule::morale: return morale_clauses(rules.morale);
    default:
      return {{ours, say("A side loses when {}% of its units have left the field, or after {} of withdrawal. Both at "
                         "once, or nightfall after {}, is a draw. You may declare a result, or play on.",
                         battle.units_lost, Counted{battle.withdrawal_moves, "move"},
                         Counted{battle.hours_of_light, "hour"})}};
  }
}

Clauses fire_clauses(Rule rule, const FireRules& rules) {
  const ArtilleryRules& guns = rules.artillery;
  switch (rule) {
    case Rule::musketry: {
      const MusketryRules& musketry = rules.musketry;
      return {{article, say("One die for each {} line or {} grenadiers. Each die less the deduction is that many hits.",
                            musketry.line_per_die, musketry.grenadiers_per_die)},
              {grant, say("Ranges: {}. Deduct in the open: {}. In cover: {}. A first volley deducts {} less.",
                          table_of(musketry.range, "″"), table_of(musketry.open), table_of(musketry.cover),
                          musketry.first_volley)},
              {article, say("Pooled{}: roll a die for every hit, and count the different faces. It can never pass 6.",
                            musketry.method == Method::pooled ? ", in use" : "")},
              {grant, say("By groups{}: the same for each firing die's hits apart, and summed.",
                          musketry.method == Method::groups ? ", in use" : "")},
              {ours, say("A range on a boundary is in the nearer band. {}% of a group or more earns a die. Light "
                         "infantry fire as line.",
                         musketry.part_group)}};
    }
    case Rule::roundshot:
      return {{article, say("One die for each rank passed through within {}″ either side of the aiming point. Officers "
                            "behind the line are no rank.",
                            guns.aim_spread)},
              {ours, say("A rank is hit on {} or more, for one casualty.", guns.roundshot.hit_on)},
              {grant, say("The range is {}″.", guns.roundshot.range)}};
    case Rule::templates:
      return {
          {grant, say("Canister reaches {}″, and shell {}″ to {}″. Lay the template and count the figures under it.",
                      guns.canister.range, guns.shell.nearest, guns.shell.range)},
          {article, "A gun fires canister straight ahead."},
          {ours,
           say("Canister hits each on {} or more, and shell on {} or more.", guns.canister.hit_on, guns.shell.hit_on)}};
    case Rule::who_falls: {
      const WhoFallsRules& who = rules.who_falls;
      return {{article, say("Turn a card for each casualty: 2–10 {}, jack {}, queen {}, king {}, ace {} (a major "
                            "officer if none is attached), joker {} within {}″.",
                            who.number, who.jack, who.queen, who.king, who.ace, who.joker, who.general_within)},
              {ours,
               "With no general near, a joker is a soldier; an attached brigadier is near. A general falls only once. "
               "If the rank named is gone, the next lower falls; with no soldiers left, the lowest officer."}};
    }
    default: {
      const MeleeRules& melee = rules.melee;
      return {{ours, say("A die each for every pair engaged: {} charging, {} cavalry against foot, {} behind "
                         "cover; {}. A lead of {} kills. The side that lost more tests morale, and a tie fights on.",
                         with_sign(melee.charging), with_sign(melee.cavalry_against_foot), with_sign(melee.cover),
                         table_of(melee.quality), melee.lead_to_kill)}};
    }
  }
}

Clauses raid_clauses(Rule rule, const RaidRules& rules) {
  const auto units = [&](Distance distance) { return measured(in_units(distance), rules); };
  switch (rule) {
    case Rule::raid_setup:
      return {{article, say("The map is 4 squares by 6, each {} a side. A unit is {} yards and a turn {} minutes.",
                            units(square_side), rules.yards_a_unit, rules.minutes_a_turn)},
              {article,
               say("Cut for the guarded objective ({}) and the start ({}). You have a die × {} {} troopers, and {} "
                   "turns unless the scenario says otherwise.",
                   table_of(rules.objective), table_of(rules.start), rules.troopers_a_pip, rules.quality, rules.turns)},
              {ours, say("The main road, by a die: {}. You start on a way if one crosses your square.",
                         by_die(rules.main_road))}};
    case Rule::raid_move:
      return {{article, say("Cavalry a turn: {}. Infantry: {}.", table_of(rules.speeds[Arm::cavalry]),
                            table_of(rules.speeds[Arm::infantry]))},
              {ours,
               "Each stretch spends its share of the turn. Reaching a boundary is entering the square. Woods, hills "
               "and farms are cross-country, and a river is crossed only at a bridge or ford."},
              {ours,
               "With terrain hidden, routes and the way home count an unseen square as open country, and a ride is "
               "planned afresh on entering each new square."}};
    case Rule::markers:
      return {{article,
               say("After your move the enemy {}: red ace to queen puts a marker in squares 1–12, black in 13–24, and "
                   "a king is a false alarm.",
                   rules.marker_every_turn ? "always cuts" : say("rolls, and on {} cuts", faces_of(rules.marker_on)))},
              {ours, "Markers do not move, except in a mission."}};
    case Rule::contact:
      return {{article, say("When you and a marker share a square, roll: on {} he sees you; otherwise he is asleep, "
                            "and you may attack with surprise.",
                            faces_of(rules.seen_on))},
              {article, say("Cut for his force. Red ace to 10: {}. Red picture: {}. Black ace to 10: {}.",
                            table_of(rules.forces.red_number), table_of(rules.forces.red_picture),
                            table_of(rules.forces.black_number))},
              {ours, say("Black picture: {} (the article names no arm).", table_of(rules.forces.black_picture))},
              {ours,
               "Being seen ends the move. Passing through is entering. Markers in one square share a roll and make one "
               "force. A sleeper is rolled for again on the next entry."},
              {ours,
               "Nobody meets or fights across a river. The guard stands at the objective, and any other marker on your "
               "own bank. An objective on the river belongs to both banks."}};
    case Rule::pursuit:
      return {{article, say("Each turn the pursuer rolls for sixths of a move: {}. He stops once you are {} away. A "
                            "marker in a square that you both enter joins him.",
                            by_die(rules.pursuit_sixths), units(rules.escaped_at))},
              {ours, say("Your first move may not bring you nearer him. Within {} he has caught you, unless a river "
                         "lies between, and no later move may pass so near. A joined force moves at its slowest rate.",
                         units(rules.caught_within))},
              {ours,
               "Neither markers nor stopped forces halt a flight. A stopped pursuer stays on the map, and sees anyone "
               "who enters his square or starts a turn in it."}};
    case Rule::fight: {
      const QuickFightRules& quick = rules.quick;
      return {{article,
               "Any rules may settle it. A larger enemy attacks, and any other defends. The loser retreats a full "
               "move: the enemy north, you south."},
              {ours,
               say("Quick result: men × quality ({}) × (a die + {}); {}% of that for a defending enemy, {}% with "
                   "surprise. The enemy wins a tie. Each side loses the other's score ÷ {}.",
                   table_of(quick.quality, "%"), quick.die_bonus, quick.defending, quick.surprise, quick.loss_divisor)},
              {ours, say("As a battle: {} men a figure, surprise gives you a free sequence, and a draw counts as your "
                         "defeat. A beaten enemy disperses.",
                         rules.men_a_figure)},
              {ours,
               "In a later battle each unit has the men that it was left with, and its dead officers still count "
               "against its morale."}};
    }
    case Rule::demolition:
      return {{article, "Destroying the objective takes a whole turn."},
              {ours,
               "It can be done from anywhere in its square and on its bank, but not while pursued or with any enemy "
               "there. A bridge is blown behind you, so its loss never strands you."}};
    case Rule::raid_end:
      return {{ours,
               "Home is the south edge, and leaving is a choice. Success: destroyed and home. Late: destroyed, not "
               "home in time. Abandoned: home, objective standing. Out of time: neither. Or wiped out."}};
    default:
      return {{ours,
               "Space takes the quickest route to the objective round known larger forces, attacks its guard, destroys "
               "it and goes home. It rides past other sleepers, fights forces no larger and runs from the rest."},
              {ours, "It turns for home after losing to the guard, or when time leaves no other way back."}};
  }
}

Clauses clauses_of(Rule rule, const HouseRules& rules) {
  if (is_of_campaign(rule)) return campaign_clauses(rule, rules);
  if (is_of_mission(rule)) return mission_clauses(rule, rules.raid);
  if (rule >= Rule::scenarios) return field_clauses(rule, rules.field);
  if (rule > Rule::last_word) return full_game_clauses(rule, rules);
  if (rule == Rule::last_word)
    return {{ours,
             "You have the last word: any order, result, strength, marker, position or house rule can be changed, and "
             "the log shows it."}};
  if (rule <= Rule::unit_orders) return enemy_clauses(rule, rules.enemy);
  if (is_of_combat(rule)) return fire_clauses(rule, rules);
  return rule >= Rule::raid_setup ? raid_clauses(rule, rules.raid) : sequence_clauses(rule, rules);
}

}  // namespace

std::string_view heading_of(Rule rule) {
  constexpr Per<Rule, std::string_view> headings{
      names("Deployment", "The army order", "Unit orders", "Activation", "The sequence", "Acting as a group",
            "The volley before contact", "The clock", "Jokers", "Moves and establishments", "Musketry", "Roundshot",
            "Canister and shell", "Who falls", "Melee", "Morale", "The end of a battle", "Setting up a raid", "Riding",
            "Markers", "Contact", "Running", "Fighting", "Demolition", "The end of a raid", "The highlighted choice",
            "The last word", "His plan", "His orders", "Doctrine", "Gaps and the tape", "Ask the general",
            "Meeting a charge", "Close combat", "Cavalry pursuit", "Classes and periods", "Batteries", "Events",
            "A fighting retreat", "Scenarios", "The ground", "Moving on the field", "Arcs and sight",
            "The general on the field", "A mission's tasks", "The alarm", "Being seen", "Scouting", "Detachments",
            "Horses", "Fighting in a mission", "The result", "Advice", "The road", "Raid or rest", "His raid",
            "Ways to play", "The aftermath", "Honours and quality", "His C.O.")};
  return headings[rule];
}

std::vector<Clause> explain(Rule rule, const HouseRules& rules, const HouseRules& standard) {
  Clauses clauses = clauses_of(rule, rules);
  const Clauses usual = clauses_of(rule, standard);
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    if (clauses[i].text != usual[i].text) clauses[i].origin = Origin::house;
  }
  return clauses;
}

}  // namespace vedette
