// The system's file dialog. If it is modeless, the loop goes on drawing beside it.
#pragma once

#include <atomic>
#include <thread>

#include "gui/platform/desktop.hpp"

namespace vedette::gui {

class OpenDialog {
 public:
  OpenDialog(const FileQuestion& question, NativeWindow owner);

  // The loop is woken when there is one.
  [[nodiscard]] std::optional<FileAnswer> answer() const;

 private:
  FileAnswer answer_;
  std::atomic<bool> answered_ = false;
  std::jthread asking_;  // last, so that it closes the dialog before the rest is destroyed
};

}  // namespace vedette::gui
