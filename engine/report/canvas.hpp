// Kept for programs that include it. Its contents are now in engine/core/colour.hpp and engine/ground/canvas.hpp.
#pragma once

#include "engine/ground/canvas.hpp"
#include "engine/raid/squares.hpp"
