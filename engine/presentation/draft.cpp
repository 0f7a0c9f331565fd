#include "engine/presentation/draft.hpp"

#include <algorithm>
#include <numeric>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/field/wayfinding.hpp"
#include "engine/fire/odds.hpp"
#include "engine/game/prompt.hpp"
#include "engine/general/appraisal.hpp"
#include "engine/presentation/percent.hpp"

namespace vedette {
namespace {

bool is_placing(const Battle& battle, const Draft& draft) { return draft.correction || battle.sequence == 0; }

// The chance that the attacker kills more than he loses in the first round.
double chance_to_win(const Melee& melee) {
  const auto kills = [&](Role losing) { return mean_of(melee_odds(melee, losing)) / melee.clash.pairs.value; };
  const double wins = kills(Role::defender);
  const double loses = kills(Role::attacker);
  std::vector<double> leads{1};  // from the greatest deficit to the greatest lead
  for (int pair = 0; pair < melee.clash.pairs.value; ++pair) {
    std::vector<double> next(leads.size() + 2);
    for (std::size_t i = 0; i < leads.size(); ++i) {
      next[i] += leads[i] * loses;
      next[i + 1] += leads[i] * (1 - wins - loses);
      next[i + 2] += leads[i] * wins;
    }
    leads = std::move(next);
  }
  return std::accumulate(leads.begin() + melee.clash.pairs.value + 1, leads.end(), 0.0);
}

std::optional<Strike> shot_at(const Battle& battle, const BattleRules& rules, const Board& board, const Block& firer,
                              const Block& target) {
  if (!can_be_shot_at(battle, unit_of(target))) return std::nullopt;
  const MeasuredShot shot = measured_shot(battle, rules, board, firer, target);
  if (!shot.line.is_clear() || check_shot(shot.fire.shot, rules)) return std::nullopt;
  const Strength& strength = battle.state(shot.fire.at).strength;
  const double men = mean_of(casualty_odds(throw_for(shot.fire.shot, rules), {strength}));
  return Strike{shot.fire.at, false, shot.line.path,
                say("{} · {:.1f} men", at_most_on_tape(shot.line.range, rules.field), men),
                men / std::sqrt(strength.figures.value)};
}

std::optional<Strike> charge_at(const Battle& battle, const BattleRules& rules, const Board& board,
                                const Block& charger, const Block& target, double reach) {
  if (!charger.oblong.may_be_within(reach, target.oblong)) return std::nullopt;
  const Onset onset = onset_of(board, charger, target, reach);
  if (onset.toll.obstacle) return std::nullopt;
  Lock lock = lock_of_charge(board, charger, target, onset);
  const UnitState& state = battle.state(lock.defender);
  const Troops troops = troops_of(battle, rules, lock.defender);
  const bool ready = !lock.flank && has_kept_its_activation(state) && duty_of(battle, lock.defender) == Duty::none;
  lock.countercharged = ready && troops.mounted;
  const Figures pairs = usual_melee(battle, rules, lock.attacker, lock.defender).pairs;
  double chance = chance_to_win(melee_of(clash_in(battle, rules, lock, pairs), charger.side, rules.melee));
  const bool volley = ready && troops.fires && !lock.countercharged;
  if (volley)
    chance *= generalship::chance_to_get_home(generalship::Knowledge(battle, rules, charger.side), lock.attacker,
                                              lock.defender);
  return Strike{lock.defender,
                true,
                {charger.oblong.front(), target.oblong.nearest_to(charger.oblong.front())},
                say("{} {}{}", lock.flank ? "flank" : "charge", as_percent(chance), volley ? ", under fire" : "")};
}

Manoeuvre manoeuvre_of(const ShownGame& game, const Draft& draft) {
  const Battle& battle = game.state.battle.value();
  Manoeuvre manoeuvre{.unit = draft.unit, .target = draft.target, .charge = draft.charge};
  if (draft.charge) return manoeuvre;
  manoeuvre.formation = draft.formation;
  if (draft.to != battle.standing(draft.unit).footprint.value().stance()) manoeuvre.to = draft.to;
  if (draft.target || draft.holds_fire) return manoeuvre;
  std::vector<Strike> shots = strikes_from(game, draft);
  std::erase_if(shots, [](const Strike& strike) { return strike.charge; });
  if (!shots.empty()) manoeuvre.target = std::ranges::max(shots, {}, &Strike::worth).target.id;
  return manoeuvre;
}

const Block* nearest_enemy_to(const Board& board, Side side, Vec position) {
  const Block* nearest = nullptr;
  for (const Block& block : board.blocks) {
    if (block.side != side &&
        (nearest == nullptr || block.oblong.distance_to(position) < nearest->oblong.distance_to(position)))
      nearest = &block;
  }
  return nearest;
}

}  // namespace

bool can_draft(const GameState& state, const Draft& draft) {
  if (!state.battle || !state.battle->positions) return false;
  const Battle& battle = *state.battle;
  const auto is_there = [&](UnitRef unit) {
    return battle.knows(unit) && battle.state(unit).on_field() && battle.standing(unit).footprint;
  };
  return is_there(draft.unit) &&
         (draft.target ? is_there({opponent(draft.unit.side), *draft.target}) : !draft.charge) &&
         scenario_of(battle).ground->size.holds(draft.to.at) && draft.to.facing == wrapped(draft.to.facing);
}

Draft draft_of(const Battle& battle, UnitRef unit) { return {unit, battle.standing(unit).footprint.value().stance()}; }

std::vector<Strike> strikes_from(const ShownGame& game, const Draft& draft) {
  const Battle& battle = game.state.battle.value();
  const BattleRules& rules = game.rules();
  const Board board = board_of(battle, rules);
  const Troops troops = troops_of(battle, rules, draft.unit);
  const Block& block = block_of(board, draft.unit);
  const Block there = board.moved(block, draft.to);
  const bool stays = there.footprint == block.footprint;
  const bool may_fire =
      troops.fires && !draft.formation &&
      (stays || (!troops.gun && !toll_of(board, block, there, allowance_of(troops, true, false)).obstacle));
  std::vector<Strike> strikes;
  for (const Block& target : board.blocks) {
    if (target.side == block.side) continue;
    if (auto shot = may_fire ? shot_at(battle, rules, board, there, target) : std::nullopt)
      strikes.push_back(std::move(*shot));
    if (!stays || draft.formation || !troops.charge.any()) continue;
    if (auto charge = charge_at(battle, rules, board, block, target, in_units(troops.charge)))
      strikes.push_back(std::move(*charge));
  }
  std::ranges::stable_sort(strikes, {},
                           [](const Strike& strike) { return (strike.path.to - strike.path.from).length(); });
  return strikes;
}

Gesture gesture_of(const ShownGame& game, const Draft& draft) {
  const Battle& battle = game.state.battle.value();
  const BattleRules& rules = game.rules();
  const std::string name = battle.label(draft.unit);
  const Footprint ghost = block_at(battle, rules, draft.unit, draft.to, draft.formation).footprint;
  if (is_placing(battle, draft)) {
    const PlaceUnit command{draft.unit, draft.to, draft.formation};
    return {command,
            game.check(command),
            ghost,
            {},
            say("{} {} in square {}", name, draft.correction ? "is put" : "deploys", square_name(draft.to.at)),
            stance_in_words(battle, rules, draft.to) + '.'};
  }
  const Manoeuvre manoeuvre = manoeuvre_of(game, draft);
  const UnitOrder order = order_for(battle, rules, board_of(battle, rules), manoeuvre);
  const Side side = draft.unit.side;
  return {manoeuvre,
          game.check(manoeuvre),
          block_after(battle, rules, side, order).footprint,
          order,
          say("{} {}", name, order_in_brief(battle, rules, side, order)),
          targets_in_words(battle, rules, side, order)};
}

Draft dragged_to(const ShownGame& game, Draft draft, Point point, std::optional<Degrees> facing) {
  const Battle& battle = game.state.battle.value();
  const Footprint& from = battle.standing(draft.unit).footprint.value();
  draft.to = {point, wrapped(facing.value_or(from.facing))};
  draft.charge = false;
  draft.target.reset();
  if (facing || is_placing(battle, draft) || apart(point, from.at) < 1) return draft;
  const Board board = board_of(battle, game.rules());
  const Block& block = block_of(board, draft.unit);
  const Degrees course = bearing_of(Vec(point) - Vec(from.at));
  std::vector<Degrees> facings{from.facing, course,
                               wrapped(from.facing + Degrees{turn_between(from.facing, course).value / 2})};
  if (draft.formation.value_or(battle.standing(draft.unit).formation) == UnitFormation::column)
    std::swap(facings[0], facings[1]);
  if (const Block* enemy = nearest_enemy_to(board, block.side, Vec(point)))
    facings.push_back(bearing_of(enemy->oblong.nearest_to(Vec(point)) - Vec(point)));
  const Troops troops = troops_of(battle, game.rules(), draft.unit);
  // A legal move beats one that is not, and one with a shot beats one without. Of illegal ones it takes the cheapest.
  draft.to.facing = std::ranges::min(facings, {}, [&](Degrees each) {
    Draft tried = draft;
    tried.to.facing = each;
    const Toll toll = toll_of(board, block, block_at(battle, game.rules(), draft.unit, tried.to, draft.formation),
                              allowance_of(troops, false, draft.formation.has_value()));
    if (toll.obstacle) return toll.cost + 2;
    return strikes_from(game, tried).empty() ? 1.0 : 0.0;
  });
  return draft;
}

Draft striking_at(const ShownGame& game, Draft draft, UnitId enemy, bool charge) {
  const Battle& battle = game.state.battle.value();
  const BattleRules& rules = game.rules();
  const Troops troops = troops_of(battle, rules, draft.unit);
  const Draft standing = draft_of(battle, draft.unit);
  draft.target = enemy;
  draft.charge = !troops.gun && (charge || !troops.fires);
  if (draft.charge || draft.to != standing.to || draft.formation) return draft;
  const Board board = board_of(battle, rules);
  const Block& block = block_of(board, draft.unit);
  const Block& target = block_of(board, {opponent(block.side), enemy});
  const LineOfFire line = measured_shot(battle, rules, board, block, target).line;
  if (line.is_clear()) return draft;
  const Degrees towards = bearing_of(target.oblong.nearest_to(block.oblong.centre) - block.oblong.centre);
  if (troops.gun && line.blind == Blind::out_of_arc) return {draft.unit, {draft.to.at, towards}};
  const Allowance allowance = allowance_of(troops, true, false);
  for (double length = 0; length <= allowance.inches; length += 0.5) {
    for (const Degrees facing : {block.footprint.facing, towards}) {
      const std::optional<Block> there = step_towards(board, block, block, towards, length, facing, allowance);
      if (!there || !measured_shot(battle, rules, board, *there, target).line.is_clear()) continue;
      draft.to = there->footprint.stance();
      return draft;
    }
  }
  return draft;
}

bool plays_by_itself(const GameState& state) {
  if (!state.battle || !state.battle->positions || state.table.pending) return false;
  const Battle& battle = *state.battle;
  if (battle.phase == BattlePhase::acting) return battle.state(unit_due(battle, battle.side).value()).shaken();
  return battle.phase == BattlePhase::order || battle.phase == BattlePhase::melee ||
         battle.phase == BattlePhase::interlude;
}

}  // namespace vedette
