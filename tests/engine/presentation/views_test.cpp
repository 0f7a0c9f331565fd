// The roster's and the map's views, and that every view can be written as JSON.
#include "engine/files/codec.hpp"
#include "engine/presentation/map_painter.hpp"
#include "engine/presentation/map_view.hpp"
#include "engine/presentation/roster_view.hpp"
#include "tests/engine/presentation/player.hpp"

namespace vedette::playing {
namespace {

template <class View>
View through_json(const View& view) {
  View read;
  codec::read(codec::parse(codec::dump(codec::write(view))), read, {});
  return read;
}

std::string statuses(const ArmyView& army) {
  std::vector<std::string> words;
  for (const RosterRow& row : army.units) words.push_back(say("{}: {}", row.number, row.status));
  return joined(words, "; ");
}

bool has_label(const MapShapes& drawn, std::string_view text) {
  return std::ranges::count(drawn, text, &MapShape::text) > 0;
}

TEST_CASE("a roster row gives the one thing most worth knowing of its unit") {
  Game game = battle_of("LLLL", "L");
  game.play("cards 2h; move 1; correct r2 men 0; correct r3 morale hold");
  const ArmyView army = roster_view(game.battle())[Side::red];
  CHECK(statuses(army) == "1: ✓ moved; 2: destroyed; 3: must hold; 4: ");
  CHECK(army.units.at(1).emphasis == Emphasis::urgent);
  CHECK(army.units.at(1).mustered.figures == Figures{48});
  CHECK_FALSE(army.automatic);
}

TEST_CASE("an automatic army's rows follow its line-up, with their orders") {
  Game game = battle_of(army_of("L"), army_of("LLL"));
  game.play("auto black; system orders; co good; next; cards 4 2 3; next; cards 7; reserve 1; next");
  const ArmyView army = roster_view(game.battle())[Side::black];
  CHECK(army.automatic == Calibre::good);
  CHECK(statuses(army) == "3: Advance; 1: Reserve; 2: Advance");
}

TEST_CASE("the roster's focus follows the unit that acts and its target") {
  Player player = red_acting();
  const auto focus = [&] {
    return roster_focus(player.game.state(), player.controller.entry(), player.controller.aim());
  };
  CHECK((focus().acting == red(1) && focus().watched == red(1) && !focus().target));
  player.press("3F2");
  CHECK((focus().acting == red(3) && focus().watched == black(2) && focus().target == black(2)));
}

TEST_CASE("the banner, each of its forms and the roster survive being written as JSON") {
  Player player = Player::of(Game().play("dice mine; cards mine; new battle; auto black off; next"));
  for (const char* keys : {"", "7", "H", "G", "XF1", " 3", "R"}) {
    const BannerView banner = player.press(keys).banner();
    CHECK_MESSAGE(through_json(banner) == banner, keys);
  }
  REQUIRE_FALSE(player.banner().amounts.empty());
  const RosterView roster = roster_view(player.game.battle());
  CHECK(through_json(roster) == roster);
}

TEST_CASE("the map's shapes have the squares and the forces, and can be painted again or written as JSON") {
  Game game = raid_on();
  game.play("marker add 14");
  const MapShapes ground = ground_shapes(game.raid(), standard_rules().raid, Underlay::paper);
  const MapShapes forces = force_shapes(game.raid(), game.raid());
  CHECK((has_label(ground, "24") && !has_label(ground, "400")));
  CHECK((has_label(forces, "400") && has_label(forces, "?")));

  MapShapes again;
  ShapeRecorder canvas(again);
  paint_shapes(canvas, ground);
  CHECK(codec::write(again) == codec::write(ground));
  CHECK(codec::dump(codec::write(forces.back())) ==
        R"({"colour":"#ffffffff","kind":"label","points":[[18.95,66.0]],"size":2.2,"text":"400"})");
}

TEST_CASE("a ride is previewed to the pointer or the typed square, with its cost and what it meets") {
  Player player = Player::of(raid_on().play("marker add 14"));
  const auto preview = [&](std::optional<Point> pointer) {
    return ride_preview(player.shown(), player.controller.entry(), pointer);
  };
  CHECK(preview({}).words.empty());
  CHECK_FALSE(preview({}).shapes.empty());
  CHECK(preview(point_of(Vec{18.5, 60})).words.starts_with("6″ to square"));
  player.press("10");
  CHECK(preview({}).words.ends_with("turns. It meets the enemy in 14."));
}

}  // namespace
}  // namespace vedette::playing
