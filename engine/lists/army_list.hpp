// Reading an army list. The text goes through plain stages, each in a folder:
//   tokens/  words, numbers, and what the vocabulary says that they mean
//   kinds/   what kind of line each is, and whose side it is on
//   fields/  a unit's count, strength, guns, officers and name
//   sheets/  the same from columns
// free_text.cpp and muster.cpp then build each army, and keep the account of every line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/army/army.hpp"
#include "engine/lists/vocabulary.hpp"

namespace vedette {

enum class LineKind : std::uint8_t { units, heading, commander, title, total, header, note, unclear, side };
constexpr auto names_of(LineKind) {
  return names("units", "heading", "commander", "title", "total", "header", "note", "unclear", "side");
}

struct ListLine {
  int number = 0;
  std::string text;
  LineKind kind = LineKind::unclear;
  std::string meaning;  // "3 × Hussars: green cavalry of 24", or the reason that it is unclear
  std::vector<UnitId> units;
  std::vector<std::string> doubts;  // what was guessed
  int side = 0;                     // the side that the line belongs to, from 0
};

struct ArmyList {
  Army army;
  std::vector<ListLine> lines;        // every line that is not blank
  std::vector<std::string> warnings;  // "line 7: ...", for each unclear line or doubtful value
  std::string text;                   // reads to the same army; a sheet is tab-separated, on the same line numbers
  int sides = 1;                      // how many armies the text holds
};

// What the player says that a line is. `other_side` changes sides from that line on.
enum class Treatment : std::uint8_t { unit, heading, commander, other_side, nothing };
constexpr auto names_of(Treatment) { return names("unit", "heading", "commander", "other_side", "nothing"); }

struct Mend {
  Treatment as = Treatment::unit;
  UnitType type = UnitType::line;  // of a unit

  bool operator==(const Mend&) const = default;
};

using Mends = std::map<int, Mend>;  // by line number

// Every army in a list.
struct ListReading {
  std::vector<ArmyList> sides;       // at least one; each has its own lines and warnings
  std::vector<ListLine> lines;       // of all sides, in order
  std::vector<std::string> remarks;  // the warnings that are of no one line, such as a sheet left out
};

inline constexpr int most_sides = 12;
// A workbook may hold photos, so it may be larger than a text.
inline constexpr std::size_t largest_workbook = limits::picture_bytes;
bool is_zipped(std::string_view bytes);

// Reads free text, CSV, TSV or an .xlsx workbook. Throws BadInput, without a file name, if the bytes are not text,
// are damaged or pass a limit. Each army passes check_army unless it has no units.
ListReading read_sides(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary,
                       const Mends& mends = {});
// The first army, with every line of the list, and a warning if there is another.
ArmyList first_side(ListReading reading);
ArmyList read_army_list(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary);

// A sheet that reads back as an equal army.
std::string army_csv(const Army& army);

}  // namespace vedette
