// A battle on the field as an animated GIF.
#pragma once

#include <string>

#include "engine/report/story.hpp"

namespace vedette {

std::string battle_gif(const History& history, const Story& story);

}  // namespace vedette
