// What only Windows has: programs that hold a file, names that it bars, and its own folders.
#include <windows.h>
#undef far  // the rules use these words
#undef near

#include <thread>

#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"
#include "tests/support/system.hpp"

namespace vedette::file_tests {
namespace {

// Opens a file as a virus scanner does, and lets it go after a moment, or only when it is destroyed.
class Scanner {
 public:
  enum class Stay : std::uint8_t { a_moment, for_good };

  Scanner(const Path& path, Stay stay, DWORD sharing = 0)
      : file_(CreateFileW(path.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr)) {
    REQUIRE((file_ != INVALID_HANDLE_VALUE));
    if (stay == Stay::for_good) return;
    letting_go_ = std::thread([this] {
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      CloseHandle(file_);
    });
  }
  ~Scanner() {
    if (letting_go_.joinable()) {
      letting_go_.join();
    } else {
      CloseHandle(file_);
    }
  }

 private:
  HANDLE file_;
  std::thread letting_go_;
};

TEST_CASE("a file that is held for a moment is tried again") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  saved(path, "new battle");
  const std::string bytes = read_file(path);
  const Scanner scanner(path, Scanner::Stay::a_moment);
  SUBCASE("to read it") { CHECK((read_file(path) == bytes)); }
  SUBCASE("to replace it") {
    write_file(path, "new");
    CHECK(read_file(path) == "new");
  }
  SUBCASE("to rename it") {
    CHECK(rename_without_replacing(path, folder / "renamed.vedette"));
    CHECK((read_file(folder / "renamed.vedette") == bytes));
  }
  SUBCASE("to delete it") {
    CHECK_FALSE(remove_file(path));
    CHECK(is_missing(path));
  }
  SUBCASE("to play it") {
    Session session = Session::open(path);
    run_script(session, "next");
    CHECK(history_in(path).head().value == 2);
  }
}

TEST_CASE("a step waits for a program that is reading the game") {
  const ScratchFolder folder;
  Session session = saved(folder / "game.vedette", "new battle");
  const Scanner scanner(session.path(), Scanner::Stay::a_moment, FILE_SHARE_READ);
  run_script(session, "next");
  CHECK((history_in(session.path()) == session.history()));
}

TEST_CASE("a file that stays held is reported, and left as it was") {
  const ScratchFolder folder;
  const Path path = folder.write("report.html", "old");
  {
    const Scanner scanner(path, Scanner::Stay::for_good);
    CHECK_HAS(complaint_of<WriteFailure>([&] { write_file(path, "new"); }), "program is holding");
    CHECK_HAS(complaint_of([&] { read_file(path); }), "program is holding");
  }
  CHECK(read_file(path) == "old");
  CHECK(files_in(folder.path(), ".partial").empty());
}

TEST_CASE("an open game cannot be deleted or replaced by another program, but can be copied and renamed by its own") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  Session session = saved(path, "new battle");
  run_script(session, "next");
  CHECK(DeleteFileW(path.c_str()) == FALSE);
  CHECK(MoveFileExW(folder.write("other", "").c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE);
  REQUIRE(CopyFileW(path.c_str(), (folder / "copy.vedette").c_str(), TRUE) != FALSE);
  CHECK((history_in(folder / "copy.vedette") == session.history()));

  REQUIRE(session.rename_file(folder / "renamed.vedette"));
  run_script(session, "next");
  CHECK_HAS(Session::open(session.path()).read_only().value().reason, "another Vedette");
}

TEST_CASE("a name that Windows bars is refused with the reason, and leaves no file") {
  const ScratchFolder folder;
  for (const char* name : {"CON.vedette", "day 2: noon.vedette", "what?.vedette"}) {
    CAPTURE(name);
    CHECK_HAS(complaint_of<WriteFailure>([&] { saved(folder / name, "new battle"); }), "Windows allows no file");
    CHECK_HAS(complaint_of<WriteFailure>([&] { write_file(folder / name, "text"); }), "Windows allows no file");
  }
  CHECK(std::filesystem::is_empty(folder.path()));
  CHECK_NOTHROW(write_file("NUL", "text"));
}

TEST_CASE("games are in Saved Games, and settings in the roaming profile") {
  const ScratchFolder folder;
  set_environment_value("XDG_DATA_HOME", "");
  set_environment_value("XDG_CONFIG_HOME", "/a/path/from/linux");
  CHECK(games_folder().generic_string().ends_with("/Saved Games/Vedette/games"));
  CHECK(config_folder().generic_string().ends_with("/AppData/Roaming/Vedette"));
}

}  // namespace
}  // namespace vedette::file_tests
