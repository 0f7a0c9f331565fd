#include "engine/campaign/commands.hpp"

#include "engine/campaign/steps.hpp"

namespace vedette {

Objection check(const Campaign& campaign, const WarRules& rules, const CampaignCommand& command) {
  return std::visit([&](const auto& each) { return campaign_steps::check_that(campaign, rules, each); }, command);
}

void carry_out(const CampaignPlay& play, const CampaignCommand& command) {
  std::visit([&](const auto& each) { campaign_steps::perform(play, each); }, command);
}

}  // namespace vedette
