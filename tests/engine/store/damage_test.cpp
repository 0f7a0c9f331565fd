#include "tests/engine/store/playing.hpp"
#include "tests/engine/store/sql.hpp"

namespace vedette::file_tests {
namespace {

struct SoundGame {
  ScratchFolder folder;
  History history =
      saved(folder / "sound.vedette", "new battle\nnote A note\nnote Another\n" + repeated("next\n", 40)).history();
  std::string bytes = read_file(folder / "sound.vedette");

  // Opens the bytes as a game, and returns how many steps that gave, whole or recovered.
  [[nodiscard]] int steps_had_from(const std::string& damaged) const {
    const ScratchFolder place;
    const Path path = place.write("game.vedette", damaged);
    History found;
    try {
      found = Session::open(path).history();
      CHECK((found.log == history.log && found.notes == history.notes));
    } catch (const RecoveredGame& recovered) {
      CHECK_HAS(recovered.what(), recovered.copy().string());
      found = history_in(recovered.copy());
    } catch (const BadInput& error) {
      CHECK_HAS(error.what(), "left as it is");
    }
    CHECK((read_file(path) == damaged));
    for (const auto& file : std::filesystem::directory_iterator(place.path()))
      CHECK(file.path().extension().string() == ".vedette");
    REQUIRE(found.steps.size() <= history.steps.size());
    CHECK(std::equal(found.steps.begin(), found.steps.end(), history.steps.begin()));
    return std::max(0, found.head().value);
  }

  [[nodiscard]] Path altered_by(const char* sql) const {
    Path path = unused_path(folder.path(), "altered", game_extension);
    write_file(path, bytes);
    run_sql(path, sql);
    return path;
  }

  // Checks that the alteration is reported in these words, and returns the game that was recovered.
  [[nodiscard]] History recovered_after(const std::string& sql, std::string_view damage) const {
    INFO(sql);
    const ScratchFolder place;
    const Path path = place.write("game.vedette", bytes);
    run_sql(path, sql);
    const std::string damaged = read_file(path);
    CHECK_HAS(complaint_of<RecoveredGame>([&] { Session::open(path); }), say("is damaged: {}.", damage));
    CHECK((read_file(path) == damaged));
    return history_in(place / "game (recovered).vedette");
  }
};

TEST_CASE_FIXTURE(SoundGame, "a game that is cut short gives up the steps that are left") {
  int partly_recovered = 0;
  for (std::size_t size = 50; size < bytes.size(); size += 1024) {
    CAPTURE(size);
    const int steps = steps_had_from(bytes.substr(0, size));
    partly_recovered += steps > 0 && steps < history.head().value ? 1 : 0;
  }
  CHECK(partly_recovered > 0);
}

TEST_CASE_FIXTURE(SoundGame, "a flipped byte never gives a wrong step, nor changes the log or the notes unseen") {
  int harmed = 0;
  for (std::size_t at = 0; at < bytes.size();
       at += at < 120 || at % 4096 < 8 ? 1 : std::min<std::size_t>(397, 4096 - at % 4096)) {
    CAPTURE(at);
    std::string damaged = bytes;
    damaged[at] = static_cast<char>(damaged[at] ^ (at % 2 == 0 ? 0xFF : 0x03));
    harmed += steps_had_from(damaged) < history.head().value ? 1 : 0;
  }
  CHECK(harmed > 20);
}

TEST_CASE_FIXTURE(SoundGame, "a game with a hostile schema is refused, and nothing in it runs") {
  for (const char* sql :
       {("DROP TABLE steps; CREATE VIEW steps AS WITH RECURSIVE n(step) AS (SELECT 0 UNION ALL SELECT step + 1 FROM n) "
         "SELECT step, '' command, '' change, '' snapshot, 0 crc32 FROM n"),
        "CREATE TRIGGER wipe AFTER INSERT ON steps BEGIN DELETE FROM log; END",
        "ALTER TABLE log ADD COLUMN huge AS (zeroblob(1000000))", "CREATE INDEX extra ON log(text)",
        "DROP TABLE notes"}) {
    INFO(std::string(sql));
    const Path path = altered_by(sql);
    CHECK_HAS(complaint_of([&] { Session::open(path); }), "is damaged");
    CHECK(steps_had_from(read_file(path)) == 0);
  }
}

TEST_CASE_FIXTURE(SoundGame, "rows that make no sense are damage, and the steps before them are recovered") {
  const int all = history.head().value;
  const std::vector<std::pair<const char*, int>> cases{{"UPDATE steps SET change = '{}' WHERE step = 20", 19},
                                                       {"DELETE FROM steps WHERE step = 7", 6},
                                                       {"DELETE FROM steps", 0},
                                                       {"UPDATE game SET step = 9999", all},
                                                       {"DELETE FROM game", all},
                                                       {"UPDATE log SET step = -1 WHERE id = 9", all},
                                                       {"UPDATE log SET cards = 'eleven' WHERE id = 9", all},
                                                       {"UPDATE notes SET picture = -4", all}};
  for (const auto& each : cases) {
    INFO(std::string(each.first));
    const Path path = altered_by(each.first);
    CHECK_HAS(complaint_of([&] { Session::open(path); }), "is damaged");
    CHECK(steps_had_from(read_file(path)) == each.second);
  }
}

TEST_CASE_FIXTURE(SoundGame, "a log line that is changed or missing is noticed, and nothing else is lost") {
  const auto without_line = [&](int line) {
    History rest = history;
    rest.log.erase(rest.log.begin() + line - 1);
    return rest;
  };
  for (const char* change : {"text = text || '!'", "step = step + 1", "rule = 'last_word'", "turn = 1", "clock = NULL",
                             "weight = 'highlight'", "dice = '6'", "cards = 'joker'"}) {
    CHECK((recovered_after(say("UPDATE log SET {} WHERE id = 9", change), "line 9 of the log has been altered") ==
           without_line(9)));
  }
  for (const int line : {1, 9, count_of(history.log)}) {
    CHECK((recovered_after(say("DELETE FROM log WHERE id = {}", line), say("line {} of the log is missing", line)) ==
           without_line(line)));
  }
}

TEST_CASE_FIXTURE(SoundGame, "log lines that have changed places are noticed") {
  const History found = recovered_after(
      "UPDATE log SET id = 0 WHERE id = 8; UPDATE log SET id = 8 WHERE id = 9; UPDATE log SET id = 9 WHERE id = 0",
      "line 8 of the log has been altered");
  history.log.erase(history.log.begin() + 7, history.log.begin() + 9);
  CHECK((found == history));
}

TEST_CASE_FIXTURE(SoundGame, "a note that is changed, missing or moved is noticed, and nothing else is lost") {
  History first_lost = history;
  first_lost.notes.erase(first_lost.notes.begin());
  for (const char* change : {"text = 'A vote'", "step = 5", "picture = 1"})
    CHECK((recovered_after(say("UPDATE notes SET {} WHERE id = 1", change), "a note has been altered") == first_lost));
  CHECK((recovered_after("DELETE FROM notes WHERE id = 1", "a note is missing") == first_lost));

  History last_lost = history;
  last_lost.notes.pop_back();
  CHECK((recovered_after("DELETE FROM notes WHERE id = 2", "a note is missing") == last_lost));

  std::swap(history.notes[0], history.notes[1]);
  CHECK((recovered_after("UPDATE notes SET id = 3 WHERE id = 1", "a note has no checksum") == history));
}

TEST_CASE_FIXTURE(SoundGame, "the message counts all that the recovered game lacks, and not only the first fault") {
  const auto message_after = [&](const char* sql) {
    return complaint_of<RecoveredGame>([&] { Session::open(altered_by(sql)); });
  };
  const std::string several = message_after(
      "UPDATE log SET text = '' WHERE id = 9; DELETE FROM log WHERE id = 3; DELETE FROM notes WHERE id = 1");
  CHECK_HAS(several, say("Its {} steps were recovered", history.head().value));
  CHECK(several.ends_with(", without 2 lines of the log and 1 note."));

  const std::string cut = message_after("DELETE FROM steps WHERE step = 7; UPDATE notes SET text = 'x'");
  CHECK_HAS(cut, "Its first 6 steps were recovered");
  CHECK(cut.ends_with(", without 2 notes."));

  CHECK(message_after("DELETE FROM checksums").ends_with("(recovered).vedette."));
}

TEST_CASE_FIXTURE(SoundGame, "losing the checksums, or the format's number, loses none of the game") {
  CHECK((recovered_after("DELETE FROM checksums", "line 1 of the log has no checksum") == history));
  CHECK((recovered_after("DROP TABLE checksums", "some of its tables are missing") == history));
  CHECK((recovered_after("PRAGMA user_version = 1", "it holds tables that are not a game's") == history));
}

TEST_CASE_FIXTURE(SoundGame, "a state that play could not reach is damage, whatever its checksum") {
  History doctored = history;
  doctored.steps.back().change = R"({"battle":{"group":[99]}})";
  GameFile::create(folder / "doctored.vedette", doctored, {});
  CHECK(steps_had_from(read_file(folder / "doctored.vedette")) == history.head().value - 1);
}

TEST_CASE_FIXTURE(SoundGame, "a damaged game is recovered once, however often it is opened") {
  const Path path = altered_by("DELETE FROM steps WHERE step = 7");
  const Path unrelated = folder.write("altered (recovered).vedette", "Something else");
  for (int time = 0; time < 3; ++time)
    CHECK_HAS(complaint_of<RecoveredGame>([&] { Session::open(path); }), "altered (recovered) 2.vedette");
  CHECK(history_in(folder / "altered (recovered) 2.vedette").head().value == 6);
  CHECK(read_file(unrelated) == "Something else");
}

TEST_CASE_FIXTURE(SoundGame, "damage is reported even if there is nowhere to put what was recovered") {
  const Path path = altered_by("DELETE FROM steps WHERE step = 7");
  std::filesystem::permissions(path, std::filesystem::perms::owner_read);
  folder.write("data", "A file where the data folder should be");
  CHECK_HAS(complaint_of<DamagedGame>([&] { Session::open(path); }), "step 7 is missing");
}

TEST_CASE_FIXTURE(SoundGame, "a game that is beyond recovery points to its latest copy") {
  const Path path = folder / "sound.vedette";
  CHECK_FALSE(Session::open(path).apply(Next{}).has_value());
  std::filesystem::resize_file(path, 10);
  CHECK_HAS(complaint_of([&] { Session::open(path); }), "An earlier copy");
}

}  // namespace
}  // namespace vedette::file_tests
