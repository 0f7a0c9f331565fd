#include "engine/console/describe.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/campaign/words.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "engine/game/reference.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "engine/presentation/controller.hpp"
#include "engine/presentation/roster_view.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette::describe {
namespace {

std::string bar(double share) { return std::string(static_cast<std::size_t>(std::lround(share * 50)), '#'); }

std::string share_row(const std::string& label, Share share) {
  return say("  {:<14}{:>6.1f}%  ({:>4.1f} to {:>4.1f})  {}\n", label, 100 * share.value(),
             100 * share.interval().first, 100 * share.interval().second, bar(share.value()));
}

std::string verdict_rows(Counted played, const auto& tally) {
  std::string text = say("{}, with 95% intervals\n", played);
  for (const Verdict verdict : every<Verdict>()) text += share_row(printable(verdict), tally.share(verdict));
  return text;
}

std::string places(const Battle& battle) {
  std::string text;
  for (const UnitRef unit : battle.all_units()) {
    if (!battle.positions || !battle.state(unit).on_field() || !battle.standing(unit).footprint) continue;
    const Footprint& footprint = *battle.standing(unit).footprint;
    text += say("  {:<26} at {:<12} facing {:>3}, in {}\n", battle.label(unit), footprint.at, footprint.facing,
                scenario_of(battle).ground.place_in_words(footprint.at));
  }
  if (!text.empty()) text.insert(0, "Places, east and south:\n");
  const std::string claims = claims_in_words(battle);
  return claims.empty() ? text : text + claims + '\n';
}

std::string roster_line(const RosterRow& row) {
  std::vector<std::string> notes;
  if (row.order) notes.push_back(say("order: {}", *row.order));
  if (row.order && row.order_card) notes.back() += say(" ({})", *row.order_card);
  if (row.morale != Morale::steady) notes.push_back(say("morale: {}", row.morale));
  if (row.full && !row.full->condition.empty()) notes.push_back(row.full->condition);
  if (row.mark != Mark::none) notes.push_back(say("{}", row.mark));
  return say("  {:<26} {:>3} men, {:<11} {}\n", row.label, row.strength.figures,
             Counted{row.strength.officer_count(), "officer"}, joined(notes, "; "));
}

std::string roster(const RosterView& armies) {
  std::string text;
  for (const Side side : every<Side>()) {
    const ArmyView& army = armies[side];
    const std::string command = army.automatic ? say("automatic, {} C.O.", *army.automatic) : "played by hand";
    text += say("{}: {}, {}\n", side, army.name, command);
    for (const RosterRow& row : army.units) text += roster_line(row);
  }
  return text;
}

std::string raid_map(const Raid& raid) {
  std::string text;
  for (Square square; on_map(square); ++square.number) {
    std::string marks(raid.markers_in(square), '?');
    if (raid.enemy_in(square)) marks += 'E';
    if (const auto task = task_in(raid, square)) marks += task->done ? 'x' : '*';
    if (raid.position && raid.square() == square) marks += 'R';
    text += say("{:>4} {:<5}", square, marks);
    if (column_of(square) == map_columns - 1) text += '\n';
  }
  return text + "  R raiders, E enemy, ? marker, * objective, x destroyed\n";
}

std::string mission_notes(const Raid& raid, const RaidRules& rules) {
  std::string text;
  for (const std::string& note : situation_in_words(raid, rules)) text += say("  {}\n", note);
  return text;
}

std::string war(const GameState& state) {
  const Campaign& campaign = state.campaign.value();
  std::vector<std::string> road;
  for (TownId id; id <= last_town; ++id.number)
    road.push_back(id == campaign.front ? say("[{}]", campaign.town(id).name) : campaign.town(id).name);
  std::string text = say("{}\n{}\n", joined(road, " - "), chief_in_words(campaign));
  for (const Side side : every<Side>()) {
    text += say("{}: {}\n", capitalised(army_name(campaign, side)), ledger_in_words(campaign.armies[side]));
    for (const RegimentRow& row : regiment_rows(campaign, side))
      text += say("  {:>4} {:<24} {:>3} of {:<3} {:<13} {}\n", row.number, row.name, row.present, row.full, row.quality,
                  row.honours);
  }
  for (const ChoiceCard& card : raid_cards(state))
    text += say("{} ({}). {} {}. {}\n", card.title, card.force, card.prize, card.chance, card.risk);
  return text;
}

}  // namespace

std::string log(std::span<const LogEntry> entries) {
  std::string text;
  for (const LogEntry& entry : entries) {
    text += say("{:<8}{}", entry.moment, entry.text);
    // A detail's own words give its dice and cards.
    if (entry.weight != Weight::detail && (!entry.dice.empty() || !entry.cards.empty()))
      text += say("  [{}]", trimmed(say("{} {}", entry.dice, entry.cards)));
    text += '\n';
  }
  return text;
}

std::string step(const History& history, Step step) {
  constexpr std::size_t longest = 90;
  step = history.commanded_at(step);
  const std::span<const LogEntry> entries = history.log_of(step);
  // A step's first entry is what was done, and the rest what followed. But merely going on has no entry of its own.
  const GameState before = history.state_at(step - Step{1});
  const bool only_going_on = history.steps.at(step.value).command == command_text(Next{}) && before.battle &&
                             !before.table.pending && !active_unit(before);
  if (!entries.empty() && !only_going_on) return excerpt(entries.front().text, longest);
  return say("Going on from \"{}\".", excerpt(prompt_for(before).headline, longest));
}

std::string prompt(const GameState& state) {
  const BannerView banner = banner_for(state);
  std::string text = say("== {} ==\n{}\n", banner.headline, trimmed(say("{}\n{}", banner.detail, banner.aside)));
  if (!banner.warning.empty()) text += banner.warning + '\n';
  if (!check(state, Next{})) text += say("(next: {})\n", banner.choices.at(0).label);
  return text;
}

std::string game(const GameState& state) {
  std::string text = say("{}\n{}\n", title_of(state), recap_of(state));
  if (kind_in_play(state) == GameKind::campaign) text += war(state);
  if (state.raid) text += raid_map(*state.raid);
  if (state.raid && state.raid->mission && state.raid->turn > 0) text += mission_notes(*state.raid, state.rules->raid);
  if (state.battle) text += roster(roster_view(*state.battle));
  if (state.battle && state.battle->engagement) text += places(*state.battle);
  return text;
}

std::string firing(const Firing& firing) {
  std::string text = say("{}: {}\nHits: {}\n", firing.thrown, firing.dice, firing.hits());
  if (!firing.rerolls.empty()) text += say("Rolled again ({}): {}\n", firing.thrown.method, firing.rerolls);
  if (!firing.cards.empty()) text += say("Cards: {}\n", firing.cards);
  return text + say("Casualties: {}, being {}\n", total(firing.casualties), firing.casualties);
}

std::string odds(const Throw& thrown, const Target& target, const HouseRules& rules) {
  const Distribution chances = casualty_odds(thrown, target);
  std::string text = say("{}: mean {:.4f}", thrown, mean_of(chances));
  if (thrown.weapon == Weapon::musketry) {
    Throw other = thrown;
    other.method = thrown.method == Method::pooled ? Method::groups : Method::pooled;
    text += say(" ({}), or {:.4f} ({})", thrown.method, mean_of(casualty_odds(other, target)), other.method);
  }
  text += say("\nAn officer falls {:.1f}% of the time, from a fresh pack.\n",
              100 * officer_odds(chances, target, Pack::standard(rules.battle.jokers), rules.who_falls));
  for (std::size_t fallen = 0; fallen < chances.size(); ++fallen) {
    if (chances[fallen] >= 0.00005)
      text += say("{:>4} {:>6.2f}% {}\n", fallen, 100 * chances[fallen], bar(chances[fallen]));
  }
  return text;
}

std::string army(const ArmyList& list) {
  std::string text =
      say("{}: {}, {} C.O.\n", list.army.name, Counted{count_of(list.army.units), "unit"}, list.army.calibre);
  for (const Commander& commander : list.army.commanders) text += say("     {} ({})\n", commander.name, commander.rank);
  for (const Unit& unit : list.army.units) {
    text += say("{:>3}  {:<28} {:<9} {:<9} {:>3} figures\n", unit.number, unit.name, unit.quality, unit.type,
                unit.strength.figures);
  }
  if (list.sides > 1) text += say("The list holds {} sides: choose one with --side.\n", list.sides);
  return text + warnings(list);
}

std::string warnings(const ArmyList& list) {
  std::string text;
  for (const std::string& warning : list.warnings) text += say("Warning: {}\n", warning);
  return text;
}

std::string line_up(const Force& force) {
  const Plan& plan = force.plan.value();
  std::string text = "From left to right:\n";
  for (const UnitId id : plan.line_up) {
    const Unit& unit = force.army.units.at(id.index());
    text += say("{:>5}  {} ({} {})\n", plan.of(id).dealt, unit.name, unit.quality, unit.type);
  }
  return text + say("This {} C.O. may reposition {}.\n", force.army.calibre, Counted{plan.repositions_left, "unit"});
}

std::string tally(const Tally& tally) {
  std::string text = say("{}, with 95% intervals\n", Counted{tally.raids, "raid"});
  for (const Outcome outcome : every<Outcome>()) text += share_row(spaced(name_of(outcome)), tally.share(outcome));
  if (tally.graded() > 0) {
    text += say("Grades, with a mean score of {:.0f}. {} did the task and yet failed.\n", tally.mean_score(),
                tally.failed_after_task);
    for (const Grade grade : every<Grade>()) text += share_row(say("{}", grade), {tally.grades[grade], tally.raids});
  }
  text += "Success by starting strength\n";
  for (const auto& [men, share] : tally.success_by_strength) text += share_row(say("{} troopers", men), share);
  return text + say("On average a raid takes {:.1f} turns, and {:.0f} troopers survive.\n", tally.mean_turns(),
                    tally.mean_survivors());
}

std::string tally(const BattleTally& tally) {
  return verdict_rows({tally.battles, "battle"}, tally) +
         say("On average a battle takes {:.1f} sequences and {:.1f} hours. Guns cause {:.0f}% of the losses.\n",
             tally.mean_of(tally.all_sequences), tally.mean_of(tally.all_minutes) / 60, 100 * tally.guns_share());
}

std::string tally(const CampaignTally& tally) {
  return verdict_rows({tally.campaigns, "campaign"}, tally) +
         say("On average a war takes {:.1f} battles. The first battle's winner wins {:.1f}% of them.\n",
             tally.mean_battles(), 100 * Share{tally.won_by_first_winner, tally.campaigns}.value());
}

std::string rule(Rule rule, const HouseRules& rules) {
  std::string text = say("{}\n", heading_of(rule));
  for (const Clause& clause : explain(rule, rules, standard_rules()))
    text += say("  [{}] {}\n", clause.origin, clause.text);
  return text;
}

}  // namespace vedette::describe
