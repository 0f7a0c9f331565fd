// GNOME, KDE and the rest each show their own dialog through the XDG desktop portal.
#include <cctype>
#include <charconv>
#include <chrono>

#include "engine/core/text.hpp"
#include "gui/platform/desktop.hpp"
#include "gui/platform/linux/bus.hpp"

namespace vedette::gui {
namespace {

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* portal_request = "org.freedesktop.portal.Request";

// The portal's patterns mind case, and cameras write .JPG.
std::string pattern_for(std::string_view extension) {
  std::string pattern = "*";
  for (const unsigned char letter : extension)
    pattern += std::isalpha(letter) != 0 ? say("[{:c}{:c}]", letter, std::toupper(letter)) : say("{:c}", letter);
  return pattern;
}

void write_filter(bus::Writer& filters, const std::string& name, const std::vector<std::string>& extensions) {
  filters.container(DBUS_TYPE_STRUCT, nullptr, [&](bus::Writer& filter) {
    filter.text(name);
    filter.container(DBUS_TYPE_ARRAY, "(us)", [&](bus::Writer& patterns) {
      for (const std::string& extension : extensions) {
        patterns.container(DBUS_TYPE_STRUCT, nullptr, [&](bus::Writer& pattern) {
          pattern.number(0);  // a pattern, and not a MIME type
          pattern.text(pattern_for(extension));
        });
      }
    });
  });
}

void write_options(bus::Writer& options, const FileQuestion& question) {
  // So that a portal which never answers can still be cancelled.
  options.option("modal", "b", [](bus::Writer& value) { value.flag(false); });
  options.option("current_folder", "ay", [&](bus::Writer& value) { value.bytes(question.folder.string()); });
  if (question.save_as) options.option("current_name", "s", [&](bus::Writer& value) { value.text(*question.save_as); });
  if (question.extensions.empty()) return;
  options.option("filters", "a(sa(us))", [&](bus::Writer& value) {
    value.container(DBUS_TYPE_ARRAY, "(sa(us))", [&](bus::Writer& filters) {
      write_filter(filters, joined(question.extensions, " "), question.extensions);
      write_filter(filters, "All files", {""});
    });
  });
}

std::optional<Path> path_in(std::string_view uri) {
  constexpr std::string_view scheme = "file://";
  if (!uri.starts_with("file:///")) return std::nullopt;
  std::string path;
  for (uri.remove_prefix(scheme.size()); !uri.empty();) {
    unsigned char byte = 0;
    const bool escaped = uri.front() == '%' && uri.size() >= 3 &&
                         std::from_chars(uri.data() + 1, uri.data() + 3, byte, 16).ptr == uri.data() + 3;
    path += escaped ? static_cast<char>(byte) : uri.front();
    uri.remove_prefix(escaped ? 3 : 1);
  }
  return path;
}

// A response is a code and a table of results, whose "uris" is a variant that holds a list.
FileAnswer answer_in(const std::vector<bus::Value>& response, bool at_once) {
  enum Code : std::uint32_t { chosen, cancelled };
  const std::uint32_t code = response.at(0).number;
  // Any other code stands both for a dialog that was closed and for one that could not be shown.
  if (code != chosen) return {code != cancelled && at_once ? FileAnswer::Kind::no_dialog : FileAnswer::Kind::cancelled};
  for (const bus::Value& result : response.at(1).members) {
    if (result.members.at(0).text != "uris") continue;
    if (auto path = path_in(result.members.at(1).members.at(0).members.at(0).text))
      return {FileAnswer::Kind::chosen, std::move(*path)};
  }
  return {};
}

}  // namespace

FileDialogKind file_dialog_kind() {
  return bus::Connection::has_address() ? FileDialogKind::modeless : FileDialogKind::none;
}

FileAnswer ask_for_file(const FileQuestion& question, NativeWindow owner, const StopToken& stop) {
  using Clock = std::chrono::steady_clock;
  const auto desktop = bus::Connection::open();
  if (!desktop) return {};
  desktop->call({DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS, "AddMatch"}, [](bus::Writer& arguments) {
    arguments.text(say("type='signal',sender='{}',interface='{}',member='Response'", portal, portal_request));
  });
  const bus::Method chooser{portal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
                            question.save_as ? "SaveFile" : "OpenFile"};
  const std::uint32_t call = desktop->call(chooser, [&](bus::Writer& arguments) {
    arguments.text(owner == NativeWindow{} ? "" : say("x11:{:x}", static_cast<std::uintptr_t>(owner)));
    arguments.text(question.title);
    arguments.container(DBUS_TYPE_ARRAY, "{sv}", [&](bus::Writer& options) { write_options(options, question); });
  });

  std::string request;
  Clock::time_point opened;
  while (!stop.stop_requested()) {
    const auto message = desktop->receive();
    if (!message) continue;
    if (message->answers == call) {
      if (message->kind == bus::Received::Kind::error) return {};
      request = message->arguments.at(0).text;
      opened = Clock::now();
    } else if (message->kind == bus::Received::Kind::signal && message->path == request) {
      return answer_in(message->arguments, Clock::now() - opened < std::chrono::milliseconds(500));
    }
  }
  if (!request.empty()) desktop->call({portal, request.c_str(), portal_request, "Close"});
  return {FileAnswer::Kind::cancelled};
}

}  // namespace vedette::gui
