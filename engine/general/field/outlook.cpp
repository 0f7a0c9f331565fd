#include "engine/general/field/outlook.hpp"

#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/general/field/weights.hpp"

namespace vedette::generalship {
namespace {

constexpr std::size_t most_threats = 7, most_foes = 6, most_for_a_gun = 12;

double striking_distance(const Troops& troops, const BattleRules& rules) {
  return in_units(std::max(troops.charge, troops.fires ? reach_after_moving(troops, rules) : Distance{}));
}

std::vector<const Combatant*> nearest_first(std::vector<std::pair<double, const Combatant*>> found, std::size_t most) {
  std::ranges::sort(found);  // ties go by the roster's order, which is that of their addresses
  std::vector<const Combatant*> units(std::min(found.size(), most));
  for (std::size_t i = 0; i < units.size(); ++i) units[i] = found[i].second;
  return units;
}

}  // namespace

Outlook::Outlook(const Survey& survey, const Combatant& unit, bool shrewd)
    : survey_(survey), unit_(unit), shrewd_(shrewd) {
  const Troops& troops = *unit.troops;
  const double move = in_units(troops.move);
  // A unit in column has no muskets to go by, but will have.
  const double reach = std::max(striking_distance(troops, survey.rules) + (troops.mounted ? move : 0), 12.0);
  std::vector<std::pair<double, const Combatant*>> foes;
  std::vector<std::pair<double, const Combatant*>> threats;
  for (const Combatant& enemy : survey.enemies) {
    const double gap = rough_gap(unit.block->oblong, enemy.block->oblong);
    if (gap <= reach) foes.emplace_back(gap, &enemy);
    const double danger = enemy.troops->gun ? in_units(survey.rules.artillery.canister.range) / 2
                                            : striking_distance(*enemy.troops, survey.rules);
    if (enemy.menace > 0 && gap <= danger + move) threats.emplace_back(gap, &enemy);
  }
  foes_ = nearest_first(std::move(foes), troops.gun ? most_for_a_gun : most_foes);
  threats_ = nearest_first(std::move(threats), most_threats);
  find_lanes();
  if (troops.gun || troops.mounted) return;
  for (const Combatant& other : survey.own) {
    const Vec offset = other.centre() - unit.centre();
    if (&other == &unit || !other.troops->formed_foot || other.shaken || std::abs(offset.cross(survey.forwards)) > 20)
      continue;
    const double to_come = survey.battle.state(other.unit).waiting() ? in_units(other.troops->firing_move) : 0;
    line_ = std::max(line_.value_or(-1e9), other.centre().dot(survey.forwards) + to_come);
  }
}

void Outlook::find_lanes() {
  const double within = in_units(unit_.troops->move) + unit_.block->oblong.radius;
  for (const Combatant& other : survey_.own) {
    if (&other == &unit_ || !other.troops->fires || other.block->on_hill || other.shaken || other.locked) continue;
    const Oblong& firer = other.block->oblong;
    const std::optional<ShotAt>& last = survey_.battle.standing(other.unit).last_shot;
    const Block* target = last ? survey_.board.find(opponent(other.unit.side), last->target) : nullptr;
    if (target == nullptr && !other.troops->gun) continue;
    constexpr double field_of_fire = 24;  // of a gun that has yet to choose a target
    Segment path{firer.front(), target != nullptr ? target->oblong.nearest_to(firer.front())
                                                  : firer.front() + firer.ahead * field_of_fire};
    if (target != nullptr && target->on_hill) path.to = path.from + (path.to - path.from).unit() * masks_a_hill_within;
    if (path.distance_to(unit_.centre()) <= within) lanes_.push_back(path);
  }
}

ShotOption Outlook::best_shot(const Block& there) const {
  const Troops& troops = *unit_.troops;
  ShotOption best;
  if (!troops.fires || there.shape == Shape::column) return best;
  const FiringReach reach = firing_reach(troops, usual_weapon(troops), survey_.rules);
  const double spread = in_units(survey_.rules.artillery.aim_spread);
  const auto harm_at = [&](const Combatant& foe, const Segment& path, bool cover) {
    const double range = (path.to - path.from).length();
    const double men = troops.gun ? survey_.men_hit_by_guns(unit_, range, ranks_passed(*foe.block, path, spread))
                                  : survey_.men_hit_by_volley(unit_, range, cover);
    return men > 0 ? survey_.harm_of(men, foe) : 0;
  };
  const Vec muzzle = there.oblong.front();
  for (const Combatant* foe : foes_) {
    if (foe->locked || there.oblong.local(foe->centre()).y < -foe->block->oblong.radius) continue;
    // Sight is the slowest thing to work out, so it is left until the shot would be the best.
    if (harm_at(*foe, {muzzle, foe->block->oblong.nearest_to(muzzle)}, false) <= best.harm) continue;
    LineOfFire line = line_of_fire(survey_.board, there, *foe->block, reach);
    if (line.blind == Blind::too_close)
      line = line_of_fire(survey_.board, there, *foe->block, firing_reach(troops, Weapon::canister, survey_.rules));
    if (!line.is_clear()) continue;
    const Harm harm = harm_at(*foe, line.path, !troops.gun && has_cover_from(survey_.board, *foe->block, muzzle));
    if (harm > best.harm) best = {foe, harm};
    if (!shrewd_ && best.target != nullptr) break;
  }
  return best;
}

Harm Outlook::charge_in_prospect(const Block& there) const {
  Harm most = 0;
  for (const Combatant* foe : foes_) {
    const Vec offset = foe->centre() - there.oblong.centre;
    const double wheel = there.oblong.half_width * (1 - offset.unit().dot(there.oblong.ahead));
    if (rough_gap(there.oblong, foe->block->oblong) + wheel + 2 > in_units(unit_.troops->charge)) continue;
    const ChargeProspect prospect =
        survey_.usual_prospect(unit_, *foe, is_behind_front_of(*foe->block, there.oblong.centre));
    most = std::max(most, prospect.done - prospect.taken);
  }
  return most;
}

Harm Outlook::danger_from(const Combatant& enemy, const Block& there, bool cover) const {
  const Troops& troops = *enemy.troops;
  const Oblong& from = enemy.block->oblong;
  const Vec nearest = there.oblong.nearest_to(from.front());
  const double range = (nearest - from.front()).length();
  const double wheel = from.half_width * (1 - (nearest - from.centre).unit().dot(from.ahead));
  Harm harm = 0;
  if (troops.gun) {
    harm = survey_.harm_of(survey_.men_hit_by_guns(enemy, range, there.ranks), unit_);
  } else if (enemy.has_muskets()) {
    const double closed =
        std::max(range - std::max(in_units(troops.firing_move) * weights::enemy_closes_by - wheel, 0.0), 0.0);
    if (const double men = survey_.men_hit_by_volley(enemy, closed, cover); men > 0) harm = survey_.harm_of(men, unit_);
  }
  if (range + wheel + 1 > in_units(troops.charge) || (cover && troops.mounted)) return harm;
  if (survey_.board.ground.rivers_crossed({from.centre, there.oblong.centre}) > 0) return harm;
  const ChargeProspect charge = survey_.usual_prospect(enemy, unit_, is_behind_front_of(there, from.centre));
  const bool baulked = troops.mounted && there.shape == Shape::square && unit_.block->shape != Shape::square;
  return std::max(harm, baulked ? 0 : charge.done - charge.taken);
}

Harm Outlook::danger(const Block& there) const {
  if (threats_.empty()) return 0;
  const bool in_cover = survey_.board.ground.is_in_cover(there.oblong.centre);
  const bool walls = !survey_.board.ground.walls().empty();
  Harm sum = 0;
  for (const Combatant* enemy : threats_) {
    const bool cover =
        in_cover || (walls && enemy == threats_.front() && has_cover_from(survey_.board, there, enemy->centre()));
    Harm harm = danger_from(*enemy, there, cover) * enemy->menace;
    // Horse and guns are frail, and live by what screens them.
    if (harm > 0 && !unit_.has_muskets() && enemy->has_muskets()) {
      const Segment sight{enemy->block->oblong.front(), there.oblong.centre};
      const auto screens = [&](const Combatant& other) {
        return &other != &unit_ && other.block->oblong.crossed_by(sight);
      };
      if (!there.on_hill && !enemy->block->on_hill && std::ranges::any_of(survey_.own, screens))
        harm *= weights::screened;
    }
    sum += harm;
  }
  return there.on_hill ? sum * 0.95 : sum;
}

Harm Outlook::masking(const Block& there) const {
  const auto masked =
      std::ranges::count_if(lanes_, [&](const Segment& lane) { return there.oblong.crossed_by(lane).has_value(); });
  return weights::masking_a_friend * static_cast<double>(masked);
}

Harm Outlook::crowding(const Block& there) const {
  constexpr double heels = 3, mouth = 5;
  const Oblong& oblong = there.oblong;
  const Segment ahead{oblong.front(), oblong.front() + oblong.ahead * heels};
  const bool on_heels = std::ranges::any_of(survey_.own, [&](const Combatant& other) {
    return &other != &unit_ && oblong.may_be_within(heels, other.block->oblong) &&
           other.block->oblong.crossed_by(ahead);
  });
  const bool blocks =
      !survey_.is_defending() && std::ranges::any_of(survey_.board.ground.spans(), [&](const Span& span) {
        return oblong.distance_to(Segment{span.at - span.across * mouth, span.at + span.across * mouth}) < 1.5;
      });
  return (on_heels ? weights::on_a_friends_heels : 0) + (blocks ? weights::blocking_a_crossing : 0);
}

double Outlook::lead_over_line(const Block& there) const {
  constexpr double slack = 2;
  return line_ ? std::max(there.oblong.centre.dot(survey_.forwards) - *line_ - slack, 0.0) : 0;
}

}  // namespace vedette::generalship
