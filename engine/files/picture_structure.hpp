// Checks a picture's structure before it is decoded. The decoder trusts what a file says of itself: it fills out a JPEG
// that was cut short with grey, follows tables that were never given, and sets aside whatever memory is asked for.
#pragma once

#include <string_view>

namespace vedette {

bool is_sound_jpeg(std::string_view bytes);
bool is_sound_png(std::string_view bytes);

}  // namespace vedette
