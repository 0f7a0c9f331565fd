// Running from the enemy, until he catches the raiders or gives up.
#include <stdexcept>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/steps.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::raid_steps {
namespace {

constexpr int sixths = 6;

std::string pace_of(int share) {
  switch (share) {
    case 3: return "half a move";
    case 4: return "two thirds of a move";
    case sixths: return "a full move";
    default: return say("{}/6 of a move", share);
  }
}

// Which enemies join a pursuer as he passes: those in a square that both he and the fleeing raiders entered, and on a
// bank that he rode along.
struct Chase {
  SquareSet squares;
  Line path;

  [[nodiscard]] bool reaches(const Raid& raid, Point post) const {
    return squares.has(square_of(post)) && std::ranges::any_of(path, [&](Point point) {
             return Vicinity(raid, raid.scenario.map.network(), point).shares_bank_with(post);
           });
  }
  [[nodiscard]] bool wakes(const Raid& raid, Square marker) const {
    const auto post = guard_post(raid, marker);
    return post ? reaches(raid, *post) : squares.has(marker);
  }
};

// A known force that the pursuer passes joins the chase. Unlike a marker, it needs no card for its strength.
void join_known_forces(const RaidPlay& play, const Chase& chase) {
  Raid& raid = play.raid;
  const auto joins = [&](const Enemy& enemy) { return !enemy.pursuing && chase.reaches(raid, enemy.at); };
  Enemy& pursuer = pursuer_of(raid);
  for (const Enemy& enemy : raid.enemies) {
    if (!joins(enemy)) continue;
    merge_into(pursuer, enemy);
    play.log.add(Rule::pursuit, Weight::story, "The {} in square {} join the chase.", enemy, square_of(enemy.at));
  }
  std::erase_if(raid.enemies, joins);
}

}  // namespace

Enemy& pursuer_of(Raid& raid) {
  const Enemy* pursuer = raid.pursuer();
  if (pursuer == nullptr) throw std::logic_error("Nobody is pursuing the raiders.");
  return raid.enemies[pursuer - raid.enemies.data()];
}

void run(const RaidPlay& play) {
  Raid& raid = play.raid;
  raid.enemies.at(raid.enemies.size() - 1).pursuing = true;
  raid.flight_begins = true;
  raid.fled_through = {};
  raid.fled_through.add(raid.square());
  play.log.add(Rule::pursuit, Weight::story, "The raiders run.");
  stop_facing(play);
}

void take_pursuit(const RaidPlay& play, Die die) {
  Raid& raid = play.raid;
  Enemy& pursuer = pursuer_of(raid);
  const int share = play.rules.pursuit_sixths.at(die.index());
  const Speeds speeds = pursuer.speeds(play.rules);
  Chase chase;
  if (const auto route =
          raid.scenario.map.quickest(trip_over(raid, play.rules, pursuer.at, speeds, Goal::point, raid.at()))) {
    const Progress progress = follow(*route, speeds, TurnShare{whole_turn.value * share / sixths});
    pursuer.at = progress.ridden.end();
    chase = {{progress.entered.bits & raid.fled_through.bits}, progress.ridden.line()};
    raid.trail.push_back({raid.turn, Side::black, chase.path, pursuer.men()});
  }
  if (play.log.wanted()) {
    play.log.add(Rule::pursuit, Weight::story, "The pursuer makes {}, and is {} behind.", pace_of(share),
                 measured(apart(pursuer.at, raid.at()), play.rules));
  }
  join_known_forces(play, chase);
  const auto woken =
      static_cast<int>(std::erase_if(raid.markers, [&](Square marker) { return chase.wakes(raid, marker); }));
  if (woken > 0) return await(play, Purpose::force, Side::black, woken);
  measure_gap(play);
}

void measure_gap(const RaidPlay& play) {
  Raid& raid = play.raid;
  Enemy& pursuer = pursuer_of(raid);
  const Distance gap = nearest_distance(apart(pursuer.at, raid.at()));
  if (gap <= play.rules.caught_within && Vicinity(raid).shares_bank_with(pursuer.at)) {
    play.log.add(Rule::contact, Weight::highlight, "The raiders are caught in square {}, and must fight.",
                 raid.square());
    return meet(play, Meeting::caught);
  }
  if (gap >= play.rules.escaped_at) {
    pursuer.pursuing = false;
    play.log.add(Rule::pursuit, Weight::story, "He gives up the chase in square {}.", square_of(pursuer.at));
    if (Vicinity(raid).markers() > 0) return make_contact(play);
  }
  go_on(play);
}

}  // namespace vedette::raid_steps
