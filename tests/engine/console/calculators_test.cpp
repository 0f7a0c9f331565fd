#include "tests/engine/console/running.hpp"

namespace vedette::file_tests {
namespace {

TEST_CASE("volley works out the worked example from real dice and cards") {
  const Arguments volley{"volley",  "--firers",     "36", "--deduction", "2", "--dice", "5 3 6 2 1 1 6 6 4 3 3 1 5 5",
                         "--cards", "2 5c 7♣ 10H j"};
  check_holds(json_from(volley), R"({"dice": 6, "hits": 8, "casualties": {"total": 5, "soldier": 4, "minor_officer": 1,
    "subaltern": 0, "major_officer": 0, "brigadier": 0, "general": 0}})");
  CHECK_HAS(run(volley).out, "4 men and a minor officer");
}

TEST_CASE("each of volley's flags has its effect") {
  const auto with = [](Arguments flags) {
    flags.insert(flags.begin(), {"volley", "--firers", "24"});
    return json_from(flags);
  };
  check_holds(with({"--range", "6"}), R"({"dice": 4, "deduction": 2})");
  check_holds(with({"--range", "6.001", "--grenadiers"}), R"({"dice": 6, "deduction": 3})");
  check_holds(with({"--range", "18", "--cover"}), R"({"deduction": 5})");
  check_holds(with({"--range", "12", "--first-volley"}), R"({"deduction": 2})");
  check_holds(with({"--deduction", "2", "--method", "groups", "--dice", "3 1 1 1 6"}), R"({"hits": 1})");
  CHECK(with({"--range", "3", "--seed", "7"}).dump() == with({"--range", "3", "--seed", "7"}).dump());
  CHECK(with({"--range", "3", "--seed", "7"}).dump() != with({"--range", "3", "--seed", "8"}).dump());
  const ScratchFolder folder;
  check_holds(with({"--range", "3", "--rules", folder.write("a.toml", "musketry.line_per_die = 2").string()}),
              R"({"dice": 12})");
}

TEST_CASE("roundshot hits a brigadier or a general only if he is there") {
  Arguments shot{"roundshot", "--ranks", "5", "--dice", "4 5 6 6 3", "--cards", "a joker q K"};
  check_holds(json_from(shot), R"({"dice": 5, "hits": 4})");
  check_holds(json_from(shot).at("casualties"), R"({"total": 4, "soldier": 1, "subaltern": 1, "major_officer": 2})");
  shot.insert(shot.end(), {"--brigadier", "--general-near"});
  check_holds(json_from(shot).at("casualties"), R"({"total": 4, "soldier": 0, "brigadier": 1, "general": 1})");
}

TEST_CASE("odds gives a distribution and its mean") {
  check_holds(json_from({"odds", "roundshot", "--ranks", "2"}), R"({"mean": 1.0, "distribution": [0.25, 0.5, 0.25]})");
  const Json odds = json_from({"odds", "volley", "--firers", "36", "--range", "5", "--cover", "--method", "groups"});
  double sum = 0;
  double mean = 0;
  int casualties = 0;
  for (const Json& chance : odds.at("distribution")) {
    sum += chance.get<double>();
    mean += casualties++ * chance.get<double>();
  }
  CHECK(sum == doctest::Approx(1));
  CHECK(odds.at("mean").get<double>() == doctest::Approx(mean));
  CHECK_HAS(run({"odds", "canister", "--figures", "2"}).out, "50");
}

TEST_CASE("a bad shot exits with 2 and one message that names the cause") {
  check_bad_input({"volley", "--deduction", "2"}, "--firers");
  check_bad_input({"volley", "--firers", "6"}, "--deduction or --range");
  for (const char* firers : {"0", "-6", "six", "6.5", "", "99999999999999999999"})
    check_bad_input({"volley", "--deduction", "2", "--firers", firers}, "--firers");
  check_bad_input({"volley", "--deduction", "2", "--firers", "9000"}, "limit is 200");
  for (const char* range : {"19", "-1", "nan", "inf", "1e300", "far"})
    check_bad_input({"volley", "--firers", "6", "--range", range}, "range");
  check_bad_input({"volley", "--firers", "6", "--range", "3", "--deduction", "2"}, "excludes");
  check_bad_input({"volley", "--firers", "6", "--deduction", "2", "--cover"}, "--range");
  check_bad_input({"volley", "--firers", "6", "--deduction", "2", "--method", "pool"}, "pooled or groups");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "1"}, "too few");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "1 1 1"}, "too many");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "1 7"}, "7");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "6 6", "--cards", "2"}, "too few");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "6 6", "--cards", "2 3 4"}, "too many");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "6 6", "--cards", "2 11"}, "11");
  check_bad_input({"roundshot", "--ranks", "2", "--dice", "6 6", "--cards", "2c 2c"}, "2♣");
  check_bad_input({"roundshot", "--ranks", "2", "--seed", "-1"}, "--seed");
  check_bad_input({"roundshot", "--ranks", "2", "--colour"}, "--colour");
  check_bad_input({"odds"}, "subcommand");
  check_bad_input({"odds", "roundshot", "--ranks", "201"}, "1 to 200");
}

TEST_CASE("army shows what it understood, and writes it as CSV") {
  const ScratchFolder folder;
  const std::string list =
      folder.write("list.txt", "Guards, elite line, 36 figures\n2 x green hussars\nBring sandwiches\n").string();
  const Json army = json_from({"army", list, "-o", (folder / "list.csv").string()});
  REQUIRE(army.at("units").size() == 3);
  check_holds(army.at("units")[0], R"({"name": "Guards", "type": "line", "quality": "elite", "figures": 36})");
  check_holds(army.at("units")[2], R"({"type": "cavalry", "quality": "green", "figures": 24})");
  CHECK_HAS(army.at("warnings").at(0).get<std::string>(), "line 3");
  CHECK(json_from({"army", (folder / "list.csv").string()}).at("units").dump() == army.at("units").dump());
  CHECK_HAS(run({"army", list}).out, "Guards");

  check_bad_input({"army", list, "-o", list}, "Give another name");
  check_bad_input({"army", (folder / "absent.csv").string()}, "absent.csv");
  check_bad_input({"army", folder.write("empty.txt", "").string()}, "no units");
  check_bad_input({"army", folder.write("photo.txt", small_photo()).string()}, "photo.txt");
  check_bad_input({"army", folder.write("huge.txt", std::string(limits::file_bytes + 1, 'x')).string()}, "2 MiB");
}

TEST_CASE("a photo given as a list is named for what it is, however large") {
  const ScratchFolder folder;
  const std::string heic(
      "\0\0\0\x18"
      "ftypheic\0\0\0\0mif1heic",
      24);
  for (const std::size_t size : {std::size_t{1000}, 2 * limits::file_bytes})
    check_bad_input({"army", folder.write("photo.heic", heic + std::string(size, 'x')).string()}, "HEIC");
}

TEST_CASE("deploy draws the line-up") {
  const Json drawn = json_from({"deploy", "example", "--co", "average", "--cards", "8 5 4 Q J A K 10 9 6 2 7 3"});
  REQUIRE(drawn.at("line_up").size() == 13);
  check_holds(drawn, R"({"repositions": 2})");
  check_holds(drawn.at("line_up")[5], R"({"name": "Elite", "type": "line", "quality": "elite"})");
  CHECK_HAS(drawn.at("line_up")[5].at("card").get<std::string>(), "A");
  check_holds(json_from({"deploy", "example", "--co", "poor"}), R"({"repositions": 1})");
  check_holds(json_from({"deploy", "example", "--co", "GOOD"}), R"({"repositions": 3})");
  CHECK(run({"deploy", "french", "--seed", "3"}).out == run({"deploy", "french", "--seed", "3"}).out);
  check_bad_input({"deploy", "example", "--co", "great"}, "poor, average or good");
  check_bad_input({"deploy", "example", "--co", "good", "--cards", "8 5"}, "too few");
  check_bad_input({"deploy", "example", "--co", "good", "--dice", "3"}, "too many");
}

TEST_CASE("simulate gives the same tally on any number of threads") {
  const Json tally = json_from({"simulate", "--raids", "40", "--seed", "5", "--threads", "1"});
  CHECK(json_from({"simulate", "--raids", "40", "--seed", "5", "--threads", "3"}).dump() == tally.dump());
  int raids = 0;
  for (const char* outcome : {"success", "late", "abandoned", "out_of_time", "wiped_out"})
    raids += tally.at("outcomes").at(outcome).get<int>();
  CHECK(raids == 40);
  check_holds(tally, R"({"raids": 40})");
  CHECK(tally.at("mean_turns").get<double>() > 1);
  CHECK(tally.at("mean_survivors").get<double>() > 0);

  const ScratchFolder folder;
  const std::string map = folder.write("map.toml", "name = 'Mine'\n[[way]]\npoints = [[9, 0], [9, 72]]").string();
  CHECK_HAS(run({"simulate", "--raids", "2", "--map", map}).out, "Mine");
  check_bad_input({"simulate"}, "--raids");
  check_bad_input({"simulate", "--raids", "100000001"}, "--raids");
  check_bad_input({"simulate", "--raids", "2", "--threads", "257"}, "--threads");
  check_bad_input({"simulate", "--raids", "2", "--map", folder.write("bad.toml", "\nturn = 3").string()}, "line 2");
}

}  // namespace
}  // namespace vedette::file_tests
