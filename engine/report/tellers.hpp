// What the files that tell and set out a tale share.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/report/markup.hpp"
#include "engine/report/tale.hpp"

namespace vedette::telling {

// tale.cpp
// A paragraph of those sentences that are not empty, each with its capital.
std::string prose(const std::vector<std::string>& sentences);
std::vector<Note> notes_in(const History& history, Stretch steps);
// How the game ended, or how far it has got. Throws BadInput if it is only the calculator.
std::string outcome_so_far(const GameState& state);
// "the Margravate (Red)", or just "Red" if that is the army's name.
std::string with_its_side(const std::string& army, Side side);

// battle_words.cpp
// "the Margravate", or the side's colour if the armies' names would not tell them apart.
std::string army_in(const Battle& battle, Side side);
// "Hussars (R6)", which has the number that its counter has on the maps.
std::string unit_in(const Battle& battle, UnitRef unit);
// "sequence" or "move", by the battle's system.
std::string_view round_word(const Battle& battle);
// What the unit did in those sequences, a clause for each kind of feat: "routed 1st Line (B2) and Guards (B5)".
std::vector<std::string> feats_of(const Battle& battle, UnitRef unit, Range sequences = {});
// The story is for any reader, so a wing is Red's, and not "yours".
std::string plan_for_readers(const BattlePlan& plan);
// What the side's general, or its cards, meant it to do. Empty for one that is played by hand.
std::string intention_of(const GameState& state, Side side);
// Who won, when and how; or how far it has got.
std::string decision_of(const GameState& state);
// A sentence for each of the few units that did most, the best first.
std::vector<std::string> mentions_in(const GameState& state, Side side, std::size_t most);

// battle_tale.cpp, raid_tale.cpp and chronicle.cpp. `state` is the game at the tale's last step.
void tell_battle(Tale& tale, const History& history, const GameState& state);
void tell_raid(Tale& tale, const History& history, const GameState& state);
void tell_campaign(Tale& tale, const History& history, const GameState& state);
// All that the record has of an episode that was played by the player's own rules.
std::string own_result_in_prose(const Campaign& campaign, RoundId id, GameKind kind);
// Each in one paragraph, for the chronicle.
std::string battle_in_prose(const History& history, Stretch steps, const GameState& state);
std::string raid_in_prose(const History& history, Stretch steps, const GameState& state);

// battle_returns.cpp
// The rank and file of the units that are on it.
Figures figures_on_field(const Battle& battle, Side side);
std::vector<Section> orders_of_battle(const Battle& battle);
Section strengths_on_field(const Battle& battle);
Section officers_who_fell(const Battle& battle);

// luck.cpp
// The dice that were rolled in those steps.
Per<Side, DiceTally> dice_in(const History& history, Stretch steps, const GameState& last);
std::string luck_in_raid(std::span<const LogEntry> log, const RaidRules& rules);
Section dice_section(const Per<Side, DiceTally>& dice, const Per<Side, std::string>& sides);
// The same table, under a word on each army's luck.
Section battle_dice_section(const Per<Side, DiceTally>& dice, const Per<Side, std::string>& armies);

// strength_chart.cpp
Html strength_chart(const History& history, Stretch steps);

// page.cpp: sections that have no map or note.
Html plain_html(std::span<const Section> sections);

}  // namespace vedette::telling
