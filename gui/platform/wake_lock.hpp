// Keeps the screen from blanking while the player is at the table and nobody touches the computer.
#pragma once

#include <memory>

struct xcb_connection_t;
struct DBusConnection;

namespace vedette::gui {

// The lock asks both the X server and the desktop, since GNOME and KDE time the screen themselves. Each request lasts
// as long as its connection, so a crash cannot leave the screen on. Either may be absent, and is then passed over.
class WakeLock {
 public:
  WakeLock();

 private:
  std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> display_;
  std::unique_ptr<DBusConnection, void (*)(DBusConnection*)> bus_;
};

}  // namespace vedette::gui
