#include "engine/files/battle_file.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/report/set_up_sheet.hpp"
#include "engine/store/library.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

void fight_over(std::string_view bytes) {
  const BattleScenario scenario = parse_battle_draft(bytes, "battle.toml");
  try {
    require(parse_battle_draft(battle_text(scenario), "saved.toml") == scenario, "a saved scenario reads back equal");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
  static const NewBattle example = example_battle(standard_rules());
  Session session(empty_game(standard_rules(), bytes.size()));
  if (session.apply(NewBattle{example.armies, example.automatic, {true}, SetScenario{scenario, bytes.size() % 5 != 0}}))
    return;
  if (bytes.size() % 3 == 0) session.apply(ChangeSides{});
  if (bytes.size() % 7 == 0) set_up_sheet(*session.state().battle, standard_rules());
  play_on(session.state(), bytes.size() % 8 == 0 ? 60 : 6);
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::fight_over);
}
