// The first half of a round: the missions on offer, Red's raid or rest, and Black's raid.
#include <algorithm>
#include <utility>

#include "engine/campaign/steps.hpp"
#include "engine/campaign/words.hpp"
#include "engine/raid/mission/generator.hpp"

namespace vedette {
namespace {

constexpr std::size_t missions_offered = 2;

// Prisoners are worth a raid only to an army that has men missing, and a mission of no worth is never ridden.
std::vector<MissionKind> missions_open_to(const CampaignArmy& army, const RaidingRules& rules) {
  std::vector<MissionKind> kinds;
  for (const MissionKind kind : every<MissionKind>()) {
    if (rules.worth[kind] > 0 && (kind != MissionKind::prisoners || army.missing().any())) kinds.push_back(kind);
  }
  return kinds;
}

std::optional<MissionOffer> offer_of(int number, MissionKind kind, const CampaignPlay& play) {
  try {
    MissionOffer offer{generated_mission(number, kind, play.rules.raid)};
    offer.scenario.turns =
        std::min(offer.scenario.turns.value() + play.rules.campaign.raids.spare_turns, limits::raid_turns);
    offer.scenario.briefing = briefing_for(offer.scenario);
    return offer;
  } catch (const BadInput&) {  // the house rules leave no way to do it, so another kind is offered
    return std::nullopt;
  }
}

void offer_missions(const CampaignPlay& play) {
  Campaign& campaign = play.campaign;
  Generator chance = campaign_steps::chance_for(campaign, campaign_steps::Draw::missions, campaign.round_id().number);
  std::vector<MissionKind> kinds = missions_open_to(campaign.armies[Side::red], play.rules.campaign.raids);
  campaign.offers.clear();
  while (campaign.offers.size() < missions_offered && !kinds.empty()) {
    const MissionKind kind = kinds.at(chance.below(count_of(kinds)));
    std::erase(kinds, kind);
    if (auto offer = offer_of(chance.below(1'000'000), kind, play)) campaign.offers.push_back(std::move(*offer));
  }
}

const MissionOffer* offer_for(const Campaign& campaign, MissionKind kind) {
  const auto found = std::ranges::find(campaign.offers, kind, &MissionOffer::kind);
  return found == campaign.offers.end() ? nullptr : &*found;
}

// The regiments lose the same share of their riders as the whole raid did, remounts and all.
void take_raid_losses(const CampaignPlay& play, Side side) {
  CampaignArmy& army = play.campaign.armies[side];
  const RaidRecord& raid = play.campaign.round().raids[side].value();
  std::vector<Figures> strengths;
  Figures rode;
  for (const UnitId id : raid.regiments) rode += strengths.emplace_back(army.unit(id).present.figures);
  rode = std::min(rode, Figures{raid.troopers.value / play.rules.raid.men_a_figure.value});
  const Percent share{(raid.troopers - raid.survivors).value * 100 / raid.troopers.value};
  const std::vector<Figures> losses = apportion(part_of(rode, share), strengths);
  for (std::size_t i = 0; i < losses.size(); ++i) {
    const UnitId id = raid.regiments[i];
    // An army's last figure stays with the colours, so that there is still a battle to fight.
    const Figures spared{army.fit_to_fight().size() == 1 && losses[i] == strengths[i] ? 1 : 0};
    const Figures lost = lose_men(army, id, losses[i] - spared);
    army.unit(id).annals.push_back({play.campaign.round_id(), Service::raided, lost});
  }
}

void conclude_raid(const CampaignPlay& play, Side side) {
  const Round& round = play.campaign.round();
  take_raid_losses(play, side);
  if (round.won(side, MissionKind::prisoners)) campaign_steps::free_prisoners(play, side);
}

void settle_his_raid(const CampaignPlay& play) {
  Campaign& campaign = play.campaign;
  const HisRaidRules& rules = play.rules.campaign.his_raid;
  const CampaignArmy& army = campaign.armies[Side::black];
  const std::optional<RaidRecord>& ours = campaign.round().raids[Side::red];
  const std::vector<MissionKind> kinds = missions_open_to(army, play.rules.campaign.raids);
  campaign.offers.clear();
  campaign.phase = CampaignPhase::before_battle;
  if (kinds.empty()) return;

  RaidRecord raid{kinds.at(play.generator.below(count_of(kinds))), campaign_steps::usual_raiders(army)};
  raid.troopers = troopers_from(army, raid.regiments, play.rules.campaign.raids.troopers, play.rules);
  raid.chance = his_chance(campaign, ours ? ours->troopers : Men{}, play.rules);
  const Percent roll{play.generator.between(1, 100)};
  raid.outcome = roll <= raid.chance ? Outcome::success : Outcome::abandoned;
  raid.wagons_home = raid.kind == MissionKind::wagons && roll * 2 <= raid.chance;
  const Percent lost = raid.succeeded() ? rules.lost_in_success : rules.lost_in_failure;
  raid.survivors = raid.troopers - Men{raid.troopers.value * lost.value / 100};
  play.log.add(Rule::his_raid, Weight::detail, "His raid needs {} or less of 100, and he rolls {}.", raid.chance, roll);

  campaign.round().raids[Side::black] = std::move(raid);
  conclude_raid(play, Side::black);
  play.log.add(Rule::his_raid, Weight::story, "{}", raid_in_words(campaign, campaign.round(), Side::black));
}

Objection check_choosing(const Campaign& campaign) {
  if (campaign.phase == CampaignPhase::choosing) return {};
  return refuse("A raid is chosen as a round begins. Undo goes back to the choice.");
}

}  // namespace

void close_raid(const CampaignPlay& play, const RaidEnding& ending) {
  Campaign& campaign = play.campaign;
  RaidRecord& raid = campaign.round().raids[Side::red].value();
  raid.way = campaign.raid_way;
  raid.outcome = ending.outcome;
  raid.grade = ending.grade;
  raid.survivors = std::min(ending.survivors, raid.troopers);
  raid.wagons_home = ending.wagons_home && raid.kind == MissionKind::wagons && raid.succeeded();
  campaign.hurried = false;
  conclude_raid(play, Side::red);
  play.log.add(Rule::episodes, Weight::highlight, "{}", raid_in_words(campaign, campaign.round(), Side::red));
  if (raid.grade == Grade::triumph) {
    for (const UnitId id : raid.regiments) campaign_steps::honour(play, {Side::red, id}, HonourKind::raid);
  }
  settle_his_raid(play);
}

namespace campaign_steps {

std::vector<UnitId> usual_raiders(const CampaignArmy& army) {
  const std::vector<UnitId> cavalry = cavalry_of(army);
  if (cavalry.empty()) return {};
  return {std::ranges::max(cavalry, {}, [&](UnitId id) { return army.unit(id).present.figures; })};
}

void open_round(const CampaignPlay& play) {
  Campaign& campaign = play.campaign;
  campaign.rounds.emplace_back().town = campaign.front;
  campaign.phase = CampaignPhase::choosing;
  campaign.raiders = usual_raiders(campaign.armies[Side::red]);
  campaign.troopers_wanted = play.rules.campaign.raids.troopers;
  offer_missions(play);
  play.log.add(Rule::road, Weight::story, "The armies draw near to {}.", campaign.town(campaign.front).name);
}

void free_prisoners(const CampaignPlay& play, Side side) {
  CampaignArmy& army = play.campaign.armies[side];
  Figures& freed = play.campaign.round().raids[side].value().freed;
  freed = bring_back_missing(army, play.rules.campaign.raids.freed);
  // One officer is freed too, of the most senior rank that has a vacancy.
  for (const OfficerRank rank : ranks_from_senior) {
    for (const UnitId id : army.regiments()) {
      if (army.vacancies_in(id)[rank] == 0) continue;
      ++army.unit(id).present.officers[rank];
      army.ledger.returned += Figures{1};
      freed += Figures{1};
      return;
    }
  }
}

Objection check_that(const Campaign& campaign, const WarRules& rules, const ChooseRaid& command) {
  if (auto objection = check_choosing(campaign)) return objection;
  if (!command.mission) return {};
  const MissionOffer* offer = offer_for(campaign, *command.mission);
  if (offer == nullptr) return refuse("No {} mission is on offer before this battle.", *command.mission);
  if (!offer->chance)
    return refuse("{} troopers could not do it in time under these house rules.", troopers_to_ride(campaign, rules));
  return {};
}

void perform(const CampaignPlay& play, const ChooseRaid& command) {
  Campaign& campaign = play.campaign;
  CampaignArmy& army = campaign.armies[Side::red];
  if (!command.mission) {
    campaign.round().rested = bring_back_missing(army, play.rules.campaign.raids.rested);
    play.log.add(Rule::campaign_raids, Weight::story, "{}", raid_in_words(campaign, campaign.round(), Side::red));
    return settle_his_raid(play);
  }
  std::erase_if(campaign.offers, [&](const MissionOffer& offer) { return offer.kind() != command.mission; });
  campaign.round().raids[Side::red] = RaidRecord{
      *command.mission, campaign.raiders, troopers_to_ride(campaign, play.rules), campaign.offers.at(0).chance.value()};
  campaign.phase = CampaignPhase::before_raid;
  play.log.add(Rule::campaign_raids, Weight::detail, "Orders for {}: {}.", raiders_in_words(army, campaign.raiders),
               lower_ascii(errand_in_words(*command.mission)));
}

Objection check_that(const Campaign& campaign, const WarRules& rules, const SendRaiders& command) {
  if (auto objection = check_choosing(campaign)) return objection;
  const CampaignArmy& army = campaign.armies[Side::red];
  const std::vector<UnitId> cavalry = cavalry_of(army);
  if (cavalry.empty()) return refuse("You have no cavalry, so remounts ride.");
  if (command.regiments.empty()) return refuse("At least one regiment must ride. To send nobody, rest.");
  for (const UnitId id : command.regiments) {
    if (!army.knows(id)) return refuse("You have no such regiment.");
    if (std::ranges::count(cavalry, id) == 0) return refuse("{} has no troopers to send.", army.listed(id).name);
    if (std::ranges::count(command.regiments, id) > 1) return refuse("{} is named twice.", army.listed(id).name);
  }
  const Men least = troopers_from(army, command.regiments, Men{}, rules);
  const Men most = troopers_from(army, command.regiments, Men{limits::men}, rules);
  if (command.troopers && (*command.troopers < least || *command.troopers > most))
    return refuse("{} can send {} to {} troopers, not {}.", raiders_in_words(army, command.regiments), least, most,
                  *command.troopers);
  return {};
}

void perform(const CampaignPlay& play, const SendRaiders& command) {
  play.campaign.raiders = command.regiments;
  std::ranges::sort(play.campaign.raiders);
  play.campaign.troopers_wanted = command.troopers.value_or(play.campaign.troopers_wanted);
  play.log.add(Rule::campaign_raids, Weight::detail, "To ride: {} troopers of {}.",
               troopers_to_ride(play.campaign, play.rules),
               raiders_in_words(play.campaign.armies[Side::red], play.campaign.raiders));
}

Objection check_that(const Campaign& campaign, const WarRules&, const MarchOn&) {
  if (campaign.phase == CampaignPhase::aftermath) return {};
  return refuse("The armies march on only after a battle, and while the war lasts.");
}

void perform(const CampaignPlay& play, const MarchOn&) { open_round(play); }

}  // namespace campaign_steps
}  // namespace vedette
