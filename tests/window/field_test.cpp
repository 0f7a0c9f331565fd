// The field in the real window.
#include "engine/battle/field/engagement.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

constexpr UnitRef erbprinz{Side::red, UnitId{2}};

// Red is to act, with the Erbprinz Foot at 36,36 and the enemy's 1st Line 19″ before them.
const std::string face_to_face =
    "new battle field\nauto black off\nnext\ncards mine\nnext\nput r2 to 36,36\nput b2 to 36,15.5\ncards 4h\ncards "
    "auto\n";

// As shares of the field's width and depth.
float east(double inches) { return static_cast<float>(inches / 72); }
float south(double inches) { return static_cast<float>(inches / 48); }

TEST_CASE_FIXTURE(Sitting, "three presses go from the first screen to a battle on the field, between equal armies") {
  desktop::Driver window;
  window.press("2 space space");
  CHECK(window.shows("field/B5 1st Line"));
  const Battle battle = latest().battle.value();
  CHECK(window.shows("banner/Black's army is drawn up"));
  CHECK(battle.forces[Side::red].units == battle.forces[Side::black].units);
}

TEST_CASE_FIXTURE(Sitting, "a scenario is chosen by its card, and a unit is deployed by dragging") {
  desktop::Driver window;
  window.click("Fight on the field");
  window.click("scenarios/The ridge at Altdorf");
  window.drag("field/R1 Elite", "field/field", east(60), south(43));
  window.release();
  CHECK(apart(latest().battle->standing({Side::red, UnitId{1}}).footprint->at, point_at(60, 43)) < 0.3);
  window.drag("field/R1 Elite", "field/field", east(60), south(12));
  window.release();
  CHECK(window.shows("must be on the ground where Red deploys"));
}

TEST_CASE_FIXTURE(Sitting, "one drag moves and fires, an illegal one says why, and a click on an enemy fires") {
  desktop::Driver window(game(face_to_face));
  window.click("notice/×");
  const float height = window.box_of("field/field").height;
  window.drag("field/R2 Erbprinz Foot", "field/field", east(36), south(26));
  CHECK(window.shows("and it has 7″"));
  window.release();
  CHECK(saved().battle->state(erbprinz).waiting());
  CHECK(window.shows("and it has 7″"));
  CHECK(window.box_of("field/field").height == height);
  window.drag("field/R2 Erbprinz Foot", "field/field", east(36), south(32));
  window.release();
  CHECK(saved().battle->state(erbprinz).mark == Mark::moved_and_fired);
  window.press("Page_Up");
  window.click("field/R2 Erbprinz Foot");
  window.click("field/B2 1st Line");
  CHECK(saved().battle->standing(erbprinz).last_shot.value().target == UnitId{2});
}

TEST_CASE_FIXTURE(Sitting, "a pointer that rests on an enemy does not hide what the keys are lining up") {
  desktop::Driver window(game(face_to_face));
  window.click("field/R2 Erbprinz Foot");
  window.point_at("field/B2 1st Line");
  window.press("m Left");
  CHECK(window.shows("field/R2 Erbprinz Foot moves 1″."));
}

TEST_CASE_FIXTURE(Sitting, "a click picks an enemy for an event, and a click on the wrong side only says so") {
  desktop::Driver window(
      game("new battle field\nauto black off\nnext\ncards mine\ndice mine\nnext\ncards joker\ncards 2h\ndice 1 5\n"));
  window.click("field/R2 Erbprinz Foot");
  CHECK(window.shows("field/That cannot happen to R2 Erbprinz Foot."));
  window.click("field/B2 1st Line");
  CHECK(saved().battle->state({Side::black, UnitId{2}}).mark == Mark::stalled);
}

TEST_CASE_FIXTURE(Sitting, "his moves play by themselves until the player is needed") {
  desktop::Driver window(game("new battle field\nnext\nnext\ncards mine\nnext\ncards 4s\ncards auto\n"));
  REQUIRE(saved().battle->phase == BattlePhase::order);
  window.click("field/Play his moves");
  desktop::wait_until([&] { return saved().battle->phase == BattlePhase::acting; }, "the player's turn");
  CHECK(window.shows("banner/As advised"));
}

TEST_CASE_FIXTURE(Sitting, "a replay that has rested on its last step plays again from the start") {
  desktop::Driver window(game(face_to_face + "go 2 ahead 3\nnext\nnext\nnext\n"));
  const int last = window.step();
  window.send("key ctrl+3 sleep 3", 1);
  window.click("replay/Play");
  desktop::wait_until([&] { return window.step() < last; }, "the replay to begin again");
  CHECK(window.shows("replay/Pause"));
}

TEST_CASE_FIXTURE(Sitting, "the field zooms and pans") {
  desktop::Driver window(game(face_to_face));
  const auto gap = [&] { return window.box_of("field/R2 Erbprinz Foot").y - window.box_of("field/B2 1st Line").y; };
  const float whole = gap();
  window.click("field/+");
  CHECK(gap() == doctest::Approx(whole * 1.5).epsilon(0.02));
  const float before = window.box_of("field/B2 1st Line").x;
  window.drag("field/field", "field/field", 0.6F, 0.5F);
  window.release();
  CHECK(window.box_of("field/B2 1st Line").x > before + 50);
}

TEST_CASE_FIXTURE(Sitting, "a wood drawn in the editor is put under the present battle") {
  desktop::Driver window(game(face_to_face));
  const std::size_t features = scenario_of(*saved().battle).ground->features.size();
  window.click("tab Edit field");
  window.click("tools/Wood");
  window.click("field-editor/board", 0.4F, 0.35F);
  window.click("tools/Use");
  window.click("Put the present battle on it");
  CHECK(scenario_of(*saved().battle).ground->features.size() == features + 1);
}

TEST_CASE_FIXTURE(Sitting, "Chances rates a battle from the present moment") {
  desktop::Driver window(game(face_to_face + "correct b2 men 1\n"));
  window.click("tab Chances");
  window.click("What are my chances?");
  desktop::wait_until([&] { return window.find("chances/Red wins").has_value(); }, "the battles to be played");
  CHECK(window.shows("It usually ends in sequence"));
}

}  // namespace
}  // namespace vedette
