// The last stage for free text: lines whose kind is known become commanders and units, under the headings in force.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/kinds/line.hpp"
#include "engine/lists/muster.hpp"

namespace vedette::lists {

// Reads the lines of one side in order. A sheet uses it too, for rows that are not in its columns.
class LineReader {
 public:
  LineReader(Muster& muster, const Vocabulary& vocabulary) : muster_(muster), vocabulary_(vocabulary) {}

  // Call `Muster::begin_line` first.
  void read(const Line& line);

  // These read a line that has not been through the earlier stages. `next` is the line straight after.
  void read(std::string_view line, std::string_view next);
  // Above a sheet's header, a line is a title or a note unless it is plainly more.
  void read_preamble(std::string_view line);
  // Each says whether the line was of its kind.
  bool read_aside(std::string_view line);
  bool read_commander(const BareLine& line);

  // The commander of the units that are read next.
  [[nodiscard]] std::optional<CommanderId> commander() const;
  void follow(CommanderId commander);
  // Gives a unit the arm and the quality of the headings above it, where it has none of its own.
  void apply_section(Description& description) const;
  void end_heading() { close_headings(0); }
  // The name that a side goes by, which outranks a title.
  void name_side(const std::string& name);

 private:
  struct OpenHeading {
    Head head;
    int line = 0;
    int units_before = 0;
    std::optional<CommanderId> commander;
  };

  void read_title(const Line& line);
  void read_heading(const Line& line);
  void read_officer(const Line& line);
  void read_chief(const Officer& officer);
  bool read_officer_of_heading(const Officer& officer);
  void read_total(const Terms& terms);
  void read_units(const Line& line);
  void close_headings(int level);
  [[nodiscard]] bool has_c_in_c() const;
  [[nodiscard]] int unit_count() const { return count_of(muster_.army().units); }

  Muster& muster_;
  const Vocabulary& vocabulary_;
  std::vector<OpenHeading> headings_;         // outermost first
  std::optional<CommanderId> guessed_chief_;  // from a bare name beside the title, until one is named outright
  bool side_is_named_ = false;
};

// The lines that are not blank, each of the kind that it will be read as. Throws BadInput if there are too many.
std::vector<Line> lines_in(std::string_view text, const Vocabulary& vocabulary, const Mends& mends = {});
// Reads the lines that are on that side.
void read_side_of_text(std::span<const Line> lines, int side, Muster& muster, const Vocabulary& vocabulary);
// Reads the whole text as one army.
void read_free_text(std::string_view text, Muster& muster, const Vocabulary& vocabulary);

}  // namespace vedette::lists
