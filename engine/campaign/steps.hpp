// The functions that a campaign's source files share.
#pragma once

#include <array>
#include <string>

#include "engine/campaign/commands.hpp"

namespace vedette::campaign_steps {

// Each thing that comes from the campaign's number has a stream of its own, so that none depends on the play.
enum class Draw : std::uint8_t { towns, generals, tempers, missions };
inline Generator chance_for(const Campaign& campaign, Draw draw, int about = 0) {
  return stream_of(stream_of(static_cast<std::uint64_t>(campaign.number), static_cast<std::uint64_t>(draw)).next(),
                   static_cast<std::uint64_t>(about));
}

inline constexpr std::array ranks_from_senior{OfficerRank::major, OfficerRank::subaltern, OfficerRank::minor};

// opening.cpp
std::string new_generals_name(Campaign& campaign);
// Gives Black a C.O. of that name, with a temper and a habit of his own.
void appoint_chief(Campaign& campaign, std::string name, RoundId since);

// raiding.cpp
void open_round(const CampaignPlay& play);
// The strongest regiment of cavalry, if there is one.
std::vector<UnitId> usual_raiders(const CampaignArmy& army);
void free_prisoners(const CampaignPlay& play, Side side);
Objection check_that(const Campaign& campaign, const WarRules& rules, const ChooseRaid& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const SendRaiders& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const MarchOn& command);
void perform(const CampaignPlay& play, const ChooseRaid& command);
void perform(const CampaignPlay& play, const SendRaiders& command);
void perform(const CampaignPlay& play, const MarchOn& command);

// battle_results.cpp
// Between a battle and the next round: ends the war if it is decided, or has it go on if it no longer is.
void judge_war(const CampaignPlay& play);
void honour(const CampaignPlay& play, UnitRef unit, HonourKind kind, std::string words = {});

// aftermath.cpp
// `stood` are the side's regiments that were still on the field at the end.
void recover(const CampaignPlay& play, Side side, const std::vector<UnitId>& stood);

// corrections.cpp
Objection check_that(const Campaign& campaign, const WarRules& rules, const CorrectRegiment& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const AwardHonour& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const StripHonour& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const CorrectWar& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const CorrectRaidResult& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const CorrectBattleResult& command);
Objection check_that(const Campaign& campaign, const WarRules& rules, const GiveName& command);
void perform(const CampaignPlay& play, const CorrectRegiment& command);
void perform(const CampaignPlay& play, const AwardHonour& command);
void perform(const CampaignPlay& play, const StripHonour& command);
void perform(const CampaignPlay& play, const CorrectWar& command);
void perform(const CampaignPlay& play, const CorrectRaidResult& command);
void perform(const CampaignPlay& play, const CorrectBattleResult& command);
void perform(const CampaignPlay& play, const GiveName& command);

}  // namespace vedette::campaign_steps
