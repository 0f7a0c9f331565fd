// One line of a list, and what kind of line it is. Three steps decide that: its own words, then its neighbours, and
// then the sides into which the whole list falls.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/army_list.hpp"
#include "engine/lists/description.hpp"
#include "engine/lists/kinds/head.hpp"

namespace vedette::lists {

enum class Form : std::uint8_t {
  note,
  total,
  header,
  title,
  side,  // a title that begins an army
  heading,
  commander,
  // Above a sheet's header, a line of any form from here on may be a title after all.
  units,
  unclear,
  // These three are left for the neighbours to settle.
  label,     // "Cavalry", which may be a heading or a unit
  name,      // "Longstreet", which may be a commander or a unit
  sentence,  // which may bring in troops
};

// How surely a line begins an army, weakest first.
enum class Claim : std::uint8_t {
  nation,         // "Prussians", who may be only a contingent
  army,           // "Army of Brask"
  national_army,  // "French Army"
  camp,           // "Confederate", "Attacker"
};

struct SideClaim {
  Claim strength = Claim::army;
  std::string key;  // the same for each mention of one side
  std::string name;
};

struct Line {
  int number = 0;
  std::string text;
  BareLine bare;
  int depth = 0;  // greater when indented or bulleted
  bool after_gap = false;
  bool is_record = false;  // a sheet's row, which its columns explain
  Terms terms;
  Description as_unit;  // what the whole line says if it is one

  Form form = Form::unclear;
  Head head;                                  // of a title, a heading or a commander
  std::string reason = "it names no troops";  // why it is unclear
  std::vector<std::string> doubts;
  std::optional<Mend> mend;
  std::optional<SideClaim> claim;
  int side = 0;
  int sides = 1;  // in the whole list

  [[nodiscard]] bool has_troops() const { return form == Form::units || !head.troops.empty(); }
};

// Whether the "3." of "3. Husaren" numbers the list or the regiment.
enum class Numbering : std::uint8_t { dropped, kept };

// Makes a line, and decides its form from its own words alone. In form.cpp.
Line line_of(int number, std::string_view text, const Vocabulary& vocabulary, Numbering numbering = Numbering::dropped);
// Above a sheet's header, a line is a title or a note unless it is plainly more.
Line preamble_line(int number, std::string_view text, const Vocabulary& vocabulary);
// Makes the line what the player says that it is.
void apply_mend(Line& line, const Mend& mend, const Vocabulary& vocabulary);

// Decides each line's form from its neighbours, so that no label, name or sentence is left. In outline.cpp.
void settle_outline(std::span<Line> lines);
// Applies the mends, and then calls `settle_outline`.
void settle_lines(std::span<Line> lines, const Mends& mends, const Vocabulary& vocabulary);

// Gives each line its side, from 0, and returns how many there are. Throws BadInput if too many. In sides.cpp.
int divide_into_sides(std::span<Line> lines);
std::optional<SideClaim> claim_of(const Line& line, const Vocabulary& vocabulary);
// The claim of a cell in a sheet's "Side" column, which names a side whatever it holds.
SideClaim claim_named(std::string_view name, const Vocabulary& vocabulary);

}  // namespace vedette::lists
