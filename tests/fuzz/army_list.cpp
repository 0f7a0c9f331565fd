#include "engine/lists/army_list.hpp"

#include "engine/files/house_rules.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

Army army_in(std::string_view bytes) {
  return read_army_list(bytes, standard_rules().establishment, Vocabulary::standard()).army;
}

void read_and_export(std::string_view bytes) {
  const Army army = army_in(bytes);
  if (army.units.empty()) return;
  require(!check_army(army), "an army that was read can be fielded");
  try {
    require(army_in(army_csv(army)) == army, "an exported army reads back equal");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::read_and_export);
}
