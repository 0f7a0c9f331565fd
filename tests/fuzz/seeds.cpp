#include <cstdint>
#include <iostream>
#include <string>
#include <string_view>

#include "engine/console/typed.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/picture.hpp"
#include "engine/files/state_text.hpp"
#include "tests/engine/files/pictures.hpp"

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
    for (const char game : std::string_view("012345"))
      write_file(folder / say("{}-{}.txt", verb, game), say("{}\n{}\nnext", game, line));
  }
}

// Each route, in each of the games that the `request` target can begin with.
void write_request_seeds(const Path& folder) {
  const auto tap = [](std::string_view sheet, std::string_view control) {
    return say(
        R"(/api/tap {{"revision":@,"sheet":"{}","control":"{}","value":3,"east":20,"south":40,"toEast":21,"toSouth":41,"within":2}})",
        sheet, control);
  };
  const std::vector<std::string> requests{"/",
                                          "/page/main.js&origin=http://127.0.0.1:1",
                                          "/api/view&after=7&phone=a",
                                          "/api/ground&host=localhost:1",
                                          "/api/picture&id=1&authorization=Bearer+key",
                                          "/api/sheet&name=log+5",
                                          "/api/sheet&name=why+melee",
                                          "/api/sheet&name=photo",
                                          R"(/api/do {"revision":@,"line":"fire 2 at 3 range 9"})",
                                          R"(/api/do {"revision":@,"line":"save x"})",
                                          R"(/api/note {"game":$,"step":1,"text":"Smoke"})",
                                          "/api/photo&game=$&step=1&text=a \xFF\xD8\xFF",
                                          tap("choices", "Undo"),
                                          tap("choices", "choice 1 Fire"),
                                          tap("form", "3"),
                                          tap("form", "Ride for"),
                                          tap("map", "Ride"),
                                          tap("map", "Play"),
                                          tap("map", "put red 2"),
                                          tap("roster", "unit black 2"),
                                          tap("unit red 1", "Men"),
                                          tap("calculator", "Firers"),
                                          tap("place 20 30", "Add a marker"),
                                          tap("more", "I turn the cards")};
  for (std::size_t i = 0; i < requests.size(); ++i) {
    for (const char game : std::string_view("012345"))
      write_file(folder / say("{}-{}.txt", i, game),
                 say("{}{}\n{}\n{}", game, requests[i], R"(/api/do {"revision":@,"line":"next"})", requests[i]));
  }
}

void write_picture_seeds(const Path& folder) {
  Image image(24, 16);
  for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] = static_cast<std::uint8_t>(i * 7);
  write_file(folder / "plain.png", png_bytes(image));
  write_file(folder / "wide.png", png_bytes(Image(2100, 1)));
  write_file(folder / "plain.jpg", jpeg_bytes(image));
  write_file(folder / "grey.jpg", pictures::blank_jpeg(16, 16));
  write_file(folder / "progressive.jpg", pictures::progressive_jpeg());
  write_file(folder / "turned.jpg", pictures::with_orientation(jpeg_bytes(image), 6));
  for (const auto& [name, bytes] : pictures::half_transparent_pngs()) write_file(folder / (name + ".png"), bytes);
  int number = 0;
  for (const auto& [format, bytes] : pictures::unreadable_heads()) write_file(folder / say("head-{}", ++number), bytes);
}

void write_line_seeds(const Path& folder) {
  using namespace std::string_view_literals;
  int number = 0;
  for (const std::string_view lines :
       {"one\ntwo\r\nthree\rfour"sv, "\xEF\xBB\xBF# 7♣ “é” 𝄞\n\n5 3 6\n"sv, "caf\xE9 \x93\x94\r\r\n?\x1A"sv,
        "\xFF\xFE?\0\r\0\n\0\x34\xD8\x1E\xDD"sv, "\xFE\xFF\0?\0\n\xD8\x34\0\n"sv, "?\0\n\0"sv, "\0?\0\n"sv})
    write_file(folder / say("{}.txt", ++number), lines);
  write_file(folder / "long.txt", "?\a\n?\n");
}

}  // namespace
}  // namespace vedette

// Writes the seeds that are not plain copies of a file: each step of the example games, each typed verb, pictures
// of each kind, and lines in each encoding.
int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: fuzz_seeds CORPUS\n";
    return 2;
  }
  const vedette::Path corpus = arguments[1];
  vedette::write_verb_seeds(corpus / "typed");
  vedette::write_request_seeds(corpus / "request");
  vedette::write_picture_seeds(corpus / "picture");
  vedette::write_line_seeds(corpus / "line_reader");
  for (const vedette::Asset& example : vedette::assets_in("examples/"))
    vedette::write_seeds(corpus / "game", vedette::Path(example.path).stem().string(), example.text);
  vedette::write_seeds(corpus / "game", "campaign",
                       "rule campaign.raids.trials 1\nnew campaign 7\nnext\nsettle own\noutcome success 90\nsettle "
                       "own\noutcome red 9 9\nhonour 1 Minden");
  vedette::write_seeds(corpus / "game", "mission",
                       "new mission wagons\nspur\nnext\nalarm 3\nsighting 7\ndetach decoy 13\nnext\nnext");
  vedette::write_seeds(corpus / "game", "field", "new battle field convoy\nnext\nnext\nnext\nnext\nnext\nnext");
  vedette::write_seeds(
      corpus / "game", "fight",
      "new raid bridge\nnext\nforce add 18 200 infantry\nraiders 18\nattack\nfight battle\nnext\nnext");
}
