#include "gui/panels/battle/army_editor.hpp"

#include "engine/battle/full/troops.hpp"
#include "gui/panels/battle/unit_choice.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

void edit_character(Army& army, const EnemyRules& rules) {
  PackMix mix = army.character.value_or(rules.character[Character::standard]);
  const auto preset =
      static_cast<std::size_t>(std::ranges::find(rules.character.rows, mix) - rules.character.rows.begin());
  const std::vector<std::string> labels = labels_of<Character>();
  const Row row;
  const std::string shown = preset < labels.size() ? labels[preset] : "your own mix";
  if (const auto chosen = dropdown(say("Character: {}", shown), labels, preset)) {
    army.character.reset();
    if (*chosen > 0) army.character = rules.character.rows.at(*chosen);
  }
  for (const auto& [label, cards] :
       {std::pair{"Aces", &mix.aces}, {"Numbers", &mix.numbers}, {"Pictures", &mix.pictures}}) {
    if (stepper(label, *cards, {0, limits::cards_of_a_kind})) army.character = mix;
  }
}

void edit_commanders(Army& army) {
  heading("Commanders");
  for (CommanderId id; id.index() < army.commanders.size(); ++id.number) {
    const Scope scope(id.number);
    Commander& commander = army.commanders[id.index()];
    const Row row;
    text_field({"Commander's name", short_field_width()}, commander.name);
    choose("Rank", commander.rank);
    if (commander.rank == CommanderRank::brigadier) choose_one("Attached to", commander.attached_to, army.units);
    if (button({"Remove"})) remove_commander(army, id);
  }
  const Objection full = refuse_if(count_of(army.commanders) >= limits::commanders,
                                   say("The limit is {} commanders.", limits::commanders));
  if (button({"Add a commander", Tone::plain, full}))
    army.commanders.push_back({say("Brigade {}", army.commanders.size() + 1)});
}

void choose_class(Unit& unit, const BattleRules& rules) {
  std::vector<std::string> labels{"by its name"};
  for (const auto& [name, troop_class] : rules.classes) {
    if (troop_class.type == unit.type) labels.push_back(spaced(name));
  }
  if (labels.size() == 1 && !unit.troop_class) return;
  const auto chosen = dropdown(say("Class: {}", excerpt(unit.troop_class.value_or(labels[0]), 30)), labels);
  if (chosen) unit.troop_class.reset();
  if (chosen > 0U) unit.troop_class = labels[*chosen];
}

Objection room_for_unit(const Army& army) {
  return refuse_if(count_of(army.units) >= limits::units_a_side, say("The limit is {} units.", limits::units_a_side));
}

}  // namespace

void ArmyEditor::draw(Army& army, const BattleRules& rules) {
  {
    const Row row;
    text_field({"The army's name", long_field_width()}, army.name);
    choose("C.O.", army.calibre);
  }
  edit_character(army, rules.enemy);
  draw_units(army, rules);
  edit_commanders(army);
}

void ArmyEditor::draw_units(Army& army, const BattleRules& rules) {
  heading("Units");
  for (UnitId id; id.index() < army.units.size(); ++id.number) {
    const Scope scope(id.number);
    const Unit& unit = army.units[id.index()];
    const std::string label =
        say("#{} {} · {} {} of {}", unit.number, unit.name, unit.quality, unit.type, unit.strength.figures);
    if (button({.label = label, .tone = lit_if(open_ == id), .width = line_width(), .align = Align::left}))
      open_ = open_ == id ? std::nullopt : std::optional(id);
    if (open_ == id && assign_if_changed(scrolled_to_, open_)) ImGui::SetScrollHereY(0.1F);
    if (open_ == id) draw_open_unit(army, rules);
  }
  if (button({"Add a unit", Tone::plain, room_for_unit(army)})) {
    open_ =
        enlist(army, {.name = say("Unit {}", army.units.size() + 1), .strength = rules.establishment[UnitType::line]});
  }
}

void ArmyEditor::draw_open_unit(Army& army, const BattleRules& rules) {
  Unit& unit = army.units.at(open_.value().index());
  const Row row;
  text_field({"Unit's name", field_width()}, unit.name);
  stepper("Number", unit.number, {1, limits::unit_number});
  const bool at_establishment = unit.strength == rules.establishment[unit.type];
  if (choose("Type", unit.type)) {
    if (at_establishment) unit.strength = rules.establishment[unit.type];
    unit.troop_class.reset();
    unit.guns.reset();
  }
  choose("Quality", unit.quality);
  edit_strength(unit.strength, 1);
  choose_one("Commander", unit.commander, army.commanders);
  choose_class(unit, rules);
  if (unit.type == UnitType::artillery) {
    choose_one("Supports", unit.supports, army.units);
    if (int guns = guns_of(unit, rules); stepper("Guns", guns, {1, limits::guns})) unit.guns = guns;
  }
  if (button({"Copy", Tone::plain, room_for_unit(army)})) {
    Unit copy = unit;
    copy.name = say("{} (copy)", excerpt(unit.name, limits::name_bytes - 10));
    open_ = enlist(army, copy);
  }
  if (button({"Remove"})) remove_unit(army, std::exchange(open_, std::nullopt).value());
}

}  // namespace vedette::gui
