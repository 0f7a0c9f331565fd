#include "engine/files/state_text.hpp"

#include "engine/files/codec.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

template <class Kind>
codec::Json tagged(const Kind& command) {
  if constexpr (codec::Record<Kind>) {
    codec::Json json = codec::write(command);
    json["do"] = Kind::tag;
    return json;
  } else {
    return std::visit([](const auto& inner) { return tagged(inner); }, command);
  }
}

}  // namespace

std::string state_text(const GameState& state) { return codec::dump(codec::write(state)); }
std::string change_text(const GameState& before, const GameState& after) {
  return codec::dump(codec::change(before, after));
}
std::string command_text(const Command& command) { return codec::dump(tagged(command)); }

bool begins_a_game(std::string_view command) {
  // A quotation mark inside a player's text is escaped, so this can only match the command's own tag.
  return command.find(R"("do":"new_)") != std::string_view::npos;
}

void apply_text(GameState& state, std::string_view text) {
  try {
    codec::read(codec::parse(text), state, {});
  } catch (const codec::Fault& fault) {
    reject("{}: {}", excerpt(fault.path, 120), fault.reason);
  }
  name_kinds(state);
  if (state.raid) reconcile_tasks(*state.raid);
}

}  // namespace vedette
