// The invariants of a campaign.
#include <algorithm>

#include "engine/battle/full/troops.hpp"
#include "engine/game/audit.hpp"

namespace vedette::game_steps {
namespace {

bool knows_all(const CampaignArmy& army, const std::vector<UnitId>& ids) {
  return std::ranges::all_of(ids, [&](UnitId id) { return army.knows(id) && std::ranges::count(ids, id) == 1; });
}

void audit_regiment(Audit& audit, const Campaign& campaign, const CampaignArmy& army, UnitId id) {
  const CampaignUnit& unit = army.unit(id);
  const Strength& full = army.listed(id).strength;
  bool within = unit.present.figures <= full.figures && (!unit.merged || unit.present == Strength{});
  for (const OfficerRank rank : every<OfficerRank>())
    within = within && unit.present.officers[rank] <= full.officers[rank];
  audit.holds(within, "a regiment's strength");
  const auto is_known = [&](RoundId round) { return round.index() < campaign.rounds.size(); };
  audit.holds(std::ranges::all_of(unit.honours, is_known, &Honour::round), "an honour");
  for (const Annal& annal : unit.annals)
    audit.holds(is_known(annal.round) && (!annal.other || army.knows(*annal.other)) &&
                    (!annal.commander || annal.commander->index() < army.army.commanders.size()),
                "a regiment's history");
}

void audit_campaign_army(Audit& audit, const Campaign& campaign, const CampaignArmy& army) {
  if (!audit.passes(check_army(army.army)) || !audit.holds(army.units.size() == army.army.units.size(), "an army"))
    return;
  for (UnitId id; army.knows(id); ++id.number) audit_regiment(audit, campaign, army, id);
  for (const CommanderId id : army.fallen) audit.holds(id.index() < army.army.commanders.size(), "a fallen general");
  audit.holds(!army.fit_to_fight().empty(), "an army with no men");
  audit.holds(army.ledger.balance() == army.present(), "the ledger of men");
}

void audit_rounds(Audit& audit, const Campaign& campaign) {
  for (const Round& round : campaign.rounds) {
    audit.holds(round.battle || &round == &campaign.round(), "a round");
    for (const Side side : every<Side>()) {
      const std::optional<RaidRecord>& raid = round.raids[side];
      if (!raid) continue;
      audit.holds(knows_all(campaign.armies[side], raid->regiments) && raid->survivors <= raid->troopers &&
                      (raid->outcome || (!round.battle && campaign.phase < CampaignPhase::before_battle)),
                  "a raid");
    }
  }
  audit.holds(campaign.chief.since.number >= 1 && count_of(campaign.rounds) <= campaign.battles, "the war's length");
}

// Whether the battle's units and commanders are the campaign's.
bool is_drawn_from(const Battle& battle, const Campaign& campaign) {
  for (const Side side : every<Side>()) {
    const CampaignArmy& source = campaign.armies[side];
    const Army& army = battle.forces[side].army;
    const auto is_known = [&](const Unit& unit) { return source.numbered(unit.number).has_value(); };
    if (!std::ranges::all_of(army.units, is_known) || army.commanders.size() != source.army.commanders.size())
      return false;
  }
  return battle.full && battle.engagement;
}

bool can_stand_at_phase(const GameState& state, const Campaign& campaign) {
  const Round& round = campaign.round();
  const bool closed = campaign.phase >= CampaignPhase::aftermath;
  if (round.battle.has_value() != closed || (campaign.phase == CampaignPhase::over) != campaign.outcome.has_value())
    return false;
  if (campaign.phase == CampaignPhase::aftermath && count_of(campaign.rounds) == campaign.battles) return false;
  if (campaign.phase == CampaignPhase::raiding) return state.raid && state.raid->mission && round.raids[Side::red];
  if (campaign.phase == CampaignPhase::fighting)
    return !state.raid && state.battle && is_drawn_from(*state.battle, campaign);
  if (campaign.phase == CampaignPhase::before_raid && (campaign.offers.size() != 1 || !round.raids[Side::red]))
    return false;
  return !in_episode(state) && !campaign.hurried;
}

}  // namespace

void audit_campaign(Audit& audit, const GameState& state, const Campaign& campaign) {
  if (!audit.holds(!campaign.rounds.empty(), "a campaign with no round")) return;
  audit.passes(check_period(campaign.period, *state.rules));
  for (const CampaignArmy& army : campaign.armies.rows) audit_campaign_army(audit, campaign, army);
  if (audit.objection()) return;
  audit_rounds(audit, campaign);
  audit.holds(knows_all(campaign.armies[Side::red], campaign.raiders), "the raiders");
  for (const MissionOffer& offer : campaign.offers) {
    audit.passes(check_parts(*offer.scenario.map));
    audit.holds(offer.scenario.mission && !offer.scenario.mission->tasks.empty(), "a mission on offer");
  }
  audit.holds(can_stand_at_phase(state, campaign), "the campaign's prompt");
}

}  // namespace vedette::game_steps
