#include "engine/files/house_rules.hpp"
#include "engine/files/scenario_file.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

void ride_over(std::string_view bytes) {
  const Scenario scenario = parse_draft(bytes, "map.toml");
  try {
    require(parse_draft(scenario_text(scenario), "saved.toml") == scenario, "a saved map reads back equal");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
  Session session(empty_game(standard_rules(), bytes.size()));
  if (session.apply(NewRaid{scenario})) return;
  play_on(session.state(), 6);
  tell_story(session.history());
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::ride_over);
}
