// `check` and `apply`: each hands a command to the part of the rules that it belongs to.
#include <atomic>
#include <stdexcept>

#include "engine/colonel/colonel.hpp"
#include "engine/core/variant.hpp"
#include "engine/game/steps.hpp"
#include "engine/general/general.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace game_steps {
namespace {

Objection check_not_by_own_rules(const GameState& state) {
  if (!awaits_own_result(state)) return {};
  return refuse("This is being played by your own rules. Give the result, as in \"outcome {}\".",
                state.raid ? "success 150" : "red 60 90");
}

// A campaign's battle keeps the armies, the period and the kind of game that the campaign gave it.
Objection check_suits_campaign(const GameState& state, const BattleCommand& command) {
  if (holds_any<SetArmy, SetStyle>(command))
    return refuse("In a campaign, the armies and the period are the war's own.");
  const auto* scenario = std::get_if<SetScenario>(&command);
  if (scenario != nullptr && !scenario->scenario) return refuse("A campaign's battle needs a scenario.");
  if (holds_any<CorrectUnit, CorrectCommander, SetScenario>(command)) return {};
  return check_not_by_own_rules(state);
}

Objection check_that(const GameState& state, const BattleCommand& command) {
  if (!state.battle && state.campaign) return refuse("No battle is being fought just now.");
  if (!state.battle) return refuse("There is no battle. Start one with \"new battle\".");
  if (state.campaign && !state.raid) {
    if (auto objection = check_suits_campaign(state, command)) return objection;
  }
  const bool bare_working = state.table.pending && state.battle->phase != BattlePhase::drawing;
  if (!is_correction(command) || bare_working) {
    if (auto objection = check_nothing_awaited(state)) return objection;
  }
  if (in_raids_fight(state) && std::holds_alternative<SetStyle>(command))
    return refuse("A raid's fight is played as the articles have it.");
  if (in_raids_fight(state) && std::holds_alternative<SetArmy>(command))
    return refuse("In a raid, the armies are made from the forces on the map.");
  return check(*state.battle, *state.rules, command);
}

void perform(GameState& state, const BattleCommand& command, Log& log) { carry_out(battle_play(state, log), command); }

Objection check_that(const GameState& state, const RaidCommand& command) {
  if (!state.raid && state.campaign) return refuse("No raid is being ridden just now.");
  if (!state.raid) return refuse("There is no raid. Start one with \"new raid\".");
  if (auto objection = check_not_by_own_rules(state)) return objection;
  if (!is_correction(command)) {
    if (auto objection = check_nothing_awaited(state)) return objection;
  }
  return check(*state.raid, state.rules->raid, command);
}

void perform(GameState& state, const RaidCommand& command, Log& log) { carry_out(raid_play(state, log), command); }

Objection check_calculator_free(const GameState& state) {
  if (state.battle && state.battle->phase == BattlePhase::general_near) return check_that(state, Proceed{});
  return check_nothing_awaited(state);
}

Objection check_that(const GameState& state, const BareShot& command) {
  if (auto objection = check_calculator_free(state)) return objection;
  return check_shot(command.shot, *state.rules);
}

std::string shot_in_words(const Shot& shot) {
  if (shot.weapon != Weapon::musketry) return say("{}", shot.weapon);
  return say("a volley from {} {}", shot.count, shot.grenadiers ? "grenadiers" : "men");
}

void perform(GameState& state, const BareShot& command, Log& log) {
  const Shot& shot = command.shot;
  state.combat.bare = true;
  state.combat.spare_pack.shuffle();
  log.add(rule_of(shot.weapon), Weight::detail, "On bare numbers: {}.", shot_in_words(shot));
  state.combat.shoot(shot, {.brigadier = command.brigadier, .general = command.general}, Side::red, *state.rules,
                     state.table);
  conclude_combat(state, log);
}

Objection check_that(const GameState& state, const BareMelee& command) {
  if (auto objection = check_calculator_free(state)) return objection;
  return check_clash(command.clash);
}

void perform(GameState& state, const BareMelee& command, Log& log) {
  state.combat.bare = true;
  log.add(Rule::melee, Weight::detail, "On bare numbers: a melee of {}.", Counted{command.clash.pairs.value, "pair"});
  state.combat.fight(command.clash, Side::red, *state.rules, state.table);
}

// Whether the highlighted choice is to fight, and the house rules say that fights are usually settled this way.
bool faces_fight(const GameState& state, Settlement way) {
  if (kind_in_play(state) != GameKind::raid) return false;
  if (state.raid.value().phase != RaidPhase::facing || usual_fight(state) != way) return false;
  return std::get<Do>(highlighted(*state.raid, state.rules->raid).value()).deed == Deed::quick_fight;
}

Objection check_that(const GameState& state, const Next&) {
  if (state.table.pending) return {};
  if (kind_of(state) == GameKind::calculator)
    return refuse("There is no game yet. Start one with \"new battle\" or \"new raid\".");
  if (is_over(state)) return refuse("The {} is over.", kind_of(state));
  if (kind_in_play(state) == GameKind::campaign) return check(state, next_in_campaign(state));
  if (auto objection = check_not_by_own_rules(state)) return objection;
  if (state.battle && state.battle->phase == BattlePhase::muster) return check_that(state, Proceed{});
  if (faces_fight(state, Settlement::table))
    return refuse("Fight it out on the table, then give the result, as in \"won 320\".");
  if (faces_fight(state, Settlement::field)) return game_steps::check_that(state, FightAsBattle{true});
  if (faces_fight(state, Settlement::battle)) return game_steps::check_that(state, FightAsBattle{});
  return {};
}

void go_on_with_battle(GameState& state, Log& log) {
  const Battle& battle = state.battle.value();
  if (battle.verdict) return return_to_raid(state, log);  // any other battle that is over has no next step here
  if (battle.positions && battle.phase == BattlePhase::acting)
    return perform(state, advice_for(battle, *state.rules, advised_unit(battle, *state.rules)).command, log);
  perform(state, highlighted(battle, *state.rules).value(), log);
}

void go_on_with_raid(GameState& state, Log& log) {
  if (is_hurried(state) && !check_advice(state.raid.value()))
    return perform(state, Colonel().advise(*state.raid, state.rules->raid).command, log);
  if (faces_fight(state, Settlement::field)) return game_steps::perform(state, FightAsBattle{true}, log);
  if (faces_fight(state, Settlement::battle)) return game_steps::perform(state, FightAsBattle{}, log);
  perform(state, highlighted(state.raid.value(), state.rules->raid).value(), log);
}

void go_on_with_campaign(GameState& state, Log& log) {
  const Command command = next_in_campaign(state);
  if (const auto* episode = std::get_if<PlayEpisode>(&command)) return game_steps::perform(state, *episode, log);
  game_steps::perform(state, std::get<CampaignCommand>(command), log);
}

void perform(GameState& state, const Next&, Log& log) {
  if (state.table.pending) return answer_by_generator(state, log);
  if (state.campaign && episode_is_over(state)) return return_to_campaign(state, log);
  switch (kind_in_play(state)) {
    case GameKind::battle: return go_on_with_battle(state, log);
    case GameKind::raid: return go_on_with_raid(state, log);
    case GameKind::campaign: return go_on_with_campaign(state, log);
    case GameKind::calculator: break;
  }
}

void let_general_decide(GameState& state, Log& log) {
  const Battle& battle = state.battle.value();
  const Decision decision = decide(battle, *state.rules);
  if (const auto objection = check_decision(battle, *state.rules, decision))
    throw std::logic_error("the general broke a rule: " + objection->reason);
  carry_out_decision(battle_play(state, log), decision);
}

// Lets the generator and the general do all that is theirs to do, until the player is needed.
void run_until_prompt(GameState& state, Log& log) {
  for (;;) {
    if (state.table.pending && is_for_generator(state, *state.table.pending)) {
      answer_by_generator(state, log);
    } else if (state.battle && state.battle->phase == BattlePhase::deciding) {
      let_general_decide(state, log);
    } else {
      return;
    }
  }
}

// It decides only whether a bug is noticed, never what a rule does.
std::atomic<bool> asserting_invariants = false;

void assert_invariants(const GameState& state) {
  if (!names_its_kinds(state)) throw std::logic_error("the game's kind does not name what is being played");
  if (const auto objection = check_state(state)) throw std::logic_error(objection->reason);
}

}  // namespace
}  // namespace game_steps

void assert_invariants_after_each_step() { game_steps::asserting_invariants = true; }

Objection check(const GameState& state, const Command& command) {
  return std::visit(
      [&](const auto& each) {
        using namespace game_steps;
        return check_that(state, each);
      },
      command);
}

Objection apply(GameState& state, const Command& command, Log& log) {
  if (auto objection = check(state, command)) return objection;
  name_kinds(state);
  if (state.raid) reconcile_tasks(*state.raid);
  log.set_moment(moment_of(state));
  std::visit(
      [&](const auto& each) {
        using namespace game_steps;
        perform(state, each, log);
      },
      command);
  game_steps::run_until_prompt(state, log);
  if (game_steps::asserting_invariants) game_steps::assert_invariants(state);
  return {};
}

}  // namespace vedette
