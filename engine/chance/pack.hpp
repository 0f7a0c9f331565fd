// A pack of cards, from which the computer or the player may turn the next.
#pragma once

#include <span>

#include "engine/chance/generator.hpp"
#include "engine/core/card.hpp"
#include "engine/core/fields.hpp"

namespace vedette {

// The cards not yet turned have no order: each draw is one step of a Fisher-Yates shuffle. So nothing can peek at the
// next card, and a real card can be taken from the pack just as a drawn one is.
struct Pack {
  Cards cards;     // the first `turned` are face up
  int turned = 0;  // less than the pack's size: a pack that runs out is reshuffled at once
  int passes = 0;  // how often it has run out
  Cards recent;    // the latest last

  static Pack standard(bool jokers);
  static Pack red_suit();

  [[nodiscard]] int size() const { return static_cast<int>(cards.size()); }
  [[nodiscard]] std::span<const Card> left() const { return std::span(cards).subspan(turned); }
  [[nodiscard]] bool holds(Card card) const;
  [[nodiscard]] bool ever_held(Card card) const;

  [[nodiscard]] Card pick(Generator& generator) const;
  // Turns a card that the pack ever held. If it is already face up, that earlier record is taken to be the mistake.
  // Returns it with its suit.
  Card take(Card card);
  void shuffle() { turned = 0; }
  // Makes it a pack of 54 or of 52, leaving the other cards as they lie.
  void set_jokers(bool jokers);

  bool operator==(const Pack&) const = default;
  static void fields(auto&& field) {
    field("cards", &Pack::cards);
    field("turned", &Pack::turned);
    field("passes", &Pack::passes);
    field("recent", &Pack::recent);
  }
};

// The nth card of a kind when they are handed out with ranks ascending, suit by suit, then from a further pack.
Card nth_of_kind(CardKind kind, int nth);

}  // namespace vedette
