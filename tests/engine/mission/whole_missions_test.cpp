#include <set>

#include "engine/game/simulation.hpp"
#include "engine/raid/mission/generator.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/game/random_play.hpp"
#include "tests/engine/mission/missions.hpp"
#include "tests/support/check_has.hpp"

namespace vedette::playing {
namespace {

Scenario supplied_mission(MissionKind kind) { return mission_called(name_of(kind), standard_rules().raid); }

GameState begun(const Scenario& scenario, std::uint64_t seed) {
  GameState state = empty_game(standard_rules(), seed);
  Log log = Log::silent();
  REQUIRE(!apply(state, NewRaid{scenario}, log));
  return state;
}

// Plays it out by the colonel, showing each position to `look` first.
GameState played_by(Colonel& colonel, GameState state,
                    const std::function<void(const GameState&, const Command&)>& look = {}) {
  Log log = Log::silent();
  for (int step = 0; step < 400 && !is_over(state); ++step) {
    const Command command = best_command(colonel, state);
    if (look) look(state, command);
    REQUIRE(!apply(state, command, log));
  }
  REQUIRE(is_over(state));
  return state;
}

// No marker comes, nobody who must roll sees the raiders, and each card is the weakest force.
Command luckiest_answer(const Request& request) {
  if (request.purpose == Purpose::force) return GiveCards{Cards(request.count, {Rank::ace, Suit::hearts})};
  if (request.wants_cards()) return GiveCards{Cards(request.count, {Rank::king, Suit::hearts})};
  const bool enemys_score = request.purpose == Purpose::quick_fight && request.side == Side::black;
  return GiveDice{Dice(request.count, Die{enemys_score ? 1 : 6})};
}

Command any_mission_command(Whim& whim, const GameState& state) {
  const Raid& raid = state.raid.value();
  const Point anywhere{Distance{whim.below(map_width.value + 1)}, Distance{whim.below(map_length.value + 1)}};
  const Point nearby = point_of(Vec(raid.at()) + Vec(whim.between(-12, 12), whim.between(-12, 12)));
  if (state.table.pending && !whim.one_in(6)) return whim.answer(state);
  switch (whim.below(22)) {
    case 0: return Scout{square_of(nearby)};
    case 1: return Spur{};
    case 2: return TakeHorses{};
    case 3: return TakeWagons{};
    case 4: return FightOnFoot{!whim.one_in(4)};
    case 5: return Detach{whim.any<DetachedAs>(), Men{whim.between(40, 90)}, nearby};
    case 6: return Recall{DetachmentId{whim.between(1, 2)}, whim.one_in(2)};
    case 7:
      return CorrectMission{whim.maybe(whim.below(5)), whim.maybe(whim.below(4)), whim.maybe(anywhere),
                            whim.maybe(TaskId{whim.between(1, 4)}), whim.one_in(2)};
    case 8: return CorrectMarker{whim.maybe(square_of(nearby)), whim.maybe(square_of(nearby))};
    case 9:
      return CorrectEnemy{whim.maybe(EnemyId{whim.between(1, 3)}),
                          whim.maybe(Enemy{nearby, {{whim.any<Arm>(), Quality::green, Men{200}}}})};
    case 10:
      return CorrectRaiders{whim.one_in(30) ? std::optional(Men{}) : std::nullopt,
                            whim.maybe(site_point(raid, tasks_of(raid).back())), whim.maybe(whim.one_in(2))};
    case 11: return Ride{.waypoints = {nearby}, .straight = whim.one_in(3), .shy = whim.one_in(2)};
    case 12: return Do{whim.any<Deed>()};
    case 13:
      return FightResult{whim.one_in(2), Men{whim.below(raid.troopers.value + 1)}, whim.maybe(Men{whim.below(60)})};
    case 14: return whim.sources();
    case 15: {
      HouseRules rules = *state.rules;
      bool& used = rules.raid.mission.uses[whim.any<MissionOption>()];
      used = !used;
      return change_of_rules(*state.rules, rules);
    }
    default: return Next{};
  }
}

}  // namespace

TEST_CASE("every generated mission is sound, the same each time, and can be won") {
  std::set<MissionKind> kinds;
  for (int number = 0; number < cases(60); ++number) {
    CAPTURE(number);
    const Scenario scenario = generated_mission(number, standard_rules().raid);
    REQUIRE(!check_scenario(scenario, standard_rules().raid));
    if (number < 5) CHECK((scenario == generated_mission(number, standard_rules().raid)));
    kinds.insert(scenario.mission.value().kind);
    // With the luckiest dice, or failing that with some of the ordinary ones.
    Colonel colonel;
    GameState state = raid_about_to_start(scenario, standard_rules());
    for (Log log = Log::silent(); !is_over(state);)
      REQUIRE(!apply(state, state.table.pending ? luckiest_answer(*state.table.pending) : best_command(colonel, state),
                     log));
    for (int seed = 0; seed < 100 && state.raid->outcome != Outcome::success; ++seed)
      state = played_by(colonel, begun(scenario, seed));
    CHECK(state.raid->outcome == Outcome::success);
  }
  CHECK(kinds.size() == names_in<MissionKind>.size());
}

TEST_CASE("whatever is done in a generated mission, it stays sound, can be advised on, reopens and ends") {
  for (int number = 0; number < cases(50); ++number) {
    CAPTURE(number);
    Whim whim{{static_cast<std::uint64_t>(number)}};
    Referee referee(empty_game(standard_rules(), number), number % 10 == 0);
    REQUIRE(referee.step(NewRaid{generated_mission(number, standard_rules().raid)}));
    Colonel colonel;
    for (int step = 0; step < 90 && !is_over(referee.state()); ++step) {
      if (step % 6 == 0) REQUIRE(!check(referee.state(), best_command(colonel, referee.state())));
      referee.step(any_mission_command(whim, referee.state()));
    }
    referee.check_replay();
    referee.check_reopens_and_is_explained();
    referee.check_plays_out(600);
  }
}

TEST_CASE("best chooses the same when the hidden cards, and all else that is hidden, are changed") {
  int with_secrets = 0;
  for (const MissionKind kind : every<MissionKind>()) {
    Colonel colonel;
    Colonel other;
    for (int seed = 0; seed < std::max(1, cases(4)); ++seed) {
      played_by(colonel, begun(supplied_mission(kind), seed), [&](const GameState& state, const Command& command) {
        GameState changed = state;
        Raid& raid = changed.raid.value();
        changed.table.generator = stream_of(99, raid.turn);
        std::ranges::reverse(raid.pack.cards);
        redeal_secrets(raid, changed.table.generator);
        if (raid.mission->ambush && raid.mission->ambush != state.raid->mission->ambush) ++with_secrets;
        CHECK(command_text(best_command(other, changed)) == command_text(command));
      });
    }
  }
  CHECK(with_secrets > 0);
}

TEST_CASE("over the supplied missions best succeeds far more often than plain, and uses every choice") {
  std::set<std::string> used;
  int by_best = 0;
  int by_plain = 0;
  const int raids = std::max(6, cases(30));
  for (const MissionKind kind : every<MissionKind>()) {
    const Scenario scenario = supplied_mission(kind);
    Colonel colonel;
    for (int seed = 0; seed < raids; ++seed) {
      const GameState end = played_by(colonel, begun(scenario, seed), [&](const GameState&, const Command& command) {
        if (const auto* choice = std::get_if<RaidCommand>(&command))
          used.emplace(std::visit([](const auto& each) { return each.tag; }, *choice));
      });
      if (end.raid->outcome == Outcome::success) ++by_best;
    }
    std::atomic<int> done = 0;
    by_plain += simulate({raid_about_to_start(scenario, standard_rules()), Next{}, raids, 1}, 1, done)
                    .outcomes[Outcome::success];
  }
  CHECK(by_best > by_plain + raids / 2);
  for (const char* tag : {"scout", "spur", "detach", "fight_on_foot"}) CHECK_MESSAGE(used.contains(tag), tag);
}

TEST_CASE("best's judgement in telling positions") {
  const auto advice_in = [](const Game& game) { return Colonel().advise(game.raid(), standard_rules().raid).command; };
  SUBCASE("with time in hand he goes round a strong force that is awake") {
    Game game = raid_on(plain_mission());
    const RaidCommand advice = advice_in(game.play("force add 18,54 900 cavalry"));
    CHECK(enemies_along(game.raid(), standard_rules().raid,
                        *route_of(game.raid(), standard_rules().raid, std::get<Ride>(advice))) == SquareSet{});
  }
  SUBCASE("he spurs when only that gets him home in time") {
    Game game = raid_on(plain_mission());
    CHECK(std::holds_alternative<Spur>(advice_in(game.play("task 1 done; raiders 18,42; turns 1"))));
  }
  SUBCASE("on the last turn he takes a risk, and does not stop short of home") {
    Game game = raid_on(plain_mission({marker_at(18, 66)}));
    const RaidCommand advice = advice_in(game.play("task 1 done; raiders 18,49; turns 1; spur"));
    CHECK(std::get<Ride>(advice).home);
  }
  SUBCASE("he says so when he cannot be home in time") {
    Game game = raid_on(plain_mission());
    game.play("task 1 done; raiders 18,10; turns 1; spur");
    CHECK_HAS(Colonel().advise(game.raid(), standard_rules().raid).reason, "no longer be home in time");
  }
  SUBCASE("he runs from infantry that would wipe him out") {
    Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 54, 3000)}));
    CHECK(std::get<Do>(advice_in(game.play("ride 18; dice 1"))).deed == Deed::run);
  }
  SUBCASE("he goes home when there is no time for the task") {
    Game game = raid_on(plain_mission());
    CHECK(std::get<Ride>(advice_in(game.play("turns 2"))).home);
  }
}

TEST_CASE("a route is rated by riding it out, and not just by its first move") {
  Game game = raid_on(plain_mission());
  const auto mean_turns = [&](bool rides_it_out) {
    std::atomic<int> done = 0;
    return simulate({.start = game.state(),
                     .first = Ride{{point_at(46, 60), point_at(46, 30)}},
                     .raids = 20,
                     .rides_it_out = rides_it_out},
                    1, done)
        .mean_turns();
  };
  CHECK(mean_turns(true) > mean_turns(false) + 2);
}

}  // namespace vedette::playing
