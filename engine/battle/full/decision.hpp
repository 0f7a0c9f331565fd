// What the general decides. The rules check a decision of his as they do a command of the player's.
#pragma once

#include <variant>

#include "engine/battle/commands.hpp"

namespace vedette {

struct Posting {
  Wing wing = Wing::centre;
  bool reserve = false, rearguard = false;
  std::optional<UnitId> supports;

  bool operator==(const Posting&) const = default;
};

struct CommanderPost {
  UnitId unit;
  bool attached = false;  // or else he only rides behind it

  bool operator==(const CommanderPost&) const = default;
};

// How he sets his army out, and how he amends that between sequences.
struct Dispositions {
  std::vector<Shift> shifts;
  Temper temper = Temper::steady;
  BattlePlan plan;
  std::vector<Posting> units;  // in roster order
  std::vector<CommanderPost> commanders;

  bool operator==(const Dispositions&) const = default;
};

// Who acts on his card: one unit, a commander's brigade, or any number that are far from the enemy.
struct Activation {
  std::vector<UnitId> units;
  std::optional<CommanderId> leader;

  bool operator==(const Activation&) const = default;
};

// Orders for some of the units that are acting. One that needs the tape, or a melee, comes alone.
struct Orders {
  std::vector<UnitOrder> orders;

  bool operator==(const Orders&) const = default;
};

struct ChosenUnit {
  UnitRef unit;

  bool operator==(const ChosenUnit&) const = default;
};

using Decision = std::variant<Dispositions, Activation, Orders, Reaction, ChosenUnit>;

// Both are for a battle that is `deciding`.
Objection check_decision(const Battle& battle, const BattleRules& rules, const Decision& decision);
void carry_out_decision(const BattlePlay& play, const Decision& decision);

}  // namespace vedette
