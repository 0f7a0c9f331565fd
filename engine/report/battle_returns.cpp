// The returns that follow a battle's story: both orders of battle, the strengths, and the officers who fell.
#include <algorithm>

#include "engine/fire/who_falls.hpp"
#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

std::string_view fate_of(const Force& force, UnitId id) {
  const UnitState& unit = force.units.at(id.index());
  if (unit.on_field()) return "";
  if (std::ranges::count(force.to_come, id, &Reinforcement::unit) > 0) return ", never came up";
  if (force.has_marched_off(id)) return ", marched off";
  return unit.strength.figures.any() ? ", left the field" : ", destroyed";
}

std::string_view kind_of_troops(const Battle& battle, UnitRef unit) {
  if (battle.full && !battle.standing(unit).troop_class.empty()) return battle.standing(unit).troop_class;
  return name_of(battle.unit(unit).type);
}

std::string who_commands(const Force& force) {
  if (!force.plan) return "Played by hand";
  const std::string_view article = force.army.calibre == Calibre::average ? "an" : "a";
  return say("Automatic, with {} {} C.O", article, force.army.calibre);
}

Section order_of_battle(const Battle& battle, Side side) {
  const Force& force = battle.forces[side];
  Tabulation table{{"No.", "Unit", "Troops", "Men at first", "At the end"}};
  for (UnitId id; battle.knows({side, id}); ++id.number) {
    const Unit& unit = battle.unit({side, id});
    table.rows.push_back({lettered_number(side, unit.number), unit.name,
                          say("{} {}", unit.quality, spaced(kind_of_troops(battle, {side, id}))),
                          say("{}", unit.strength.figures),
                          say("{}{}", battle.state({side, id}).strength.figures, fate_of(force, id))});
  }
  std::vector<std::string> commanders{who_commands(force)};
  for (const Commander& commander : force.army.commanders)
    commanders.push_back(say("{} ({})", commander.name, commander.rank));
  return {.heading = force.army.name.empty() ? std::string(printable(side)) : say("{}: {}", side, force.army.name),
          .level = Section::Level::chapter,
          .paragraphs = {joined(commanders, ". ") + '.'},
          .table = std::move(table)};
}

std::string deployment(const Battle& battle, Side side) {
  const auto& plan = battle.forces[side].plan;
  if (!plan) return say("{} was deployed by hand.", side);
  if (plan->line_up.empty()) return say("{} has yet to deploy.", side);
  std::vector<std::string> line;
  for (const UnitId id : plan->line_up)
    line.push_back(say("{} ({})", battle.unit({side, id}).name, plan->of(id).dealt));
  return say("{}, from left to right, with each unit's card: {}.", side, joined(line, ", "));
}

}  // namespace

Figures figures_on_field(const Battle& battle, Side side) {
  Figures sum;
  for (const UnitRef unit : battle.on_field(side)) sum += battle.state(unit).strength.figures;
  return sum;
}

std::vector<Section> orders_of_battle(const Battle& battle) {
  return {
      {"The orders of battle"},
      order_of_battle(battle, Side::red),
      order_of_battle(battle, Side::black),
      {.heading = "The deployment", .paragraphs = {deployment(battle, Side::red), deployment(battle, Side::black)}}};
}

Section strengths_on_field(const Battle& battle) {
  std::vector<std::string> sentences;
  for (const Side side : every<Side>()) {
    sentences.push_back(say("{} {} {} of its {} men on the field.", army_in(battle, side),
                            battle.verdict ? "ended with" : "has", figures_on_field(battle, side),
                            rank_and_file(battle.forces[side].army)));
  }
  return {.heading = "Figures on the field", .paragraphs = {prose(sentences)}, .has_chart = true};
}

Section officers_who_fell(const Battle& battle) {
  Section section{"The officers who fell"};
  for (const Side side : every<Side>()) {
    const Force& force = battle.forces[side];
    std::vector<std::string> fallen;
    for (const CommanderId id : force.fallen) fallen.push_back(battle.called(side, id));
    for (UnitId id; battle.knows({side, id}); ++id.number) {
      Casualties lost;
      for (const OfficerRank rank : every<OfficerRank>())
        lost[victim_for(rank)] = std::max(0, officers_lost(force, id)[rank]);
      if (total(lost) > 0) fallen.push_back(say("{} of {}", lost, battle.unit({side, id}).name));
    }
    if (!fallen.empty()) section.paragraphs.push_back(say("Of {}: {}.", army_in(battle, side), joined(fallen, "; ")));
  }
  if (section.paragraphs.empty()) section.paragraphs = {"None."};
  return section;
}

}  // namespace vedette::telling
