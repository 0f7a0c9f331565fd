#include "gui/panels/raid/map_corrections.hpp"

namespace vedette::gui {
namespace {

void correction_item(const Desk& desk, std::string_view label, const Command& command) {
  if (menu_item(label, false, {}, desk.check(command))) desk.send(command);
}

}  // namespace

void MapCorrections::open(Point where) {
  where_ = where;
  ImGui::OpenPopup("corrections");
}

void MapCorrections::put_down(const Desk& desk, Point where) {
  const std::vector<Enemy>& enemies = desk.state.raid.value().enemies;
  if (carried_marker_) desk.send(CorrectMarker{carried_marker_, square_of(where)});
  if (carried_enemy_ && carried_enemy_->index() < enemies.size())
    desk.send(CorrectEnemy{carried_enemy_, Enemy{where, enemies[carried_enemy_->index()].bodies}});
  carried_marker_.reset();
  carried_enemy_.reset();
}

void MapCorrections::draw_enemies(const Desk& desk, const Raid& raid) {
  for (EnemyId id; id.index() < raid.enemies.size(); ++id.number) {
    const Enemy& enemy = raid.enemies[id.index()];
    if (square_of(enemy.at) != square_of(where_)) continue;
    const Scope scope(id.number);
    if (menu_item(say("Move the force of {}", enemy.men()), false, {}, desk.check(CorrectEnemy{id})))
      carried_enemy_ = id;
    correction_item(desk, say("Remove the force of {}", enemy.men()), CorrectEnemy{id});
  }
  claim_line(px(4));
  const Row row;
  stepper("Men", body_.men.value, {1, limits::men}, 20);
  choose("Arm", body_.arm);
  choose("Quality", body_.quality);
  const CorrectEnemy addition{.becomes = Enemy{where_, {body_}}};
  if (!button({"Add this force", Tone::plain, desk.check(addition)})) return;
  desk.send(addition);
  Popup::dismiss();
}

void MapCorrections::draw(const Desk& desk) {
  const Popup popup("corrections", 400);
  if (!popup) return;
  const Raid& raid = desk.state.raid.value();
  const Square square = square_of(where_);
  paragraph(say("Correct square {}", square), Face::strong);
  correction_item(desk, "Add a marker", CorrectMarker{.to = square});
  if (raid.markers_in(square) > 0) {
    if (menu_item("Move the marker", false, {}, desk.check(CorrectMarker{square}))) carried_marker_ = square;
    correction_item(desk, "Remove the marker", CorrectMarker{square});
  }
  correction_item(desk, "Put the raiders here", CorrectRaiders{.position = where_});
  draw_enemies(desk, raid);
}

}  // namespace vedette::gui
