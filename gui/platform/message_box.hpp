// Tells of a fatal error when there is no terminal to read it in.
#pragma once

#include <string_view>

namespace vedette::gui {

// The box is another program's (zenity, kdialog or xmessage), so it needs neither OpenGL nor our fonts, and it stays
// up after Vedette has exited. Does nothing if standard error is a terminal, or there is no display.
void show_fatal_error(std::string_view message);

}  // namespace vedette::gui
