#include "engine/remote/sheets/sheet.hpp"

#include <algorithm>

#include "engine/presentation/speech.hpp"

namespace vedette::remote {

const Item* Sheet::find(std::string_view name) const {
  for (const Section& section : sections) {
    const auto item = std::ranges::find(section.items, name, &Item::name);
    if (item != section.items.end() && item->act) return &*item;
  }
  return nullptr;
}

Item text_item(std::string text, Tint tint, std::string badge) {
  return {.label = std::move(text), .badge = std::move(badge), .tint = tint};
}

Item button_item(std::string label, Action action) {
  Item item{
      .kind = ItemKind::button, .label = label, .act = [action = std::move(action)](const Touch&) { return action; }};
  return renamed(std::move(item), std::move(label));
}

Item input_item(std::string label, Input input) { return button_item(std::move(label), Inputs{input}); }

Item command_item(const Scene& scene, std::string label, const Command& command) {
  Item item = button_item(std::move(label), command);
  item.refusal = scene.game.check(command);
  return item;
}

Item link_item(std::string label, std::string sheet) {
  return {.kind = ItemKind::button, .label = std::move(label), .opens = std::move(sheet)};
}

Item number_item(std::string label, int value, Range range, std::function<Action(int)> set, int step) {
  Item item{.kind = ItemKind::number, .label = label, .name = label, .value = value, .range = range, .step = step};
  item.act = [label = std::move(label), range, set = std::move(set)](const Touch& touch) -> Action {
    if (touch.value >= range.low && touch.value <= range.high) return set(touch.value);
    return Refusal{say("{} must be from {} to {}, not {}.", label, range.low, range.high, touch.value)};
  };
  return item;
}

Item select_item(std::string label, std::vector<std::string> options, std::size_t chosen,
                 std::function<Action(std::size_t)> choose) {
  Item item = number_item(std::move(label), static_cast<int>(chosen), {0, count_of(options) - 1},
                          [choose = std::move(choose)](int index) { return choose(static_cast<std::size_t>(index)); });
  item.kind = ItemKind::select;
  item.options = std::move(options);
  return item;
}

Item die_item(Die die, bool counts) {
  return {
      .kind = ItemKind::die, .label = say("{}", die), .tint = counts ? Tint::plain : Tint::quiet, .value = die.pips};
}

Item card_item(Card card) {
  const bool is_red = card.suit != Suit::none && card.colour() == Side::red;
  return {.kind = ItemKind::card,
          .label = printable(card),
          .said = spoken(printable(card)),
          .tint = is_red ? Tint::red : Tint::plain};
}

Item as_toggle(Item button, bool on) {
  button.kind = ItemKind::toggle;
  button.on = on;
  return button;
}

Item renamed(Item item, std::string name) {
  item.name = std::move(name);
  return item;
}

}  // namespace vedette::remote
