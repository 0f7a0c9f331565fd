// The banner while no form is open: the game's prompt, and what typing a number does there.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/presentation/map_view.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

// The attack that the keypad's * begins.
Form usual_attack(const Battle& battle, UnitRef unit) {
  if (battle.phase == BattlePhase::melee) return Form::melee;
  if (battle.full && battle.phase == BattlePhase::acting && lock_of(battle, unit) != nullptr) return Form::melee;
  const bool on_foot = battle.full && battle.standing(unit).formation == UnitFormation::dismounted;
  return battle.unit(unit).type == UnitType::cavalry && !on_foot ? Form::charge : Form::fire;
}

bool take_unit_key(Handling& handling, Keystroke stroke) {
  const GameState& state = handling.game.state;
  const UnitRef active = active_unit(state, handling.entry.chosen).value();
  if (stroke.key == Key::pad_times) {
    open_aim_form(handling, usual_attack(state.battle.value(), active));
  } else if (is_digit(stroke)) {
    if (const auto unit = typed_unit(handling, active.side, stroke.letter)) pick_unit(handling, *unit);
  } else {
    return take_aiming_key(handling, stroke);
  }
  return true;
}

bool take_reserve_key(Handling& handling, Keystroke stroke) {
  if (!is_digit(stroke)) return false;
  handling.entry.chosen = typed_unit(handling, handling.game.state.battle.value().side, stroke.letter);
  return true;
}

bool take_riding_key(Handling& handling, Keystroke stroke) {
  if (stroke.letter != 'O') return take_square_key(handling, stroke);
  handling.entry.shy = !handling.entry.shy;
  return true;
}

void offer_reserve(const ShownGame& game, UnitRef unit, LiveBanner& banner) {
  const Battle& battle = game.state.battle.value();
  const bool held = battle.plan(unit)->reserve;
  const std::string_view verb = held ? "Release" : "Hold back";
  banner.put_first(choice_of(game, say("{} {}", verb, battle.label(unit)), 0, HoldBack{unit.id, !held}));
}

void have_rides_avoid_markers(const ShownGame& game, LiveBanner& banner) {
  for (LiveChoice& choice : banner.choices) {
    const auto* command = std::get_if<RaidCommand>(std::get_if<Command>(&choice.action));
    const Ride* usual = std::get_if<Ride>(command);
    if (usual == nullptr) continue;
    Ride ride = *usual;
    ride.shy = true;
    if (game.check(ride)) continue;
    if (choice.key == 0) choice.label = label_of(game.state.raid.value(), game.rules().raid, ride);
    choice.action = Command(ride);
  }
}

void offer_ride(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  if (entry.shy) have_rides_avoid_markers(game, banner);
  Ride ride{.waypoints = entry.waypoints, .shy = entry.shy};
  if (const auto square = entry.typed_square()) {
    ride.waypoints.push_back(ride_point_in(game.state.raid.value(), game.rules().raid, *square));
    banner.put_first(choice_of(game, say("Ride for square {}", *square), 0, ride));
  } else if (!ride.waypoints.empty()) {
    const Point last = ride.waypoints.back();
    // On a phone a tap gives a waypoint, so the last must do all that a click would.
    if (game.by_touch) ride.home = leaves_the_map(game.state.raid.value(), last);
    const std::string there = ride.home ? "Ride off the south edge" : say("Ride for square {}", square_of(last));
    banner.put_first(choice_of(game, game.worded("Ride by the waypoints", there), 0, ride));
  }
}

bool may_ride(const GameState& state) {
  if (kind_in_play(state) != GameKind::raid || awaits_own_result(state)) return false;
  const RaidPhase phase = state.raid.value().phase;
  return phase == RaidPhase::riding || phase == RaidPhase::unseen;
}

// Digits name a unit to act or to hold back, or a square to ride to.
void add_digit_entry(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  const GameState& state = game.state;
  if (add_unit_picking(game, entry, banner)) return;
  if (active_unit(state)) {
    banner.take_key = take_unit_key;
  } else if (state.battle && state.battle->phase == BattlePhase::reserve) {
    banner.take_key = take_reserve_key;
    if (entry.chosen) offer_reserve(game, *entry.chosen, banner);
  } else if (may_ride(state)) {
    banner.take_key = take_riding_key;
    offer_ride(game, entry, banner);
  }
}

LiveChoice live_choice(const ShownGame& game, Choice choice) {
  if (const Command* command = std::get_if<Command>(&choice.action))
    return choice_of(game, std::move(choice.label), choice.key, *command);
  const Form form = std::get<Form>(choice.action);
  // The story can be read in a game that cannot be played.
  if (form == Form::report) return {std::move(choice.label), choice.key, form};
  return {std::move(choice.label), choice.key, form, game.frozen};
}

// What stands on a phone for a prompt's advice on the mouse and keys.
std::string_view by_touch_at(const GameState& state) {
  if (kind_in_play(state) != GameKind::battle) return "Tap the map to plan a ride.";
  const Battle& battle = state.battle.value();
  switch (battle.phase) {
    case BattlePhase::muster: return "The armies are chosen at the computer.";
    case BattlePhase::repositioning: return "To move a unit, use its ⋯ on the roster.";
    case BattlePhase::reserve: return "To hold a unit back, use its ⋯ on the roster.";
    case BattlePhase::wings:
      return battle.positions ? "Drag a unit within the shaded ground." : "To move one, tap it on the roster.";
    case BattlePhase::acting:
      return battle.positions ? "Or drag a unit, or tap an enemy." : "Or tap another unit on the roster.";
    case BattlePhase::order: return "If you are nearer than he thinks, give the gap under More.";
    case BattlePhase::event_choice: return battle.positions ? "Tap it." : "Tap it on the roster.";
    default: return "";
  }
}

LiveBanner banner_of(const ShownGame& game, Prompt prompt) {
  const bool mustering = game.state.battle && game.state.battle->phase == BattlePhase::muster && !game.state.campaign;
  if (game.by_touch && (mustering || !prompt.by_mouse.empty())) prompt.by_mouse = by_touch_at(game.state);
  LiveBanner banner{{.headline = std::move(prompt.headline),
                     .detail = std::move(prompt.detail),
                     .aside = std::move(prompt.aside),
                     .hint = std::string(prompt.by_mouse),
                     .side = prompt.side,
                     .rule = prompt.rule,
                     .items = std::move(prompt.items),
                     .summary = std::move(prompt.summary),
                     .news = std::move(prompt.news),
                     .warning = std::move(prompt.warning)}};
  for (Choice& choice : prompt.choices) banner.choices.push_back(live_choice(game, std::move(choice)));
  return banner;
}

}  // namespace

bool take_square_key(Handling& handling, Keystroke stroke) {
  Entry& entry = handling.entry;
  if (is_digit(stroke)) typed_number(entry, stroke.letter, [](int number) { return on_map(Square{number}); });
  if (is_erase(stroke)) entry.digits.clear();
  return is_digit(stroke) || is_erase(stroke);
}

LiveBanner prompt_banner(const ShownGame& game, const Entry& entry, const Aim& aim) {
  LiveBanner banner = banner_of(game, prompt_for(game.state, entry.chosen));
  BannerView& view = banner.view;
  if (game.frozen || !entry.retraced.empty()) view.hint.clear();  // to leave room for what matters more
  if (game.frozen) {
    view.aside = game.frozen->reason;
    banner.choices.push_back({"Play on in a copy", 0, Navigation::play_on_in_copy});
  } else if (game.state.table.pending) {
    add_raid_news(game, view);
    if (entry.result_only) {
      add_losses_form(game, entry, banner);
    } else if (!add_totals_form(game, entry, aim, banner)) {
      add_answer_form(game, entry, banner);
    }
  } else if (game.state.battle && game.state.battle->phase == BattlePhase::order) {
    add_order_form(game, entry, aim, banner);
  } else if (kind_in_play(game.state) == GameKind::calculator) {
    const AimedCommand aimed = aimed_command(game, entry, aim);
    banner.choices.push_back({aimed.label, 0, aimed.command, aimed.objection});
  } else {
    add_raid_news(game, view);
    add_digit_entry(game, entry, banner);
    if (kind_of(game.state) == GameKind::raid && is_over(game.state)) {
      banner.choices.push_back({"The same again", 'A', Navigation::raid_again});
      banner.choices.push_back({"Another raid", 'N', Navigation::choose_raid});
    }
  }
  if (!entry.retraced.empty()) {
    const bool two_things = !view.aside.empty() && !game.frozen;
    view.aside = say("{} {}{}", entry.retraced, two_things ? "Now: " : "", view.aside);
    view.aside_is_news = true;
  }
  if (entry.undone) view.news.clear();
  return banner;
}

}  // namespace vedette::presenting
