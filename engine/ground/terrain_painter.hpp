// The one drawing of a map's terrain, for every kind of canvas and every size of ground.
#pragma once

#include "engine/ground/canvas.hpp"
#include "engine/ground/map.hpp"

namespace vedette {

namespace map_ink {
inline constexpr Rgba paper = rgb(0xEBE2C6);
inline constexpr Rgba pen = rgb(0x4A3B22);
}  // namespace map_ink

// Blank paper, over the whole of a ground.
void paint_sheet(Canvas& canvas, GroundSize size);
// On the field and in a mission a feature's edge decides rules, and is drawn just where it is. In the article's raid
// it is only scenery.
enum class Edges : std::uint8_t { sketched, exact };
// The features, rivers, ways, railways, crossings and walls.
void paint_terrain(Canvas& canvas, const Map& map);
void paint_terrain(Canvas& canvas, const Map& map, Edges edges);
void paint_dashes(Canvas& canvas, const Line& line, double width, Rgba colour, double dash, double gap);

}  // namespace vedette
