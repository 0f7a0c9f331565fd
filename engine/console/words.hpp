// Reading the words, numbers and distances of a typed line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/refusal.hpp"

namespace vedette {

// A typed line, taken a word at a time. Case and spacing do not matter, quotes group words, and # begins a comment
// unless a digit follows it. A comma may follow a number or a keyword, as in a list. What cannot be read throws
// BadInput.
class Words {
 public:
  explicit Words(std::string_view line);

  [[nodiscard]] bool done() const { return next_ >= words_.size(); }
  // In lower case, without a comma that follows it; empty past the end.
  [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const;
  // As typed. `what` names it in the message if it is missing.
  std::string take(std::string_view what);
  // As typed, but for a comma that follows it.
  std::string take_item(std::string_view what);
  // Takes the next word if it is one of these.
  bool accept(std::initializer_list<std::string_view> any_of);
  // Takes the words of a name such as "fall_back", run together or apart.
  bool accept_name(std::string_view name);
  // It is on unless the next word says otherwise.
  bool on_or_off();

  int number(std::string_view what);
  std::optional<int> maybe_number();
  // In inches. It may carry a unit, and one in centimetres or millimetres is converted.
  double decimal(std::string_view what);

  template <NamedEnum E>
  std::optional<E> maybe() {
    // Backwards, so that "moved and fired" is tried before "moved".
    for (auto index = names_in<E>.size(); index-- > 0;) {
      if (accept_name(names_in<E>[index])) return static_cast<E>(index);
    }
    return std::nullopt;
  }

  template <NamedEnum E>
  E choice() {
    if (const auto value = maybe<E>()) return *value;
    fail_choice(names_in<E>);
  }

  // The remaining words, joined by spaces.
  std::string rest();
  // All that remains exactly as typed, # and quotes included.
  std::string verbatim();
  // Refuses what is left over, suggesting the nearest word that would have been taken.
  void finish() const;

 private:
  struct Word {
    std::string typed, lower;
    std::size_t end;  // in the line
  };

  [[noreturn]] void fail_choice(std::span<const std::string_view> known) const;

  std::string line_;
  std::vector<Word> words_;
  std::size_t next_ = 0;
  std::size_t taken_until_ = 0;            // in the line
  std::vector<std::string_view> offered_;  // for the next word

  void step(std::size_t words = 1);
};

}  // namespace vedette
