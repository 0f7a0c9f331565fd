// The commands that start a game or change its settings.
#include "engine/battle/full/troops.hpp"
#include "engine/game/prompt.hpp"
#include "engine/game/steps.hpp"
#include "engine/raid/mission/mission.hpp"

namespace vedette::game_steps {
namespace {

constexpr int memorable_map_seeds = 99'999;

void clear_table_for(GameKind kind, GameState& state, Log& log) {
  state.kind = kind;
  state.episodes.clear();
  state.battle.reset();
  state.raid.reset();
  state.campaign.reset();
  state.table.pending.reset();
  state.table.record = {};
  state.combat = {.spare_pack = Pack::standard(state.rules->battle.jokers)};
  state.title.clear();
  log.set_moment({});
}

std::string_view name_or(const Army& army, Side side) { return army.name.empty() ? printable(side) : army.name; }

// Whether a raid's forces make the same battle rosters under both sets of rules.
bool levy_alike(const HouseRules& one, const HouseRules& other) {
  const auto alike = [&](UnitType type) {
    return one.establishment[type].figures == other.establishment[type].figures;
  };
  return one.raid.men_a_figure == other.raid.men_a_figure && alike(UnitType::line) && alike(UnitType::cavalry);
}

void adopt_rules(Battle& battle, const BattleRules& before, const BattleRules& rules) {
  const Minutes clock = elapsed(battle, before);
  battle.pack.set_jokers(rules.battle.jokers);
  battle.clock_offset += clock - elapsed(battle, rules);
  for (Force& force : battle.forces.rows) {
    if (!force.plan || rules.enemy == before.enemy) continue;
    force.plan->order_pack = order_pack(force.army, rules.enemy);
    const Calibre calibre = force.army.calibre;
    force.plan->repositions_left = std::max(
        0, force.plan->repositions_left + rules.enemy.repositions[calibre] - before.enemy.repositions[calibre]);
  }
}

}  // namespace

Battle battle_between(const Per<Side, Army>& armies, const Per<Side, bool>& automatic, const BattleRules& rules) {
  Battle battle{.pack = Pack::standard(rules.battle.jokers)};
  for (const Side side : every<Side>()) battle.forces[side] = muster(armies[side], automatic[side], rules);
  return battle;
}

Objection check_that(const GameState& state, const NewBattle& command) {
  for (const Side side : every<Side>()) {
    if (auto objection = check_army(command.armies[side])) return refuse("{}: {}", side, objection->reason);
  }
  if (!command.style.full) return command.scenario ? refuse("A scenario needs the full game.") : Objection{};
  Battle battle = battle_between(command.armies, command.automatic, *state.rules);
  if (auto objection = check(battle, *state.rules, command.style); objection || !command.scenario) return objection;
  battle.full.emplace();
  return check(battle, *state.rules, *command.scenario);
}

void perform(GameState& state, const NewBattle& command, Log& log) {
  clear_table_for(GameKind::battle, state, log);
  state.battle = battle_between(command.armies, command.automatic, *state.rules);
  log.set_moment(moment_of(state));
  log.add(Rule::deployment, Weight::detail, "The armies muster: {} against {}.",
          name_or(command.armies[Side::red], Side::red), name_or(command.armies[Side::black], Side::black));
  if (command.style.full) carry_out(battle_play(state, log), command.style);
  if (command.scenario) carry_out(battle_play(state, log), *command.scenario);
}

Objection check_that(const GameState& state, const NewRaid& command) {
  if (command.map_seed && (*command.map_seed < 0 || *command.map_seed > largest_map_seed)) {
    return refuse("A map's number is 0 to {}, not {}.", largest_map_seed, *command.map_seed);
  }
  if (command.regiment &&
      std::max(command.regiment->name.size(), command.regiment->colonel.size()) > limits::name_bytes)
    return refuse("That name is too long: the limit is {} bytes.", limits::name_bytes);
  if (command.scenario) return check_scenario(*command.scenario, state.rules->raid);
  return {};
}

void perform(GameState& state, const NewRaid& command, Log& log) {
  clear_table_for(GameKind::raid, state, log);
  Raid& raid =
      state.raid.emplace(Raid{.scenario = command.scenario.value_or(Scenario{}), .pack = Pack::standard(false)});
  if (!command.scenario)
    raid.map_seed = command.map_seed ? *command.map_seed : state.table.generator.between(1, memorable_map_seeds);
  if (raid.scenario.mission) raid.mission = MissionState{.regiment = command.regiment.value_or(Regiment{})};
  fill_in_briefing(raid);
  log.add(Rule::raid_setup, Weight::detail, "A raid begins{}.", raid.map_seed ? say(" on map {}", *raid.map_seed) : "");
  set_up(raid_play(state, log));
}

Objection check_that(const GameState& state, const NewCampaign& command) {
  if (command.number && (*command.number < 0 || *command.number > largest_map_seed))
    return refuse("A campaign's number is 0 to {}, not {}.", largest_map_seed, *command.number);
  if (command.battles && (*command.battles < 1 || *command.battles > limits::campaign_battles))
    return refuse("A campaign lasts 1 to {} battles, not {}.", limits::campaign_battles, *command.battles);
  if (!trimmed(command.title).empty()) {
    if (auto objection = check_that(state, Rename{command.title})) return objection;
  }
  return check_that(state, NewBattle{command.armies, {{false, true}}, {true, command.period}});
}

void perform(GameState& state, const NewCampaign& command, Log& log) {
  clear_table_for(GameKind::campaign, state, log);
  state.title = trimmed(command.title);
  const int number = command.number ? *command.number : state.table.generator.between(1, memorable_map_seeds);
  state.campaign = Campaign{number, command.battles.value_or(state.rules->campaign.battles), command.period};
  open_campaign(campaign_play(state, log),
                command.allies ? with_allies(command.armies, war_rules(*state.rules)) : command.armies);
  try_offers(state);
}

Objection check_that(const GameState&, const SetSources&) { return {}; }

void perform(GameState& state, const SetSources& command, Log& log) {
  state.table.dice = command.dice;
  state.table.cards = command.cards;
  log.add(Rule::last_word, Weight::detail, "Dice: {}. Cards: {}.", dice_sources(state.table), card_source(state.table));
}

Objection check_that(const GameState& state, const SetRules& command) {
  if (const auto fault = fault_in(*command.rules)) return refuse("{}: {}.", fault->key, fault->reason);
  if (in_raids_fight(state) && !levy_alike(*state.rules, *command.rules))
    return refuse("The battle's losses go back to the raid at the scale it began with. Change that after the battle.");
  if (in_raids_fight(state) && state.rules->raid.mission.on_foot.holding != command.rules->raid.mission.on_foot.holding)
    return refuse("The horse-holders were told off as the battle began. Change that after the battle.");
  if (state.battle && state.battle->full) {
    if (check_period(state.battle->full->period, *command.rules))
      return refuse("This battle's period, {}, is not in those rules.",
                    period_title(state.battle->full->period, *state.rules));
  }
  if (state.campaign && check_period(state.campaign->period, *command.rules))
    return refuse("This campaign's period, {}, is not in those rules.",
                  period_title(state.campaign->period, *state.rules));
  if (command.rules == state.rules) return refuse("Those house rules are already in force.");
  return {};
}

void perform(GameState& state, const SetRules& command, Log& log) {
  if (state.battle) adopt_rules(*state.battle, *state.rules, *command.rules);
  state.combat.spare_pack.set_jokers(command.rules->battle.jokers);
  const bool alters_missions =
      state.rules->raid != command.rules->raid || state.rules->campaign.raids != command.rules->campaign.raids;
  state.rules = command.rules;
  if (state.campaign) try_offers(state, alters_missions);
  log.add(Rule::last_word, Weight::story, "House rules changed: {}.", excerpt(command.changes, limits::text_bytes / 2));
  if (state.battle && state.battle->full) take_new_rules(battle_play(state, log));
}

Objection check_that(const GameState&, const Rename& command) {
  if (trimmed(command.title).empty()) return refuse("Give the game a name.");
  if (command.title.size() > limits::name_bytes)
    return refuse("That name is too long: the limit is {} bytes.", limits::name_bytes);
  return {};
}

void perform(GameState& state, const Rename& command, Log& log) {
  state.title = command.title;
  log.add(Rule::last_word, Weight::detail, "The game is named \"{}\".", command.title);
}

Objection check_that(const GameState&, const Shake&) { return {}; }

void perform(GameState& state, const Shake& command, Log& log) {
  state.table.generator = Generator{command.seed ? *command.seed : state.table.generator.next()};
  if (command.seed && state.raid && !state.raid->outcome) redeal_secrets(*state.raid, state.table.generator);
  log.add(Rule::last_word, Weight::detail, "The dice are shaken for a re-roll.");
}

}  // namespace vedette::game_steps
