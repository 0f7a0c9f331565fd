// What a phone is shown and can do, with no network.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "engine/console/json_output.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/picture.hpp"
#include "engine/presentation/speech.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/remote/allowed_lines.hpp"
#include "engine/remote/view_json.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/engine/store/failing_disk.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/handset.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::remote {
namespace {

using Json = nlohmann::json;

Session begun(std::string_view commands) { return std::move(playing::Game().play(commands).session); }
std::string line_at(Revision revision, const std::string& line) {
  return Json{{"revision", static_cast<std::uint64_t>(revision)}, {"line", line}}.dump();
}

Scene scene_of(Handset& phone) {
  const Session& session = phone.host.session();
  return {{session.state(), session.history().log_until(session.step()), session.step(), {}, {}, true},
          phone.host.controller(),
          session.history()};
}

// The first control whose label begins so.
void press(Handset& phone, const std::string& sheet, std::string_view label, const Touch& touch = {}) {
  const Scene scene = scene_of(phone);
  const Sheet shown = sheet_named(scene, sheet).value();
  for (const Section& section : shown.sections) {
    for (const Item& item : section.items) {
      if (!item.act || !item.label.starts_with(label)) continue;
      const HttpAnswer answer = phone.tap(sheet, item.name, touch);
      REQUIRE_MESSAGE(answer.status == Status::ok, answer.body);
      return;
    }
  }
  FAIL("There is no ", std::string(label), " in ", sheet_json(shown, {}));
}

TEST_CASE("a script reads the view and gives lines, and a stale, refused or malformed one does nothing") {
  const ScratchFolder home;
  Session session = begun("new battle");
  session.save_as(home / "game.vedette");
  Handset phone(std::move(session));
  const Json view = Json::parse(phone.get("/api/view").body);
  const Json shown = Json::parse(json_output::game(phone.state(), phone.step(), {}));
  for (const char* key : {"step", "prompt", "choices"}) CHECK(view.at(key).dump() == shown.at(key).dump());

  const std::string next = line_at(Revision{view["revision"].get<std::uint64_t>()}, "next");
  CHECK(phone.post("/api/do", next).body == "{\"ok\": true, \"step\": 2}\n");
  CHECK(Session::open(home / "game.vedette", Session::Use::look).step() == Step{2});
  CHECK(phone.post("/api/do", next).status == Status::stale);
  const Revision revision = phone.revision();
  for (const char* line : {"ride 7", "nxet", "", "next\nnext"})
    CHECK(phone.post("/api/do", line_at(revision, line)).status == Status::refused);
  for (const char* body : {"", "[]", "{}", R"({"revision": "1", "line": "next"})", R"({"revision": 1, "line": 1})"})
    CHECK(phone.post("/api/do", body).status == Status::malformed);
  CHECK(phone.post("/api/do", std::string(60'000, '[')).status == Status::malformed);
  CHECK(phone.get("/api/do").status == Status::wrong_method);
  CHECK(phone.revision() == revision);
}

TEST_CASE("no line from a phone names a file, starts a game, quits or peeks") {
  const ScratchFolder home;
  for (const char* start : {"new battle table; next; next", "new mission wagons"}) {
    Handset phone(begun(start));
    const std::string file = (home / "written").string();
    for (const std::string& line :
         {"save " + file, "  SAVE " + file, "\"save\" " + file, "save, " + file, "export red " + file, "sheet " + file,
          std::string("new raid"), std::string("quit"), std::string("exit"), std::string("peek"),
          std::string("rule battle.jokers 1"), std::string("phone key")})
      CHECK_MESSAGE(phone.type(line).status == Status::forbidden, line);
    int with_files = 0;
    for (const std::string_view word : completions(phone.state(), "")) {
      if (usage_of(phone.state(), word).find("FILE") == std::string_view::npos) continue;
      ++with_files;
      CHECK_MESSAGE(check_allowed(phone.state(), word), std::string(word));
    }
    CHECK(with_files >= 5);
    CHECK(std::filesystem::is_empty(home.path()));
  }
}

TEST_CASE("a step that cannot be saved is not shown, and the phone is not told where the file is") {
  const ScratchFolder home;
  file_tests::FailingDisk disk;
  Session session = begun("new battle");
  session.save_as(home / "Kolin.vedette");
  Handset phone(std::move(session));
  disk.fail_after(0, {.lasting = true, .full = true});
  for (const HttpAnswer& answer : {phone.type("next"), phone.tap("choices", "Undo")}) {
    CHECK(answer.status == Status::not_saved);
    CHECK(answer.body.find("Kolin") == std::string::npos);
  }
  disk.mend();
  CHECK(phone.step() == Step{1});
  CHECK(phone.type("next").status == Status::ok);
}

TEST_CASE("a volley is aimed, rolled and drawn for by touch, and a unit is corrected") {
  Handset phone(begun("new battle; auto black off; dice mine; cards mine; next; cards 4h"));
  press(phone, "roster", "Erbprinz");
  press(phone, "choices", "Fire");
  press(phone, "form", "1st Line");
  press(phone, "form", "to 12");
  press(phone, "form", "Cover");
  press(phone, "form", "Firers", {12});
  press(phone, "choices", "Fire");
  const Shot shot = phone.state().combat.firing.value().shot;
  CHECK((shot.band == Band::medium && shot.cover && shot.count == 12));
  for (const char* face : {"2", "Erase", "6", "1"}) press(phone, face[1] == 0 ? "form" : "choices", face);
  CHECK(phone.state().combat.firing->dice == Dice{{6}, {1}});

  CHECK(phone.tap("unit black 1", "Men", {}, -1).status == Status::ok);
  CHECK(phone.state().battle->state(playing::black(1)).strength.figures == Figures{23});
  CHECK_HAS(phone.tap("unit black 1", "Men", {5000}).body, "Men must be from 0 to 999, not 5000.");
  for (const char* sheet : {"unit black 0", "unit black 99", "unit green 1", "place 1 1", "why not", ""})
    CHECK(phone.get("/api/sheet", {{"name", sheet}}).status == Status::not_found);
}

TEST_CASE("the calculator works on bare numbers in the middle of a battle, and hurts nobody") {
  Handset phone(begun("new battle; auto black off; next"));
  const Battle before = phone.state().battle.value();
  press(phone, "calculator", "Roundshot");
  press(phone, "calculator", "Ranks", {5});
  CHECK_HAS(phone.get("/api/sheet", {{"name", "calculator"}}).body, "Exact odds, 5 dice");
  press(phone, "calculator", "Fire");
  CHECK(phone.state().combat.firing.value().dice.size() == 5);
  CHECK_HAS(phone.get("/api/sheet", {{"name", "calculator"}}).body, combat_result(phone.state()).first);
  CHECK(phone.state().battle->forces == before.forces);
}

TEST_CASE("a tap on the map only plans, and the big button rides, also off the south edge") {
  Handset phone(begun("new mission bridge"));
  const Step step = phone.step();
  const Point start = phone.state().raid->at();
  press(phone, "map", "Ride", {.finger = {5, 5}});
  press(phone, "map", "Ride", {.finger = Vec(start) + Vec{3, -3}});
  CHECK(phone.step() == step);
  CHECK(phone.host.controller().entry().waypoints.size() == 1);
  press(phone, "choices", "Ride for square");
  CHECK(apart(phone.state().raid->at(), raid_map_size.nearest_point(Vec(start) + Vec{3, -3})) < 1.1);
  press(phone, "map", "Ride", {.finger = {Vec(start).x, 71.8}});
  press(phone, "choices", "Ride off the south edge");
  CHECK(phone.state().raid->mission->came_home);
}

TEST_CASE("serve names what is wrong with its game, address or port") {
  using file_tests::check_bad_input;
  const ScratchFolder home;
  const std::string game = (home / "game.vedette").string();
  check_bad_input({"serve", game, "--bind", "127.0.0.1"}, "game.vedette: there is no such game");
  begun("new battle").save_as(game);
  check_bad_input({"serve", game, "--bind", "kitchen"}, R"("kitchen" is not one of this computer's addresses)");
  check_bad_input({"serve", game, "--bind", "127.0.0.1", "--port", "70000"}, "70000");
}

TEST_CASE("a tap on a square to scout only chooses it") {
  Handset phone(begun("new mission bridge; raiders 19; marker add 15"));
  const Step step = phone.step();
  const Square beside{phone.state().raid->square().number - 4};
  phone.host.give(scene_of(phone).game, Keystroke{.letter = 'C'});
  press(phone, "map", "Ride", {.finger = Vec(centre_of(beside))});
  CHECK(phone.step() == step);
  CHECK(Json::parse(phone.view())["choices"][0] == say("Square {}", beside));
}

TEST_CASE("a photo or a note that is sent twice is pinned once, to its own step and its own game") {
  Handset phone(begun("new battle; next"));
  const std::uint32_t game = identity_of(phone.host.session().history());
  const Named<std::string> query{{"game", std::to_string(game)}, {"step", "1"}, {"text", "<b>{}%s"}};
  for (int twice = 0; twice < 2; ++twice) {
    CHECK(phone.post("/api/photo", png_bytes(Image(30, 20)), query).status == Status::ok);
    CHECK(phone.post("/api/note", Json{{"game", game}, {"step", 2}, {"text", "Smoke"}}.dump()).status == Status::ok);
  }
  CHECK(phone.post("/api/note", Json{{"game", game + 1}, {"step", 2}, {"text", "Other"}}.dump()).status ==
        Status::stale);
  CHECK(phone.post("/api/photo", "not a picture", query).status == Status::refused);
  CHECK(phone.host.session().history().notes ==
        std::vector<Note>{{Step{1}, "<b>{}%s", PictureId{1}}, {Step{2}, "Smoke"}});
  CHECK(decode_picture(phone.get("/api/picture", {{"id", "1"}}).body).width == 30);
  CHECK(phone.get("/api/picture", {{"id", "2"}}).status == Status::not_found);
}

// Every sheet but the record's, which a state alone does not have.
std::string all_that_a_phone_sees(const GameState& state) {
  Handset phone{Session(state)};
  std::string text = phone.view() + phone.get("/api/ground").body + phone.type("show").body;
  const std::string identity = say("\"game\":{}", identity_of(phone.host.session().history()));
  text.erase(text.find(identity), identity.size());
  for (const char* name : {"roster", "more", "calculator", "unit black 2", "place 20 30", "why secret_plan"})
    text += phone.get("/api/sheet", {{"name", name}}).body;
  return text;
}

TEST_CASE("a phone sees just the same whatever the general's plan, the dice to come and a mission's secrets") {
  Log log = Log::silent();
  Generator chance{3};
  for (const char* start : {"new battle table", "new battle field ridge", "new mission bridge"}) {
    GameState state = begun(start).state();
    for (int step = 0; step < 40 && !is_over(state); ++step) {
      // How he lays out his army does follow from his plan, and is there for all to see.
      if (state.raid || (step % 4 == 0 && state.battle->phase != BattlePhase::laying_out)) {
        GameState other = state;
        other.table.generator = Generator{chance.next()};
        if (other.raid) redeal_secrets(*other.raid, chance);
        if (other.battle) {
          Mind& mind = other.battle->full->sides[Side::black].mind;
          mind.seed = chance.next();
          mind.temper = mind.temper == Temper::rash ? Temper::cautious : Temper::rash;
          for (BattlePlan& plan : mind.plans) plan = {Scheme::feint, other_wing(plan.wing)};
        }
        const bool same = all_that_a_phone_sees(other) == all_that_a_phone_sees(state);
        CHECK_MESSAGE(same, std::string(start), ", step ", step);
      }
      REQUIRE(!apply(state, Next{}, log));
    }
  }
}

void tap_at_random(Handset& phone, Generator& chance) {
  constexpr auto sheets = names("choices", "choices", "choices", "choices", "form", "form", "form", "map", "map",
                                "roster", "calculator", "more", "unit red 2", "place 20 40");
  const std::string name(sheets.at(chance.below(count_of(sheets))));
  const Scene scene = scene_of(phone);
  const Sheet sheet = sheet_named(scene, name).value_or(Sheet{});
  std::vector<const Item*> items;
  for (const Section& section : sheet.sections) {
    for (const Item& item : section.items) {
      if (item.act) items.push_back(&item);
    }
  }
  if (items.empty()) return;
  const Item& item = *items.at(chance.below(count_of(items)));
  const Vec at(chance.below(75), chance.below(75));
  const HttpAnswer answer = phone.tap(name, item.name, {chance.below(9), at, at, 3});
  REQUIRE_MESSAGE((answer.status == Status::ok || answer.status == Status::refused), item.name, ": ", answer.body);
}

TEST_CASE("whatever is tapped, the phone has a way on, and is never told to click, type or press a key") {
  Generator chance{8};
  for (const char* start : {"volley 12", "new battle", "new battle table; dice mine; cards mine", "new battle field",
                            "new raid bridge", "new mission prisoners"}) {
    CAPTURE(std::string(start));
    Handset phone(begun(start));
    for (int tap = 0; tap < playing::cases(400); ++tap) {
      tap_at_random(phone, chance);
      if (tap % 3 == 0) (void)phone.type("next");
      const std::string view = phone.view();
      REQUIRE_MESSAGE(view.find("\"buttons\":[]") == std::string::npos, excerpt(view, 600));
      for (const std::string_view word : {"lick ", "Type ", " type ", "Esc", "Backspace", "keypad .", "panel", "rrow"})
        REQUIRE_MESSAGE(view.find(word) == std::string::npos, view.substr(view.find(word) - 40, 100));
      const std::string speech = spoken(phone.host.controller().banner(scene_of(phone).game));
      for (const std::string_view sign : {"″", "½", "♥", "♠", "#", "%", "·", "−", "°"})
        REQUIRE_MESSAGE(speech.find(sign) == std::string::npos, speech);
    }
  }
}

TEST_CASE("a campaign is chosen, fought, corrected and read from the phone") {
  Handset phone(begun("rule campaign.raids.trials 1; new campaign 7 battles 1"));
  const Json view = Json::parse(phone.view());
  CHECK(view["rosterTab"] == "War");
  CHECK(view["map"]["shapes"].size() > 20);
  CHECK_HAS(view["form"].dump(), "in 100");
  REQUIRE(phone.tap("form", "Troopers", {0}).status == Status::ok);
  CHECK(phone.state().campaign->offers.at(0).scenario.troopers == Men{100});
  REQUIRE(phone.tap("regiment red 2", "Men", {40}).status == Status::ok);
  CHECK_HAS(phone.get("/api/sheet", {{"name", "roster"}}).body, "40 of 48 men");
  for (const char* control : {"Rest", "On the table"}) REQUIRE(phone.tap("form", control).status == Status::ok);
  REQUIRE(phone.tap("more", "Settle the rest at once").status == Status::ok);
  CHECK(is_over(phone.state()));
  CHECK_HAS(phone.get("/api/sheet", {{"name", "story"}}).body, "marched from");
  CHECK(phone.type("temper rash").status == Status::forbidden);
  CHECK(phone.get("/api/sheet", {{"name", "regiment red 99"}}).status == Status::not_found);
}

TEST_CASE("what is spoken is in words") {
  CHECK(spoken("B2 1st Line advances 4½″ and fires on R3 Militia") ==
        "Black 2, 1st Line advances four and a half inches and fires on Red 3 Militia");
  CHECK(spoken("Move 1″, ½″, 4.5″, 21″, 7.3″ or 30 cm.") ==
        "Move one inch, half an inch, four and a half inches, twenty-one inches, 7.3 inches or thirty centimetres.");
  CHECK(spoken("#23: Q♠, 10♦ · 8 dice at −1, <1%") ==
        "number 23: queen of spades, ten of diamonds, 8 dice at minus 1, under 1 per cent");
  CHECK(spoken("It halts in B3, 26° from B3.") == "It halts in B3, 26 degrees from Black 3.");
  CHECK(spoken("North, to B3. Then to B2 on Beacon Hill, next to B5 Guards.") ==
        "North, to B3. Then to B2 on Beacon Hill, next to Black 5 Guards.");
  CHECK(spoken("2 dice needing 5+, at +1, 0″ behind") == "2 dice needing 5 or more, at plus 1, zero inches behind");
  CHECK(spoken("RB3 Jägers A 5. 12 cmdr") == "RB3 Jägers A 5. 12 cmdr");
  CHECK(spoken(BannerView{.headline = "Red acts", .detail = "Move 7″.", .news = {{"Remove 2 figures"}}}) ==
        "Red acts. Move seven inches.");
}

TEST_CASE("the page is under 150 kB, and names no other host") {
  std::size_t bytes = asset("vedette.svg").size();
  for (const Asset& file : assets_in("page/")) {
    bytes += file.text.size();
    CHECK_MESSAGE(file.text.find("://") == std::string_view::npos, std::string(file.path));
  }
  CHECK(bytes > 20'000);
  CHECK(bytes < 150'000);
}

}  // namespace
}  // namespace vedette::remote
