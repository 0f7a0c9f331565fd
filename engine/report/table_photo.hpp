// The photo of the table, squared up to lie under a raid's map.
#pragma once

#include "engine/files/picture.hpp"
#include "engine/store/history.hpp"

namespace vedette {

// It is veiled, so that the map's lines show on any table. Empty if the raid has no photo that can be read.
std::optional<Image> table_photo(const History& history, const Raid& raid, double pixels_a_unit);

}  // namespace vedette
