#include "engine/colonel/forecast.hpp"

#include <algorithm>

namespace vedette::colonel {
namespace {

// The enemy's turns played over on the chart, as the rules would play them. A marker is taken to be in the middle of
// its square.
class Hunt {
 public:
  Hunt(Chart& chart, const Intelligence& known, const RaidRules& rules)
      : chart_(chart),
        known_(known),
        rules_(rules),
        alarm_(known.alarm),
        quiet_turns_(known.quiet_turns),
        sighting_(known.sighting) {
    for (const KnownMarker& marker : known.markers)
      pieces_.push_back({Vec(centre_of(marker.square)), nullptr, !marker.guards});
    for (const KnownForce& force : known.forces)
      pieces_.push_back({Vec(force.at), &force, force.assignment.role == ForceRole::patrol, !force.assignment.asleep});
    if (known.pursuer) pieces_.push_back({Vec(known.pursuer->at), &*known.pursuer, false, true});
  }

  void play_turn() {
    show_decoy();
    for (Piece& piece : pieces_) {
      piece.searching = false;
      if (piece.force != nullptr) move_force(piece);
    }
    if (sighting_ && alarm_ >= alarm_to_hunt) move_hunters();
    if (alarm_ > 0 && ++quiet_turns_ >= rules_.mission.alarm.quiet_turns) {
      quiet_turns_ = 0;
      --alarm_;
    }
    ++played_;
  }

  void note(std::array<Presence, map_squares>& squares) const {
    for (const Piece& piece : pieces_) {
      Presence& presence = squares[square_of(point_of(piece.at)).index()];
      presence.searching = presence.searching || piece.searching || piece.awake;
      if (piece.force == nullptr) {
        ++presence.markers;
        presence.watch = std::max(presence.watch, Watch::asleep);
        presence.on_guard = presence.on_guard || !piece.hunts;
        continue;
      }
      const Assignment& assignment = piece.force->assignment;
      Troops troops = piece.force->troops;
      const int growth_turns = rules_.mission.alarm.growth_turns;
      const int growths = (known_.turn + played_ - 1) / growth_turns - (known_.turn - 1) / growth_turns;
      const float grown = 1 + static_cast<float>(assignment.grows.value * growths) / std::max(troops.men, 1.0F);
      presence.troops.add({troops.men * grown, troops.worth * grown, troops.horse * grown});
      presence.watch = std::max(presence.watch, assignment.scouted ? Watch::scouted : Watch::asleep);
      if (piece.awake) presence.watch = Watch::awake;
      presence.on_guard = presence.on_guard || assignment.has_post();
    }
    for (const Point place : known_.ambush_places)
      squares[square_of(place).index()].ambush = 1 / static_cast<float>(known_.ambush_places.size());
  }

 private:
  struct Piece {
    Vec at;
    const KnownForce* force;  // null for a marker
    bool hunts;
    bool awake = false, searching = false, has_marched = false;
    Timetable timetable = {};  // a train's
  };

  void show_decoy() {
    const std::optional<PlannedDecoy>& decoy = known_.decoy;
    if (!decoy || played_ < decoy->turns_away || played_ >= decoy->turns_away + decoy->shows) return;
    sighting_ = decoy->goal;
    quiet_turns_ = -1;
    if (alarm_ < alarm_to_march) ++alarm_;
  }

  void move_force(Piece& piece) {
    Assignment assignment = piece.force->assignment;
    // A pursuer is taken to get as far as the raiders now are, and there to give up.
    if (known_.pursuer && piece.force == &*known_.pursuer && played_ <= (known_.enemy_moves_first ? 1 : 0)) {
      const bool waits = known_.pursuer_held || (known_.enemy_moves_first && played_ == 0);
      if (!waits) march(piece, known_.at);
      return;
    }
    if (piece.timetable.ends_at_a_cut && played_ >= count_of(piece.timetable.stops))
      assignment.role = ForceRole::reserve;
    if (assignment.role == ForceRole::train) {
      if (played_ == 0)
        piece.timetable =
            timetable_of(*chart_.terrain(), assignment, known_.turn, Forecast::horizon + 1, known_.cuts, rules_);
      if (played_ < count_of(piece.timetable.stops)) piece.at = Vec(piece.timetable.stops[played_]);
      return;
    }
    if (assignment.role == ForceRole::escort && !known_.wagon_road.empty()) {
      const bool with_them = !piece.has_marched && piece.force->at == assignment.post;
      assignment.post =
          wagons_after(known_.wagon_road, known_.plan->tasks[0], played_ + 1).value_or(known_.wagon_road.back());
      if (with_them) piece.at = Vec(assignment.post);
    }
    if (played_ < assignment.rallying) return;
    const auto to = marches_to(assignment, alarm_, sighting_, rules_.mission.alarm);
    if (to && *to != point_of(piece.at)) march(piece, *to);
  }

  void march(Piece& piece, Point to) {
    piece.awake = piece.has_marched = true;
    piece.at = after_a_march(chart_, *piece.force, piece.at, to, rules_);
  }

  void move_hunters() {
    const Vec sighting(sighting_.value());
    for (int hunter = 0; hunter < rules_.mission.alarm.hunters; ++hunter) {
      Piece* nearest = nullptr;
      for (Piece& piece : pieces_) {
        if (!piece.hunts || piece.searching) continue;
        if (nearest == nullptr || (piece.at - sighting).length() < (nearest->at - sighting).length()) nearest = &piece;
      }
      if (nearest == nullptr) return;
      const Vec towards = sighting - nearest->at;
      nearest->at = nearest->at + towards.unit() * std::min(towards.length(), in_units(rules_.mission.alarm.hunt_move));
      nearest->searching = true;
    }
  }

  Chart& chart_;
  const Intelligence& known_;
  const RaidRules& rules_;
  std::vector<Piece> pieces_;
  int alarm_, quiet_turns_;
  std::optional<Point> sighting_;
  int played_ = 0;
};

}  // namespace

Vec after_a_march(Chart& chart, const KnownForce& force, Vec from, Point to, const RaidRules& rules) {
  const Times& times = chart.times_to(chart.nearest(to), force.speeds(rules));
  StationIndex station = chart.nearest(point_of(from));
  const float left = times.turns[station] - share_of(rules.mission.alarm.march);
  if (times.turns[station] >= never) return from;
  if (left <= 0) return Vec(to);
  while (times.turns[times.next[station]] > left) station = times.next[station];
  const StationIndex next = times.next[station];
  const float share = (times.turns[station] - left) / (times.turns[station] - times.turns[next]);
  return Segment{Vec(chart[station].at), Vec(chart[next].at)}.at(share);
}

Forecast::Forecast(Chart& chart, const Intelligence& known, const RaidRules& rules) {
  Hunt hunt(chart, known, rules);
  for (int turn = 0; turn <= horizon; ++turn) {
    if (turn > 0 || known.enemy_moves_first) hunt.play_turn();
    hunt.note(turns_[turn]);
  }
}

std::optional<Point> wagons_in(const Intelligence& known, int turns_on) {
  return wagons_after(known.wagon_road, known.plan->tasks.at(0), turns_on + (known.enemy_moves_first ? 1 : 0));
}

}  // namespace vedette::colonel
