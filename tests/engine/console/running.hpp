// Runs the command line inside a test, and gives back its status and output.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/console/command_line.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {

using Json = nlohmann::json;
using Arguments = std::vector<std::string>;

struct Run {
  int status = 0;
  std::string out, err;
};

inline Run run(
    const Arguments& arguments, const std::string& input = "",
    const Dashboard& dashboard = [](const WindowOptions&) { return false; }) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = run_command_line(arguments, {in, out, err}, dashboard);
  return {status, out.str(), err.str()};
}

inline Json json_from(const Arguments& arguments) {
  Arguments with_flag(arguments.begin(), arguments.end());
  with_flag.emplace_back("--json");
  const Run result = run(with_flag);
  REQUIRE_MESSAGE(result.status == 0, result.err);
  return Json::parse(result.out);
}

// Requires every key of `expected` to be in `found`, with that value.
inline void check_holds(const Json& found, std::string_view expected) {
  const Json wanted = Json::parse(expected);
  for (auto item = wanted.begin(); item != wanted.end(); ++item)
    CHECK_MESSAGE(found.at(item.key()).dump() == item->dump(), item.key());
}

inline void check_bad_input(const Arguments& arguments, std::string_view cause) {
  INFO(joined(arguments, " "));
  const Run result = run(arguments);
  CHECK(result.status == 2);
  CHECK(result.out.empty());
  CHECK(occurrences(result.err, "\n") == 1);
  CHECK_HAS(result.err, cause);
}

}  // namespace vedette::file_tests
