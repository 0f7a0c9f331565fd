// All that the server asks of the operating system. linux/network.cpp and windows/network.cpp each define the whole of
// it.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct sockaddr;

namespace vedette::remote {

struct OwnAddress {
  std::string address;  // IPv4, with dots
  std::string adapter;
  bool is_virtual = false;  // a container's, a virtual machine's or a tunnel's, where no phone is likely to be
};
// Those of the adapters that are up, loopback among them. They are asked of the system, and nothing is sent.
std::vector<OwnAddress> adapter_addresses();

// Null if the text is not an IPv4 address.
std::shared_ptr<const sockaddr> socket_address(const std::string& address, int port);
// It must be one of IPv4.
std::string address_in(const sockaddr* where);

using Socket = std::intptr_t;
// Ends a connection that another thread is waiting on. That thread still closes it.
void cut_off(Socket socket);
// Throws away what the other end is still sending. Closing on unread bytes would destroy the answer on its way.
void drain(Socket socket, std::chrono::milliseconds longest);

}  // namespace vedette::remote
