// The sections of the after-action report that tell of a battle, and the record of the dice.
#pragma once

#include "engine/report/markup.hpp"
#include "engine/report/story.hpp"

namespace vedette {

// Both orders of battle, and the deployment.
Html battle_opening(const Battle& battle);
// What the general meant to do, once it has been told, with any maps of it.
Html plans_told(const Battle& battle, const Html& maps);
// The chart of strengths, and the officers who fell.
Html battle_reckoning(const History& history, const Story& story);
Html dice_record(const Table& table, const Per<Side, std::string_view>& sides);

}  // namespace vedette
