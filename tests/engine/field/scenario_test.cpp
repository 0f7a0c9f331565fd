// Scenarios: their files, objectives and arrivals, and fitting them to an army.
#include "engine/field/drawing.hpp"
#include "engine/files/battle_file.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/support/field.hpp"

namespace vedette::playing {
namespace {

using file_tests::complaint_of;

const std::string one_objective = "[[objective]]\nname = 'the mill'\nat = [36, 24]\n";

std::string fault_in_file(std::string_view more) {
  return complaint_of([&] { open_field(more); });
}

void stand_until(Game& game, int sequence) {
  if (game.state().rules->tabletop.events) game.play("rule tabletop.events false; dice auto; cards auto");
  while (game.battle().sequence < sequence && !game.battle().verdict) {
    const bool acting = game.battle().phase == BattlePhase::acting && !game.state().table.pending;
    game.apply(acting ? Command{RestAct{false}} : Next{});
  }
}

TEST_CASE("the supplied scenarios and the generated ones are written and read back whole") {
  const ScratchFolder home;
  std::vector<BattleScenario> scenarios;
  for (const Shelved& shelved : shelved_scenarios()) scenarios.push_back(load_battle(shelved));
  CHECK(scenarios.size() >= 8);
  for (int number = 0; number < cases(100); ++number) scenarios.push_back(generated_battle(number));
  for (const BattleScenario& scenario : scenarios) {
    REQUIRE((parse_battle(battle_text(scenario), "saved.toml") == scenario));
    REQUIRE((with_sides_changed(with_sides_changed(scenario)) == scenario));
    REQUIRE(!fault_in(with_sides_changed(scenario)));
  }
  CHECK((generated_battle(7) == generated_battle(7)));
  CHECK((generated_battle(7).ground != generated_battle(8).ground));
}

TEST_CASE("a railway is turned about and stretched with the rest of the field") {
  const BattleScenario scenario = open_field("[[railway]]\npoints = [[0, 10], [72, 20]]\n");
  CHECK((with_sides_changed(scenario).ground->railways.at(0).points == Line{point_at(72, 38), point_at(0, 28)}));
  const BattleScenario smaller = resized(scenario, {whole_units(36), whole_units(24)});
  CHECK((smaller.ground->railways.at(0).points == Line{point_at(0, 5), point_at(36, 10)}));
  CHECK(!fault_in_parts(smaller));
}

TEST_CASE("a scenario reads the same however it was saved") {
  for (const std::string& form : file_tests::saved_in_every_way(open_field_text(one_objective)))
    CHECK((parse_battle(form, "field.toml") == open_field(one_objective)));
}

TEST_CASE("a bad scenario is refused with its file, its line and the cause") {
  const std::string river = "[[river]]\npoints = [[0, 24], [72, 24]]\n";
  const std::string place = "places = [{ at = [36, 4], width = 20, depth = 5 }]";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"[[objective]]\nname = 'x'\nat = [80, 1]", "off the field"},
      {"[[objective]]\nname = 'x'", R"(it needs "at")"},
      {"[[objective]]\nat = [1, 1]", "name"},
      {"[[objectiv]]\nat = [1, 1]", R"(Did you mean "objective"?)"},
      {"[[objective]]\nname = 'x'\nat = [1, 1]\nroute = [[9, 9]]", "held_by"},
      {"[[objective]]\nname = 'the mill'\nat = [1, 1]\n" + river, "Red cannot reach the mill: a river with no bridge"},
      {river, "the armies cannot reach each other"},
      {"[[black.arrival]]\nsequence = 13\n" + place, "after the last"},
      {"[[black.arrival]]\nshare = 50", "places"},
      {say("[[black.arrival]]\nshare = 50\n{0}\n[[black.arrival]]\nshare = 50\n{0}", place), "leave nobody"},
      {file_tests::repeated(one_objective, limits::objectives + 1), "the limit is 9"},
      {"[size]\nwidth = 145\ndepth = 48", "24 to 144"}};
  for (const auto& [text, cause] : faults) {
    CHECK_HAS(fault_in_file(text), "field.toml, line ");
    CHECK_HAS(fault_in_file(text), cause);
  }
  CHECK_HAS(complaint_of([] { parse_battle("sequences = 3", "field.toml"); }), "it needs [red]");
}

TEST_CASE("every supplied scenario has room for armies of 4 to 40, on a field that grows with them") {
  const ScratchFolder home;
  for (const Shelved& shelved : shelved_scenarios()) {
    Distance last_width;
    for (const int units : {4, 7, 13, 14, 26, 40}) {
      INFO(shelved.name, units);
      GameState state = seeded_field(1, load_battle(shelved), units);
      Log log = Log::silent();
      while (state.battle->sequence == 0) REQUIRE(!apply(state, Next{}, log));
      for (const Force& force : state.battle->forces.rows)
        CHECK(std::ranges::all_of(force.to_come, [](const Reinforcement& each) { return each.arrival.has_value(); }));
      const Distance width = scenario_of(*state.battle).ground->size.width;
      CHECK(width >= std::exchange(last_width, width));
    }
    const BattleScenario drawn = load_battle(shelved);
    CHECK(last_width == (drawn.scales ? whole_units(144) : drawn.ground->size.width));
  }
}

TEST_CASE("an army that cannot fit is refused at the muster, with the unit that has no room") {
  Game game;
  game.apply(NewBattle{{{army_of_size(120), army_of_size(4)}}, {{false, true}}, {true}, SetScenario{open_field()}});
  CHECK(game.play("size 24 24").refuses("next", "Red's army cannot fit: there is no room for R"));
  game.play("size 144 96; next");
}

TEST_CASE("a player deploys only on his own ground, and can go back to the suggested line") {
  Game game;
  game.play("new battle field; next");
  const Footprint suggested = footprint_of(game, red(1));
  CHECK(game.refuses("put 1 to 36,30", "must be on the ground where Red deploys"));
  game.play("put 1 to 4,47");
  CHECK((footprint_of(game.play("suggest"), red(1)) == suggested));
}

TEST_CASE("a defender begins with infantry on each of his objectives") {
  for (const char* name : {"ridge", "flank-march", "rearguard"}) {
    GameState state = seeded_field(3, battle_called(name), 8);
    Log log = Log::silent();
    while (state.battle->sequence == 0) REQUIRE(!apply(state, Next{}, log));
    for (const Objective& objective : scenario_of(*state.battle).objectives) {
      const auto holds_it = [&](UnitRef unit) {
        return Oblong(*state.battle->standing(unit).footprint).distance_to(Vec(objective.at)) <= 3;
      };
      CHECK_MESSAGE(std::ranges::any_of(state.battle->on_field(Side::red), holds_it), objective.name);
    }
  }
}

TEST_CASE("an objective is the last side's to have a steady unit within 3 inches of it and no enemy there") {
  Game game = field_of("LL", "LL", "put r1 to 36,28", one_objective);
  const auto holder = [&] { return game.battle().engagement->claims[0].holder; };
  CHECK(!holder());
  game.play("put r1 to 36,27.5");
  CHECK(holder() == Side::red);
  game.play("put b1 to 36,21");
  CHECK(holder() == Side::red);
  game.play("put r1 to 36,40");
  CHECK(holder() == Side::black);
  game.play("put b1 to 36,8");
  stand_until(game, 99);
  CHECK(game.battle().sequence == 12);
  CHECK(game.battle().verdict == Verdict::black);
}

TEST_CASE("a convoy halts for a near enemy, and wins the battle by getting through") {
  const std::string convoy = "[[objective]]\nname = 'the wagons'\nat = [10, 30]\nheld_by = 'red'\nroute = [[28, 30]]\n";
  Game game = field_of("L", "L", "put b1 to 10,24", convoy);
  stand_until(game, 3);
  CHECK(objective_point(game.battle(), 0) == point_at(10, 30));
  stand_until(game.play("put b1 to 60,4"), 4);
  CHECK(objective_point(game.battle(), 0) == point_at(16, 30));
  stand_until(game, 99);
  CHECK(game.battle().verdict == Verdict::red);
  CHECK(game.battle().sequence == 5);
}

TEST_CASE("arrivals come on in their sequence, with positions or without, and a secret one is not given away") {
  for (const char* way : {"field", "table"}) {
    Game game;
    game.play(say("new battle {} flank-march; next; next", way));
    const UnitRef late{Side::black, game.battle().forces[Side::black].to_come.at(0).unit};
    CHECK(arrival_in_words(game.battle(), late) == "not yet seen");
    CHECK(game.battle().forces[Side::black].units_lost() == 0);
    game.play("rule battle.defeat_percent 100");
    while (game.battle().sequence < 4) {
      REQUIRE(!game.unit(late).on_field());
      game.play("next");
    }
    CHECK(game.unit(late).on_field());
    CHECK(game.battle().standing(late).footprint.has_value() == (way[0] == 'f'));
  }
}

TEST_CASE("the square in which each unit arrives is named") {
  Game game;
  game.play("new battle field river; next; next");
  const std::vector<Reinforcement> late = game.battle().forces[Side::black].to_come;
  REQUIRE(late.size() > 1);
  while (!game.battle().forces[Side::black].to_come.empty()) game.play("next");
  const std::string told = banner_text(game);
  const std::string arrival = told.substr(told.find(" on in "), 40);
  for (const Reinforcement& each : late)
    CHECK_HAS(arrival, square_name(footprint_of(game, {Side::black, each.unit}).at));
}

TEST_CASE("without positions, the player says who holds the objectives at the end") {
  Game game;
  game.play("new battle table rearguard; rule battle.defeat_percent 100; rule battle.hours_of_light 24");
  while (game.battle().phase != BattlePhase::objectives) game.play("next");
  CHECK(game.play("claim 1 black; next").battle().verdict == Verdict::black);
}

TEST_CASE("the player may take either side, and stays at the south edge") {
  Game game;
  const BattleScenario& scenario = scenario_of(game.play("new battle field ridge; sides").battle());
  CHECK(scenario.red.order == Order::advance);
  CHECK(scenario.red.deploy.at.y > whole_units(40));
  CHECK(game.battle().engagement->claims[0].holder == Side::black);
}

}  // namespace
TEST_CASE("a zone is drawn and erased where it is seen, whichever way the armies face") {
  for (const Degrees facing : {Degrees{0}, Degrees{90}}) {
    CAPTURE(facing.value);
    BattleScenario scenario = open_field();
    scenario.red_faces = facing;
    const Zone zone = zone_between(point_at(10, 20), point_at(40, 26), facing);
    CHECK(Oblong(scenario.area_of(Side::red, zone)).distance_to(Vec(point_at(12, 25))) == 0);

    scenario.red.arrivals.push_back({.places = {zone}});
    Drawing drawing = drawing_of(scenario);
    erase_at(drawing, point_at(25, 32), 1);
    CHECK(drawing.parts[Side::red].arrivals.size() == 1);
    erase_at(drawing, point_at(12, 25), 1);
    CHECK(drawing.parts[Side::red].arrivals.empty());
  }
}

}  // namespace vedette::playing
