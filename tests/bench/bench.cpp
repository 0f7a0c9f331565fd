#include "tests/bench/measure.hpp"
#include "tests/support/scratch.hpp"

// With arguments, runs only the benchmarks named.
int main(int count, char** arguments) {
  using namespace vedette::bench;
  const std::vector<std::string_view> wanted(arguments + 1, arguments + count);
  std::cout << "| Measure | Vedette | Baseline | Target |\n|---|---|---|---|\n";
  for (const auto& [name, run] : {std::pair<const char*, void (*)()>{"odds", odds},
                                  {"routes", routes},
                                  {"simulation", simulation},
                                  {"missions", missions},
                                  {"general", general},
                                  {"field", field},
                                  {"balance", balance},
                                  {"campaigns", campaigns},
                                  {"file", game_file},
                                  {"frames", frames},
                                  {"window", window},
                                  {"phone", phone}}) {
    const vedette::ScratchFolder home;
    if (wanted.empty() || std::ranges::count(wanted, name) > 0) run();
  }
  return all_held ? 0 : 1;
}
