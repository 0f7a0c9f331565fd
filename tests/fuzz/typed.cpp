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
  // Any other word may be a file's name.
  constexpr auto harmless = names("", "bridge", "table", "field", "ridge", "battles", "troopers", "even", "uneven");
  constexpr std::size_t most_words = 12;
  for (std::size_t ahead = 2; ahead < most_words; ++ahead) {
    if (!whole_number(words.peek(ahead)) && std::ranges::count(harmless, words.peek(ahead)) == 0) return true;
  }
  return !words.peek(most_words).empty();
}

// A first line of one letter picks a game in progress, which spares each input the time of getting there.
const Session& game_to_begin_with(std::string_view text) {
  static const std::vector<Session> games = [] {
    std::vector<Session> made;
    for (const char* script :
         {"", "new battle", "new battle\nnext\nnext\nnext", "new raid bridge",
          "new raid bridge\nforce add 18 200 infantry\nraiders 18\nattack", "new battle field\nnext\nnext\nnext",
          "new battle table\nnext\nnext\nnext", "new mission bridge", "rule campaign.raids.trials 1\nnew campaign 3"})
      run_script(made.emplace_back(empty_game(standard_rules(), 1)), script);
    return made;
  }();
  return games[text.find('\n') == 1 ? static_cast<unsigned char>(text[0]) % games.size() : 0];
}

void type_lines(std::string_view text) {
  Session session(game_to_begin_with(text).history());
  for (const std::string_view line : split(text, '\n')) {
    if (may_touch_a_file(session.state(), line)) continue;
    const GameState before = session.state();
    const Reply reply = run_line(session, line);
    require(reply.ok() || (session.state() == before && !reply.text.empty()), "a refusal changes nothing");
    require(reply.text.find("makes no sense)") == std::string::npos || line.find("no sense") != std::string::npos,
            reply.text);
    if (session.state() != before) look_at(session.state());
  }
  try {
    require(session.history().state_at(session.step()) == session.state(), "the history gives the state");
    if (text.size() % 16 == 0) tell_story(session.history());  // it is slow
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::type_lines);
}
