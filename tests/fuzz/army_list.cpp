#include "engine/lists/army_list.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "engine/files/house_rules.hpp"
#include "engine/lists/mending.hpp"
#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

void check_export(const Army& army) {
  require(!check_army(army), "an army that was read can be fielded");
  try {
    const ArmyList again = read_army_list(army_csv(army), standard_rules().establishment, Vocabulary::standard());
    require(again.army == army && again.sides == 1, "an exported army reads back equal");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

void check_reading(const MendedList& list) {
  const ListReading& reading = list.reading();
  std::size_t units = 0;
  for (const ArmyList& side : reading.sides) {
    units += side.army.units.size();
    require(reading.sides.size() == 1 || !side.army.units.empty(), "each of several sides has units");
    if (!side.army.units.empty()) check_export(side.army);
  }
  for (const ListLine& line : reading.lines) {
    require(!line.meaning.empty(), "every line says how it was read");
    units -= line.units.size();
    (void)list.treatment_of(line);
  }
  require(units == 0, "every unit comes from a line");
}

// The input's hash picks the lines to mend, and what to make of them.
void read_mend_and_export(std::string_view bytes) {
  MendedList list(bytes, standard_rules().establishment, Vocabulary::standard());
  check_reading(list);
  std::size_t hash = std::hash<std::string_view>{}(bytes);
  const auto pick = [&](std::size_t among) {
    const std::size_t choice = hash % among;
    hash /= among;
    return choice;
  };
  for (int i = 0; i < 2 && !list.reading().lines.empty(); ++i) {
    const int line = list.reading().lines[pick(list.reading().lines.size())].number;
    Mend mend{every<Treatment>().at(pick(names_in<Treatment>.size()))};
    if (mend.as == Treatment::unit) mend.type = every<UnitType>().at(pick(names_in<UnitType>.size()));
    list.mend(line, mend);
    for (const OwnWord& word : list.words_to_remember(line))
      require(!word.word.empty(), "a word to remember has letters");
  }
  check_reading(list);
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::read_mend_and_export);
}
