// The form for real dice and cards.
#include <utility>

#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

int count_wanted(const Handling& handling) { return handling.game.state.table.pending.value().count; }

// Cards go in by themselves once the last has its suit. Without one, they wait for the player to confirm.
void give_if_complete(Handling& handling) {
  const GiveCards give{handling.entry.answer.cards};
  if (count_of(give.cards) == count_wanted(handling) && !handling.game.check(give)) handling.effect = give;
}

bool take_die_key(Handling& handling, Keystroke stroke) {
  if (is_digit(stroke) && stroke.letter >= '1' && stroke.letter <= '6') add_die(handling, Die{stroke.letter - '0'});
  if (is_erase(stroke)) erase_last(handling.entry);
  return is_digit(stroke) || is_erase(stroke);
}

// The keypad has no letters, so its + steps through the suits.
void step_suit(Card& card) {
  if (card.rank == Rank::joker) return;
  const bool starts_again = card.suit == Suit::none || card.suit == Suit::spades;
  card.suit = starts_again ? Suit::hearts : static_cast<Suit>(static_cast<int>(card.suit) + 1);
}

// The keypad's * adds a jack, and then makes it a queen, a king and a joker.
void step_picture_card(Handling& handling) {
  Cards& cards = handling.entry.answer.cards;
  if (cards.empty() || cards.back().suit != Suit::none || cards.back().rank < Rank::jack)
    return add_rank(handling, Rank::jack);
  cards.back().rank = static_cast<Rank>((cards.back().pips() + 1) % (static_cast<int>(Rank::king) + 1));
}

bool take_card_key(Handling& handling, Keystroke stroke) {
  Cards& cards = handling.entry.answer.cards;
  const auto suit = std::string_view("HDCS").find(stroke.letter);
  const auto card = parse_card({&stroke.letter, 1});
  if (is_erase(stroke)) {
    erase_last(handling.entry);
  } else if (stroke.key == Key::pad_plus && !cards.empty()) {
    step_suit(cards.back());
  } else if (stroke.key == Key::pad_times) {
    step_picture_card(handling);
  } else if (stroke.letter == '0' || stroke.letter == 'T') {
    const bool ends_a_10 = stroke.letter == '0' && !cards.empty() && cards.back() == Card{Rank::ace};
    if (ends_a_10) cards.pop_back();
    add_rank(handling, Rank::ten);
  } else if (stroke.letter == 'X') {
    add_rank(handling, Rank::joker);
  } else if (card) {
    add_rank(handling, card->rank);
  } else if (suit != std::string_view::npos) {
    add_suit(handling, static_cast<Suit>(suit));
  } else {
    return false;
  }
  return true;
}

std::string how_to_enter(const ShownGame& game, const Request& request) {
  if (!request.wants_cards())
    return game.worded("Click the faces, or type the digits.", "Tap each face that you rolled.");
  if (request.needs_suit())
    return game.worded("Click or type the rank, then the suit, as in 7 C.", "Tap the rank, then the suit.");
  return say("{} each rank. The suits may be left out.", game.worded("Click or type", "Tap"));
}

// Every card is there, but they have not gone in: the last has no suit, or cannot be right.
void offer_cards(const ShownGame& game, const Cards& cards, LiveBanner& banner) {
  const LiveChoice done = choice_of(game, "Done", 0, GiveCards{cards});
  const bool lacks_only_its_suit = game.state.table.pending.value().needs_suit() && cards.back().suit == Suit::none;
  if (done.objection && !lacks_only_its_suit) {
    banner.view.headline = "Is that card right?";
    banner.view.detail = done.objection->reason;
    banner.view.aside.clear();
    banner.view.hint = game.worded("Erase it with Backspace, or type another.", "Erase back to it.");
  }
  if (done.objection && done.objection->query) {
    banner.put_first(choice_of(game, "Insist", 'I', GiveCards{cards, true}));
  } else {
    banner.put_first(done);
  }
}

// Space must not throw away what has been entered so far, so a choice that cannot be taken goes first.
void guard_part_answer(const ShownGame& game, const Request& request, int missing, LiveBanner& banner) {
  banner.choices.front().label = request.wants_cards() ? "Draw all afresh" : "Roll all afresh";
  banner.put_first({say("{} more", missing), 0, Next{},
                    refuse("Enter the rest, or {} them.", game.worded("press Esc to clear", "erase"))});
}

}  // namespace

void add_die(Handling& handling, Die die) {
  Dice& dice = handling.entry.answer.dice;
  dice.push_back(die);
  if (count_of(dice) == count_wanted(handling)) handling.effect = GiveDice{std::exchange(dice, {})};
}

void add_rank(Handling& handling, Rank rank) {
  Cards& cards = handling.entry.answer.cards;
  if (count_of(cards) == count_wanted(handling)) cards.pop_back();
  cards.push_back({rank});
  if (rank == Rank::joker) give_if_complete(handling);
}

void add_suit(Handling& handling, Suit suit) {
  Cards& cards = handling.entry.answer.cards;
  if (cards.empty() || cards.back().rank == Rank::joker) return;
  cards.back().suit = suit;
  give_if_complete(handling);
}

void erase_last(Entry& entry) {
  if (!entry.answer.dice.empty()) entry.answer.dice.pop_back();
  if (!entry.answer.cards.empty()) entry.answer.cards.pop_back();
}

void add_answer_form(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  const Request& request = game.state.table.pending.value();
  const Answer& answer = entry.answer;
  banner.view.answer = {.count = request.count,
                        .wants_cards = request.wants_cards(),
                        .has_jokers = request.wants_cards() && pack_for(game.state, request).ever_held(Card{}),
                        .dice = answer.dice,
                        .cards = answer.cards};
  banner.view.hint = how_to_enter(game, request);
  banner.take_key = request.wants_cards() ? take_card_key : take_die_key;
  if (count_of(answer.cards) == request.count) offer_cards(game, answer.cards, banner);
  const int entered = count_of(answer.dice) + count_of(answer.cards);
  if (entered > 0 && entered < request.count) guard_part_answer(game, request, request.count - entered, banner);
  if (request.is_for_combat()) banner.choices.push_back({"Result only", 'R', BeginResultOnly{}});
}

}  // namespace vedette::presenting
