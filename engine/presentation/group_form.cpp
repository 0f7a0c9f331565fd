// The form for activating a commander's units on one card.
#include <algorithm>

#include "engine/battle/full/likely.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

// Those of the acting side who still stand, and have a unit left to act.
std::vector<CommanderId> able_commanders(const Battle& battle) {
  const Force& force = battle.forces[battle.side];
  std::vector<CommanderId> able;
  for (CommanderId id; id.index() < force.army.commanders.size(); ++id.number) {
    if (!force.has_fallen(id) && !waiting_under(battle, battle.side, id).empty()) able.push_back(id);
  }
  return able;
}

const Commander& commander_of(const Battle& battle, CommanderId id) {
  return battle.forces[battle.side].army.commanders.at(id.index());
}

void lead_with_next_commander(Handling& handling) {
  const std::vector<CommanderId> able = able_commanders(handling.game.state.battle.value());
  const auto next = std::ranges::upper_bound(able, handling.entry.group.value().commander);
  lead_group(handling, next == able.end() ? able.at(0) : *next);
}

void tick_by_digit(Handling& handling, char digit) {
  const Battle& battle = handling.game.state.battle.value();
  Entry& entry = handling.entry;
  const int number_before = whole_number(entry.digits).value_or(0);
  const std::optional<UnitRef> unit = typed_unit(handling, battle.side, digit);
  if (!unit) return;
  for (const UnitId id : waiting_under(battle, battle.side, entry.group.value().commander)) {
    // A digit that turns out to begin a longer label takes back the tick that it made.
    const bool ticked_too_soon = entry.digits.size() > 1 && battle.unit({battle.side, id}).number == number_before;
    if (id == unit->id || ticked_too_soon) tick(*entry.group, id);
  }
}

bool take_group_key(Handling& handling, Keystroke stroke) {
  if (is_plus(stroke) || stroke.letter == 'G') {
    lead_with_next_commander(handling);
  } else if (is_digit(stroke)) {
    tick_by_digit(handling, stroke.letter);
  } else {
    return false;
  }
  return true;
}

GroupForm group_form(const Battle& battle, const ActivateGroup& group) {
  GroupForm form;
  for (const CommanderId id : able_commanders(battle))
    form.commanders.push_back({id, commander_of(battle, id).name, id == group.commander});
  for (const UnitId id : waiting_under(battle, battle.side, group.commander))
    form.units.push_back({id, battle.label({battle.side, id}), std::ranges::count(group.units, id) > 0});
  return form;
}

}  // namespace

void open_group_form(Handling& handling) {
  const GameState& state = handling.game.state;
  Entry& entry = handling.entry;
  entry = {.chosen = entry.chosen, .form = Form::group};
  const std::vector<CommanderId> able = able_commanders(state.battle.value());
  const auto own = state.battle->unit(active_unit(state, entry.chosen).value()).commander;
  const bool own_is_able = own && std::ranges::count(able, *own) > 0;
  lead_group(handling, own_is_able ? *own : able.at(0));
}

void lead_group(Handling& handling, CommanderId commander) {
  const Battle& battle = handling.game.state.battle.value();
  ActivateGroup& group = handling.entry.group.emplace(ActivateGroup{commander});
  // A brigade is usually together. A C-in-C is never near the whole army, so for him the ticking starts from none.
  if (battle.positions || commander_of(battle, commander).rank != CommanderRank::c_in_c)
    group.units = free_under(battle, handling.game.rules(), commander);
}

void tick(ActivateGroup& group, UnitId unit) {
  if (std::erase(group.units, unit) == 0) group.units.push_back(unit);
}

LiveBanner group_banner(const ShownGame& game, const Entry& entry) {
  const Battle& battle = game.state.battle.value();
  const ActivateGroup& group = entry.group.value();
  LiveBanner banner{{.headline = say("{} acts as a group", commander_of(battle, group.commander).name),
                     .detail = say("Tick the units within {}″ of him.", game.rules().battle.command_reach),
                     .hint = "A unit's number ticks it · G or + picks the next commander",
                     .side = battle.side,
                     .rule = Rule::group,
                     .group = group_form(battle, group)},
                    {choice_of(game, "Activate them", 0, group), cancel_choice()},
                    take_group_key};
  if (!battle.full) return banner;
  if (battle.positions) {
    const Objection objection = game.check(group);
    banner.view.detail =
        objection ? objection->reason : "The units within his reach are ticked, and ringed on the field.";
  }
  // On the field each unit has advice of its own, so there they are taken one by one unless the player says otherwise.
  banner.choices.front() = choice_of(game, "One by one", 'O', group);
  banner.choices.insert(banner.choices.begin() + (battle.positions ? 1 : 0),
                        choice_of(game, "They all move", 'A', ActivateGroup{group.commander, group.units, true}));
  return banner;
}

}  // namespace vedette::presenting
