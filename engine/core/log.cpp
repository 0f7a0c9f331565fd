#include "engine/core/log.hpp"

#include <utility>

namespace vedette {

std::string clock_face(Minutes from_midnight) {
  return say("{:02}:{:02}", from_midnight.value / 60 % 24, from_midnight.value % 60);
}

std::string printable(const Moment& moment) {
  if (moment.clock) return clock_face(*moment.clock);
  return moment.turn > 0 ? say("Turn {}", moment.turn) : "";
}

std::string wording_of(const LogEntry& entry) {
  if (entry.weight == Weight::detail || (entry.dice.empty() && entry.cards.empty())) return entry.text;
  std::string pieces = say("{}", entry.cards);
  if (!entry.dice.empty()) pieces = say("die {} {}", entry.dice, pieces);
  return say("{}  [{}]", entry.text, trimmed(pieces));
}

void Log::show(const Dice& dice, const Cards& cards) {
  if (!wanted_) return;
  dice_.insert(dice_.end(), dice.begin(), dice.end());
  cards_.insert(cards_.end(), cards.begin(), cards.end());
}

void Log::append(Rule rule, Weight weight, std::string text) {
  entries_.push_back({rule, weight, moment_, std::move(text), std::exchange(dice_, {}), std::exchange(cards_, {}), {}});
}

}  // namespace vedette
