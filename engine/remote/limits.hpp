// What the phone's server will take. Past any of these it refuses at once. docs/phone.md lists them.
#pragma once

#include <chrono>
#include <cstddef>

namespace vedette::remote::limit {

inline constexpr std::size_t header_bytes = std::size_t{16} << 10U;
inline constexpr std::size_t body_bytes = std::size_t{64} << 10U;
inline constexpr std::size_t photo_bytes = std::size_t{20} << 20U;
inline constexpr std::size_t connections = 48;

// From one address: so many at once, and then so many a second.
struct Rate {
  double burst, a_second;
};
inline constexpr Rate rate_with_key{1000, 500};
inline constexpr Rate rate_without_key{200, 40};

inline constexpr std::chrono::seconds silence{15};       // before a connection is closed
inline constexpr std::chrono::seconds wait_for_news{5};  // before a waiting page is told that there is none
inline constexpr std::chrono::seconds wait_for_game{4};  // before a request gives up on the game's thread

}  // namespace vedette::remote::limit
