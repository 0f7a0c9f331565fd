#include <xcb/screensaver.h>

#include "gui/platform/desktop.hpp"
#include "gui/platform/linux/bus.hpp"

namespace vedette::gui {

// Both the X server and the desktop are asked, since GNOME and KDE time the screen themselves. Each request lasts as
// long as its connection. Either may be absent, and is then passed over.
struct WakeLock::Request {
  std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> display{xcb_connect(nullptr, nullptr), xcb_disconnect};
  std::unique_ptr<bus::Connection> desktop = bus::Connection::open();
};

WakeLock::WakeLock() : request_(std::make_unique<Request>()) {
  xcb_connection_t* display = request_->display.get();
  const xcb_query_extension_reply_t* extension = xcb_get_extension_data(display, &xcb_screensaver_id);
  if (extension != nullptr && extension->present != 0) {
    xcb_screensaver_suspend(display, 1);
    xcb_flush(display);
  }
  if (!request_->desktop) return;
  constexpr const char* service = "org.freedesktop.ScreenSaver";
  request_->desktop->call({service, "/org/freedesktop/ScreenSaver", service, "Inhibit"}, [](bus::Writer& arguments) {
    arguments.text("Vedette");
    arguments.text("A game is in play");
  });
}

WakeLock::~WakeLock() = default;

}  // namespace vedette::gui
