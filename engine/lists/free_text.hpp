#pragma once

#include <optional>
#include <string_view>

#include "engine/lists/muster.hpp"

namespace vedette::lists {

// Reads lines as people write them. A sheet uses it too, for rows that are not in its columns.
class LineReader {
 public:
  LineReader(Muster& muster, const Vocabulary& vocabulary) : muster_(muster), vocabulary_(vocabulary) {}

  // `next` is the line straight after, which tells a title or a heading from a unit.
  void read(std::string_view line, std::string_view next);
  // Above a sheet's header, a line is a title or a note unless it is plainly more.
  void read_preamble(std::string_view line);
  // Each says whether the line was of its kind.
  bool read_aside(std::string_view line);
  bool read_commander(const BareLine& line);

  // Whom the units that follow will name.
  [[nodiscard]] std::optional<CommanderId> commander() const { return commander_; }
  void follow(CommanderId commander) { commander_ = commander; }
  // The arm of the section, for a unit that gives none.
  void apply_section(Description& description) const;
  void end_heading();

 private:
  bool read_title(const BareLine& line, std::string_view next);
  bool read_command(const BareLine& line, std::string_view next);
  bool read_heading(const BareLine& line, std::string_view next);
  bool read_section(const BareLine& line, std::string_view next);
  void read_total(const Terms& terms);
  void read_units(std::string_view text);
  void open_brigade(std::string name);
  [[nodiscard]] bool is_brigade(std::string_view clause) const;
  [[nodiscard]] bool has_c_in_c() const;

  Muster& muster_;
  const Vocabulary& vocabulary_;
  std::optional<CommanderId> commander_;
  Arm section_;
  struct Heading {
    int line = 0;
    int units_before = 0;
    bool names_an_arm = false;
    bool has_officer = false;
    bool of_one_arm = false;  // so its command ends at the next arm
  };
  std::optional<Heading> heading_;
};

void read_free_text(std::string_view text, Muster& muster, const Vocabulary& vocabulary);

}  // namespace vedette::lists
