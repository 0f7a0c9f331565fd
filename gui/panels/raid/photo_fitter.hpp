#pragma once

#include "gui/desk/desk.hpp"

namespace vedette::gui {

// Shows the whole photo, with the grid over it and a handle at each of the table's corners.
// Returns whether the player has finished.
bool fit_photo(const Desk& desk, Backdrop& backdrop);

}  // namespace vedette::gui
