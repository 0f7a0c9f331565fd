// A pasted or dropped list, line by line with what each became, to be mended before it is used.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/lists/mending.hpp"
#include "gui/context/view_state.hpp"
#include "gui/panels/battle/list_line.hpp"

namespace vedette::gui {

class ListPreview {
 public:
  ListPreview(const ListToImport& source, const Establishments& establishments);

  enum class Decision : std::uint8_t { undecided, use, field_both, discard };
  // The button that takes the list into use.
  struct NextStep {
    std::string label;
    Decision decision;
    Objection objection;
  };

  Decision draw();
  [[nodiscard]] NextStep next_step() const;
  // What was found, and how much of it is a guess.
  [[nodiscard]] std::string summary() const;
  // The army of a list with one side is Red's.
  [[nodiscard]] Army army(Side side) const;

 private:
  [[nodiscard]] int side_count() const { return count_of(list_.reading().sides); }
  [[nodiscard]] int guess_count() const;
  Decision draw_choices();
  void draw_sides();
  void draw_lines();
  [[nodiscard]] LineCard card_of(const ListLine& line) const;
  void carry_out(int line, const LineChoice& choice);
  void reading_changed();

  std::string name_;
  std::string vocabulary_trouble_;  // set while `list_` is made, so it must come first
  MendedList list_;
  std::string text_;
  Per<Side, int> fielded_{{0, 1}};  // which of the list's sides each is given
  bool editing_ = false;
  bool only_guesses_ = false;

  int last_mended_ = 0;  // the line beneath which `offers_` and `news_` are shown
  std::vector<OwnWord> offers_;
  std::string news_;

  // Each line's height is kept, as measuring thousands of lines in every frame would be slow.
  std::vector<float> heights_;
  float measured_width_ = 0, measured_scale_ = 0;
};

}  // namespace vedette::gui
