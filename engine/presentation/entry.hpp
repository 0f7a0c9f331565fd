// What the player is half-way through entering. The controller holds it, and none of it is part of the game.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "engine/colonel/colonel.hpp"
#include "engine/game/prompt.hpp"
#include "engine/presentation/draft.hpp"

namespace vedette {

// The shot or melee being lined up, which the banner, the roster and the calculator share. It outlasts a step.
struct Aim {
  bool melee = false;
  bool bare = false;   // on bare numbers although there is a battle
  bool fresh = false;  // changed since the last result, so that the odds to show are its own
  std::optional<UnitRef> by, at;
  Shot shot{.count = 36};
  bool moved = false;
  std::optional<CommanderId> general;
  bool brigadier_attached = false, general_near = false;  // on bare numbers
  Clash clash{Figures{12}};
  // Only the full game uses these.
  bool flank = false;
  std::optional<UnitId> beyond = {};  // a second unit in a roundshot's path
  bool by_faces = false;              // real dice are given one by one, and not as totals

  bool operator==(const Aim&) const = default;
};

// The result of a campaign's episode that was played by the player's own rules.
struct EpisodeEntry {
  Per<Side, std::optional<Figures>> lost;
  Side typing_for = Side::red;
  std::optional<Side> withdrew;
  bool triumph = false, wagons_home = false;
};

// Everything else that has been typed or clicked towards a command. It is forgotten at each step.
struct Entry {
  std::optional<UnitRef> chosen;  // to act in place of the unit that is due, or to be held in reserve
  std::optional<Form> form;
  std::string digits;        // of a unit, a square or a number of men
  Answer answer;             // real dice or cards
  bool result_only = false;  // the losses are being given in place of the dice
  Casualties losses;
  Per<Role, Figures> melee_losses;
  std::optional<ActivateGroup> group;
  Line waypoints;
  std::optional<Men> enemy_survivors;
  std::size_t highlight = 0;        // among the banner's choices
  std::string retraced;             // what an undo or redo has just done
  bool counting = false;            // digits give the ranks or figures that a gun hits, and not its target
  bool target_given = false;        // the player has said which of an order's targets is in reach
  bool undone = false;              // `retraced` tells of an undo
  std::optional<Draft> draft = {};  // on the field
  bool shy = false;                 // rides go round markers and forces. Unlike the rest, it outlasts a step
  std::optional<Men> detaching = {};
  std::optional<Counsel> counsel = {};
  EpisodeEntry episode = {};

  // The square of a raid's map that the digits name, if they name one.
  [[nodiscard]] std::optional<Square> typed_square() const {
    const Square square{whole_number(digits).value_or(0)};
    if (!on_map(square)) return std::nullopt;
    return square;
  }
  // Whether there is anything for Esc to cancel.
  [[nodiscard]] bool begun() const {
    return form || draft || result_only || counting || !digits.empty() || !waypoints.empty() || !answer.dice.empty() ||
           !answer.cards.empty();
  }
};

}  // namespace vedette
