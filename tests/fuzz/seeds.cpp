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

// Each verb's usage, with its capitals filled in, in each of the games that the `typed` target can begin with.
void write_verb_seeds(const Path& folder) {
  const GameState state = empty_game(standard_rules(), 1);
  for (const std::string_view verb : completions(state, "")) {
    std::string line;
    for (const std::string_view word : split(usage_of(state, verb), ' ')) {
      if (word == "|") break;
      std::string bare(word);
      std::erase_if(bare, [](char letter) { return letter == '[' || letter == ']'; });
      line += bare == lower_ascii(bare) ? bare + " " : "2 ";
    }
    for (const char game : std::string_view("01234"))
      write_file(folder / say("{}-{}.txt", verb, game), say("{}\n{}\nnext", game, line));
  }
}

}  // namespace
}  // namespace vedette

// Writes the seeds that are not plain copies of a file: each step of the example games, and each typed verb.
int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: fuzz_seeds CORPUS\n";
    return 2;
  }
  const vedette::Path corpus = arguments[1];
  vedette::write_verb_seeds(corpus / "typed");
  for (const vedette::Asset& example : vedette::assets_in("examples/"))
    vedette::write_seeds(corpus / "game", vedette::Path(example.path).stem().string(), example.text);
  vedette::write_seeds(
      corpus / "game", "fight",
      "new raid bridge\nnext\nforce add 18 200 infantry\nraiders 18\nattack\nfight battle\nnext\nnext");
}
