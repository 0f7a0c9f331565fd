#include <windows.h>

#include "engine/core/text.hpp"
#include "engine/files/encoding.hpp"
#include "gui/platform/desktop.hpp"

namespace vedette::gui {

void show_fatal_error(std::string_view message) {
  const Path wide = say("Vedette cannot go on. {}", valid_utf8(message));
  MessageBoxW(nullptr, wide.c_str(), L"Vedette", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

}  // namespace vedette::gui
