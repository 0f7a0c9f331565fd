#include "gui/platform/open_dialog.hpp"

#include "gui/platform/window.hpp"

namespace vedette::gui {

OpenDialog::OpenDialog(const FileQuestion& question, NativeWindow owner) {
  const auto ask = [this, question, owner](const StopToken& stop) {
    try {
      answer_ = ask_for_file(question, owner, stop);
    } catch (const std::exception&) {  // our own list takes its place
    }
    answered_ = true;
    Window::wake();
  };
  if (file_dialog_kind() == FileDialogKind::modal) {
    ask({});
  } else {
    asking_ = std::jthread(ask);
  }
}

std::optional<FileAnswer> OpenDialog::answer() const { return answered_ ? std::optional(answer_) : std::nullopt; }

}  // namespace vedette::gui
