// A campaign's rules in words.
#include "engine/game/clauses.hpp"

namespace vedette::wording_rules {
namespace {

Clauses raiding_clauses(const RaidingRules& rules, const RaidRules& raid) {
  return {
      {ours,
       say("Before each battle you choose one of two missions, or rest. The raiders are your own cavalry, at {} men "
           "a figure, and their losses are real. Being picked men, they ride as any raiders do, whatever their "
           "quality. "
           "{} ride unless you choose otherwise, and remounts make them up to {}.",
           raid.men_a_figure, rules.troopers, rules.remounts)},
      {ours, say("A mission's chance is the share of {} in which Advice succeeds with those troopers. The highlighted "
                 "one has the greater chance times worth: {}.",
                 Counted{rules.trials, "trial"}, table_of(rules.worth))},
      {ours, say("The bridge: his guns come {} late. The railway: {}% of his infantry come {} late, and he gets no "
                 "recruits.",
                 Counted{rules.guns_late_by, "sequence"}, rules.foot_late, Counted{rules.foot_late_by, "sequence"})},
      {ours, say("The wagons: he has no first volleys, and brought home they restore {}% more of your losses. The "
                 "prisoners: {}% of your missing return, and an officer.",
                 rules.wagons_restore, rules.freed)},
      {ours,
       "Scouting: he deploys and plans first, and you see both. A general who has scouted plays as one of the next "
       "calibre."},
      {ours, say("A rest brings back {}% of your missing.", rules.rested)}};
}

Clauses aftermath_clauses(const AftermathRules& rules) {
  std::vector<std::string> recruits;
  for (const Percent share : rules.recruits) recruits.push_back(say("{}%", share));
  return {
      {ours, say("The winner regains {}% of the men that he lost in the round, and the loser {}%. After a draw both "
                 "count as losers. Of the rest, {}% are missing, and may yet return.",
                 rules.winner_regains, rules.loser_regains, rules.missing)},
      {ours, say("The loser gets recruits. From his own end of the road to the other, they are {} of his first "
                 "muster. No regiment grows past its full strength, and no army is left under {}% of its muster.",
                 listed(recruits), rules.least_army)},
      {ours, say("A fallen officer is replaced from the rank below, and the ranks give {} a regiment after each "
                 "battle. A place that is still empty counts against morale. A fallen commander is replaced by the "
                 "best regiment's senior officer.",
                 rules.commissions)},
      {ours, say("A regiment under {}% of its strength is merged into one of its type that has room.", rules.remnant)}};
}

}  // namespace

Clauses campaign_clauses(Rule rule, const HouseRules& house_rules) {
  const CampaignRules& rules = house_rules.campaign;
  switch (rule) {
    case Rule::road:
      return {
          {ours,
           "Five places lie on a road from your capital to his depot, and the armies meet at the middle one. A "
           "win moves the front one place on. A draw leaves it, unless one army withdrew."},
          {ours, say("Winning at the far end wins the war. After the last battle, by default the {}, the front decides "
                     "it, and then the smaller share of men lost.",
                     ordinal_word(rules.battles))},
          {ours, say("With the odds evened, an army that has under {}% of the other's men is joined by allied foot.",
                     rules.allies_below)}};
    case Rule::campaign_raids: return raiding_clauses(rules.raids, house_rules.raid);
    case Rule::his_raid:
      return {
          {ours, say("He raids before every battle, and a success does to you what yours would do to him. His chance "
                     "is {}%, less {} for each 100 troopers that you keep back, and at least {}%.",
                     rules.his_raid.chance, rules.his_raid.less_a_hundred, rules.his_raid.least)},
          {ours, say("He loses {}% of his raiders in a success, and {}% in a failure. Half of the wagons that he "
                     "catches get home.",
                     rules.his_raid.lost_in_success, rules.his_raid.lost_in_failure)}};
    case Rule::episodes:
      return {{ours,
               "A battle is played on the field, on the table without positions, by your own rules, or at once by "
               "two generals. A raid is played on the map, with its fights on the table, by your own rules, or at "
               "once by Advice."},
              {ours, "One that is settled at once is played in full, so it can be replayed. Undo takes it back whole."},
              {ours, "After your own rules, losses beyond those on the roster fall on the units by their strength."}};
    case Rule::aftermath: return aftermath_clauses(rules.aftermath);
    case Rule::honours:
      return {
          {ours,
           "A regiment that stands a battle wins an honour if it took a battery, broke a charge or, on the "
           "field, held an objective at the end: one at most. A raid's triumph is an honour too."},
          {ours, say("A green regiment that stands a battle becomes seasoned, and a seasoned one with {} elite. One "
                     "that is over {}% recruits drops in quality, and must win its honours again.",
                     Counted{rules.aftermath.honours_for_elite, "honour"}, rules.aftermath.mostly_recruits)}};
    default:
      return {
          {ours, say("His C.O. keeps his temper from battle to battle, and has a favourite plan, which he follows {} "
                     "times in 100. Each is told as a battle ends.",
                     rules.habit)},
          {ours, say("He is replaced after {}, or if he falls.", Counted{rules.defeats, "defeat"})}};
  }
}

}  // namespace vedette::wording_rules
