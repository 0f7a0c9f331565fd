// Places on a raid's map or on the field, as they are typed.
#pragma once

#include <vector>

#include "engine/console/verbs.hpp"
#include "engine/raid/squares.hpp"

namespace vedette::verbs {

Square take_square(Words& words);
// "19,58", "19, 58" or "(19, 58)", on a ground of any size.
Point take_point(Words& words, GroundSize size);
// "15", "objective", "19,58", "19, 58" or "(19, 58)".
Point take_place(const Typed& typed);
// One place, or several with commas between. Numbers that could all be squares are squares, as in "22, 18", unless they
// are written as a point is: "22,18" or "(22, 18)".
std::vector<Point> take_places(const Typed& typed);

}  // namespace vedette::verbs
