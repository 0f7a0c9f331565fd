// Kept for programs that include it. Its contents are now in engine/ground/map_editing.hpp.
#pragma once

#include "engine/ground/map_editing.hpp"
#include "engine/raid/map.hpp"
