// A campaign's raids and battles as its episodes: trying the missions on offer, beginning each, and carrying it back.
#include <algorithm>
#include <atomic>
#include <utility>

#include "engine/battle/field/engagement.hpp"
#include "engine/campaign/words.hpp"
#include "engine/game/simulation.hpp"
#include "engine/game/steps.hpp"
#include "engine/raid/mission/mission.hpp"

namespace vedette::game_steps {
namespace {

// It has dice of its own, so that it neither uses nor foretells the game's.
Percent chance_of(const Scenario& mission, const GameState& state) {
  constexpr int trials_worth_a_thread = 16;
  const int trials = state.rules->campaign.raids.trials;
  const Campaign& campaign = state.campaign.value();
  const Trial trial{.start = raid_about_to_start(mission, *state.rules),
                    .raids = trials,
                    .seed = stream_of(campaign.number, campaign.rounds.size()).next(),
                    .policy = Policy::best};
  std::atomic<int> done = 0;
  const Tally tally = simulate(trial, std::clamp(trials / trials_worth_a_thread, 1, all_cores()), done);
  return Percent{tally.outcomes[Outcome::success] * 100 / trials};
}

std::string_view way_in_words(EpisodeWay way, GameKind kind) {
  if (way == EpisodeWay::field && kind == GameKind::raid) return "played on the map";
  return Per<EpisodeWay, std::string_view>{
      names("played on the field", "played on the table", "played by your own rules", "settled at once")}[way];
}

void begin_raid(GameState& state, EpisodeWay way, Log& log) {
  Campaign& campaign = state.campaign.value();
  campaign.phase = CampaignPhase::raiding;
  campaign.raid_way = way;
  const RaidRecord& orders = campaign.round().raids[Side::red].value();
  Scenario scenario = std::exchange(campaign.offers, {}).at(0).scenario;
  scenario.name = raid_name(campaign, campaign.round_id());
  log.add(Rule::episodes, Weight::story, "{}, {}.", scenario.name, way_in_words(way, GameKind::raid));

  state.episodes.push_back(GameKind::raid);
  state.raid = Raid{.scenario = std::move(scenario),
                    .pack = Pack::standard(false),
                    .mission = MissionState{.regiment = {raiders_name(campaign, orders)}}};
  fill_in_briefing(*state.raid);
  set_up(raid_play(state, log));
}

void begin_battle(GameState& state, EpisodeWay way, Log& log) {
  Campaign& campaign = state.campaign.value();
  campaign.phase = CampaignPhase::fighting;
  campaign.battle_way = way;
  const BattleScenario scenario = scenario_at(campaign, campaign.front);
  log.add(Rule::episodes, Weight::story, "{}, {}.", scenario.name, way_in_words(way, GameKind::battle));

  state.episodes.push_back(GameKind::battle);
  state.battle = battle_for_round(campaign_play(state, log), way == EpisodeWay::at_once);
  log.set_moment(moment_of(state));
  carry_out(battle_play(state, log), SetScenario{scenario, way != EpisodeWay::table});
  if (way == EpisodeWay::at_once && check(*state.battle, *state.rules, Proceed{}))  // the armies do not fit the field
    carry_out(battle_play(state, log), SetScenario{scenario, false});
}

void clear_episode(GameState& state, Log& log) {
  state.raid.reset();
  state.battle.reset();
  state.episodes.clear();
  state.table.pending.reset();
  state.combat = {.spare_pack = state.combat.spare_pack};
  log.set_moment({});
}

void end_battle(GameState& state, const Battle& battle, std::optional<Side> withdrew, Log& log) {
  clear_episode(state, log);
  close_battle(campaign_play(state, log), battle, withdrew);
}

// The side whose army was ordered to withdraw, if just one was.
std::optional<Side> who_withdrew(const Battle& battle) {
  if (battle.verdict != Verdict::draw || is_retreating(battle, Side::red) == is_retreating(battle, Side::black))
    return std::nullopt;
  return is_retreating(battle, Side::red) ? Side::red : Side::black;
}

Objection no_campaign() { return refuse(R"(There is no campaign. Start one with "new campaign".)"); }

Objection check_own_result(const GameState& state, GameKind kind) {
  if (awaits_own_result(state) && kind_in_play(state) == kind) return {};
  return refuse("No {} of a campaign is being played by your own rules.", kind);
}

// Losses beyond those that the roster already shows fall on the units in proportion to their strength.
void spread_losses(Force& force, Figures lost) {
  std::vector<Figures> strengths;
  for (const UnitState& unit : force.units) strengths.push_back(unit.strength.figures);
  const std::vector<Figures> parts = apportion(lost - losses_of(force).figures, strengths);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    UnitState& unit = force.units[i];
    unit.strength.figures -= parts[i];
    if (!unit.strength.figures.any()) unit.morale = Morale::gone;
  }
}

}  // namespace

void try_offers(GameState& state, bool afresh) {
  Campaign& campaign = state.campaign.value();
  if (campaign.phase != CampaignPhase::choosing) return;
  const Men troopers = troopers_to_ride(campaign, war_rules(*state.rules));
  for (MissionOffer& offer : campaign.offers) {
    if (!afresh && offer.scenario.troopers == troopers) continue;
    offer.scenario.troopers = troopers;
    offer.chance.reset();
    if (!check_scenario(offer.scenario, state.rules->raid)) offer.chance = chance_of(offer.scenario, state);
  }
}

void return_to_campaign(GameState& state, Log& log) {
  if (state.battle) return end_battle(state, Battle(*state.battle), who_withdrew(*state.battle), log);
  const Raid& raid = state.raid.value();
  const MissionState& mission = raid.mission.value();
  RaidEnding ending{raid.outcome.value(), men_home(raid) + men_in_the_field(raid)};
  if (mission.result) ending.grade = mission.result->grade;
  ending.wagons_home = mission.burden == Burden::wagons;
  clear_episode(state, log);
  close_raid(campaign_play(state, log), ending);
}

Command next_in_campaign(const GameState& state) {
  const Campaign& campaign = state.campaign.value();
  if (campaign.phase == CampaignPhase::before_raid) return PlayEpisode{campaign.raid_way};
  if (campaign.phase == CampaignPhase::before_battle) return PlayEpisode{campaign.battle_way};
  if (campaign.phase != CampaignPhase::choosing) return MarchOn{};
  const std::optional<std::size_t> better = better_offer(campaign, state.rules->campaign);
  if (!better) return ChooseRaid{};
  return ChooseRaid{campaign.offers[*better].kind()};
}

Objection check_that(const GameState& state, const CampaignCommand& command) {
  if (!state.campaign) return no_campaign();
  return check(*state.campaign, war_rules(*state.rules), command);
}

void perform(GameState& state, const CampaignCommand& command, Log& log) {
  carry_out(campaign_play(state, log), command);
  try_offers(state);
  if (!std::holds_alternative<GiveName>(command)) return;
  take_present_names(state, *state.campaign);
  if (state.campaign->phase != CampaignPhase::fighting) return;
  for (const Side side : every<Side>()) {
    std::vector<Commander>& commanders = state.battle.value().forces[side].army.commanders;
    for (std::size_t i = 0; i < commanders.size(); ++i)
      commanders[i].name = state.campaign->armies[side].army.commanders.at(i).name;
  }
}

Objection check_that(const GameState& state, const PlayEpisode& command) {
  if (!state.campaign) return no_campaign();
  const Campaign& campaign = *state.campaign;
  if (campaign.phase == CampaignPhase::before_raid)
    return check_scenario(campaign.offers.at(0).scenario, state.rules->raid);
  if (campaign.phase == CampaignPhase::before_battle) return {};
  if (!campaign.way_in_hand()) return refuse("No raid or battle is waiting to be played.");
  if (command.way != EpisodeWay::at_once)
    return refuse("It has begun. Undo goes back to the choice of how to play it.");
  if (episode_is_over(state)) return refuse("It is over.");
  if (state.battle && state.battle->phase == BattlePhase::muster) return check(*state.battle, *state.rules, Proceed{});
  return {};
}

void perform(GameState& state, const PlayEpisode& command, Log& log) {
  Campaign& campaign = state.campaign.value();
  if (campaign.phase == CampaignPhase::before_raid) return begin_raid(state, command.way, log);
  if (campaign.phase == CampaignPhase::before_battle) return begin_battle(state, command.way, log);
  campaign.hurried = true;
  EpisodeWay& way = campaign.phase == CampaignPhase::raiding ? campaign.raid_way : campaign.battle_way;
  if (way == EpisodeWay::own_rules) way = EpisodeWay::at_once;
  log.add(Rule::last_word, Weight::story, "The rest is settled at once.");
}

Objection check_that(const GameState& state, const GiveRaidResult& command) {
  if (auto objection = check_own_result(state, GameKind::raid)) return objection;
  const RaidRecord& raid = state.campaign->round().raids[Side::red].value();
  if (command.survivors < Men{} || command.survivors > raid.troopers)
    return refuse("0 to {} troopers can come home, not {}.", raid.troopers, command.survivors);
  if (command.success && !command.survivors.any()) return refuse("A raid succeeds only if someone comes home.");
  if (!command.success && (command.triumph || command.wagons_home)) return refuse("That needs a success.");
  if (command.wagons_home && raid.kind != MissionKind::wagons) return refuse("This raid was not after wagons.");
  return {};
}

void perform(GameState& state, const GiveRaidResult& command, Log& log) {
  RaidEnding ending{command.success ? Outcome::success : Outcome::abandoned, command.survivors};
  if (!command.survivors.any()) ending.outcome = Outcome::wiped_out;
  if (command.triumph) ending.grade = Grade::triumph;
  ending.wagons_home = command.wagons_home;
  clear_episode(state, log);
  close_raid(campaign_play(state, log), ending);
}

Objection check_that(const GameState& state, const GiveBattleResult& command) {
  if (auto objection = check_own_result(state, GameKind::battle)) return objection;
  if (command.withdrew && command.verdict != Verdict::draw) return refuse("An army withdraws only from a draw.");
  for (const Side side : every<Side>()) {
    const auto [least, most] = possible_losses(state.battle->forces[side]);
    if (command.lost[side] < least || command.lost[side] > most)
      return refuse("{} can have lost {} to {} men, not {}.{}", side, least, most, command.lost[side],
                    least.any() ? " The roster already shows the first of those." : "");
  }
  return {};
}

void perform(GameState& state, const GiveBattleResult& command, Log& log) {
  Battle battle = state.battle.value();
  battle.verdict = command.verdict;
  for (const Side side : every<Side>()) spread_losses(battle.forces[side], command.lost[side]);
  end_battle(state, battle, command.withdrew, log);
}

}  // namespace vedette::game_steps
