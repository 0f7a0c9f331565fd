// Keeps tests out of the player's own folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

// A temporary folder. While it lives, the player's home, data and settings are inside it. Each test program keeps one
// for as long as it runs, so that no test can touch the real ones.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return (path_ / name).make_preferred(); }
  // Makes or overwrites a file, with any folders that it needs, and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
  std::vector<std::string> earlier_values_;
};

}  // namespace vedette
