// Which of this computer's addresses a phone should be sent to.
#pragma once

#include <string_view>

#include "engine/remote/network.hpp"

namespace vedette::remote {

inline constexpr std::string_view loopback_address = "127.0.0.1";
inline constexpr std::string_view every_address = "0.0.0.0";

bool is_loopback(std::string_view address);
// Whether it is in one of the ranges that home networks use.
bool is_private(std::string_view address);
// The likeliest to be a home network comes first, and loopback last.
std::vector<OwnAddress> ranked(std::vector<OwnAddress> addresses);
// Ranked. There is always one.
std::vector<OwnAddress> own_addresses();
bool is_own(std::string_view address);

// What to try when no phone arrives, a sentence each.
std::vector<std::string> things_to_check(std::string_view address, int port);

}  // namespace vedette::remote
