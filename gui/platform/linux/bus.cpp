#include "gui/platform/linux/bus.hpp"

#include <dlfcn.h>

#include <new>
#include <stdexcept>

#include "engine/files/encoding.hpp"
#include "engine/files/system.hpp"

namespace vedette::gui::bus {
namespace {

void* library() {
  static void* const loaded = dlopen("libdbus-1.so.3", RTLD_NOW);
  return loaded;
}

// One of the library's functions, with the type that its header gives it.
#define VEDETTE_DBUS(name) reinterpret_cast<decltype(&dbus_##name)>(dlsym(library(), "dbus_" #name))

using Message = std::unique_ptr<DBusMessage, void (*)(DBusMessage*)>;

std::vector<Value> values_from(DBusMessageIter& place) {
  std::vector<Value> values;
  for (int type = 0; (type = VEDETTE_DBUS(message_iter_get_arg_type)(&place)) != DBUS_TYPE_INVALID;
       VEDETTE_DBUS(message_iter_next)(&place)) {
    Value& value = values.emplace_back();
    if (type == DBUS_TYPE_UINT32) {
      VEDETTE_DBUS(message_iter_get_basic)(&place, &value.number);
    } else if (type == DBUS_TYPE_STRING || type == DBUS_TYPE_OBJECT_PATH) {
      const char* text = "";
      VEDETTE_DBUS(message_iter_get_basic)(&place, &text);
      value.text = text;
    } else if (VEDETTE_DBUS(type_is_container)(type) != FALSE) {
      DBusMessageIter inner;
      VEDETTE_DBUS(message_iter_recurse)(&place, &inner);
      value.members = values_from(inner);
    }
  }
  return values;
}

}  // namespace

Writer::Writer(DBusMessage* call) { VEDETTE_DBUS(message_iter_init_append)(call, &place_); }

void Writer::text(std::string_view value) {
  const std::string valid = valid_utf8(value);  // the library ends the process on any other
  const char* letters = valid.c_str();
  VEDETTE_DBUS(message_iter_append_basic)(&place_, DBUS_TYPE_STRING, &letters);
}

void Writer::flag(bool value) {
  const dbus_bool_t wide = value ? TRUE : FALSE;
  VEDETTE_DBUS(message_iter_append_basic)(&place_, DBUS_TYPE_BOOLEAN, &wide);
}

void Writer::number(std::uint32_t value) { VEDETTE_DBUS(message_iter_append_basic)(&place_, DBUS_TYPE_UINT32, &value); }

void Writer::bytes(const std::string& value) {
  container(DBUS_TYPE_ARRAY, "y", [&](Writer& array) {
    const char* first = value.c_str();
    const int count = static_cast<int>(value.size()) + 1;
    VEDETTE_DBUS(message_iter_append_fixed_array)(&array.place_, DBUS_TYPE_BYTE, &first, count);
  });
}

void Writer::container(int type, const char* signature, const std::function<void(Writer&)>& fill) {
  Writer inner;
  VEDETTE_DBUS(message_iter_open_container)(&place_, type, signature, &inner.place_);
  fill(inner);
  VEDETTE_DBUS(message_iter_close_container)(&place_, &inner.place_);
}

void Writer::option(std::string_view key, const char* signature, const std::function<void(Writer&)>& fill) {
  container(DBUS_TYPE_DICT_ENTRY, nullptr, [&](Writer& entry) {
    entry.text(key);
    entry.container(DBUS_TYPE_VARIANT, signature, fill);
  });
}

bool Connection::has_address() { return !environment_value("DBUS_SESSION_BUS_ADDRESS").empty(); }

std::unique_ptr<Connection> Connection::open() {
  if (!has_address() || library() == nullptr) return nullptr;
  DBusConnection* connection = VEDETTE_DBUS(bus_get_private)(DBUS_BUS_SESSION, nullptr);
  if (connection == nullptr) return nullptr;
  VEDETTE_DBUS(connection_set_exit_on_disconnect)(connection, FALSE);
  return std::unique_ptr<Connection>(new Connection(connection));
}

Connection::~Connection() {
  VEDETTE_DBUS(connection_close)(connection_);
  VEDETTE_DBUS(connection_unref)(connection_);
}

std::uint32_t Connection::call(const Method& method, const std::function<void(Writer&)>& arguments) {
  const Message message(
      VEDETTE_DBUS(message_new_method_call)(method.service, method.path, method.interface, method.name),
      VEDETTE_DBUS(message_unref));
  if (!message) throw std::bad_alloc();
  Writer writer(message.get());
  arguments(writer);
  dbus_uint32_t number = 0;
  VEDETTE_DBUS(connection_send)(connection_, message.get(), &number);
  VEDETTE_DBUS(connection_flush)(connection_);
  return number;
}

std::optional<Received> Connection::receive() {
  const Message message(VEDETTE_DBUS(connection_pop_message)(connection_), VEDETTE_DBUS(message_unref));
  if (!message) {
    if (VEDETTE_DBUS(connection_read_write)(connection_, 100) == FALSE) throw std::runtime_error("The bus has gone.");
    return std::nullopt;
  }
  const int type = VEDETTE_DBUS(message_get_type)(message.get());
  if (type == DBUS_MESSAGE_TYPE_METHOD_CALL) return std::nullopt;
  const char* path = VEDETTE_DBUS(message_get_path)(message.get());
  Received received{type == DBUS_MESSAGE_TYPE_ERROR ? Received::Kind::error : Received::Kind::reply,
                    VEDETTE_DBUS(message_get_reply_serial)(message.get()), path != nullptr ? path : ""};
  if (type == DBUS_MESSAGE_TYPE_SIGNAL) received.kind = Received::Kind::signal;
  DBusMessageIter place;
  if (VEDETTE_DBUS(message_iter_init)(message.get(), &place) != FALSE) received.arguments = values_from(place);
  return received;
}

#undef VEDETTE_DBUS

}  // namespace vedette::gui::bus
