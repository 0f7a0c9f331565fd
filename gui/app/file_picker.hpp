// The dialog for choosing a file.
#pragma once

#include <memory>

#include "gui/context/intent.hpp"
#include "gui/platform/open_dialog.hpp"
#include "gui/platform/window.hpp"

namespace vedette::gui {

// Chooses a file to read or to write. It uses the system's dialog, or our own list on a desktop that has none.
class FilePicker {
 public:
  FilePicker(PickFile request, const Path& folder, const Window& window);

  // Returns whether the picker is still open. A chosen file is handed to the request.
  bool draw();
  [[nodiscard]] const Path& folder() const { return folder_; }

 private:
  struct Item {
    std::string name;
    bool is_folder;
  };

  void enter(const Path& folder);
  bool confirm();
  bool take(const FileAnswer& answer);
  bool draw_waiting();
  bool draw_list();

  PickFile request_;
  std::unique_ptr<OpenDialog> dialog_;
  Path folder_, to_replace_;
  std::vector<Item> items_;
  std::string name_, complaint_;
  bool focused_ = false;
};

}  // namespace vedette::gui
