// A front end with no window: it gives the controller keys and clicks, and applies the commands that come back.
#pragma once

#include <doctest/doctest.h>

#include "engine/presentation/controller.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {

struct Player {
  explicit Player(Game begun) : game(std::move(begun)) { controller.show_step(game.state()); }
  // For what `Game::play` returns.
  static Player of(Game& begun) { return Player(std::move(begun)); }

  [[nodiscard]] ShownGame shown() const {
    return {game.state(), game.session.history().log_until(game.session.step()), game.session.step(), frozen, playback};
  }
  [[nodiscard]] BannerView banner() const { return controller.banner(shown()); }

  // The labels, with the highlighted one in brackets and a refused one after "!": "[Moved], Fire, !Pass".
  [[nodiscard]] std::string choices() const {
    std::vector<std::string> labels;
    for (const ChoiceView& choice : banner().choices) {
      const std::string label = (choice.refusal ? "!" : "") + choice.label;
      labels.push_back(choice.highlighted ? say("[{}]", label) : label);
    }
    return joined(labels, ", ");
  }

  // Returns whether it was taken.
  bool give(const Input& input) {
    const Response response = controller.handle(shown(), input);
    effect = response.effect;
    if (const Command* command = effect ? std::get_if<Command>(&*effect) : nullptr) {
      game.apply(*command);
      controller.show_step(game.state());
    }
    return response.taken;
  }

  // Each character is a key. A space is Space, "<" is Backspace, and "*", "+", "." and "/" are the keypad's.
  Player& press(std::string_view keys) {
    constexpr std::string_view signs = " <*+./";
    constexpr std::array named_keys{Key::space,    Key::backspace, Key::pad_times,
                                    Key::pad_plus, Key::pad_point, Key::pad_divide};
    for (const char key : keys) {
      const std::size_t sign = signs.find(key);
      REQUIRE_MESSAGE(give(sign < signs.size() ? Keystroke{named_keys[sign]} : Keystroke{Key::character, key}), key);
    }
    return *this;
  }

  [[nodiscard]] Navigation navigation() const { return std::get<Navigation>(effect.value()); }
  [[nodiscard]] std::string refusal() const { return std::get<Refusal>(effect.value()).reason; }

  Game game;
  Controller controller;
  Objection frozen;
  std::optional<Playback> playback;
  std::optional<Effect> effect;  // of the last input
};

// Red is to act, with line, cavalry and a gun against two line. The player gives every die and card.
inline Player red_acting() { return Player::of(battle_of("LCA", "LL").play("cards 2h")); }

}  // namespace vedette::playing
