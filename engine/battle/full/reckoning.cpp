#include "engine/battle/full/reckoning.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/battle/full/troops.hpp"

namespace vedette {
namespace {

constexpr Distance flanking_room = whole_units(14);     // beyond the last unit of a line, so as to pass its fire
constexpr Distance level_with = whole_units(2);         // nearer than this, two units are only face to face
constexpr Distance closely_measured = whole_units(12);  // a gun's long range says too little to place a unit by
constexpr Distance turns_in_within = whole_units(18);   // a player's unit is then taken to make for the nearest enemy

// The square root is exact to the last bit on every machine, as std::hypot is not.
Distance length_of(Distance across, Distance along) {
  const double x = across.value;
  const double y = along.value;
  return Distance{static_cast<int>(std::sqrt(x * x + y * y))};
}

Distance gap_between_middles(Spot one, Spot other) {
  return length_of(one.across - other.across, one.along - other.along);
}

int forwards(Side side) { return side == Side::red ? 1 : -1; }

Spot in_bounds(Spot spot) {
  const auto bounded = [](Distance distance) {
    return std::clamp(distance, whole_units(reckoned_range.low), whole_units(reckoned_range.high));
  };
  return {bounded(spot.across), bounded(spot.along)};
}

// The point at this distance on the way from one spot to another, or beyond it.
Spot on_the_way(Spot from, Spot to, Distance distance) {
  const Distance whole = gap_between_middles(from, to);
  if (!whole.any()) return from;
  const auto part = [&](Distance span) {
    return Distance{static_cast<int>(std::int64_t{span.value} * distance.value / whole.value)};
  };
  return in_bounds({from.across + part(to.across - from.across), from.along + part(to.along - from.along)});
}

Spot goal_of(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move) {
  const Spot from = battle.standing(unit).spot;
  const Distance step = move.distance * forwards(unit.side);
  switch (move.heading) {
    case Heading::ahead: break;
    case Heading::back: return {from.across, from.along - step};
    case Heading::towards: return battle.standing({opponent(unit.side), move.towards.value()}).spot;
    case Heading::left_flank:
    case Heading::right_flank: return beyond_flank(battle, rules, opponent(unit.side), move.heading);
  }
  return {from.across, from.along + step};
}

Spot halted_spot(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move,
                 Distance short_by) {
  const Spot from = battle.standing(unit).spot;
  const Spot goal = goal_of(battle, rules, unit, move);
  const Distance most = std::min(move.distance, gap_between_middles(from, goal));
  const std::vector<UnitRef> enemies = battle.on_field(opponent(unit.side));
  Spot reached = from;
  for (Distance gone; gone < most;) {
    gone = std::min(gone + whole_units(1), most);
    const Spot next = on_the_way(from, goal, gone);
    const auto blocks = [&](UnitRef enemy) {
      const Spot there = battle.standing(enemy).spot;
      const Distance gap = gap_between(next, there, rules);
      return gap < short_by && gap <= gap_between(reached, there, rules);
    };
    if (move.heading != Heading::back && std::ranges::any_of(enemies, blocks)) break;
    reached = next;
  }
  reached.along =
      std::clamp(reached.along, std::min(from.along, Distance{}), std::max(from.along, rules.tabletop.depth));
  return reached;
}

// How far forward the side's leading unit on the wing is, or its leading unit anywhere if that wing is empty.
Distance front_of(const Battle& battle, Side side, Wing wing) {
  std::vector<UnitRef> units = battle.on_field(side);
  const auto elsewhere = [&](UnitRef unit) { return battle.standing(unit).wing != wing; };
  if (!std::ranges::all_of(units, elsewhere)) std::erase_if(units, elsewhere);
  if (units.empty()) return {};
  const auto lead = [&](UnitRef unit) { return battle.standing(unit).spot.along * forwards(side); };
  return battle.standing(std::ranges::max(units, {}, lead)).spot.along;
}

// The side whose units are moved when the tape disagrees. The general's moves were ordered, and so are better known.
Side less_known_side(const Battle& battle, Side otherwise) {
  if (battle.is_automatic(Side::red) == battle.is_automatic(Side::black)) return otherwise;
  return battle.is_automatic(Side::red) ? Side::black : Side::red;
}

// The neighbours of a unit that was misplaced probably were too, unless the tape has placed them.
void shift_neighbours(Battle& battle, UnitRef unit, Distance along) {
  for (const UnitRef other : battle.on_field(unit.side)) {
    Standing& standing = battle.standing(other);
    const bool measured = standing.measured_in > 0;
    const bool alike = (battle.unit(other).type == UnitType::cavalry) == (battle.unit(unit).type == UnitType::cavalry);
    if (other == unit || measured || !alike || standing.wing != battle.standing(unit).wing) continue;
    standing.spot = in_bounds({standing.spot.across, standing.spot.along + along});
  }
}

Spot spot_of(const Battle& battle, Vec position) {
  const BattleScenario& scenario = *battle.engagement.value().scenario;
  const Vec middle = scenario.ground->size.area().centre();
  const Vec forward = direction_of(scenario.red_faces);
  const double half_depth = std::abs(forward.x) * middle.x + std::abs(forward.y) * middle.y;
  return {nearest_distance((position - middle).dot(forward.turned())),
          nearest_distance((position - middle).dot(forward) + half_depth)};
}

int longest_line(const Battle& battle) {
  return std::max(count_of(battle.forces[Side::red].units), count_of(battle.forces[Side::black].units));
}

Distance middle_of(Wing wing, const Frontages& frontages) { return frontages.wing * (static_cast<int>(wing) - 1); }

void spread_across(Battle& battle, Side side, const Frontages& frontages) {
  std::vector<UnitId> line = battle.forces[side].in_order();
  // The general keeps to his line-up, and the player to the places that he has given.
  if (!battle.is_automatic(side))
    std::ranges::stable_sort(line, {}, [&](UnitId id) { return battle.standing({side, id}).spot.across; });
  for (const Wing wing : every<Wing>()) {
    std::vector<UnitId> units = line;
    std::erase_if(units, [&](UnitId id) { return battle.standing({side, id}).wing != wing; });
    const Distance middle = middle_of(wing, frontages);
    for (int place = 0; place < count_of(units); ++place) {
      battle.standing({side, units[place]}).spot.across =
          middle + Distance{frontages.unit.value * (2 * place + 1 - count_of(units)) / 2};
    }
  }
}

}  // namespace

Distance gap_between(Spot one, Spot other, const BattleRules& rules) {
  const Distance half_a_front = half_of(rules.tabletop.unit_front);
  return length_of(std::max(offset_between(one, other) - half_a_front, Distance{}), one.along - other.along);
}

Distance gap_between(const Battle& battle, const BattleRules& rules, UnitRef one, UnitRef other) {
  const std::optional<Footprint>& first = battle.standing(one).footprint;
  const std::optional<Footprint>& second = battle.standing(other).footprint;
  if (first && second) return nearest_distance(gap_between(Oblong(*first), Oblong(*second)));
  return gap_between(battle.standing(one).spot, battle.standing(other).spot, rules);
}

std::optional<UnitRef> nearest_enemy(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const std::vector<UnitRef> enemies = battle.on_field(opponent(unit.side));
  if (enemies.empty()) return std::nullopt;
  return std::ranges::min(enemies, {}, [&](UnitRef enemy) { return gap_between(battle, rules, unit, enemy); });
}

Distance wing_gap(const Battle& battle, Wing wing) {
  return std::max(front_of(battle, Side::black, wing) - front_of(battle, Side::red, wing), Distance{});
}

Distance offset_between(Spot one, Spot other) { return Distance{std::abs((one.across - other.across).value)}; }

Distance lead_of(Side side, Spot from, Spot to) { return (to.along - from.along) * forwards(side); }

bool is_on_flank(const Battle& battle, Spot spot, UnitRef target) {
  const Standing& standing = battle.standing(target);
  return standing.formation != UnitFormation::square && lead_of(target.side, standing.spot, spot) <= Distance{} &&
         gap_between_middles(standing.spot, spot) > level_with;
}

Distance to_own_edge(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const Distance along = battle.standing(unit).spot.along;
  return unit.side == Side::red ? along : rules.tabletop.depth - along;
}

Spot beyond_flank(const Battle& battle, const BattleRules& rules, Side side, Heading flank) {
  const std::vector<UnitRef> units = battle.on_field(side);
  if (units.empty()) return {};
  const int outwards = flank == Heading::left_flank ? -1 : 1;
  const auto how_far_out = [&](UnitRef unit) { return battle.standing(unit).spot.across * outwards; };
  const Spot last = battle.standing(std::ranges::max(units, {}, how_far_out)).spot;
  const Distance edge = half_of(rules.tabletop.width);
  return {std::clamp(last.across + flanking_room * outwards, Distance{} - edge, edge),
          last.along - whole_units(2) * forwards(side)};
}

bool is_flank_at_edge(const Battle& battle, const BattleRules& rules, Side side, Heading flank) {
  return offset_between(beyond_flank(battle, rules, side, flank), {}) == half_of(rules.tabletop.width);
}

Distance flanking_clearance(const BattleRules& rules) { return flanking_room - half_of(rules.tabletop.unit_front); }

Spot spot_after(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move) {
  return halted_spot(battle, rules, unit, move, rules.general.halt_short);
}

Frontages frontages_of(const Battle& battle, const BattleRules& rules) {
  const int units = longest_line(battle);
  const Distance front = std::min(rules.tabletop.unit_front, Distance{rules.tabletop.width.value / units});
  return {front, Distance{front.value * units / count_of(every<Wing>())}};
}

std::vector<UnitRef> units_on_wing(const Battle& battle, Side side, Wing wing) {
  std::vector<UnitRef> units = battle.on_field(side);
  std::erase_if(units, [&](UnitRef unit) { return battle.standing(unit).wing != wing; });
  std::ranges::stable_sort(units, {}, [&](UnitRef unit) { return battle.standing(unit).spot.across; });
  return units;
}

bool is_refused(const Battle& battle, Side side, Wing wing) {
  const std::vector<BattlePlan>& plans = battle.full.value().sides[side].mind.plans;
  return !plans.empty() && plans.front().scheme == Scheme::refuse_wing && plans.front().wing == wing;
}

void draw_up_spots(Battle& battle, const BattleRules& rules, Distance apart) {
  const TabletopRules& table = rules.tabletop;
  // The gap lies evenly about the middle of the table, unless just one army is withdrawing from there.
  Distance red_line = half_of(table.depth - apart);
  if (is_retreating(battle, Side::red) != is_retreating(battle, Side::black)) {
    red_line = half_of(table.depth);
    if (is_retreating(battle, Side::black)) red_line -= apart;
  }
  const Per<Side, Distance> lines{{red_line, red_line + apart}};
  for (const Side side : every<Side>()) spread_across(battle, side, frontages_of(battle, rules));
  for (const UnitRef unit : battle.all_units()) {
    Distance& along = battle.standing(unit).spot.along;
    along = lines[unit.side];
    const UnitPlan* plan = battle.plan(unit);
    if (plan != nullptr && (plan->reserve || is_refused(battle, unit.side, battle.standing(unit).wing)))
      along -= table.reserve_behind * forwards(unit.side);
  }
}

Distance starting_gap(const Battle& battle, const BattleRules& rules) {
  if (!battle.engagement) return rules.tabletop.apart;
  const BattleScenario& scenario = *battle.engagement->scenario;
  return to_half_inch(nearest_distance(gap_between(Oblong(scenario.area_of(Side::red, scenario.red.deploy)),
                                                   Oblong(scenario.area_of(Side::black, scenario.black.deploy)))));
}

void reckon_at(Battle& battle, UnitRef unit, Vec position) { battle.standing(unit).spot = spot_of(battle, position); }

Wing wing_at(const Battle& battle, Vec position) {
  const Distance across = spot_of(battle, position).across;
  // The centre is the middle third of the field.
  if (std::abs(across.value) * 6 <= battle.engagement.value().scenario->ground->size.width.value) return Wing::centre;
  return across.any() ? Wing::right : Wing::left;
}

void reckon_move(Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move) {
  if (!move.distance.any()) return;
  Standing& standing = battle.standing(unit);
  standing.spot = spot_after(battle, rules, unit, move);
  // A wall is not left behind by the shuffle that obeys a card.
  if (move.distance > rules.general.least_advance) standing.in_cover = false;
}

void reckon_advance(Battle& battle, const BattleRules& rules, UnitRef unit) {
  const std::optional<UnitRef> enemy = nearest_enemy(battle, rules, unit);
  if (!enemy) return;
  Movement move{troops_of(battle, rules, unit).move};
  Standing& standing = battle.standing(unit);
  if (lead_of(unit.side, standing.spot, battle.standing(*enemy).spot) < turns_in_within)
    move = {move.distance, Heading::towards, enemy->id};
  standing.spot = halted_spot(battle, rules, unit, move, rules.musketry.range[Band::close]);
  standing.in_cover = false;
  standing.measured_in = 0;
}

void reckon_beside(Battle& battle, UnitRef unit, UnitRef other, Distance gap) {
  const Spot there = battle.standing(other).spot;
  Spot& spot = battle.standing(unit).spot;
  if (spot == there) spot.along -= whole_units(forwards(unit.side));
  spot = on_the_way(there, spot, gap);
}

void reckon_range(Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at, Distance least, Distance most) {
  const Distance gap = gap_between(battle, rules, by, at);
  if (gap < least || gap > most) {
    UnitRef moved = at;
    UnitRef fixed = by;
    if (less_known_side(battle, at.side) != at.side) std::swap(moved, fixed);
    // A unit that has stood still since the tape placed it is not the one that is out of place.
    if (battle.standing(moved).measured_in > 0) std::swap(moved, fixed);
    const Distance inset = std::min(whole_units(2), half_of(most - least));
    const Distance wanted = std::clamp(gap, least + inset, most - inset);
    const Spot before = battle.standing(moved).spot;
    reckon_beside(battle, moved, fixed, wanted);
    // That was from middle to middle, and the gap is between the nearest points.
    reckon_beside(battle, moved, fixed, wanted * 2 - gap_between(battle, rules, by, at));
    shift_neighbours(battle, moved, battle.standing(moved).spot.along - before.along);
  }
  if (most - least > closely_measured) return;
  for (const UnitRef unit : {by, at}) battle.standing(unit).measured_in = battle.sequence;
}

void reckon_on_wing(Battle& battle, const BattleRules& rules, UnitRef unit, Wing wing, std::optional<Place> place) {
  std::vector<UnitRef> others = units_on_wing(battle, unit.side, wing);
  std::erase(others, unit);
  const bool goes_first = wing == (battle.unit(unit).type == UnitType::cavalry ? Wing::left : Wing::right);
  const std::size_t index = std::min(place.value_or(Place::at(goes_first ? 0 : others.size())).index(), others.size());
  const auto across_of = [&](std::size_t other) { return battle.standing(others[other]).spot.across; };
  const Frontages frontages = frontages_of(battle, rules);
  Standing& standing = battle.standing(unit);
  standing.wing = wing;
  if (others.empty()) {
    standing.spot.across = middle_of(wing, frontages);
  } else if (index == 0) {
    standing.spot.across = across_of(0) - frontages.unit;
  } else if (index == others.size()) {
    standing.spot.across = across_of(index - 1) + frontages.unit;
  } else {
    standing.spot.across = half_of(across_of(index - 1) + across_of(index));
  }
  standing.spot = in_bounds(standing.spot);
}

void reckon_wing_gap(Battle& battle, Wing wing, Distance gap) {
  const Side side = less_known_side(battle, Side::red);
  const Distance error = front_of(battle, Side::black, wing) - front_of(battle, Side::red, wing) - gap;
  for (const Side moved : {side, opponent(side)}) {
    const std::vector<UnitRef> units = units_on_wing(battle, moved, wing);
    for (const UnitRef unit : units) {
      Spot& spot = battle.standing(unit).spot;
      spot = in_bounds({spot.across, spot.along + error * forwards(moved)});
    }
    if (!units.empty()) return;
  }
}

}  // namespace vedette
