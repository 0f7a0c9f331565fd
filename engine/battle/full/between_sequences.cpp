// The ends of a sequence and of the battle in the full game: morale, beaten wings, and the general's review.
#include <algorithm>
#include <utility>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

constexpr int tidings_beside_a_prompt = 2;  // more than this have the banner to themselves

// Half its units have left, counting one that is falling back as half gone.
bool is_beaten(const Battle& battle, Side side, Wing wing) {
  int units = 0;
  int halves_gone = 0;
  for (const UnitId id : battle.forces[side].in_order()) {
    if (battle.standing({side, id}).wing != wing || reinforcement_of(battle, {side, id}) != nullptr) continue;
    ++units;
    const Morale morale = battle.state({side, id}).morale;
    if (morale == Morale::gone) halves_gone += 2;
    if (morale == Morale::fall_back) ++halves_gone;
  }
  return halves_gone >= std::max(units, 2);
}

void notice_beaten_wings(const BattlePlay& play) {
  Battle& battle = play.battle;
  for (const Side side : every<Side>()) {
    for (const Wing wing : every<Wing>()) {
      int& beaten_in = battle.full.value().sides[side].beaten_in[wing];
      if (beaten_in > 0 || is_retreating(battle, side) || !is_beaten(battle, side, wing)) continue;
      beaten_in = battle.sequence;
      play.log.add(Rule::secret_plan, Weight::story, "{} is giving way {}.", side, on_wing(wing));
    }
  }
}

// Units that moved together would each have had a card, and the clock runs by the cards.
void settle_cards_owed(const BattlePlay& play) {
  Battle& battle = play.battle;
  for (FullSide& side : battle.full.value().sides.rows)
    battle.clock_offset +=
        Minutes{minutes_a_pack(battle, play.rules).value * std::exchange(side.cards_owed, 0) / battle.pack.size()};
  play.log.set_clock(time_of_day(battle, play.rules));
}

bool ends_between_sequences(const BattlePlay& play) {
  forget_departed(play.battle, play.rules);
  notice_beaten_wings(play);
  if (play.battle.positions) field_steps::notice_claims(play);
  return battle_steps::ends_in_defeat(play) || battle_steps::ends_with_empty_field(play) ||
         (play.battle.engagement && field_steps::ends_by_scenario(play)) || battle_steps::ends_at_nightfall(play);
}

}  // namespace

void open_move(Battle& battle, const BattleRules& rules, Side side) {
  Force& force = battle.forces[side];
  Plan& plan = force.plan.value();
  std::vector<UnitId> free;
  for (const UnitRef unit : battle.on_field(side)) {
    if (duty_of(battle, unit) == Duty::none) free.push_back(unit.id);
  }
  // The article's reserve is spent after two moves, and ours only when he commits it.
  const std::vector<UnitPlan> before = plan.units;
  vedette::open_move(plan, force.army, free, rules.enemy);
  for (std::size_t i = 0; i < before.size(); ++i) plan.units[i].reserve = before[i].reserve;
  plan.drawing.clear();
  if (plan.order != Order::hold) return;
  // Those who come up to join an army that is holding are not held at the table's edge.
  for (const UnitId id : free) {
    if (battle.standing({side, id}).arrived) plan.of(id).order.reset();
  }
}

void test_at_once(const BattlePlay& play, UnitRef unit, TestCause cause) {
  play.battle.full.value().test_cause = cause;
  play.battle.testing = {unit};
  battle_steps::test_next_unit(play);
}

bool may_rein_in(const Battle& battle, UnitRef unit) {
  if (!battle.full || battle.full->test_cause != TestCause::sequence_end) return false;
  const Standing& standing = battle.standing(unit);
  return standing.out_of_hand && standing.has_galloped && !battle.state(unit).shaken();
}

void after_tests(const BattlePlay& play) {
  FullGame& full = play.battle.full.value();
  switch (std::exchange(full.test_cause, TestCause::sequence_end)) {
    case TestCause::closing_volley: return after_closing_test(play);
    case TestCause::lost_melee: return after_round(play);
    case TestCause::sequence_end: break;
  }
  settle_cards_owed(play);
  if (ends_between_sequences(play)) return;
  if (count_of(full.tidings) <= tidings_beside_a_prompt) return review_from(play, Side::red);
  play.battle.phase = BattlePhase::interlude;
}

void review_from(const BattlePlay& play, std::optional<Side> side) {
  if (side == Side::red && !play.battle.is_automatic(Side::red)) side = Side::black;
  if (side && play.battle.is_automatic(*side)) return deliberate(play, Matter::review, *side);
  battle_steps::open_sequence(play);
}

void close_move(const BattlePlay& play) {
  Battle& battle = play.battle;
  for (const Side side : every<Side>()) {
    if (battle.is_automatic(side)) {
      reckon_orders(play, side);
    } else if (!battle.full.value().sides[side].stood) {
      for (const UnitRef unit : battle.on_field(side)) reckon_advance(battle, play.rules, unit);
    }
  }
  battle_steps::count_off_move(play);
  if (!ends_between_sequences(play)) review_from(play, Side::red);
}

void end_battle(const BattlePlay& play) {
  Battle& battle = play.battle;
  FullGame& full = battle.full.value();
  if (std::exchange(full.test_cause, TestCause::sequence_end) != TestCause::sequence_end) battle.testing.clear();
  full.deliberation.reset();
  full.closing_volley = false;
  full.passes_on.reset();
  full.pursuit.reset();
  full.event.reset();
  full.question.reset();
  for (const Side side : every<Side>()) {
    full.sides[side].orders.clear();
    if (battle.is_automatic(side)) battle.forces[side].plan->drawing.clear();
    Mind& mind = full.sides[side].mind;
    if (mind.plans.empty()) continue;
    mind.plans_told = count_of(mind.plans);
    play.log.add(Rule::secret_plan, Weight::story, "{}", plan_in_words(battle, side));
  }
  forget_departed(battle, play.rules);
}

}  // namespace vedette::full_steps
