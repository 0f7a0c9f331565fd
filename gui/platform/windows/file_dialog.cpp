#include <shobjidl.h>
#include <windows.h>
#include <wrl/client.h>

#include <array>

#include "engine/core/text.hpp"
#include "gui/platform/desktop.hpp"

namespace vedette::gui {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(const std::string& text) { return Path(text).native(); }

void set_filters(IFileDialog& dialog, const std::vector<std::string>& extensions) {
  if (extensions.empty()) return;
  const std::wstring patterns = wide('*' + joined(extensions, ";*"));
  const std::array<COMDLG_FILTERSPEC, 2> filters{{{patterns.c_str(), patterns.c_str()}, {L"All files", L"*.*"}}};
  dialog.SetFileTypes(filters.size(), filters.data());
  dialog.SetDefaultExtension(wide(extensions.front().substr(1)).c_str());
}

void set_up(IFileDialog& dialog, const FileQuestion& question) {
  FILEOPENDIALOGOPTIONS options = 0;
  dialog.GetOptions(&options);
  if (question.save_as) options |= FOS_OVERWRITEPROMPT;
  dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
  dialog.SetTitle(wide(question.title).c_str());
  set_filters(dialog, question.extensions);
  if (question.save_as) dialog.SetFileName(wide(*question.save_as).c_str());
  ComPtr<IShellItem> folder;
  if (SUCCEEDED(SHCreateItemFromParsingName(question.folder.c_str(), nullptr, IID_PPV_ARGS(&folder))))
    dialog.SetFolder(folder.Get());
}

FileAnswer answer_to(const FileQuestion& question, HWND owner) {
  ComPtr<IFileDialog> dialog;
  const CLSID& kind = question.save_as ? CLSID_FileSaveDialog : CLSID_FileOpenDialog;
  if (FAILED(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)))) return {};
  set_up(*dialog.Get(), question);
  const HRESULT shown = dialog->Show(owner);
  SetForegroundWindow(owner);  // after a question about replacing, the keyboard may be left with no window
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {FileAnswer::Kind::cancelled};
  ComPtr<IShellItem> item;
  wchar_t* name = nullptr;
  if (FAILED(shown) || FAILED(dialog->GetResult(&item)) || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name)))
    return {};
  FileAnswer answer{FileAnswer::Kind::chosen, name};
  CoTaskMemFree(name);
  return answer;
}

}  // namespace

FileDialogKind file_dialog_kind() { return FileDialogKind::modal; }

FileAnswer ask_for_file(const FileQuestion& question, NativeWindow owner, const StopToken&) {
  if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) return {};
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  FileAnswer answer = answer_to(question, reinterpret_cast<HWND>(owner));
  CoUninitialize();
  return answer;
}

}  // namespace vedette::gui
