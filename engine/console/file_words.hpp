// Files, as a typed line names them.
#pragma once

#include <string>
#include <string_view>

#include "engine/console/typed.hpp"
#include "engine/console/words.hpp"

namespace vedette::verbs {

// No shell has seen a typed line, so a leading ~/ is turned into the player's home folder here.
std::string with_home_folder(std::string file);

// Each of these two may give a name on a shelf instead. `what` names it in the message if it is missing.
// One word, so that more can follow. A name with spaces needs quotes.
std::string take_file(Words& words, std::string_view what);
// The rest of the line.
std::string take_last_file(Words& words, std::string_view what);

// Writes the file that the rest of the line names, unless there is one already.
Reply write_new_file(Words& words, std::string_view bytes);

}  // namespace vedette::verbs
