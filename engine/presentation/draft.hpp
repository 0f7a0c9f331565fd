// A move on the field that the player is lining up, with the pointer or the keys, and what it would come to.
#pragma once

#include "engine/presentation/shown_game.hpp"

namespace vedette {

struct Draft {
  UnitRef unit;
  Stance to;
  std::optional<UnitFormation> formation = {};
  std::optional<UnitId> target = {};  // with none, it fires on the best that it can
  bool holds_fire = false, charge = false;
  bool correction = false;  // it is put there, and no activation is used

  bool operator==(const Draft&) const = default;
};

struct Gesture {
  Command command;
  Objection objection;
  Footprint ghost;
  std::optional<UnitOrder> order = {};  // unless it is a correction or a deployment
  std::string headline = {}, detail = {};
};

// Whether the battle is on the field, and has the draft's units on it. The rest need that to be so.
bool can_draft(const GameState& state, const Draft& draft);
Gesture gesture_of(const ShownGame& game, const Draft& draft);

// The unit as it stands.
Draft draft_of(const Battle& battle, UnitRef unit);
// The draft with its unit dragged to a point. Unless a facing is given, it takes the one that serves best.
Draft dragged_to(const ShownGame& game, Draft draft, Point point, std::optional<Degrees> facing = std::nullopt);
// The draft turned into an attack on an enemy. A unit that must turn or come on to fire does so as little as it can.
Draft striking_at(const ShownGame& game, Draft draft, UnitId enemy, bool charge);

// A shot or a charge that a unit could make.
struct Strike {
  UnitRef target;
  bool charge = false;
  Segment path;
  std::string words;  // "9″ · 4.5 men", or "charge 70%" to get home and win the first round
  double worth = 0;   // for choosing among shots

  [[nodiscard]] bool is_made_by(const UnitOrder& order) const {
    return order.targets == std::vector{target.id} && order.charges() == charge;
  }
};
// From where the draft has it, and for a charge from where it stands. The nearest come first.
std::vector<Strike> strikes_from(const ShownGame& game, const Draft& draft);

// Whether the battle on the field is at a prompt that leaves the player no choice, so that it could play itself.
bool plays_by_itself(const GameState& state);

}  // namespace vedette
