// What a player needs to put a raid's fight on his table.
#pragma once

#include "engine/game/state.hpp"

namespace vedette {

struct FightSheet {
  struct Troops {
    std::string what;  // "3 companies of green infantry"
    Men men;
    Figures figures;
  };
  struct Party {
    std::string name;
    std::vector<Troops> troops;
    std::string approach;  // where it comes from, and how it stands
  };

  BattleScenario ground;  // round the contact, enlarged, with where each side forms up
  Per<Side, Party> parties;
  Men men_a_figure;
};

// The raiders must be facing an enemy.
FightSheet fight_sheet(const Raid& raid, const RaidRules& rules);
// "3 companies of green infantry: 300 men, 30 figures".
std::string printable(const FightSheet::Troops& troops);

}  // namespace vedette
