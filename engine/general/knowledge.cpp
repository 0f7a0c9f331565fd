#include "engine/general/knowledge.hpp"

#include <algorithm>

#include "engine/battle/full/reckoning.hpp"

namespace vedette::generalship {
namespace {

Battle as_seen_by(Battle battle, Side side) {
  battle.pack = {};
  for (Force& force : battle.forces.rows) {
    if (force.plan) force.plan->deployment_pack = force.plan->army_pack = force.plan->order_pack = {};
  }
  FullSide& other = battle.full.value().sides[opponent(side)];
  other.mind = {};
  other.orders.clear();
  if (battle.full->circumstances) (*battle.full->circumstances)[opponent(side)] = {};
  for (Reinforcement& awaited : battle.forces[opponent(side)].to_come) awaited = {awaited.unit};
  if (std::optional<Plan>& plan = battle.forces[opponent(side)].plan) {
    for (UnitPlan& unit : plan->units) {
      unit.order.reset();
      unit.card.reset();
    }
  }
  return battle;
}

}  // namespace

Knowledge::Knowledge(const Battle& whole, const BattleRules& house_rules, Side whose)
    : battle(as_seen_by(whole, whose)),
      rules(house_rules),
      side(whose),
      own(battle.on_field(side)),
      enemies(battle.on_field(opponent(side))) {
  for (const Side owner : every<Side>()) {
    for (UnitId id; battle.knows({owner, id}); ++id.number)
      troops_[owner].push_back(troops_of(battle, rules, {owner, id}));
  }
}

Distance Knowledge::gap(UnitRef one, UnitRef other) const { return gap(spot(one), other); }
Distance Knowledge::gap(Spot from, UnitRef other) const { return gap_between(from, spot(other), rules); }

std::vector<UnitRef> Knowledge::foes_within(UnitRef unit, Spot from, Distance reach) const {
  std::vector<UnitRef> foes = unit.side == side ? enemies : own;
  std::erase_if(foes, [&](UnitRef foe) { return gap(from, foe) > reach; });
  std::ranges::stable_sort(foes, {}, [&](UnitRef foe) { return gap(from, foe); });
  return foes;
}

UnitRef Knowledge::nearest_foe(UnitRef unit) const { return nearest_enemy(battle, rules, unit).value(); }

bool Knowledge::is_to_the_front(Side whose, Spot from, Spot target) const {
  return offset_between(from, target) - rules.tabletop.unit_front <= lead_of(whose, from, target);
}

bool Knowledge::is_behind_own_foot(UnitRef unit, Spot at, Distance by) const {
  return std::ranges::any_of(own, [&](UnitRef other) {
    return troops(other).formed_foot && battle.standing(other).wing == battle.standing(unit).wing &&
           lead_of(unit.side, at, spot(other)) >= by;
  });
}

Generator Knowledge::chance(Whim whim, int about) const {
  const std::uint64_t of_whim = stream_of(mind().seed, static_cast<std::uint64_t>(whim)).next();
  const std::uint64_t of_sequence = stream_of(of_whim, static_cast<std::uint64_t>(battle.sequence)).next();
  return stream_of(of_sequence, static_cast<std::uint64_t>(about));
}

bool Knowledge::comes_up(Percent likelihood, Whim whim, int about) const {
  return chance(whim, about).below(100) < likelihood.value;
}

bool Knowledge::takes_best(UnitId unit) const {
  return comes_up(rules.general.takes_best[army().calibre], Whim::best_option, unit.number);
}

bool Knowledge::blunders(UnitId unit) const {
  return comes_up(rules.general.blunders[army().calibre], Whim::blunder, unit.number);
}

}  // namespace vedette::generalship
