#include "engine/game/prompt.hpp"
#include "engine/report/story.hpp"
#include "tests/engine/store/playing.hpp"
#include "tests/engine/store/sql.hpp"

// The games in tests/data were made from the typed games beside them. Those of a released format are never made again.
namespace vedette::file_tests {
namespace {

Session copy_of_old_game(const ScratchFolder& folder, std::string_view name) {
  return Session::open(folder.write(name, read_file(data_files / name)));
}

// Returns the state at each step.
std::vector<GameState> replay(const History& history) {
  std::vector<GameState> states{history.state_at(Step{})};
  for (Step step{1}; step <= history.head(); step += Step{1}) {
    states.push_back(states.back());
    history.advance(states.back(), step);
    CHECK((states.back() == history.state_at(step)));
    CHECK_FALSE(prompt_for(states.back()).headline.empty());
  }
  return states;
}

std::vector<Path> kept_games_in(int format) {
  std::vector<Path> games = files_in(data_files, game_extension);
  std::erase_if(games, [&](const Path& game) { return !game.stem().string().ends_with(say("-v{}", format)); });
  return games;
}

void check_opens_whole_and_plays_on(const Path& kept, int format) {
  INFO(kept.filename().string());
  const ScratchFolder folder;
  const Path path = folder.write("game.vedette", read_file(kept));
  REQUIRE(format_of(path) == format);
  const History history = history_in(path);
  const auto rows_in = [&](std::string_view table) {
    return std::stoul(run_sql(path, say("SELECT count(*) FROM {}", table)));
  };
  CHECK(replay(history).size() == rows_in("steps"));
  CHECK(history.log.size() == rows_in("log"));
  CHECK(history.notes.size() == rows_in("notes"));
  CHECK(history.pictures.size() == rows_in("pictures"));

  Session session = Session::open(path);
  CHECK(format_of(path) == format_version);
  CHECK((history_in(path) == history));
  run_script(session, "dice auto\ncards auto\nnext\nnote Played on");
  CHECK((history_in(path) == session.history()));
}

TEST_CASE("the formats are numbered in order, and each has a kept game that opens whole, migrates and plays on") {
  int number = 0;
  for (const GameFormat& format : game_formats) {
    CAPTURE(format.number);
    CHECK(format.number == ++number);
    const std::vector<Path> games = kept_games_in(format.number);
    CHECK_FALSE(games.empty());
    for (const Path& game : games) check_opens_whole_and_plays_on(game, format.number);
  }
}

TEST_CASE("a battle keeps its notes, its photo and its undone step") {
  for (const char* name : {"battle-v1.vedette", "battle-v2.vedette"}) {
    INFO(std::string(name));
    const ScratchFolder folder;
    Session session = copy_of_old_game(folder, name);
    const History& history = session.history();
    CHECK(session.state().title == "The ridge");
    REQUIRE(history.notes.size() == 4);
    CHECK(history.notes[1].text == "The Jäger hold the wood.");
    CHECK(decode_picture(*history.picture(history.notes[2].picture)).width == 16);
    CHECK_FALSE(session.redo().has_value());
    CHECK(session.step() == history.notes[3].step);
  }
}

TEST_CASE("a raid goes on from the middle of its fight") {
  for (const char* name : {"fight-v1.vedette", "fight-v2.vedette"}) {
    INFO(std::string(name));
    const ScratchFolder folder;
    Session session = copy_of_old_game(folder, name);
    REQUIRE((session.state().raid && session.state().battle));
    run_script(session, "declare red\nnext");
    CHECK_FALSE(session.state().battle.has_value());
    play_to_the_end(session);
    CHECK(session.state().raid.value().outcome.has_value());
    CHECK((history_in(session.path()) == session.history()));
  }
}

TEST_CASE("a raid in format 1 replays and plays on") {
  const ScratchFolder folder;
  Session session = copy_of_old_game(folder, "raid-v1.vedette");
  const History& history = session.history();
  CHECK(std::ranges::any_of(replay(history), [](const GameState& state) { return state.raid && state.battle; }));
  CHECK(session.state().raid.value().objective.value() == Square{4});
  CHECK_FALSE(session.state().battle.has_value());
  CHECK(history.notes.at(0).text == "Pickets at the farm, by the café.");
  CHECK(decode_picture(*history.picture(history.notes.at(1).picture)).width == 16);
  CHECK_HAS(report_html(history), "Pickets at the farm");
  play_to_the_end(session);
  CHECK((history_in(session.path()) == history));
}

TEST_CASE("a battle in format 1 goes on from the middle of a volley") {
  const ScratchFolder folder;
  Session session = copy_of_old_game(folder, "volley-v1.vedette");
  CHECK(replay(session.history()).back().table.pending.value().count == 8);
  run_script(session, "dice 6 6 4 3 3 1 5 5\ncards 2d 5s 7h 8c Jd");
  CHECK(combat_result(session.state()).first == "Remove 5 figures");
  CHECK_HAS(combat_result(session.state()).second, "4 men and a minor officer");
  run_script(session, "dice auto\ncards auto\n" + repeated("next\n", 10));
  CHECK((history_in(session.path()) == session.history()));
}

}  // namespace
}  // namespace vedette::file_tests
