// The house rules of the full game, and its troop classes, periods and events. assets/rules.toml explains each.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/card.hpp"
#include "engine/fire/rules.hpp"

namespace vedette {

enum class Temper : std::uint8_t { rash, steady, cautious };
constexpr auto names_of(Temper) { return names("rash", "steady", "cautious"); }

enum class Likelihood : std::uint8_t { very_unlikely, unlikely, even, likely, very_likely };
constexpr auto names_of(Likelihood) { return names("very_unlikely", "unlikely", "even", "likely", "very_likely"); }

struct GeneralRules {
  Per<Calibre, int> plans{{1, 1, 1}};
  Per<Calibre, int> rethinks_after;  // sequences, counting that in which a wing is beaten; 0 for never
  Per<Calibre, Percent> takes_best, blunders, usual_reserve;
  Per<Temper, Percent> charge_odds;
  Per<Temper, int> reserve_after;  // sequences from the first volley
  int reserve_from_units = 0;
  Distance least_advance, slow_advance, stand_within, halt_short;
  Per<Likelihood, int> yes_on{{1, 1, 1, 1, 1}};
  Per<Temper, int> boldness;

  bool operator==(const GeneralRules&) const = default;
  static void fields(auto&& field) {
    field("plans_weighed", &GeneralRules::plans, Range{1, 6});
    field("rethinks_after", &GeneralRules::rethinks_after, Range{0, 20});
    field("takes_best_percent", &GeneralRules::takes_best, Range{0, 100});
    field("blunders_percent", &GeneralRules::blunders, Range{0, 100});
    field("usual_reserve_percent", &GeneralRules::usual_reserve, Range{0, 100});
    field("charge_odds_percent", &GeneralRules::charge_odds, Range{0, 100});
    field("reserve_after", &GeneralRules::reserve_after, Range{0, 20});
    field("reserve_from_units", &GeneralRules::reserve_from_units, Range{0, limits::units_a_side});
    field("least_advance", &GeneralRules::least_advance, Range{0, 20});
    field("slow_advance", &GeneralRules::slow_advance, Range{0, 20});
    field("stand_within", &GeneralRules::stand_within, Range{0, 50});
    field("halt_short", &GeneralRules::halt_short, Range{0, 20});
    field("yes_on", &GeneralRules::yes_on, Range{1, die_faces});
    field("boldness", &GeneralRules::boldness, Range{-3, 3});
  }
};

struct CloseCombatRules {
  int evade_foot_on = 1, evade_horse_on = 1;
  int flank = 0, heavy_against_light = 0, rounds = 1, commander_rally = 0;
  bool six_kills = false;
  Distance halts_short, recoil, square_move;
  std::array<bool, die_faces> pursue_on{};
  Percent square_fire{100}, mounted_fire{100}, dismounted_fire{100};

  bool operator==(const CloseCombatRules&) const = default;
  static void fields(auto&& field) {
    field("evade_foot_on", &CloseCombatRules::evade_foot_on, Range{1, die_faces});
    field("evade_horse_on", &CloseCombatRules::evade_horse_on, Range{1, die_faces});
    field("flank", &CloseCombatRules::flank, Range{-6, 6});
    field("heavy_against_light", &CloseCombatRules::heavy_against_light, Range{-6, 6});
    field("six_kills", &CloseCombatRules::six_kills);
    field("rounds", &CloseCombatRules::rounds, Range{1, 20});
    field("commander_rally", &CloseCombatRules::commander_rally, Range{0, 6});
    field("halts_short", &CloseCombatRules::halts_short, Range{0, 20});
    field("recoil", &CloseCombatRules::recoil, Range{0, 20});
    field("pursue_on", &CloseCombatRules::pursue_on);
    field("square_move", &CloseCombatRules::square_move, Range{0, 20});
    field("square_fire_percent", &CloseCombatRules::square_fire, Range{1, 100});
    field("mounted_fire_percent", &CloseCombatRules::mounted_fire, Range{1, 100});
    field("dismounted_fire_percent", &CloseCombatRules::dismounted_fire, Range{1, 100});
  }
};

struct BatteryRules {
  int guns = 1, long_range = 0, close_canister = 1, long_canister = 1, shell = 1;
  Figures crew_a_gun{1};
  Per<UnitType, int> ranks{{1, 1, 1, 1, 1}};

  bool operator==(const BatteryRules&) const = default;
  static void fields(auto&& field) {
    field("guns", &BatteryRules::guns, Range{1, limits::guns});
    field("crew_a_gun", &BatteryRules::crew_a_gun, Range{1, 20});
    field("long_range", &BatteryRules::long_range, Range{0, 5});
    field("usual_ranks", &BatteryRules::ranks, Range{1, 12});
    field("usual_close_canister", &BatteryRules::close_canister, Range{1, 16});
    field("usual_long_canister", &BatteryRules::long_canister, Range{1, 16});
    field("usual_shell", &BatteryRules::shell, Range{1, 16});
  }
};

struct TabletopRules {
  Distance width{whole_units(72)}, depth{whole_units(48)}, apart, unit_front{whole_units(8)}, reserve_behind;
  Distance withdrawal_gap;
  Percent rearguard, withdrawal_lost{100};
  bool events = false;

  bool operator==(const TabletopRules&) const = default;
  static void fields(auto&& field) {
    field("width", &TabletopRules::width, Range{24, 200});
    field("depth", &TabletopRules::depth, Range{24, 200});
    field("apart", &TabletopRules::apart, Range{0, 200});
    field("unit_front", &TabletopRules::unit_front, Range{1, 24});
    field("reserve_behind", &TabletopRules::reserve_behind, Range{0, 24});
    field("withdrawal_gap", &TabletopRules::withdrawal_gap, Range{0, 100});
    field("rearguard_percent", &TabletopRules::rearguard, Range{0, 100});
    field("withdrawal_lost_percent", &TabletopRules::withdrawal_lost, Range{1, 100});
    field("events", &TabletopRules::events);
  }
};

// What is left out is as the unit's type and the period have it.
struct TroopClass {
  std::optional<UnitType> type;
  std::optional<std::vector<std::string>> words, periods;
  std::optional<Distance> move, charge, gun_range;
  std::optional<Per<Band, Distance>> range;
  std::optional<int> fire, melee;
  std::optional<bool> heavy, light, fires, dismounts, shell;

  bool operator==(const TroopClass&) const = default;
  static void fields(auto&& field) {
    field("type", &TroopClass::type);
    field("words", &TroopClass::words);
    field("periods", &TroopClass::periods);
    field("move", &TroopClass::move, Range{1, 200});
    field("charge", &TroopClass::charge, Range{1, 200});
    field("gun_range", &TroopClass::gun_range, Range{1, 200});
    field("range", &TroopClass::range, Range{1, 200});
    field("fire", &TroopClass::fire, Range{-3, 3});
    field("melee", &TroopClass::melee, Range{-3, 3});
    field("heavy", &TroopClass::heavy);
    field("light", &TroopClass::light);
    field("fires", &TroopClass::fires);
    field("dismounts", &TroopClass::dismounts);
    field("shell", &TroopClass::shell);
  }
};

struct Period {
  std::optional<std::string> title;
  std::optional<bool> squares;
  std::optional<Per<Band, Distance>> range;
  std::optional<Distance> gun_range;
  std::optional<std::vector<std::string>> usual_classes;  // for units whose words name none

  bool operator==(const Period&) const = default;
  static void fields(auto&& field) {
    field("title", &Period::title);
    field("squares", &Period::squares);
    field("range", &Period::range, Range{1, 200});
    field("gun_range", &Period::gun_range, Range{1, 200});
    field("usual_classes", &Period::usual_classes);
  }
};

inline constexpr std::string_view usual_period = "horse_and_musket";

// Those before `lose_turn` help a unit of the favoured side, and the rest hinder one of the other's.
enum class EventEffect : std::uint8_t {
  extra_move,
  act_again,
  rally,
  regain_men,
  regain_officer,
  fresh_volley,
  lose_turn,
  go_back,
  lose_men,
  lose_officer,
  test_morale,
  bolt,
};
constexpr auto names_of(EventEffect) {
  return names("extra_move", "act_again", "rally", "regain_men", "regain_officer", "fresh_volley", "lose_turn",
               "go_back", "lose_men", "lose_officer", "test_morale", "bolt");
}

struct SpecialEvent {
  std::optional<std::string> text;
  std::optional<EventEffect> effect;  // with none, it is only shown
  std::optional<std::vector<UnitType>> types;
  std::optional<Figures> men;
  std::optional<bool> used;
  std::optional<std::string> stands_for;  // the line of `battle.events` that it takes the place of

  bool operator==(const SpecialEvent&) const = default;
  static void fields(auto&& field) {
    field("text", &SpecialEvent::text);
    field("effect", &SpecialEvent::effect);
    field("types", &SpecialEvent::types);
    field("men", &SpecialEvent::men, Range{1, 100});
    field("used", &SpecialEvent::used);
    field("stands_for", &SpecialEvent::stands_for);
  }
};

// The name that takes the fewest edits to reach; empty if there is no entry.
template <class Entry>
std::string nearest_name(std::string_view word, const Named<Entry>& entries) {
  std::vector<std::string_view> known;
  for (const auto& entry : entries) known.emplace_back(entry.first);
  return std::string(nearest_word(word, known));
}

}  // namespace vedette
