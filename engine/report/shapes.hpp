// Kept for programs that include it. Its contents are now in engine/ground/shapes.hpp.
#pragma once

#include "engine/ground/shapes.hpp"
#include "engine/report/canvas.hpp"
