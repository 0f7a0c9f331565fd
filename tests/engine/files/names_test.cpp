// The names that games are given as files, which must suit every system that they may be passed to.
#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

TEST_CASE("any title makes a file name that Windows allows, and the game keeps its title") {
  const std::vector<std::pair<std::string, std::string>> cases{{"CON", "CON_"},
                                                               {"nul", "nul_"},
                                                               {"Aux. troops", "Aux_. troops"},
                                                               {"PRN .x", "PRN _.x"},
                                                               {"com1", "com1_"},
                                                               {"LPT²", "LPT²_"},
                                                               {"..Con", "Con_"},
                                                               {"Ligny: day 2?", "Ligny- day 2-"},
                                                               {R"(C:\a/b|"c"<*>)", "C--a-b--c----"},
                                                               {"Concord", "Concord"},
                                                               {"Com10", "Com10"},
                                                               {"And so...", "And so..."},
                                                               {"🐎 関ヶ原", "🐎 関ヶ原"}};
  for (const auto& each : cases) {
    CAPTURE(each.first);
    Session session = played("new battle");
    session.apply(Rename{each.first});
    const ScratchFolder folder;
    session.save_as(unused_path(made_folder(games_folder()), each.first, game_extension));
    CHECK(files_in(games_folder(), game_extension).at(0).filename().string() == each.second + ".vedette");
    CHECK(list_games().at(0).summary.title == each.first);
  }
}

TEST_CASE("a game with the longest name, and its copies, keep within the 260 characters of a path on Windows") {
  const ScratchFolder folder;
  const Path path = unused_path(made_folder(games_folder()), std::string(limits::name_bytes, 'x'), game_extension);
  Session session = saved(path, "new battle");
  run_script(session, "next");
  session.keep_copy();
  constexpr std::string_view longest_data_folder = R"(C:\Users\twenty_letters_long_.DOMAIN\Saved Games\Vedette\)";
  for (const Path& file : {path, copies_of(path).at(0)}) {
    const std::string inside = file.lexically_relative(data_folder()).string();
    CHECK(longest_data_folder.size() + inside.size() + std::string_view("-journal").size() < 260);
  }
}

TEST_CASE("a typed file name keeps its # and its spaces as they were typed") {
  const ScratchFolder folder;
  Session session = played("new battle");
  for (const char* name : {"army#2.csv", "#3.csv", "my army #4.csv"}) {
    run_script(session, say("export red {} # a comment", (folder / name).string()));
    CHECK_MESSAGE(is_present(folder / name), name);
  }
}

TEST_CASE("a path's text is UTF-8, going in and coming out") {
  const std::string text = "Höchstädt 関ヶ原 🐎";
  CHECK((Path(text) == Path(u8"Höchstädt 関ヶ原 🐎")));
  CHECK(Path(text).string() == text);
}

TEST_CASE("a decimal number is read strictly") {
  CHECK(decimal_number("4.5") == 4.5);
  CHECK(decimal_number("-.25") == -0.25);
  CHECK(decimal_number("3.") == 3);
  CHECK(decimal_number("1e2") == 100);
  for (const char* text : {"", "+1", " 1", "1 ", "1,5", "1.2.3", "0x10", "1e", "1e999", "inf", "nan", "-", ".", "1-2"})
    CHECK_MESSAGE(!decimal_number(text), text);
}

}  // namespace
}  // namespace vedette::file_tests
