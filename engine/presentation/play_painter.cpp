// Paints a raid's trail, the marks of its fights, and its markers and forces.
#include <algorithm>

#include "engine/files/house_rules.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/presentation/counter_painter.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

// Counters are larger than the forces that they stand for, so each is moved to the nearest place that is clear of those
// before it, in its own square if there is room.
class CounterLayout {
 public:
  void add(Vec wanted, Counter counter) {
    const Vec half{width_of(counter) / 2 + 0.2, counter_height * counter.scale / 2 + 0.25};
    const double badge = counter.badge.empty() ? 0 : 1.4;
    Piece piece{raid_map_size.kept_inside(wanted, half), half, badge, std::move(counter)};
    if (!is_clear(piece)) piece.at = clear_place_for(piece, square_of(point_of(wanted)));
    pieces_.push_back(std::move(piece));
  }

  void keep_clear(Vec centre, Vec half) { pieces_.push_back({centre, half, 0, std::nullopt}); }

  // The first lies on top.
  void paint(Canvas& canvas) const {
    for (auto piece = pieces_.rbegin(); piece != pieces_.rend(); ++piece) {
      if (const std::optional<Counter>& counter = piece->counter) paint_counter(canvas, piece->at, *counter);
    }
  }

 private:
  struct Piece {
    Vec at, half;
    double badge;  // its height, above the counter
    std::optional<Counter> counter;
  };

  [[nodiscard]] bool is_clear(const Piece& piece) const {
    return std::ranges::none_of(pieces_, [&](const Piece& other) {
      const double lower_badge = piece.at.y > other.at.y ? piece.badge : other.badge;
      return std::abs(piece.at.x - other.at.x) < piece.half.x + other.half.x &&
             std::abs(piece.at.y - other.at.y) < piece.half.y + other.half.y + lower_badge;
    });
  }

  [[nodiscard]] Vec clear_place_for(Piece piece, Square square) const {
    constexpr double cost_of_another_square = 5;
    const Vec wanted = piece.at;
    // Of two equal places, it takes the one that is further from the raiders.
    const double away = wanted.y > pieces_.front().at.y ? 1 : -1;
    std::pair<double, Vec> best{in_units(map_length), wanted};
    for (int row = 20; row >= -20; --row) {
      for (int column = -5; column <= 5; ++column) {
        piece.at = raid_map_size.kept_inside(wanted + Vec{1.5 * column, 0.6 * away * row}, piece.half);
        const double cost =
            (piece.at - wanted).length() + (square_of(point_of(piece.at)) == square ? 0 : cost_of_another_square);
        if (cost < best.first && is_clear(piece)) best = {cost, piece.at};
      }
    }
    return best.second;
  }

  std::vector<Piece> pieces_;
};

Rgba ink_of(const Stride& stride) {
  if (stride.side == Side::black) return map_ink::enemy;
  return stride.homeward ? map_ink::homeward : map_ink::raiders;
}

// The way out is in short dashes, and the way home an unbroken line.
void paint_stride(Canvas& canvas, const Stride& stride, const Line& path) {
  if (stride.homeward) return canvas.stroke(std::vector<Vec>(path.begin(), path.end()), 0.3, ink_of(stride));
  paint_dashes(canvas, path, 0.3, ink_of(stride), stride.retreat ? 1.2 : 0.45, 0.55);
}

// In a mission the enemy moves so often that only his latest moves are shown.
void paint_trail(Canvas& canvas, const Raid& raid) {
  const std::vector<Stride>& trail = raid.trail;
  for (const Stride& stride : trail) {
    if (!raid.mission || stride.side == Side::red || stride.turn + 1 >= raid.turn)
      paint_stride(canvas, stride, stride.path);
  }
  for (std::size_t i = 0; i < trail.size(); ++i) {
    const Stride& stride = trail[i];
    const bool goes_on = i + 1 < trail.size() && trail[i + 1].turn == stride.turn && trail[i + 1].side == Side::red;
    if (stride.side != Side::red || stride.path.empty() || goes_on) continue;
    const Vec end(stride.path.back());
    if (stride.homeward) {
      canvas.fill(shapes::box(end, 2, 2), ink_of(stride));
      canvas.fill(shapes::box(end, 1.72, 1.72), rgb(0xFBF6E9));
    } else {
      canvas.disc(end, 1.08, ink_of(stride));
      canvas.disc(end, 0.94, rgb(0xFBF6E9));
    }
    canvas.label(end, 1.35, ink_of(stride), std::to_string(stride.turn));
  }
}

// Crossed sabres, points up for a fight that was won and down for one that was lost.
void paint_fight(Canvas& canvas, Vec at, bool won) {
  const Rgba colour = won ? map_ink::raiders : map_ink::enemy;
  const double up = won ? 1 : -1;
  canvas.disc(at, 1.45, colour);
  canvas.disc(at, 1.3, map_ink::white);
  for (const double side : {-1.0, 1.0}) {
    const Vec blade = Vec{side, -up}.unit();
    canvas.stroke(std::array{at - blade * 1.1, at + blade * 1.15}, 0.22, colour);
    canvas.stroke(std::array{at - blade * 0.6 + blade.turned() * 0.38, at - blade * 0.6 - blade.turned() * 0.38}, 0.2,
                  colour);
  }
}

void paint_flames(Canvas& canvas, Vec at) {
  for (const auto& [size, tint] : {std::pair{1.25, rgb(0x3A2A22)}, {1.05, rgb(0xD9481C)}, {0.6, rgb(0xF6C445)}}) {
    const Vec heart = at + Vec{0, 1.25 - size} * 0.6;
    canvas.disc(heart, size, tint);
    canvas.fill(
        std::array{heart + Vec{-0.88, -0.47} * size, heart + Vec{0.15, -2} * size, heart + Vec{0.88, -0.47} * size},
        tint);
  }
}

void paint_incidents(Canvas& canvas, const Raid& raid) {
  for (const Incident& incident : raid.incidents) {
    if (incident.kind == IncidentKind::demolition) {
      paint_flames(canvas, Vec(incident.at));
    } else {  // beside the turn's number, which is often at the same place
      paint_fight(canvas, raid_map_size.kept_inside(Vec(incident.at) + Vec{2.5, 0}, {1.5, 1.5}),
                  incident.kind == IncidentKind::fight_won);
    }
  }
}

// The line as far as a share of the way along it.
Line part_of(const Line& line, double share) { return stretch_of(line, 0, length_of(line) * share); }

// A guard's counter stands north of his site, so as not to hide it, or south if the map's edge is in the way.
Vec counter_place(const Raid& raid, const Enemy& enemy) {
  const Vec at(enemy.at);
  if (!is_task_site(raid, enemy.at)) return at;
  const double distance = raid.mission ? 2.8 : 4;
  return at + Vec{0, at.y > 5.5 ? -distance : distance};
}

std::string_view burden_badge(Burden burden) {
  return Per<Burden, std::string_view>{names("", "with prisoners", "with prisoners", "with wagons")}[burden];
}

void paint_forces(Canvas& canvas, const Raid& raid, const RaidRules& rules) {
  CounterLayout layout;
  Counter ours{say("{}", raid.troopers), map_ink::raiders, {}, rules.quality};
  ours.arms[raid.mission && raid.mission->dismounted ? Arm::infantry : Arm::cavalry] = true;
  if (raid.mission) ours.badge = burden_badge(raid.mission->burden);
  if (raid.position && raid.troopers.any()) layout.add(Vec(raid.at()), ours);
  // He marches on his last sighting, and would otherwise hide it.
  if (const auto eye = place_of_eye(raid)) layout.keep_clear(*eye + Vec{0, 0.8}, {2.8, 1.6});
  for (const Incident& incident : raid.incidents) {
    if (incident.kind == IncidentKind::demolition) layout.keep_clear(Vec(incident.at) - Vec{0, 0.6}, {1.2, 1.2});
  }
  for (const Enemy& enemy : raid.enemies) layout.add(counter_place(raid, enemy), counter_for(enemy));
  for (Square square; on_map(square); ++square.number) {
    const int count = raid.markers_in(square);
    if (count > 0)
      layout.add(marker_place(raid, square),
                 {count <= 3 ? std::string(count, '?') : say("? x{}", count), map_ink::enemy});
  }
  for (const Detachment& party : raid.mission ? raid.mission->detachments : std::vector<Detachment>{})
    layout.add(Vec(party.at),
               {say("{}", party.men), map_ink::raiders, {{false, true}}, rules.quality, name_of(party.errand), 0.75});
  layout.paint(canvas);
}

}  // namespace

Vec marker_place(const Raid& raid, Square square) {
  const Vec centre(centre_of(square));
  const auto task = task_in(raid, square);
  if (!task && !raid.enemy_in(square)) return centre;
  Vec taken = centre;  // by a site or a counter, which the markers stand beside
  if (task) taken = Vec(site_point(raid, *task));
  const double eastward = taken.x > centre.x ? -4.2 : 4.2;
  return {taken.x + eastward, std::clamp(taken.y, centre.y - 1.5, centre.y + 4)};
}

void paint_objective(Canvas& canvas, Point at, bool destroyed) {
  const Vec centre(at);
  canvas.stroke(shapes::closed(shapes::ellipse(centre, 2.1, 2.1)), 0.36, map_ink::objective);
  if (!destroyed) return canvas.disc(centre, 0.45, map_ink::objective);
  for (const Vec arm : {Vec{1.5, 1.5}, Vec{1.5, -1.5}})
    canvas.stroke(std::array{centre - arm, centre + arm}, 0.5, map_ink::raiders);
}

void paint_play(Canvas& canvas, const Raid& raid) { paint_play(canvas, raid, standard_rules().raid); }

void paint_play(Canvas& canvas, const Raid& raid, const RaidRules& rules) {
  for (const RaidTask task : tasks_of(raid)) {
    if (!raid.mission) paint_objective(canvas, site_point(raid, task), task.done);
  }
  paint_trail(canvas, raid);
  if (raid.mission) paint_mission_notes(canvas, raid, rules);
  paint_incidents(canvas, raid);
  paint_forces(canvas, raid, rules);
}

bool has_motion(const Raid& before, const Raid& after) {
  return before.turn > 0 && after.trail.size() > before.trail.size();
}

void paint_motion(Canvas& canvas, const Raid& before, const Raid& after, double share) {
  paint_motion(canvas, before, after, share, standard_rules().raid);
}

void paint_motion(Canvas& canvas, const Raid& before, const Raid& after, double share, const RaidRules& rules) {
  if (share >= 1 || !has_motion(before, after)) return paint_play(canvas, after, rules);
  Raid now = before;
  const auto strides = std::span(after.trail).subspan(before.trail.size());
  for (std::size_t i = 0; i < strides.size(); ++i) {
    const double done = std::min(1.0, share * count_of(strides) - static_cast<double>(i));
    if (done <= 0 || strides[i].path.empty()) break;
    const Line ridden = part_of(strides[i].path, done);
    paint_stride(canvas, strides[i], ridden);
    if (strides[i].side == Side::red) {
      now.position = ridden.back();
    } else if (const auto rider = std::ranges::find(now.enemies, strides[i].path.front(), &Enemy::at);
               rider != now.enemies.end()) {
      rider->at = ridden.back();
    }
  }
  paint_play(canvas, now, rules);
}

}  // namespace vedette
