// Kept for programs that include it. Its contents are now in the headers below.
#pragma once

#include "engine/ground/route.hpp"
#include "engine/raid/map.hpp"
#include "engine/raid/progress.hpp"
