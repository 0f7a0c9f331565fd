#include "engine/ground/shapes.hpp"
#include "engine/presentation/map_painter.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

constexpr double counter_height = 2.9;

void paint_counter(Canvas& canvas, Vec at, Rgba colour, const std::string& text) {
  const double width = std::max(counter_height, 1.6 + 1.1 * static_cast<double>(text.size()));
  const Vec centre{std::clamp(at.x, width / 2 + 0.2, in_units(map_width) - width / 2 - 0.2),
                   std::clamp(at.y, counter_height / 2 + 0.2, in_units(map_length) - counter_height / 2 - 0.2)};
  canvas.fill(shapes::rounded_box(centre, width + 0.36, counter_height + 0.36, 0.6), map_ink::white);
  canvas.fill(shapes::rounded_box(centre, width, counter_height, 0.45), colour);
  canvas.label(centre, 2.2, map_ink::white, text);
}

// Counters are larger than the forces that they stand for, so one near the raiders' is moved north or south of it.
Vec clear_of(Vec at, std::optional<Vec> other) {
  constexpr double apart = counter_height + 0.5;
  if (!other || std::abs(at.x - other->x) > 5.4 || std::abs(at.y - other->y) >= apart) return at;
  const bool north = other->y > in_units(map_length) - 2 * apart || (at.y <= other->y && other->y > 2 * apart - 1.5);
  const double other_y = std::clamp(other->y, 1.7, in_units(map_length) - 1.7);
  if (north) return {at.x, other_y - apart};
  return {at.x, other_y + apart};
}

void paint_stride(Canvas& canvas, const Stride& stride, const Line& path) {
  const Rgba colour = stride.side == Side::red ? map_ink::raiders : map_ink::enemy;
  const double dash = stride.retreat ? 1.2 : 0.45;
  paint_dashes(canvas, path, 0.3, colour, dash, 0.55);
}

void paint_trail(Canvas& canvas, std::span<const Stride> trail) {
  for (const Stride& stride : trail) paint_stride(canvas, stride, stride.path);
  for (std::size_t i = 0; i < trail.size(); ++i) {
    const Stride& stride = trail[i];
    const bool goes_on = i + 1 < trail.size() && trail[i + 1].turn == stride.turn && trail[i + 1].side == Side::red;
    if (stride.side != Side::red || stride.path.empty() || goes_on) continue;
    const Vec end(stride.path.back());
    canvas.disc(end, 1.08, map_ink::raiders);
    canvas.disc(end, 0.94, rgb(0xFBF6E9));
    canvas.label(end, 1.35, map_ink::raiders, std::to_string(stride.turn));
  }
}

void paint_markers(Canvas& canvas, const Raid& raid, std::optional<Vec> raiders) {
  for (Square square; on_map(square); ++square.number) {
    const int count = raid.markers_in(square);
    if (count == 0) continue;
    const std::string text = count <= 3 ? std::string(count, '?') : say("? x{}", count);
    paint_counter(canvas, clear_of(marker_place(raid, square), raiders), map_ink::enemy, text);
  }
}

// The line as far as a share of the way along it.
Line part_of(const Line& line, double share) {
  Line part;
  double left = length_of(line) * share;
  for (std::size_t i = 0; i < line.size() && left >= 0; ++i) {
    part.push_back(line[i]);
    if (i + 1 < line.size()) left -= apart(line[i], line[i + 1]);
  }
  part.push_back(point_of(along(line, share)));
  return part;
}

// A guard's counter stands north of his site, so as not to hide it, or south if the map's edge is in the way.
Vec counter_place(const Raid& raid, const Enemy& enemy) {
  const Vec at(enemy.at);
  if (!is_task_site(raid, enemy.at)) return at;
  const double southward = at.y > 5.5 ? -4 : 4;
  return at + Vec{0, southward};
}

void paint_forces(Canvas& canvas, const Raid& raid) {
  std::optional<Vec> raiders;
  if (raid.position && raid.troopers.any()) raiders = Vec(raid.at());
  paint_markers(canvas, raid, raiders);
  for (const Enemy& enemy : raid.enemies) {
    const std::string text = enemy.bodies.empty() ? "?" : say("{}", enemy.men());
    paint_counter(canvas, clear_of(counter_place(raid, enemy), raiders), map_ink::enemy, text);
  }
  if (raiders) paint_counter(canvas, *raiders, map_ink::raiders, say("{}", raid.troopers));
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

void paint_play(Canvas& canvas, const Raid& raid) {
  for (const RaidTask task : tasks_of(raid)) paint_objective(canvas, site_point(raid, task), task.done);
  paint_trail(canvas, raid.trail);
  paint_forces(canvas, raid);
}

bool has_motion(const Raid& before, const Raid& after) {
  return before.turn > 0 && after.trail.size() > before.trail.size();
}

void paint_motion(Canvas& canvas, const Raid& before, const Raid& after, double share) {
  if (share >= 1 || !has_motion(before, after)) return paint_play(canvas, after);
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
  paint_play(canvas, now);
}

}  // namespace vedette
