// Kept for programs that include it. Its contents are now in the headers below.
#pragma once

#include "engine/ground/geometry.hpp"
#include "engine/raid/squares.hpp"
