// Kept for programs that include it. Its contents are now in engine/presentation/map_painter.hpp.
#pragma once

#include "engine/presentation/map_painter.hpp"
#include "engine/report/canvas.hpp"
