// Parses TOML as players save it, and names the place of a fault.
#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace vedette {

// TOML as players save it: in any encoding and letter case, and with a word processor's quotes.
// Throws BadInput naming the file and line. Include this from source files only.
toml::table parse_toml(std::string_view bytes, std::string_view file);

// "rules.toml, line 4: ", leaving out what is empty or 0.
std::string place_in_file(std::string_view file, int line);

}  // namespace vedette
