// The dice and cards on the table: who gives them, which are awaited, and how the dice have run.
#pragma once

#include <array>
#include <optional>

#include "engine/chance/generator.hpp"
#include "engine/chance/purpose.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/limits.hpp"

namespace vedette {

// A half-finished rule: it goes on when the generator or the player answers.
struct Request {
  Purpose purpose = Purpose::activation;
  int count = 1;
  Side side = Side::red;  // whose dice, or whose pack

  [[nodiscard]] bool wants_cards() const { return row_of(purpose).pieces != Pieces::dice; }
  [[nodiscard]] bool needs_suit() const { return row_of(purpose).pieces == Pieces::suited_cards; }
  [[nodiscard]] bool is_cut() const { return row_of(purpose).pack == PackKind::raid; }
  [[nodiscard]] Asker asker() const { return row_of(purpose).asker; }
  [[nodiscard]] bool is_for_combat() const { return asker() == Asker::firing || asker() == Asker::melee; }

  bool operator==(const Request&) const = default;
  static void fields(auto&& field) {
    field("purpose", &Request::purpose);
    field("count", &Request::count, Range{1, limits::dice});
    field("side", &Request::side);
  }
};

struct Answer {
  Dice dice;
  Cards cards;

  [[nodiscard]] Die die() const { return dice.at(0); }
  [[nodiscard]] Card card() const { return cards.at(0); }
};

enum class Source : std::uint8_t { computer, player };
constexpr auto names_of(Source) { return names("computer", "player"); }

// How often each face has come up.
using DiceTally = std::array<int, die_faces>;

// Pearson's statistic against a fair die.
double chi_square(const DiceTally& tally);
// A verdict on the dice in words, such as "as fair dice run".
std::string_view luck_of(const DiceTally& tally);
int rolls_in(const DiceTally& tally);
double mean_roll(const DiceTally& tally);

struct Table {
  Generator generator;
  Per<Side, Source> dice;
  Source cards = Source::computer;
  std::optional<Request> pending;
  Per<Side, DiceTally> record;

  void ask(Purpose purpose, Side side, int count = 1) { pending = Request{purpose, count, side}; }
  [[nodiscard]] Source source_for(const Request& request) const {
    return request.wants_cards() ? cards : dice[request.side];
  }

  bool operator==(const Table&) const = default;
  static void fields(auto&& field) {
    field("generator", &Table::generator);
    field("dice", &Table::dice);
    field("cards", &Table::cards);
    field("pending", &Table::pending);
    field("record", &Table::record, Range{0, 300'000'000});
  }
};

}  // namespace vedette
