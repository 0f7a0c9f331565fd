// A raid, and a battle on the field, as animated GIFs. `replay_gif` chooses between them.
#pragma once

#include <string>

#include "engine/core/colour.hpp"
#include "engine/report/story.hpp"

namespace vedette {

// The strip under the map, and the words on it.
inline constexpr Rgba caption_paper = rgb(0x1E2327), caption_ink = rgb(0xEEEADF);

std::string raid_gif(const History& history, const Story& story);
std::string battle_gif(const History& history, const Story& story);

}  // namespace vedette
