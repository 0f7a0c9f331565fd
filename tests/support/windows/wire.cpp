#include <winsock2.h>

#include <array>
#include <stdexcept>

#include "engine/remote/network.hpp"
#include "tests/support/loopback.hpp"

namespace vedette::loopback {
namespace {

std::intptr_t new_socket() {
  static WSADATA facts;
  static const bool started = WSAStartup(MAKEWORD(2, 2), &facts) == 0;
  return started ? static_cast<std::intptr_t>(socket(AF_INET, SOCK_STREAM, 0)) : -1;
}

}  // namespace

Wire::Wire(int port) : socket_(new_socket()) {
  const DWORD milliseconds = 60'000;
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, reinterpret_cast<const char*>(&milliseconds), sizeof milliseconds);
  if (connect(socket_, remote::socket_address("127.0.0.1", port).get(), sizeof(sockaddr)) == 0) return;
  closesocket(socket_);
  throw std::runtime_error("Nothing is listening.");
}

Wire::~Wire() { closesocket(socket_); }

bool Wire::send(std::string_view bytes) const {
  return ::send(socket_, bytes.data(), static_cast<int>(bytes.size()), 0) == std::ssize(bytes);
}

void Wire::finish_sending() const { shutdown(socket_, SD_SEND); }

std::string Wire::receive() const {
  std::array<char, 65536> block{};
  const int got = recv(socket_, block.data(), static_cast<int>(block.size()), 0);
  if (got < 0 && WSAGetLastError() == WSAETIMEDOUT) throw std::runtime_error("The server did not answer.");
  return {block.data(), got < 0 ? 0 : static_cast<std::size_t>(got)};
}

}  // namespace vedette::loopback
