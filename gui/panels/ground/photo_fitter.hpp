// Fitting the map's grid to a photo of the table.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// Shows the whole photo, with the grid over it and a handle at each of the table's corners.
void fit_photo(const Texture& photo, Backdrop& backdrop, GroundSize size);

}  // namespace vedette::gui
