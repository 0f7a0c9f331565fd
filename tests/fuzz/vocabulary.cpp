#include "engine/lists/vocabulary.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/files/house_rules.hpp"
#include "engine/lists/army_list.hpp"
#include "engine/lists/own_words.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

void read_and_add_to(std::string_view bytes) {
  const Vocabulary own = Vocabulary::standard().extended(bytes, "vocabulary.toml");
  const ListReading reading = read_sides(
      "Union\n1st Brigade: Col. Hale\n2 x Line (raw), a Battery of 6 guns\nConfederate\n4th Sowars, 6 stands of 4",
      standard_rules().establishment, own);
  for (const ArmyList& side : reading.sides)
    require(side.army.units.empty() || !check_army(side.army), "an army that was read can be fielded");
  if (bytes.size() * 4 > limits::toml_bytes) return;  // one more word might pass the limit
  try {
    const std::string text = with_word(bytes, "vocabulary.toml", {"Qqsowar", "type", "artillery"});
    require(Vocabulary{}.extended(text, "vocabulary.toml").terms_in("qqsowar").at(0).sense.type.has_value(),
            "a remembered word is known");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::read_and_add_to);
}
