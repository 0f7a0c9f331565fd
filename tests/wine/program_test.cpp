// vedette.exe as a Windows program.
#include <set>

#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"
#include "tests/support/loopback.hpp"
#include "tests/wine/wine.hpp"

namespace vedette::wine {
namespace {

using desktop::Driver;

TEST_CASE("vedette.exe is one small windowed program, that needs only Windows's own libraries") {
  const std::string headers = desktop::output_of(say("x86_64-w64-mingw32-objdump -p '{}'", program.string()));
  CHECK_HAS(headers, "(Windows GUI)");
  const std::set<std::string> of_windows{"advapi32.dll", "gdi32.dll",   "imm32.dll",  "kernel32.dll", "msvcrt.dll",
                                         "ole32.dll",    "shell32.dll", "user32.dll", "iphlpapi.dll", "ws2_32.dll"};
  int libraries = 0;
  for (const std::string_view line : split(headers, '\n')) {
    constexpr std::string_view mark = "\tDLL Name: ";
    if (!line.starts_with(mark)) continue;
    ++libraries;
    CHECK_MESSAGE(of_windows.contains(lower_ascii(line.substr(mark.size()))), std::string(line));
  }
  CHECK(libraries > 3);
  for (const Path& download : {program, installer}) CHECK(std::filesystem::file_size(download) < 25'000'000);

  const auto resource = [](const char* type) {
    std::string bytes = desktop::output_of(say("wrestool --extract --raw --type={} '{}'", type, program.string()));
    std::erase(bytes, '\0');
    return bytes;
  };
  CHECK_HAS(resource("version"), "ProductVersion" VEDETTE_VERSION);
  CHECK_HAS(resource("24"), "PerMonitorV2");
  CHECK_HAS(desktop::output_of(say("wrestool --list --type=group_icon '{}'", program.string())), "GLFW_ICON");
}

TEST_CASE("without OpenGL 3.3, a message box says so") {
  const Path log = windows().profile() / "message.log";
  desktop::Process started({"sh", "-c", say("exec wine '{}' 2>'{}'", program.string(), log.string())},
                           {"MESA_GL_VERSION_OVERRIDE=2.1", "WINEDEBUG=-all,+msgbox"});
  window_called("Vedette");
  screenshot("no OpenGL");
  desktop::output_of("xdotool key Return");
  CHECK(started.wait() == 1);
  CHECK_HAS(read_file(log), "Vedette cannot go on. The dashboard needs OpenGL 3.3");
}

TEST_CASE("the type follows the monitor's scale, and the window reopens at the size that it had") {
  windows().forget_player();
  const auto at_scale = [](int percent) {
    piped({"wine", "reg", "add", R"(HKCU\Control Panel\Desktop)", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d",
           std::to_string(96 * percent / 100)});
    Driver window(Driver::UnderWine{{"wine", program.string()}});
    const std::pair sizes{window.box_of("View").height, window.frame()};
    screenshot(say("at {} percent", percent));
    CHECK(window.quit() == 0);
    return sizes;
  };
  const auto large = at_scale(150);
  const auto again = at_scale(150);
  const auto usual = at_scale(100);
  CHECK(large.first == doctest::Approx(usual.first * 1.5).epsilon(0.05));
  CHECK((again.second == large.second));
}

// Wine only records the request, so this cannot show that Windows grants it.
TEST_CASE("the screen is asked to stay on once a game is in play") {
  windows().forget_player();
  const Path log = windows().profile() / "power.log";
  Driver window(Driver::UnderWine{{"sh", "-c", say("exec wine '{}' 2>'{}'", program.string(), log.string())},
                                  {"WINEDEBUG=-all,fixme+powermgnt"}});
  CHECK(read_file(log).find("PowerCreateRequest") == std::string::npos);
  window.press("1");
  CHECK_HAS(read_file(log), "PowerCreateRequest");
  CHECK(window.quit() == 0);
}

TEST_CASE("the gamepad libraries, which have threads of their own, stay loaded until the program has ended") {
  windows().forget_player();
  const Path log = windows().profile() / "libraries.log";
  Driver window(Driver::UnderWine{{"sh", "-c", say("exec wine '{}' 2>'{}'", program.string(), log.string())},
                                  {"WINEDEBUG=-all,+loaddll"}});
  CHECK(window.quit() == 0);
  const std::string mentions = desktop::output_of(say("grep -aiE 'xinput|dinput' '{}'", log.string()));
  CHECK_HAS(mentions, "Loaded");
  CHECK_MESSAGE(mentions.find("Unloaded") == std::string::npos, mentions);
}

TEST_CASE("files are saved and opened in the system's dialogs") {
  windows().forget_player();
  const Path documents = windows().profile() / "Documents";
  const Path game = documents / "Schlacht bei Höchstädt.vedette";
  write_file(game, read_file(Path(VEDETTE_SOURCE_DIR) / "tests/data/raid-v1.vedette"));
  const Step step = history_in(game).cursor;
  Driver window(Driver::UnderWine{{"wine", program.string()}});
  const auto answer = [&](const std::string& title, const std::string& keys) {
    const std::string dialog = window_called(title + ".*");
    screenshot(title);
    desktop::output_of("xdotool " + keys);
    desktop::wait_until([&] { return desktop::output_of("xdotool getactivewindow") != dialog; }, "the dialog to close");
    desktop::output_of(say("xdotool windowactivate --sync {}", window.window()));
  };
  desktop::output_of("xdotool key ctrl+o");
  answer("Open", "key Escape");
  CHECK(window.step() == 0);
  desktop::output_of("xdotool key ctrl+o");
  answer("Open", "type --delay 60 'Schlacht bei Höchstädt.vedette'; xdotool key Return");
  desktop::wait_until([&] { return window.step() == step.value; }, "the first release's game");

  window.press("ctrl+3");
  window.click("Story");
  desktop::output_of("xdotool " + window.move_to("story/Save the page") + "click 1");
  answer("Save the story", "key Home shift+End type --delay 60 'Récit'; xdotool key Return");
  CHECK(window.shows("Récit.html"));
  CHECK_HAS(read_file(documents / "Récit.html", limits::picture_bytes), "<html");
  CHECK(window.quit() == 0);
}

TEST_CASE("a phone plays a game that is served, and then the dashboard's, with the same key") {
  windows().forget_player();
  const Path game = windows().profile() / "served.vedette";
  const Path printed = windows().profile() / "served.json";
  REQUIRE(piped({VEDETTE_PROGRAM, "play", game.string()}, "new battle\n").status == 0);
  std::optional<desktop::Process> server(
      std::in_place, std::vector<std::string>{"sh", "-c",
                                              say("exec wine '{}' serve '{}' --bind 127.0.0.1 --port 0 --json >'{}'",
                                                  program.string(), windows().as_seen(game), printed.string())});
  desktop::wait_until([&] { return start_of_file(printed, 200).ends_with('\n'); }, "the address");
  const std::string line = read_file(printed);
  const loopback::Client phone(split(line, '"').at(3));
  CHECK(phone.type("next").status == 200);
  server.reset();

  Driver window(Driver::UnderWine{{"wine", program.string(), windows().as_seen(game)}});
  window.click("top/Phone");
  CHECK(window.shows("/code"));
  screenshot("phone");
  CHECK(phone.type("next").status == 200);
  desktop::wait_until([&] { return window.step() == 3; }, "the phone's step");
  CHECK(window.quit() == 0);
}

TEST_CASE("a screenshot may be larger than the desktop") {
  const Path picture = windows().profile() / "large.png";
  REQUIRE(piped({"wine", program.string(), "screenshot", "--size=2560x1440", "--theme=light", "-o", picture.string()})
              .status == 0);
  const Image image = decode_picture(read_file(picture, limits::picture_bytes));
  CHECK(image.width * 9 == image.height * 16);
  CHECK(*image.at(image.width - 2, image.height - 2) == 0xE3);
}

}  // namespace
}  // namespace vedette::wine
