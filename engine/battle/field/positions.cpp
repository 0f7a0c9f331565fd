#include "engine/battle/field/positions.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/likely.hpp"

namespace vedette {
namespace {

struct FilesAndRanks {
  int files, ranks;
};

FilesAndRanks files_and_ranks_of(const Unit& unit, UnitFormation formation, const BattleRules& rules) {
  if (unit.type == UnitType::artillery) {
    const int guns = guns_of(unit, rules);
    return formation == UnitFormation::column ? FilesAndRanks{1, guns} : FilesAndRanks{guns, 1};
  }
  const Basing& basing = rules.field.basing;
  const int figures = unit.strength.figures.value;
  const auto over = [&](int each) { return (figures + each - 1) / each; };
  if (formation == UnitFormation::column) return {std::min(basing.column_files, figures), over(basing.column_files)};
  const int ranks = std::min(unit.type == UnitType::line ? basing.line_ranks : basing.other_ranks, figures);
  if (formation == UnitFormation::square) return {over(4 * ranks) + ranks, over(4 * ranks) + ranks};
  return {over(ranks), ranks};
}

Block block_on(const Battle& battle, const BattleRules& rules, UnitRef unit, const Footprint& footprint,
               UnitFormation formation) {
  const Unit& mustered = battle.unit(unit);
  constexpr Per<UnitType, Mobility> mobility{
      {Mobility::foot, Mobility::light_foot, Mobility::foot, Mobility::horse, Mobility::horse}};
  constexpr Per<UnitFormation, Shape> shapes{{Shape::line, Shape::square, Shape::line, Shape::column}};
  const FilesAndRanks layout = files_and_ranks_of(mustered, formation, rules);
  return {.side = unit.side,
          .id = unit.id,
          .mobility = formation == UnitFormation::dismounted ? Mobility::foot : mobility[mustered.type],
          .shape = shapes[formation],
          .footprint = footprint,
          .oblong = Oblong(footprint),
          .ranks = layout.ranks,
          .files = layout.files,
          .on_hill = scenario_of(battle).ground.is_on_hill(Vec(footprint.at))};
}

MeasuredShot shot_with(const Battle& battle, const BattleRules& rules, const Board& board, const Block& firer,
                       const Block& target, const Troops& troops, Weapon weapon) {
  const LineOfFire line = line_of_fire(board, firer, target, firing_reach(troops, weapon, rules));
  const Distance range = nearest_distance(line.range);
  Fire fire{unit_of(firer), unit_of(target), {.weapon = weapon, .band = band_at(troops, weapon, range)}};
  const double spread = in_units(rules.artillery.aim_spread);
  if (weapon == Weapon::musketry) {
    fire.shot.count = troops.firers.value;
    fire.shot.cover = has_cover_from(board, target, line.path.from);
    fire.shot.grenadiers = battle.unit(fire.by).type == UnitType::grenadier;
    fire.shot.first_volley = !battle.state(fire.by).has_fired;
  } else if (weapon == Weapon::roundshot) {
    constexpr int most_ranks = limits::firing_dice / limits::guns;
    fire.shot.count = std::min(ranks_passed(target, line.path, spread), most_ranks);
    const Block* beyond = unit_beyond(board, target, line.path, spread);
    if (beyond != nullptr) fire.beyond = beyond->id;
  } else {
    fire.shot.count = figures_under_template(weapon, range, rules);
  }
  fire.shot = completed_shot(troops, rules, fire.shot);
  return {line, fire};
}

int hits_in_sixths(const Shot& shot, const BattleRules& rules) {
  const Throw thrown = throw_for(shot, rules);
  return thrown.dice * (die_faces - thrown.deduction);
}

double distance_from(const Battle& battle, Side side, CommanderId commander, UnitRef unit) {
  const std::vector<Rider>& riders = battle.positions.value().commanders[side];
  const std::optional<Footprint>& footprint = battle.standing(unit).footprint;
  if (commander.index() >= riders.size() || !footprint || battle.forces[side].has_fallen(commander))
    return std::numeric_limits<double>::infinity();
  return Oblong(*footprint).distance_to(Vec(riders[commander.index()].at));
}

}  // namespace

Footprint footprint_in(const Battle& battle, const BattleRules& rules, UnitRef unit, UnitFormation formation,
                       Stance stance) {
  const Unit& mustered = battle.unit(unit);
  const Basing& basing = rules.field.basing;
  const FilesAndRanks layout = files_and_ranks_of(mustered, formation, rules);
  const auto bounded = [](Distance length) { return std::clamp(length, Distance{hundredths / 2}, whole_units(500)); };
  if (mustered.type == UnitType::artillery)
    return {stance, bounded(basing.gun_width * layout.files), bounded(basing.gun_depth * layout.ranks)};
  const bool mounted = mustered.type == UnitType::cavalry && formation != UnitFormation::dismounted;
  return {stance, bounded(basing.figure * layout.files),
          bounded((mounted ? basing.horse_rank : basing.foot_rank) * layout.ranks)};
}

Board board_of(const Battle& battle, const BattleRules& rules) {
  Board board{scenario_of(battle).ground, rules.field};
  board.blocks.reserve(battle.forces[Side::red].units.size() + battle.forces[Side::black].units.size());
  for (const Side side : every<Side>()) {
    for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
      const Standing& standing = battle.standing(unit);
      if (standing.footprint && battle.state(unit).on_field())
        board.blocks.push_back(block_on(battle, rules, unit, *standing.footprint, standing.formation));
    }
  }
  return board;
}

Block block_at(const Battle& battle, const BattleRules& rules, UnitRef unit, Stance stance,
               std::optional<UnitFormation> formation) {
  const Standing& standing = battle.standing(unit);
  const UnitFormation taken = formation.value_or(standing.formation);
  // A unit keeps its size until it changes formation, so that a change of basing cannot put one on top of another.
  const bool as_it_is = standing.footprint && taken == standing.formation;
  return block_on(battle, rules, unit,
                  as_it_is ? standing.footprint->moved_to(stance) : footprint_in(battle, rules, unit, taken, stance),
                  taken);
}

const Block& block_of(const Board& board, UnitRef unit) {
  const Block* block = board.find(unit.side, unit.id);
  if (block == nullptr) throw std::logic_error("a unit that is on the field has no place");
  return *block;
}

FiringReach firing_reach(const Troops& troops, Weapon weapon, const BattleRules& rules) {
  const Distance least = weapon == Weapon::musketry ? Distance{} : gun_rules(weapon, rules.artillery).nearest;
  return {in_units(least), in_units(reach_of(troops, weapon, rules)), weapon == Weapon::canister};
}

MeasuredShot measured_shot(const Battle& battle, const BattleRules& rules, const Board& board, const Block& firer,
                           const Block& target, std::optional<Weapon> weapon) {
  const Troops troops = troops_of(battle, rules, unit_of(firer));
  const MeasuredShot usual =
      shot_with(battle, rules, board, firer, target, troops, weapon.value_or(usual_weapon(troops)));
  if (weapon || !troops.gun || usual.line.range > in_units(rules.artillery.canister.range)) return usual;
  const MeasuredShot canister = shot_with(battle, rules, board, firer, target, troops, Weapon::canister);
  if (!canister.line.is_clear()) return usual;
  const bool better = hits_in_sixths(canister.fire.shot, rules) > hits_in_sixths(usual.fire.shot, rules);
  return better || !usual.line.is_clear() ? canister : usual;
}

Lock lock_of_charge(const Board& board, const Block& charger, const Block& target, const Onset& onset) {
  Lock lock{.attacker = unit_of(charger),
            .defender = unit_of(target),
            .charged = true,
            .flank = onset.flank,
            .cover = has_cover_from(board, target, charger.oblong.centre)};
  // It is where the charge set out from that counts, since both are on the slope once they meet.
  if (charger.on_hill != target.on_hill) lock.uphill = charger.on_hill ? Role::attacker : Role::defender;
  return lock;
}

std::optional<CommanderId> commander_near(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  std::optional<CommanderId> nearest;
  double least = in_units(rules.who_falls.general_within);
  for (CommanderId id; id.index() < battle.forces[unit.side].army.commanders.size(); ++id.number) {
    const double distance = distance_from(battle, unit.side, id, unit);
    if (distance > least) continue;
    least = distance;
    nearest = id;
  }
  return nearest;
}

bool is_within_command(const Battle& battle, const BattleRules& rules, CommanderId commander, UnitRef unit) {
  return distance_from(battle, unit.side, commander, unit) <= in_units(rules.battle.command_reach);
}

}  // namespace vedette
