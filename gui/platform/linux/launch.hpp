// Starting another program, and leaving it to run.
#pragma once

#include <string>
#include <vector>

namespace vedette::gui {

// Returns whether there is such a program. It gets none of our streams, or a script would wait for it to close them.
bool launch(std::vector<std::string> words);

}  // namespace vedette::gui
