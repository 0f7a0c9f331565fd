// Drawing an event in the full game, choosing its unit, and applying it.
#include <algorithm>
#include <utility>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/events.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

// Each of these changes the unit, and says what the player is to do on the table.

std::string move_extra(const BattlePlay& play, UnitRef unit) {
  Battle& battle = play.battle;
  if (battle.positions && !is_retreating(battle, unit.side)) {
    const Point from = battle.standing(unit).footprint.value().at;
    make_move(play, unit, {troops_of(battle, play.rules, unit).move});
    const Distance gone = nearest_distance(apart(from, battle.standing(unit).footprint.value().at));
    if (!gone.any()) return "has no room for an extra move";
    return say("advances {} straight ahead, as an extra move", on_tape(gone, play.rules.field));
  }
  if (!battle.is_automatic(unit.side)) {
    reckon_advance(battle, play.rules, unit);
    return "makes an extra move at once";
  }
  Movement move{troops_of(battle, play.rules, unit).move, Heading::back};
  if (const auto enemy = nearest_enemy(battle, play.rules, unit); enemy && !is_retreating(battle, unit.side))
    move = {move.distance, Heading::towards, enemy->id};
  const std::string words = move_in_words(battle, play.rules, unit, move);
  make_move(play, unit, move);
  return words + ", as an extra move";
}

std::string go_back(const BattlePlay& play, UnitRef unit) {
  const Movement move{troops_of(play.battle, play.rules, unit).move, Heading::back};
  play.battle.state(unit).mark = Mark::withdrew;
  make_move(play, unit, move);
  if (play.battle.positions) return "withdraws, and that is its activation";
  return say("withdraws {}, and that is its activation", inches(move.distance));
}

std::string regain_men(const Strength& mustered, Strength& strength, Figures most) {
  const Figures men = std::min(most, mustered.figures - strength.figures);
  strength.figures += men;
  return say("regains {}", Counted{men.value, "man", "men"});
}

std::string regain_officer(const Strength& mustered, Strength& strength) {
  OfficerRank senior{};
  for (const OfficerRank rank : every<OfficerRank>()) {
    if (strength.officers[rank] < mustered.officers[rank]) senior = rank;
  }
  ++strength.officers[senior];
  return say("regains a {}", victim_for(senior));
}

std::string lose_officer(Strength& strength) {
  constexpr auto ranks = every<OfficerRank>();
  const OfficerRank junior =
      *std::ranges::find_if(ranks, [&](OfficerRank rank) { return strength.officers[rank] > 0; });
  --strength.officers[junior];
  return say("loses a {}", victim_for(junior));
}

std::string take_effect(const BattlePlay& play, const SpecialEvent& event, UnitRef unit) {
  UnitState& state = play.battle.state(unit);
  const Strength& mustered = play.battle.unit(unit).strength;
  const Figures men = event.men.value_or(Figures{1});
  switch (event.effect.value()) {
    case EventEffect::extra_move: return move_extra(play, unit);
    case EventEffect::go_back: return go_back(play, unit);
    case EventEffect::regain_men: return regain_men(mustered, state.strength, men);
    case EventEffect::regain_officer: return regain_officer(mustered, state.strength);
    case EventEffect::lose_officer: state.must_test = true; return lose_officer(state.strength);
    case EventEffect::act_again: state.mark = Mark::none; break;
    case EventEffect::fresh_volley: state.has_fired = false; break;
    case EventEffect::lose_turn: state.mark = Mark::stalled; break;
    case EventEffect::test_morale: state.must_test = true; break;
    case EventEffect::rally:
      state.morale = Morale::steady;
      state.failed_rallies = 0;
      break;
    case EventEffect::lose_men:
      state.strength.figures -= men;
      state.must_test = true;
      break;
    case EventEffect::bolt:
      play.battle.standing(unit).out_of_hand = true;
      play.battle.standing(unit).has_galloped = false;
      break;
  }
  return effect_in_words(event);
}

void let_event_pass(const BattlePlay& play) {
  play.battle.full.value().event.reset();
  play.log.add(Rule::events, Weight::detail, "Nothing can come of it.");
  go_on(play);
}

}  // namespace

void begin_event(const BattlePlay& play) {
  if (possible_events(play.battle, play.rules, play.battle.side).empty()) return let_event_pass(play);
  battle_steps::await(play, Purpose::event, play.battle.side, 2);
}

void take_event_dice(const BattlePlay& play, const Dice& dice) {
  Battle& battle = play.battle;
  const std::vector<SpecialEvent> events = possible_events(battle, play.rules, battle.side);
  if (events.empty()) return let_event_pass(play);
  constexpr std::size_t throws = std::size_t{die_faces} * die_faces;
  const std::size_t thrown = dice.at(0).index() * die_faces + dice.at(1).index();
  // The throws that do not divide evenly among the events are made again.
  if (thrown >= throws - throws % events.size()) {
    play.log.add(Rule::events, Weight::detail, "Those dice name no event, and are thrown again.");
    return begin_event(play);
  }
  const SpecialEvent& event = events[thrown % events.size()];
  if (event.effect) {
    battle.full.value().event = event;
    return offer_event(play);
  }
  battle.news = {event.text.value_or("")};
  battle.phase = BattlePhase::event;
  play.log.add(Rule::events, Weight::highlight, "Fortune favours {}. {}", battle.side, battle.news.front());
}

void offer_event(const BattlePlay& play) {
  Battle& battle = play.battle;
  forget_departed(battle, play.rules);
  const std::vector<UnitRef> units =
      units_for_event(battle, play.rules, battle.full.value().event.value(), battle.side);
  if (units.empty()) return let_event_pass(play);
  if (units.size() == 1) return apply_event(play, units.front());
  if (battle.is_automatic(battle.side)) return deliberate(play, Matter::event, battle.side);
  battle.phase = BattlePhase::event_choice;
}

Objection check_event_unit(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  if (auto objection = battle_steps::check_on_field(battle, unit)) return objection;
  const std::vector<UnitRef> units = units_for_event(battle, rules, battle.full.value().event.value(), battle.side);
  if (std::ranges::count(units, unit) == 0) return refuse("That cannot happen to {}.", battle.label(unit));
  return {};
}

void apply_event(const BattlePlay& play, UnitRef unit) {
  Battle& battle = play.battle;
  const SpecialEvent event = std::exchange(battle.full.value().event, std::nullopt).value();
  const std::string effect = take_effect(play, event, unit);
  tell(play, Rule::events, Weight::highlight,
       {say("Fortune favours {}. {} {} {}.", battle.side, event.text.value_or(""), battle.label(unit), effect),
        battle.side, true});
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const PickUnit& command) {
  if (battle.phase != BattlePhase::event_choice) return refuse("No event is waiting for its unit.");
  return check_event_unit(battle, rules, command.unit);
}

void perform(const BattlePlay& play, const PickUnit& command) { apply_event(play, command.unit); }

}  // namespace vedette::full_steps
