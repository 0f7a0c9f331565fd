// The banner's choices and its form.
#include <algorithm>

#include "engine/presentation/map_view.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

Item key_item(std::string label, Keystroke stroke) { return input_item(std::move(label), stroke); }

void add_slots(const AnswerForm& form, Sheet& sheet) {
  constexpr int most_shown = 24;
  const int entered = count_of(form.dice) + count_of(form.cards);
  const int first = std::min(entered, form.count - 1) / most_shown * most_shown;
  std::vector<Item>& slots = sheet.add(Arrangement::pieces, form.count > 1 ? say("{} of {}", entered, form.count) : "");
  for (int i = first; i < std::min(form.count, first + most_shown); ++i) {
    if (i >= entered) {
      slots.push_back({form.wants_cards ? ItemKind::card : ItemKind::die});
    } else {
      slots.push_back(form.wants_cards ? card_item(form.cards[i]) : die_item(form.dice[i]));
    }
  }
}

void add_die_faces(Sheet& sheet) {
  std::vector<Item>& faces = sheet.add(Arrangement::faces);
  for (int pips = 1; pips <= die_faces; ++pips) {
    Item& face = faces.emplace_back(input_item(say("{}", pips), input::EnterDie{Die{pips}}));
    face.kind = ItemKind::die;
    face.value = pips;
  }
}

void add_card_faces(const AnswerForm& form, Sheet& sheet) {
  std::vector<Item>& ranks = sheet.add(Arrangement::cards);
  for (int pips = 1; pips <= static_cast<int>(Rank::king); ++pips) {
    const auto rank = static_cast<Rank>(pips);
    ranks.push_back(input_item(std::string(printable(rank)), input::EnterRank{rank}));
  }
  if (form.has_jokers) ranks.push_back(input_item("Joker", input::EnterRank{Rank::joker}));
  constexpr Per<Suit, std::string_view> signs{names("♥", "♦", "♣", "♠", "")};
  for (const Suit suit : {Suit::hearts, Suit::diamonds, Suit::clubs, Suit::spades}) {
    Item& item = ranks.emplace_back(input_item(std::string(signs[suit]), input::EnterSuit{suit}));
    item.kind = ItemKind::card;
    item.said = name_of(suit);
    item.tint = card_item({Rank::ace, suit}).tint;
  }
}

void add_keypad(const AmountField& total, const Entry& entry, Sheet& sheet) {
  std::vector<Item>& keys = sheet.add(Arrangement::keypad, say("{}: {}", total.label, entry.digits));
  for (const char digit : std::string_view("1234567890")) keys.push_back(key_item({digit}, {.letter = digit}));
}

void add_group(const GroupForm& form, Sheet& sheet) {
  std::vector<Item>& commanders = sheet.add(Arrangement::row, "Commander");
  for (const auto& [id, label, ticked] : form.commanders)
    commanders.push_back(renamed(as_toggle(input_item(label, input::LeadGroup{id}), ticked), say("commander {}", id)));
  std::vector<Item>& units = sheet.add(Arrangement::row, "Units");
  for (const auto& [id, label, ticked] : form.units)
    units.push_back(renamed(as_toggle(input_item(label, input::TickUnit{id}), ticked), say("unit {}", id)));
  units.push_back(input_item("Tick none", input::TickNone{}));
}

void add_options(const BannerView& banner, Sheet& sheet) {
  for (std::size_t i = 0; i < banner.options.size(); ++i) {
    const OptionView& option = banner.options[i];
    // The targets have no keys, and get a row to themselves.
    if (i == 0 || option.key.empty() != banner.options[i - 1].key.empty()) sheet.add(Arrangement::row);
    sheet.sections.back().items.push_back(renamed(
        as_toggle(input_item(option.label, input::SwitchOption{i}), option.on), say("option {} {}", i, option.label)));
  }
}

void add_amounts(const BannerView& banner, Sheet& sheet) {
  std::vector<Item>& amounts = sheet.add(Arrangement::list);
  for (std::size_t i = 0; i < banner.amounts.size(); ++i) {
    const AmountField& field = banner.amounts[i];
    amounts.push_back(number_item(
        field.label, field.value, {0, field.most},
        [i](int value) {
          return Inputs{input::SetAmount{i, value}};
        },
        field.step));
  }
}

// For a fine adjustment, and for a player who cannot see the map.
void add_nudges(Sheet& sheet) {
  sheet.add(Arrangement::row, "An inch, or 15°") = {key_item("North", {Key::up}), key_item("South", {Key::down}),
                                                    key_item("West", {Key::left}), key_item("East", {Key::right})};
  sheet.add(Arrangement::row) = {key_item("Turn left", {.letter = 'Q'}), key_item("Turn right", {.letter = 'E'})};
}

void add_square_to_ride_for(const Scene& scene, Sheet& sheet) {
  const Entry& entry = scene.entry();
  const bool for_decoy = entry.form == Form::detach;
  std::vector<std::string> squares{"Choose a square"};
  for (Square square; on_map(square); ++square.number) squares.push_back(say("Square {}", square));
  const std::size_t chosen = entry.waypoints.empty() ? 0 : square_of(entry.waypoints.back()).number;
  const auto choose = [&scene, for_decoy](std::size_t number) {
    Inputs inputs;
    if (!for_decoy) inputs.emplace_back(input::Cancel{});
    if (number == 0) return inputs;
    const Square square{static_cast<int>(number)};
    inputs.emplace_back(input::AddWaypoint{ride_point_in(scene.raid(), scene.rules().raid, square)});
    return inputs;
  };
  std::vector<Item>& items = sheet.add(Arrangement::list);
  items.push_back(select_item(for_decoy ? "A decoy rides for" : "Ride for", squares, chosen, choose));
  if (!for_decoy) items.push_back(as_toggle(input_item("Avoid markers", input::AvoidMarkers{!entry.shy}), entry.shy));
}

bool is_attack(std::optional<Form> form) { return form == Form::fire || form == Form::charge || form == Form::melee; }

bool wants_a_total(const Scene& scene, const BannerView& banner) {
  return scene.state().table.pending && !scene.entry().result_only && !banner.amounts.empty();
}

// The full game's banner has options for a shot or a charge. The rest are the calculator's.
void add_attack(const Scene& scene, const BannerView& banner, Sheet& sheet) {
  if (!scene.aim().at || !scene.battle().full) add_targets(scene, sheet);
  if (!scene.aim().at) return;
  if (banner.options.empty() && scene.entry().form != Form::charge) add_aim_controls(scene, sheet);
  add_odds(odds_of_aim(scene.state(), scene.entry(), scene.aim()), sheet);
}

bool has_fresh_result(const GameState& state) {
  const std::optional<Battle>& battle = state.battle;
  return battle && state.combat.done() &&
         (battle->phase == BattlePhase::result || (battle->full && battle->full->combat_is_news));
}

// What takes back the last thing that was entered, in place of Undo.
std::optional<Item> eraser(const Scene& scene, const BannerView& banner) {
  const Entry& entry = scene.entry();
  if (!entry.answer.dice.empty() || !entry.answer.cards.empty()) return input_item("Erase", input::EraseLast{});
  if (wants_a_total(scene, banner) && !entry.digits.empty()) return key_item("Erase", {Key::backspace});
  if (entry.begun()) return input_item("Cancel", input::Cancel{});
  return std::nullopt;
}

}  // namespace

Sheet choices_sheet(const Scene& scene, const BannerView& banner) {
  Sheet sheet;
  Item undo = button_item("Undo", Undo{});
  undo.refusal = scene.game.step.any() ? scene.game.frozen : refuse("There is nothing to undo.");
  const Item back = eraser(scene, banner).value_or(undo);
  sheet.add(Arrangement::row).push_back(back);
  std::vector<Item>& choices = sheet.add(Arrangement::row);
  const std::vector<std::optional<Navigation>> destinations = scene.controller.destinations(scene.game);
  for (std::size_t i = 0; i < banner.choices.size(); ++i) {
    const ChoiceView& choice = banner.choices[i];
    Item item = renamed(input_item(choice.label, input::Choose{i}), say("choice {} {}", i, choice.label));
    if (choice.refusal) item.refusal = Refusal{*choice.refusal};
    if (destinations[i]) {
      if (destinations[i] != Navigation::show_story) continue;  // the rest are panels or other games, for the computer
      item = link_item("Read the story", "story");
    }
    if (choice.label == back.label) continue;
    choices.insert(choice.highlighted ? choices.begin() : choices.end(), std::move(item));
  }
  return sheet;
}

Sheet form_sheet(const Scene& scene, const BannerView& banner) {
  const GameState& state = scene.state();
  const Entry& entry = scene.entry();
  if (kind_in_play(state) == GameKind::calculator && !state.table.pending) return calculator_sheet(scene);
  Sheet sheet;
  if (banner.answer) {
    add_slots(*banner.answer, sheet);
    if (banner.answer->wants_cards) {
      add_card_faces(*banner.answer, sheet);
    } else {
      add_die_faces(sheet);
    }
  }
  if (banner.group) add_group(*banner.group, sheet);
  add_options(banner, sheet);
  if (wants_a_total(scene, banner)) {
    add_keypad(banner.amounts.front(), entry, sheet);
  } else {
    add_amounts(banner, sheet);
  }
  if (kind_in_play(state) == GameKind::campaign) add_campaign_choices(scene, sheet);
  if (entry.draft) add_nudges(sheet);
  if (is_attack(entry.form)) add_attack(scene, banner, sheet);
  if (entry.form == Form::table_result) add_fight_sheet(scene, sheet);
  if (scene.raiders_may_move() && (!entry.form || entry.form == Form::detach)) add_square_to_ride_for(scene, sheet);
  if (!banner.has_form() && !entry.form && has_fresh_result(state)) add_working(state, sheet);
  return sheet;
}

}  // namespace vedette::remote
