// The house rules of a battle on the field, and of scenarios. assets/rules.toml explains each.
#pragma once

#include "engine/army/army.hpp"
#include "engine/field/bearing.hpp"

namespace vedette {

struct Basing {
  Distance figure, foot_rank, horse_rank, gun_width, gun_depth;
  int line_ranks = 1, other_ranks = 1, column_files = 1;

  bool operator==(const Basing&) const = default;

  static void fields(auto&& field) {
    field("figure_width", &Basing::figure, Range{0, 4});
    field("foot_rank_depth", &Basing::foot_rank, Range{0, 4});
    field("horse_rank_depth", &Basing::horse_rank, Range{0, 4});
    field("gun_width", &Basing::gun_width, Range{0, 8});
    field("gun_depth", &Basing::gun_depth, Range{0, 8});
    field("line_ranks", &Basing::line_ranks, Range{1, 12});
    field("other_ranks", &Basing::other_ranks, Range{1, 12});
    field("column_files", &Basing::column_files, Range{1, 12});
  }
};

struct FieldRules {
  bool centimetres = false;
  Basing basing;
  Percent awkward{100}, reforming, wood{100}, marsh{100}, way{100};
  Distance wall, keep_off;
  Degrees arc{45};
  Distance wood_sight, lining;
  int hill = 0;
  Distance objective, convoy_halts;
  int usual_army = 1;
  Per<Calibre, Percent> takes_best;

  bool operator==(const FieldRules&) const = default;

  static void fields(auto&& field) {
    field("centimetres", &FieldRules::centimetres);
    field("basing", &FieldRules::basing);
    field("sideways_cost_percent", &FieldRules::awkward, Range{100, 400});
    field("reforming_cost_percent", &FieldRules::reforming, Range{0, 100});
    field("wood_speed_percent", &FieldRules::wood, Range{25, 100});
    field("marsh_speed_percent", &FieldRules::marsh, Range{25, 100});
    field("way_speed_percent", &FieldRules::way, Range{100, 300});
    field("wall_cost", &FieldRules::wall, Range{0, 12});
    field("keep_off", &FieldRules::keep_off, Range{0, 6});
    field("arc_degrees", &FieldRules::arc, Range{10, 90});
    field("sight_in_woods", &FieldRules::wood_sight, Range{0, 24});
    field("lining_within", &FieldRules::lining, Range{0, 6});
    field("hill_bonus", &FieldRules::hill, Range{0, 3});
    field("objective_within", &FieldRules::objective, Range{1, 12});
    field("convoy_halts_within", &FieldRules::convoy_halts, Range{0, 24});
    field("usual_army", &FieldRules::usual_army, Range{1, limits::units_a_side});
    field("takes_best_percent", &FieldRules::takes_best, Range{0, 100});
  }
};

// As the player's tape reads, to the nearest half inch or centimetre: "4½″" or "11 cm".
std::string on_tape(Distance distance, const FieldRules& rules);
// The same for a range or a cost, which is rounded up so that it never seems within a limit that it is past.
std::string at_most_on_tape(double length, const FieldRules& rules);

}  // namespace vedette
