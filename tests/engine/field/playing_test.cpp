// Playing on the field by keys and gestures, and what is told of it afterwards.
#include "engine/battle/full/events.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/field_view.hpp"
#include "engine/report/set_up_sheet.hpp"
#include "engine/report/story.hpp"
#include "engine/report/timeline.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/engine/presentation/player.hpp"
#include "tests/support/field.hpp"

namespace vedette::playing {
namespace {

using file_tests::occurrences;

Player lining_up(std::string_view letters, std::string_view places) {
  return Player::of(field_of(letters, "LL", places).play("cards 2h"));
}

std::vector<MapShape> tags_of(const Player& player) {
  std::vector<MapShape> tags = field_overlay(player.shown(), player.controller.entry(), {}, 1.4).over;
  std::erase_if(tags, [](const MapShape& shape) { return shape.kind != ShapeKind::label; });
  return tags;
}

Game played_out(std::string_view start) {
  Game game;
  game.play(start);
  while (!is_over(game.state())) game.play("next");
  return game;
}

TEST_CASE("the keyboard alone moves, turns and fires, as one activation") {
  Player player = lining_up("LL", "put r1 to 36,30; put b1 to 36,14; put b2 to 46,16");
  const Step before = player.game.session.step();
  player.press("M");
  for (const Key key : {Key::up, Key::up, Key::right}) player.give(Keystroke{key});
  player.press("E2");
  CHECK(player.banner().headline == "R1 Unit 1 advances 2″ and fires on B2 Unit 2");
  player.press(" ");
  CHECK((footprint_of(player.game, red(1)).stance() == Stance{point_at(37, 28), Degrees{15}}));
  CHECK(player.game.awaits(Purpose::fire, 8));
  CHECK(player.game.session.step() == before + Step{1});
}

TEST_CASE("T aims and C charges without M first, and each says when there is nobody to strike") {
  Player foot = lining_up("L", "put r1 to 36,30; put b1 to 36,20");
  CHECK(foot.press("T").banner().headline == "R1 Unit 1 fires on B1 Unit 1");
  Player horse = lining_up("C", "put r1 to 36,30; put b1 to 36,20");
  CHECK(horse.press("C").banner().headline.starts_with("R1 Unit 1 charges"));
  Player far_off = lining_up("C", "put r1 to 36,44");
  CHECK(far_off.press("C").refusal() == "It has nobody in reach to charge.");
  CHECK(!far_off.controller.entry().draft);
}

TEST_CASE("a move that is too long says why, and cannot be made") {
  Player player = lining_up("L", "put r1 to 36,30");
  player.give(input::GiveDraft{{red(1), {point_at(36, 20)}}});
  CHECK(player.refusal() == "That costs 10″, and it has 7″.");
  player.give(input::HoldDraft{{red(1), {point_at(36, 20)}}});
  CHECK(player.banner().detail == "That costs 10″, and it has 7″.");
  CHECK(player.choices().starts_with("[!Do it]"));
}

TEST_CASE("a click on an enemy comes on as little as the shot needs, and cavalry charge") {
  const Player foot = lining_up("LC", "put r1 to 36,30; put r2 to 50,22; put b1 to 36,9");
  const Draft volley = striking_at(foot.shown(), draft_of(foot.game.battle(), red(1)), UnitId{1}, false);
  CHECK(gesture_of(foot.shown(), volley).headline == "R1 Unit 1 advances 1½″ and fires on B1 Unit 1");
  CHECK(striking_at(foot.shown(), draft_of(foot.game.battle(), red(2)), UnitId{1}, false).charge);
}

TEST_CASE("the odds of a charge count the closing volley") {
  const auto odds = [](std::string_view more) {
    const Player player = lining_up("C", say("put r1 to 36,30; put b1 to 36,20{}", more));
    return strikes_from(player.shown(), draft_of(player.game.battle(), red(1))).at(0).words;
  };
  CHECK(odds("; put b1 facing north").starts_with("flank >99%"));
  CHECK(odds("").ends_with("%, under fire"));
  CHECK(std::stoi(odds("").substr(7)) < 90);
}

TEST_CASE("Fire begins with a target that the unit can see, and its ranges are as the tape reads") {
  Player player = lining_up("L", "put r1 to 36,30; put b1 to 46,30; put b2 to 36,16; rule field.centimetres true");
  CHECK(player.press("F").choices().starts_with("[Fire at B2: long range], To 15 cm"));
}

TEST_CASE("Fire offers the targets that are in sight before a nearer one that is not") {
  Player player = lining_up("L", "put r1 to 36,30; put b1 to 46,30; put b2 to 36,16");
  CHECK(player.press("F").banner().options.at(0).label.starts_with("B2"));
}

TEST_CASE("a shot is drawn to the point that was in sight") {
  Game game = field_of("AL", "L", "put r1 to 36,40; put b1 to 38,12; put r2 to 33,26");
  game.play("cards 2h; dice auto; cards auto; go 1 fire 1");
  const auto shot = std::ranges::find(game.battle().positions->motions, MotionKind::gunfire, &Motion::kind);
  CHECK(shot->struck.value().x > whole_units(38) - Distance{1});
}

TEST_CASE("each target has a tag with its range and odds, and no tag covers another") {
  const Player player = Player::of(
      field_of("A", "AAAA", "put r1 to 36,40; put b1 to 30,12; put b2 to 34,12; put b3 to 38,12; put b4 to 42,12")
          .play("cards 2h"));
  const std::vector<MapShape> tags = tags_of(player);
  REQUIRE(tags.size() == 4);
  for (const MapShape& one : tags) {
    CHECK(one.text.ends_with(" men"));
    for (const MapShape& other : tags) {
      const Vec apart = one.points[0] - other.points[0];
      CHECK((&one == &other || std::abs(apart.x) > 7 || std::abs(apart.y) > one.size));
    }
  }
}

TEST_CASE("his order is a ghost with its distance, and only his part plays by itself") {
  Game game = field_against_him("L", "L", "put r1 to 40,44; put b1 to 40,6");
  order_on(game, 1);
  CHECK(plays_by_itself(game.state()));
  CHECK(tags_of(Player::of(game)).at(0).text == "7″");
  CHECK(!plays_by_itself(lining_up("L", "put r1 to 36,30").game.state()));
}

Game awaiting(EventEffect effect, std::string_view places, std::string_view ground = "") {
  Game game = field_of("C", "LL", places, ground);
  HouseRules rules = standard_rules();
  for (auto& [name, event] : rules.events) event.used = event.effect == effect;
  game.apply(change_of_rules(standard_rules(), rules));
  return std::move(game.play("cards joker; cards 2h; dice 1 1"));
}

TEST_CASE("while an event waits for its unit, one of the wrong side is refused and aims no shot") {
  Player player(awaiting(EventEffect::lose_turn, "put r1 to 36,30; put b1 to 36,20"));
  player.give(input::PickUnit{red(1)});
  CHECK(player.refusal() == "That cannot happen to R1 Unit 1.");
  CHECK(player.banner().headline == "Fortune favours Red");
}

TEST_CASE("an extra move goes straight ahead until something stops it, and says how far") {
  Game game = awaiting(EventEffect::extra_move, "put r1 to 36,36", "[[feature]]\nkind='wood'\nat=[32,26]\nradius=3");
  if (game.battle().phase == BattlePhase::event_choice) game.play("pick 1");
  const Point end = footprint_of(game, red(1)).at;
  CHECK(end.x == whole_units(36));
  CHECK_HAS(banner_text(game), say("advances {} straight ahead", inches(whole_units(36) - end.y)));
}

TEST_CASE("a unit's number is drawn over a commander's star") {
  Game game = field_of("L", "L", "put r1 to 36,30");
  rig(game, [](Battle& battle) {
    battle.forces[Side::black].army.commanders = {{"The General", CommanderRank::c_in_c}};
    battle.positions->commanders[Side::black] = {{point_at(36, 30), UnitId{1}}};
  });
  MapShapes shapes;
  ShapeRecorder canvas(shapes);
  paint_armies(canvas, game.battle(), 1.4);
  CHECK(shapes.back().kind == ShapeKind::label);
}

TEST_CASE("an extra move never takes a defender off his ground") {
  for (const bool defending : {true, false}) {
    Game game;
    game.play(say("new battle field {}; next; next", defending ? "ridge" : "pitched"));
    CHECK(units_for_event(game.battle(), standard_rules(), {.effect = EventEffect::extra_move}, Side::red).empty() ==
          defending);
  }
}

TEST_CASE("the report has a map for each sequence and his plan as arrows, and the GIF a frame for each") {
  const Game game = played_out("new battle field 7");
  const std::string page = report_html(game.session.history());
  for (int sequence = 1; sequence <= game.battle().sequence; ++sequence)
    CHECK(occurrences(page, say(R"(aria-label="The field: Sequence {}")", sequence)) == 1);
  CHECK_HAS(page, "The field: Black&#39;s plan, from sequence 1");
  const ScratchFolder home;
  Session(game.session.history()).save_as(home / "game.vedette");
  REQUIRE(file_tests::run({"report", (home / "game.vedette").string(), "-o", (home / "game.gif").string()}).status ==
          0);
  CHECK(occurrences(read_file(home / "game.gif"), "\x21\xF9\x04") >= game.battle().sequence);
}

TEST_CASE("a set-up sheet has every distance, keeps his secrets, and keeps a player's text as text") {
  Game game;
  game.play("new battle field flank-march; next; next");
  const std::string sheet = set_up_sheet(game.battle(), standard_rules());
  for (const char* part :
       {"72″ by 48″", "Glebe Farm (farm)", "E3 (52″ east, 34″ south)", "from the west edge", "not yet seen"})
    CHECK_HAS(sheet, part);
  CHECK(sheet.find("Sequence 4") == std::string::npos);
  const std::string markup = "<script>{}</script>";
  BattleScenario scenario =
      open_field(say("[[objective]]\nname = '{0}'\nat = [9, 9]\n[[feature]]\nname = '{0}'\nat = [30, 20]", markup));
  scenario.name = scenario.briefing = scenario.red.briefing = markup;
  game.play("new battle field").apply(SetScenario{scenario}).play("next; next; next; next; declare red");
  for (const std::string& page : {set_up_sheet(game.battle(), standard_rules()), report_html(game.session.history())}) {
    CHECK(page.find("<script") == std::string::npos);
    CHECK_HAS(page, "&lt;script&gt;{}");
  }
}

TEST_CASE("a raid's fight on the field has the ground round the contact, and takes one turn's width on the timeline") {
  Game game;
  game.play("new raid bridge; next; troopers 600; force add 18 900 infantry; raiders 18; attack; fight field");
  REQUIRE(game.battle().positions);
  CHECK(!scenario_of(game.battle()).ground->ways.empty());
  while (game.state().battle) game.play("next");
  CHECK(game.raid().troopers < Men{600});
  while (!is_over(game.state())) game.play("next");
  const Timeline timeline = timeline_of(game.session.history());
  const auto [first, last] = timeline.fights.at(0);
  CHECK((last - first).value > 10);
  CHECK(timeline.place_of(last) - timeline.place_of(first) < 1.5 / game.raid().turn);
  for (Step step = timeline.first; step <= timeline.last; step += Step{1})
    REQUIRE(timeline.step_at(timeline.place_of(step)) == step);
}

TEST_CASE("raiders who ride north at a bridge's guard come on from the south, on his bank") {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.rivers = {{{point_at(0, 5), point_at(48, 5)}}};
  scenario.map = Terrain(map);
  scenario.start = Square{6};
  Game game = raid_on(scenario);
  game.play("dice auto; cards auto");
  while (game.raid().phase != RaidPhase::facing) game.play("next");
  const BattleScenario& field = scenario_of(game.play("fight field").battle());
  CHECK(field.red_faces == Degrees{0});
  CHECK(field.ground.rivers_crossed({Vec(field.red.deploy.at), Vec(field.black.deploy.at)}) == 0);
}

TEST_CASE("every fight of a raid can be fought on the field, wherever it falls") {
  int fights = 0;
  for (int seed = 0; seed < cases(40); ++seed) {
    CAPTURE(seed);
    Session session(empty_game(standard_rules(), seed));
    run_script(session, say("rule raid.usual_fight \"field\"\nnew raid {}", seed));
    GameState state = session.state();
    for (Log log = Log::silent(); !is_over(state);) {
      const bool fighting = state.battle.has_value();
      REQUIRE(!apply(state, Next{}, log));
      if (!fighting && state.battle) fights += static_cast<int>(state.battle->positions.has_value());
    }
  }
  CHECK(fights >= cases(40) / 2);
}

TEST_CASE("the command line simulates battles, lists scenarios, and shows the field and each unit's place") {
  using namespace file_tests;
  const ScratchFolder home;
  const Json tally = json_from({"simulate", "--battles", "4", "--scenario", "river", "--red", "drill", "--seed", "2"});
  const Json& outcomes = tally["outcomes"];
  CHECK(outcomes["red"].get<int>() + outcomes["black"].get<int>() + outcomes["draw"].get<int>() == 4);
  CHECK(tally["mean_sequences"].get<double>() > 1);
  CHECK(json_from({"list", "scenarios"})["names"].size() == shelved_scenarios().size());
  check_bad_input({"simulate", "--battles", "1", "--scenario", "rivr"}, "river");
  check_bad_input({"simulate", "--battles", "1", "--red", "splendid"}, "splendid");
  const std::string path = (home / "game.vedette").string();
  REQUIRE(run({"play", path}, "new battle field\nnext\nput 1 to 4,47 facing 0\n").status == 0);
  const Json battle = json_from({"show", path})["battle"];
  CHECK(battle["field"] == Json{{"width", 72}, {"depth", 48}});
  check_holds(battle["units"][0]["place"], R"({"east": 4, "south": 47, "facing": 0, "width": 6, "depth": 1})");
  CHECK(battle["units"].back()["place"].is_null());
}

}  // namespace
}  // namespace vedette::playing
