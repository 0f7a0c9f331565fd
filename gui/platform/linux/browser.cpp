#include <filesystem>

#include "gui/platform/desktop.hpp"
#include "gui/platform/linux/launch.hpp"

namespace vedette::gui {

// An absolute path cannot be taken for an option or an address.
bool open_in_browser(const Path& page) { return launch({"xdg-open", std::filesystem::absolute(page).string()}); }

}  // namespace vedette::gui
