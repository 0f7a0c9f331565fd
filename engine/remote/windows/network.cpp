#include "engine/remote/network.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>
// It needs the two above before it.
#include <iphlpapi.h>

#include <array>
#include <filesystem>

namespace vedette::remote {

std::vector<OwnAddress> adapter_addresses() {
  constexpr ULONG flags =
      GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> room;
  ULONG bytes = 0;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  while (result == ERROR_BUFFER_OVERFLOW) {
    room.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    bytes = static_cast<ULONG>(room.size() * sizeof(IP_ADAPTER_ADDRESSES));
    result = GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &bytes);
  }
  std::vector<OwnAddress> found;
  if (result != NO_ERROR) return found;
  for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;
    // A virtual machine's adapter calls itself Ethernet too, but leads to no router.
    const bool is_real = (adapter->IfType == IF_TYPE_IEEE80211 || adapter->IfType == IF_TYPE_ETHERNET_CSMACD) &&
                         adapter->FirstGatewayAddress != nullptr;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      found.push_back(
          {address_in(each->Address.lpSockaddr), std::filesystem::path(adapter->FriendlyName).string(), !is_real});
    }
  }
  return found;
}

std::shared_ptr<const sockaddr> socket_address(const std::string& address, int port) {
  const auto where = std::make_shared<sockaddr_in>();
  where->sin_family = AF_INET;
  where->sin_port = htons(static_cast<std::uint16_t>(port));
  if (inet_pton(AF_INET, address.c_str(), &where->sin_addr) != 1) return nullptr;
  return std::reinterpret_pointer_cast<const sockaddr>(where);
}

std::string address_in(const sockaddr* where) {
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(where)->sin_addr, text.data(), text.size());
  return text.data();
}

void cut_off(Socket socket) { shutdown(static_cast<SOCKET>(socket), SD_BOTH); }

void drain(Socket socket, std::chrono::milliseconds longest) {
  const auto deadline = std::chrono::steady_clock::now() + longest;
  WSAPOLLFD waiting{static_cast<SOCKET>(socket), POLLRDNORM, 0};
  std::array<char, 65536> block{};
  while (std::chrono::steady_clock::now() < deadline && WSAPoll(&waiting, 1, static_cast<int>(longest.count())) > 0 &&
         recv(waiting.fd, block.data(), static_cast<int>(block.size()), 0) > 0) {
  }
}

}  // namespace vedette::remote
