// Telling positions in the full game, with Black automatic and the player giving every die and card.
#pragma once

#include <functional>

#include "engine/battle/full/duties.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {

// Changes the state by hand, and begins the game's history again from there.
void rig(Game& game, const std::function<void(Battle&)>& change);

// The full game at the muster.
Game full_muster(const Army& red_army, const Army& black_army);
// Waiting for an activation card, with unit orders being drawn. Black has a good and steady C.O., who attacks with all
// his units in the centre and keeps no reserve. Each army stands in roster order, 8″ a unit, and they are `gap` apart.
Game full_battle(const Army& red_army, const Army& black_army, int gap);
Game full_battle(std::string_view red_letters, std::string_view black_letters, int gap);
// The army, with each unit renamed in turn, so that the names give their classes.
Army named(Army army, std::initializer_list<std::string_view> unit_names);

// Puts the unit this far to the right of the first in its line, and this far from Red's edge. Red's line is at 6.
void place(Game& game, UnitRef unit, int across, int along);
// Gives Black's unit the next activation and this order card, and returns the order that then waits.
UnitOrder order_on(Game& game, int unit, std::string_view card = "5");

// "5 5 5", for a melee's dice.
std::string times(int count, int pips);
std::string banner_text(const Game& game);

// The example battle, or these armies, in the full game with the generator giving everything.
GameState seeded_battle(std::uint64_t seed, std::optional<NewBattle> battle = std::nullopt,
                        const HouseRules& rules = standard_rules());

}  // namespace vedette::playing
