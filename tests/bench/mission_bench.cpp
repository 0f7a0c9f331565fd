// Whether the supplied missions are games of skill, and how quick the colonel is.
#include "engine/files/house_rules.hpp"
#include "engine/game/simulation.hpp"
#include "engine/raid/mission/generator.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/store/library.hpp"
#include "tests/bench/measure.hpp"

namespace vedette::bench {
namespace {

using colonel::Tactic;

constexpr int raids_a_figure = 2000;

Tally tally_of(Scenario scenario, int troopers, Policy policy, colonel::Repertoire repertoire = colonel::every_tactic,
               int raids = raids_a_figure, int threads = all_cores()) {
  scenario.troopers = Men{troopers};
  std::atomic<int> done = 0;
  return simulate({raid_about_to_start(scenario, standard_rules()), Next{}, raids, 1, policy, repertoire}, threads,
                  done);
}

double success_in(const Tally& tally) { return 100 * tally.share(Outcome::success).value(); }

// Taking the tactic at every chance. Using the ground is ending each move in the nearest wood that is no step back.
std::optional<RaidCommand> by_habit(Tactic tactic, const Raid& raid, const RaidCommand& advised) {
  const RaidRules& rules = standard_rules().raid;
  std::vector<RaidCommand> habits;
  if (tactic == Tactic::spurring && raid.phase == RaidPhase::riding) habits.emplace_back(Spur{});
  for (Square square; tactic == Tactic::scouting && on_map(square); ++square.number) habits.emplace_back(Scout{square});
  const Men least = rules.mission.detachments.least;
  if (tactic == Tactic::detaching && raid.mission->detachments.empty() && raid.mission->alarm > 0)
    habits = {Detach{DetachedAs::rearguard, least},
              Detach{DetachedAs::decoy, least, point_of({in_units(map_width - raid.at().x), in_units(raid.at().y)})}};
  const Ride* ride = std::get_if<Ride>(&advised);
  if (tactic == Tactic::ground && ride != nullptr && !ride->home) {
    const Point end = ride->waypoints.back();
    for (const Feature& wood : raid.scenario.map->features) {
      const bool on_the_way = apart(wood.at, end) < std::min(in_units(square_side), apart(raid.at(), end));
      if (wood.kind == FeatureKind::wood && on_the_way) habits.emplace_back(Ride{{wood.at}});
    }
  }
  const auto allowed =
      std::ranges::find_if(habits, [&](const RaidCommand& habit) { return !check(raid, rules, habit); });
  return allowed == habits.end() ? std::nullopt : std::optional(*allowed);
}

double success_by_habit(const Scenario& scenario, Tactic tactic) {
  constexpr int raids = raids_a_figure / 4;
  GameState start = raid_about_to_start(scenario, standard_rules());
  start.table.dice = {};
  start.table.cards = Source::computer;
  Colonel colonel;
  int successes = 0;
  for (int index = 0; index < raids; ++index) {
    GameState state = start;
    state.table.generator = stream_of(1, index);
    redeal_secrets(*state.raid, state.table.generator);
    for (Log log = Log::silent(); !is_over(state);) {
      Command command = best_command(colonel, state);
      if (const auto* advised = std::get_if<RaidCommand>(&command))
        command = by_habit(tactic, *state.raid, *advised).value_or(*advised);
      apply(state, command, log);
    }
    if (state.raid->outcome == Outcome::success) ++successes;
  }
  return 100.0 * successes / raids;
}

// With a new colonel each time, as the dashboard has.
double slowest_advice(const Scenario& scenario) {
  double slowest = 0;
  for (int seed = 0; seed < 10; ++seed) {
    GameState state = empty_game(standard_rules(), seed);
    Log log = Log::silent();
    for (Command command = NewRaid{scenario}; !apply(state, command, log) && !is_over(state);) {
      slowest = std::max(slowest, median(timings(3, [&] {
                           Colonel colonel;
                           command = best_command(colonel, state);
                         })));
    }
  }
  return slowest;
}

double measure_skill(std::string_view name, const Scenario& scenario) {
  const Tally best = tally_of(scenario, 300, Policy::best);
  const double success = success_in(best);
  const double plain = success_in(tally_of(scenario, 300, Policy::plain));
  const double small = success_in(tally_of(scenario, 200, Policy::best));
  const double large = success_in(tally_of(scenario, 600, Policy::best));
  const double after = 100.0 * best.failed_after_task / (best.raids - best.outcomes[Outcome::success]);
  const double late = 100.0 * (best.outcomes[Outcome::late] + best.outcomes[Outcome::out_of_time]) / best.raids;
  row(say("Success in {}, by best", name), say("{:.1f}%", success), say("{:.1f}% by plain", plain),
      "45–75%, and 15 above plain", success >= 45 && success <= 75 && success >= plain + 15);
  row("With 200 troopers", say("{:.1f}%", small), say("{:.1f}% with 600", large), "within 25",
      std::abs(small - large) <= 25);
  row("Failures after the task; raids late or out of time", say("{:.0f}%; {:.1f}%", after, late), "",
      "at least 20%; 5%", after >= 20 && late >= 5);
  return success;
}

void measure_speed(std::string_view name, const Scenario& scenario) {
  constexpr int raids = 1000;
  const auto rate = [&](Policy policy) {
    return raids / seconds_for([&] { keep(tally_of(scenario, 300, policy, colonel::every_tactic, raids, 1)); });
  };
  const double best = rate(Policy::best);
  const double advice = slowest_advice(scenario);
  row(say("Best's raids a second in {}, one core; its slowest advice", name), say("{:.0f}; {}", best, as_time(advice)),
      say("{:.0f} by plain", rate(Policy::plain)), "at least 200; under 100 ms", best >= 200 && advice < 0.1);
}

// Two standard errors of the difference between two figures.
constexpr double telling_points = 3.2;

void measure_tactic(Tactic tactic, const Per<MissionKind, Scenario>& missions,
                    const Per<MissionKind, double>& by_best) {
  colonel::Repertoire without = colonel::every_tactic;
  without[tactic] = false;
  Per<MissionKind, double> worth;
  Per<MissionKind, double> cost_of_habit;
  for (const MissionKind kind : every<MissionKind>()) {
    worth[kind] = by_best[kind] - success_in(tally_of(missions[kind], 300, Policy::best, without));
    cost_of_habit[kind] = by_best[kind] - success_by_habit(missions[kind], tactic);
  }
  const auto in_words = [](const Per<MissionKind, double>& points) {
    std::vector<std::string> figures;
    for (const double figure : points.rows) figures.push_back(say("{:+.0f}", figure));
    return joined(figures, ", ");
  };
  row(say("Points that {} is worth, mission by mission", tactic), in_words(worth),
      say("always using it loses {}", in_words(cost_of_habit)), "each over 3.2 somewhere",
      std::ranges::max(worth.rows) > telling_points && std::ranges::max(cost_of_habit.rows) > telling_points);
}

}  // namespace

void missions() {
  Per<MissionKind, Scenario> supplied;
  Per<MissionKind, double> by_best;
  for (const MissionKind kind : every<MissionKind>()) {
    supplied[kind] = mission_called(name_of(kind), standard_rules().raid);
    by_best[kind] = measure_skill(name_of(kind), supplied[kind]);
    measure_speed(name_of(kind), supplied[kind]);
  }
  for (const Tactic tactic : every<Tactic>()) measure_tactic(tactic, supplied, by_best);
  std::vector<double> best;
  std::vector<double> plain;
  for (int number = 0; number < 50; ++number) {
    const Scenario scenario = generated_mission(number, standard_rules().raid);
    best.push_back(success_in(tally_of(scenario, 300, Policy::best, colonel::every_tactic, 100)));
    plain.push_back(success_in(tally_of(scenario, 300, Policy::plain, colonel::every_tactic, 100)));
  }
  row("Success in 50 generated missions, by best",
      say("median {:.0f}%, from {:.0f}% to {:.0f}%", median(best), quantile(best, 0), quantile(best, 1)),
      say("median {:.0f}% by plain", median(plain)), "each can be won", quantile(best, 0) > 0);
}

}  // namespace vedette::bench
