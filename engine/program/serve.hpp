// `vedette serve`: a game for the phone, with no window.
#pragma once

#include "engine/console/subcommands.hpp"

namespace vedette::subcommands {

// It runs until it is interrupted or told to end.
void serve(const Options& options, const Streams& streams);

}  // namespace vedette::subcommands
