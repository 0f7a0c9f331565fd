// The dashboard's themes, as `--theme` and the settings file name them.
#pragma once

#include <cstdint>

#include "engine/core/names.hpp"

namespace vedette {

enum class ThemeName : std::uint8_t { dark, light, contrast };
constexpr auto names_of(ThemeName) { return names("dark", "light", "contrast"); }

}  // namespace vedette
