// Who falls to each hit: a card picks a soldier, an officer or a general from those in the target.
#pragma once

#include "engine/core/card.hpp"
#include "engine/fire/rules.hpp"

namespace vedette {

using Casualties = Per<Victim, int>;

constexpr Victim victim_for(OfficerRank rank) { return static_cast<Victim>(static_cast<int>(rank) + 1); }

int total(const Casualties& casualties);
// "4 men and a minor officer", or "nobody".
std::string printable(const Casualties& casualties);
// The officers and generals alone; empty if none fell.
std::vector<std::string> officers_among(const Casualties& casualties);

// The men, officers and generals that a shot could hit.
struct Target {
  std::optional<Strength> strength;  // of unlimited size if empty
  bool brigadier = false;            // a brigadier is attached to the unit
  bool general = false;              // a general is near the point aimed at
  bool same_man = false;             // the general who is near is also the attached brigadier

  [[nodiscard]] bool has(Victim victim) const;
  void lose(Victim victim);
  [[nodiscard]] int capped(int casualties) const;

  bool operator==(const Target&) const = default;
  static void fields(auto&& field) {
    field("strength", &Target::strength);
    field("brigadier", &Target::brigadier);
    field("general", &Target::general);
    field("same_man", &Target::same_man);
  }
};

Victim victim_of(Card card, const Target& target, const WhoFallsRules& rules);

}  // namespace vedette
