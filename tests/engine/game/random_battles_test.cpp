#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "tests/engine/game/random_battles.hpp"

namespace vedette::playing {
namespace {

// The unit whose activation the command would use up.
std::optional<UnitRef> unit_activated(const GameState& state, const Command& command) {
  const Battle& battle = *state.battle;
  if (state.table.pending || battle.system == System::orders_only) return std::nullopt;
  std::optional<BattleCommand> meant;
  if (std::holds_alternative<Next>(command)) meant = highlighted(battle, *state.rules);
  if (const auto* given = std::get_if<BattleCommand>(&command)) meant = *given;
  if (!meant) return std::nullopt;
  if (const auto* act = std::get_if<Act>(&*meant)) return act->unit;
  if (const auto* charge = std::get_if<Charge>(&*meant)) return charge->by;
  if (const auto* fire = std::get_if<Fire>(&*meant); fire && !fire->out_of_turn) return fire->by;
  const auto* melee = std::get_if<FightMelee>(&*meant);
  return melee && !melee->out_of_turn && battle.phase == BattlePhase::acting ? std::optional(melee->by) : std::nullopt;
}

bool has_marks(const Battle& battle) {
  return std::ranges::any_of(battle.all_units(), [&](UnitRef unit) { return battle.state(unit).mark != Mark::none; });
}

bool is_whole(const Pack& pack, bool jokers) {
  std::uint64_t seen = 0;
  for (const Card card : pack.cards) seen |= std::uint64_t{1} << (card.pips() * 4 + static_cast<int>(card.suit) % 4);
  return pack.size() == (jokers ? 54 : 52) && seen == (((std::uint64_t{1} << 52) - 1) << 4 | (jokers ? 1 : 0));
}

bool has_sound_strengths(const Force& force) {
  for (std::size_t i = 0; i < force.units.size(); ++i) {
    const Strength& now = force.units[i].strength;
    if (now.figures.value < 0 || now.figures > force.army.units[i].strength.figures) return false;
    if (std::ranges::min(now.officers.rows) < 0) return false;
  }
  return true;
}

TEST_CASE("random battles keep every invariant, and next alone ends them") {
  int activations = 0, refusals = 0;
  std::set<BattlePhase> phases;
  for (int seed = 0; seed < cases(2000); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(1, seed)};
    Referee referee(empty_game(random_battle_rules(whim), seed), seed % 10 == 0);
    const GameState& state = referee.state();
    referee.step(whim.sources());
    REQUIRE(referee.step(NewBattle{{{random_army(whim), random_army(whim)}}, {{whim.one_in(4), !whim.one_in(4)}}}));
    if (whim.one_in(6)) referee.step(SetSystem{System::orders_only});

    // The sequence in which each unit last used its activation.
    Per<Side, std::array<int, 6>> acted{};
    for (int step = 0; step < 60; ++step) {
      const Command command = random_battle_command(whim, state);
      const int sequence = state.battle->sequence;
      const bool before_contact = state.battle->phase == BattlePhase::contact;
      const bool under_way = has_marks(*state.battle);
      const auto unit = unit_activated(state, command);
      const Mark mark = unit && state.battle->knows(*unit) ? state.battle->state(*unit).mark : Mark::none;
      if (!referee.step(command)) {
        ++refusals;
        continue;
      }
      if (unit) {
        const bool had_passed = before_contact && (mark == Mark::passed || mark == Mark::held);
        REQUIRE((std::exchange(acted[unit->side][unit->id.index()], sequence) != sequence || had_passed));
        ++activations;
      }
      const auto* correction = std::get_if<CorrectUnit>(std::get_if<BattleCommand>(&command));
      if (correction && correction->mark && !under_way) acted = {};  // playing on then takes the marks as they are
      if (correction && correction->mark) acted[correction->unit.side][correction->unit.id.index()] = 0;
      REQUIRE(is_whole(state.battle->pack, state.rules->battle.jokers));
      REQUIRE(std::ranges::all_of(state.battle->forces.rows, has_sound_strengths));
      phases.insert(state.battle->phase);
    }
    referee.check_replay();
    referee.check_plays_out(2000);
  }
  // The commands are of use only if they get everywhere, and are often refused.
  CHECK(phases.size() == static_cast<std::size_t>(BattlePhase::over) + 1);
  CHECK(activations > cases(2000));
  CHECK(refusals > cases(2000));
}

}  // namespace
}  // namespace vedette::playing
