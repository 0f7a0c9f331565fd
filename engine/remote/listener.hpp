// The socket, by way of libmicrohttpd. Each connection has a thread, so a slow one holds up nobody else.
#pragma once

#include <memory>

#include "engine/remote/gate.hpp"
#include "engine/remote/routes.hpp"

namespace vedette::remote {

class Listener {
 public:
  // Port 0 is any that is free. Null if it cannot listen there.
  static std::unique_ptr<Listener> open(const std::string& address, int port, Gate& gate, Routes& routes);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  // It waits for every connection's thread, so close the mailbox first.
  virtual ~Listener() = default;

  [[nodiscard]] virtual int port() const = 0;

 protected:
  Listener() = default;
};

}  // namespace vedette::remote
