// The house rules for fire, casualties and melee. assets/rules.toml has their values and origins.
#pragma once

#include "engine/army/army.hpp"

namespace vedette {

enum class Method : std::uint8_t { pooled, groups };
constexpr auto names_of(Method) { return names("pooled", "groups"); }

enum class Band : std::uint8_t { close, medium, far };
constexpr auto names_of(Band) { return names("short", "medium", "long"); }

enum class Victim : std::uint8_t { soldier, minor_officer, subaltern, major_officer, brigadier, general };
constexpr auto names_of(Victim) {
  return names("soldier", "minor_officer", "subaltern", "major_officer", "brigadier", "general");
}

struct MusketryRules {
  Method method{};
  Figures line_per_die, grenadiers_per_die;
  Percent part_group;
  Per<Band, Distance> range;
  Per<Band, int> open, cover;
  int first_volley = 0;

  bool operator==(const MusketryRules&) const = default;
  static void fields(auto&& field) {
    field("method", &MusketryRules::method);
    field("line_per_die", &MusketryRules::line_per_die, Range{1, 100});
    field("grenadiers_per_die", &MusketryRules::grenadiers_per_die, Range{1, 100});
    field("part_group_percent", &MusketryRules::part_group, Range{1, 100});
    field("range", &MusketryRules::range, Range{1, 200});
    field("deduction_open", &MusketryRules::open, Range{0, 6});
    field("deduction_cover", &MusketryRules::cover, Range{0, 6});
    field("first_volley_bonus", &MusketryRules::first_volley, Range{0, 6});
  }
};

struct GunRules {
  int hit_on = 0;
  Distance nearest, range;

  bool operator==(const GunRules&) const = default;
  static void fields(auto&& field) {
    field("hit_on", &GunRules::hit_on, Range{1, 6});
    field("least_range", &GunRules::nearest, Range{0, 200});
    field("range", &GunRules::range, Range{1, 200});
  }
};

struct ArtilleryRules {
  GunRules roundshot, canister, shell;
  Distance aim_spread;

  bool operator==(const ArtilleryRules&) const = default;
  static void fields(auto&& field) {
    field("roundshot", &ArtilleryRules::roundshot);
    field("canister", &ArtilleryRules::canister);
    field("shell", &ArtilleryRules::shell);
    field("aim_spread", &ArtilleryRules::aim_spread, Range{0, 50});
  }
};

struct WhoFallsRules {
  Victim number{}, jack{}, queen{}, king{}, ace{}, joker{};
  Distance general_within;

  bool operator==(const WhoFallsRules&) const = default;
  static void fields(auto&& field) {
    field("number", &WhoFallsRules::number);
    field("jack", &WhoFallsRules::jack);
    field("queen", &WhoFallsRules::queen);
    field("king", &WhoFallsRules::king);
    field("ace", &WhoFallsRules::ace);
    field("joker", &WhoFallsRules::joker);
    field("general_within", &WhoFallsRules::general_within, Range{0, 50});
  }
};

struct MeleeRules {
  int charging = 0, cavalry_against_foot = 0, cover = 0, lead_to_kill = 0;
  Figures usual_pairs;
  Per<Quality, int> quality;

  bool operator==(const MeleeRules&) const = default;
  static void fields(auto&& field) {
    field("charging", &MeleeRules::charging, Range{-6, 6});
    field("cavalry_against_foot", &MeleeRules::cavalry_against_foot, Range{-6, 6});
    field("cover", &MeleeRules::cover, Range{-6, 6});
    field("lead_to_kill", &MeleeRules::lead_to_kill, Range{1, 12});
    field("usual_pairs", &MeleeRules::usual_pairs, Range{1, limits::firing_dice});
    field("quality", &MeleeRules::quality, Range{-6, 6});
  }
};

struct FireRules {
  MusketryRules musketry;
  ArtilleryRules artillery;
  WhoFallsRules who_falls;
  MeleeRules melee;

  bool operator==(const FireRules&) const = default;
  static void fields(auto&& field) {
    field("musketry", &FireRules::musketry);
    field("artillery", &FireRules::artillery);
    field("who_falls", &FireRules::who_falls);
    field("melee", &FireRules::melee);
  }
};

}  // namespace vedette
