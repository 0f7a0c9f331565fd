// What holds of every battle on the field. The measuring here is written afresh, and is not the rules' own.
#include <doctest/doctest.h>

#include <numbers>

#include "engine/battle/full/troops.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/game/random_battles.hpp"
#include "tests/support/field.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::playing {
namespace {

constexpr double slack = 0.06;  // of an inch, for places that are kept to the hundredth and the degree

// Points all over a unit, just inside its edges.
std::vector<Vec> points_over(const Footprint& footprint, int steps = 8) {
  const double angle = footprint.facing.value * std::numbers::pi / 180;
  const Vec ahead{std::sin(angle), -std::cos(angle)};
  const Vec right{std::cos(angle), std::sin(angle)};
  std::vector<Vec> points;
  for (int across = 0; across <= steps; ++across) {
    for (int along = 0; along <= steps; ++along) {
      points.push_back(Vec(footprint.at) +
                       right * ((in_units(footprint.width) - slack) * (1.0 * across / steps - 0.5)) +
                       ahead * ((in_units(footprint.depth) - slack) * (1.0 * along / steps - 0.5)));
    }
  }
  return points;
}

bool stands_clear(const Battle& battle, UnitRef unit) {
  const Footprint& footprint = *battle.standing(unit).footprint;
  const FieldMap& map = *scenario_of(battle).ground;
  const std::vector<Vec> points = points_over(footprint);
  const auto any_point = [&](auto&& test) { return std::ranges::any_of(points, test); };
  if (any_point([&](Vec at) { return !map.size.holds(stance_at(at, {}).at); })) return false;
  for (const UnitRef other : battle.all_units()) {
    const std::optional<Footprint>& theirs = battle.standing(other).footprint;
    if (other == unit || !theirs || apart(theirs->at, footprint.at) > 12) continue;
    if (any_point([oblong = Oblong(*theirs)](Vec at) { return oblong.distance_to(at) == 0; })) return false;
  }
  if (battle.standing(unit).formation == UnitFormation::column) return true;  // it may be on a way or a bridge
  const UnitType type = battle.unit(unit).type;
  for (const Feature& feature : map.features) {
    const bool closed = feature.kind != FeatureKind::hill && (type == UnitType::cavalry || type == UnitType::artillery);
    if (closed && any_point([&](Vec at) { return feature.spine().distance_to(at) < in_units(feature.radius) - slack; }))
      return false;
  }
  return std::ranges::none_of(map.rivers, [&](const River& river) {
    return any_point([&](Vec at) { return distance_from_line(river.points, at) < 0.3; });
  });
}

bool is_within_its_move(const Battle& battle, const BattleRules& rules, const Motion& motion) {
  Battle in_line = battle;
  in_line.standing(motion.unit).formation = UnitFormation::line;
  const Troops troops = troops_of(in_line, rules, motion.unit);
  const bool column = motion.from.depth > motion.from.width || motion.to.depth > motion.to.width;
  const double most = in_units(motion.kind == MotionKind::charge ? troops.charge : troops.move) * (column ? 1.5 : 1);
  double gone = apart(motion.from.at, motion.to.at);
  if (motion.from.width == motion.to.width && std::abs(turn_between(motion.from.facing, motion.to.facing).value) < 90) {
    const std::vector<Vec> before = points_over(motion.from, 1);
    const std::vector<Vec> after = points_over(motion.to, 1);
    for (std::size_t i = 0; i < before.size(); ++i) gone = std::max(gone, (after[i] - before[i]).length());
  }
  return gone <= most + slack;
}

// Whether some point of the target is in range and arc, with less than 2″ of any wood in the way.
bool could_be_fired(const Battle& battle, const BattleRules& rules, const Motion& motion) {
  const Oblong firer(motion.from);
  const bool square = battle.standing(motion.unit).formation == UnitFormation::square;
  const double reach = motion.kind == MotionKind::gunfire ? in_units(rules.artillery.roundshot.range) : 18;
  const double leeway = square || motion.kind == MotionKind::gunfire ? firer.radius : 0.3;
  return std::ranges::any_of(points_over(motion.to, 24), [&](Vec at) {
    const Segment path{firer.front(), at};
    const Vec line = at - firer.front();
    if (line.length() > reach + leeway) return false;
    if (!square && std::abs(line.dot(firer.right())) > line.dot(firer.ahead) + leeway) return false;
    return std::ranges::none_of(scenario_of(battle).ground->features, [&](const Feature& feature) {
      if (feature.kind != FeatureKind::wood) return false;
      int inside = 0;
      for (int step = 0; step < 100; ++step)
        inside += static_cast<int>(feature.spine().distance_to(path.at(step / 100.0)) < in_units(feature.radius));
      return inside * line.length() / 100 > 2 + leeway + line.length() / 50;
    });
  });
}

TEST_CASE(
    "no move is too long, no unit stands where it may not, no shot is out of arc or sight, and every battle ends") {
  const ScratchFolder home;
  const std::vector<Shelved> supplied = shelved_scenarios();
  Per<MotionKind, int> seen;
  Log log = Log::silent();
  for (int seed = 0; seed < cases(120); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(14, seed)};
    const BattleScenario scenario = seed % 3 == 0 ? load_battle(supplied[seed / 3 % 8]) : generated_battle(seed);
    GameState state = seeded_field(seed, scenario, seed % 40 == 1 ? 40 : whim.between(4, 14),
                                   {{whim.any<Commandant>(), whim.any<Commandant>()}});
    for (int step = 0; !is_over(state); ++step) {
      REQUIRE(step < 5000);
      const Battle before = *state.battle;
      REQUIRE(!apply(state, Next{}, log));
      const Battle& battle = *state.battle;
      const int fresh = battle.positions->motions_made - before.positions->motions_made;
      bool charged = before.charge.has_value();
      for (const Motion& motion : std::span(battle.positions->motions).last(fresh)) {
        INFO(battle.label(motion.unit), " ", name_of(motion.kind), " in sequence ", battle.sequence);
        ++seen[motion.kind];
        charged = charged || motion.kind == MotionKind::charge;
        if (motion.kind <= MotionKind::flight) REQUIRE(is_within_its_move(before, *state.rules, motion));
        if (motion.kind <= MotionKind::arrival && battle.standing(motion.unit).footprint)
          REQUIRE(stands_clear(battle, motion.unit));
        // A closing volley is fired as the charge comes in, and not at where it ends.
        if (motion.is_combat() && motion.kind != MotionKind::melee && !charged)
          REQUIRE(could_be_fired(before, *state.rules, motion));
      }
      if (before.sequence > 0 || battle.sequence == 0) continue;
      for (const UnitRef unit : battle.all_units())
        REQUIRE((!battle.state(unit).on_field() || stands_clear(battle, unit)));
    }
    REQUIRE(state.battle->sequence <= scenario_of(*state.battle).sequences);
  }
  for (const MotionKind kind : every<MotionKind>()) CHECK_MESSAGE(seen[kind] > 0, name_of(kind));
}

Command random_field_command(Whim& whim, const GameState& state) {
  const Battle& battle = *state.battle;
  if (!battle.positions || whim.one_in(4)) return random_battle_command(whim, state);
  const UnitRef any = random_unit(whim, battle, whim.any<Side>());
  const UnitRef by = whim.one_in(6) ? any : active_unit(state).value_or(any);
  const UnitRef at = random_unit(whim, battle, opponent(by.side));
  const auto near = [&](UnitRef unit) {
    const bool placed = battle.knows(unit) && battle.standing(unit).footprint;
    const Vec from = placed ? Vec(battle.standing(unit).footprint->at) : Vec{20, 20};
    return stance_at(from + Vec{whim.between(-6, 6) * 1.0, whim.between(-6, 6) * 1.0}, Degrees{whim.below(24) * 15});
  };
  switch (whim.below(30)) {
    case 0:
    case 1:
    case 2:
      return PlaceUnit{any, near(random_unit(whim, battle, opponent(any.side))), whim.maybe(whim.any<UnitFormation>())};
    case 3:
    case 4: return Manoeuvre{by, near(by), whim.maybe(whim.any<UnitFormation>()), whim.maybe(at.id)};
    case 5:
    case 6: return Manoeuvre{by, {}, {}, at.id, whim.one_in(2), whim.maybe(whim.any<Weapon>())};
    case 7: return PlaceCommander{any.side, CommanderId{whim.between(1, 2)}, near(any).at};
    case 8: return HoldObjective{Id<Objective>{whim.between(0, 4)}, whim.maybe(any.side)};
    case 9: return SetGround{generated_battle(whim.below(99)).ground};
    case 10: return whim.one_in(2) ? Command{SuggestLine{}} : ChangeSides{};
    case 11: return whim.one_in(2) ? Command{RestAct{whim.one_in(2)}} : Overrule{};
    case 12: return React{whim.any<Reaction>()};
    case 13: return whim.one_in(2) ? Command{Disengage{any}} : SetDrill{any.side};
    case 14: return ChangeFormation{by, whim.any<UnitFormation>()};
    case 15: return whim.one_in(2) ? Command{NoneInReach{}} : SetWing{any, whim.any<Wing>()};
    default: return Next{};
  }
}

TEST_CASE("on the field, any correction at any prompt keeps every invariant, reopens, and can be played out") {
  const ScratchFolder home;
  const std::vector<Shelved> supplied = shelved_scenarios();
  for (int seed = 0; seed < cases(240); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(15, seed)};
    HouseRules rules = random_battle_rules(whim);
    rules.battle.hours_of_light = 4;
    Referee referee(empty_game(rules, seed), seed % 12 == 0);
    const GameState& state = referee.state();
    referee.step(whim.sources());
    const SetScenario scenario{seed % 2 == 0 ? load_battle(supplied[seed / 2 % 8]) : generated_battle(seed),
                               !whim.one_in(8)};
    REQUIRE(referee.step(
        NewBattle{{{random_army(whim), random_army(whim)}}, {{whim.one_in(4), !whim.one_in(6)}}, {true}, scenario}));
    for (int step = 0; step < 90; ++step) {
      CAPTURE(step);
      if (!referee.step(random_field_command(whim, state)) || step % 30 != seed % 30) continue;
      referee.check_reopens_and_is_explained();
    }
    referee.check_replay();
    referee.check_plays_out(3000);
  }
}

TEST_CASE("a seed gives the same battles on any number of threads, and on every machine") {
  const BattleTrial trial{seeded_field(0, generated_battle(0), 8), 12, 5, true};
  std::atomic<int> done = 0;
  const BattleTally tally = simulate(trial, 1, done);
  CHECK((tally == simulate(trial, 3, done)));
  // These change with any change of the rules or of the general, and must not change with the compiler.
  CHECK(say("{} {} {}", tally.all_sequences, tally.all_minutes, tally.all_losses) == "106 5206 2412");
}

}  // namespace
}  // namespace vedette::playing
