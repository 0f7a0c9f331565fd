// What a battle leaves on the record: its losses and honours, the front, Black's C.O., and the war's verdict.
#include <algorithm>
#include <utility>

#include "engine/battle/field/engagement.hpp"
#include "engine/campaign/steps.hpp"
#include "engine/campaign/words.hpp"

namespace vedette {
namespace {

// A battle leaves out the regiments that have no men, so only their numbers are the same in both.
UnitRef regiment_of(const Campaign& campaign, const Battle& battle, UnitRef unit) {
  return {unit.side, campaign.armies[unit.side].numbered(battle.unit(unit).number).value()};
}

Service service_of(const Battle& battle, UnitRef unit) {
  if (reinforcement_of(battle, unit) != nullptr) return Service::came_late;
  if (battle.forces[unit.side].has_marched_off(unit.id)) return Service::stood;
  if (!battle.state(unit).on_field()) return Service::broke;
  if (battle.state(unit).morale == Morale::fall_back) return Service::fell_back;
  return battle.sequence > 0 ? Service::stood : Service::fought;
}

bool has_stood(const Battle& battle, UnitRef unit) {
  return service_of(battle, unit) == Service::stood || service_of(battle, unit) == Service::fought;
}

// Returns the regiments that stood.
std::vector<UnitId> take_battle_losses(Campaign& campaign, const Battle& battle, Side side, BattleToll& toll) {
  CampaignArmy& army = campaign.armies[side];
  const Force& force = battle.forces[side];
  std::vector<UnitId> stood;
  for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
    const UnitId id = regiment_of(campaign, battle, unit).id;
    toll.fielded += army.unit(id).present.everyone();
    const Figures men = battle.unit(unit).strength.figures - battle.state(unit).strength.figures;
    const Figures lost = lose_men(army, id, men, officers_lost(force, unit.id));
    toll.lost += lost;
    army.unit(id).annals.push_back({campaign.round_id(), service_of(battle, unit), lost});
    if (has_stood(battle, unit)) stood.push_back(id);
  }
  for (const CommanderId id : force.fallen) {
    if (id.index() >= army.army.commanders.size() || std::ranges::count(army.fallen, id) > 0) continue;
    army.fallen.push_back(id);
    army.ledger.lost += Figures{1};
  }
  return stood;
}

// A regiment wins at most one in a battle, and none if it broke.
void award_honours(const CampaignPlay& play, const Battle& battle) {
  std::vector<UnitRef> honoured;
  const auto award = [&](UnitRef unit, HonourKind kind, std::string words) {
    if (!has_stood(battle, unit) || std::ranges::count(honoured, unit) > 0) return;
    honoured.push_back(unit);
    campaign_steps::honour(play, regiment_of(play.campaign, battle, unit), kind, std::move(words));
  };
  for (const auto& [feat_kind, kind] :
       {std::pair{FeatKind::took_battery, HonourKind::battery}, {FeatKind::broke_charge, HonourKind::charge}}) {
    for (const Feat& feat : battle.full.value().feats) {
      if (feat.kind == feat_kind) award(feat.by, kind, {});
    }
  }
  const std::vector<Objective>& objectives = scenario_of(battle).objectives;
  for (std::size_t i = 0; i < objectives.size(); ++i) {
    if (const auto unit = unit_holding(battle, play.rules.battle, i))
      award(*unit, HonourKind::objective, objectives[i].name);
  }
}

void review_chief(const CampaignPlay& play, bool fell) {
  Campaign& campaign = play.campaign;
  BattleRecord& record = campaign.round().battle.value();
  if (record.verdict == Verdict::red) ++campaign.chief.defeats;
  if (!fell && (campaign.chief.defeats < play.rules.campaign.defeats || verdict_of_war(campaign))) return;
  // One who has fallen already has a successor on the army's list, unless no officer was left to be it.
  const Commander* listed = campaign.armies[Side::black].listed_chief();
  record.successor = listed != nullptr ? listed->name : record.chief;
  if (record.successor == record.chief) record.successor = campaign_steps::new_generals_name(campaign);
  campaign_steps::appoint_chief(campaign, record.successor, RoundId{campaign.round_id().number + 1});
  play.log.add(Rule::his_commander, Weight::story, "{}", succession_in_words(record));
}

}  // namespace

void close_battle(const CampaignPlay& play, const Battle& battle, std::optional<Side> withdrew) {
  Campaign& campaign = play.campaign;
  BattleRecord record{battle.verdict.value(), withdrew, campaign.battle_way};
  record.chief = campaign.chief.name;
  if (const Mind& mind = battle.full.value().sides[Side::black].mind; !mind.plans.empty()) {
    record.temper = mind.temper;
    record.plan = mind.plans.front();
  }
  Per<Side, std::vector<UnitId>> stood;
  for (const Side side : every<Side>()) stood[side] = take_battle_losses(campaign, battle, side, record.tolls[side]);
  campaign.front = std::clamp(TownId{campaign.front.number + record.advance()}, first_town, last_town);
  campaign.round().battle = std::move(record);
  campaign.hurried = false;
  play.log.add(Rule::episodes, Weight::highlight, "{} {}", verdict_in_words(campaign, campaign.round_id()),
               toll_in_words(campaign, campaign.round()));
  award_honours(play, battle);

  const CampaignArmy& his = campaign.armies[Side::black];
  const bool chief_fell = his.commander_in_chief() && std::ranges::count(his.fallen, *his.commander_in_chief()) > 0;
  for (const Side side : every<Side>()) campaign_steps::recover(play, side, stood[side]);
  review_chief(play, chief_fell);
  campaign_steps::judge_war(play);
}

void campaign_steps::judge_war(const CampaignPlay& play) {
  Campaign& campaign = play.campaign;
  campaign.outcome = verdict_of_war(campaign);
  campaign.phase = campaign.outcome ? CampaignPhase::over : CampaignPhase::aftermath;
  if (campaign.outcome) play.log.add(Rule::road, Weight::highlight, "{}", war_verdict_in_words(campaign));
}

void campaign_steps::honour(const CampaignPlay& play, UnitRef unit, HonourKind kind, std::string words) {
  CampaignArmy& army = play.campaign.armies[unit.side];
  std::vector<Honour>& honours = army.unit(unit.id).honours;
  if (count_of(honours) >= limits::honours) return;
  honours.push_back({play.campaign.round_id(), kind, std::move(words)});
  play.log.add(Rule::honours, Weight::story, "An honour for {} ({}): {}.", army.listed(unit.id).name, unit.side,
               honour_in_words(play.campaign, honours.back()));
}

}  // namespace vedette
