// Checking and carrying out how the general sets his army out, and how he amends that between sequences.
#include <algorithm>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

void take_postings(Battle& battle, Side side, const Dispositions& dispositions) {
  Force& force = battle.forces[side];
  for (UnitId id; id.index() < dispositions.units.size(); ++id.number) {
    const Posting& posting = dispositions.units[id.index()];
    battle.standing({side, id}).wing = posting.wing;
    battle.standing({side, id}).rearguard = posting.rearguard;
    if (battle.sequence > 0 && is_in_reserve(battle, {side, id}))
      battle.standing({side, id}).committed = !posting.reserve;
    force.plan.value().of(id).reserve = posting.reserve;
    force.army.units[id.index()].supports = posting.supports;
  }
  std::vector<UnitId>& posts = battle.full.value().sides[side].posts;
  posts.clear();
  for (std::size_t i = 0; i < dispositions.commanders.size(); ++i) {
    const CommanderPost& post = dispositions.commanders[i];
    posts.push_back(post.unit);
    std::optional<UnitId>& attached_to = force.army.commanders[i].attached_to;
    attached_to.reset();
    if (post.attached) attached_to = post.unit;
    if (battle.positions && i < battle.positions->commanders[side].size())
      field_steps::ride_behind(battle, side, CommanderId::at(i), post.unit);
  }
}

void deploy(const BattlePlay& play, Side side, const Dispositions& dispositions) {
  Battle& battle = play.battle;
  Plan& plan = battle.forces[side].plan.value();
  for (const Shift shift : dispositions.shifts) {
    play.log.add(Rule::deployment, Weight::detail, "The C.O. moves {} from place {} to place {}.",
                 battle.label({side, plan.line_up.at(shift.from.index())}), shift.from, shift.to);
    reposition(plan, shift);
  }
  Mind& mind = battle.full.value().sides[side].mind;
  mind = {mind.seed, dispositions.temper, {dispositions.plan}};
  take_postings(battle, side, dispositions);
  draw_up_armies(battle, play.rules);
  if (battle.positions) field_steps::deploy_side(play, side);
  for (const std::string& line : deployment_in_words(battle, play.rules, side))
    play.log.add(Rule::deployment, Weight::story, "{}", line);
  if (battle.full.value().circumstances_of(side).scouted) {
    mind.plans_told = 1;
    tell(play, Rule::secret_plan, Weight::story, {say("The scouts report: {}", plan_in_words(battle, side)), side});
  }
  battle.side = side;
  battle.phase = BattlePhase::laying_out;
}

void tell_of_changes(const BattlePlay& play, Side side, const Dispositions& dispositions) {
  const Battle& battle = play.battle;
  const Force& force = battle.forces[side];
  std::vector<std::string> committed;
  for (const UnitRef unit : battle.on_field(side)) {
    if (is_in_reserve(battle, unit) && !dispositions.units[unit.id.index()].reserve)
      committed.push_back(battle.label(unit));
  }
  if (!committed.empty())
    tell(play, Rule::secret_plan, Weight::highlight,
         {say("{} commits his reserve: {}.", side, listed(committed)), side});
  const std::vector<UnitId>& posts = battle.full.value().sides[side].posts;
  for (std::size_t i = 0; i < std::min(posts.size(), dispositions.commanders.size()); ++i) {
    const CommanderPost& post = dispositions.commanders[i];
    const Commander& commander = force.army.commanders[i];
    const bool moves = post.unit != posts[i] || post.attached != commander.attached_to.has_value();
    if (!moves || force.has_fallen(CommanderId::at(i))) continue;
    tell(play, Rule::general_orders, Weight::detail,
         {say("{} {} {}.", battle.called(side, CommanderId::at(i)), post.attached ? "joins" : "rides behind",
              battle.label({side, post.unit})),
          side, true});
  }
}

}  // namespace

Objection check_dispositions(const Battle& battle, const BattleRules& rules, const Deliberation& asked,
                             const Dispositions& dispositions) {
  const Force& force = battle.forces[asked.side];
  const Plan& plan = force.plan.value();
  const int shifts_allowed = asked.matter == Matter::deployment ? plan.repositions_left : 0;
  if (count_of(dispositions.shifts) > shifts_allowed) return refuse("The C.O. has not so many repositions.");
  for (const Shift shift : dispositions.shifts) {
    if (std::max(shift.from, shift.to).index() >= plan.line_up.size()) return refuse("The line-up has no such place.");
  }
  if (!can_follow(battle, asked.side, dispositions.plan)) return refuse("That plan is not open to this C.O.");
  if (dispositions.units.size() != force.units.size() || dispositions.commanders.size() != force.army.commanders.size())
    return refuse("Every unit and commander needs a post.");
  const auto held_back = std::ranges::count(dispositions.units, true, &Posting::reserve);
  if (held_back > most_in_reserve(force.army, rules)) return refuse("The C.O. may not keep so large a reserve.");
  for (const Posting& posting : dispositions.units) {
    if (posting.supports && !battle.knows({asked.side, *posting.supports})) return refuse("There is no such unit.");
  }
  for (const CommanderPost& post : dispositions.commanders) {
    if (!battle.knows({asked.side, post.unit})) return refuse("There is no such unit.");
  }
  return {};
}

void take_dispositions(const BattlePlay& play, const Deliberation& asked, const Dispositions& dispositions) {
  if (asked.matter == Matter::deployment) return deploy(play, asked.side, dispositions);
  tell_of_changes(play, asked.side, dispositions);
  take_postings(play.battle, asked.side, dispositions);
  std::vector<BattlePlan>& plans = play.battle.full.value().sides[asked.side].mind.plans;
  if (plans.empty() || plans.back() != dispositions.plan) plans.push_back(dispositions.plan);
  review_from(play, asked.side == Side::red ? std::optional(Side::black) : std::nullopt);
}

}  // namespace vedette::full_steps
