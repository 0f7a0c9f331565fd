// A fight's quick result, and what follows any fight.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

// Beaten raiders retreat to this much of a move short of the south edge, as only the player may take them off the map.
constexpr TurnShare short_of_home{500};

// The bodies' survivors when the whole force is cut down to `left`, each losing its share.
std::vector<Men> shared_out(const Enemy& enemy, Men left) {
  std::vector<Men> survivors;
  std::int64_t had = enemy.men().value;
  for (const Body& body : enemy.bodies) {
    const std::int64_t share = had > 0 ? std::int64_t{left.value} * body.men.value / had : 0;
    survivors.emplace_back(static_cast<int>(share));
    left -= survivors.back();
    had -= body.men.value;
  }
  return survivors;
}

// With terrain hidden, the route is chosen afresh on entering each new square.
void raiders_retreat(Raid& raid, const RaidRules& rules) {
  const Speeds speeds = raiders_speeds(raid, rules);
  Progress move{.ridden = {raid.at()}};
  do {
    const auto route =
        known_terrain(raid, rules).quickest(trip_over(raid, rules, move.ridden.end(), speeds, Goal::south_edge));
    if (!route) break;
    const TurnShare budget = std::clamp(route->cost(speeds) - short_of_home, TurnShare{}, whole_turn - move.spent);
    move.extend(follow(*route, speeds, budget, unseen_squares(raid, rules)));
    raid.explored.add(move.entered);
  } while (move.halted);
  raid.trail.push_back({raid.turn, Side::red, move.ridden.line(), raid.troopers, true});
  raid.position = move.ridden.end();
}

void after_victory(const RaidPlay& play, const Enemy& foe) {
  if (play.raid.mission) mission_steps::take_his_ground(play, foe);
  if (!foe.men().any()) return;
  if (play.raid.mission) return mission_steps::drive_off(play, foe);
  raid_steps::retreat_north(play, foe);
  play.log.add(Rule::fight, Weight::story, "The enemy retreats north and disperses.");
}

void after_defeat(const RaidPlay& play, const Enemy& foe) {
  if (play.raid.mission && mission_steps::drive_back_raiders(play, foe)) return;
  raiders_retreat(play.raid, play.rules);
  play.log.add(Rule::fight, Weight::story, "They retreat south to square {}.", play.raid.square());
}

}  // namespace

QuickResult quick_result(const Raid& raid, const RaidRules& rules, Die raiders, Die enemy) {
  const QuickFightRules& quick = rules.quick;
  constexpr std::int64_t percent = 100;
  const std::int64_t surprise = raid.meeting == Meeting::surprise ? quick.surprise.value : percent;
  const std::int64_t defence = enemy_defends(raid) ? quick.defending.value : percent;
  // Scores are in ten-thousandths, being a product of two percentages.
  const std::int64_t ours = std::int64_t{raid.troopers.value} * quick.quality[rules.quality].value *
                            (raiders.pips + quick.die_bonus) * surprise * fighting_worth(raid, rules).value / percent;
  std::int64_t theirs = 0;
  for (const Body& body : raid.foe().bodies) theirs += std::int64_t{body.men.value} * quick.quality[body.quality].value;
  theirs *= (enemy.pips + quick.die_bonus) * defence;

  const std::int64_t divisor = quick.loss_divisor * percent * percent;
  const auto loss = [&](std::int64_t score, Men present) {
    return Men{static_cast<int>(std::min<std::int64_t>((score + divisor / 2) / divisor, present.value))};
  };
  const bool won = ours > theirs;
  if (!won && raid.mission && raid.mission->dismounted) theirs = theirs * rules.mission.on_foot.beaten.value / percent;
  return {won, loss(theirs, raid.troopers), loss(ours, raid.foe().men())};
}

double quick_chance(const Raid& raid, const RaidRules& rules) {
  int wins = 0;
  for (int ours = 1; ours <= die_faces; ++ours) {
    for (int theirs = 1; theirs <= die_faces; ++theirs) {
      if (quick_result(raid, rules, Die{ours}, Die{theirs}).won) ++wins;
    }
  }
  return static_cast<double>(wins) / (die_faces * die_faces);
}

void settle_fight(const RaidPlay& play, bool won, Men troopers, const std::vector<Men>& survivors) {
  Raid& raid = play.raid;
  Enemy foe = raid.foe();
  raid.enemies.pop_back();
  const Men faced = foe.men();
  for (std::size_t i = 0; i < foe.bodies.size(); ++i) foe.bodies[i].men = survivors.at(i);
  std::erase_if(foe.bodies, [](const Body& body) { return !body.men.any(); });
  const std::string_view result = won ? "win" : "lose";
  std::string enemy_loss;
  if (faced > foe.men() && play.log.wanted()) enemy_loss = say(" The enemy loses {}.", faced - foe.men());
  play.log.add(Rule::fight, Weight::highlight, "The raiders {} the fight in square {}, losing {}: {} remain.{}", result,
               raid.square(), raid.troopers - troopers, troopers, enemy_loss);
  raid.troopers = troopers;
  raid.raiders_die.reset();
  raid.incidents.push_back({won ? IncidentKind::fight_won : IncidentKind::fight_lost, raid.turn, raid.at()});
  if (raid.mission) mission_steps::count_fight(play, won, faced - foe.men());
  raid.lost_to_guard = raid.lost_to_guard || (!won && Vicinity(raid).task().has_value());

  if (!won && foe.men().any()) raid.enemies.push_back(foe);
  if (!troopers.any()) return raid_steps::end_raid(play, Outcome::wiped_out);
  if (won) {
    after_victory(play, foe);
  } else {
    after_defeat(play, foe);
  }
  raid_steps::go_on(play);
}

namespace raid_steps {

Point retreat_north(const RaidPlay& play, const Enemy& enemy) {
  Raid& raid = play.raid;
  const Speeds speeds = enemy.speeds(play.rules);
  const auto route = raid.scenario.map.quickest(trip_over(raid, play.rules, enemy.at, speeds, Goal::north_edge));
  if (!route) return enemy.at;
  const Route retreat = follow(*route, speeds, whole_turn).ridden;
  raid.trail.push_back({raid.turn, Side::black, retreat.line(), enemy.men(), true});
  return retreat.end();
}

Objection check_that(const Raid& raid, const RaidRules&, const FightResult& command) {
  if (raid.phase != RaidPhase::facing) return refuse("There is no enemy before you.");
  if (command.troopers < Men{} || command.troopers > raid.troopers) {
    return refuse("The surviving troopers must be 0 to {}, not {}.", raid.troopers, command.troopers);
  }
  if (command.enemy && (*command.enemy < Men{} || *command.enemy > raid.foe().men())) {
    return refuse("The surviving enemy must be 0 to {}, not {}.", raid.foe().men(), *command.enemy);
  }
  return {};
}

void perform(const RaidPlay& play, const FightResult& command) {
  const Enemy& foe = play.raid.foe();
  settle_fight(play, command.won, command.troopers, shared_out(foe, command.enemy.value_or(foe.men())));
}

void take_quick_die(const RaidPlay& play, Die die) {
  Raid& raid = play.raid;
  if (!raid.raiders_die) {
    raid.raiders_die = die;
    play.log.add(Rule::fight, Weight::detail, "For a quick result, the raiders roll {}.", die);
    return await(play, Purpose::quick_fight, Side::black);
  }
  play.log.add(Rule::fight, Weight::detail, "The enemy rolls {}.", die);
  const QuickResult result = quick_result(raid, play.rules, *raid.raiders_die, die);
  settle_fight(play, result.won, raid.troopers - result.raiders_lose,
               shared_out(raid.foe(), raid.foe().men() - result.enemy_loses));
}

}  // namespace raid_steps
}  // namespace vedette
