// The phone's server, whole. It listens from when it is made until it is destroyed.
#pragma once

#include <functional>
#include <memory>

#include "engine/remote/host.hpp"
#include "engine/remote/pairing.hpp"

namespace vedette::remote {

class Server {
 public:
  struct Wish {
    // Each that is left out is as last time, if that can be.
    std::optional<std::string> address = {};
    std::optional<int> port = {};  // 0 for any that is free
    bool new_key = false;
    Path pairing = pairing_file();
  };

  // `wake` is called, from any thread, when `attend` has work to do. Throws BadInput if it cannot listen as wished, and
  // WriteFailure if the key cannot be kept.
  Server(Host& host, const Wish& wish, std::function<void()> wake);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // On the game's thread: tells the phones of any change, and does what they have asked. It never waits for one.
  void attend();

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] int port() const { return port_; }
  // It holds the key.
  [[nodiscard]] std::string url() const;
  // How many are connected.
  [[nodiscard]] int phones() const;

 private:
  struct Parts;

  std::string address_, key_;
  int port_ = 0;
  std::unique_ptr<Parts> parts_;
};

}  // namespace vedette::remote
