// Parts of the after-action report on their own, for a program that lays out a page itself.
#pragma once

#include "engine/report/markup.hpp"
#include "engine/report/story.hpp"

namespace vedette {

// Both orders of battle, and the deployment.
Html battle_opening(const Battle& battle);

// The chart of strengths, and the officers who fell.
Html battle_reckoning(const History& history, const Story& story);
Html dice_record(const Table& table, const Per<Side, std::string_view>& sides);

}  // namespace vedette
