// The desktop's message bus. Its library is loaded only when wanted, so that Vedette runs where there is none.
#pragma once

#include <dbus/dbus.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::gui::bus {

// Adds arguments to a call, or members to a container in it.
class Writer {
 public:
  explicit Writer(DBusMessage* call);

  void text(std::string_view value);
  void flag(bool value);
  void number(std::uint32_t value);
  // With a 0 after them, as the desktop takes a path.
  void bytes(const std::string& value);
  void container(int type, const char* signature, const std::function<void(Writer&)>& fill);
  // An entry of an a{sv}.
  void option(std::string_view key, const char* signature, const std::function<void(Writer&)>& fill);

 private:
  Writer() = default;
  DBusMessageIter place_{};
};

// An argument that has been received. Text and object paths are `text`, and any container has `members`.
struct Value {
  std::string text;
  std::uint32_t number = 0;
  std::vector<Value> members;
};

struct Received {
  enum class Kind : std::uint8_t { reply, error, signal };
  Kind kind;
  std::uint32_t answers;  // the call's number
  std::string path;
  std::vector<Value> arguments;
};

struct Method {
  const char *service, *path, *interface, *name;
};

class Connection {
 public:
  // Without an address, the library would start a bus of its own.
  static bool has_address();
  // Null if there is no bus, or no library for it.
  static std::unique_ptr<Connection> open();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  // Returns the call's number, without waiting for its reply.
  std::uint32_t call(
      const Method& method, const std::function<void(Writer&)>& arguments = [](Writer&) {});
  // Waits a tenth of a second at most. Throws if the bus has gone.
  std::optional<Received> receive();

 private:
  explicit Connection(DBusConnection* connection) : connection_(connection) {}
  DBusConnection* connection_;
};

}  // namespace vedette::gui::bus
