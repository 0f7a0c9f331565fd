// The full game's prompts that ask for a unit: to put on a wing, to have an event happen to, or as an order's target.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

// Whose unit the prompt asks for, if it asks for one by itself.
std::optional<Side> side_to_pick_from(const GameState& state) {
  if (!state.battle) return std::nullopt;
  const Battle& battle = *state.battle;
  if (battle.phase == BattlePhase::wings) return battle.side;
  if (battle.phase != BattlePhase::event_choice) return std::nullopt;
  return std::get<PickUnit>(likeliest_answer(battle, *state.rules).value()).unit.side;
}

bool take_picking_key(Handling& handling, Keystroke stroke) {
  if (!is_digit(stroke)) return false;
  handling.entry.chosen = typed_unit(handling, side_to_pick_from(handling.game.state).value(), stroke.letter);
  return true;
}

void offer_next_places(const ShownGame& game, UnitRef unit, LiveBanner& banner) {
  const Battle& battle = game.state.battle.value();
  const Wing wing = battle.standing(unit).wing;
  const std::vector<UnitRef> line = units_on_wing(battle, unit.side, wing);
  const auto index = static_cast<std::size_t>(std::ranges::find(line, unit) - line.begin());
  if (index > 0) banner.choices.push_back(choice_of(game, "One left", 'A', SetWing{unit, wing, Place::at(index - 1)}));
  if (index + 1 < line.size())
    banner.choices.push_back(choice_of(game, "One right", 'D', SetWing{unit, wing, Place::at(index + 1)}));
}

}  // namespace

bool add_unit_picking(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  if (!side_to_pick_from(game.state)) return false;
  const Battle& battle = game.state.battle.value();
  if (battle.positions && battle.phase == BattlePhase::wings) {
    banner.take_key = take_deploying_key;
    return true;
  }
  banner.take_key = take_picking_key;
  if (!entry.chosen) return true;
  if (battle.phase == BattlePhase::event_choice) {
    banner.choices = {choice_of(game, battle.label(*entry.chosen), 0, PickUnit{*entry.chosen}), cancel_choice()};
    return true;
  }
  banner.view.hint = say("Where is {}?", battle.label(*entry.chosen));
  for (const Wing wing : every<Wing>()) {
    const std::string label = capitalised(say("{}", wing));
    banner.choices.push_back(choice_of(game, label, label.front(), SetWing{*entry.chosen, wing}));
  }
  offer_next_places(game, *entry.chosen, banner);
  return true;
}

bool take_picked_unit(Handling& handling, UnitRef unit) {
  const GameState& state = handling.game.state;
  const Battle& battle = state.battle.value();
  if (handling.game.frozen || state.table.pending || handling.entry.form) return false;
  const bool of_the_side = side_to_pick_from(state) == unit.side;
  if (of_the_side) handling.entry.chosen = unit;
  if (battle.phase == BattlePhase::event_choice) {
    give_or_refuse(handling, PickUnit{unit});
    return true;
  }
  if (of_the_side) return true;
  if (battle.positions || battle.phase != BattlePhase::order || !waiting_order(battle)->needs_tape()) return false;
  const UnitRef ordered = active_unit(state).value();
  if (unit.side == ordered.side || (handling.aim.by != ordered && !handling.aim.bare)) return false;
  if (!is_ordered_against(battle, ordered, unit)) {
    handling.effect =
        Refusal{say("{} is not among its targets. Overrule the order to choose for yourself.", battle.label(unit))};
    return true;
  }
  handling.aim = aim_for_order(state, handling.aim);
  set_target(handling.aim, state, unit);
  handling.aim.fresh = handling.entry.target_given = true;
  handling.entry.highlight = 0;
  return true;
}

}  // namespace vedette::presenting
