// A share in words.
#pragma once

#include <string>

#include "engine/core/text.hpp"

namespace vedette {

// To the nearest whole per cent, but what is merely unlikely or likely never reads as impossible or certain.
inline std::string as_percent(double share) {
  if (share > 0 && share < 0.005) return "<1%";
  if (share > 0.995 && share < 1 - 1e-9) return ">99%";
  return say("{:.0f}%", share * 100);
}

}  // namespace vedette
