// What a panel with work of its own in hand puts in the banner, in place of the game's prompt and choices.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/refusal.hpp"

namespace vedette::gui {

// A choice that belongs to the dashboard, and not to the game.
struct Offer {
  std::string label;
  char key = 0;
  Objection objection;
  std::function<void()> take;
};

// Work that is no part of the game, such as drawing a map. While the player is looking at it, it has the banner and
// the keys, and the game stands still.
struct PanelWork {
  std::string headline, detail;
  std::vector<Offer> offers;
  bool has_next = false;     // Space takes the first offer, as the obvious next thing
  bool wants_width = false;  // a low window gives its panel the room of all the others
  Offer undo = {"Undo", 0, refuse("There is nothing to undo."), {}};
  Offer redo = {"Redo", 0, refuse("There is nothing to redo."), {}};
  std::function<void()> cancel = {};  // for Esc, if something is half done
  std::string panel = {};             // the owner's name, which the dashboard fills in
};

}  // namespace vedette::gui
