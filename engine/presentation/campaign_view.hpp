// A campaign as plain data: its regiments, the choices in hand, and what has happened so far.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/game/command.hpp"
#include "engine/presentation/roster_view.hpp"

namespace vedette {

struct RegimentRow {
  UnitRef unit;
  int number = 0;
  std::string name;
  Figures present, full;
  std::string quality;  // "Seasoned", or just after a change "Now seasoned"
  Emphasis emphasis = Emphasis::quiet;
  std::string honours;  // in a line, the latest first
  std::string note;     // "1 officer short, 4 missing"
  int honour_count = 0;
  bool may_ride = false, rides = false;
};

// Those that have not been merged.
std::vector<RegimentRow> regiment_rows(const Campaign& campaign, Side side);
// With the regiment added to those that are to ride, or taken from them.
SendRaiders with_raider_toggled(const Campaign& campaign, UnitId regiment);

// The numbers of troopers that the chosen regiments could send, from the least to all of them.
std::vector<Men> strengths_on_offer(const Campaign& campaign, const WarRules& rules);

// One of the things that the player may choose, with what it would bring.
struct ChoiceCard {
  std::string title;
  std::string force;  // "Hussars, 240 troopers · 12 turns"
  std::string prize;
  std::string chance;  // "Likely: 64 in 100"
  std::string risk;    // the chance of his raid
  Command command;
  bool highlighted = false;
};

// The missions and the rest, while a round's raid is being chosen.
std::vector<ChoiceCard> raid_cards(const GameState& state);
// The four ways to play, while a raid or a battle waits for one. They have no force, chance or risk.
std::vector<ChoiceCard> way_cards(const GameState& state);

// What the last battle did to the side's regiments: honours, grades and mergers, a sentence each.
std::vector<std::string> gazette_of(const Campaign& campaign, RoundId round, Side side);

}  // namespace vedette
