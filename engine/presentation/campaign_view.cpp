#include "engine/presentation/campaign_view.hpp"

#include <algorithm>

#include "engine/campaign/words.hpp"
#include "engine/game/prompt.hpp"

namespace vedette {
namespace {

void describe_quality(RegimentRow& row, const Campaign& campaign, const CampaignArmy& army) {
  const Quality quality = army.listed(row.unit.id).quality;
  row.quality = capitalised(say("{}", quality));
  for (const Annal& annal : army.unit(row.unit.id).annals) {
    if (annal.round.number != campaign.battles_fought() || annal.quality != quality) continue;
    row.quality = say("Now {}", quality);
    row.emphasis = annal.service == Service::rose ? Emphasis::good : Emphasis::urgent;
  }
}

std::string wants_in_words(const CampaignArmy& army, UnitId id) {
  std::vector<std::string> parts;
  if (const int vacant = head_count(army.vacancies_in(id)); vacant > 0)
    parts.push_back(say("{} short", Counted{vacant, "officer"}));
  if (army.unit(id).missing.any()) parts.push_back(say("{} missing", army.unit(id).missing));
  return joined(parts, ", ");
}

std::string his_raid_in_words(const GameState& state, Men away) {
  return say("His raid's chance: {} in 100", his_chance(*state.campaign, away, war_rules(*state.rules)));
}

}  // namespace

std::vector<RegimentRow> regiment_rows(const Campaign& campaign, Side side) {
  const CampaignArmy& army = campaign.armies[side];
  const bool choosing = side == Side::red && campaign.phase == CampaignPhase::choosing;
  const std::vector<UnitId> cavalry = cavalry_of(army);
  std::vector<RegimentRow> rows;
  for (const UnitId id : army.regiments()) {
    const CampaignUnit& unit = army.unit(id);
    const Unit& listed = army.listed(id);
    RegimentRow row{{side, id}, listed.number, listed.name, unit.present.figures, listed.strength.figures};
    describe_quality(row, campaign, army);
    std::vector<std::string> honours;
    for (auto honour = unit.honours.rbegin(); honour != unit.honours.rend(); ++honour)
      honours.push_back(honour_in_words(campaign, *honour));
    row.honours = capitalised(joined(honours, "; "));
    row.honour_count = count_of(honours);
    row.note = wants_in_words(army, id);
    row.may_ride = choosing && std::ranges::count(cavalry, id) > 0;
    row.rides = choosing && std::ranges::count(campaign.raiders, id) > 0;
    rows.push_back(std::move(row));
  }
  return rows;
}

SendRaiders with_raider_toggled(const Campaign& campaign, UnitId regiment) {
  SendRaiders command{campaign.raiders};
  if (std::erase(command.regiments, regiment) == 0) command.regiments.push_back(regiment);
  return command;
}

std::vector<Men> strengths_on_offer(const Campaign& campaign, const WarRules& rules) {
  constexpr Men step{50};
  const CampaignArmy& army = campaign.armies[Side::red];
  const Men most = troopers_from(army, campaign.raiders, Men{limits::men}, rules);
  std::vector<Men> strengths;
  for (Men men = troopers_from(army, campaign.raiders, {}, rules); men < most; men += step) strengths.push_back(men);
  strengths.push_back(most);
  return strengths;
}

std::vector<ChoiceCard> raid_cards(const GameState& state) {
  if (!state.campaign || state.campaign->phase != CampaignPhase::choosing) return {};
  const Campaign& campaign = *state.campaign;
  const CampaignRules& rules = state.rules->campaign;
  const std::string raiders = capitalised(raiders_in_words(campaign.armies[Side::red], campaign.raiders));
  std::vector<ChoiceCard> cards;
  for (const MissionOffer& offer : campaign.offers) {
    cards.push_back(
        {std::string(errand_in_words(offer.kind())),
         say("{}, {} troopers · {}", raiders, offer.scenario.troopers.value_or(Men{}),
             Counted{offer.scenario.turns.value_or(0), "turn"}),
         prize_in_words(campaign, offer.kind(), rules),
         offer.chance ? say("{}: {} in 100", likelihood_in_words(*offer.chance), *offer.chance) : "Impossible",
         his_raid_in_words(state, troopers_to_ride(campaign, war_rules(*state.rules))), ChooseRaid{offer.kind()}});
  }
  cards.push_back({"Rest", "", rest_in_words(campaign, rules), "Certain", his_raid_in_words(state, {}), ChooseRaid{}});
  cards.at(better_offer(campaign, rules).value_or(cards.size() - 1)).highlighted = true;
  return cards;
}

std::vector<ChoiceCard> way_cards(const GameState& state) {
  if (!state.campaign) return {};
  const Campaign& campaign = *state.campaign;
  const bool raid = campaign.phase == CampaignPhase::before_raid;
  if (!raid && campaign.phase != CampaignPhase::before_battle) return {};
  constexpr Per<EpisodeWay, std::string_view> for_raid{
      names("Ride it on the screen, and settle each fight as you like.",
            "Ride it on the screen, and fight its fights with your figures.",
            "Vedette gives the map and the orders. You say how it ended.",
            "Vedette rides it as well as it can. You can replay it afterwards.")};
  constexpr Per<EpisodeWay, std::string_view> for_battle{
      names("Vedette keeps every position, with figures or without.",
            "You keep the positions with a tape. His general gives the orders.",
            "Vedette gives the ground and the armies. You say how it ended.",
            "Two generals fight it out. You can replay it afterwards.")};
  std::vector<ChoiceCard> cards;
  for (const EpisodeWay way : every<EpisodeWay>()) {
    cards.push_back({.title = std::string(way_label(way, raid ? GameKind::raid : GameKind::battle)),
                     .prize = std::string(raid ? for_raid[way] : for_battle[way]),
                     .command = PlayEpisode{way},
                     .highlighted = way == (raid ? campaign.raid_way : campaign.battle_way)});
  }
  return cards;
}

std::vector<std::string> gazette_of(const Campaign& campaign, RoundId round, Side side) {
  const CampaignArmy& army = campaign.armies[side];
  std::vector<std::string> sentences;
  for (UnitId id; army.knows(id); ++id.number) {
    std::vector<std::string> parts;
    for (const Honour& honour : army.unit(id).honours) {
      if (honour.round == round) parts.push_back(deed_in_words(campaign, honour));
    }
    if (!parts.empty()) sentences.push_back(say("{} {}.", army.listed(id).name, listed(parts)));
    const std::vector<std::string> changes = services_in_words(army, id, round, Service::rose);
    if (!changes.empty())
      sentences.push_back(say("{} {}.", parts.empty() ? army.listed(id).name : "It", listed(changes)));
  }
  return sentences;
}

}  // namespace vedette
