#include "engine/remote/connections.hpp"

#include <algorithm>

#include "engine/remote/limits.hpp"

namespace vedette::remote {

bool Connections::make_room() {
  const std::scoped_lock lock(mutex_);
  if (open_.size() < limit::connections) return true;
  const auto stranger = std::ranges::find(open_, false, &Connection::keyed);
  if (stranger == open_.end()) return false;
  cut_off(stranger->socket);
  open_.erase(stranger);
  return true;
}

void Connections::opened(Socket socket) {
  const std::scoped_lock lock(mutex_);
  open_.push_back({socket});
}

void Connections::showed_key(Socket socket) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(open_, socket, &Connection::socket);
  if (found != open_.end()) found->keyed = true;
}

void Connections::closing(Socket socket) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(open_, [&](const Connection& connection) { return connection.socket == socket; });
}

}  // namespace vedette::remote
