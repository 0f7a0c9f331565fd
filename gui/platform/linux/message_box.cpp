// The box is another program's (zenity, kdialog or xmessage), and stays up after Vedette has exited.
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/files/encoding.hpp"
#include "gui/platform/desktop.hpp"
#include "gui/platform/linux/launch.hpp"

namespace vedette::gui {
namespace {

// kdialog reads its text as HTML, after undoing backslashes.
std::string as_rich_text(std::string_view text) {
  std::string html = "<p>";
  for (const char letter : text) {
    const bool special = std::string_view("<>&\\").find(letter) != std::string_view::npos;
    html += special ? say("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html + "</p>";
}

// xmessage knows only Latin-1, which is UTF-8's characters of one byte and those of two that begin C2 or C3.
std::string as_latin1(std::string_view text) {
  std::string narrow;
  unsigned lead = 0;
  for (const char letter : text) {
    const unsigned byte = static_cast<unsigned char>(letter);
    if (byte < 0x80) narrow += letter;
    if (byte > 0xC3) narrow += '?';
    if (lead == 0xC2 || lead == 0xC3) narrow += static_cast<char>((lead & 3U) << 6U | (byte & 0x3FU));
    lead = byte;
  }
  return narrow;
}

}  // namespace

void show_fatal_error(std::string_view message) {
  const bool has_display = std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
  if (!has_display || isatty(STDERR_FILENO) == 1) return;
  const std::string text = say("Vedette cannot go on. {}", valid_utf8(message));
  if (launch({"zenity", "--error", "--no-markup", "--width=560", "--title=Vedette", "--text=" + text})) return;
  if (launch({"kdialog", "--title", "Vedette", "--error", as_rich_text(text)})) return;
  launch({"xmessage", "-center", "-title", "Vedette", "-geometry", "720x200", "-xrm", "*message.wrap: word", "-default",
          "okay", as_latin1(text)});
}

}  // namespace vedette::gui
