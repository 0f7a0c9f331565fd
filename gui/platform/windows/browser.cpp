#include <windows.h>
// It needs the types of windows.h.
#include <shellapi.h>

#include "gui/platform/desktop.hpp"

namespace vedette::gui {

bool open_in_browser(const Path& page) {
  SHELLEXECUTEINFOW request{.cbSize = sizeof(SHELLEXECUTEINFOW), .fMask = SEE_MASK_FLAG_NO_UI};
  request.lpFile = page.c_str();
  request.nShow = SW_SHOWNORMAL;
  return ShellExecuteExW(&request) != FALSE;
}

}  // namespace vedette::gui
