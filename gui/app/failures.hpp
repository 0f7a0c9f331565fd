// Whatever goes wrong becomes a message: nothing that a player does, and no bug in one part, closes the window.
#pragma once

#include <exception>
#include <string>

#include "gui/app/app.hpp"

namespace vedette::gui {

// Shows the error as a notice, worded as a bug if it is one.
void report_failure(App& app, const std::exception& error);
// The game's own file could not be written, so the notice offers to save it elsewhere.
void report_unsaved(App& app, const std::string& reason);

// Does the work, and returns whether it ran to its end. If not, the player has been told.
template <class Work>
bool guarded(App& app, Work work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    report_failure(app, error);
    return false;
  }
}

// A panel that throws shows the message in its own place, until the game moves on or the player resets it.
void draw_panel(App& app, const PanelContext& context, const std::string& name, Box box);
std::optional<PanelWork> work_of_panel(App& app, const PanelContext& context, const std::string& name);
// The game's banner, or one that says why there is none.
BannerView banner_or_failure(const PanelContext& context);

}  // namespace vedette::gui
