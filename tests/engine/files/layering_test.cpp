#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/files/disk.hpp"

namespace vedette {

TEST_CASE("a folder includes only itself and those before it, and the rules touch no file, clock or window") {
  const std::vector<std::string> order{
      "engine/core/",    "engine/chance/",       "engine/army/",   "engine/ground/",  "engine/enemy/",
      "engine/fire/",    "engine/field/",        "engine/battle/", "engine/general/", "engine/raid/",
      "engine/colonel/", "engine/campaign/",     "engine/game/",   "engine/files/",   "engine/lists/",
      "engine/store/",   "engine/presentation/", "engine/report/", "engine/console/", "engine/remote/",
      "engine/program/", "gui/platform/",        "gui/dock/",      "gui/widgets/",    "gui/context/",
      "gui/banner/",     "gui/panels/",          "gui/app/",       "gui/main.cpp"};
  const auto layer_of = [&](std::string_view path) {
    return std::ranges::find_if(order, [&](const std::string& folder) { return path.starts_with(folder); }) -
           order.begin();
  };
  // The list reader's stages, which are all of one layer.
  const auto stage_of = [](std::string_view path) {
    constexpr auto stages =
        names("engine/lists/tokens/", "engine/lists/fields/", "engine/lists/kinds/", "engine/lists/sheets/");
    return std::ranges::find_if(stages, [&](std::string_view stage) { return path.starts_with(stage); }) -
           stages.begin();
  };
  const auto no_stage = stage_of("");
  int includes = 0;
  for (const char* top : {"engine", "gui"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(VEDETTE_SOURCE_DIR) / top)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
      const std::string name = entry.path().lexically_relative(VEDETTE_SOURCE_DIR).generic_string();
      CAPTURE(name);
      REQUIRE(layer_of(name) < count_of(order));
      const std::string folder = entry.path().parent_path().filename().string();
      const bool of_a_system = folder == "linux" || folder == "windows";
      const std::string source = read_file(entry.path());
      for (const std::string_view line : split(source, '\n')) {
        // Versions of a library may differ in these two. Systems differ only by their folders.
        if (line.starts_with("#if"))
          CHECK((of_a_system || name == "engine/core/stopping.hpp" || name == "gui/platform/imgui_versions.cpp"));
        if (!line.starts_with("#include ")) continue;
        const std::string included(line.substr(10));
        CAPTURE(included);
        const auto is_any = [&](auto starts) {
          return std::ranges::any_of(starts, [&](std::string_view start) { return included.starts_with(start); });
        };
        ++includes;
        if (is_any(names("engine/", "gui/"))) CHECK(layer_of(included) <= layer_of(name));
        if (stage_of(included) != no_stage) CHECK(stage_of(included) <= stage_of(name));
        if (is_any(names("imgui"))) CHECK((name.starts_with("gui/") && !name.starts_with("gui/dock/")));
        if (is_any(names("GLFW", "glad"))) CHECK(name.starts_with("gui/platform/"));
        if (is_any(names("unistd", "fcntl", "sys/", "arpa/", "winsock", "dlfcn", "xcb", "dbus", "windows",
                         "gui/platform/linux/")))
          CHECK(of_a_system);
        if (is_any(names("filesystem", "fstream", "chrono", "ctime", "random", "iostream")))
          CHECK(layer_of(name) > layer_of("engine/game/"));
      }
    }
  }
  CHECK(includes > 300);
}

// Two types of one name link without complaint, and then each may be given the other's destructor.
TEST_CASE("no two of the engine's headers define a type of the same name") {
  std::map<std::string, std::string> homes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(VEDETTE_SOURCE_DIR) / "engine")) {
    if (entry.path().extension() != ".hpp") continue;
    const std::string source = read_file(entry.path());
    std::string_view space;
    for (const std::string_view line : split(source, '\n')) {
      const auto words = split(line, ' ');
      if (line.starts_with("namespace ")) space = words.at(1);
      if (!(line.starts_with("struct ") || line.starts_with("class ")) || line.find('{') == line.npos) continue;
      const auto [home, is_first] = homes.emplace(say("{}::{}", space, words.at(1)), entry.path().string());
      CHECK_MESSAGE(is_first, say("{} is in {} and {}", home->first, home->second, entry.path().string()));
    }
  }
  CHECK(homes.size() > 300);
}

}  // namespace vedette
