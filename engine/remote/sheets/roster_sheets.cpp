// A battle's roster, and the corrections to one unit.
#include <algorithm>

#include "engine/battle/full/troops.hpp"
#include "engine/presentation/roster_view.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

std::string name_for(UnitRef unit) { return say("unit {} {}", name_of(unit.side), unit.id); }

Item unit_item(const RosterRow& row, bool on) {
  Item item = renamed(input_item(row.name, input::PickUnit{row.unit}), name_for(row.unit));
  item.badge = say("{}", row.number);
  item.small = say("{} of {} men, {}", row.strength.figures, row.mustered.figures,
                   Counted{row.strength.officer_count(), "officer"});
  if (!row.status.empty()) item.small += say(" · {}", row.status);
  item.tint = row.on_field ? tint_of(row.unit.side) : Tint::quiet;
  item.on = on;
  return item;
}

void add_strength(const Battle& battle, UnitRef unit, Sheet& sheet) {
  const Strength strength = battle.state(unit).strength;
  std::vector<Item>& items = sheet.add(Arrangement::list);
  items.push_back(number_item("Men", strength.figures.value, {0, limits::figures}, [=](int men) {
    return Command(CorrectUnit{unit, Strength{Figures{men}, strength.officers}});
  }));
  constexpr Per<OfficerRank, std::string_view> labels{names("Minor", "Subalterns", "Majors")};
  for (const OfficerRank rank : every<OfficerRank>()) {
    items.push_back(number_item(std::string(labels[rank]), strength.officers[rank], {0, limits::officers_of_a_rank},
                                [=](int officers) {
                                  Strength corrected = strength;
                                  corrected.officers[rank] = officers;
                                  return Command(CorrectUnit{unit, corrected});
                                }));
  }
}

void add_standing(const Scene& scene, UnitRef unit, Sheet& sheet) {
  const Battle& battle = scene.battle();
  std::vector<Item>& items = sheet.add(Arrangement::list);
  items.push_back(select_item("Mark", battle.state(unit).mark,
                              [=](Mark mark) { return Command(CorrectUnit{.unit = unit, .mark = mark}); }));
  items.push_back(select_item("Morale", battle.state(unit).morale,
                              [=](Morale morale) { return Command(CorrectUnit{.unit = unit, .morale = morale}); }));
  if (battle.unit(unit).type == UnitType::artillery) {
    items.push_back(select_item("Supports", battle.forces[unit.side].army.units, battle.unit(unit).supports,
                                [=](std::optional<UnitId> id) {
                                  return Command(Support{unit, id});
                                }));
  }
  if (!battle.full) return;
  items.push_back(select_item("Wing", battle.standing(unit).wing, [=](Wing wing) {
    return Command(SetWing{unit, wing});
  }));
  items.push_back(command_item(scene, "Disengage", Disengage{unit}));
}

// The order that it has is left out, since its card may lie face down.
void add_orders(UnitRef unit, const UnitPlan& plan, Sheet& sheet) {
  std::vector<Item>& orders = sheet.add(Arrangement::row, "Override its order");
  for (const Order order : every<Order>())
    orders.push_back(button_item(label_for(order), Command(CorrectUnit{.unit = unit, .order = order})));
  sheet.add(Arrangement::list).push_back(select_item("Exempt from orders", plan.exemption, [=](Exemption exemption) {
    return Command(CorrectUnit{.unit = unit, .exemption = exemption});
  }));
}

// What the line-up panel does, while the articles' enemy is being laid out.
void add_line_up(const Scene& scene, UnitRef unit, Sheet& sheet) {
  const Battle& battle = scene.battle();
  if (battle.plan(unit) == nullptr || unit.side != battle.side) return;
  if (battle.phase == BattlePhase::reserve) {
    const bool held = battle.plan(unit)->reserve;
    sheet.add(Arrangement::list).push_back(as_toggle(command_item(scene, "Hold back", HoldBack{unit.id, !held}), held));
  }
  if (battle.phase != BattlePhase::repositioning) return;
  const std::vector<UnitId>& line = battle.forces[unit.side].plan.value().line_up;
  const Place from = Place::at(std::ranges::find(line, unit.id) - line.begin());
  std::vector<std::string> places;
  for (std::size_t i = 0; i < line.size(); ++i) places.push_back(say("{} from the left", i + 1));
  sheet.add(Arrangement::list).push_back(select_item("Place", places, from.index(), [from](std::size_t to) {
    return Command(Reposition{from, Place::at(to)});
  }));
}

}  // namespace

Sheet roster_sheet(const Scene& scene) {
  Sheet sheet{"Roster"};
  if (!scene.state().battle) {
    sheet.add(Arrangement::list)
        .push_back(text_item("There is no battle or raid. Start one at the computer.", Tint::quiet));
    return sheet;
  }
  const RosterView roster = roster_view(*scene.state().battle, scene.rules());
  const RosterFocus focus = roster_focus(scene.state(), scene.entry(), scene.aim());
  for (const Side side : every<Side>()) {
    std::vector<Item>& items = sheet.add(Arrangement::pairs, army_title(side, roster[side]));
    for (const RosterRow& row : roster[side].units) {
      items.push_back(unit_item(row, focus.acting == row.unit || focus.target == row.unit));
      items.emplace_back(link_item("⋯", name_for(row.unit))).said = say("Correct {}", row.name);
    }
  }
  return sheet;
}

void add_targets(const Scene& scene, Sheet& sheet) {
  const Aim& aim = scene.aim();
  std::vector<Item>& items = sheet.add(Arrangement::list);
  // Once there is a target the list gives way to the range, and the roster can change it.
  if (aim.at) return items.push_back(link_item("Another target", "roster"));
  const RosterView roster = roster_view(scene.battle(), scene.rules());
  for (const RosterRow& row : roster[opponent(aim.by.value().side)].units) {
    if (row.on_field) items.push_back(unit_item(row, false));
  }
}

Sheet unit_sheet(const Scene& scene, UnitRef unit) {
  const Battle& battle = scene.battle();
  Sheet sheet{battle.label(unit)};
  sheet.add(Arrangement::list)
      .push_back(
          text_item(capitalised(say("{} {}, mustered with {} men.", battle.unit(unit).quality,
                                    troops_in_words(battle, scene.rules(), unit), battle.unit(unit).strength.figures)),
                    Tint::quiet));
  add_line_up(scene, unit, sheet);
  add_strength(battle, unit, sheet);
  add_standing(scene, unit, sheet);
  if (const UnitPlan* plan = battle.plan(unit)) add_orders(unit, *plan, sheet);
  return sheet;
}

}  // namespace vedette::remote
