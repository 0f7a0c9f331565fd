// The house rules of a campaign. assets/rules.toml has their values.
#pragma once

#include <array>

#include "engine/core/fields.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/quantity.hpp"
#include "engine/raid/mission/plan.hpp"

namespace vedette {

inline constexpr int places_on_road = 5;

// What a raid needs, and what its success or a rest does.
struct RaidingRules {
  Men remounts, troopers;
  int spare_turns = 0, trials = 0;
  Per<MissionKind, int> worth;
  int guns_late_by = 0, foot_late_by = 0;
  Percent foot_late, wagons_restore, freed, rested;

  bool operator==(const RaidingRules&) const = default;
  static void fields(auto&& field) {
    field("remounts", &RaidingRules::remounts, Range{0, 5000});
    field("troopers", &RaidingRules::troopers, Range{1, 5000});
    field("spare_turns", &RaidingRules::spare_turns, Range{0, 20});
    field("trials", &RaidingRules::trials, Range{1, 1000});
    field("worth", &RaidingRules::worth, Range{0, 100});
    field("guns_late_by", &RaidingRules::guns_late_by, Range{0, 20});
    field("foot_late_by", &RaidingRules::foot_late_by, Range{0, 20});
    field("foot_late_percent", &RaidingRules::foot_late, Range{0, 100});
    field("wagons_restore_percent", &RaidingRules::wagons_restore, Range{0, 100});
    field("freed_percent", &RaidingRules::freed, Range{0, 100});
    field("rested_percent", &RaidingRules::rested, Range{0, 100});
  }
};

struct HisRaidRules {
  Percent chance, less_a_hundred, least;
  Percent lost_in_success, lost_in_failure;

  bool operator==(const HisRaidRules&) const = default;
  static void fields(auto&& field) {
    field("chance_percent", &HisRaidRules::chance, Range{0, 100});
    field("less_a_hundred", &HisRaidRules::less_a_hundred, Range{0, 100});
    field("least_percent", &HisRaidRules::least, Range{0, 100});
    field("lost_in_success_percent", &HisRaidRules::lost_in_success, Range{0, 100});
    field("lost_in_failure_percent", &HisRaidRules::lost_in_failure, Range{0, 100});
  }
};

struct AftermathRules {
  Percent winner_regains, loser_regains, missing;
  std::array<Percent, places_on_road> recruits;  // by how far from home the battle was
  Percent least_army, remnant, mostly_recruits;
  int commissions = 0, honours_for_elite = 0;

  bool operator==(const AftermathRules&) const = default;
  static void fields(auto&& field) {
    field("winner_regains_percent", &AftermathRules::winner_regains, Range{0, 100});
    field("loser_regains_percent", &AftermathRules::loser_regains, Range{0, 100});
    field("missing_percent", &AftermathRules::missing, Range{0, 100});
    field("recruits_percent", &AftermathRules::recruits, Range{0, 100});
    field("least_army_percent", &AftermathRules::least_army, Range{1, 100});
    field("remnant_percent", &AftermathRules::remnant, Range{0, 100});
    field("mostly_recruits_percent", &AftermathRules::mostly_recruits, Range{1, 100});
    field("commissions", &AftermathRules::commissions, Range{0, 60});
    field("honours_for_elite", &AftermathRules::honours_for_elite, Range{1, limits::honours});
  }
};

struct CampaignRules {
  int battles = 0;
  Percent allies_below;
  int defeats = 0;  // after which his C.O. is replaced
  Percent habit;
  RaidingRules raids;
  HisRaidRules his_raid;
  AftermathRules aftermath;

  bool operator==(const CampaignRules&) const = default;
  static void fields(auto&& field) {
    field("battles", &CampaignRules::battles, Range{1, limits::campaign_battles});
    field("allies_below_percent", &CampaignRules::allies_below, Range{0, 100});
    field("defeats", &CampaignRules::defeats, Range{1, limits::campaign_battles});
    field("habit_percent", &CampaignRules::habit, Range{0, 100});
    field("raids", &CampaignRules::raids);
    field("his_raid", &CampaignRules::his_raid);
    field("aftermath", &CampaignRules::aftermath);
  }
};

}  // namespace vedette
