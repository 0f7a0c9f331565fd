// The two sides, playing cards and dice, and how they are written and read.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/names.hpp"

namespace vedette {

// In a raid, the raiders are red.
enum class Side : std::uint8_t { red, black };
constexpr auto names_of(Side) { return names("red", "black"); }
constexpr Side opponent(Side side) { return side == Side::red ? Side::black : Side::red; }
constexpr std::string_view printable(Side side) { return side == Side::red ? "Red" : "Black"; }

enum class Suit : std::uint8_t { hearts, diamonds, clubs, spades, none };
constexpr auto names_of(Suit) { return names("hearts", "diamonds", "clubs", "spades", "none"); }

// The ranks from two to ten have their pips as their values, so three to nine need no names.
enum class Rank : std::uint8_t { joker = 0, ace = 1, two = 2, ten = 10, jack, queen, king };

enum class CardKind : std::uint8_t { ace, number, picture, joker };
constexpr auto names_of(CardKind) { return names("ace", "number", "picture", "joker"); }

// A joker has no suit, nor has a real card whose suit the player did not give.
struct Card {
  Rank rank = Rank::joker;
  Suit suit = Suit::none;

  [[nodiscard]] constexpr int pips() const { return static_cast<int>(rank); }
  [[nodiscard]] constexpr Side colour() const { return suit <= Suit::diamonds ? Side::red : Side::black; }
  [[nodiscard]] constexpr CardKind kind() const {
    if (rank == Rank::joker) return CardKind::joker;
    if (rank == Rank::ace) return CardKind::ace;
    return rank <= Rank::ten ? CardKind::number : CardKind::picture;
  }
  [[nodiscard]] constexpr bool could_be(Card other) const {
    return rank == other.rank && (suit == Suit::none || suit == other.suit);
  }
  constexpr auto operator<=>(const Card&) const = default;
};
using Cards = std::vector<Card>;

inline constexpr int die_faces = 6;

struct Die {
  int pips = 1;

  [[nodiscard]] constexpr bool odd() const { return pips % 2 == 1; }
  [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(pips - 1); }
  constexpr auto operator<=>(const Die&) const = default;
};
using Dice = std::vector<Die>;

std::string_view printable(Rank rank);
std::string printable(Card card);
constexpr int printable(Die die) { return die.pips; }
std::string printable(const Cards& cards);
std::string printable(const Dice& dice);
// Cards as files keep them: "7c 10h q joker".
std::string spelled(const Cards& cards);

// Reads one card: `7`, `7c`, `7♣`, `10H`, `q` or `joker`.
std::optional<Card> parse_card(std::string_view text);
// These read a list with spaces or commas between, or throw BadInput. Dice may also run together, as in 536211.
Cards parse_cards(std::string_view text);
Dice parse_dice(std::string_view text);

}  // namespace vedette
