// Telling a fault in Vedette from one in the player's input or machine, and wording it so.
#pragma once

#include <exception>
#include <string>
#include <string_view>

namespace vedette {

// Bad input, a damaged file and a failing disk are runtime errors. Anything else, but for lack of memory, is a bug.
bool is_bug(const std::exception& error);
// What the player is told of a bug. `fault` is for whoever mends it.
std::string bug_report(std::string_view fault);
// What the player is told of any exception: its own message, or a bug report.
std::string message_for(const std::exception& error);

}  // namespace vedette
