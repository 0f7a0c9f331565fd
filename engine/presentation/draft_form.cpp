// The banner while a move on the field is being lined up, and the keys that shape it.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

constexpr std::size_t most_strikes_offered = 3;

bool is_deploying(const Battle& battle) { return battle.phase == BattlePhase::wings; }

// The next that the unit can take, and after the last the one that it has.
std::optional<UnitFormation> next_formation(const ShownGame& game, const Draft& draft) {
  for (const UnitFormation formation : every<UnitFormation>()) {
    if (formation > draft.formation && !check_formation(game.state.battle.value(), game.rules(), draft.unit, formation))
      return formation;
  }
  return std::nullopt;
}

void aim_draft(Handling& handling, const Strike& strike) {
  Draft& draft = handling.entry.draft.value();
  draft.target = strike.target.id;
  draft.charge = strike.charge;
  draft.holds_fire = false;
}

void aim_at_next(Handling& handling, bool charge) {
  Draft& draft = handling.entry.draft.value();
  Draft from = draft;
  if (charge) from = draft_of(handling.game.state.battle.value(), draft.unit);
  std::vector<Strike> strikes = strikes_from(handling.game, from);
  std::erase_if(strikes, [&](const Strike& strike) { return strike.charge != charge; });
  if (strikes.empty()) {
    handling.effect = Refusal{charge ? "It has nobody in reach to charge." : "It has nobody to fire on from there."};
    return;
  }
  auto next = std::ranges::find_if(
      strikes, [&](const Strike& strike) { return strike.target.id == draft.target && draft.charge == charge; });
  if (next == strikes.end() || ++next == strikes.end()) next = strikes.begin();
  if (charge) draft = from;
  aim_draft(handling, *next);
}

bool nudge(Handling& handling, Keystroke stroke) {
  Draft& draft = handling.entry.draft.value();
  const double step = stroke.shift ? 0.25 : 1;
  const int turn = stroke.shift ? 5 : 15;
  Vec shift;
  if (stroke.key == Key::up || stroke.key == Key::down) {
    shift.y = stroke.key == Key::up ? -step : step;
  } else if (stroke.key == Key::left || stroke.key == Key::right) {
    shift.x = stroke.key == Key::left ? -step : step;
  } else if (stroke.letter == 'Q' || stroke.letter == 'E') {
    draft.to.facing = wrapped(draft.to.facing + Degrees{stroke.letter == 'Q' ? -turn : turn});
  } else {
    return false;
  }
  draft.to.at = scenario_of(handling.game.state.battle.value()).ground->size.nearest_point(Vec(draft.to.at) + shift);
  if (std::exchange(draft.charge, false)) draft.target.reset();
  return true;
}

bool take_draft_key(Handling& handling, Keystroke stroke) {
  const Battle& battle = handling.game.state.battle.value();
  Entry& entry = handling.entry;
  if (nudge(handling, stroke)) return true;
  if (is_deploying(battle) || entry.draft->correction)
    return is_deploying(battle) && take_deploying_key(handling, stroke);
  if (stroke.letter == 'T' || stroke.letter == 'C') {
    aim_at_next(handling, stroke.letter == 'C');
  } else if (is_digit(stroke)) {
    const std::optional<UnitRef> enemy = typed_unit(handling, opponent(entry.draft->unit.side), stroke.letter);
    if (enemy && battle.state(*enemy).on_field())
      entry.draft = striking_at(handling.game, *entry.draft, enemy->id, entry.draft->charge);
  } else {
    return false;
  }
  return true;
}

void add_strike_options(const ShownGame& game, const Draft& draft, const UnitOrder& order, LiveBanner& banner) {
  std::vector<Strike> strikes = strikes_from(game, draft);
  const bool has_shot = std::ranges::count(strikes, false, &Strike::charge) > 0;
  const auto is_chosen = [&](const Strike& strike) { return strike.is_made_by(order); };
  if (const auto chosen = std::ranges::find_if(strikes, is_chosen);
      chosen != strikes.end() && chosen - strikes.begin() >= std::ptrdiff_t{most_strikes_offered})
    std::iter_swap(chosen, strikes.begin() + most_strikes_offered - 1);
  strikes.resize(std::min(strikes.size(), most_strikes_offered));
  for (const Strike& strike : strikes) {
    banner.options.push_back({say("{}: {}", short_label(game.state.battle.value(), strike.target), strike.words), 0,
                              is_chosen(strike), [strike](Handling& handling) { aim_draft(handling, strike); }});
  }
  if (!has_shot && !draft.holds_fire) return;
  banner.options.push_back({"Hold fire", 'H', draft.holds_fire, [](Handling& handling) {
                              Draft& changed = handling.entry.draft.value();
                              changed = {changed.unit, changed.to, changed.formation, {}, !changed.holds_fire};
                            }});
}

}  // namespace

bool take_deploying_key(Handling& handling, Keystroke stroke) {
  const Battle& battle = handling.game.state.battle.value();
  if (!is_digit(stroke)) return false;
  const std::optional<UnitRef> unit = typed_unit(handling, battle.side, stroke.letter);
  if (!unit || !battle.standing(*unit).footprint) return true;
  handling.entry.chosen = unit;
  handling.entry.draft = draft_of(battle, *unit);
  return true;
}

void open_draft(Handling& handling) {
  const GameState& state = handling.game.state;
  const std::optional<UnitRef> chosen = handling.entry.chosen;
  handling.entry = {.chosen = chosen};
  handling.entry.draft = draft_of(state.battle.value(), active_unit(state, chosen).value());
}

bool take_aiming_key(Handling& handling, Keystroke stroke) {
  const GameState& state = handling.game.state;
  const Battle& battle = state.battle.value();
  if (!battle.positions || battle.phase != BattlePhase::acting || (stroke.letter != 'T' && stroke.letter != 'C') ||
      duty_of(battle, active_unit(state, handling.entry.chosen).value()) != Duty::none)
    return false;
  open_draft(handling);
  aim_at_next(handling, stroke.letter == 'C');
  if (!handling.entry.draft.value().target) handling.entry.draft.reset();
  return true;
}

LiveBanner draft_banner(const ShownGame& game, const Draft& draft) {
  const Battle& battle = game.state.battle.value();
  Gesture gesture = gesture_of(game, draft);
  const bool charges = troops_of(battle, game.rules(), draft.unit).charge.any();
  LiveBanner banner{
      {.headline = std::move(gesture.headline),
       .detail = gesture.objection ? gesture.objection->reason : std::move(gesture.detail),
       .hint = gesture.order ? say("Arrows move · Q, E turn · Shift for less · T the next target{}",
                                   charges ? " · C charges" : "")
                             : "Arrows move · Q, E turn · Shift for less",
       .side = draft.unit.side,
       .rule = Rule::field_moves},
      {{gesture.order ? "Do it" : "Put it there", 0, gesture.command, gesture.objection}, cancel_choice()},
      take_draft_key};
  if (game.by_touch) banner.view.hint = "Drag the ghost, or its gold handle to turn it.";
  if (gesture.order) add_strike_options(game, draft, *gesture.order, banner);
  const UnitFormation formation = draft.formation.value_or(battle.standing(draft.unit).formation);
  banner.options.push_back({say("Formation: {}", formation), 'N', draft.formation.has_value(), [](Handling& handling) {
                              Draft& changed = handling.entry.draft.value();
                              changed = {
                                  changed.unit, changed.to,        next_formation(handling.game, changed), {}, false,
                                  false,        changed.correction};
                            }});
  return banner;
}

}  // namespace vedette::presenting
