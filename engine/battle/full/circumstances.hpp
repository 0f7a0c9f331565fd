// What a side brings to a battle from outside it, and the feats that it takes away.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/battle/full/mind.hpp"
#include "engine/battle/unit_ref.hpp"
#include "engine/core/limits.hpp"

namespace vedette {

// As a campaign leaves one side. The delays are in sequences, and need a scenario.
struct Circumstances {
  int guns_late_by = 0;
  Percent foot_late;
  int foot_late_by = 0;
  bool scouted = false;  // his general deploys first, and his plan is known
  std::optional<Temper> temper;
  std::optional<BattlePlan> plan;  // which he follows if his army's order allows

  bool operator==(const Circumstances&) const = default;
  static void fields(auto&& field) {
    field("guns_late_by", &Circumstances::guns_late_by, Range{0, limits::sequences});
    field("foot_late", &Circumstances::foot_late, Range{0, 100});
    field("foot_late_by", &Circumstances::foot_late_by, Range{0, limits::sequences});
    field("scouted", &Circumstances::scouted);
    field("temper", &Circumstances::temper);
    field("plan", &Circumstances::plan);
  }
};

enum class FeatKind : std::uint8_t { took_battery, broke_charge, routed };
constexpr auto names_of(FeatKind) { return names("took_battery", "broke_charge", "routed"); }

// What one unit did to another at close quarters.
struct Feat {
  FeatKind kind{};
  UnitRef by, against;
  int sequence = 0;

  bool operator==(const Feat&) const = default;
  static void fields(auto&& field) {
    field("kind", &Feat::kind);
    field("by", &Feat::by);
    field("against", &Feat::against);
    field("sequence", &Feat::sequence);
  }
};

}  // namespace vedette
