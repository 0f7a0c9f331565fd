#include "engine/files/house_rules.hpp"

#include "engine/store/library.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

void play_under(std::string_view bytes) {
  const HouseRules rules = parse_rules(bytes, "rules.toml");
  try {
    require(parse_rules(rules_text(rules), "saved.toml") == rules, "saved rules read back equal");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
  static const Command battle = example_battle(standard_rules());
  static const Command raid = NewRaid{load_scenario(shelved_maps().front(), standard_rules().raid)};
  for (const Command& start : {battle, raid}) {
    GameState state = empty_game(rules, bytes.size());
    Log log;
    if (!apply(state, start, log)) play_on(state, 12);
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::play_under);
}
