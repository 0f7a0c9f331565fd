// Campaigns for tests.
#pragma once

#include <doctest/doctest.h>

#include "engine/campaign/words.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/playing.hpp"

namespace vedette::campaign_tests {

using playing::black;
using playing::red;

// Each mission is tried only once, which is quicker.
inline HouseRules quick_rules() {
  HouseRules rules = standard_rules();
  rules.campaign.raids.trials = 1;
  return rules;
}

// Black's raids fail and cost him nothing, unless a test says otherwise.
struct War : playing::Game {
  explicit War(const Army& ours, const Army& his, std::string_view rules = "", int battles = 5) {
    HouseRules house = quick_rules();
    house.campaign.his_raid = {};
    session = Session(empty_game(parse_rules(rules, "", house), 1));
    apply(NewCampaign{{{ours, his}}, 7, battles});
  }
  explicit War(std::string_view letters = "LLCA", std::string_view rules = "", int battles = 5)
      : War(playing::army_of(letters), playing::army_of(letters), rules, battles) {}

  War& play(std::string_view commands) {
    Game::play(commands);
    return *this;
  }

  [[nodiscard]] const Campaign& campaign() const { return state().campaign.value(); }
  [[nodiscard]] const CampaignArmy& army(Side side = Side::red) const { return campaign().armies[side]; }
  [[nodiscard]] const CampaignUnit& regiment(UnitRef unit) const { return army(unit.side).unit(unit.id); }
  [[nodiscard]] int men(UnitRef unit) const { return regiment(unit).present.figures.value; }
  [[nodiscard]] Quality grade(UnitRef unit) const { return army(unit.side).listed(unit.id).quality; }

  // A rest, and a battle by the player's own rules. `on_roster` are corrections made before the result is given.
  War& fight(std::string_view outcome, std::string_view on_roster = "") {
    if (campaign().phase == CampaignPhase::aftermath) play("next");
    if (campaign().phase == CampaignPhase::choosing) play("rest");
    play(say("settle own; {}; outcome {}", on_roster, outcome));
    return *this;
  }

  // Goes to the battle as if the side had brought off this raid, whatever was on offer.
  War& after_success(Side side, MissionKind kind, bool wagons_home = false) {
    if (campaign().phase == CampaignPhase::aftermath) play("next");
    GameState changed = play("rest").state();
    changed.campaign->round().raids[side] =
        RaidRecord{.kind = kind, .troopers = Men{100}, .outcome = Outcome::success, .wagons_home = wagons_home};
    session = Session(changed);
    return *this;
  }
};

}  // namespace vedette::campaign_tests
