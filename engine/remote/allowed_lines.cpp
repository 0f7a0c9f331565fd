#include "engine/remote/allowed_lines.hpp"

#include <algorithm>

#include "engine/console/typed.hpp"

namespace vedette::remote {
namespace {

// A command that is not here is forbidden, so a new one is safe until it has been thought about. None of these reads or
// writes a file, starts a game, quits, changes the house rules or tells what the general has in mind.
constexpr std::string_view allowed_commands =
    "next undo redo show why name note help "
    "dice cards insist result total reroll "
    "fire charge melee volley roundshot canister shell clash "
    "auto co character system reposition reserve close contact done move pass face group hold order correct general "
    "support clock declare play "
    "ride home stand attack destroy run fight won lost marker force troopers raiders turns objective "
    "style period wing gap tape rest again form none detached overrule countercharge evade near pick ask disengage "
    "positions sides size drill suggest go put post claim "
    "scout spur work take detach rejoin dismiss dismount mount advice alarm sighting tired task "
    "raid send settle outcome regiment honour strip front battles amend rename";

}  // namespace

Objection check_allowed(const GameState& state, std::string_view line) {
  const std::string_view command = command_in(state, line);
  if (command.empty() || std::ranges::count(split(allowed_commands, ' '), command) > 0) return {};
  return refuse(R"("{}" can be used only at the computer.)", command);
}

}  // namespace vedette::remote
