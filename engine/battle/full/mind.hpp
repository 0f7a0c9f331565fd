// What the general keeps to himself: his temper, his plans and his own chance.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/battle/full/rules.hpp"
#include "engine/enemy/plan.hpp"

namespace vedette {

// For both armies, as the player sees them from his own edge.
enum class Wing : std::uint8_t { left, centre, right };
constexpr auto names_of(Wing) { return names("left", "centre", "right"); }
constexpr Wing other_wing(Wing wing) { return wing == Wing::left ? Wing::right : Wing::left; }

enum class Scheme : std::uint8_t {
  attack_wing,
  break_centre,
  both_wings,
  feint,
  stand_firm,
  refuse_wing,
  local_attacks,
  fighting_retreat,
};
constexpr auto names_of(Scheme) {
  return names("attack_wing", "break_centre", "both_wings", "feint", "stand_firm", "refuse_wing", "local_attacks",
               "fighting_retreat");
}

// The army order that a scheme carries out.
constexpr Order order_for(Scheme scheme) {
  if (scheme == Scheme::fighting_retreat) return Order::withdraw;
  return scheme <= Scheme::feint ? Order::advance : Order::hold;
}

struct BattlePlan {
  Scheme scheme = Scheme::stand_firm;
  Wing wing = Wing::centre;  // where the real attack goes, or which wing is refused
  int from_sequence = 1;

  bool operator==(const BattlePlan&) const = default;
  static void fields(auto&& field) {
    field("scheme", &BattlePlan::scheme);
    field("wing", &BattlePlan::wing);
    field("from_sequence", &BattlePlan::from_sequence);
  }
};

struct Mind {
  std::uint64_t seed = 0;  // of a stream apart from the game's
  Temper temper = Temper::steady;
  std::vector<BattlePlan> plans;  // the latest is in force; empty until he has deployed
  int plans_told = 0;             // how many of them the player has been shown

  bool operator==(const Mind&) const = default;
  static void fields(auto&& field) {
    field("seed", &Mind::seed);
    field("temper", &Mind::temper);
    field("plans", &Mind::plans);
    field("plans_told", &Mind::plans_told);
  }
};

}  // namespace vedette
