// The limit on connections, kept so that strangers who fill it cannot keep a phone out.
#pragma once

#include <mutex>
#include <vector>

#include "engine/remote/network.hpp"

namespace vedette::remote {

// Any thread may use it.
class Connections {
 public:
  // Whether there is room for another. At the limit, the oldest that has not shown the key is cut off to make it.
  bool make_room();
  void opened(Socket socket);
  void showed_key(Socket socket);
  // Before the socket is closed, since its number may then be used again.
  void closing(Socket socket);

 private:
  struct Connection {
    Socket socket;
    bool keyed = false;
  };

  std::mutex mutex_;
  std::vector<Connection> open_;  // the oldest first
};

}  // namespace vedette::remote
