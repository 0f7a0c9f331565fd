#include "engine/remote/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace vedette::remote {

std::vector<OwnAddress> adapter_addresses() {
  std::vector<OwnAddress> found;
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET || (each->ifa_flags & IFF_RUNNING) == 0)
      continue;

    const std::string name = each->ifa_name;
    const bool has_hardware = ::access(("/sys/class/net/" + name + "/device").c_str(), F_OK) == 0;
    found.push_back({address_in(each->ifa_addr), name, !has_hardware});
  }
  ::freeifaddrs(first);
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

void cut_off(Socket socket) { ::shutdown(static_cast<int>(socket), SHUT_RDWR); }

void drain(Socket socket, std::chrono::milliseconds longest) {
  const auto deadline = std::chrono::steady_clock::now() + longest;
  pollfd waiting{static_cast<int>(socket), POLLIN, 0};
  std::array<char, 65536> block{};
  while (std::chrono::steady_clock::now() < deadline && ::poll(&waiting, 1, static_cast<int>(longest.count())) > 0 &&
         ::recv(waiting.fd, block.data(), block.size(), 0) > 0) {
  }
}

}  // namespace vedette::remote
