// A game or a player's file that holds what only a later Vedette knows.
#include "engine/files/scenario_file.hpp"
#include "engine/files/state_text.hpp"
#include "engine/files/unknown_names.hpp"
#include "engine/store/checksums.hpp"
#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/engine/store/playing.hpp"
#include "tests/engine/store/sql.hpp"

namespace vedette::file_tests {
namespace {

struct LaterGame {
  ScratchFolder folder;
  Path path = made_folder(games_folder()) / "later.vedette";
  History history = played("new battle\nnext\nnext\nnext\nundo").history();

  void save() const { GameFile::create(path, history, {}); }

  void check_says_to_upgrade(std::string_view sign) const {
    const std::string bytes = read_file(path);
    for (const Session::Use use : {Session::Use::play, Session::Use::look}) {
      const std::string message = complaint_of<NewerGame>([&] { Session::open(path, use); });
      CHECK_HAS(message, path.string());
      CHECK_HAS(message, sign);
      CHECK_HAS(message, "upgrade Vedette");
    }
    check_bad_input({"show", path.string()}, "upgrade Vedette");
    CHECK((read_file(path) == bytes));
    CHECK(list_games().size() == 1);  // nothing was recovered
    CHECK(copies_of(path).empty());
  }
};

TEST_CASE_FIXTURE(LaterGame, "a game in a later format says to upgrade, and is listed so") {
  save();
  run_sql(path, say("CREATE TABLE campaign(day); PRAGMA user_version = {}", format_version + 1));
  check_says_to_upgrade(say("file format {}", format_version + 1));
  const GameListing listing = list_games().at(0);
  CHECK((listing.newer && !listing.readable));
  CHECK_HAS(listing.summary.progress, "upgrade");
}

TEST_CASE_FIXTURE(LaterGame, "a game in a later format offers the newest copy that this version can open") {
  save();
  keep_copy_of(path);
  const Path usable = copies_of(path).at(0);
  run_sql(path, say("PRAGMA user_version = {}", format_version + 1));
  keep_copy_of(path);
  REQUIRE(copies_of(path).size() == 2);
  CHECK_HAS(complaint_of<NewerGame>([&] { Session::open(path); }), say("is at {}.", usable.string()));
}

TEST_CASE_FIXTURE(LaterGame, "a game with an unknown key or name says to upgrade, whichever step holds it") {
  std::string sign = R"(the key "battle.weather")";
  const std::string change = R"({"battle":{"weather":"fog"}})";
  SUBCASE("the present step") { history.steps[history.cursor.value].change = change; }
  SUBCASE("a step that was undone") { history.steps.back().change = change; }
  SUBCASE("a step before the last snapshot") {
    history = played("new battle\n" + repeated("name One\nname Another\n", steps_a_snapshot / 2)).history();
    history.steps[2].change = change;
  }
  SUBCASE("a snapshot") { history.steps[0].snapshot = change; }
  SUBCASE("the name of a value") {
    history.steps[2].change = R"({"battle":{"phase":"parley"}})";
    sign = R"(step 2 has the value "parley" for "battle.phase")";
  }
  save();
  check_says_to_upgrade(sign);
}

TEST_CASE_FIXTURE(LaterGame, "an unknown rule in the log is a later version's only if its checksum is right") {
  save();
  run_sql(path, "UPDATE log SET rule = 'weather' WHERE id = 1");
  SUBCASE("right") {
    Database database(path, Database::Access::write);
    checksums::renew(database, checksums::Table::log);
    check_says_to_upgrade(R"(the rule "weather")");
  }
  SUBCASE("wrong") {
    CHECK_HAS(complaint_of<RecoveredGame>([&] { Session::open(path); }), "has been altered");
  }
}

TEST_CASE_FIXTURE(LaterGame, "an unknown key in a step whose checksum is wrong is damage") {
  save();
  run_sql(path, R"(UPDATE steps SET change = '{"battel":{}}' WHERE step = 3)");
  CHECK_HAS(complaint_of<RecoveredGame>([&] { Session::open(path); }), "step 3 is missing or altered");
}

TEST_CASE("unknown names are found in lists and tables, and never in a player's text") {
  const std::vector<std::pair<std::string, std::string>> unknown{
      {R"({"campaign_map":1})", R"(the key "campaign_map")"},
      {R"({ "battle" : { "forces" : { "blue" : {} } } })", R"(the key "battle.forces.blue")"},
      {R"({"battle":{"testing":[{"side":"red"},{"wing":1}]}})", R"(the key "battle.testing.wing")"},
      {R"({"battle":{"testing":{"2":{"side":"blue"},"size":2}}})", R"(the value "blue" for "battle.testing.2.side")"},
      {R"({"combat":{"firing":{"victims":["soldier","drummer"]}}})",
       R"(the value "drummer" for "combat.firing.victims")"},
      {R"({"title":"\\","rules":{"weather":1}})", R"(the key "rules.weather")"}};
  for (const auto& [text, description] : unknown) CHECK(unknown_name_in(text).value_or("") == description);

  GameState state = played("new raid bridge").state();
  state.title = R"(\"},{"weather":"fog\)";
  CHECK_FALSE(unknown_name_in(state_text(state)).has_value());
  for (const char* broken : {"", R"({"weather":)", R"({"title":"\)", "]]}", R"({"battle":7})"})
    CHECK_FALSE(unknown_name_in(broken).has_value());
}

TEST_CASE("an unknown key in a player's file may need a newer Vedette, but not one in a typed line") {
  const std::string advice = say(" {}", advice_to_upgrade);
  CHECK(complaint_of([] { parse_rules("[raid]\nturn = 3", "mine.toml"); }) ==
        R"(mine.toml, line 2: raid.turn: "turn" is not a known key. Did you mean "turns"?)" + advice);
  CHECK(complaint_of([] { parse_draft("[[rivers]]", "map.toml"); }).ends_with(advice));
  CHECK(complaint_of([] { (void)Vocabulary{}.extended("[type]\ncamels = []", "own.toml"); }).ends_with(advice));

  CHECK(complaint_of([] { parse_rules("musketry.method = 'group'", "mine.toml"); }).ends_with(R"("groups"?)"));
  CHECK(complaint_of([] { with_rule(standard_rules(), "raid.turn", "3"); }).ends_with(R"("turns"?)"));
}

}  // namespace
}  // namespace vedette::file_tests
