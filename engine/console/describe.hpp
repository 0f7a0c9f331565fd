// Output for people.
#pragma once

#include "engine/fire/odds.hpp"
#include "engine/game/battle_simulation.hpp"
#include "engine/game/campaign_simulation.hpp"
#include "engine/game/simulation.hpp"
#include "engine/lists/army_list.hpp"
#include "engine/store/history.hpp"

namespace vedette::describe {

std::string log(std::span<const LogEntry> entries);
// What a step did, in a line: for saying what was undone or redone.
std::string step(const History& history, Step step);
std::string prompt(const GameState& state);
std::string game(const GameState& state);
std::string firing(const Firing& firing);
std::string odds(const Throw& thrown, const Target& target, const HouseRules& rules);
std::string army(const ArmyList& list);
// What was doubtful in an army list, a line each.
std::string warnings(const ArmyList& list);
std::string line_up(const Force& force);
std::string tally(const Tally& tally);
std::string tally(const BattleTally& tally);
std::string tally(const CampaignTally& tally);
std::string rule(Rule rule, const HouseRules& rules);

}  // namespace vedette::describe
