#include "engine/battle/morale.hpp"

#include <algorithm>

#include "engine/battle/full/steps.hpp"
#include "engine/battle/steps.hpp"

namespace vedette {
namespace {

void report(const BattlePlay& play, Weight weight, UnitRef unit, std::string_view outcome,
            std::string_view working = "") {
  Battle& battle = play.battle;
  play.log.add(Rule::morale, weight, "{} {}{}.", battle.called(unit), outcome, working);
  // A plain pass changes nothing on the table, so only the log has it.
  if (weight == Weight::detail) return;
  if (!battle.full) {
    battle.news.push_back(say("{} {} {}.", unit.side, battle.label(unit), outcome));
  } else if (battle.full->test_cause == TestCause::sequence_end) {
    full_steps::note(battle, {say("{} {}.", battle.label(unit), outcome), unit.side, !battle.state(unit).on_field()});
  }
}

std::optional<std::string_view> reason_to_leave_untested(const Unit& unit, const UnitState& state,
                                                         const MoraleRules& rules) {
  if (state.strength.figures * 100 <= unit.strength.figures * rules.retire_at.value)
    return "is too weak to stand, and retires from the field";
  if (die_to_pass(unit, state, rules) > die_faces) return "can no longer pass a morale test, and leaves the field";
  return std::nullopt;
}

bool has_failed_too_often(const Unit& unit, const UnitState& state, const MoraleRules& rules) {
  const bool strong = state.strength.figures * 100 > unit.strength.figures * rules.stays_above.value;
  return !strong && state.failed_rallies >= rules.rallies;
}

Morale result_of_score(int score, const MoraleRules& rules) {
  if (score > rules.pass_above) return Morale::steady;
  if (score == rules.pass_above) return Morale::hold;
  return Morale::fall_back;
}

Weight weight_of_result(Morale result, bool rallying) {
  if (result == Morale::gone) return Weight::highlight;
  if (result == Morale::steady && !rallying) return Weight::detail;
  return Weight::story;
}

// A test in the midst of a fight is no chance to rally.
bool is_tested_at_once(const Battle& battle) {
  return battle.full && battle.full->test_cause != TestCause::sequence_end;
}

void conclude_test(const BattlePlay& play, Morale result, std::string_view working) {
  const UnitRef unit = play.battle.testing.at(0);
  play.battle.testing.erase(play.battle.testing.begin());
  UnitState& state = play.battle.state(unit);
  if (full_steps::may_rein_in(play.battle, unit) && (result == Morale::steady || !state.must_test)) {
    state.must_test = false;
    play.battle.standing(unit).out_of_hand = result != Morale::steady;
    report(play, Weight::story, unit,
           result == Morale::steady ? "rallies, and is in hand again" : "is still out of hand", working);
    return battle_steps::test_next_unit(play);
  }
  if (play.battle.full && result != Morale::steady) play.battle.standing(unit).out_of_hand = false;
  const bool rallying = state.shaken();
  state.must_test = false;
  if (rallying && is_tested_at_once(play.battle) && result < state.morale) {
    report(play, Weight::story, unit, "is already shaken, and cannot rally in a melee", working);
    return battle_steps::test_next_unit(play);
  }
  const bool failed_to_rally = rallying && result != Morale::steady;
  state.failed_rallies = failed_to_rally ? state.failed_rallies + 1 : 0;
  if (has_failed_too_often(play.battle.unit(unit), state, play.rules.morale) || !state.on_field())
    result = Morale::gone;
  state.morale = result;

  const Per<Morale, std::string_view> first_test{names("passes its morale test", "fails its morale test and must hold",
                                                       "fails its morale test and must fall back", "leaves the field")};
  const Per<Morale, std::string_view> rally{names("rallies", "fails to rally and must hold",
                                                  "fails to rally and must fall back",
                                                  "cannot be rallied, and leaves the field")};
  const std::string_view outcome = rallying ? rally[result] : first_test[result];
  report(play, weight_of_result(result, rallying), unit, outcome, working);
  battle_steps::test_next_unit(play);
}

}  // namespace

int morale_value(const Unit& unit, const UnitState& state, const MoraleRules& rules) {
  const Figures lost = unit.strength.figures - state.strength.figures;
  int for_officers = state.generals_lost * rules.general;
  for (const OfficerRank rank : every<OfficerRank>())
    for_officers += (unit.strength.officers[rank] - state.strength.officers[rank]) * rules.officer[rank];
  return rules.base + rules.quality[unit.quality] - lost.value * rules.fractions / unit.strength.figures.value -
         std::min(for_officers, rules.most_for_officers);
}

int die_to_pass(const Unit& unit, const UnitState& state, const MoraleRules& rules) {
  return std::max(1, rules.pass_above + 1 - morale_value(unit, state, rules));
}

bool is_rallying(const Battle& battle, UnitRef unit) {
  if (is_tested_at_once(battle)) return false;
  return battle.state(unit).shaken() || full_steps::may_rein_in(battle, unit);
}

int rally_bonus(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  return battle.full && is_rallying(battle, unit) && attached_commander(battle, unit)
             ? rules.close_combat.commander_rally
             : 0;
}

int die_needed(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  return std::max(1,
                  die_to_pass(battle.unit(unit), battle.state(unit), rules.morale) - rally_bonus(battle, rules, unit));
}

void take_morale_result(const BattlePlay& play, Morale result) {
  conclude_test(play, result, " (worked out on the table)");
}

namespace battle_steps {

void test_next_unit(const BattlePlay& play) {
  Battle& battle = play.battle;
  for (; !battle.testing.empty(); battle.testing.erase(battle.testing.begin())) {
    const UnitRef unit = battle.testing.front();
    UnitState& state = battle.state(unit);
    if (!state.on_field()) continue;
    if (const auto reason = reason_to_leave_untested(battle.unit(unit), state, play.rules.morale)) {
      state.morale = Morale::gone;
      report(play, Weight::highlight, unit, *reason);
    } else if (state.must_test || state.shaken() || full_steps::may_rein_in(battle, unit)) {
      return await(play, Purpose::morale, unit.side);
    }
  }
  if (battle.full) return full_steps::after_tests(play);
  if (!ends_in_defeat(play) && !ends_at_nightfall(play)) battle.phase = BattlePhase::interlude;
}

void end_sequence(const BattlePlay& play) {
  Battle& battle = play.battle;
  play.log.add(Rule::morale, Weight::detail, "Every unit has acted: sequence {} ends.", battle.sequence);
  battle.between_sequences = true;
  battle.testing = battle.all_units();
  for (const UnitRef unit : battle.testing) battle.state(unit).mark = Mark::none;
  test_next_unit(play);
}

void take_morale_die(const BattlePlay& play, Die die) {
  const UnitRef unit = play.battle.testing.at(0);
  const MoraleRules& rules = play.rules.morale;
  const int value =
      morale_value(play.battle.unit(unit), play.battle.state(unit), rules) + rally_bonus(play.battle, play.rules, unit);
  const int score = value + die.pips;
  conclude_test(play, result_of_score(score, rules), say(" (morale {} + die {} = {})", value, die, score));
}

}  // namespace battle_steps
}  // namespace vedette
