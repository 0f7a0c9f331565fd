#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/army/army.hpp"
#include "engine/lists/vocabulary.hpp"

namespace vedette {

enum class LineKind : std::uint8_t { units, heading, commander, title, total, header, note, unclear };
constexpr auto names_of(LineKind) {
  return names("units", "heading", "commander", "title", "total", "header", "note", "unclear");
}

struct ListLine {
  int number = 0;
  std::string text;
  LineKind kind = LineKind::unclear;
  std::string meaning;  // "3 × Hussars: green cavalry of 24", or the reason that it is unclear
  std::vector<UnitId> units;
};

struct ArmyList {
  Army army;
  std::vector<ListLine> lines;        // every line that is not blank
  std::vector<std::string> warnings;  // "line 7: ...", for each unclear line or doubtful value
  std::string text;                   // reads to the same army; a sheet is tab-separated, on the same line numbers
};

// Reads free text, CSV, TSV or an .xlsx workbook. Throws BadInput, without a file name, if the bytes are not text,
// are damaged or pass a limit. The army passes check_army unless it has no units.
ArmyList read_army_list(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary);

// A sheet that reads back as an equal army.
std::string army_csv(const Army& army);

}  // namespace vedette
