#include "engine/campaign/commands.hpp"

#include "engine/campaign/steps.hpp"
#include "engine/core/variant.hpp"

namespace vedette {

Objection check(const Campaign& campaign, const WarRules& rules, const CampaignCommand& command) {
  return std::visit([&](const auto& each) { return campaign_steps::check_that(campaign, rules, each); }, command);
}

void carry_out(const CampaignPlay& play, const CampaignCommand& command) {
  std::visit([&](const auto& each) { campaign_steps::perform(play, each); }, command);
}

bool is_correction(const CampaignCommand& command) { return !holds_any<ChooseStroke, SendRaiders, MarchOn>(command); }

}  // namespace vedette
