// From installing to uninstalling, as a player would.
#include <set>

#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"
#include "tests/wine/wine.hpp"

namespace vedette::wine {
namespace {

const std::string listing = R"(Software\Microsoft\Windows\CurrentVersion\Uninstall\Vedette)";

// An earlier version's installer: the same program, with a file that this version no longer has.
Path earlier_installer(const ScratchFolder& folder) {
  folder.write("earlier/docs/old/withdrawn.md", "Withdrawn");
  std::filesystem::copy(program, folder / "earlier");
  const Path maker = Path(VEDETTE_SOURCE_DIR) / "packaging/windows/make-installer";
  Path made = folder / "earlier-setup.exe";
  REQUIRE(desktop::Process({maker.string(), (folder / "earlier").string(), "0.9.0",
                            (built / "packaging/vedette.ico").string(), made.string()})
              .wait() == 0);
  return made;
}

int colours_in(const Path& picture) {
  const Image image = decode_picture(read_file(picture, limits::picture_bytes));
  std::set<int> colours;
  for (std::size_t i = 0; i < image.pixels.size(); i += Image::channels)
    colours.insert(image.pixels[i] << 16 | image.pixels[i + 1] << 8 | image.pixels[i + 2]);
  return count_of(colours);
}

TEST_CASE("a player installs, plays, reopens, upgrades and uninstalls, and his games are kept") {
  using desktop::Driver;
  windows().forget_player();
  const ScratchFolder folder;
  const Path profile = windows().profile();
  const Path installed = profile / "AppData/Local/Programs/Vedette";
  const Path shortcut = profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Vedette.lnk";
  const Path settings = profile / "AppData/Roaming/Vedette/settings.json";

  REQUIRE(piped({"wine", earlier_installer(folder).string(), "/S"}).status == 0);
  CHECK_HAS(windows().registry(listing, "DisplayVersion"), "0.9.0");
  REQUIRE(is_present(shortcut));

  int step = 0;
  Path game;
  {
    Driver window(Driver::UnderWine{{"wine", "start", "/wait", windows().as_seen(shortcut)}});
    window.press("2 space space space");
    const int before = window.step();
    window.click("Undo");
    CHECK(window.step() == before - 1);
    window.click("Redo");
    window.command("name CON");
    window.command("name Con");
    step = before + 2;
    desktop::wait_until([&] { return window.step() == step; }, "both names");
    // It is not numbered for being in its own way. Wine, unlike Windows, leaves the letters in their old case.
    game = files_in(profile / "Saved Games/Vedette/games", game_extension).at(0);
    CHECK(lower_ascii(game.filename().string()) == "con_.vedette");
    CHECK(history_in(game).cursor.value == step);
    // A window that was blank, or had no type, would have a few dozen.
    CHECK(colours_in(screenshot("a battle")) > 1000);

    // The installer leaves a running Vedette whole.
    CHECK(piped({"wine", installer.string(), "/S"}).status == 2);
    CHECK(is_present(installed / "docs/old/withdrawn.md"));
    window.quit();
  }

  const Path misplaced = installed / "docs/My game.vedette";
  std::filesystem::copy(game, misplaced);
  const std::string kept_settings = read_file(settings);
  REQUIRE(piped({"wine", installer.string(), "/S"}).status == 0);
  CHECK_HAS(windows().registry(listing, "DisplayVersion"), VEDETTE_VERSION);
  CHECK(is_missing(installed / "docs/old"));
  CHECK(read_file(settings) == kept_settings);
  CHECK_HAS(piped({"wine", (installed / "vedette.com").string(), "--version"}).out, VEDETTE_VERSION);
  const std::string licences = read_file(installed / "licences.txt", limits::picture_bytes);
  for (const char* inside : {"libimgui",         "libglfw",      "libfreetype",
                             "libsqlite",        "libexif",      "libgif",
                             "libzip",           "zlib1g",       "libpugixml",
                             "libutf8proc",      "libstb",       "libfmt",
                             "libtoml",          "libcli11",     "nlohmann",
                             "python3-glad",     "fonts-roboto", "fonts-linuxlibertine",
                             "fonts-dejavu",     "fonts-droid",  "gcc-mingw",
                             "mingw-w64-common", "nsis",         "/usr/share/common-licenses/LGPL-2.1"})
    CHECK_MESSAGE(licences.find(say("\n\n{}", inside)) != std::string::npos, inside);

  {
    Driver reopened(Driver::UnderWine{{"wine", (installed / "vedette.exe").string()}});
    CHECK(reopened.step() == step);
    reopened.press("space");
    CHECK(history_in(game).cursor.value == step + 1);
    CHECK(reopened.quit() == 0);
  }
  {
    // Windows lays the user's file types over the machine's. Wine reads only the machine's.
    for (const std::string key : {R"(\Software\Classes\.vedette)", R"(\Software\Classes\Vedette.Game)"})
      REQUIRE(piped({"wine", "reg", "copy", "HKCU" + key, "HKLM" + key, "/s", "/f"}).status == 0);
    Driver double_clicked(Driver::UnderWine{{"wine", "start", "/wait", windows().as_seen(misplaced)}});
    CHECK(double_clicked.step() == step);
    double_clicked.quit();
  }

  const std::string bytes = read_file(game, limits::game_bytes);
  REQUIRE(piped({"wine", (installed / "uninstall.exe").string(), "/S"}).status == 0);
  desktop::wait_until([&] { return windows().registry(listing, "DisplayVersion").empty(); }, "the uninstaller");
  CHECK(windows().registry(R"(Software\Classes\.vedette)").empty());
  CHECK(files_in(shortcut.parent_path(), ".lnk").empty());
  CHECK(desktop::output_of(say("find '{}' -type f", installed.string())) == misplaced.string());
  CHECK((read_file(game, limits::game_bytes) == bytes));
  CHECK(is_present(settings));
}

}  // namespace
}  // namespace vedette::wine
