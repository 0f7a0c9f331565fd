// A campaign's record in the words that the banner, the log, the panels and the chronicle share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/campaign/campaign.hpp"

namespace vedette {

// As a sentence has it: "the Margravate", or "Red" for an army with no name.
std::string army_name(const Campaign& campaign, Side side);
// "The battle of Lindau", "The second battle of Lindau".
std::string battle_name(const Campaign& campaign, RoundId round);
// "The raid before Lindau", and what Red's raiders are called in it.
std::string raid_name(const Campaign& campaign, RoundId round);
std::string raiders_name(const Campaign& campaign, const RaidRecord& raid);
// "Lindau", "Second Lindau".
std::string battle_in_brief(const Campaign& campaign, RoundId round);
// "Hussars and Dragoons", or "remounts".
std::string raiders_in_words(const CampaignArmy& army, const std::vector<UnitId>& regiments);
// "Burn the bridge".
std::string_view errand_in_words(MissionKind kind);
// These three speak to the player: of what his success would win, what either side's has won, and what a rest would.
std::string prize_in_words(const Campaign& campaign, MissionKind kind, const CampaignRules& rules);
std::string gain_in_words(const RaidRecord& raid, Side raider, const CampaignRules& rules);
std::string rest_in_words(const Campaign& campaign, const CampaignRules& rules);
// "Likely", "About even".
std::string_view likelihood_in_words(Percent chance);

// These tell what has happened, in whole sentences.
std::string raid_in_words(const Campaign& campaign, const Round& round, Side side);
std::string verdict_in_words(const Campaign& campaign, RoundId round);
std::string toll_in_words(const Campaign& campaign, const Round& round);
std::string recovery_in_words(const Campaign& campaign, const Round& round, Side side);
std::string succession_in_words(const BattleRecord& battle);
std::string war_verdict_in_words(const Campaign& campaign);
// "2 battles won and 1 lost".
std::string score_in_brief(const Campaign& campaign);
// The battles so far, the front and both armies' strengths.
std::string standing_in_words(const Campaign& campaign);
// What his battles have shown of Black's C.O.
std::string chief_in_words(const Campaign& campaign);
// "331 mustered − 120 lost + 64 returned + 20 recruited = 295 present".
std::string ledger_in_words(const CampaignArmy& army);

// "took a battery", and "took a battery at Lindau".
std::string deed_in_words(const Campaign& campaign, const Honour& honour);
std::string honour_in_words(const Campaign& campaign, const Honour& honour);
// "stood to the end, losing 12", "became seasoned".
std::string service_in_words(const CampaignArmy& army, const Annal& annal);
// Those of one round, leaving out the kinds that come before `from`.
std::vector<std::string> services_in_words(const CampaignArmy& army, UnitId id, RoundId round, Service from);
// A sentence for each round in which it served.
std::vector<std::string> history_in_words(const Campaign& campaign, UnitRef unit);

}  // namespace vedette
