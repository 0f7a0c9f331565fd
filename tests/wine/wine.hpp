// A fresh Windows, as Wine makes one, shared by all of these tests. Its user's name is not ASCII, and so neither are
// the paths of his programs, games, settings and temporary files.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "tests/engine/store/playing.hpp"
#include "tests/window/desktop.hpp"

namespace vedette::wine {

inline const Path built = Path(VEDETTE_SOURCE_DIR) / "build-windows";
inline const Path program = built / "vedette.exe";
inline const Path installer = built / "vedette-" VEDETTE_VERSION "-setup.exe";

struct Output {
  int status = 0;
  std::string out, err;
};

class Windows {
 public:
  Windows();
  Windows(const Windows&) = delete;
  Windows& operator=(const Windows&) = delete;
  ~Windows();

  // Paths are Linux's, unless they have been through `as_seen`.
  [[nodiscard]] Path profile() const;
  [[nodiscard]] std::string as_seen(const Path& path) const;
  // Leaves the player with no games and no settings.
  void forget_player() const;
  // The value's line from the user's registry, or nothing.
  [[nodiscard]] std::string registry(const std::string& key, const std::string& value = "") const;

 private:
  ScratchFolder folder_;
  desktop::Screen screen_{desktop::Screen::Kind::managed};
};
Windows& windows();

// Runs a command of either system, with pipes for its streams.
Output piped(const std::vector<std::string>& words, const std::string& input = "");
// Keeps a picture of the whole screen in build-windows/screenshots/, and returns it.
Path screenshot(const std::string& name);
// Waits for a window with this title, and gives it the keyboard.
std::string window_called(const std::string& title);

using file_tests::history_in;

}  // namespace vedette::wine
