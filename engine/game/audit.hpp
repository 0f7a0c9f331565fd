// What the files that check a state's invariants share.
#pragma once

#include "engine/game/state.hpp"

namespace vedette::game_steps {

// Collects the first broken invariant, so that the checks below read as a list.
class Audit {
 public:
  bool holds(bool condition, std::string_view what) {
    if (!condition && !objection_) objection_ = refuse("{} makes no sense", what);
    return condition;
  }
  bool passes(const Objection& objection) {
    if (!objection_) objection_ = objection;
    return !objection;
  }
  [[nodiscard]] const Objection& objection() const { return objection_; }

 private:
  Objection objection_;
};

// full_soundness.cpp. The forces, the exchange and the charge have already been found sound.
void audit_full_game(Audit& audit, const GameState& state, const Battle& battle);
// field_soundness.cpp. The rest of the battle has already been found sound.
void audit_field(Audit& audit, const Battle& battle);
// mission_soundness.cpp. It also refuses a mission's parts in a raid that has none.
void audit_mission(Audit& audit, const Raid& raid);
// campaign_soundness.cpp
void audit_campaign(Audit& audit, const GameState& state, const Campaign& campaign);
// Whether what the full game needs to take the answer is there.
bool awaits_in_full_game(const GameState& state, const Request& request);

}  // namespace vedette::game_steps
