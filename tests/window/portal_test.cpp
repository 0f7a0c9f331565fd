// Choosing files through the desktop's own dialog. The test plays the desktop, on a bus of its own.
#include <dbus/dbus.h>

#include <memory>

#include "tests/support/check_has.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

struct BusSitting : Sitting {
  std::string address = say("unix:path={}", (home / "bus").string());
  // With no services to start, so that a real portal cannot answer.
  Path settings = home.write("bus.conf", say(R"(<busconfig><listen>{}</listen><policy context="default">)"
                                             R"(<allow own="*"/><allow send_destination="*" eavesdrop="true"/>)"
                                             R"(<allow eavesdrop="true"/></policy></busconfig>)",
                                             address));
  desktop::Process daemon{
      {"sh", "-c", say("exec dbus-daemon --nofork --config-file='{}' 2>/dev/null", settings.string())}};

  BusSitting() {
    desktop::wait_until([&] { return is_present(home / "bus"); }, "the bus");
    setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 1);
  }
  BusSitting(const BusSitting&) = delete;
  BusSitting& operator=(const BusSitting&) = delete;
  ~BusSitting() { unsetenv("DBUS_SESSION_BUS_ADDRESS"); }
};

class Portal {
 public:
  explicit Portal(const std::string& address) : bus_(dbus_connection_open_private(address.c_str(), nullptr)) {
    dbus_bus_register(bus_, nullptr);
    dbus_bus_request_name(bus_, "org.freedesktop.portal.Desktop", 0, nullptr);
  }
  Portal(const Portal&) = delete;
  Portal& operator=(const Portal&) = delete;
  ~Portal() {
    dbus_connection_close(bus_);
    dbus_connection_unref(bus_);
  }

  // Waits for the call, gives it a request, and returns its bytes.
  std::string take_call(const char* interface, const char* method) {
    Message call(nullptr, dbus_message_unref);
    desktop::wait_until(
        [&] {
          dbus_connection_read_write(bus_, 0);
          call.reset(dbus_connection_pop_message(bus_));
          return call && dbus_message_is_method_call(call.get(), interface, method) != FALSE;
        },
        method);
    const Message reply(dbus_message_new_method_return(call.get()), dbus_message_unref);
    dbus_message_append_args(reply.get(), DBUS_TYPE_OBJECT_PATH, &request, DBUS_TYPE_INVALID);
    send(reply);
    char* bytes = nullptr;
    int size = 0;
    dbus_message_marshal(call.get(), &bytes, &size);
    return {std::unique_ptr<char, void (*)(void*)>(bytes, dbus_free).get(), static_cast<std::size_t>(size)};
  }
  std::string take_dialog(const char* method) { return take_call("org.freedesktop.portal.FileChooser", method); }

  void respond(dbus_uint32_t code, const std::string& uri = "") {
    const Message signal(dbus_message_new_signal(request, "org.freedesktop.portal.Request", "Response"),
                         dbus_message_unref);
    const char* key = "uris";
    const char* value = uri.c_str();
    DBusMessageIter arguments, results, entry, variant, list;
    dbus_message_iter_init_append(signal.get(), &arguments);
    dbus_message_iter_append_basic(&arguments, DBUS_TYPE_UINT32, &code);
    dbus_message_iter_open_container(&arguments, DBUS_TYPE_ARRAY, "{sv}", &results);
    dbus_message_iter_open_container(&results, DBUS_TYPE_DICT_ENTRY, nullptr, &entry);
    dbus_message_iter_append_basic(&entry, DBUS_TYPE_STRING, &key);
    dbus_message_iter_open_container(&entry, DBUS_TYPE_VARIANT, "as", &variant);
    dbus_message_iter_open_container(&variant, DBUS_TYPE_ARRAY, "s", &list);
    if (!uri.empty()) dbus_message_iter_append_basic(&list, DBUS_TYPE_STRING, &value);
    dbus_message_iter_close_container(&variant, &list);
    dbus_message_iter_close_container(&entry, &variant);
    dbus_message_iter_close_container(&results, &entry);
    dbus_message_iter_close_container(&arguments, &results);
    send(signal);
  }

 private:
  using Message = std::unique_ptr<DBusMessage, void (*)(DBusMessage*)>;
  static constexpr const char* request = "/org/freedesktop/portal/desktop/request/1/1";

  void send(const Message& message) {
    dbus_connection_send(bus_, message.get(), nullptr);
    dbus_connection_flush(bus_);
  }

  DBusConnection* bus_;
};

constexpr const char* waiting_words = "Choose the file in the dialog";
constexpr const char* own_list = "File name or path";

}  // namespace

TEST_CASE_FIXTURE(BusSitting, "a game is opened, and its report saved, in the desktop's dialogs") {
  game(bridge_begun);
  std::filesystem::rename(file(), home / "é 100%.vedette");
  const std::string folder = "file://" + home.path().string();
  Portal portal(address);
  desktop::Driver window;
  window.press("ctrl+o");
  CHECK_HAS(portal.take_dialog("OpenFile"), say("x11:{:x}", whole_number(window.window()).value()));
  portal.respond(0, folder + "/%C3%A9%20100%25.vedette");
  desktop::wait_until([&] { return window.step() > 0; }, "the game");

  window.press("ctrl+3");
  window.click("Story");
  window.click("story/Save the page");
  const std::string asked = portal.take_dialog("SaveFile");
  for (const std::string& part : {std::string("*.[hH][tT][mM][lL]"), std::string("current_name"), home.path().string()})
    CHECK_HAS(asked, part);
  portal.respond(0, folder + "/report");
  CHECK(window.shows("report.html"));
  CHECK_HAS(read_file(home / "report.html"), "<html");

  // The dialog cannot have asked about replacing a name that it was not given.
  home.write("report.html", "Mine");
  window.click("story/Save the page");
  portal.take_dialog("SaveFile");
  portal.respond(0, folder + "/report");
  CHECK(window.shows("That file is already there"));
  CHECK(read_file(home / "report.html") == "Mine");
}

TEST_CASE_FIXTURE(BusSitting, "the desktop's dialog is cancelled from either window, and ours stands in if it fails") {
  desktop::Driver window;
  window.press("ctrl+o");
  CHECK(window.shows(own_list));  // the bus has no portal yet
  window.click("Cancel");

  Portal portal(address);
  window.press("ctrl+o");
  portal.take_dialog("OpenFile");
  CHECK(window.shows(waiting_words));
  portal.respond(1);
  desktop::wait_until([&] { return !window.find(waiting_words); }, "the dialog to close");
  CHECK_FALSE(window.find(own_list));

  window.press("ctrl+o");
  portal.take_dialog("OpenFile");
  window.click("Choose here instead");
  portal.take_call("org.freedesktop.portal.Request", "Close");
  CHECK(window.shows(own_list));
  window.click("Cancel");

  window.press("ctrl+o");
  portal.take_dialog("OpenFile");
  portal.respond(0, "sftp://elsewhere/game.vedette");
  CHECK(window.shows(own_list));
  window.click("Cancel");

  window.press("ctrl+o");
  portal.take_dialog("OpenFile");
  CHECK(window.quit() == 0);
}

}  // namespace vedette
