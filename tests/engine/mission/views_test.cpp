#include <algorithm>

#include "engine/files/picture.hpp"
#include "engine/game/fight_sheet.hpp"
#include "engine/presentation/map_view.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/report/set_up_sheet.hpp"
#include "engine/report/story.hpp"
#include "engine/report/table_photo.hpp"
#include "tests/engine/mission/missions.hpp"
#include "tests/engine/presentation/player.hpp"
#include "tests/support/check_has.hpp"

namespace vedette::playing {
namespace {

bool has_label(const MapShapes& shapes, std::string_view text) {
  return std::ranges::count(shapes, text, &MapShape::text) > 0;
}

std::string drawn(const MapShapes& shapes) {
  std::string text;
  for (const MapShape& shape : shapes)
    text += say("{} {} {} {};", shape.kind, shape.points.at(0).x, shape.points.at(0).y, shape.text);
  return text;
}

}  // namespace

TEST_CASE("the banner offers a mission's choices, and its forms take keys and clicks") {
  Player player(raid_on(plain_mission({marker_at(18, 54), marker_at(30, 54)})));
  CHECK(player.choices() == "[Ride to square 18], Go home, Stand, Scout, Spur, Detach, Advice");
  CHECK_HAS(player.banner().headline, "alarm 0");
  SUBCASE("scouting") {
    CHECK(player.press("C").choices() == "[Square 18], Square 19, Cancel");
    player.give(input::RideTo{point_at(2, 2)});
    CHECK_HAS(player.refusal(), "not next to");
    player.give(input::RideTo{point_at(30, 50)});
    CHECK(mission_of(player.game).scouting.has(Square{19}));
  }
  SUBCASE("detaching") {
    CHECK(player.press("T").choices() == "[!Decoy], Send home, Cancel");
    player.give(input::SetAmount{0, 80});
    player.press("21 ");
    CHECK(mission_of(player.game).detachments.at(0).men == Men{80});
    CHECK(player.press("TJ").game.raid().troopers == Men{300});
  }
  SUBCASE("a decoy shows itself on the turn that was foretold") {
    CHECK_HAS(player.press("T21").banner().hint, "at the end of turn 2.");
    CHECK_FALSE(stand_quietly(player.press(" ").game).logged("The decoy shows itself"));
    CHECK(player.game.play("stand").logged("The decoy shows itself"));
  }
  SUBCASE("advice changes nothing until it is followed") {
    const Step before = player.game.session.step();
    CHECK(player.press("I").banner().headline.starts_with("Advice: "));
    CHECK(player.game.session.step() == before);
    CHECK(player.press(" ").game.session.step() > before);
  }
  SUBCASE("avoiding markers lasts from step to step") {
    player.press("OP");
    player.give(input::RideTo{point_at(18, 40)});
    CHECK(player.game.raid().square() == Square{17});
  }
  SUBCASE("and holds for Space") {
    player.press("O ");
    CHECK(player.game.raid().square() != Square{18});
    CHECK_FALSE(player.game.awaits(Purpose::contact));
  }
  SUBCASE("the end offers the same again, or another") {
    CHECK(player.press("H").choices() == "[The story], The same again, Another raid");
    CHECK(player.press("A").navigation() == Navigation::raid_again);
  }
}

TEST_CASE(
    "the map shows the last sighting and where a force may be posted, and no secret until the hunt is asked for") {
  Scenario scenario = plain_mission({marker_at(5, 40)});
  Map map = *scenario.map;
  for (const int south : {40, 54}) map.ways.push_back({Going::track, {point_at(18, south), point_at(48, south)}});
  scenario.map = Terrain(map);
  Game game = raid_on(scenario);
  stand_quietly(game.play("raiders 40,3; alarm 3; sighting 18,3"));
  const Raid& raid = game.raid();
  const MapShapes shown = force_shapes(raid, raid);
  CHECK(has_label(shown, "Last seen"));
  CHECK(std::ranges::count(shown, "Posted here?", &MapShape::text) == 3);
  Raid other = raid;
  for (Generator generator{1}; other.mission->ambush == raid.mission->ambush;) redeal_secrets(other, generator);
  CHECK(drawn(force_shapes(other, other)) == drawn(shown));
  MapShapes hunt;
  ShapeRecorder canvas(hunt);
  paint_hunt(canvas, raid);
  CHECK(has_label(hunt, "Posted on turn 1"));
}

TEST_CASE("a force that stands on the last sighting does not hide it, and a caption is never half covered") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 30, 40, 900)}));
  CHECK(has_label(force_shapes(game.raid(), game.raid()), "The bridge"));
  game.play("raiders 18,22; alarm 1; sighting 30,40");
  const MapShapes shown = force_shapes(game.raid(), game.raid());
  CHECK_FALSE(has_label(shown, "The bridge"));
  const auto counter = std::ranges::find(shown, "900", &MapShape::text);
  REQUIRE(counter != shown.end());
  CHECK(std::abs(counter->points.at(0).y - place_of_eye(game.raid()).value().y) > 2);
}

TEST_CASE("a farm's ring does not strike through its name") {
  for (int y = 40; y < 52; ++y) {
    const Feature farm{.kind = FeatureKind::farm, .at = point_at(30, y), .radius = whole_units(1), .name = "Pike's"};
    const Game game = raid_on(plain_mission({}, {farm}));
    const MapShapes shown = ground_shapes(game.raid(), standard_rules().raid, Underlay{});
    const auto name = std::ranges::find(shown, "Pike's", &MapShape::text);
    REQUIRE(name != shown.end());
    CHECK(std::abs(name->points.at(0).y - y) > in_units(standard_rules().raid.mission.task_within) + 0.8);
  }
}

TEST_CASE("counters that share a place stay in their square") {
  Game game =
      raid_on(plain_mission({force_at(ForceRole::reserve, 30, 37, 701), force_at(ForceRole::reserve, 30, 37, 702)}));
  const MapShapes shown = force_shapes(game.raid(), game.raid());
  for (const char* men : {"701", "702"}) {
    const auto counter = std::ranges::find(shown, men, &MapShape::text);
    REQUIRE(counter != shown.end());
    CHECK(square_of(point_of(counter->points.at(0))) == Square{15});
  }
}

TEST_CASE("the banner keeps weighty news when the enemy comes upon the raiders, and he keeps the headline") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 9, 900, Arm::cavalry)}));
  Player player = Player::of(game.play("dice auto; cards auto; raiders 18,19; alarm 2; burn"));
  CHECK(player.banner().headline.starts_with("Seen in square 6"));
  CHECK_HAS(player.banner().detail, "The raiders burn the bridge.");
  CHECK_HAS(player.banner().detail, "He posts a force");
}

TEST_CASE("a fight on the field stays within its turn of the story, and has the length of a long wood") {
  const Feature wood{FeatureKind::wood, point_at(14, 57), whole_units(1), point_at(14, 62)};
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 54, 300)}, {wood}));
  game.play("ride 18; dice 1; dice auto; cards auto; fight field");
  CHECK(game.battle().engagement->scenario->ground->features.at(0).to.has_value());
  for (int step = 0; step < 3000 && game.state().battle; ++step) game.play("next");
  CHECK(game.logged("Sequence 2"));
  for (const LogEntry& entry : game.session.history().log) CHECK((!entry.moment.clock || entry.moment.turn == 1));
}

TEST_CASE("a pursuer's reach is where he could catch the raiders") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 42, 900)}));
  CHECK_FALSE(pursuers_reach(game.raid(), standard_rules().raid).has_value());
  const Reach reach =
      pursuers_reach(no_marker(game.play("ride 14; dice 1; run")).raid(), standard_rules().raid).value();
  CHECK(reach.at(18 * Reach::per_unit, 57 * Reach::per_unit) >= 0);
  CHECK(reach.at(30 * Reach::per_unit, 42 * Reach::per_unit) < 0);
}

TEST_CASE("a fight on the table has a set-up sheet, and the general if he is wanted") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 54, 480, Arm::cavalry)}));
  game.play("ride 18; dice 1; dismount");
  const FightSheet sheet = fight_sheet(game.raid(), standard_rules().raid);
  CHECK(printable(sheet.parties[Side::black].troops.at(0)) == "6 companies of green cavalry: 480 men, 48 figures");
  CHECK(sheet.parties[Side::black].approach == "From the north, and he attacks.");
  CHECK(sheet.parties[Side::red].troops.at(1).men == Men{75});
  const std::string page = set_up_sheet(sheet, standard_rules().field);
  for (const char* part : {"<svg", "Horse-holders", "From the south", "Road"}) CHECK_HAS(page, part);
  Player player = Player::of(game.play("dice auto; cards auto"));
  player.press("TG");
  CHECK(player.game.battle().full.has_value());
  CHECK_FALSE(player.game.battle().positions.has_value());
  for (int step = 0; step < 3000 && player.game.state().battle; ++step) player.game.play("next");
  CHECK_FALSE(player.game.state().battle.has_value());
}

TEST_CASE("the replay marks fights and demolitions, and tells the way home from the way out") {
  Game game = raid_on();
  game.play("raiders 18,14; ride 2; dice 1; cards 2h; won 350; dice 2; destroy; dice 2; home");
  const Raid& raid = game.raid();
  REQUIRE(raid.incidents.size() == 2);
  CHECK(raid.incidents[0].kind == IncidentKind::fight_won);
  CHECK(raid.incidents[1].kind == IncidentKind::demolition);
  CHECK_FALSE(raid.trail.front().homeward);
  CHECK(raid.trail.back().homeward);
}

TEST_CASE("the table's photo lies under the map in the report and the GIF, and the report shows the hunt") {
  Image photo(40, 60);
  for (int y = 0; y < photo.height; ++y) {
    for (int x = 0; x < photo.width; ++x) photo.at(x, y)[y < 30 ? 1 : 2] = 255;
  }
  Game game = raid_on(plain_mission({marker_at(5, 40)}));
  stand_quietly(game.play("alarm 1; sighting 18,40")).play("home");
  const History& history = game.session.history();
  const std::string drawn_gif = replay_gif(history);
  CHECK(report_html(history).find("<image") == std::string::npos);
  game.apply(SetBackdrop{Backdrop{game.session.add_picture(jpeg_bytes(photo)), 2}});
  const Image under = table_photo(history, game.raid(), 1).value();
  CHECK(under.at(24, 5)[2] > under.at(24, 5)[1]);  // it has been turned upside down
  CHECK(under.at(24, 66)[1] > under.at(24, 66)[2]);
  const History with_photo = [&] {
    Game again = raid_on(plain_mission({marker_at(5, 40)}));
    again.apply(SetBackdrop{Backdrop{again.session.add_picture(jpeg_bytes(photo))}});
    return stand_quietly(again.play("alarm 1; sighting 18,40")).play("home").session.history();
  }();
  const std::string report = report_html(with_photo);
  CHECK_HAS(report, R"(<image width="48" height="72" href="data:image/jpeg)");
  CHECK_HAS(report, "<h3>The hunt</h3>");
  CHECK(replay_gif(with_photo) != drawn_gif);
}

}  // namespace vedette::playing
