// States, changes and commands as the JSON that a game file holds.
#pragma once

#include <string>
#include <string_view>

#include "engine/game/command.hpp"

namespace vedette {

std::string state_text(const GameState& state);
std::string change_text(const GameState& before, const GameState& after);
std::string command_text(const Command& command);
// What a step has for its command when Vedette took it unasked, in an episode that is settled at once.
inline constexpr std::string_view hurried_command = R"({"do":"next","hurried":true})";
bool begins_a_game(std::string_view command);
// Lays a change over a state, or a whole state over a new one. Throws BadInput. Follow it with check_state.
void apply_text(GameState& state, std::string_view text);

}  // namespace vedette
