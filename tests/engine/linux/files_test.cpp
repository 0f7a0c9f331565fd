// What only Linux has: its locks, links, permissions and devices.
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "tests/engine/console/running.hpp"

namespace vedette::file_tests {
namespace {

// There flock(2) is a lock on every byte, which needs a writable descriptor and stands in SQLite's way.
TEST_CASE("the writer's lock is one that a network drive can hold") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  Session session = saved(path, "new battle");
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
  const auto is_locked = [&](off_t start, off_t length) {
    struct flock range {};
    range.l_type = F_RDLCK;
    range.l_start = start;
    range.l_len = length;
    REQUIRE(::fcntl(descriptor, F_OFD_GETLK, &range) == 0);
    return range.l_type != F_UNLCK;
  };
  CHECK(is_locked(0, 0));
  CHECK_FALSE(is_locked(0, limits::game_bytes + 512));  // the game, and the bytes that SQLite locks
  session = played("");
  CHECK_FALSE(is_locked(0, 0));
  ::close(descriptor);
}

TEST_CASE("writing through a symbolic link keeps the link, and the file's permissions") {
  const ScratchFolder folder;
  const Path target = folder.write("blog/report.html", "old");
  constexpr auto private_file = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(target, private_file);
  std::filesystem::create_symlink("blog/report.html", folder / "near");
  std::filesystem::create_symlink("near", folder / "far");
  std::filesystem::create_symlink("blog/new.html", folder / "dangling");
  std::filesystem::create_symlink("ring", folder / "ring");
  write_file(folder / "far", "new");
  write_file(folder / "dangling", "first");
  CHECK_HAS(complaint_of<WriteFailure>([&] { write_file(folder / "ring", "never"); }), "symbolic links");
  CHECK(read_file(target) == "new");
  CHECK(read_file(folder / "blog/new.html") == "first");
  CHECK((std::filesystem::status(target).permissions() == private_file));
  for (const char* link : {"near", "far", "dangling", "ring"}) CHECK(std::filesystem::is_symlink(folder / link));
}

TEST_CASE("a folder that may not be written, or searched, is not called missing") {
  const ScratchFolder folder;
  using std::filesystem::perms;
  std::filesystem::permissions(folder.path(), perms::all);
  std::filesystem::permissions(made_folder(folder / "read-only"), perms{0555});
  made_folder(folder / "closed/inner");
  std::filesystem::permissions(folder / "closed", perms::none);
  // The superuser may write anywhere, so the asking is done by a child that is nobody.
  const pid_t child = ::fork();
  if (child == 0) {
    constexpr uid_t nobody = 65534;
    if (::geteuid() == 0 && ::setuid(nobody) != 0) ::_exit(1);
    std::string complaints;
    for (const char* place : {"read-only/game.vedette", "closed/inner/game.vedette"})
      complaints += complaint_of<std::runtime_error>([&] { saved(folder / place, "new battle"); }) + '\n';
    folder.write("complaints", complaints);
    ::_exit(0);
  }
  ::waitpid(child, nullptr, 0);
  std::filesystem::permissions(folder / "closed", perms::owner_all);
  CHECK(occurrences(read_file(folder / "complaints"), "its folder is read-only") == 2);
}

TEST_CASE("output that cannot be written is a failure") {
  const ScratchFolder folder;
  const std::string game = saved(folder / "game.vedette", "new battle").path().string();
  for (const Arguments& arguments : {Arguments{"show", game}, {"show", game, "--json"}, {"play", game}, {"--help"}}) {
    std::istringstream in;
    std::ofstream full("/dev/full");
    std::ostringstream err;
    CHECK(run_command_line(arguments, {in, full, err}, {}) == 1);
    CHECK_HAS(err.str(), "Standard output could not be written: No space left on device.");
  }
}

}  // namespace
}  // namespace vedette::file_tests
