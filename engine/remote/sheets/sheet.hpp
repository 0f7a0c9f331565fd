// What the phone shows, as plain controls. Each says what working it does, so the page holds no rule, and a phone can
// do nothing that it has not been offered.
#pragma once

#include <functional>
#include <variant>

#include "engine/presentation/calculator_view.hpp"
#include "engine/presentation/controller.hpp"
#include "engine/store/history.hpp"

namespace vedette::remote {

struct Undo {};
struct Redo {};
// Nothing changes, and the player is told this.
struct Remark {
  std::string text;
};
using Inputs = std::vector<Input>;
using Action = std::variant<Inputs, Command, Undo, Redo, Refusal, Remark>;

// What comes with a tap: a number or an option's index, or on the map where it was.
struct Touch {
  int value = 0;
  Vec finger = {};
  Vec carried_to = {};  // the middle of what was dragged
  double within = 0;    // half the finger's width, in map units
};

enum class ItemKind : std::uint8_t { text, button, toggle, number, select, die, card, bars, picture };
constexpr auto names_of(ItemKind) {
  return names("text", "button", "toggle", "number", "select", "die", "card", "bars", "picture");
}

enum class Tint : std::uint8_t { plain, quiet, good, gold, red, black };
constexpr auto names_of(Tint) { return names("plain", "quiet", "good", "gold", "red", "black"); }
constexpr Tint tint_of(Side side) { return side == Side::red ? Tint::red : Tint::black; }

struct Item {
  ItemKind kind = ItemKind::text;
  std::string label;
  std::string name = {};   // by which a tap finds it; empty if it cannot be worked
  std::string badge = {};  // before the label: a unit's number, a time, a rule's origin
  std::string small = {};  // beneath the label
  std::string said = {};   // for a screen reader, if the label is a sign
  std::string opens = {};  // the sheet or tab that it leads to
  Tint tint = Tint::plain;
  bool on = false;
  Objection refusal = {};
  int value = 0;
  Range range = {};
  int step = 1;
  std::vector<std::string> options = {};
  std::vector<double> shares = {};
  std::function<Action(const Touch&)> act = {};
};

// `pairs` is a wide item and a narrow one to a line, and `pieces` is small dice or cards that are only shown.
enum class Arrangement : std::uint8_t { list, row, pairs, pieces, faces, cards, keypad };
constexpr auto names_of(Arrangement) { return names("list", "row", "pairs", "pieces", "faces", "cards", "keypad"); }

struct Section {
  Arrangement arrangement = Arrangement::list;
  std::vector<Item> items = {};
  std::string heading = {};
};

struct Sheet {
  std::string title;
  std::vector<Section> sections = {};

  // Begins a section, and returns its items, which may be added to until the next is begun.
  std::vector<Item>& add(Arrangement arrangement, std::string heading = {}) {
    return sections.emplace_back(Section{arrangement, {}, std::move(heading)}).items;
  }
  // Null if there is none of that name.
  [[nodiscard]] const Item* find(std::string_view name) const;
};

// All that a sheet is made from.
struct Scene {
  ShownGame game;
  const Controller& controller;
  const History& history;

  [[nodiscard]] const GameState& state() const { return game.state; }
  [[nodiscard]] const HouseRules& rules() const { return game.rules(); }
  [[nodiscard]] const Entry& entry() const { return controller.entry(); }
  [[nodiscard]] const Aim& aim() const { return controller.aim(); }
  // For each of these, the game must have one.
  [[nodiscard]] const Battle& battle() const { return state().battle.value(); }
  [[nodiscard]] const Raid& raid() const { return state().raid.value(); }
  [[nodiscard]] const Campaign& campaign() const { return state().campaign.value(); }

  [[nodiscard]] bool raiders_may_move() const {
    return kind_in_play(state()) == GameKind::raid && !game.check(Do{Deed::stand});
  }
};

// A control's name is its label, unless it is given another by `renamed`.
Item text_item(std::string text, Tint tint = Tint::plain, std::string badge = {});
Item button_item(std::string label, Action action);
Item input_item(std::string label, Input input);
// It is greyed out if the rules would refuse the command.
Item command_item(const Scene& scene, std::string label, const Command& command);
Item link_item(std::string label, std::string sheet);
Item number_item(std::string label, int value, Range range, std::function<Action(int)> set, int step = 1);
Item select_item(std::string label, std::vector<std::string> options, std::size_t chosen,
                 std::function<Action(std::size_t)> choose);
Item die_item(Die die, bool counts = true);
Item card_item(Card card);
Item as_toggle(Item button, bool on);
Item renamed(Item item, std::string name);

template <NamedEnum E>
std::string label_for(E value) {
  return capitalised(say("{}", value));
}

template <NamedEnum E>
Item select_item(std::string label, E chosen, auto choose) {
  std::vector<std::string> options;
  for (const E value : every<E>()) options.push_back(label_for(value));
  return select_item(std::move(label), std::move(options), static_cast<std::size_t>(chosen),
                     [choose](std::size_t index) -> Action { return choose(static_cast<E>(index)); });
}

// Among "None" and the things named.
template <class Of, class Thing>
Item select_item(std::string label, const std::vector<Thing>& things, std::optional<Id<Of>> chosen, auto choose) {
  std::vector<std::string> options{"None"};
  for (const Thing& thing : things) options.push_back(thing.name);
  return select_item(std::move(label), std::move(options), chosen ? chosen->index() + 1 : 0,
                     [choose](std::size_t index) -> Action {
                       return choose(index == 0 ? std::nullopt : std::optional(Id<Of>::at(index - 1)));
                     });
}

}  // namespace vedette::remote
