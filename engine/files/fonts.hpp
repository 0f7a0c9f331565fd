// The files of the fonts that Vedette draws with.
#pragma once

#include <string>
#include <string_view>

namespace vedette {

// From inside the program if it was built to stand alone, and otherwise from the system. Empty if neither has it.
std::string font_file(std::string_view name);

}  // namespace vedette
