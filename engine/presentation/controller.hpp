// The one controller behind every front end. It holds the half-made entry, makes the banner, and turns input into
// commands. It never changes a game: the front end applies the command, and then shows the controller the new step.
#pragma once

#include <string>

#include "engine/presentation/banner_view.hpp"
#include "engine/presentation/input.hpp"
#include "engine/presentation/shown_game.hpp"

namespace vedette {

class Controller {
 public:
  // Whenever the state that is shown changes: forgets the entry, and aims from the unit whose turn it is.
  void show_step(const GameState& state);
  // Has the banner say what an undo or a redo has just done.
  void tell_retraced(std::string words) {
    entry_.retraced = std::move(words);
    ++changes_;
  }
  // The same for an undo. The news of the step that it returns to has been acted on already, and is left out.
  void tell_undone(std::string words) {
    tell_retraced(std::move(words));
    entry_.undone = true;
  }

  [[nodiscard]] BannerView banner(const ShownGame& game) const;
  // For each of the banner's choices, where it leads if that is all that it does.
  [[nodiscard]] std::vector<std::optional<Navigation>> destinations(const ShownGame& game) const;
  // Any input is safe at any time. One that means nothing just now is not taken, and changes nothing.
  Response handle(const ShownGame& game, const Input& input);

  [[nodiscard]] const Entry& entry() const { return entry_; }
  [[nodiscard]] const Aim& aim() const { return aim_; }
  // It goes up whenever the entry or the aim may have changed.
  [[nodiscard]] unsigned changes() const { return changes_; }

 private:
  Entry entry_;
  Aim aim_;
  unsigned changes_ = 0;
};

// The banner before anything has been entered, as the terminal and scripts see it.
BannerView banner_for(const GameState& state);

}  // namespace vedette
