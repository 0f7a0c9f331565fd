#include "tests/wine/wine.hpp"

#include <algorithm>

#include "tests/support/system.hpp"

namespace vedette::wine {
namespace {

// Wine's shortcuts hold only Western letters, so the tests put others in the names of files.
constexpr const char* user = "Jürgen Ærø";

}  // namespace

Windows::Windows() {
  set_environment_value("WINEPREFIX", (folder_ / "prefix").string());
  set_environment_value("WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe=d");
  set_environment_value("WINEDEBUG", "-all");
  set_environment_value("LC_ALL", "C.UTF-8");
  set_environment_value("USER", user);
  made_folder(folder_ / "prefix");
  // The server is kept up, or each command would wait for a new one. Its programs must not hold our streams open.
  if (desktop::Process({"sh", "-c", "exec >/dev/null 2>&1; wineserver -p && wineboot -i && winecfg -v win10"}).wait() !=
      0)
    throw std::runtime_error("Wine did not start.");
}

// This ends the programs of our own prefix, and no others.
Windows::~Windows() { desktop::Process({"sh", "-c", "wineserver -k; wineserver -w"}).wait(); }

Path Windows::profile() const { return folder_ / "prefix/drive_c/users" / user; }

std::string Windows::as_seen(const Path& path) const {
  const std::string drive_c = (folder_ / "prefix/drive_c").string();
  std::string text = path.string();
  text = text.starts_with(drive_c) ? "C:" + text.substr(drive_c.size()) : "Z:" + text;
  std::ranges::replace(text, '/', '\\');
  return text;
}

void Windows::forget_player() const {
  for (const char* folder : {"Saved Games/Vedette", "AppData/Roaming/Vedette"})
    std::filesystem::remove_all(profile() / folder);
}

std::string Windows::registry(const std::string& key, const std::string& value) const {
  const Output found = piped({"wine", "reg", "query", "HKCU\\" + key, value.empty() ? "/ve" : "/v", value});
  return found.status == 0 ? found.out : "";
}

Windows& windows() {
  static Windows one;
  return one;
}

Output piped(const std::vector<std::string>& words, const std::string& input) {
  windows();
  const Path folder = made_folder(unused_path(data_folder(), "piped", ""));
  write_file(folder / "in", input);
  std::vector<std::string> line{"bash", "-c", R"(cat "$0/in" | "$@" 2>"$0/err" | cat >"$0/out"; exit ${PIPESTATUS[1]})",
                                folder.string()};
  std::ranges::copy_if(words, std::back_inserter(line), [](const std::string& word) { return !word.empty(); });
  const int status = desktop::Process(line).wait();
  return {status, read_file(folder / "out", limits::game_bytes), read_file(folder / "err", limits::game_bytes)};
}

Path screenshot(const std::string& name) {
  Path picture = made_folder(built / "screenshots") / (name + ".png");
  REQUIRE(desktop::Process({"import", "-window", "root", "PNG24:" + picture.string()}).wait() == 0);
  return picture;
}

std::string window_called(const std::string& title) {
  std::string window;
  const std::string search = say("xdotool search --onlyvisible --name '^{}$' 2>/dev/null", title);
  desktop::wait_until([&] { return !(window = desktop::output_of(search)).empty(); }, "the window " + title);
  desktop::output_of(say("xdotool windowactivate --sync {}", window));
  return window;
}

}  // namespace vedette::wine
