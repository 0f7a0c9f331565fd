#include "engine/console/typed.hpp"

#include "engine/console/words.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/house_rules.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

bool may_touch_a_file(const GameState& state, std::string_view line) {
  const std::string clean = valid_utf8(trimmed(line));
  const Words words(clean);
  if (words.peek() != "new") return usage_of(state, clean).find("FILE") != std::string_view::npos;
  const std::string_view map = words.peek(2);
  return !whole_number(map) && !((map.empty() || map == "bridge") && words.peek(3).empty());
}

void type_lines(std::string_view text) {
  Session session(empty_game(standard_rules(), 1));
  for (const std::string_view line : split(text, '\n')) {
    if (may_touch_a_file(session.state(), line)) continue;
    const GameState before = session.state();
    const Reply reply = run_line(session, line);
    require(reply.ok() || (session.state() == before && !reply.text.empty()), "a refusal changes nothing");
    require(reply.text.find("makes no sense)") == std::string::npos || line.find("no sense") != std::string::npos,
            reply.text);
    look_at(session.state());
  }
  try {
    require(session.history().state_at(session.step()) == session.state(), "the history gives the state");
    tell_story(session.history());
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::type_lines);
}
