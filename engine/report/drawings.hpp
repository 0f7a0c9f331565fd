// The maps of a tale, and a game's thumbnail, as shapes that the page and the dashboard both draw.
#pragma once

#include <optional>

#include "engine/presentation/map_shapes.hpp"
#include "engine/report/tale.hpp"

namespace vedette {

struct MapDrawing {
  GroundSize size;
  MapShapes ground, play;  // many maps of a tale have the same ground
};

// Larger than the dashboard's, since a page or a GIF shows the field smaller.
double lettering_for_report(GroundSize size);

// The game at the map's step, under the names that a campaign's places and regiments have now.
GameState state_for(const History& history, const Illustration& map);
// Over a photo, a raid's ground has no paper. It is empty if the game had no such map at that step.
MapDrawing drawing_of(const GameState& state, const History& history, const Illustration& map, bool over_photo = false);
// The game at a glance, with no lettering. It is empty for the calculator.
MapDrawing thumbnail_of(const GameState& state);

}  // namespace vedette
