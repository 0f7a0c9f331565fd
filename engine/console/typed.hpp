// Typed commands: a thin layer over the engine's, shared by the command bar, `vedette play` and the example games.
#pragma once

#include "engine/store/session.hpp"

namespace vedette {

struct Reply {
  // `refused` is the line's fault, `failed` is the disk's, and `bug` is Vedette's.
  enum class Kind : std::uint8_t { blank, done, refused, failed, quit, bug };
  Kind kind = Kind::done;
  std::string text;  // why it was refused, or what was asked for

  [[nodiscard]] bool ok() const { return kind != Kind::refused && kind != Kind::failed && kind != Kind::bug; }
};

Reply run_line(Session& session, std::string_view line);
// Whether the line, if it is carried out, puts a new game in place of the one in hand.
bool starts_a_game(std::string_view line);
// The usual name of the command that the line would run, such as "next" for "N"; empty if it begins with none.
std::string_view command_in(const GameState& state, std::string_view line);
// Plays a typed game. Throws BadInput at the first line that is refused.
void run_script(Session& session, std::string_view script);

// The commands that begin with these letters and suit the game in hand.
std::vector<std::string_view> completions(const GameState& state, std::string_view letters);
// How the command that the line begins with is used; empty if it begins with none.
std::string_view usage_of(const GameState& state, std::string_view line);

}  // namespace vedette
