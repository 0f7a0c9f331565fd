// `vedette simulate`: many raids, battles or campaigns.
#include <chrono>
#include <csignal>
#include <future>
#include <ostream>

#include "engine/console/describe.hpp"
#include "engine/console/json_output.hpp"
#include "engine/console/subcommands.hpp"
#include "engine/game/campaign_simulation.hpp"
#include "engine/store/library.hpp"

namespace vedette::subcommands {
namespace {

volatile std::sig_atomic_t interrupted = 0;

template <class AnyTrial>
auto simulated_with_progress(const AnyTrial& trial, Counted wanted, const Options& options, const Streams& streams) {
  std::atomic<int> done = 0;
  StopSource stop;
  interrupted = 0;
  const auto earlier = std::signal(SIGINT, [](int) { interrupted = 1; });
  auto result = std::async(std::launch::async, [&] {
    return vedette::simulate(trial, options.threads.value_or(all_cores()), done, stop.get_token());
  });
  while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
    if (interrupted != 0) stop.request_stop();
    if (streams.interactive) streams.err << say("\r{} of {}. Ctrl+C stops.", done.load(), wanted) << std::flush;
  }
  std::signal(SIGINT, earlier);
  if (streams.interactive) streams.err << say("\r{:60}\r", "");
  return result.get();
}

void check_finished(int done, Counted wanted) {
  if (done < wanted.count) throw std::runtime_error(say("Stopped after {} of {}.", done, wanted));
}

void simulate_raids(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  Scenario scenario =
      options.mission
          ? mission_called(*options.mission, rules.raid)
          : load_scenario(find_shelved(shelved_maps(), options.map.value_or("bridge").string()), rules.raid);
  if (options.troopers) scenario.troopers = options.troopers;
  if (options.policy == Policy::best && !scenario.mission) reject("--policy best is for missions. Give --mission too.");
  const Trial trial{.start = raid_about_to_start(scenario, rules),
                    .raids = options.raids,
                    .seed = options.seed.value_or(fresh_seed()),
                    .policy = options.policy.value_or(Policy::plain)};
  const Counted wanted{trial.raids, "raid"};
  const Tally tally = simulated_with_progress(trial, wanted, options, streams);
  streams.out << (options.json ? json_output::tally(tally) : say("{}: {}", scenario.name, describe::tally(tally)));
  check_finished(tally.raids, wanted);
}

Per<Side, Army> armies_of(const Options& options, const HouseRules& rules) {
  Per<Side, Army> armies;
  for (const Side side : every<Side>()) {
    const Shelved list = find_shelved(shelved_armies(), options.armies[side].value_or("example").string());
    armies[side] = load_army(list, rules.establishment).army;
  }
  return armies;
}

void simulate_campaigns(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  const CampaignTrial trial{
      {.armies = armies_of(options, rules), .period = options.period.value_or(std::string(usual_period))},
      rules,
      options.campaigns,
      options.seed.value_or(fresh_seed()),
      options.rests};
  const Counted wanted{trial.campaigns, "campaign"};
  const CampaignTally tally = simulated_with_progress(trial, wanted, options, streams);
  streams.out << (options.json ? json_output::tally(tally)
                               : say("Red {}: {}", trial.rests ? "rests" : "raids", describe::tally(tally)));
  check_finished(tally.campaigns, wanted);
}

void simulate_battles(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  const bool generated = options.scenario && folded(*options.scenario) == "generated";
  const BattleScenario scenario =
      generated ? generated_battle(0) : battle_called(options.scenario.value_or(std::string(usual_scenario)));
  Per<Side, Commandant> commandants;
  for (const Side side : every<Side>()) commandants[side] = options.commandants[side].value_or(Commandant::average);
  const BattleTrial trial{battle_about_to_start(armies_of(options, rules), commandants, scenario, rules,
                                                options.period.value_or(std::string(usual_period))),
                          options.battles, options.seed.value_or(fresh_seed()), generated};
  const Counted wanted{trial.battles, "battle"};
  const BattleTally tally = simulated_with_progress(trial, wanted, options, streams);
  streams.out << (options.json ? json_output::tally(tally)
                               : say("{}, {} against {}: {}", generated ? "Generated scenarios" : scenario.name,
                                     commandants[Side::red], commandants[Side::black], describe::tally(tally)));
  check_finished(tally.battles, wanted);
}

}  // namespace

void simulate(const Options& options, const Streams& streams) {
  const bool has_armies = options.period || options.armies[Side::red] || options.armies[Side::black];
  if (options.raids > 0 && has_armies) reject("--period, --red-army and --black-army need --battles or --campaigns.");
  if (options.raids > 0) return simulate_raids(options, streams);
  if (options.battles > 0) return simulate_battles(options, streams);
  if (options.campaigns > 0) return simulate_campaigns(options, streams);
  reject("--raids or --battles is required, or else --campaigns. See --help.");
}

}  // namespace vedette::subcommands
