#include "gui/app/file_picker.hpp"

#include "engine/files/encoding.hpp"
#include "gui/platform/assign.hpp"
#include "gui/platform/imgui_versions.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

float tallest_file_list() { return px(420); }
float height_around_file_list() { return px(280); }  // for the picker's title, field and buttons

}  // namespace

FilePicker::FilePicker(PickFile request, const Path& folder, const Window& window)
    : request_(std::move(request)), name_(request_.save_as.value_or("")) {
  enter(folder);
  if (file_dialog_kind() == FileDialogKind::none) return;
  dialog_ = std::make_unique<OpenDialog>(FileQuestion{request_.title, request_.extensions, request_.save_as, folder},
                                         window.native());
}

void FilePicker::enter(const Path& folder) {
  folder_ = folder;
  items_.clear();
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end;
       entry != end && items_.size() < limits::list_items; entry.increment(error)) {
    std::error_code ignored;
    const Item item{entry->path().filename().string(), entry->is_directory(ignored)};
    const bool wanted = item.is_folder || request_.extensions.empty() ||
                        std::ranges::count(request_.extensions, lower_ascii(entry->path().extension().string())) > 0;
    if (wanted && !item.name.starts_with('.')) items_.push_back(item);
  }
  std::ranges::sort(items_, {}, [](const Item& item) { return std::pair{!item.is_folder, lower_ascii(item.name)}; });
  complaint_ = error ? say("This folder cannot be read: {}.", error.message()) : "";
}

bool FilePicker::confirm() {
  Path path = name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    enter(path.lexically_normal());
    name_ = request_.save_as.value_or("");
    focused_ = false;
    return false;
  }
  if (request_.save_as && !path.has_extension() && !request_.extensions.empty()) path += request_.extensions.front();
  if (!request_.save_as && !is_present(path)) {
    complaint_ = say("There is no file {}.", path.string());
  } else if (request_.save_as && is_present(path) && assign_if_changed(to_replace_, path)) {
    complaint_ = "That file is already there. Save again to replace it.";
  } else {
    request_.then(path);
    return true;
  }
  focused_ = false;
  return false;
}

// Returns whether there is more to ask.
bool FilePicker::take(const FileAnswer& answer) {
  if (answer.kind != FileAnswer::Kind::chosen) return answer.kind == FileAnswer::Kind::no_dialog;
  enter(answer.path.parent_path());
  name_ = answer.path.filename().string();
  to_replace_ = answer.path;  // the dialog has asked about that name, though not about it with an extension added
  return !confirm();
}

bool FilePicker::draw() {
  if (const auto answer = dialog_ ? dialog_->answer() : std::nullopt) {
    dialog_.reset();
    if (!take(*answer)) return false;
  }
  paragraph(request_.title, Face::title);
  return dialog_ ? draw_waiting() : draw_list();
}

bool FilePicker::draw_waiting() {
  hint("Choose the file in the dialog that has opened.");
  const Row row;
  if (button({"Choose here instead"})) dialog_.reset();
  return !button({.label = "Cancel", .key = "Esc"});
}

bool FilePicker::draw_list() {
  hint(valid_utf8(folder_.string()));
  std::optional<Path> next;
  bool chosen = false;
  {
    const Region region("files", next_box(line_width(), std::min(tallest_file_list(), ImGui::GetIO().DisplaySize.y -
                                                                                          height_around_file_list())));
    for (const Item& item : items_) {
      const std::string label = valid_utf8(item.name) + (item.is_folder ? "/" : "");
      if (!button(
              {.label = label, .tone = lit_or_quiet(name_ == item.name), .width = line_width(), .align = Align::left}))
        continue;
      if (item.is_folder) next = folder_ / item.name;
      if (!item.is_folder) chosen = !assign_if_changed(name_, item.name);
    }
    if (items_.empty()) hint("Nothing of that kind is here.");
  }
  if (!std::exchange(focused_, true)) imgui_versions::focus_next_field();
  chosen = text_field({"File name or path", 0, limits::text_bytes,
                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll},
                      name_) ||
           chosen;
  paragraph(complaint_, Face::body, theme().gold);
  const Row row;
  const std::string_view verb = request_.save_as ? "Save" : "Open";
  if (button({verb, Tone::lit, refuse_if(name_.empty(), "Choose a file.")})) chosen = true;
  if (button({"Up"})) next = folder_.parent_path();
  if (button({"Home"})) next = home_folder();
  if (button({.label = "Cancel", .key = "Esc"})) return false;
  if (next) enter(*next);
  return !chosen || !confirm();
}

}  // namespace vedette::gui
