// The general's choice for one unit: he lists the moves and charges open to it, and takes the one that is worth most.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/general/field/errands.hpp"
#include "engine/general/field/moves.hpp"
#include "engine/general/field/outlook.hpp"
#include "engine/general/field/weights.hpp"

namespace vedette::generalship {
namespace {

constexpr double deploys_within = 27;  // inches from the enemy, at which a column must be in line
constexpr int slight_slant = 44;       // in degrees

// Towards the weight of the enemy, of whom the near count for most. It keeps the army's front, or else its own, if
// that is about right.
Degrees proper_front(const Survey& survey, const Combatant& unit) {
  constexpr int about_right = 22;
  Vec pull;
  for (const Combatant& enemy : survey.enemies) {
    const Vec offset = enemy.centre() - unit.centre();
    const double distance = offset.length() + 4;
    pull = pull + offset * ((enemy.menace + 0.05) / (distance * distance * distance));
  }
  const Degrees towards = bearing_of(pull);
  const Degrees army = bearing_of(survey.forwards);
  const Degrees off = turn_between(army, towards);
  if (std::abs(off.value) <= 3 * about_right / 2) return army;
  const Degrees wanted = wrapped(towards - Degrees{off.any() ? about_right / 2 : -about_right / 2});
  const Degrees own = unit.block->footprint.facing;
  return std::abs(turn_between(own, wanted).value) <= about_right ? own : wanted;
}

// Guns fire over a river, and have no business at its crossings.
Lead lead_for(const Survey& survey, const Combatant& unit, const Errand& errand) {
  const Lead lead = lead_to(survey.board, *unit.block, errand.goal);
  return unit.troops->gun && lead.crossing != nullptr ? Lead{errand.goal} : lead;
}

class Weigher {
 public:
  Weigher(const Survey& survey, const Combatant& unit, Latitude latitude, Judgement judgement)
      : survey_(survey),
        unit_(unit),
        block_(*unit.block),
        troops_(*unit.troops),
        latitude_(latitude),
        judgement_(judgement),
        outlook_(survey, unit, judgement.shrewd),
        errand_(errand_of(survey, unit, judgement.shrewd)),
        lead_(lead_for(survey, unit, errand_)),
        nearest_(nearest_enemy_of(survey, unit)),
        gap_(rough_gap(block_.oblong, nearest_.block->oblong)),
        front_(proper_front(survey, unit)),
        moves_(survey, unit, latitude) {
    if (lead_.crossing == nullptr) return;
    // A crossing is slow work, so nobody who has one to make hangs back.
    errand_.pace = in_units(troops_.move);
    errand_.an_inch = std::max(errand_.an_inch, troops_.mounted ? 0 : weights::towards_enemy);
  }

  Intention choose() {
    list_moves();
    for (const MoveOption& option : moves_.all()) weigh(option);
    if (best_ == nullptr) {
      moves_.add_last_resort();
      weigh(moves_.all().back());
    }
    if (std::optional<Intention> charge = better_charge()) return std::move(*charge);
    Manoeuvre manoeuvre = best_->manoeuvre(block_);
    if (shot_.target != nullptr) manoeuvre.target = shot_.target->unit.id;
    return {manoeuvre, reason()};
  }

 private:
  [[nodiscard]] Degrees bearing_to(const Combatant& enemy) const { return bearing_of(enemy.centre() - unit_.centre()); }
  // A little more than a card to advance demands, so that rounding cannot leave it short.
  [[nodiscard]] double least_step() const { return in_units(survey_.rules.general.least_advance) + 0.05; }
  [[nodiscard]] bool is_engaged() const { return gap_ < deploys_within; }
  [[nodiscard]] bool is_at_crossing() const {
    constexpr double forms_column_within = 12;
    return lead_.crossing != nullptr && (lead_.crossing->at - block_.oblong.centre).length() < forms_column_within;
  }

  // It turns from its proper front no more than it must, so that a line does not wheel for every target.
  [[nodiscard]] Degrees facing_for(const Combatant& enemy) const {
    constexpr int comfortably_in_arc = 32;
    const Vec target = enemy.block->oblong.nearest_to(unit_.centre());
    const Degrees direct = bearing_of(target - unit_.centre());
    if (!troops_.gun && (target - unit_.centre()).length() > deploys_within) return front_;
    const auto will_do = [&](Degrees facing) {
      return std::abs(turn_between(facing, direct).value) <= comfortably_in_arc;
    };
    if (will_do(front_)) return front_;
    if (will_do(block_.footprint.facing)) return block_.footprint.facing;
    return wrapped(direct -
                   Degrees{turn_between(front_, direct).any() ? comfortably_in_arc - 7 : 7 - comfortably_in_arc});
  }

  // In line a unit slants rather than wheels, if the slant is slight.
  [[nodiscard]] Degrees facing_on_march(Degrees direction) const {
    if (block_.shape == Shape::column) return direction;
    const Degrees wanted = facing_for(nearest_);
    return std::abs(turn_between(wanted, direction).value) <= slight_slant ? wanted : direction;
  }

  void list_marches(Degrees way, double length) {
    int found = 0;
    for (const int off : {0, -22, 22, -43, 43, -70, 70}) {
      const Degrees direction = way + Degrees{off};
      if (found >= (is_engaged() ? 5 : 3) || (found > 0 && std::abs(off) > 43)) break;
      if (moves_.add_step(direction, length, facing_on_march(direction), false) ||
          moves_.add_step(direction, length * 0.55, facing_on_march(direction), false))
        ++found;
    }
    // With no way forward it edges along, to get round the end of whatever is there.
    for (const int off : {-90, 90}) {
      const Degrees facing = block_.footprint.facing;
      if (found == 0) moves_.add_step(facing + Degrees{off}, in_units(troops_.move) / 2, facing, false);
    }
  }

  void list_firing_moves(Degrees way) {
    const double most = in_units(troops_.firing_move);
    const Degrees facing = facing_for(nearest_);
    const Degrees ahead = std::abs(turn_between(facing, way).value) <= slight_slant ? way : facing;
    for (const double length : {most, most / 2}) {
      for (const int off : {0, -40, 40})
        moves_.add_step((off == 0 ? ahead : facing) + Degrees{off}, length, facing, true);
    }
    for (std::size_t i = 1; i < std::min(outlook_.foes().size(), std::size_t{3}) && judgement_.shrewd; ++i) {
      const Combatant& foe = *outlook_.foes()[i];
      if (facing_for(foe) != facing) moves_.add_step(bearing_to(foe), most / 2, facing_for(foe), true);
    }
  }

  void list_changes_of_formation(Degrees way) {
    const double half = in_units(troops_.move) / 2;
    const double least = least_step();
    const auto add = [&](UnitFormation formation, Degrees facing) {
      for (const double length : {half, least, 0.0}) {
        if (moves_.add_step(way, std::min(length, half), facing, false, formation)) return;
      }
    };
    if (block_.shape != Shape::line) add(UnitFormation::line, is_engaged() ? facing_for(nearest_) : way);
    const auto is_horse = [](const Combatant* foe) { return foe->troops->mounted && !foe->shaken; };
    if (block_.shape != Shape::square && troops_.squares && std::ranges::any_of(outlook_.foes(), is_horse))
      add(UnitFormation::square, block_.footprint.facing);
  }

  // It waits its turn in line, since roundshot does most harm to a column.
  void list_crossings(Degrees way) {
    const bool column = block_.shape == Shape::column;
    if ((!column && lead_.queue >= 2) || moves_.add_crossing(lead_) || column) return;
    const double half = in_units(troops_.move) / 2;
    for (const int off : {0, -15, 15, -30, 30, -45, 45, -60, 60}) {
      if (moves_.add_step(way + Degrees{off}, half, way + Degrees{off}, false, UnitFormation::column)) return;
    }
  }

  void list_moves() {
    const double least = least_step();
    const double full = in_units(troops_.move);
    const double to_go = lead_.remaining_from(unit_.centre()) - errand_.near_enough;
    const Degrees way = to_go > 0 ? bearing_of(lead_.waypoint - unit_.centre()) : facing_for(nearest_);
    moves_.add_standing();
    // A gun that has a shot and is in no danger has nothing to think about.
    has_gunshot_ = troops_.gun && !moves_.all().empty() && outlook_.best_shot(block_).harm > weights::good_gunshot;
    if (has_gunshot_ && outlook_.danger(block_) < weights::tolerable_to_guns) return;
    moves_.add_turn(facing_for(nearest_));
    for (std::size_t i = 0; i < std::min(outlook_.foes().size(), std::size_t{3}); ++i)
      moves_.add_turn(facing_for(*outlook_.foes()[i]));
    list_changes_of_formation(way);
    if (latitude_.must_hold) return;
    if (is_at_crossing()) list_crossings(way);
    if (block_.shape == Shape::column) moves_.add_step(block_.footprint.facing, full, block_.footprint.facing, false);
    if (latitude_.must_advance) {
      for (const int off : {0, -43, 43}) {
        if (moves_.add_step(block_.footprint.facing + Degrees{off}, least, facing_for(nearest_), unit_.has_muskets()))
          break;
      }
    }
    // To blunder is to hang back with a unit that should go on, and to press on with one that should not.
    if (judgement_.blunders && !moves_.all().empty() && !is_near_breaking(survey_.known, unit_.unit)) return;
    if (unit_.has_muskets() && !outlook_.foes().empty()) list_firing_moves(way);
    if (to_go > 0)
      list_marches(way, std::clamp(std::min(errand_.pace, to_go), least, std::max(full, least)) * road_factor());
    if (unit_.has_muskets() || !(is_engaged() || troops_.gun)) return;
    // Horse and guns look all round, for a flank, a field of fire or safety.
    for (const int off : {0, -43, 43, -90, 90, 180}) {
      const Degrees direction = facing_for(nearest_) + Degrees{off};
      moves_.add_step(direction, full, facing_for(nearest_), false);
      if (std::abs(off) == 90 && troops_.mounted) moves_.add_step(direction, full, direction, false);
    }
  }

  // What its move is multiplied by, for being in column on a way.
  [[nodiscard]] double road_factor() const {
    const bool marching = block_.shape == Shape::column && survey_.board.ground.is_on_way(unit_.centre());
    return marching ? survey_.rules.field.way.value / 100.0 : 1;
  }

  [[nodiscard]] Harm worth_of_progress(const Block& there) const {
    const double gone = (there.oblong.centre - unit_.centre()).length();
    if (errand_.at == Aimed::its_ground) return -errand_.an_inch * gone;
    const auto to_go = [&](Vec from) { return std::max(lead_.remaining_from(from) - errand_.near_enough, 0.0); };
    if (lead_.crossing != nullptr && there.shape == Shape::column) {
      // The way on from there is not by the present waypoint, and it must not dawdle with others behind it.
      const double left = lead_to(survey_.board, there, errand_.goal).remaining_from(there.oblong.centre);
      return weights::over_a_crossing * (lead_.remaining_from(unit_.centre()) - left);
    }
    const double nearer = to_go(unit_.centre()) - to_go(there.oblong.centre);
    // A move that gains nothing is not worth the player's trouble.
    return errand_.an_inch * std::min(nearer, errand_.pace * road_factor()) - 0.001 * gone;
  }

  [[nodiscard]] Harm worth_of_formation(const Block& there) const {
    if (there.shape == Shape::column && is_at_crossing()) {
      const bool askew = std::abs(there.oblong.ahead.dot(lead_.across)) < 0.95;
      return askew && survey_.board.ground.touches_river(there.oblong) ? -weights::blocking_a_crossing
                                                                       : weights::ready_to_cross;
    }
    // However much quicker a column would go, it is no way to come before the enemy.
    if (there.shape == Shape::column) return is_engaged() || troops_.gun ? -0.2 - errand_.an_inch * errand_.pace : 0;
    return there.shape == Shape::square ? -0.12 : 0;
  }

  [[nodiscard]] Harm worth_of_place(const Block& there) const {
    Harm worth = worth_of_progress(there) + worth_of_formation(there) - outlook_.masking(there);
    if (there.footprint.facing != block_.footprint.facing) worth -= 0.002;
    if (there.shape != Shape::column) worth -= outlook_.crowding(there);
    if (survey_.is_defending() && has_cover_from(survey_.board, there, nearest_.centre()))
      worth += weights::cover_in_defence;
    if (there.shape == Shape::line)
      worth -= (is_engaged() ? 0.2 : 0.1) * (1 - there.oblong.ahead.dot(direction_of(front_)));
    if (errand_.at == Aimed::enemy) worth -= weights::ahead_of_the_line * outlook_.lead_over_line(there);
    if (troops_.gun) worth += weights::next_gunshot * outlook_.best_shot(there).harm;
    if (troops_.mounted) worth += weights::next_charge * outlook_.charge_in_prospect(there);
    return worth - (judgement_.shrewd ? weights::danger : weights::danger_unthinking) * outlook_.danger(there);
  }

  void weigh(const MoveOption& option) {
    const ShotOption shot = option.may_fire ? outlook_.best_shot(option.there) : ShotOption{};
    if (option.must_fire && shot.target == nullptr) return;
    // Guns give up a shot only for safety, and never to come closer to the muskets.
    const bool moves = option.there.footprint.at != block_.footprint.at;
    if (has_gunshot_ && moves && outlook_.danger(option.there) >= outlook_.danger(block_)) return;
    const Harm worth = shot.harm + worth_of_place(option.there);
    if (best_ != nullptr && worth <= most_) return;
    best_ = &option;
    most_ = worth;
    shot_ = shot;
  }

  // Sabres with no infantry to wait for, who can do nothing but charge.
  [[nodiscard]] bool is_unsupported() const {
    return !troops_.fires && !troops_.gun && std::ranges::none_of(survey_.own, &Combatant::has_muskets);
  }

  [[nodiscard]] bool accepts(const ChargeProspect& prospect, const Combatant& foe) const {
    if (is_unsupported()) return true;
    // Horse that wait for long odds are only shot down.
    constexpr int against_horse = 20;
    constexpr int against_others = 14;
    int allowance = 0;
    if (troops_.mounted) allowance = foe.troops->mounted ? against_horse : against_others;
    const bool good = prospect.odds().value >= judgement_.charge_odds.value - allowance;
    if (!judgement_.blunders) return good;
    return !good && prospect.odds().value >= judgement_.charge_odds.value - 30;
  }

  [[nodiscard]] std::optional<Intention> better_charge() const {
    if (!latitude_.may_charge || !troops_.charge.any()) return std::nullopt;
    std::optional<Intention> charge;
    Harm most = is_unsupported() ? -std::numeric_limits<Harm>::infinity() : most_;
    for (const Combatant* foe : outlook_.foes()) {
      if (rough_gap(block_.oblong, foe->block->oblong) > in_units(troops_.charge) + 2 || foe->is_doomed()) continue;
      const Onset onset = onset_of(survey_.board, block_, *foe->block, in_units(troops_.charge));
      if (onset.toll.obstacle) continue;
      const ChargeProspect prospect =
          survey_.prospect_of(unit_, *foe, lock_of_charge(survey_.board, block_, *foe->block, onset));
      if (!accepts(prospect, *foe)) continue;
      const Block there = survey_.board.moved(block_, onset.contact);
      // Nobody fires into a melee, so it is in danger there only if the melee ends at once.
      const Harm worth =
          prospect.done - prospect.taken + worth_of_progress(there) - weights::danger_in_melee * outlook_.danger(there);
      if (worth <= most && (judgement_.shrewd || unit_.has_muskets()) && !judgement_.blunders) continue;
      most = worth;
      charge = {{.unit = unit_.unit, .target = foe->unit.id, .charge = true},
                std::string(reason_to_charge(*foe, onset.flank))};
      if (!judgement_.shrewd) break;
    }
    return charge;
  }

  static std::string_view reason_to_charge(const Combatant& foe, bool flank) {
    if (flank) return "Their flank is open.";
    if (foe.shaken) return "They are shaken.";
    if (foe.troops->gun) return "It goes for the guns.";
    return foe.ready ? "It likes the odds." : "They have spent their activation.";
  }

  [[nodiscard]] std::string_view reason_to_fire() const {
    const Combatant& target = *shot_.target;
    if (is_near_breaking(survey_.known, target.unit)) return "They are near breaking.";
    if (target.shaken) return "They are shaken.";
    if (target.troops->gun) return "It means to silence the guns.";
    return &target == &nearest_ ? "They are the nearest." : "They are its best target.";
  }

  [[nodiscard]] std::string_view reason_to_stand() const {
    if (latitude_.must_advance) return "Its way is blocked.";
    if (block_.shape == Shape::column && latitude_.must_hold) return "It waits in column.";
    return troops_.fires ? "It has no shot, and keeps its ground." : "It waits for its moment.";
  }

  [[nodiscard]] std::string reason() const {
    const Block& there = best_->there;
    if (shot_.target != nullptr) return std::string(reason_to_fire());
    if (best_->formation == UnitFormation::square) return "Cavalry threaten it.";
    if (best_->formation == UnitFormation::line) return "It makes ready to fight.";
    if (lead_.crossing != nullptr && there.footprint.at != block_.footprint.at)
      return say("It makes for the {}.", lead_.crossing->kind);
    if (there.footprint == block_.footprint) return std::string(reason_to_stand());
    if (there.footprint.at == block_.footprint.at) return "It turns to face the enemy.";
    const double gone = (there.oblong.centre - unit_.centre()).length();
    if (latitude_.must_advance && gone < in_units(survey_.rules.general.least_advance) + 0.2)
      return survey_.is_defending() || errand_.at == Aimed::its_ground ? "It is in no hurry to leave its ground."
                                                                       : "It waits for room in the line.";
    if (outlook_.danger(there) < 0.7 * outlook_.danger(block_)) return "It gets out of harm's way.";
    if (troops_.gun) return "It seeks a better field of fire.";
    switch (errand_.at) {
      case Aimed::objective: return say("It makes for {}.", survey_.scenario.objectives[errand_.objective].name);
      case Aimed::convoy: return say("It escorts {}.", survey_.scenario.objectives[errand_.objective].name);
      case Aimed::station: return "It keeps in support of the line.";
      case Aimed::quarry: return "It looks for a chance to charge.";
      case Aimed::its_ground: return "It betters its ground.";
      case Aimed::enemy: break;
    }
    return "It closes with the enemy.";
  }

  const Survey& survey_;
  const Combatant& unit_;
  const Block& block_;
  const Troops& troops_;
  Latitude latitude_;
  Judgement judgement_;
  Outlook outlook_;
  Errand errand_;
  Lead lead_;
  const Combatant& nearest_;
  double gap_;  // to the nearest
  Degrees front_;
  Moves moves_;
  bool has_gunshot_ = false;  // from where it stands
  // The best move so far, its worth and its shot.
  const MoveOption* best_ = nullptr;
  Harm most_ = 0;
  ShotOption shot_;
};

}  // namespace

Intention best_manoeuvre(const Survey& survey, const Combatant& unit, Latitude latitude, Judgement judgement) {
  return Weigher(survey, unit, latitude, judgement).choose();
}

}  // namespace vedette::generalship
