// The dialog for choosing a file.
#pragma once

#include "gui/context/intent.hpp"

namespace vedette::gui {

// Chooses a file to read or to write. It is our own, as no toolkit's dialog is on every desktop.
class FilePicker {
 public:
  FilePicker(PickFile request, const Path& folder);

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

  PickFile request_;
  Path folder_, to_replace_;
  std::vector<Item> items_;
  std::string name_, complaint_;
  bool focused_ = false;
};

}  // namespace vedette::gui
