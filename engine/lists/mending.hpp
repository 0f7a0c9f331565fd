// A list while the player mends it: its text, what he says that any line is, and the armies that result.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/army_list.hpp"
#include "engine/lists/own_words.hpp"

namespace vedette {

class MendedList {
 public:
  // Bad input does not throw: it leaves no units, and `failure` says why.
  MendedList(std::string_view bytes, const Establishments& establishments, Vocabulary vocabulary);

  [[nodiscard]] const ListReading& reading() const { return reading_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }

  // Throws BadInput, and changes nothing, if the list would then pass a limit.
  void mend(int line, const Mend& mend);
  void unmend(int line);
  // A mend stays with its line, unless that line is the one edited.
  void set_text(std::string text);
  void set_vocabulary(Vocabulary vocabulary);

  [[nodiscard]] bool is_mended(int line) const { return mends_.contains(line); }
  // What the line is now, whether by a mend or as read. Empty if it is none of the choices, or several.
  [[nodiscard]] std::optional<Mend> treatment_of(const ListLine& line) const;
  // The words of a mended line that could be added to the vocabulary, so that later lists need no such mend.
  [[nodiscard]] std::vector<OwnWord> words_to_remember(int line) const;

 private:
  void read(std::string_view bytes);

  Establishments establishments_;
  Vocabulary vocabulary_;
  std::string text_;
  std::string failure_;
  Mends mends_;
  ListReading reading_;
};

// Whether the player should check the line: its meaning was guessed, or it was left out as unclear.
bool needs_a_look(const ListLine& line);

}  // namespace vedette
