// The home folder, screen and games that a test of the real window starts from.
#pragma once

#include <doctest/doctest.h>

#include "engine/console/typed.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"
#include "tests/support/scratch.hpp"
#include "tests/window/desktop.hpp"

namespace vedette {

// A new player's home folder and screen.
struct Sitting {
  ScratchFolder home;
  desktop::Screen screen;

  // Makes a game from typed commands, and returns the arguments that open it.
  std::vector<std::string> game(const std::string& script, std::uint64_t seed = 1) const {
    Session session(empty_game(standard_rules(), seed));
    run_script(session, script);
    session.save_as(file());
    return {file().string(), "--size", "1920x1080"};
  }
  Path file() const { return home / "Schlacht bei Höchstädt 関ヶ原.vedette"; }
  GameState saved() const { return Session::open(file(), Session::Use::look).state(); }
  // The game that the dashboard itself has filed most recently.
  static GameState latest() { return Session::open(list_games().at(0).path, Session::Use::look).state(); }
};

// With no arguments, the dashboard opens where the player left off.
inline const std::vector<std::string> as_left;

inline const std::string bridge_begun =
    "dice mine\ncards mine\nnew raid bridge\ncards 9s\ncards 6c\ndice 4\ndice auto\ncards auto\n";

// Red is to act, by hand on both sides.
inline const std::string red_to_act = "new battle\nauto black off\ncards mine\nnext\ncards 4h\ncards auto\n";

}  // namespace vedette
