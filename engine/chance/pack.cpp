#include "engine/chance/pack.hpp"

#include <algorithm>
#include <stdexcept>

namespace vedette {
namespace {

constexpr int suits = 4;
constexpr std::size_t cards_remembered = 8;

void add_suit(Cards& cards, Suit suit) {
  for (int pips = 1; pips <= static_cast<int>(Rank::king); ++pips) cards.push_back({static_cast<Rank>(pips), suit});
}

}  // namespace

Pack Pack::standard(bool jokers) {
  Pack pack;
  for (int suit = 0; suit < suits; ++suit) add_suit(pack.cards, static_cast<Suit>(suit));
  pack.set_jokers(jokers);
  return pack;
}

Pack Pack::red_suit() {
  Pack pack;
  add_suit(pack.cards, Suit::hearts);
  return pack;
}

bool Pack::holds(Card card) const {
  return std::ranges::any_of(left(), [&](Card held) { return card.could_be(held); });
}

bool Pack::ever_held(Card card) const {
  return std::ranges::any_of(cards, [&](Card held) { return card.could_be(held); });
}

Card Pack::pick(Generator& generator) const { return cards.at(turned + generator.below(size() - turned)); }

Card Pack::take(Card card) {
  const auto matches = [&](Card held) { return card.could_be(held); };
  const auto top = cards.begin() + turned;
  auto found = std::find_if(top, cards.end(), matches);
  if (found == cards.end()) found = std::ranges::find_if(cards, matches);
  if (found == cards.end()) throw std::logic_error("a card was taken from a pack that never held it");
  std::iter_swap(found, top);
  if (recent.size() >= cards_remembered) recent.erase(recent.begin());
  recent.push_back(card);
  if (++turned == size()) {
    shuffle();
    ++passes;
  }
  return *top;
}

void Pack::set_jokers(bool jokers) {
  if (jokers == ever_held(Card{})) return;
  if (jokers) {
    cards.insert(cards.end(), 2, Card{});
    return;
  }
  turned -= static_cast<int>(std::count(cards.begin(), cards.begin() + turned, Card{}));
  std::erase(cards, Card{});
  if (turned == size()) shuffle();
}

Card nth_of_kind(CardKind kind, int nth) {
  const auto among = [&](Rank lowest, Rank highest) {
    const int first = static_cast<int>(lowest);
    const int ranks = static_cast<int>(highest) - first + 1;
    return Card{static_cast<Rank>(first + nth % ranks), static_cast<Suit>(nth / ranks % suits)};
  };
  if (kind == CardKind::ace) return among(Rank::ace, Rank::ace);
  if (kind == CardKind::number) return among(Rank::two, Rank::ten);
  return among(Rank::jack, Rank::king);
}

}  // namespace vedette
