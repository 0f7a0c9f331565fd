// Meeting the enemy: whether he sees the raiders, and who he turns out to be.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::raid_steps {
namespace {

// Makes one force, last in the list, of the pursuer and of every known enemy in the raiders' vicinity.
void gather_foe(Raid& raid) {
  const Vicinity vicinity(raid);
  Enemy foe{vicinity.waking_place()};
  const auto takes_part = [&](const Enemy& enemy) { return enemy.pursuing || vicinity.holds(enemy.at); };
  for (const Enemy& enemy : raid.enemies) {
    if (!takes_part(enemy)) continue;
    if (foe.bodies.empty() || enemy.pursuing) foe.at = enemy.at;
    merge_into(foe, enemy);
  }
  std::erase_if(raid.enemies, takes_part);
  raid.enemies.push_back(std::move(foe));
  raid.flight_begins = false;
}

std::string_view stance_of_foe(const Raid& raid) {
  if (raid.meeting == Meeting::surprise) return "are taken by surprise";
  return enemy_defends(raid) ? "will defend" : "will attack";
}

void face_foe(const RaidPlay& play) {
  Raid& raid = play.raid;
  raid.phase = RaidPhase::facing;
  if (play.log.wanted())
    play.log.add(Rule::contact, Weight::story, "The enemy are {}, who {}.",
                 force_in_words(raid, raid.foe(), play.rules), stance_of_foe(raid));
}

}  // namespace

void merge_into(Enemy& force, const Enemy& other) {
  force.bodies.insert(force.bodies.end(), other.bodies.begin(), other.bodies.end());
  if (!other.assignment) return;
  const bool gains_post = force.assignment && !force.assignment->has_post() && other.assignment->has_post();
  if (force.assignment && !gains_post) return;
  force.assignment = other.assignment;
  force.assignment->asleep = force.assignment->scouted = false;
}

void make_contact(const RaidPlay& play) {
  if (play.raid.mission) return mission_steps::make_contact(play);
  if (!Vicinity(play.raid).holds_awake_enemy()) return await(play, Purpose::contact, Side::black);
  play.log.add(Rule::contact, Weight::highlight, "The enemy in square {} is awake, and sees the raiders.",
               play.raid.square());
  meet(play, Meeting::seen);
}

void take_contact(const RaidPlay& play, Die die) {
  Raid& raid = play.raid;
  if (raid.mission) return mission_steps::take_contact(play, die);
  if (Vicinity(raid).markers() == 0) return go_on(play);  // the marker was corrected away meanwhile
  if (play.rules.seen_on.at(die.index())) return be_seen(play);
  play.log.add(Rule::contact, Weight::highlight, "The enemy in square {} is asleep.", raid.square());
  if (raid.part != TurnPart::raiders) return go_on(play);
  raid.phase = RaidPhase::unseen;
}

void be_seen(const RaidPlay& play) {
  play.log.add(Rule::contact, Weight::highlight, "The raiders are seen in square {}.", play.raid.square());
  meet(play, Meeting::seen);
}

void meet(const RaidPlay& play, Meeting meeting) {
  Raid& raid = play.raid;
  raid.meeting = meeting;
  raid.contacts.add(raid.square());
  if (meeting == Meeting::surprise)
    play.log.add(Rule::contact, Weight::story, "The raiders attack the sleepers in square {}.", raid.square());
  if (meeting == Meeting::turned) play.log.add(Rule::pursuit, Weight::story, "The raiders turn on their pursuer.");
  gather_foe(raid);
  if (raid.mission) mission_steps::wake_foe(play);
  const int markers = Vicinity(raid).markers();
  if (markers == 0) return face_foe(play);
  std::erase(raid.markers, raid.square());
  await(play, Purpose::force, Side::black, markers);
}

void stop_facing(const RaidPlay& play) {
  if (play.raid.part != TurnPart::opening) return go_on(play);
  play.raid.meeting = Meeting::none;
  play.raid.phase = RaidPhase::riding;
}

Objection check_not_facing(const Raid& raid) {
  if (raid.phase == RaidPhase::facing) return refuse("The enemy is before you: fight or run.");
  return {};
}

void take_force(const RaidPlay& play, const Cards& cards) {
  Raid& raid = play.raid;
  const bool joining = raid.meeting == Meeting::none;
  Enemy& enemy = joining ? pursuer_of(raid) : raid.enemies.at(raid.enemies.size() - 1);
  for (const Card card : cards) enemy.bodies.push_back(body_for(card, play.rules.forces));
  if (!joining) return face_foe(play);
  play.log.add(Rule::pursuit, Weight::highlight, "The chase wakes more of the enemy. The pursuers are now {}.", enemy);
  measure_gap(play);
}

}  // namespace vedette::raid_steps
