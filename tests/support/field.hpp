// Telling positions on the field, and whole battles there.
#pragma once

#include "engine/battle/field/engagement.hpp"
#include "engine/game/battle_simulation.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {

// An open field of 72″ by 48″ and 12 sequences, with these lines of a scenario file added.
std::string open_field_text(std::string_view more = "");
BattleScenario open_field(std::string_view more = "");

// Both sides are played by hand, and it waits for the first activation card. The player gives every die and card.
// `places` are typed lines, such as "put r1 to 36,30".
Game field_of(std::string_view red_letters, std::string_view black_letters, std::string_view places,
              std::string_view more = "");
// The same, but Black has a good and steady C.O. who attacks, and whose units draw order cards.
Game field_against_him(std::string_view red_letters, std::string_view black_letters, std::string_view places,
                       std::string_view more = "");

inline Footprint footprint_of(const Game& game, UnitRef unit) { return game.battle().standing(unit).footprint.value(); }

// An army of so many units, in about the proportions of the worked example.
Army army_of_size(int units);
// Between two automatic sides, at the muster.
GameState seeded_field(std::uint64_t seed, const BattleScenario& scenario, int units = 13,
                       Per<Side, Commandant> commandants = {{Commandant::good, Commandant::average}});

}  // namespace vedette::playing
