// The commands of a battle, and how to check and carry them out. `tag` is the name that a game file gives each.
#pragma once

#include <variant>

#include "engine/battle/battle.hpp"
#include "engine/battle/field/commands.hpp"
#include "engine/battle/full/commands.hpp"
#include "engine/fire/combat.hpp"

namespace vedette {

// Commands before the battle begins.

struct SetArmy {
  static constexpr std::string_view tag = "set_army";
  Side side{};
  Army army;
  static void fields(auto&& field) {
    field("side", &SetArmy::side);
    field("army", &SetArmy::army);
  }
};

struct SetAutomatic {
  static constexpr std::string_view tag = "set_automatic";
  Side side{};
  bool automatic = false;
  static void fields(auto&& field) {
    field("side", &SetAutomatic::side);
    field("automatic", &SetAutomatic::automatic);
  }
};

struct SetSystem {
  static constexpr std::string_view tag = "set_system";
  System system{};
  static void fields(auto&& field) { field("system", &SetSystem::system); }
};

// Commands for the automatic enemy.

struct Reposition {
  static constexpr std::string_view tag = "reposition";
  Place from, to;
  static void fields(auto&& field) {
    field("from", &Reposition::from);
    field("to", &Reposition::to);
  }
};

struct HoldBack {
  static constexpr std::string_view tag = "hold_back";
  UnitId unit;
  bool reserve = true;
  static void fields(auto&& field) {
    field("unit", &HoldBack::unit);
    field("reserve", &HoldBack::reserve);
  }
};

struct DeclareProximity {
  static constexpr std::string_view tag = "declare_proximity";
  Side side{};
  Proximity proximity{};
  static void fields(auto&& field) {
    field("side", &DeclareProximity::side);
    field("proximity", &DeclareProximity::proximity);
  }
};

// Commands during a sequence of activations.

// Goes on from a prompt that only waits: keeps the line-up, holds fire, turns the next card.
struct Proceed {
  static constexpr std::string_view tag = "proceed";
  static void fields(auto&&) {}
};

enum class Action : std::uint8_t { as_ordered, move, pass, change_facing };
constexpr auto names_of(Action) { return names("as_ordered", "move", "pass", "change_facing"); }

struct Act {
  static constexpr std::string_view tag = "act";
  UnitRef unit;
  Action action{};
  static void fields(auto&& field) {
    field("unit", &Act::unit);
    field("action", &Act::action);
  }
};

struct ActivateGroup {
  static constexpr std::string_view tag = "activate_group";
  CommanderId commander;
  std::vector<UnitId> units;
  bool all_move = false;  // in the full game: they all simply move
  static void fields(auto&& field) {
    field("commander", &ActivateGroup::commander);
    field("units", &ActivateGroup::units);
    field("all_move", &ActivateGroup::all_move);
  }
};

struct Fire {
  static constexpr std::string_view tag = "fire";
  UnitRef by, at;
  Shot shot;
  bool moved = false;
  std::optional<CommanderId> general;  // a general of the target's side who is near the point aimed at
  bool out_of_turn = false;            // the player's ruling: it uses no activation
  std::optional<UnitId> beyond = {};   // in the full game: a second unit in a roundshot's path
  static void fields(auto&& field) {
    field("by", &Fire::by);
    field("at", &Fire::at);
    field("shot", &Fire::shot);
    field("moved", &Fire::moved);
    field("general", &Fire::general);
    field("out_of_turn", &Fire::out_of_turn);
    field("beyond", &Fire::beyond);
  }
};

struct Charge {
  static constexpr std::string_view tag = "charge";
  UnitRef by, at;
  bool flank = false, cover = false;  // in the full game: in flank or rear, and at a unit in cover
  static void fields(auto&& field) {
    field("by", &Charge::by);
    field("at", &Charge::at);
    field("flank", &Charge::flank);
    field("cover", &Charge::cover);
  }
};

struct FightMelee {
  static constexpr std::string_view tag = "fight_melee";
  UnitRef by, at;
  Figures pairs;
  bool cover = false;
  bool out_of_turn = false;
  static void fields(auto&& field) {
    field("by", &FightMelee::by);
    field("at", &FightMelee::at);
    field("pairs", &FightMelee::pairs);
    field("cover", &FightMelee::cover);
    field("out_of_turn", &FightMelee::out_of_turn);
  }
};

struct DeclareVerdict {
  static constexpr std::string_view tag = "declare_verdict";
  Verdict verdict{};
  static void fields(auto&& field) { field("verdict", &DeclareVerdict::verdict); }
};

struct PlayOn {
  static constexpr std::string_view tag = "play_on";
  static void fields(auto&&) {}
};

// The player's corrections. In CorrectUnit, a member that is left empty changes nothing.

struct CorrectUnit {
  static constexpr std::string_view tag = "correct_unit";
  UnitRef unit;
  std::optional<Strength> strength;
  std::optional<Mark> mark;
  std::optional<Morale> morale;
  std::optional<Order> order;
  std::optional<Exemption> exemption;
  static void fields(auto&& field) {
    field("unit", &CorrectUnit::unit);
    field("strength", &CorrectUnit::strength);
    field("mark", &CorrectUnit::mark);
    field("morale", &CorrectUnit::morale);
    field("order", &CorrectUnit::order);
    field("exemption", &CorrectUnit::exemption);
  }
};

struct CorrectCommander {
  static constexpr std::string_view tag = "correct_commander";
  Side side{};
  CommanderId commander;
  bool fallen = false;
  std::optional<UnitId> attached_to;
  static void fields(auto&& field) {
    field("side", &CorrectCommander::side);
    field("commander", &CorrectCommander::commander);
    field("fallen", &CorrectCommander::fallen);
    field("attached_to", &CorrectCommander::attached_to);
  }
};

struct Support {
  static constexpr std::string_view tag = "support";
  UnitRef gun;
  std::optional<UnitId> unit;
  static void fields(auto&& field) {
    field("gun", &Support::gun);
    field("unit", &Support::unit);
  }
};

struct CorrectArmyOrder {
  static constexpr std::string_view tag = "correct_army_order";
  Side side{};
  Order order{};
  static void fields(auto&& field) {
    field("side", &CorrectArmyOrder::side);
    field("order", &CorrectArmyOrder::order);
  }
};

struct CorrectClock {
  static constexpr std::string_view tag = "correct_clock";
  Minutes elapsed;
  static void fields(auto&& field) { field("elapsed", &CorrectClock::elapsed); }
};

using BattleCommand =
    std::variant<SetArmy, SetAutomatic, SetSystem, Reposition, HoldBack, DeclareProximity, Proceed, Act, ActivateGroup,
                 Fire, Charge, FightMelee, DeclareVerdict, PlayOn, CorrectUnit, CorrectCommander, Support,
                 CorrectArmyOrder, CorrectClock, SetStyle, RestAct, ChangeFormation, NoneInReach, OutOfCommand,
                 Overrule, React, GeneralNear, PickUnit, AskGeneral, Peek, SetWing, CorrectGap, CorrectRange, Disengage,
                 SetScenario, ChangeSides, HoldObjective, SetGround, SetFieldPhoto, SetDrill, SuggestLine, Manoeuvre,
                 PlaceUnit, PlaceCommander>;

// All that a battle's rules may change.
struct BattlePlay {
  Battle& battle;
  const BattleRules& rules;
  Combat& combat;
  Table& table;
  Log& log;
};

Objection check(const Battle& battle, const BattleRules& rules, const BattleCommand& command);
void carry_out(const BattlePlay& play, const BattleCommand& command);
// Whether the command may be given while dice or cards are awaited.
bool is_correction(const BattleCommand& command);
void take_answer(const BattlePlay& play, const Request& request, const Answer& answer);
// Carries a finished shot or melee to the roster.
void take_losses(const BattlePlay& play);
void take_morale_result(const BattlePlay& play, Morale result);
// In the full game: gives each unit its class afresh, and makes sure that the prompt can still be answered.
void take_new_rules(const BattlePlay& play);
// The obvious next command, which the Space key gives. Empty once the battle is over.
std::optional<BattleCommand> highlighted(const Battle& battle, const BattleRules& rules);

// A shot or melee with the numbers that the roster implies, for the player to adjust.
Fire usual_fire(const Battle& battle, UnitRef by, UnitRef at);
FightMelee usual_melee(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at);
Target target_of(const Battle& battle, const Fire& fire);
Clash clash_of(const Battle& battle, const FightMelee& melee);

}  // namespace vedette
