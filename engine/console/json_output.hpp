// Output for scripts, one line each. Keys may be added, but never changed or taken away.
#pragma once

#include "engine/console/typed.hpp"
#include "engine/fire/odds.hpp"
#include "engine/game/battle_simulation.hpp"
#include "engine/game/campaign_simulation.hpp"
#include "engine/game/simulation.hpp"
#include "engine/lists/army_list.hpp"

namespace vedette::json_output {

std::string reply(const Reply& reply, Step step);
std::string game(const GameState& state, Step step, std::span<const LogEntry> log);
std::string firing(const Firing& firing);
std::string odds(const Throw& thrown, const Target& target, const HouseRules& rules);
std::string names(const std::vector<std::string>& known);
std::string army(const ArmyList& list);
std::string line_up(const Force& force, const std::vector<std::string>& warnings);
std::string tally(const Tally& tally);
std::string tally(const BattleTally& tally);
std::string tally(const CampaignTally& tally);

}  // namespace vedette::json_output
