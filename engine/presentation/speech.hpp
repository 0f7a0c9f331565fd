// The banner in words fit for the ear.
#pragma once

#include <string>
#include <string_view>

#include "engine/presentation/banner_view.hpp"

namespace vedette {

// "R3 advances 4½″" becomes "Red 3 advances four and a half inches".
std::string spoken(std::string_view text);
// The same with a full stop, so that the voice pauses. Nothing stays nothing.
std::string sentence_spoken(std::string_view text);
// What happens now. The news is left out, since it outlasts a step and must be said only once.
std::string spoken(const BannerView& banner);

}  // namespace vedette
