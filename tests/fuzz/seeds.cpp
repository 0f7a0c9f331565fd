#include <iostream>

#include "engine/console/typed.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/state_text.hpp"

namespace vedette {
namespace {

void write_seeds(const Path& folder, const std::string& name, std::string_view script) {
  Session session(empty_game(standard_rules(), 1));
  for (const std::string_view line : split(script, '\n')) {
    const GameState before = session.state();
    if (!run_line(session, line).ok() || session.state() == before) continue;
    write_file(folder / say("{}-{}.json", name, session.step()),
               say("{}\n{}", state_text(before), change_text(before, session.state())));
  }
}

}  // namespace
}  // namespace vedette

// Writes each step of the example games as a seed for the `game` target.
int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: fuzz_seeds FOLDER\n";
    return 2;
  }
  for (const vedette::Asset& example : vedette::assets_in("examples/"))
    vedette::write_seeds(arguments[1], vedette::Path(example.path).stem().string(), example.text);
  vedette::write_seeds(
      arguments[1], "fight",
      "new raid bridge\nnext\nforce add 18 200 infantry\nraiders 18\nattack\nfight battle\nnext\nnext");
}
