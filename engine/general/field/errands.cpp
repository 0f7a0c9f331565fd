#include "engine/general/field/errands.hpp"

#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/general/field/weights.hpp"
#include "engine/general/schemes.hpp"

namespace vedette::generalship {
namespace {

constexpr double within_the_fight = 20;  // an enemy this near is a unit's own business
constexpr double least_pace = 5.5, horse_behind_foot = 7.5;

bool is_foot(const Combatant& unit) { return !unit.troops->gun && !unit.troops->mounted; }

double gap_to_enemy(const Survey& survey, Vec position) {
  double least = std::numeric_limits<double>::infinity();
  for (const Combatant& enemy : survey.enemies) least = std::min(least, enemy.block->oblong.distance_to(position));
  return least;
}

int lead_in_objectives(const Survey& survey) {
  int lead = 0;
  for (std::size_t i = 0; i < survey.scenario.objectives.size(); ++i) {
    if (const std::optional<Side> side = counts_for(survey.battle, i)) lead += side == survey.known.side ? 1 : -1;
  }
  return lead;
}

bool is_held(const Survey& survey, std::size_t objective) {
  return survey.battle.engagement->claims[objective].holder == survey.known.side;
}

double moves_to(const Combatant& unit, Vec goal) {
  return (goal - unit.centre()).length() / (0.55 * in_units(unit.troops->move) + 0.1);
}

// Whether there is only just time to get there, and the battle is not won without it. An enemy's convoy never waits.
bool is_pressed(const Survey& survey, const Combatant& unit, std::size_t objective) {
  const Objective& own = survey.scenario.objectives[objective];
  if (own.is_convoy() && own.held_by != survey.known.side) return !is_held(survey, objective);
  const int left = survey.scenario.sequences - survey.battle.sequence;
  return left <= moves_to(unit, Vec(objective_point(survey.battle, objective))) + 3 && lead_in_objectives(survey) <= 0;
}

// A convoy that is on the move is headed off at the first place where the unit could be before it.
Vec place_to_meet(const Survey& survey, const Combatant& unit, std::size_t objective) {
  const Objective& own = survey.scenario.objectives[objective];
  Vec place(objective_point(survey.battle, objective));
  if (!own.is_convoy() || is_held(survey, objective) || own.held_by == survey.known.side) return place;
  const Line journey = own.journey();
  const double length = std::max(length_of(journey), 1.0);
  double gone = in_units(survey.battle.engagement->claims[objective].travelled);
  for (int moves = 1; moves < moves_to(unit, place) && gone < length; ++moves) {
    gone += in_units(own.pace);
    place = along(journey, std::min(gone / length, 0.9));
  }
  return place;
}

// Each objective that is not safely his gets the unit that can best be sent, the nearest pairs first.
std::optional<std::size_t> objective_for(const Survey& survey, const Combatant& unit) {
  struct Pairing {
    double distance;
    std::size_t objective;
    const Combatant* unit;
  };
  std::vector<Pairing> pairings;
  for (std::size_t i = 0; i < survey.scenario.objectives.size(); ++i) {
    const Vec at(objective_point(survey.battle, i));
    const double threat = gap_to_enemy(survey, at);
    if (is_held(survey, i) && threat > within_the_fight * 0.7) continue;
    for (const Combatant& each : survey.own) {
      if (each.troops->gun || each.shaken || each.locked || each.is_doomed() || is_in_reserve(survey.battle, each.unit))
        continue;
      // Horse can take what nobody guards, but cannot hold it under fire.
      if (each.troops->mounted && (threat < within_the_fight || survey.board.ground.is_in_cover(at))) continue;
      pairings.push_back({each.block->oblong.distance_to(place_to_meet(survey, each, i)), i, &each});
    }
  }
  while (!pairings.empty()) {
    const Pairing nearest = std::ranges::min(pairings, {}, &Pairing::distance);
    if (nearest.unit == &unit) return nearest.objective;
    std::erase_if(pairings, [&](const Pairing& each) {
      return each.objective == nearest.objective || each.unit == nearest.unit;
    });
  }
  return std::nullopt;
}

double pace_in_plan(const Survey& survey, const Combatant& unit) {
  const Knowledge& known = survey.known;
  const double full = in_units(unit.troops->move);
  if (!known.battle.is_automatic(known.side) || known.cards().order != Order::advance || !is_foot(unit)) return full;
  // A refused wing still keeps near enough to be in the battle.
  return std::max(in_units(move_at(known, unit.unit, tempo_of(known, unit.unit))), least_pace);
}

Errand to_objective(const Survey& survey, const Combatant& unit, std::size_t objective) {
  const Vec at = place_to_meet(survey, unit, objective);
  const Harm worth =
      is_pressed(survey, unit, objective) ? weights::towards_objective_pressed : weights::towards_objective;
  return {Aimed::objective, at, in_units(survey.rules.field.objective) * 0.6, in_units(unit.troops->move), worth,
          objective};
}

std::optional<std::size_t> nearest_objective(const Survey& survey, const Combatant& unit, auto&& qualifies) {
  std::optional<std::size_t> nearest;
  const auto distance = [&](std::size_t i) {
    return (Vec(objective_point(survey.battle, i)) - unit.centre()).length();
  };
  for (std::size_t i = 0; i < survey.scenario.objectives.size(); ++i) {
    if (qualifies(i) && (!nearest || distance(i) < distance(*nearest))) nearest = i;
  }
  return nearest;
}

// Just behind the nearest of his infantry that is in the line.
std::optional<Errand> to_station(const Survey& survey, const Combatant& unit, double behind) {
  const Combatant* screen = nullptr;
  const auto rank_of = [&](const Combatant& each) {
    const Vec offset = each.centre() - unit.centre();
    return std::abs(offset.cross(survey.forwards)) - 0.7 * offset.dot(survey.forwards);
  };
  for (const Combatant& each : survey.own) {
    if (&each == &unit || !is_foot(each) || each.shaken || is_in_reserve(survey.battle, each.unit)) continue;
    if (screen == nullptr || rank_of(each) < rank_of(*screen)) screen = &each;
  }
  if (screen == nullptr) return std::nullopt;
  // It keeps its own place across the field, as far as that leaves it in touch.
  const Vec right = survey.forwards.turned();
  const double aside = std::clamp((unit.centre() - screen->centre()).dot(right), -8.0, 8.0);
  return Errand{Aimed::station, screen->centre() + right * aside - survey.forwards * behind, 1.5,
                in_units(unit.troops->move), weights::towards_station};
}

std::optional<Errand> to_quarry(const Survey& survey, const Combatant& unit) {
  const double reach = in_units(unit.troops->charge);
  std::optional<Errand> best;
  double most = weights::least_quarry;
  for (const Combatant& enemy : survey.enemies) {
    const double gap = rough_gap(unit.block->oblong, enemy.block->oblong);
    if (gap > 2.5 * reach || (enemy.troops->formed_foot && !enemy.shaken && !enemy.locked) ||
        survey.board.ground.is_in_cover(enemy.centre()))
      continue;
    const ChargeProspect prospect = survey.usual_prospect(unit, enemy, enemy.locked);
    const double worth = (prospect.done - prospect.taken) / (1 + gap / reach);
    if (worth <= most) continue;
    most = worth;
    best = Errand{Aimed::quarry, enemy.centre(), 0.7 * reach, in_units(unit.troops->move), weights::towards_station};
  }
  return best;
}

Errand to_enemy(const Survey& survey, const Combatant& unit, bool shrewd) {
  const Oblong& enemy = nearest_enemy_of(survey, unit).block->oblong;
  const Troops& troops = *unit.troops;
  Errand errand{Aimed::enemy, enemy.nearest_to(unit.centre()), 0, pace_in_plan(survey, unit),
                shrewd ? weights::towards_enemy : weights::towards_enemy_unthinking};
  if (troops.gun) {
    errand.near_enough =
        troops.shell ? in_units(survey.rules.artillery.shell.nearest) + 8 : in_units(troops.gun_range) * 0.42;
    errand.an_inch = weights::towards_gun_range;
  } else if (!unit.has_muskets()) {
    errand.near_enough = 0.8 * in_units(troops.charge);  // it charges from there, and does not ride up to the muskets
  } else {
    errand.near_enough = in_units(troops.range[troops.formed_foot ? Band::close : Band::medium]) - 0.5;
  }
  // Far off, it goes straight ahead and keeps its place in the line, if that brings it before the enemy.
  const Vec offset = errand.goal - unit.centre();
  const double ahead = offset.dot(survey.forwards);
  if (ahead > within_the_fight && std::abs(offset.cross(survey.forwards)) < ahead / 3)
    errand.goal = unit.centre() + survey.forwards * ahead;
  return errand;
}

std::optional<Errand> in_defence(const Survey& survey, const Combatant& unit) {
  constexpr double in_support = 12;
  const std::optional<std::size_t> objective = nearest_objective(survey, unit, [](std::size_t) { return true; });
  if (objective && survey.battle.standing(unit.unit).arrived) {
    if (gap_to_enemy(survey, unit.centre()) < within_the_fight) return std::nullopt;
    Errand errand = to_objective(survey, unit, *objective);
    errand.near_enough = in_support / 2;
    return errand;
  }
  // One that can see no fight from its ground marches to the sound of the guns.
  const bool idle = survey.battle.full->first_volley_in > 0 && gap_to_enemy(survey, unit.centre()) > within_the_fight;
  if (idle && !unit.troops->gun) return std::nullopt;
  return Errand{Aimed::its_ground, unit.centre(), 0, 0, weights::off_its_ground};
}

std::optional<Errand> with_convoy(const Survey& survey, const Combatant& unit) {
  const std::optional<std::size_t> convoy = nearest_objective(survey, unit, [&](std::size_t i) {
    return survey.scenario.objectives[i].is_convoy() && survey.scenario.objectives[i].held_by == survey.known.side;
  });
  if (!convoy || gap_to_enemy(survey, unit.centre()) < within_the_fight) return std::nullopt;
  const Line journey = survey.scenario.objectives[*convoy].journey();
  const double gone = in_units(survey.battle.engagement->claims[*convoy].travelled);
  const Vec goal = along(journey, (gone + 14) / std::max(length_of(journey), 1.0));
  // One that is already further on waits for the convoy to come up, and faces the enemy.
  const Vec end(journey.back());
  if ((end - unit.centre()).length() < (end - goal).length() + 6)
    return Errand{Aimed::its_ground, unit.centre(), 0, 0, weights::off_its_ground};
  return Errand{Aimed::convoy, goal, 10, in_units(unit.troops->move), weights::with_convoy, *convoy};
}

}  // namespace

const Combatant& nearest_enemy_of(const Survey& survey, const Combatant& unit) {
  return *std::ranges::min_element(survey.enemies, {}, [&](const Combatant& enemy) {
    const bool leaving = enemy.is_doomed() || survey.battle.state(enemy.unit).morale == Morale::fall_back;
    return enemy.block->oblong.distance_to(unit.centre()) + (leaving ? 10 : 0);
  });
}

Errand errand_of(const Survey& survey, const Combatant& unit, bool shrewd) {
  if (is_in_reserve(survey.battle, unit.unit)) {
    if (const auto station = to_station(survey, unit, in_units(survey.rules.tabletop.reserve_behind))) return *station;
  }
  if (const std::optional<std::size_t> objective = objective_for(survey, unit))
    return to_objective(survey, unit, *objective);
  if (const auto errand = with_convoy(survey, unit)) return *errand;
  const bool sabres = unit.troops->mounted && !unit.has_muskets();
  if (const auto errand = sabres ? to_quarry(survey, unit) : std::nullopt) return *errand;
  if (const auto errand = survey.is_defending() ? in_defence(survey, unit) : std::nullopt) return *errand;
  const std::optional<std::size_t> wanted =
      nearest_objective(survey, unit, [&](std::size_t i) { return !is_held(survey, i); });
  // A convoy is left to the one unit that `objective_for` sends after it.
  const bool chasing = wanted && survey.scenario.objectives[*wanted].is_convoy();
  if (wanted && !chasing && is_foot(unit) && is_pressed(survey, unit, *wanted)) {
    Errand errand = to_objective(survey, unit, *wanted);
    errand.near_enough = in_units(unit.troops->range[Band::close]);
    errand.an_inch /= 2;
    return errand;
  }
  if (const auto station = sabres ? to_station(survey, unit, horse_behind_foot) : std::nullopt) return *station;
  return to_enemy(survey, unit, shrewd);
}

}  // namespace vedette::generalship
