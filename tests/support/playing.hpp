// Short games for tests, played by typed commands.
#pragma once

#include "engine/console/typed.hpp"
#include "engine/files/house_rules.hpp"

namespace vedette::playing {

// How many cases a property test tries: fewer under the sanitizers, which are slow.
constexpr int cases(int usual) {
#ifdef __SANITIZE_ADDRESS__
  return usual / 10;
#else
  return usual;
#endif
}

constexpr UnitRef red(int number) { return {Side::red, UnitId{number}}; }
constexpr UnitRef black(int number) { return {Side::black, UnitId{number}}; }

// A game with no file.
struct Game {
  Session session{empty_game(standard_rules(), 1)};

  // Commands end at a semicolon. Throws at the first that is refused.
  Game& play(std::string_view commands);
  Game& apply(const Command& command);
  // Whether the line is refused for a reason that has these words, leaving the game as it was.
  bool refuses(std::string_view line, std::string_view words);
  [[nodiscard]] bool logged(std::string_view words) const;
  [[nodiscard]] bool awaits(Purpose purpose, int count = 1) const;

  [[nodiscard]] const GameState& state() const { return session.state(); }
  [[nodiscard]] const Battle& battle() const { return state().battle.value(); }
  [[nodiscard]] const UnitState& unit(UnitRef ref) const { return battle().state(ref); }
  [[nodiscard]] const Plan& plan() const { return battle().forces[Side::black].plan.value(); }
  [[nodiscard]] const Raid& raid() const { return state().raid.value(); }
  [[nodiscard]] const Firing& firing() const { return state().combat.firing.value(); }
  // Black's orders from left to right, by their initials: "AHW-", where "-" has none.
  [[nodiscard]] std::string orders() const;
};

// One letter a unit, at establishment: Line, Skirmishers, Grenadiers, Cavalry, Artillery, or Elite line.
Army army_of(std::string_view letters);

// In all of these the player gives every die and card.
Game calculator();
// Both sides are played by hand, and stand at the muster.
Game battle_of(const Army& red_army, const Army& black_army);
// The same, deployed and waiting for the first activation card.
Game battle_of(std::string_view red_letters, std::string_view black_letters);
// A straight way at 18 east, through squares 22, 18, 14, 10, 6 and 2. 400 troopers start at 18,66, bound for 2.
Scenario straight_way(Going going = Going::road);
Game raid_on(const Scenario& scenario = straight_way());

}  // namespace vedette::playing
