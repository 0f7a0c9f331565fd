#include "engine/core/card.hpp"

#include <algorithm>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"

namespace vedette {
namespace {

constexpr auto rank_names = names("joker", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");
constexpr auto rank_letters = names("joker", "a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k");
constexpr Per<Suit, std::string_view> suit_signs{names("♥", "♦", "♣", "♠", "")};
constexpr Per<Suit, std::string_view> hollow_signs{names("♡", "♢", "♧", "♤", "")};
constexpr Per<Suit, std::string_view> suit_letters{names("h", "d", "c", "s", "")};

template <class Items, class Spell>
std::string spaced_out(const Items& items, Spell spell) {
  std::string text;
  for (const auto& item : items) {
    if (!text.empty()) text += ' ';
    text += spell(item);
  }
  return text;
}

// Takes the text up to the next space or comma, and that too. The word is empty where two of those come together.
std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(" ,\t"));
  text.remove_prefix(std::min(text.size(), word.size() + 1));
  return word;
}

}  // namespace

std::string_view printable(Rank rank) { return rank_names.at(static_cast<std::size_t>(rank)); }
std::string printable(Card card) { return std::string(printable(card.rank)).append(suit_signs[card.suit]); }

std::string printable(const Cards& cards) {
  return spaced_out(cards, [](Card card) { return printable(card); });
}

std::string printable(const Dice& dice) {
  return spaced_out(dice, [](Die die) { return std::to_string(die.pips); });
}

std::string spelled(const Cards& cards) {
  return spaced_out(
      cards, [](Card card) { return std::string(rank_letters.at(card.pips())).append(suit_letters[card.suit]); });
}

std::optional<Card> parse_card(std::string_view text) {
  const std::string lower = lower_ascii(text);
  std::string_view word = lower;
  if (word == "joker" || word == "jk") return Card{};
  constexpr std::string_view emoji_style = "\uFE0F";
  if (word.ends_with(emoji_style)) word.remove_suffix(emoji_style.size());
  Suit suit = Suit::none;
  for (const Suit candidate : every<Suit>()) {
    for (const std::string_view sign : {suit_letters[candidate], suit_signs[candidate], hollow_signs[candidate]}) {
      if (suit != Suit::none || !word.ends_with(sign)) continue;
      suit = candidate;
      word.remove_suffix(sign.size());
    }
  }
  if (word == "1") word = "a";
  const auto* rank = std::find(rank_letters.begin() + 1, rank_letters.end(), word);
  if (rank == rank_letters.end()) return std::nullopt;
  return Card{static_cast<Rank>(rank - rank_letters.begin()), suit};
}

Cards parse_cards(std::string_view text) {
  Cards cards;
  while (!text.empty()) {
    const std::string_view word = take_word(text);
    if (word.empty()) continue;
    const auto card = parse_card(word);
    if (!card) reject("\"{}\" is not a card. Write 7, 7c, 7♣, 10H, q or joker.", excerpt(word));
    if (cards.size() == limits::list_items) reject("That is too many cards: the limit is {}.", limits::list_items);
    cards.push_back(*card);
  }
  return cards;
}

Dice parse_dice(std::string_view text) {
  Dice dice;
  while (!text.empty()) {
    const std::string_view word = take_word(text);
    for (const char digit : word) {
      if (digit < '1' || digit > '6') reject("\"{}\" is not a roll of a die: each is 1 to 6.", excerpt(word));
      dice.push_back(Die{digit - '0'});
    }
    if (count_of(dice) > limits::dice) reject("That is too many dice: the limit is {}.", limits::dice);
  }
  return dice;
}

}  // namespace vedette
