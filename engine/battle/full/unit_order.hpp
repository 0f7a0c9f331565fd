// An order from the general to one unit, complete but for what the tape shows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/field/footprint.hpp"
#include "engine/fire/firing.hpp"

namespace vedette {

enum class UnitFormation : std::uint8_t { line, square, dismounted, column };
constexpr auto names_of(UnitFormation) { return names("line", "square", "dismounted", "column"); }

// `left_flank` and `right_flank` make for a point beyond that end of the enemy's line, as the player sees it.
enum class Heading : std::uint8_t { ahead, back, towards, left_flank, right_flank };
constexpr auto names_of(Heading) { return names("ahead", "back", "towards", "left_flank", "right_flank"); }

// With no distance, the unit stands.
struct Movement {
  Distance distance;
  Heading heading = Heading::ahead;
  std::optional<UnitId> towards;  // an enemy unit

  bool operator==(const Movement&) const = default;
  static void fields(auto&& field) {
    field("distance", &Movement::distance, Range{0, 200});
    field("heading", &Movement::heading);
    field("towards", &Movement::towards);
  }
};

enum class OrderKind : std::uint8_t {
  hold,
  move,
  fire,
  move_and_fire,
  charge,
  fight,
  withdraw,
  withdraw_and_fire,
  gallop,  // out of hand: straight ahead, charging what it meets
};
constexpr auto names_of(OrderKind) {
  return names("hold", "move", "fire", "move_and_fire", "charge", "fight", "withdraw", "withdraw_and_fire", "gallop");
}

inline constexpr int most_targets = 3;

struct UnitOrder {
  UnitId unit;
  OrderKind kind = OrderKind::hold;
  std::optional<UnitFormation> formation;  // to be taken up first
  Movement move;                           // made before any shot
  Weapon weapon = Weapon::musketry;
  Distance reach;                 // of the shot or the charge
  std::vector<UnitId> targets;    // in his order of preference
  std::vector<UnitId> flanks;     // those of them that may be charged only in flank or rear
  Movement otherwise;             // in place of it all, if no target is in reach
  bool fires_otherwise = false;   // or else it then gets a second order, to fire
  std::string reason;             // which never betrays his plan
  std::optional<Stance> to = {};  // on the field, where it has one target at most and no `otherwise`

  [[nodiscard]] bool shoots() const {
    return kind == OrderKind::fire || kind == OrderKind::move_and_fire || kind == OrderKind::withdraw_and_fire;
  }
  [[nodiscard]] bool charges() const { return kind == OrderKind::charge || kind == OrderKind::gallop; }
  [[nodiscard]] bool needs_tape() const { return shoots() || charges(); }
  [[nodiscard]] bool stays_put() const { return !move.distance.any() && !otherwise.distance.any() && !charges(); }

  bool operator==(const UnitOrder&) const = default;
  static void fields(auto&& field) {
    field("unit", &UnitOrder::unit);
    field("kind", &UnitOrder::kind);
    field("formation", &UnitOrder::formation);
    field("move", &UnitOrder::move);
    field("weapon", &UnitOrder::weapon);
    field("reach", &UnitOrder::reach, Range{0, 200});
    field("targets", &UnitOrder::targets);
    field("flanks", &UnitOrder::flanks);
    field("otherwise", &UnitOrder::otherwise);
    field("fires_otherwise", &UnitOrder::fires_otherwise);
    field("reason", &UnitOrder::reason);
    field("to", &UnitOrder::to);
  }
};

}  // namespace vedette
