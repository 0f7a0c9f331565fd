#include "engine/game/prompt.hpp"
#include "engine/campaign/words.hpp"

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

Prompt calculator_prompt(const GameState& state) {
  if (!state.combat.done())
    return {.headline = "The calculator is ready",
            .detail = "Work out a shot on bare numbers, or start a battle or a raid.",
            .rule = Rule::musketry};
  auto [headline, detail] = combat_result(state);
  return {.headline = std::move(headline),
          .detail = std::move(detail),
          .rule = state.combat.melee ? Rule::melee : Rule::who_falls};
}

std::string battle_title(const Battle& battle) {
  if (battle.engagement && !battle.engagement->scenario->name.empty()) return battle.engagement->scenario->name;
  const std::string& red = battle.forces[Side::red].army.name;
  const std::string& black = battle.forces[Side::black].army.name;
  if (red.empty() || black.empty()) return "A battle";
  return say("{} against {}", red, black);
}

std::string raid_title(const Raid& raid) {
  if (raid.scenario.name.empty()) return "A cavalry raid";
  return raid.scenario.name;
}

std::string raid_progress(const Raid& raid, const RaidRules& rules) {
  if (raid.turn == 0) return "Setting up";
  const std::string alarm = uses(raid, rules, MissionOption::alarm) ? say(", alarm {}", raid.mission->alarm) : "";
  return say("Turn {} of {}{}", raid.turn, raid.turn_limit(rules), alarm);
}

std::string campaign_progress(const GameState& state, const Campaign& campaign) {
  const std::string battle = battle_in_brief(campaign, campaign.round_id());
  if (state.raid) return say("Raid before {}, {}", battle, lower_ascii(raid_progress(*state.raid, state.rules->raid)));
  if (state.battle) return say("{}, {}", battle, lower_ascii(progress_of(*state.battle, *state.rules)));
  return say("{} battle {} of {}, at {}", campaign.round().battle ? "After" : "Before", campaign.round_id(),
             campaign.battles, campaign.town(campaign.round().town).name);
}

std::string still_to_act(const Battle& battle, Side side) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> waiting;
  for (const UnitId id : battle.forces[side].in_order()) {
    if (battle.state({side, id}).waiting()) waiting.push_back(battle.called({side, id}));
  }
  if (waiting.empty()) return say("{} has finished.", side);
  if (waiting.size() > most_named) {
    const std::size_t others = waiting.size() - most_named + 1;
    waiting.resize(most_named);
    waiting.back() = say("{} others", others);
  }
  return say("Still to act for {}: {}.", side, listed(waiting));
}

// Where an unfinished game stands, beyond its turn or sequence. It may be empty.
std::string standing_of(const GameState& state) {
  if (state.battle && state.battle->between_sequences) return "Every unit has acted.";
  if (state.battle && state.battle->sequence > 0 && state.battle->system == System::card_driven)
    return say("{} {}", still_to_act(*state.battle, Side::red), still_to_act(*state.battle, Side::black));
  if (!state.raid || state.raid->turn == 0) return {};
  const Raid& raid = *state.raid;
  const std::string_view pursued = raid.pursuer() != nullptr ? ", pursued" : "";
  if (raid.mission)
    return say("{} troopers are in square {}{}. {}", raid.troopers, raid.square(), pursued, tasks_in_words(raid));
  const std::string_view fate = raid.destroyed ? "is destroyed" : "still stands";
  return say("{} troopers are in square {}{}, and {} {}.", raid.troopers, raid.square(), pursued, raid.objective_name(),
             fate);
}

Prompt bare_prompt(const GameState& state, std::optional<UnitRef> chosen) {
  if (state.table.pending) return request_prompt(state, *state.table.pending);
  if (awaits_own_result(state)) return own_rules_prompt(state);
  switch (kind_in_play(state)) {
    case GameKind::battle: return battle_prompt(state, chosen);
    case GameKind::raid: return raid_prompt(state);
    case GameKind::campaign: return campaign_prompt(state);
    case GameKind::calculator: break;
  }
  return calculator_prompt(state);
}

}  // namespace

void highlight(std::vector<Choice>& choices, char key) {
  const auto found = std::ranges::find(choices, key, &Choice::key);
  if (found != choices.end()) std::rotate(choices.begin(), found, found + 1);
}

Prompt prompt_for(const GameState& state, std::optional<UnitRef> chosen) {
  Prompt prompt = bare_prompt(state, chosen);
  if (state.battle && state.battle->full) add_tidings(prompt, *state.battle, *state.rules);
  return prompt;
}

std::string title_of(const GameState& state) {
  if (!state.title.empty()) return state.title;
  switch (kind_of(state)) {
    case GameKind::battle: return battle_title(state.battle.value());
    case GameKind::raid: return raid_title(state.raid.value());
    case GameKind::campaign: return say("The {} campaign", excerpt(state.campaign.value().town(middle_town).name));
    case GameKind::calculator: break;
  }
  return "Calculator";
}

std::string_view side_name(const GameState& state, Side side) {
  constexpr Per<Side, std::string_view> raid_names{names("The raiders", "The enemy")};
  if (state.raid) return raid_names[side];
  return printable(side);
}

std::string rolling_for(const GameState& state, Side side) {
  const std::string_view name = side_name(state, side);
  return say("I roll for {}", state.raid ? lower_ascii(name) : std::string(name));
}

std::string progress_of(const Battle& battle, const BattleRules& rules) {
  if (battle.sequence == 0) return "Deploying";
  const std::string_view round = battle.system == System::card_driven ? "Sequence" : "Move";
  const bool limited = battle.engagement && !battle.playing_on;
  const std::string limit = limited ? say(" of {}", battle.engagement->scenario->sequences) : "";
  return say("{} {}{}, {}", round, battle.sequence, limit, clock_face(time_of_day(battle, rules)));
}

std::string progress_of(const GameState& state) {
  switch (kind_of(state)) {
    case GameKind::battle: return progress_of(state.battle.value(), *state.rules);
    case GameKind::raid: return raid_progress(state.raid.value(), state.rules->raid);
    case GameKind::campaign: return campaign_progress(state, state.campaign.value());
    case GameKind::calculator: break;
  }
  return "No game set up";
}

std::string outcome_of(const Raid& raid) {
  const bool graded = raid.mission && raid.mission->result;
  const std::string outcome = capitalised(say("{}", raid.outcome.value()));
  return graded ? say("{}, scored as a {}", outcome, raid.mission->result->grade) : outcome;
}

std::string outcome_of(const GameState& state) {
  constexpr Per<Verdict, std::string_view> ends_of_war{names("The war is won", "The war is lost", "The war is drawn")};
  if (!is_over(state)) return {};
  switch (kind_of(state)) {
    case GameKind::battle: return printable(state.battle.value().verdict.value());
    case GameKind::raid: return outcome_of(state.raid.value());
    case GameKind::campaign: return std::string(ends_of_war[state.campaign.value().outcome.value()]);
    case GameKind::calculator: break;
  }
  return {};
}

std::string recap_of(const GameState& state) {
  if (state.campaign && is_over(state)) return war_verdict_in_words(*state.campaign);
  if (state.campaign) return say("{}. {}", progress_of(state), standing_in_words(*state.campaign));
  if (is_over(state)) return say("{}. It is over: {}.", progress_of(state), outcome_of(state));
  return std::string(trimmed(say("{}. {}", progress_of(state), standing_of(state))));
}

std::string dice_sources(const Table& table) {
  const bool red = table.dice[Side::red] == Source::player;
  const bool black = table.dice[Side::black] == Source::player;
  if (red && black) return "I roll";
  if (red) return "I roll Red's";
  if (black) return "I roll Black's";
  return "rolled for me";
}

std::string card_source(const Table& table) { return table.cards == Source::player ? "I turn them" : "turned for me"; }

}  // namespace vedette
