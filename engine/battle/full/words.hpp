// The general's orders and plans, in the words that the banner, the log and the report share.
#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

// "R3", "B12".
std::string short_label(const Battle& battle, UnitRef unit);
// "your left", "the centre".
std::string_view wing_in_words(Wing wing);
// "on your left", "in the centre".
std::string_view on_wing(Wing wing);
// How the player is to set out the general's army: a line for each wing, and then the rest.
std::vector<std::string> deployment_in_words(const Battle& battle, const BattleRules& rules, Side side);
// Where each of the general's commanders is. Empty for a side that is played by hand.
std::string posts_in_words(const Battle& battle, Side side);
// What the order tells the unit to do, with no subject and no targets: "advances 4½″ and fires".
std::string order_in_brief(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);
// A move as an order gives it: "advances 7″ towards your left".
std::string move_in_words(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move);
// "On the first of these within 18″: R3 Militia, R5 Jägers. If none, it advances 7″." Empty if it has no targets.
std::string targets_in_words(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);
// The whole order, with its reason.
std::string order_in_words(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);
// "fires", "fires canister".
std::string_view what_it_fires(Weapon weapon);
// "forms square".
std::string_view formation_taken(UnitFormation from, UnitFormation to);

// "break the centre".
std::string scheme_in_words(const BattlePlan& plan);
// His temper and those of his plans that the player has been shown. Empty while they are secret.
std::string plan_in_words(const Battle& battle, Side side);

}  // namespace vedette
