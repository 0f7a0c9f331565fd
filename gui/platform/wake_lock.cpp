#include "gui/platform/wake_lock.hpp"

#include <dbus/dbus.h>
#include <xcb/screensaver.h>

#include <cstdlib>

namespace vedette::gui {
namespace {

xcb_connection_t* suspend_screen_saver() {
  xcb_connection_t* display = xcb_connect(nullptr, nullptr);
  const xcb_query_extension_reply_t* extension = xcb_get_extension_data(display, &xcb_screensaver_id);
  if (extension != nullptr && extension->present != 0) {
    xcb_screensaver_suspend(display, 1);
    xcb_flush(display);
  }
  return display;
}

DBusConnection* inhibit_desktop() {
  // Without an address, the library would start a bus of its own.
  if (std::getenv("DBUS_SESSION_BUS_ADDRESS") == nullptr) return nullptr;
  DBusConnection* bus = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
  if (bus == nullptr) return nullptr;
  dbus_connection_set_exit_on_disconnect(bus, FALSE);

  constexpr const char* service = "org.freedesktop.ScreenSaver";
  const std::unique_ptr<DBusMessage, void (*)(DBusMessage*)> call(
      dbus_message_new_method_call(service, "/org/freedesktop/ScreenSaver", service, "Inhibit"), dbus_message_unref);
  const char* program = "Vedette";
  const char* reason = "A game is in play";
  if (call && dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING, &reason,
                                       DBUS_TYPE_INVALID) != FALSE) {
    dbus_connection_send(bus, call.get(), nullptr);
    dbus_connection_flush(bus);
  }
  return bus;
}

void close_bus(DBusConnection* bus) {
  dbus_connection_close(bus);
  dbus_connection_unref(bus);
}

}  // namespace

WakeLock::WakeLock() : display_(suspend_screen_saver(), xcb_disconnect), bus_(inhibit_desktop(), close_bus) {}

}  // namespace vedette::gui
