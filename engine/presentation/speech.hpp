// The banner in words fit for the ear.
#pragma once

#include <string>
#include <string_view>

#include "engine/presentation/banner_view.hpp"

namespace vedette {

// "R3 advances 4½″" becomes "Red 3 advances four and a half inches".
std::string spoken(std::string_view text);
// What has just happened, and then what happens now.
std::string spoken(const BannerView& banner);

}  // namespace vedette
