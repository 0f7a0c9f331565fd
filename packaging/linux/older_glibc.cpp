// GCC's static C++ library calls this one function of glibc 2.36. With our own, the portable program needs only 2.35.
#include <cstdint>

#include "engine/files/system.hpp"

extern "C" std::uint32_t arc4random() noexcept { return static_cast<std::uint32_t>(vedette::random_bits()); }
