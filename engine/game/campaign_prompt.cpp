// What a campaign asks of the player between its episodes, and of one that is played by his own rules.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/campaign/words.hpp"
#include "engine/game/prompt.hpp"
#include "engine/game/steps.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

constexpr Per<MissionKind, char> mission_keys{{'D', 'L', 'W', 'P', 'S'}};

Prompt choosing_prompt(const GameState& state, const Campaign& campaign) {
  const bool decisive = campaign.front == first_town || campaign.front == last_town;
  std::string stake;
  if (decisive)
    stake = campaign.front == last_town ? " Win there, and the war is yours." : " Lose there, and the war is lost.";
  if (!decisive && count_of(campaign.rounds) == campaign.battles) stake = " It will be the last battle.";
  Prompt prompt{
      "Choose your next raid",
      say("The armies will meet at {}. There is time for one raid.{}", campaign.town(campaign.front).name, stake), "",
      Side::red, Rule::campaign_raids};
  const std::optional<std::size_t> better = better_offer(campaign, state.rules->campaign);
  for (std::size_t i = 0; i < campaign.offers.size(); ++i) {
    const MissionOffer& offer = campaign.offers[i];
    const Choice choice{std::string(errand_in_words(offer.kind())), mission_keys[offer.kind()],
                        ChooseRaid{offer.kind()}};
    prompt.choices.insert(i == better ? prompt.choices.begin() : prompt.choices.end(), choice);
  }
  if (!campaign.offers.empty()) prompt.aside = "Each chance is for a raid that follows the advice.";
  const auto is_likelier = [&](const MissionOffer& offer) { return offer.chance > campaign.offers[*better].chance; };
  if (better && std::ranges::any_of(campaign.offers, is_likelier))
    prompt.aside += " The highlighted one is the less likely, but its prize counts for more.";
  prompt.choices.insert(better ? prompt.choices.end() : prompt.choices.begin(), {"Rest", 'R', ChooseRaid{}});
  return prompt;
}

std::vector<Choice> ways_to_play(GameKind kind, EpisodeWay usual) {
  constexpr Per<EpisodeWay, char> keys{{'D', 'T', 'O', 'Q'}};  // as for a raid's fight
  std::vector<Choice> choices;
  for (const EpisodeWay way : every<EpisodeWay>())
    choices.insert(way == usual ? choices.begin() : choices.end(),
                   {std::string(way_label(way, kind)), keys[way], PlayEpisode{way}});
  return choices;
}

Prompt raid_way_prompt(const Campaign& campaign) {
  const Scenario& mission = campaign.offers.at(0).scenario;
  return {say("{}: how will you play it?", errand_in_words(campaign.offers[0].kind())),
          say("{} You have {} troopers and {}.", orders_in_words(mission.mission.value()),
              mission.troopers.value_or(Men{}), Counted{mission.turns.value_or(0), "turn"}),
          "",
          Side::red,
          Rule::episodes,
          ways_to_play(GameKind::raid, campaign.raid_way)};
}

// "Your raid succeeded. His guns reach the battle 3 sequences late."
std::string raid_news(const Campaign& campaign, Side side, const CampaignRules& rules) {
  const Round& round = campaign.round();
  const std::optional<RaidRecord>& raid = round.raids[side];
  if (!raid && side == Side::black) return "He made no raid.";
  if (!raid)
    return round.rested.value_or(Figures{}).any() ? say("You rested, and {} came in.", *round.rested) : "You rested.";
  const std::string_view whose = side == Side::red ? "Your" : "His";
  if (!raid->succeeded()) return say("{} raid failed.", whose);
  return say("{} raid succeeded. {}", whose, gain_in_words(*raid, side, rules));
}

std::string raids_news(const Campaign& campaign, const CampaignRules& rules) {
  return say("{} {}", raid_news(campaign, Side::red, rules), raid_news(campaign, Side::black, rules));
}

std::string men_lost(const BattleRecord& battle, Side side) {
  const Figures lost = battle.tolls[side].lost;
  return lost.any() ? printable(Counted{lost.value, "man", "men"}) : "nobody";
}

Prompt aftermath_prompt(const Campaign& campaign) {
  const Round& round = campaign.round();
  const BattleRecord& battle = round.battle.value();
  std::string headline = verdict_in_words(campaign, campaign.round_id());
  headline.pop_back();
  const std::string& front = campaign.town(campaign.front).name;
  return {std::move(headline),
          say("You lost {}, and he lost {}. The front {} {}.", men_lost(battle, Side::red),
              men_lost(battle, Side::black), campaign.front == round.town ? "stays at" : "moves to", front),
          succession_in_words(battle),
          battle.winner(),
          Rule::aftermath,
          {{"March on", 0, Next{}}, {"The story", 'S', Form::report}}};
}

Prompt peace_prompt(const GameState& state, const Campaign& campaign) {
  return {outcome_of(state),
          war_verdict_in_words(campaign),
          say("{} {}", verdict_in_words(campaign, campaign.round_id()), toll_in_words(campaign, campaign.round())),
          winner_of(campaign.outcome.value()),
          Rule::road,
          {{"The story", 0, Form::report}}};
}

}  // namespace

std::string_view way_label(EpisodeWay way, GameKind kind) {
  if (way == EpisodeWay::field && kind == GameKind::raid) return "On the map";
  return Per<EpisodeWay, std::string_view>{names("On the field", "On the table", "My own rules", "At once")}[way];
}

std::string muster_news(const GameState& state) {
  const Battle battle = preview_of(state.battle.value(), *state.rules).battle;
  std::vector<std::string> late;
  for (const Side side : every<Side>()) {
    for (const Reinforcement& each : battle.forces[side].to_come) {
      const UnitRef unit{side, each.unit};
      if (each.not_before)
        late.push_back(say("{} ({})", short_label(battle, unit), arrival_in_words(battle, unit, true)));
    }
  }
  return raids_news(state.campaign.value(), state.rules->campaign) +
         (late.empty() ? "" : say(" Late: {}.", listed(late)));
}

Prompt campaign_prompt(const GameState& state) {
  const Campaign& campaign = state.campaign.value();
  switch (campaign.phase) {
    case CampaignPhase::choosing: return choosing_prompt(state, campaign);
    case CampaignPhase::before_raid: return raid_way_prompt(campaign);
    case CampaignPhase::before_battle:
      return {say("{}: how will you fight it?", battle_name(campaign, campaign.round_id())),
              raids_news(campaign, state.rules->campaign),
              "",
              {},
              Rule::episodes,
              ways_to_play(GameKind::battle, campaign.battle_way)};
    case CampaignPhase::aftermath: return aftermath_prompt(campaign);
    default: return peace_prompt(state, campaign);
  }
}

Prompt own_rules_prompt(const GameState& state) {
  const std::vector<Choice> choices{{"Give the result", 0, Form::episode_result},
                                    {"Settle it at once", 'Q', PlayEpisode{EpisodeWay::at_once}}};
  if (state.raid)
    return {"Ride the raid by your own rules", state.raid->scenario.briefing, "", Side::red, Rule::episodes, choices};
  const BattleScenario& scenario = scenario_of(state.battle.value());
  return {"Fight the battle by your own rules",
          say("{} {}", scenario.briefing, scenario.red.briefing),
          muster_news(state),
          {},
          Rule::episodes,
          choices};
}

}  // namespace vedette
