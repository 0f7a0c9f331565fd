#include "gui/panels/raid/map_corrections.hpp"

namespace vedette::gui {
namespace {

void correction_item(const PanelContext& context, std::string_view label, const Command& command) {
  if (menu_item(label, false, {}, context.check(command))) context.send(command);
}

}  // namespace

void MapCorrections::open(Point where) {
  where_ = where;
  ImGui::OpenPopup("corrections");
}

void MapCorrections::put_down(const PanelContext& context, Point where) {
  const std::vector<Enemy>& enemies = context.state.raid.value().enemies;
  if (carried_marker_) context.send(CorrectMarker{carried_marker_, square_of(where)});
  if (carried_enemy_ && carried_enemy_->index() < enemies.size())
    context.send(CorrectEnemy{carried_enemy_, Enemy{where, enemies[carried_enemy_->index()].bodies}});
  carried_marker_.reset();
  carried_enemy_.reset();
}

void MapCorrections::draw_enemies(const PanelContext& context, const Raid& raid) {
  for (EnemyId id; id.index() < raid.enemies.size(); ++id.number) {
    const Enemy& enemy = raid.enemies[id.index()];
    if (square_of(enemy.at) != square_of(where_)) continue;
    const Scope scope(id.number);
    if (menu_item(say("Move the force of {}", enemy.men()), false, {}, context.check(CorrectEnemy{id})))
      carried_enemy_ = id;
    correction_item(context, say("Remove the force of {}", enemy.men()), CorrectEnemy{id});
  }
  claim_line(tight_gap());
  const Row row;
  stepper("Men", body_.men.value, {1, limits::men}, 20);
  choose("Arm", body_.arm);
  choose("Quality", body_.quality);
  const CorrectEnemy addition{.becomes = Enemy{where_, {body_}}};
  if (!button({"Add this force", Tone::plain, context.check(addition)})) return;
  context.send(addition);
  Popup::dismiss();
}

void MapCorrections::draw(const PanelContext& context) {
  const Popup popup("corrections", popup_width());
  if (!popup) return;
  const Raid& raid = context.state.raid.value();
  const Square square = square_of(where_);
  paragraph(say("Correct square {}", square), Face::strong);
  correction_item(context, "Add a marker", CorrectMarker{.to = square});
  if (raid.markers_in(square) > 0) {
    if (menu_item("Move the marker", false, {}, context.check(CorrectMarker{square}))) carried_marker_ = square;
    correction_item(context, "Remove the marker", CorrectMarker{square});
  }
  correction_item(context, "Put the raiders here", CorrectRaiders{.position = where_});
  if (raid.mission) correction_item(context, "Put his last sighting here", CorrectMission{.sighting = where_});
  draw_enemies(context, raid);
}

}  // namespace vedette::gui
