// The steps of the engine that its files share. Each command has one `check_that` and one `perform`.
#pragma once

#include "engine/game/command.hpp"

namespace vedette::game_steps {

inline BattlePlay battle_play(GameState& state, Log& log) {
  return {state.battle.value(), *state.rules, state.combat, state.table, log};
}
inline RaidPlay raid_play(GameState& state, Log& log) {
  return {state.raid.value(), state.rules->raid, state.table, log};
}

inline CampaignPlay campaign_play(GameState& state, Log& log) {
  return {state.campaign.value(), war_rules(*state.rules), state.table.generator, log};
}

// answers.cpp
Objection check_nothing_awaited(const GameState& state);
bool is_for_generator(const GameState& state, const Request& request);
void answer_by_generator(GameState& state, Log& log);
// Hands a finished shot or melee to the roster, or to the log if it was on bare numbers.
void conclude_combat(GameState& state, Log& log);
Objection check_that(const GameState& state, const GiveDice& command);
Objection check_that(const GameState& state, const GiveCards& command);
Objection check_that(const GameState& state, const GiveTotal& command);
Objection check_that(const GameState& state, const GiveHits& command);
Objection check_that(const GameState& state, const GiveLosses& command);
Objection check_that(const GameState& state, const GiveMeleeLosses& command);
Objection check_that(const GameState& state, const GiveMorale& command);
void perform(GameState& state, const GiveDice& command, Log& log);
void perform(GameState& state, const GiveCards& command, Log& log);
void perform(GameState& state, const GiveTotal& command, Log& log);
void perform(GameState& state, const GiveHits& command, Log& log);
void perform(GameState& state, const GiveLosses& command, Log& log);
void perform(GameState& state, const GiveMeleeLosses& command, Log& log);
void perform(GameState& state, const GiveMorale& command, Log& log);

// set_up.cpp
Battle battle_between(const Per<Side, Army>& armies, const Per<Side, bool>& automatic, const BattleRules& rules);
Objection check_that(const GameState& state, const NewBattle& command);
Objection check_that(const GameState& state, const NewRaid& command);
Objection check_that(const GameState& state, const NewCampaign& command);
Objection check_that(const GameState& state, const SetSources& command);
Objection check_that(const GameState& state, const SetRules& command);
Objection check_that(const GameState& state, const Rename& command);
Objection check_that(const GameState& state, const Shake& command);
void perform(GameState& state, const NewBattle& command, Log& log);
void perform(GameState& state, const NewRaid& command, Log& log);
void perform(GameState& state, const NewCampaign& command, Log& log);
void perform(GameState& state, const SetSources& command, Log& log);
void perform(GameState& state, const SetRules& command, Log& log);
void perform(GameState& state, const Rename& command, Log& log);
void perform(GameState& state, const Shake& command, Log& log);

// raid_field.cpp
// The scenarios that a raid's fight might be fought on, the truest to where the two forces stood first.
std::vector<BattleScenario> grounds_for_fight(const Raid& raid);

// raid_battle.cpp
// Part of a figure counts as a whole one.
Figures figures_for(Men men, const RaidRules& rules);
Objection check_that(const GameState& state, const FightAsBattle& command);
void perform(GameState& state, const FightAsBattle& command, Log& log);
void return_to_raid(GameState& state, Log& log);

// campaign_episodes.cpp
// Finds the chance of each mission on offer, if the raiders have changed or it is wanted `afresh`.
void try_offers(GameState& state, bool afresh = false);
// The highlighted choice between episodes.
Command next_in_campaign(const GameState& state);
void return_to_campaign(GameState& state, Log& log);
Objection check_that(const GameState& state, const CampaignCommand& command);
Objection check_that(const GameState& state, const PlayEpisode& command);
Objection check_that(const GameState& state, const GiveRaidResult& command);
Objection check_that(const GameState& state, const GiveBattleResult& command);
void perform(GameState& state, const CampaignCommand& command, Log& log);
void perform(GameState& state, const PlayEpisode& command, Log& log);
void perform(GameState& state, const GiveRaidResult& command, Log& log);
void perform(GameState& state, const GiveBattleResult& command, Log& log);

}  // namespace vedette::game_steps
