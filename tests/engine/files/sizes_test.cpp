#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/text.hpp"
#include "engine/files/disk.hpp"

namespace vedette {
namespace {

// Whether a number stands in the text between an opening, such as "px(", and the next closing bracket.
bool has_number_after(std::string_view line, std::string_view opening) {
  for (auto at = line.find(opening); at != std::string_view::npos; at = line.find(opening, at + 1)) {
    const std::string_view call = line.substr(at, line.find_first_of(")}", at) - at);
    const auto starts_number = [](char before, char letter) {
      return std::string_view(" (-").find(before) != std::string_view::npos && letter >= '0' && letter <= '9';
    };
    if (std::ranges::adjacent_find(call, starts_number) != call.end()) return true;
  }
  return false;
}

// A size is named by a one-line function of no arguments, outside any other.
bool has_bare_length(std::string_view line) {
  const bool names_a_size = !line.starts_with(' ') && line.find("() { return ") != std::string_view::npos;
  return !names_a_size && (has_number_after(line, "px(") || has_number_after(line, "Popup popup"));
}

}  // namespace

TEST_CASE("a bare length is told from a named one") {
  CHECK(has_bare_length("  box.cut_left(px(8));"));
  CHECK(has_bare_length("  return px(name) + px(low ? 178 : 232);"));
  CHECK(has_bare_length("void fill(Box box, float rounding = px(7));"));
  CHECK(has_bare_length(R"(  if (const Popup popup{"view", 420}) draw();)"));
  CHECK_FALSE(has_bare_length("inline float gap() { return px(8); }"));
  CHECK_FALSE(has_bare_length("  return px(heights.full) / 2;"));
}

TEST_CASE("the dashboard's lengths have names, in sizes.hpp or at the top of their own file") {
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(VEDETTE_SOURCE_DIR) / "gui")) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    ++files;
    const std::string source = read_file(entry.path());
    for (const std::string_view line : split(source, '\n')) {
      if (has_bare_length(line)) FAIL_CHECK(say("{}: {}", entry.path().filename().string(), line));
    }
  }
  CHECK(files > 50);
}

}  // namespace vedette
