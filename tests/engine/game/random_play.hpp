// Random commands and answers, for tests that play whole games.
#pragma once

#include <doctest/doctest.h>

#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "engine/game/reference.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {

// The test's own chance, apart from the game's.
struct Whim : Generator {
  bool one_in(int times) { return below(times) == 0; }
  template <NamedEnum E>
  E any() {
    return static_cast<E>(below(count_of(names_in<E>)));
  }
  template <class T>
  std::optional<T> maybe(T value) {
    return one_in(3) ? std::optional(value) : std::nullopt;
  }
  SetSources sources() { return {{{any<Source>(), any<Source>()}}, any<Source>()}; }

  // Real dice or cards for the request. Now and then they are too many, or not in the pack.
  Command answer(const GameState& game) {
    const Request request = game.table.pending.value_or(Request{Purpose::fire});
    const int count = request.count + (one_in(20) ? 1 : 0);
    if (!request.wants_cards()) {
      Dice dice(count);
      for (Die& die : dice) die = roll();
      return GiveDice{dice};
    }
    Pack pack = pack_for(game, request);
    Cards cards(count);
    for (Card& card : cards) card = pack.take(pack.pick(*this));
    if (one_in(5)) cards.back() = {static_cast<Rank>(below(14)), any<Suit>()};
    if (cards.back().rank == Rank::joker) cards.back() = {};
    return GiveCards{cards, one_in(2)};
  }
};

// Plays commands, and checks what must hold of any step. A recorded game also goes through a Session.
class Referee {
 public:
  Referee(const GameState& empty, bool recorded) : state_(empty), played_{empty} {
    if (recorded) session_.emplace(empty);
  }

  [[nodiscard]] const GameState& state() const { return state_; }

  // Whether the command was accepted.
  bool step(const Command& command) {
    const GameState before = state_;
    const bool allowed = !check(state_, command);
    Log log;
    REQUIRE(allowed == !apply(state_, command, log));
    if (session_) record(command, allowed);
    if (!allowed) {
      REQUIRE((state_ == before && log.entries().empty()));
      return false;
    }
    if (const auto fault = check_state(state_)) FAIL(fault->reason);
    const Prompt prompt = prompt_for(state_);
    if (!state_.battle && !state_.raid) return true;
    if (const auto* usual = std::get_if<Command>(&prompt.choices.at(0).action)) REQUIRE(!check(state_, *usual));
    return true;
  }

  void check_replay() const {
    for (int step = 0; session_ && step < count_of(played_); ++step)
      REQUIRE(session_->history().state_at(Step{step}) == played_[step]);
  }

  void check_reopens_and_is_explained() const {
    GameState reopened;
    apply_text(reopened, state_text(state_));
    REQUIRE(reopened == state_);
    REQUIRE(!explain(prompt_for(state_).rule, *state_.rules, standard_rules()).empty());
  }

  // The highlighted choice ends the game within so many steps.
  void check_plays_out(int most_steps) const {
    GameState rest = state_;
    Log log = Log::silent();
    for (int step = 0; step < most_steps && !is_over(rest); ++step) REQUIRE(!apply(rest, Next{}, log));
    REQUIRE(is_over(rest));
    REQUIRE(!check_state(rest));
  }

 private:
  void record(const Command& command, bool allowed) {
    const Objection objection = session_->apply(command);
    if (allowed && objection) FAIL(objection->reason);
    REQUIRE(session_->state() == state_);
    if (!allowed) return;
    if (played_.size() % 8 == 0) {
      REQUIRE(!session_->undo());
      REQUIRE(session_->state() == played_.back());
      REQUIRE(!session_->redo());
    }
    played_.push_back(state_);
  }

  GameState state_;
  std::vector<GameState> played_;
  std::optional<Session> session_;
};

}  // namespace vedette::playing
