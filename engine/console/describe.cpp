#include "engine/console/describe.hpp"

#include "engine/files/house_rules.hpp"
#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "engine/game/reference.hpp"

namespace vedette::describe {
namespace {

std::string bar(double share) { return std::string(static_cast<std::size_t>(std::lround(share * 50)), '#'); }

std::string roster(const Battle& battle) {
  std::string text;
  for (const Side side : every<Side>()) {
    const Force& force = battle.forces[side];
    text += say("{}: {}, {}\n", side, force.army.name,
                force.plan ? say("automatic, {} C.O.", force.army.calibre) : "played by hand");
    for (const UnitId id : force.in_order()) {
      const UnitRef ref{side, id};
      const UnitState& state = battle.state(ref);
      std::vector<std::string> notes;
      if (const UnitPlan* plan = battle.plan(ref); plan != nullptr && plan->order)
        notes.push_back(say("order: {}{}", *plan->order, plan->card ? say(" ({})", *plan->card) : ""));
      if (state.morale != Morale::steady) notes.push_back(say("morale: {}", state.morale));
      if (state.mark != Mark::none) notes.push_back(say("{}", state.mark));
      text += say("  {:<26} {:>3} men, {:<11} {}\n", battle.label(ref), state.strength.figures,
                  Counted{state.strength.officer_count(), "officer"}, joined(notes, "; "));
    }
  }
  return text;
}

std::string raid_map(const Raid& raid) {
  std::string text;
  for (Square square; on_map(square); ++square.number) {
    std::string marks(raid.markers_in(square), '?');
    if (raid.enemy_in(square)) marks += 'E';
    if (raid.objective == square) marks += raid.destroyed ? 'x' : '*';
    if (raid.position && raid.square() == square) marks += 'R';
    text += say("{:>4} {:<5}{}", square, marks, column_of(square) == map_columns - 1 ? "\n" : "");
  }
  return text + "  R raiders, E enemy, ? marker, * objective, x destroyed\n";
}

}  // namespace

std::string log(std::span<const LogEntry> entries) {
  std::string text;
  for (const LogEntry& entry : entries) {
    const bool shown = entry.weight == Weight::detail || (entry.dice.empty() && entry.cards.empty());
    text += say("{:<8}{}{}\n", entry.moment, entry.text,
                shown ? "" : say("  [{}]", trimmed(say("{} {}", entry.dice, entry.cards))));
  }
  return text;
}

std::string step(const History& history, Step step) {
  constexpr std::size_t longest = 90;
  const std::span<const LogEntry> entries = history.log_of(step);
  // A step's first entry is what was done, and the rest what followed. But merely going on has no entry of its own.
  const GameState before = history.state_at(step - Step{1});
  const bool only_going_on = history.steps.at(step.value).command == command_text(Next{}) && before.battle &&
                             !before.table.pending && !active_unit(before);
  if (!entries.empty() && !only_going_on) return excerpt(entries.front().text, longest);
  return say("Going on from \"{}\".", excerpt(prompt_for(before).headline, longest));
}

std::string prompt(const GameState& state) {
  const Prompt now = prompt_for(state);
  const bool has_next = !now.choices.empty() && !check(state, Next{});
  return say("== {} ==\n{}\n{}", now.headline, trimmed(say("{}\n{}", now.detail, now.aside)),
             has_next ? say("(next: {})\n", now.choices.front().label) : "");
}

std::string game(const GameState& state) {
  return say("{}\n{}\n{}{}", title_of(state), recap_of(state), state.raid ? raid_map(*state.raid) : "",
             state.battle ? roster(*state.battle) : "");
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
  const auto row = [](const std::string& label, Share share) {
    return say("  {:<14}{:>6.1f}%  ({:>4.1f} to {:>4.1f})  {}\n", label, 100 * share.value(),
               100 * share.interval().first, 100 * share.interval().second, bar(share.value()));
  };
  for (const Outcome outcome : every<Outcome>()) text += row(spaced(name_of(outcome)), tally.share(outcome));
  text += "Success by starting strength\n";
  for (const auto& [men, share] : tally.success_by_strength) text += row(say("{} troopers", men), share);
  return text + say("On average a raid takes {:.1f} turns, and {:.0f} troopers survive.\n", tally.mean_turns(),
                    tally.mean_survivors());
}

std::string rule(Rule rule, const HouseRules& rules) {
  std::string text = say("{}\n", heading_of(rule));
  for (const Clause& clause : explain(rule, rules, standard_rules()))
    text += say("  [{}] {}\n", clause.origin, clause.text);
  return text;
}

}  // namespace vedette::describe
