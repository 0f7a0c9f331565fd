// Every reason for which the rules ask for dice or cards, with one table row that says all about each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/core/log.hpp"

namespace vedette {

// The order means nothing, except that it is the order of `purpose_table`. Files keep a purpose by its name.
enum class Purpose : std::uint8_t {
  deployment,
  army_order,
  unit_orders,
  activation,
  joker_side,
  who_falls,
  objective,
  start,
  marker,
  force,
  joker_event,
  morale,
  fire,
  reroll,
  melee,
  main_road,
  troopers,
  patrol,
  contact,
  pursuit,
  quick_fight,
  evasion,
  cavalry_pursuit,
  pursuit_losses,
  event,
  question,
  scouting,
  brush,
};

// What the player must give: dice, cards whose suits may be left out, or cards with their suits.
enum class Pieces : std::uint8_t { dice, ranks, suited_cards };

// The pack that cards come from. The raid's is only ever cut, so each of its cards goes straight back.
enum class PackKind : std::uint8_t { none, deployment, army_order, unit_orders, battle, casualties, raid };

// The part of the rules that asks, and so must be under way while the request waits, and takes the answer.
enum class Asker : std::uint8_t { firing, melee, battle, raid_set_up, raid_turn };

struct PurposeRow {
  Purpose purpose;
  std::string_view name;
  Pieces pieces;
  PackKind pack;
  Asker asker;
  Rule rule;  // that "Why?" shows
  // Completes "Roll a die for". A blank is the side, unless `blanks_in_reason` in game/request_words.cpp fills it.
  std::string_view reason;
};

// clang-format off
inline constexpr auto purpose_table = std::to_array<PurposeRow>({
  {Purpose::deployment,  "deployment",  Pieces::ranks,        PackKind::deployment,  Asker::battle,      Rule::deployment,  "{}'s line-up, left to right, from the cards that his units hold"},
  {Purpose::army_order,  "army_order",  Pieces::ranks,        PackKind::army_order,  Asker::battle,      Rule::army_order,  "{}'s army order, from one red suit"},
  {Purpose::unit_orders, "unit_orders", Pieces::ranks,        PackKind::unit_orders, Asker::battle,      Rule::unit_orders, "{}'s unit orders, left to right"},
  {Purpose::activation,  "activation",  Pieces::suited_cards, PackKind::battle,      Asker::battle,      Rule::activation,  "the next activation"},
  {Purpose::joker_side,  "joker_side",  Pieces::suited_cards, PackKind::battle,      Asker::battle,      Rule::joker,       "the side that the joker favours"},
  {Purpose::who_falls,   "who_falls",   Pieces::ranks,        PackKind::casualties,  Asker::firing,      Rule::who_falls,   "who falls"},
  {Purpose::objective,   "objective",   Pieces::suited_cards, PackKind::raid,        Asker::raid_set_up, Rule::raid_setup,  "the objective's square"},
  {Purpose::start,       "start",       Pieces::suited_cards, PackKind::raid,        Asker::raid_set_up, Rule::raid_setup,  "the starting square"},
  {Purpose::marker,      "marker",      Pieces::suited_cards, PackKind::raid,        Asker::raid_turn,   Rule::markers,     "where a marker lands"},
  {Purpose::force,       "force",       Pieces::suited_cards, PackKind::raid,        Asker::raid_turn,   Rule::contact,     "the enemy's force"},
  {Purpose::joker_event, "joker_event", Pieces::dice,         PackKind::none,        Asker::battle,      Rule::joker,       "the special event"},
  {Purpose::morale,      "morale",      Pieces::dice,         PackKind::none,        Asker::battle,      Rule::morale,      "the {} of {}, which needs {} or more"},
  {Purpose::fire,        "fire",        Pieces::dice,         PackKind::none,        Asker::firing,      Rule::musketry,    "the {}, {}"},
  {Purpose::reroll,      "reroll",      Pieces::dice,         PackKind::none,        Asker::firing,      Rule::musketry,    "the hits, to see who is hit twice"},
  {Purpose::melee,       "melee",       Pieces::dice,         PackKind::none,        Asker::melee,       Rule::melee,       "the {} in the melee"},
  {Purpose::main_road,   "main_road",   Pieces::dice,         PackKind::none,        Asker::raid_set_up, Rule::raid_setup,  "the kind of main road"},
  {Purpose::troopers,    "troopers",    Pieces::dice,         PackKind::none,        Asker::raid_set_up, Rule::raid_setup,  "the number of troopers"},
  {Purpose::patrol,      "patrol",      Pieces::dice,         PackKind::none,        Asker::raid_turn,   Rule::markers,     "the enemy's turn, to see if a marker appears"},
  {Purpose::contact,     "contact",     Pieces::dice,         PackKind::none,        Asker::raid_turn,   Rule::contact,     "whether the enemy in square {} sees you"},
  {Purpose::pursuit,     "pursuit",     Pieces::dice,         PackKind::none,        Asker::raid_turn,   Rule::pursuit,     "the pursuer's move"},
  {Purpose::quick_fight, "quick_fight", Pieces::dice,         PackKind::none,        Asker::raid_turn,   Rule::fight,       "{} score in the fight"},
  {Purpose::evasion,         "evasion",         Pieces::dice, PackKind::none, Asker::battle, Rule::reaction,        "{} to get away, which needs {} or more"},
  {Purpose::cavalry_pursuit, "cavalry_pursuit", Pieces::dice, PackKind::none, Asker::battle, Rule::cavalry_pursuit, "whether {} pursues"},
  {Purpose::pursuit_losses,  "pursuit_losses",  Pieces::dice, PackKind::none, Asker::battle, Rule::cavalry_pursuit, "the men cut down by {}"},
  {Purpose::event,           "event",           Pieces::dice, PackKind::none, Asker::battle, Rule::events,          "the event that favours {}"},
  {Purpose::question,        "question",        Pieces::dice, PackKind::none, Asker::battle, Rule::ask_general,     "the answer of {}'s general"},
  {Purpose::scouting, "scouting", Pieces::suited_cards, PackKind::raid, Asker::raid_turn, Rule::scouting,    "what the scouts find in {}"},
  {Purpose::brush,    "brush",    Pieces::dice,         PackKind::none, Asker::raid_turn, Rule::detachments, "each detachment that runs into the enemy"},
});
// clang-format on

constexpr const PurposeRow& row_of(Purpose purpose) { return purpose_table.at(static_cast<std::size_t>(purpose)); }

constexpr auto names_of(Purpose) {
  std::array<std::string_view, purpose_table.size()> all;
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = purpose_table[i].name;
  return all;
}

static_assert(
    [] {
      for (const PurposeRow& row : purpose_table) {
        if (row_of(row.purpose).name != row.name) return false;
        if ((row.pieces == Pieces::dice) != (row.pack == PackKind::none)) return false;
      }
      return true;
    }(),
    "Each purpose's row must stand at its place in the enum, and name a pack just if it wants cards.");

}  // namespace vedette
