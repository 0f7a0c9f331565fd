#include "engine/files/disk.hpp"

#include <algorithm>
#include <cstdint>
#include <system_error>

#include "engine/core/names.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/picture.hpp"

namespace vedette {
namespace {

// On Windows these name a device, in any folder and with any extension.
bool names_a_device(std::string_view stem) {
  constexpr auto devices = names("con", "prn", "aux", "nul", "conin$", "conout$");
  constexpr auto ports = names("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³");
  const std::string name = lower_ascii(trimmed(stem));
  if (name.starts_with("com") || name.starts_with("lpt")) return std::ranges::count(ports, name.substr(3)) > 0;
  return std::ranges::count(devices, name) > 0;
}

bool is_barred_from_names(char letter) {
  return static_cast<unsigned char>(letter) < ' ' ||
         std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) reject("{}: this is a folder, not a file.", path.string());
  std::string bytes = read_up_to(path, limit == SIZE_MAX ? limit : limit + 1, error);
  if (error) reject("{}: {}.", path.string(), error.message());
  if (bytes.size() <= limit) return bytes;
  // Most photos are larger than any text may be, and their size is not what is wrong with them.
  if (const auto format = picture_format(bytes); format && limit <= limits::file_bytes)
    reject("{}: this is not a text file, but a picture ({}).", path.string(), *format);
  reject("{}: the file is too large. The limit is {} MiB.", path.string(), limit >> 20U);
}

std::string start_of_file(const Path& path, std::size_t count) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) ? read_up_to(path, count, ignored) : "";
}

Path folder_holding(const Path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

bool is_legal_everywhere(std::string_view file) {
  return std::ranges::none_of(file, is_barred_from_names) && !names_a_device(file.substr(0, file.find('.')));
}

std::string file_safe(std::string_view name) {
  std::string safe = excerpt(trimmed(valid_utf8(name)), 100);
  std::ranges::replace_if(safe, is_barred_from_names, '-');
  safe.erase(0, safe.find_first_not_of('.'));
  if (!is_legal_everywhere(safe)) safe.insert(std::min(safe.find('.'), safe.size()), "_");
  return safe.empty() ? "Untitled" : safe;
}

Path unused_path(const Path& folder, std::string_view name, std::string_view extension) {
  const std::string stem = file_safe(name);
  Path path = folder / say("{}{}", stem, extension);
  for (int copy = 2; is_present(path); ++copy) path = folder / say("{} {}{}", stem, copy, extension);
  return path;
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
  std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (entry->path().extension() == extension) dated.emplace_back(entry->last_write_time(error), entry->path());
  }
  std::sort(dated.rbegin(), dated.rend());
  std::vector<Path> paths;
  paths.reserve(dated.size());
  for (auto& file : dated) paths.push_back(std::move(file.second));
  return paths;
}

Path made_folder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw WriteFailure(say("The folder {} could not be made: {}.", folder.string(), error.message()));
  return folder;
}

bool is_present(const Path& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

bool is_missing(const Path& path) {
  std::error_code ignored;
  return std::filesystem::symlink_status(path, ignored).type() == std::filesystem::file_type::not_found;
}

}  // namespace vedette
