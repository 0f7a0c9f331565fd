#include "engine/remote/addresses.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/text.hpp"

namespace vedette::remote {

bool is_loopback(std::string_view address) { return address.starts_with("127."); }

bool is_private(std::string_view address) {
  const std::vector<std::string_view> parts = split(address, '.');
  const int second = parts.size() > 1 ? whole_number(parts[1]).value_or(0) : 0;
  return address.starts_with("192.168.") || address.starts_with("10.") ||
         (address.starts_with("172.") && second >= 16 && second <= 31);
}

std::vector<OwnAddress> ranked(std::vector<OwnAddress> addresses) {
  std::ranges::stable_sort(addresses, {}, [](const OwnAddress& own) {
    return std::tuple{is_loopback(own.address), own.is_virtual, !is_private(own.address),
                      !own.address.starts_with("192.168.")};
  });
  return addresses;
}

std::vector<OwnAddress> own_addresses() {
  std::vector<OwnAddress> addresses = adapter_addresses();
  if (std::ranges::count(addresses, loopback_address, &OwnAddress::address) == 0)
    addresses.push_back({std::string(loopback_address), "loopback"});
  return ranked(std::move(addresses));
}

bool is_own(std::string_view address) { return std::ranges::count(own_addresses(), address, &OwnAddress::address) > 0; }

std::vector<std::string> things_to_check(std::string_view address, int port) {
  if (is_loopback(address))
    return {say("{} reaches only this computer. Join it to your Wi-Fi or router, and choose that address.", address)};
  return {
      "The phone must be on the same Wi-Fi or router as this computer, and not on mobile data, a guest network or a "
      "VPN.",
      say("The firewall must let in TCP port {}. On Windows, allow Vedette on private networks, and set this network "
          "to Private.",
          port),
      "If this computer has several addresses, try another."};
}

}  // namespace vedette::remote
