// The one drawing of a campaign's road, for every kind of canvas.
#pragma once

#include "engine/campaign/campaign.hpp"
#include "engine/ground/canvas.hpp"

namespace vedette {

inline constexpr GroundSize theatre_size{whole_units(72), whole_units(36)};

Vec town_position(const Campaign& campaign, TownId town);
// The country, the places and who holds them, each battle's result, and any raid that is being chosen or ridden.
void paint_theatre(Canvas& canvas, const Campaign& campaign);

}  // namespace vedette
