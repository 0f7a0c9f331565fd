// Changing where a unit is, and the moves that the rules make for it.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/field/drawing_up.hpp"

namespace vedette::field_steps {
namespace {

constexpr std::size_t most_motions = 200;

void record(Battle& battle, const Motion& motion) {
  Positions& positions = battle.positions.value();
  if (positions.motions.size() >= most_motions) positions.motions.erase(positions.motions.begin());
  positions.motions.push_back(motion);
  ++positions.motions_made;
}

// Near its own edge if there is room, and failing that wherever it is put, for the player to drag away.
void bring_back(Battle& battle, const BattleRules& rules, UnitRef unit) {
  const BattleScenario& scenario = scenario_of(battle);
  const Stance wanted = scenario.area_of(unit.side, scenario.part(unit.side).deploy).stance();
  const Block block = block_at(battle, rules, unit, wanted);
  const std::optional<Stance> room = room_near(board_of(battle, rules), block, wanted, ground_sides.high);
  set_footprint(battle, unit, block.footprint.moved_to(room.value_or(wanted)));
}

void find_units_to_follow(Battle& battle, Side side) {
  const std::vector<Rider>& riders = battle.positions.value().commanders[side];
  for (CommanderId id; id.index() < riders.size(); ++id.number) {
    if (battle.standing({side, riders[id.index()].follows}).footprint) continue;
    std::vector<UnitRef> units = battle.on_field(side);
    std::erase_if(units, [&](UnitRef unit) { return !battle.standing(unit).footprint; });
    if (units.empty()) return;
    const auto distance = [&](UnitRef unit) {
      return apart(battle.standing(unit).footprint->at, riders[id.index()].at);
    };
    ride_behind(battle, side, id, std::ranges::min(units, {}, distance).id);
  }
}

// The player has been told of the `wanted` distance already, so he is told again if the unit falls short of it.
void move_to_stance(const BattlePlay& play, const Block& block, Stance stance, MotionKind kind, Distance wanted) {
  Battle& battle = play.battle;
  const Distance gone = nearest_distance(apart(block.footprint.at, stance.at));
  if (play.log.wanted() && gone + Distance{hundredths / 4} < wanted) {
    const std::string name = battle.label(unit_of(block));
    full_steps::tell(play, Rule::field_moves, Weight::detail,
                     {gone.any() ? say("{} has room to go only {}.", name, on_tape(gone, play.rules.field))
                                 : say("{} has no room to go.", name),
                      block.side});
  }
  if (stance != block.footprint.stance()) relocate(play, unit_of(block), block.footprint.moved_to(stance), kind);
}

}  // namespace

void ride_behind(Battle& battle, Side side, CommanderId commander, UnitId unit) {
  constexpr double attached_gap = 0.7, usual_gap = 2.2, abreast = 2.2;
  std::vector<Rider>& riders = battle.positions.value().commanders[side];
  Rider& rider = riders.at(commander.index());
  rider.follows = unit;
  const std::optional<Footprint>& footprint = battle.standing({side, unit}).footprint;
  if (!footprint) return;
  const Oblong oblong(*footprint);
  const bool attached = battle.forces[side].army.commanders[commander.index()].attached_to == unit;
  const auto others = std::ranges::count(riders.begin(), riders.begin() + commander.number - 1, unit, &Rider::follows);
  const Vec offset{abreast * static_cast<double>(others) - oblong.half_width / 2,
                   -oblong.half_depth - (attached ? attached_gap : usual_gap)};
  const GroundSize size = scenario_of(battle).ground->size;
  rider.at = size.nearest_point(size.kept_inside(oblong.world(offset), {1, 1}));
}

void set_footprint(Battle& battle, UnitRef unit, const Footprint& footprint) {
  battle.standing(unit).footprint = footprint;
  reckon_at(battle, unit, Oblong(footprint).front());
  if (!battle.positions) return;
  const std::vector<Rider>& riders = battle.positions->commanders[unit.side];
  for (CommanderId id; id.index() < riders.size(); ++id.number) {
    if (riders[id.index()].follows == unit.id) ride_behind(battle, unit.side, id, unit.id);
  }
}

void relocate(const BattlePlay& play, UnitRef unit, const Footprint& footprint, MotionKind kind) {
  record(play.battle, {kind, unit, play.battle.standing(unit).footprint.value(), footprint});
  set_footprint(play.battle, unit, footprint);
  notice_claims(play);
}

void record_combat(const BattlePlay& play, MotionKind kind, const Exchange& exchange, Figures inflicted,
                   Figures suffered) {
  Battle& battle = play.battle;
  const std::optional<Footprint>& from = battle.standing(exchange.by).footprint;
  const std::optional<Footprint>& to = battle.standing(exchange.at).footprint;
  if (!from || !to) return;
  Motion motion{kind, exchange.by, *from, *to, inflicted, suffered};
  if (kind != MotionKind::melee) {
    const Board board = board_of(battle, play.rules);
    const Block* firer = board.find(exchange.by.side, exchange.by.id);
    const Block* target = board.find(exchange.at.side, exchange.at.id);
    if (firer != nullptr && target != nullptr)
      motion.struck = board.ground->size.nearest_point(line_of_fire(board, *firer, *target, any_range).path.to);
  }
  record(battle, motion);
}

void tidy_positions(Battle& battle, const BattleRules& rules) {
  for (const Side side : every<Side>()) {
    const bool deployed = battle.sequence > 0 || !battle.full.value().sides[side].mind.plans.empty() ||
                          (!battle.is_automatic(side) && battle.phase != BattlePhase::muster);
    for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
      std::optional<Footprint>& footprint = battle.standing(unit).footprint;
      const bool on_field = battle.state(unit).on_field();
      if (on_field && !footprint && deployed) bring_back(battle, rules, unit);
      if (on_field || !footprint) continue;
      record(battle, {MotionKind::departure, unit, *footprint, *footprint});
      footprint.reset();
    }
    find_units_to_follow(battle, side);
  }
}

bool force_move(const BattlePlay& play, UnitRef unit, const Movement& move) {
  const Battle& battle = play.battle;
  const Board board = board_of(battle, play.rules);
  const Block* block = board.find(unit.side, unit.id);
  if (block == nullptr || !move.distance.any()) return true;
  if (move.heading == Heading::back) {
    if (would_leave_table(battle, *block, move.distance)) return false;
    const MotionKind kind = battle.state(unit).shaken() ? MotionKind::flight : MotionKind::move;
    move_to_stance(play, *block, stance_going_back(battle, board, *block, move.distance), kind, move.distance);
  } else {
    move_to_stance(play, *block, stance_going_on(board, *block, move.distance), MotionKind::move, {});
  }
  return true;
}

void push_back(const BattlePlay& play, UnitRef unit, UnitRef other, Distance gap) {
  const Board board = board_of(play.battle, play.rules);
  const Block* block = board.find(unit.side, unit.id);
  const Block* from = board.find(other.side, other.id);
  if (block == nullptr || from == nullptr) return;
  const double distance = in_units(gap) - gap_between(block->oblong, from->oblong);
  const Vec touch = from->oblong.nearest_to(block->oblong.centre);
  const Degrees away = bearing_of(block->oblong.nearest_to(touch) - touch);
  const Stance stance =
      furthest_along(board, *block, away, block->footprint.facing, {distance, distance, true}, Degrees{60});
  move_to_stance(play, *block, stance, MotionKind::move, nearest_distance(distance));
}

}  // namespace vedette::field_steps
