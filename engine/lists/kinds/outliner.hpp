// Deciding what kind of line each is by its neighbours. The lines are settled from the last to the first, since what
// stands beneath a line says the most about it.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "engine/lists/kinds/line.hpp"

namespace vedette::lists {

class Outliner {
 public:
  explicit Outliner(std::span<Line> lines);
  void settle();

 private:
  // outline.cpp: titles, prose and people.
  void settle_first(Line& line);
  void settle_sentence(Line& line) const;
  void settle_led_name(Line& line) const;
  void settle_name(Line& line) const;
  void settle_commander(Line& line) const;

  // headings.cpp: whether a line stands over others, or is a unit itself.
  void settle_led_unit(Line& line) const;
  void settle_parent_unit(Line& line) const;
  void settle_label(Line& line) const;
  void settle_heading(Line& line);
  void settle_empty_heading(Line& line) const;
  [[nodiscard]] bool label_has_a_list(const Line& line) const;
  [[nodiscard]] bool has_nothing_beneath(const Line& line) const;
  [[nodiscard]] bool only_guns_follow(const Line& brigade) const;

  // Makes the line a unit, and records the doubt unless it is empty.
  static void make_unit(Line& line, std::string doubt);
  static void doubt_heading(Line& line);

  [[nodiscard]] bool next_is(Form form) const { return next_ != nullptr && next_->form == form; }
  [[nodiscard]] bool next_is_deeper() const {
    return (next_is(Form::units) || next_is(Form::heading)) && next_->depth > lines_[at_].depth;
  }
  [[nodiscard]] bool previous_is(Form form) const { return at_ > 0 && lines_[at_ - 1].form == form; }
  [[nodiscard]] bool follows_units() const { return previous_is(Form::units) && !lines_[at_].after_gap; }

  std::span<Line> lines_;
  std::size_t first_listed_ = 0;  // the first line of troops that is not a sentence
  std::size_t at_ = 0;            // the line being settled
  const Line* next_ = nullptr;    // the line below, passing over notes
  const Line* next_past_officers_ = nullptr;
};

}  // namespace vedette::lists
