#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>

#include "engine/remote/network.hpp"
#include "tests/support/loopback.hpp"

namespace vedette::loopback {

Wire::Wire(int port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{60, 0};
  ::setsockopt(static_cast<int>(socket_), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  if (::connect(static_cast<int>(socket_), remote::socket_address("127.0.0.1", port).get(), sizeof(sockaddr)) == 0)
    return;
  ::close(static_cast<int>(socket_));
  throw std::runtime_error("Nothing is listening.");
}

Wire::~Wire() { ::close(static_cast<int>(socket_)); }

bool Wire::send(std::string_view bytes) const {
  return ::send(static_cast<int>(socket_), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

void Wire::finish_sending() const { ::shutdown(static_cast<int>(socket_), SHUT_WR); }

std::string Wire::receive() const {
  std::array<char, 65536> block{};
  const ssize_t got = ::recv(static_cast<int>(socket_), block.data(), block.size(), 0);
  if (got < 0 && errno == EAGAIN) throw std::runtime_error("The server did not answer.");
  return {block.data(), got < 0 ? 0 : static_cast<std::size_t>(got)};
}

}  // namespace vedette::loopback
