// The automatic enemy: his line-up, his army order and his units' orders.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/army/army.hpp"
#include "engine/chance/pack.hpp"

namespace vedette {

enum class Order : std::uint8_t { withdraw, advance, hold };
constexpr auto names_of(Order) { return names("withdraw", "advance", "hold"); }

struct OrderTable {
  Order ace{}, number{}, picture{};

  [[nodiscard]] Order of(Card card) const {
    if (card.kind() == CardKind::ace) return ace;
    if (card.kind() == CardKind::number) return number;
    return picture;
  }

  bool operator==(const OrderTable&) const = default;
  static void fields(auto&& field) {
    field("ace", &OrderTable::ace);
    field("number", &OrderTable::number);
    field("picture", &OrderTable::picture);
  }
};

enum class Character : std::uint8_t { standard, napoleonic_spanish, ancient_british };
constexpr auto names_of(Character) { return names("standard", "napoleonic_spanish", "ancient_british"); }
constexpr std::string_view printable(Character character) {
  return Per<Character, std::string_view>{names("Standard", "Napoleonic Spanish", "Ancient British")}[character];
}

struct EnemyRules {
  Per<Calibre, int> repositions;
  Per<Calibre, Percent> reserve;
  int opening_moves = 0;
  OrderTable army_order, unit_order;
  Per<Character, PackMix> character;

  bool operator==(const EnemyRules&) const = default;
  static void fields(auto&& field) {
    field("repositions", &EnemyRules::repositions, Range{0, limits::units_a_side});
    field("reserve_percent", &EnemyRules::reserve, Range{0, 100});
    field("opening_moves", &EnemyRules::opening_moves, Range{0, 20});
    field("army_order", &EnemyRules::army_order);
    field("unit_order", &EnemyRules::unit_order);
    field("character", &EnemyRules::character);
  }
};

// Why a unit draws no order card.
enum class Exemption : std::uint8_t { none, uncontrolled, rallying, running };
constexpr auto names_of(Exemption) { return names("none", "uncontrolled", "rallying", "running"); }

enum class Proximity : std::uint8_t { far, close, contact };
constexpr auto names_of(Proximity) { return names("far", "close", "contact"); }

struct UnitPlan {
  Card dealt;  // its deployment card
  bool reserve = false;
  Exemption exemption = Exemption::none;
  std::optional<Order> order;
  std::optional<Card> card;
  bool overridden = false;

  bool operator==(const UnitPlan&) const = default;
  static void fields(auto&& field) {
    field("dealt", &UnitPlan::dealt);
    field("reserve", &UnitPlan::reserve);
    field("exemption", &UnitPlan::exemption);
    field("order", &UnitPlan::order);
    field("card", &UnitPlan::card);
    field("overridden", &UnitPlan::overridden);
  }
};

struct Plan {
  std::vector<UnitPlan> units;  // in roster order
  std::vector<UnitId> line_up;  // left to right; empty until drawn
  int repositions_left = 0;
  std::optional<Order> order;
  int moves = 0;  // how many have begun under the army's order
  Proximity proximity = Proximity::far;
  std::vector<UnitId> drawing;  // the units whose order cards are awaited
  Pack deployment_pack, army_pack, order_pack;

  UnitPlan& of(UnitId id) { return units.at(id.index()); }
  [[nodiscard]] const UnitPlan& of(UnitId id) const { return units.at(id.index()); }

  bool operator==(const Plan&) const = default;
  static void fields(auto&& field) {
    field("units", &Plan::units);
    field("line_up", &Plan::line_up);
    field("repositions_left", &Plan::repositions_left);
    field("order", &Plan::order);
    field("moves", &Plan::moves);
    field("proximity", &Plan::proximity);
    field("drawing", &Plan::drawing);
    field("deployment_pack", &Plan::deployment_pack);
    field("army_pack", &Plan::army_pack);
    field("order_pack", &Plan::order_pack);
  }
};

// A place in the line-up, from the left.
using Place = Id<struct PlaceTag>;

struct Shift {
  Place from, to;

  bool operator==(const Shift&) const = default;
};

// Gives each unit its deployment card, and makes the packs for deployment, the army's order and the units' orders.
Plan make_plan(const Army& army, const EnemyRules& rules);
Pack order_pack(const Army& army, const EnemyRules& rules);
// Lines up the units as their cards came from the deployment pack.
void draw_up(Plan& plan, const Cards& drawn);
void reposition(Plan& plan, Shift shift);
// The shift that does most to put the cavalry on the wings, if any helps.
std::optional<Shift> suggested_shift(const Plan& plan, const Army& army);

int reserve_allowance(const Army& army, const EnemyRules& rules);
// Whether the move now in progress is run by unit order cards.
bool draws_unit_orders(const Plan& plan, const EnemyRules& rules);
// Opens a move: gives the orders that need no card, and lists in `drawing` the units that need one.
// `steady` are the units on the field in good order.
void open_move(Plan& plan, const Army& army, std::span<const UnitId> steady, const EnemyRules& rules);
void give_orders(Plan& plan, const Cards& cards, const EnemyRules& rules);

}  // namespace vedette
