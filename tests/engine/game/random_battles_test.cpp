#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "tests/engine/game/random_play.hpp"

namespace vedette::playing {
namespace {

Army random_army(Whim& whim) {
  const int units = whim.between(1, 5);
  Army army{.calibre = whim.any<Calibre>()};
  if (whim.one_in(3)) army.character = {whim.below(3), whim.between(1, 4), whim.below(3)};
  for (int left = whim.below(3); left > 0; --left)
    army.commanders.push_back({"General", whim.any<CommanderRank>(), whim.maybe(UnitId{whim.between(1, units)})});
  while (count_of(army.units) < units) {
    Unit unit{"Unit",
              1,
              whim.any<UnitType>(),
              whim.any<Quality>(),
              {Figures{whim.between(1, 48)}, {{whim.below(3), whim.below(3), whim.below(2)}}}};
    if (!army.commanders.empty()) unit.commander = CommanderId{whim.between(1, count_of(army.commanders))};
    enlist(army, unit);
  }
  return army;
}

// A short day keeps each battle short.
HouseRules random_battle_rules(Whim& whim) {
  HouseRules rules = standard_rules();
  rules.battle.hours_of_light = 1;
  rules.battle.minutes_a_pack = Minutes{whim.between(30, 120)};
  rules.battle.jokers = !whim.one_in(4);
  rules.battle.joker_events = whim.one_in(2);
  rules.battle.units_lost = Percent{whim.between(30, 100)};
  rules.enemy.opening_moves = whim.below(3);
  rules.enemy.repositions[whim.any<Calibre>()] = whim.below(4);
  rules.enemy.character[Character::standard].numbers = whim.below(37);
  rules.musketry.method = whim.any<Method>();
  rules.musketry.line_per_die = Figures{whim.between(2, 12)};
  rules.who_falls.jack = whim.any<Victim>();
  rules.melee.lead_to_kill = whim.between(1, 3);
  rules.morale.base = whim.between(3, 7);
  rules.morale.rallies = whim.between(1, 3);
  rules.morale.retire_at = Percent{whim.below(60)};
  return rules;
}

// Now and then one past the roster's end.
UnitRef random_unit(Whim& whim, const Battle& battle, Side side) {
  return {side, UnitId{whim.between(1, count_of(battle.forces[side].units) + (whim.one_in(20) ? 1 : 0))}};
}

Command random_deed(Whim& whim, const GameState& state) {
  const Battle& battle = *state.battle;
  const auto active = active_unit(state);
  const UnitRef by = active && !whim.one_in(4) ? *active : random_unit(whim, battle, whim.any<Side>());
  const UnitRef at = random_unit(whim, battle, whim.one_in(20) ? by.side : opponent(by.side));
  const CommanderId commander{whim.between(1, 2)};
  switch (whim.below(6)) {
    case 0: return Act{by, whim.any<Action>()};
    case 1: return Charge{by, at};
    case 2: return FightMelee{by, at, Figures{whim.below(12)}, whim.one_in(2), whim.one_in(4)};
    case 3: return ActivateGroup{commander, {by.id, random_unit(whim, battle, by.side).id}};
    default:
      Fire fire = battle.knows(by) ? usual_fire(battle, by, at) : Fire{by, at};
      fire.shot.band = whim.any<Band>();
      fire.general = whim.maybe(commander);
      fire.out_of_turn = whim.one_in(4);
      return fire;
  }
}

Command random_battle_oddity(Whim& whim, const Battle& battle) {
  const UnitRef unit = random_unit(whim, battle, whim.any<Side>());
  const Strength strength{Figures{whim.one_in(4) ? 0 : whim.between(-1, 50)}, {{whim.below(3), whim.below(3), 1}}};
  switch (whim.below(24)) {
    case 0: return SetAutomatic{unit.side, whim.one_in(2)};
    case 1: return SetArmy{unit.side, random_army(whim)};
    case 2: return Reposition{Place{whim.between(1, 4)}, Place{whim.between(1, 4)}};
    case 3: return HoldBack{unit.id, !whim.one_in(4)};
    case 4: return DeclareProximity{unit.side, whim.any<Proximity>()};
    case 5: return DeclareVerdict{whim.any<Verdict>()};
    case 6: return CorrectCommander{unit.side, CommanderId{whim.between(1, 2)}, whim.one_in(2), whim.maybe(unit.id)};
    case 7: return Support{unit, whim.maybe(UnitId{1})};
    case 8: return CorrectArmyOrder{unit.side, whim.any<Order>()};
    case 9: return CorrectClock{Minutes{whim.between(-5, 70)}};
    case 10: return SetRules{Shared(random_battle_rules(whim)), "several"};
    case 11: return whim.sources();
    case 12: return BareShot{{whim.any<Weapon>(), whim.below(20)}, whim.one_in(2), whim.one_in(2)};
    case 13: return BareMelee{{Figures{whim.below(5)}}};
    case 14: return Shake{};
    case 15: return Proceed{};
    case 16: return PlayOn{};
    case 17:
    case 18:
      return CorrectUnit{
          .unit = unit, .order = whim.maybe(whim.any<Order>()), .exemption = whim.maybe(whim.any<Exemption>())};
    default:
      return CorrectUnit{unit, whim.maybe(strength), whim.maybe(whim.any<Mark>()), whim.maybe(whim.any<Morale>())};
  }
}

Command random_table_result(Whim& whim) {
  switch (whim.below(4)) {
    case 0: return GiveHits{whim.between(-1, 30)};
    case 1: return GiveLosses{{{whim.below(12), whim.below(2), whim.below(2), 0, whim.below(2)}}};
    case 2: return GiveMeleeLosses{{{Figures{whim.below(10)}, Figures{whim.below(10)}}}};
    default: return GiveMorale{whim.any<Morale>()};
  }
}

Command random_battle_command(Whim& whim, const GameState& state) {
  if (whim.one_in(5)) return random_battle_oddity(whim, *state.battle);
  if (whim.one_in(8)) return random_table_result(whim);
  if (is_over(state)) return PlayOn{};
  if (state.table.pending && !whim.one_in(4)) return whim.answer(state);
  return whim.one_in(2) ? Next{} : random_deed(whim, state);
}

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

    GameState rest = state;
    Log log = Log::silent();
    for (int step = 0; step < 2000 && !is_over(rest); ++step) REQUIRE(!apply(rest, Next{}, log));
    REQUIRE(is_over(rest));
    REQUIRE(!check_state(rest));
  }
  // The commands are of use only if they get everywhere, and are often refused.
  CHECK(phases.size() == names_in<BattlePhase>.size());
  CHECK(activations > cases(2000));
  CHECK(refusals > cases(2000));
}

}  // namespace
}  // namespace vedette::playing
