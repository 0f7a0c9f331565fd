// Where the general puts his units and commanders: at the outset, and again between sequences.
#include <algorithm>
#include <cstdlib>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/general/appraisal.hpp"
#include "engine/general/field/command.hpp"
#include "engine/general/matters.hpp"
#include "engine/general/schemes.hpp"

namespace vedette::generalship {
namespace {

using LineUp = std::vector<UnitId>;

int place_in(const LineUp& line, UnitId unit) { return static_cast<int>(std::ranges::find(line, unit) - line.begin()); }

std::vector<Posting> split_into_wings(const LineUp& line) {
  std::vector<Posting> postings(line.size());
  const int wings = count_of(every<Wing>());
  for (int place = 0; place < count_of(line); ++place)
    postings[line[place].index()].wing = every<Wing>().at(wings * (2 * place + 1) / (2 * count_of(line)));
  return postings;
}

// His `count` units with the highest scores, leaving out any that scores 0.
std::vector<UnitRef> best_units(const Knowledge& known, int count, auto&& score) {
  std::vector<UnitRef> units = known.own;
  std::erase_if(units, [&](UnitRef unit) { return score(unit) <= 0; });
  std::ranges::stable_sort(units, std::greater{}, score);
  units.resize(std::min(count, count_of(units)));
  return units;
}

// Brings his best battalion from elsewhere to the middle of the wing that is to attack.
std::optional<Shift> shift_to_main_effort(const Knowledge& known, const LineUp& line, const BattlePlan& plan) {
  if (order_for(plan.scheme) != Order::advance || plan.scheme == Scheme::both_wings) return std::nullopt;
  const std::vector<Posting> postings = split_into_wings(line);
  LineUp wing = line;
  std::erase_if(wing, [&](UnitId id) { return postings[id.index()].wing != plan.wing; });
  const std::vector<UnitRef> best = best_units(known, 1, [&](UnitRef unit) {
    const bool elsewhere = postings[unit.id.index()].wing != plan.wing;
    return elsewhere && known.troops(unit).formed_foot ? fighting_weight(known, unit) : 0;
  });
  if (best.empty() || wing.size() < 3) return std::nullopt;
  return Shift{Place::at(place_in(line, best.front().id)), Place::at(place_in(line, wing[wing.size() / 2]))};
}

void pick_reserve(const Knowledge& known, Wing main_effort, std::vector<Posting>& postings) {
  const int usual = count_of(known.army().units) * known.rules.general.usual_reserve[known.army().calibre].value / 100;
  const int count = std::min(std::max(usual, 1), most_in_reserve(known.army(), known.rules));
  const auto fitness = [&](UnitRef unit) {
    const Troops& troops = known.troops(unit);
    if (troops.gun) return 0;
    // The firefight misses heavy horse least. After them come infantry from the centre, who can reach either wing.
    if (troops.mounted) return troops.light ? 1 : 6 + static_cast<int>(postings[unit.id.index()].wing == main_effort);
    return 1 + 2 * static_cast<int>(troops.formed_foot) +
           2 * static_cast<int>(postings[unit.id.index()].wing == Wing::centre);
  };
  for (const UnitRef unit : best_units(known, count, fitness)) postings[unit.id.index()].reserve = true;
}

// The rearmost third of those still on the table. At the outset they are level, so he picks his strongest.
void pick_rearguard(const Knowledge& known, std::vector<Posting>& postings) {
  const auto fitness = [&](UnitRef unit) {
    if (!known.troops(unit).firers.any() || known.battle.state(unit).shaken()) return 0.0;
    return std::max(in_units(to_own_edge(known.battle, known.rules, unit)), 0.0) + fighting_weight(known, unit);
  };
  for (const UnitRef unit : best_units(known, rearguard_size(count_of(known.own), known.rules), fitness))
    postings[unit.id.index()].rearguard = true;
}

// Each gun supports its neighbour in the line, for as long as that is on the field.
void assign_guns(const Knowledge& known, const LineUp& line, std::vector<Posting>& postings) {
  for (UnitId id; id.index() < postings.size(); ++id.number) {
    std::optional<UnitId>& supports = postings[id.index()].supports;
    if (known.battle.sequence > 0) supports = known.battle.unit({known.side, id}).supports;
    if (!known.troops({known.side, id}).gun || (supports && known.battle.state({known.side, *supports}).on_field()))
      continue;
    const std::vector<UnitRef> nearest = best_units(known, 1, [&](UnitRef unit) {
      if (known.troops(unit).gun || postings[unit.id.index()].reserve) return 0;
      const int nearness = count_of(line) - std::abs(place_in(line, unit.id) - place_in(line, id));
      return nearness + 2 * static_cast<int>(known.troops(unit).formed_foot);
    });
    supports.reset();
    if (!nearest.empty()) supports = nearest.front().id;
  }
}

// The unit from behind which he has most of his command within call, and no other commander.
CommanderPost usual_post(const Knowledge& known, const LineUp& line, CommanderId commander,
                         const Dispositions& so_far) {
  const auto is_his = [&](UnitRef unit) { return commands(known.army(), commander, unit.id); };
  const std::vector<UnitRef> best = best_units(known, 1, [&](UnitRef unit) {
    const auto within_call = std::ranges::count_if(known.own, [&](UnitRef other) {
      return is_his(other) && !so_far.units[other.id.index()].reserve &&
             std::abs(place_in(line, other.id) - place_in(line, unit.id)) <= 1;
    });
    const bool taken = std::ranges::count(so_far.commanders, unit.id, &CommanderPost::unit) > 0;
    if (!is_his(unit)) return 1;
    return 8 + 4 * static_cast<int>(within_call) - 5 * static_cast<int>(taken) +
           static_cast<int>(known.troops(unit).formed_foot);
  });
  if (best.empty()) return {};
  return {best.front().id};
}

// A shaken unit of his, within a ride, that can yet be saved and has no other commander.
std::optional<UnitId> unit_to_rally(const Knowledge& known, CommanderId commander, UnitRef from,
                                    const Dispositions& so_far) {
  const std::vector<UnitRef> best = best_units(known, 1, [&](UnitRef unit) {
    const bool helped = std::ranges::count(so_far.commanders, CommanderPost{unit.id, true}) > 0;
    const bool near = known.gap(from, unit) <= known.rules.moves[Pace::light_cavalry];
    if (helped || !near || !known.battle.state(unit).shaken() || !commands(known.army(), commander, unit.id)) return 0;
    return men_to_spare(known, unit).value;
  });
  if (best.empty()) return std::nullopt;
  return best.front().id;
}

CommanderPost next_post(const Knowledge& known, CommanderId commander, const Dispositions& so_far) {
  const UnitRef post{known.side, known.battle.full.value().sides[known.side].posts.at(commander.index())};
  if (known.battle.forces[known.side].has_fallen(commander)) return {post.id};
  if (const auto shaken = unit_to_rally(known, commander, post, so_far)) return {*shaken, true};
  if (known.battle.state(post).on_field()) return {post.id};
  // His unit has gone, so he rides to the nearest, or a little further to one of his own.
  const auto ride_to = [&](UnitRef unit) {
    const bool his = commands(known.army(), commander, unit.id);
    return known.gap(post, unit) + (his ? Distance{} : known.rules.moves[Pace::light_cavalry]);
  };
  return {std::ranges::min(known.own, {}, ride_to).id};
}

bool commits_reserve(const Knowledge& known) {
  const int first_volley_in = known.battle.full.value().first_volley_in;
  const int wait = known.rules.general.reserve_after[known.mind().temper];
  if (must_rethink(known) || (first_volley_in > 0 && known.battle.sequence + 1 >= first_volley_in + wait)) return true;
  return std::ranges::any_of(known.own, [&](UnitRef unit) {
    const Distance gap = known.gap(unit, known.nearest_foe(unit));
    const Per<Band, Distance>& range = known.rules.musketry.range;
    if (is_in_reserve(known.battle, unit)) return gap <= range[Band::medium];
    return wait == 0 && gap <= range[Band::far] + known.rules.moves[Pace::infantry];
  });
}

}  // namespace

Dispositions deploy(const Knowledge& known) {
  const Temper by_chance = every<Temper>().at(known.chance(Whim::temper).below(count_of(every<Temper>())));
  const Temper temper = known.battle.full.value().circumstances_of(known.side).temper.value_or(by_chance);
  Dispositions dispositions{.temper = temper};
  Plan cards = known.cards();
  const auto make = [&](Shift shift) {
    dispositions.shifts.push_back(shift);
    reposition(cards, shift);
  };
  if (is_drilled(known)) cards.repositions_left = 0;
  while (const std::optional<Shift> shift = suggested_shift(cards, known.army())) make(*shift);
  dispositions.plan = first_plan(known, split_into_wings(cards.line_up));
  if (const auto shift = shift_to_main_effort(known, cards.line_up, dispositions.plan);
      shift && cards.repositions_left > 0)
    make(*shift);

  dispositions.units = split_into_wings(cards.line_up);
  if (cards.order == Order::withdraw) {
    pick_rearguard(known, dispositions.units);
  } else if (!is_drilled(known)) {
    pick_reserve(known, dispositions.plan.wing, dispositions.units);
  }
  assign_guns(known, cards.line_up, dispositions.units);
  for (CommanderId id; id.index() < known.army().commanders.size(); ++id.number)
    dispositions.commanders.push_back(usual_post(known, cards.line_up, id, dispositions));
  return dispositions;
}

Dispositions review(const Knowledge& known) {
  const Battle& battle = known.battle;
  const bool retreating = is_retreating(battle, known.side);
  const bool keeps_reserve = !retreating && !commits_reserve(known);
  int room_in_reserve = keeps_reserve ? most_in_reserve(known.army(), known.rules) : 0;
  Dispositions dispositions{.temper = known.mind().temper};
  for (UnitRef unit{known.side}; battle.knows(unit); ++unit.id.number) {
    const Standing& standing = battle.standing(unit);
    const bool reserve = is_in_reserve(battle, unit) && room_in_reserve-- > 0;
    dispositions.units.push_back({standing.wing, reserve});
  }
  if (retreating) pick_rearguard(known, dispositions.units);
  dispositions.plan = next_plan(known, dispositions.units);
  assign_guns(known, known.cards().line_up, dispositions.units);
  for (CommanderId id; id.index() < known.army().commanders.size(); ++id.number)
    dispositions.commanders.push_back(next_post(known, id, dispositions));
  return dispositions;
}

}  // namespace vedette::generalship
