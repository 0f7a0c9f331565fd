// The house rules of a battle. assets/rules.toml has their values and origins.
#pragma once

#include <array>

#include "engine/battle/full/rules.hpp"
#include "engine/core/card.hpp"
#include "engine/enemy/plan.hpp"
#include "engine/field/rules.hpp"
#include "engine/fire/rules.hpp"

namespace vedette {

struct SequenceRules {
  bool jokers = false, joker_events = false;
  std::array<std::string, die_faces> events;
  Minutes minutes_a_pack, minutes_a_move;
  int first_hour = 0, hours_of_light = 0, withdrawal_moves = 0;
  Percent units_lost;
  Distance command_reach;

  bool operator==(const SequenceRules&) const = default;
  static void fields(auto&& field) {
    field("jokers", &SequenceRules::jokers);
    field("joker_events", &SequenceRules::joker_events);
    field("events", &SequenceRules::events);
    field("minutes_a_pack", &SequenceRules::minutes_a_pack, Range{1, 600});
    field("minutes_a_move", &SequenceRules::minutes_a_move, Range{1, 600});
    field("first_hour", &SequenceRules::first_hour, Range{0, 23});
    field("hours_of_light", &SequenceRules::hours_of_light, Range{1, 48});
    field("withdrawal_moves", &SequenceRules::withdrawal_moves, Range{1, 100});
    field("defeat_percent", &SequenceRules::units_lost, Range{1, 100});
    field("command_reach", &SequenceRules::command_reach, Range{0, 200});
  }
};

struct MoraleRules {
  static constexpr int no_limit = 1000;  // more points than a unit's officers and generals can come to

  int base = 0, fractions = 0, pass_above = 0, rallies = 0, general = 0;
  Percent retire_at;
  Officers officer;
  Per<Quality, int> quality;
  // The initial values of these two switch them off, so that a game saved before they existed plays as it did.
  int most_for_officers = no_limit;  // the most points that lost officers and generals can cost
  Percent stays_above{100};          // with more of its men than this, a unit never leaves for failed rallies

  bool operator==(const MoraleRules&) const = default;
  static void fields(auto&& field) {
    field("base", &MoraleRules::base, Range{0, 20});
    field("fractions", &MoraleRules::fractions, Range{1, 20});
    field("pass_above", &MoraleRules::pass_above, Range{0, 20});
    field("rallies", &MoraleRules::rallies, Range{1, 20});
    field("general_points", &MoraleRules::general, Range{0, 6});
    field("retire_at_percent", &MoraleRules::retire_at, Range{0, 99});
    field("officer_points", &MoraleRules::officer, Range{0, 6});
    field("quality", &MoraleRules::quality, Range{-6, 6});
    field("most_officer_points", &MoraleRules::most_for_officers, Range{0, no_limit});
    field("stays_above_percent", &MoraleRules::stays_above, Range{0, 100});
  }
};

// The kinds of move.
enum class Pace : std::uint8_t {
  infantry,
  infantry_firing,
  infantry_charge,
  heavy_cavalry,
  light_cavalry,
  cavalry_charge,
  guns
};
constexpr auto names_of(Pace) {
  return names("infantry", "infantry_firing", "infantry_charge", "heavy_cavalry", "light_cavalry", "cavalry_charge",
               "guns");
}

struct BattleRules : FireRules {
  Establishments establishment;
  EnemyRules enemy;
  SequenceRules battle;
  MoraleRules morale;
  Per<Pace, Distance> moves;
  // The full game's. A game saved before they existed has no periods, and is given the standard ones as it is read.
  GeneralRules general = {};
  CloseCombatRules close_combat = {};
  BatteryRules battery = {};
  TabletopRules tabletop = {};
  Named<TroopClass> classes = {};
  Named<Period> periods = {};
  Named<SpecialEvent> events = {};
  FieldRules field = {};

  bool operator==(const BattleRules&) const = default;
  static void fields(auto&& field) {
    FireRules::fields(field);
    field("establishment", &BattleRules::establishment);
    field("enemy", &BattleRules::enemy);
    field("battle", &BattleRules::battle);
    field("morale", &BattleRules::morale);
    field("moves", &BattleRules::moves, Range{0, 200});
    field("general", &BattleRules::general);
    field("close_combat", &BattleRules::close_combat);
    field("battery", &BattleRules::battery);
    field("tabletop", &BattleRules::tabletop);
    field("field", &BattleRules::field);
    field("class", &BattleRules::classes);
    field("period", &BattleRules::periods);
    field("event", &BattleRules::events);
  }
};

}  // namespace vedette
