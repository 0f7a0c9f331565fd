#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {

using desktop::Driver;

TEST_CASE_FIXTURE(Sitting, "a volley, a ride and a re-docked panel are all as they were after a restart") {
  gui::Box deck;
  {
    Driver window(game(red_to_act));
    window.click("roster black/1st Line");
    window.click("casualties/to 12″");
    window.click("casualties/Fire");
    REQUIRE(window.shows("casualties/result: "));
    const Firing volley = saved().combat.firing.value();
    CHECK(volley.shot.band == Band::medium);
    CHECK(volley.dice.size() == 6);
    CHECK(saved().battle->state({Side::black, UnitId{2}}).strength.everyone().value == 53 - total(volley.casualties));

    window.command("new raid bridge");
    window.click("map/map", 0.4F, 0.8F);
    REQUIRE(latest().raid->trail.size() == 1);

    window.drag("tab Deck", "log/", 0.95F, 0.5F);
    const gui::Box preview = window.box_of("window/preview");
    window.release();
    deck = window.box_of("deck/");
    CHECK(deck.x > window.box_of("log/").right());
    CHECK(preview.holds(deck.x + deck.width / 2, deck.y + deck.height / 2));
    CHECK(window.quit() == 0);
  }
  const GameState left = latest();
  Driver again(as_left);
  CHECK(again.shows("banner/" + prompt_for(left).headline));
  CHECK(again.shows("notice/" + recap_of(left)));
  again.press("Escape");
  CHECK(again.box_of("deck/") == deck);
  CHECK(latest() == left);
}

TEST_CASE_FIXTURE(Sitting, "the first start offers four ways in, each one click away") {
  for (const auto& [tile, proof] : {std::pair{"Fight a battle", "banner/Muster the armies"},
                                    {"Lead a raid", "banner/Choose a raid"},
                                    {"Just the calculator", "banner/The calculator is ready"},
                                    {"Watch the bridge raid", "banner/Looking back"}}) {
    const ScratchFolder newcomer;
    Driver window;
    window.click(say("start/{}", tile));
    CHECK_MESSAGE(window.shows(proof), tile);
  }
}

TEST_CASE_FIXTURE(Sitting, "a turn with a volley and real dice is played from the keypad alone") {
  Driver window(game(red_to_act + "dice red mine"));
  window.press("KP_5 KP_Multiply KP_3 KP_Add KP_Enter");
  REQUIRE(window.shows("banner/Roll 4 dice"));
  window.press("KP_6 KP_1 KP_Enter");
  CHECK(window.shows("notice/Enter the rest"));
  window.press("KP_1 KP_1 KP_2 KP_2 KP_2 KP_5");
  REQUIRE(window.shows("banner/Remove"));
  const GameState state = saved();
  CHECK(state.battle->exchange->by == UnitRef{Side::red, UnitId{5}});
  CHECK(state.battle->exchange->at == UnitRef{Side::black, UnitId{3}});
  CHECK(total(state.combat.firing->casualties) == 2);

  const int step = window.step();
  window.press("Next Next Prior");
  CHECK(window.step() == step + 1);
}

TEST_CASE_FIXTURE(Sitting, "a real card that has been turned is queried, and the player may insist") {
  Driver window(game(red_to_act + "cards mine\nmove"));
  window.type("4h");
  REQUIRE(window.shows("cannot still be in the pack"));
  window.click("banner/Insist");
  CHECK(window.shows("banner/Red acts"));
}

TEST_CASE_FIXTURE(Sitting, "a cancelled shot leaves nothing aimed") {
  Driver window(game(red_to_act));
  window.click("roster black/Guards");
  REQUIRE(window.shows("banner/#1 Grenadiers fires at #5 Guards"));
  window.press("Escape");
  window.click("casualties/Fire");
  CHECK(window.shows("tooltip: Pick a target"));
  CHECK_FALSE(saved().combat.firing);
}

TEST_CASE_FIXTURE(Sitting, "a group is cancelled, then ticked and activated") {
  Driver window(game(red_to_act));
  window.press("g");
  window.click("banner/Cancel");
  REQUIRE(window.shows("banner/Red acts"));
  window.press("g");
  window.click("banner/#4 Militia");
  window.press("space");
  CHECK(saved().battle->group == std::vector{UnitId{1}, UnitId{2}, UnitId{3}});
}

TEST_CASE_FIXTURE(Sitting, "the line-up is repositioned by dragging a card") {
  Driver window(game("new battle"));
  window.click("maximise Armies");
  window.press("space");
  const UnitId third = saved().battle->forces[Side::black].plan->line_up[2];
  window.drag("line-up/place 3", "line-up/place 1");
  window.release();
  CHECK(saved().battle->forces[Side::black].plan->line_up[0] == third);
}

TEST_CASE_FIXTURE(Sitting, "typing in a field triggers no key, and the command bar completes, recalls and suggests") {
  Driver window(game(red_to_act));
  const int step = window.step();
  window.type("/p f v z pas");
  CHECK(window.step() == step);
  CHECK(window.find("window/tab Roster"));
  window.press("ctrl+a BackSpace");
  window.type("rerol");
  window.press("Tab Return slash Up Return");
  CHECK(window.step() == step + 2);
  window.command("fier at 2");
  CHECK(window.shows("Did you mean \"fire\""));
}

TEST_CASE_FIXTURE(Sitting, "a pasted list is previewed, fielded and kept, with its names as typed") {
  Driver window(game("new battle"));
  const Path list = home.write("list.txt", "3 x Line Infantry (raw)\n100%s ## \"Hussars\"\nwhat is this\n");
  const desktop::Process clipboard({"xclip", "-quiet", "-selection", "clipboard", list.string()});
  desktop::wait_until([] { return !desktop::output_of("xclip -o -selection clipboard 2>/dev/null").empty(); },
                      "the clipboard");
  window.click("armies/Paste a list");
  CHECK(window.shows("preview/Line 3"));
  window.click("armies/Use 4 units");
  window.click("armies/Field as Red");
  window.click("tab Roster");
  CHECK(window.shows("%s ##"));
  CHECK(saved().battle->forces[Side::red].units.size() == 4);
  CHECK(files_in(armies_folder(), ".csv").size() == 1);
}

TEST_CASE_FIXTURE(Sitting, "a hundred quick clicks and keys all land where they were aimed") {
  Driver window(game("dice mine\nvolley 600 deduct 5"));
  const Dice expected = window.enter_dice_quickly(100);
  CHECK(saved().combat.firing->dice == expected);
}

// Openbox freezes the pointer at each press, to focus the window. Keys go on past it, and in a backlog the X server
// misplaces clicks too. xev sees the same, so with that binding only the count is Vedette's to keep.
TEST_CASE_FIXTURE(Sitting, "under Openbox none of the hundred is lost, and without its click binding none is moved") {
  for (const auto kind : {desktop::Screen::Kind::managed, desktop::Screen::Kind::managed_without_bindings}) {
    const desktop::Screen managed(kind, "2048x1200");
    std::filesystem::remove(file());
    Driver window(game("dice mine\nvolley 600 deduct 5"));
    const Dice expected = window.enter_dice_quickly(100);
    REQUIRE(window.shows("working/Fire"));
    const Dice taken = saved().combat.firing->dice;
    CHECK(taken.size() == expected.size());
    if (kind == desktop::Screen::Kind::managed_without_bindings) CHECK(taken == expected);
  }
}

TEST_CASE_FIXTURE(Sitting, "on a laptop the calculator shows its settings and its result together") {
  Driver window({"--size", "1366x768"});
  window.click("start/Just the calculator");
  window.click("casualties/Fire");
  const gui::Box working = window.box_of("working/");
  CHECK(window.box_of("casualties/Musketry").right() < working.x);
  CHECK(window.box_of("working/Exact odds").bottom() < working.bottom());
}

TEST_CASE_FIXTURE(Sitting, "a second window on a game is read-only and says why") {
  const auto arguments = game(red_to_act);
  const Session first = Session::open(file());
  Driver window(arguments);
  CHECK(window.shows("open in another Vedette"));
  window.press("space");
  CHECK(saved() == first.state());
  window.press("Left");
  CHECK(window.shows("banner/Looking back"));
}

TEST_CASE_FIXTURE(Sitting, "a game opened by a relative path is known in the list, and offers its earlier copies") {
  game(red_to_act);
  Session::open(file()).apply(Next{});
  Driver window({std::filesystem::relative(file()).string(), "--size", "1920x1080"});
  window.click("top/Games");
  window.click("games/Earlier copies");
  window.click("games/" + date_modified(copies_of(file()).at(0)));
  CHECK(window.shows("(copy)"));
}

TEST_CASE_FIXTURE(Sitting, "a game is renamed, copied and, after confirming, deleted") {
  Driver window;
  window.click("start/Just the calculator");
  window.click("top/Games");
  window.click("games/Rename");
  window.click("games/New name");
  window.press("ctrl+a");
  window.type("tuesday");
  window.press("Return");
  window.click("games/Copy");
  REQUIRE(window.shows("games/tuesday (copy)"));
  window.click("games/Delete");
  CHECK(list_games().size() == 2);
  window.click("games/Yes, delete it");
  REQUIRE(list_games().size() == 1);
  CHECK(list_games()[0].summary.title == "tuesday (copy)");
}

}  // namespace vedette
