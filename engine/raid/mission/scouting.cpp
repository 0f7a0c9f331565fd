// Scouting a square: its markers are cut for, and stay asleep.
#include <algorithm>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

void report_on(const RaidPlay& play, MarkerPlace place, Card card) {
  Raid& raid = play.raid;
  const Square square = square_of(place.at);
  if (card.rank == Rank::king)
    return play.log.add(Rule::scouting, Weight::story, "The marker in square {} was a false report.", square);
  const Assignment assignment{place.guards ? ForceRole::guard : ForceRole::patrol, place.at, true, true};
  raid.enemies.push_back({place.at, {body_for(card, play.rules.forces)}, false, assignment});
  if (play.log.wanted())
    play.log.add(Rule::scouting, Weight::story, "The scouts find {} in square {}.",
                 in_companies(raid.enemies.back(), play.rules), square);
}

bool is_worth_scouting(const Raid& raid, Square square) {
  const auto in_square = [&](Point point) { return square_of(point) == square; };
  const std::optional<Ambush>& ambush = raid.mission.value().ambush;
  return raid.markers_in(square) > 0 || (ambush && std::ranges::any_of(ambush->places, in_square)) ||
         std::ranges::any_of(raid.enemies, [&](const Enemy& enemy) {
           return in_square(enemy.at) && enemy.asleep() && !enemy.assignment->scouted;
         });
}

}  // namespace

namespace mission_steps {

bool scout(const RaidPlay& play, SquareSet squares) {
  Raid& raid = play.raid;
  MissionState& mission = state_of(play);
  const SquareSet suspected{mission.ambush ? squares_of(mission.ambush->places).bits & squares.bits : 0};
  if (!search_for_ambush(raid, squares) && suspected != SquareSet{} && play.log.wanted())
    play.log.add(Rule::scouting, Weight::story, "His posted force is not in {}.", squares_in_words(suspected, "or"));
  for (Enemy& enemy : raid.enemies) {
    if (!squares.has(square_of(enemy.at)) || !enemy.asleep() || std::exchange(enemy.assignment->scouted, true))
      continue;
    play.log.add(Rule::scouting, Weight::story, "The scouts mark his pickets in square {}.", square_of(enemy.at));
  }
  mission.scouting = {};
  int cards = 0;
  for (const Square marker : raid.markers) {
    if (!squares.has(marker) || count_of(raid.enemies) + cards >= limits::forces) continue;
    mission.scouting.add(marker);
    ++cards;
  }
  if (cards > 0) raid_steps::await(play, Purpose::scouting, Side::black, cards);
  return cards > 0;
}

// The cards go to the squares in order.
void take_scouting(const RaidPlay& play, const Cards& cards) {
  Raid& raid = play.raid;
  MissionState& mission = state_of(play);
  std::vector<MarkerPlace> places = marker_places_of(raid);
  std::ranges::stable_sort(places, {}, [](MarkerPlace place) { return square_of(place.at); });
  raid.markers.clear();
  mission.marker_places.clear();
  auto card = cards.begin();
  for (const MarkerPlace place : places) {
    if (card != cards.end() && mission.scouting.has(square_of(place.at))) {
      report_on(play, place, *card++);
    } else {
      raid.markers.push_back(square_of(place.at));
      mission.marker_places.push_back(place);
    }
  }
  mission.scouting = {};
  resume_move(play);
}

}  // namespace mission_steps

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const Scout& command) {
  if (auto objection = mission_steps::check_option(raid, rules, MissionOption::scouting)) return objection;
  if (auto objection = mission_steps::check_move_left(raid, share_of_turn(rules.mission.sight.scouting), "Scouting"))
    return objection;
  if (!on_map(command.square)) return refuse("The squares are 1 to {}, not {}.", map_squares, command.square);
  if (!are_adjacent(command.square, raid.square()))
    return refuse("Square {} is not next to yours, which is {}.", command.square, raid.square());
  if (!is_worth_scouting(raid, command.square))
    return refuse("There is nothing to find out in square {}.", command.square);
  return {};
}

void perform(const RaidPlay& play, const Scout& command) {
  play.raid.move_left -= share_of_turn(play.rules.mission.sight.scouting);
  play.log.add(Rule::scouting, Weight::detail, "Scouts go into square {}.", command.square);
  if (!mission_steps::scout(play, SquareSet::only(command.square))) mission_steps::resume_move(play);
}

}  // namespace raid_steps
}  // namespace vedette
