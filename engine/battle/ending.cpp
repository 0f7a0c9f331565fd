#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/steps.hpp"

namespace vedette::battle_steps {
namespace {

Minutes nightfall(const BattlePlay& play) {
  return Minutes{play.rules.battle.hours_of_light * 60} + play.battle.extra_light;
}

enum class Judged : std::uint8_t { after_a_move, within_a_move };

std::optional<std::string> defeat_of(const BattlePlay& play, Side side, Judged when) {
  const Force& force = play.battle.forces[side];
  const int units = count_of(force.units);
  const int gone = force.units_gone();
  if (is_retreating(play.battle, side)) {
    if (units_from_defeat(play.battle, play.rules, side) > 0 || (play.battle.playing_on && gone < units))
      return std::nullopt;
    return say("{} has lost {} of his {} units in the retreat.", side, force.units_lost(), units);
  }
  if (gone == units) return say("{} has no unit left on the field.", side);
  if (play.battle.playing_on) return std::nullopt;
  if (units_from_defeat(play.battle, play.rules, side) <= 0)
    return say("{} of {}'s {} units {} left the field.", force.units_lost(), side, units,
               force.units_lost() == 1 ? "has" : "have");
  if (when == Judged::after_a_move && force.plan && force.plan->order == Order::withdraw &&
      force.plan->moves >= play.rules.battle.withdrawal_moves) {
    return say("{} has withdrawn for {}.", side, Counted{force.plan->moves, "move"});
  }
  return std::nullopt;
}

bool ends_with_a_loser(const BattlePlay& play, Judged when) {
  const auto red = defeat_of(play, Side::red, when);
  const auto black = defeat_of(play, Side::black, when);
  if (red && black) {
    conclude(play, Verdict::draw, say("{} {}", *red, *black));
  } else if (red) {
    conclude(play, Verdict::black, *red);
  } else if (black) {
    conclude(play, Verdict::red, *black);
  }
  return red || black;
}

}  // namespace

void conclude(const BattlePlay& play, Verdict verdict, std::string reason) {
  Battle& battle = play.battle;
  const bool was_over = battle.phase == BattlePhase::over;
  battle.verdict = verdict;
  battle.phase = BattlePhase::over;
  battle.charge.reset();
  play.table.pending.reset();
  play.log.add(Rule::battle_end, Weight::highlight, "{}. {} Red lost {}; Black lost {}.", verdict, reason,
               losses_of(battle.forces[Side::red]), losses_of(battle.forces[Side::black]));
  // The morale results that have just ended the battle must still be carried out, if the player plays on.
  if (!battle.between_sequences || was_over) battle.news.clear();
  battle.news.insert(battle.news.begin(), std::move(reason));
  if (battle.full) full_steps::end_battle(play);
}

bool ends_at_nightfall(const BattlePlay& play) {
  if (elapsed(play.battle, play.rules) < nightfall(play)) return false;
  if (ends_with_a_loser(play, Judged::within_a_move)) return true;
  if (play.battle.engagement) {
    field_steps::judge_objectives(play, "Night has fallen.");
  } else {
    conclude(play, Verdict::draw, "Night has fallen.");
  }
  return true;
}

bool ends_in_defeat(const BattlePlay& play) { return ends_with_a_loser(play, Judged::after_a_move); }

bool ends_with_empty_field(const BattlePlay& play) {
  for (const Side side : every<Side>()) {
    const Force& force = play.battle.forces[side];
    if (force.units_gone() < count_of(force.units)) continue;
    if (!ends_with_a_loser(play, Judged::within_a_move))
      conclude(play, Verdict::draw, say("{} has got away, and has given up the ground.", side));
    return true;
  }
  return false;
}

Objection check_that(const Battle& battle, const BattleRules&, const DeclareVerdict&) {
  if (battle.sequence == 0) return refuse("The battle has not begun.");
  return {};
}

void perform(const BattlePlay& play, const DeclareVerdict& command) {
  conclude(play, command.verdict, std::string(declared_by_player));
}

Objection check_that(const Battle& battle, const BattleRules&, const PlayOn&) {
  if (battle.phase != BattlePhase::over) return refuse("The battle is not over.");
  for (const Side side : every<Side>()) {
    if (battle.forces[side].units_gone() == count_of(battle.forces[side].units))
      return refuse("{} has no unit left on the field.", side);
  }
  return {};
}

void perform(const BattlePlay& play, const PlayOn&) {
  Battle& battle = play.battle;
  battle.verdict.reset();
  battle.playing_on = true;
  const Minutes overdue = elapsed(battle, play.rules) - nightfall(play);
  if (overdue >= Minutes{}) {
    battle.extra_light += overdue + Minutes{60};
    play.log.add(Rule::battle_end, Weight::story, "The battle goes on for another hour.");
  } else {
    play.log.add(Rule::battle_end, Weight::story, "The battle goes on.");
  }
  if (!battle.testing.empty()) return await(play, Purpose::morale, battle.testing.front().side);
  if (battle.between_sequences) return open_sequence(play);
  draw_orders_or_begin(play);
}

}  // namespace vedette::battle_steps
