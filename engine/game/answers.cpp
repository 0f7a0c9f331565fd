// The one path by which dice and cards reach the rules, whether the generator or the player gives them.
#include <algorithm>

#include "engine/game/prompt.hpp"
#include "engine/game/steps.hpp"

namespace vedette::game_steps {
namespace {

bool awaits(const GameState& state, Purpose purpose) {
  return state.table.pending && state.table.pending->purpose == purpose;
}

// The card of the pack that a real one stands for. A player's red suit may be diamonds, and his own mix of orders may
// hold other number cards than ours does.
Card counterpart(const Pack& pack, const Request& request, Card card) {
  if (request.purpose == Purpose::army_order) return {card.rank};
  if (request.purpose != Purpose::unit_orders || pack.holds(card) ||
      std::ranges::is_permutation(pack.cards, Pack::standard(false).cards)) {
    return card;
  }
  for (const std::span<const Card> among : {pack.left(), std::span(pack.cards)}) {
    const auto alike = std::ranges::find(among, card.kind(), &Card::kind);
    if (alike != among.end()) return *alike;
  }
  return card;
}

Card take_card(Pack& pack, const Request& request, Card card) {
  const Card taken = pack.take(card);
  if (request.is_cut()) pack.shuffle();
  return taken;
}

void deliver(GameState& state, const Answer& answer, Log& log) {
  const Request request = std::exchange(state.table.pending, std::nullopt).value();
  for (const Die die : answer.dice) ++state.table.record[request.side].at(die.index());
  log.set_moment(moment_of(state));
  log.show(answer.dice, answer.cards);
  switch (request.asker()) {
    case Asker::firing:
      continue_firing(state.combat.firing.value(), request.purpose, answer, *state.rules, state.table, log);
      return conclude_combat(state, log);
    case Asker::melee:
      continue_melee(state.combat.melee.value(), answer.dice, state.table, log);
      return conclude_combat(state, log);
    case Asker::battle: return take_answer(battle_play(state, log), request, answer);
    case Asker::raid_set_up:
    case Asker::raid_turn: return take_answer(raid_play(state, log), request, answer);
  }
}

// The words for dice or for cards.
struct PieceWords {
  bool cards;
  std::string_view plural, one_is, many_are;
};
constexpr PieceWords dice_words{false, "dice", "die is", "dice are"};
constexpr PieceWords card_words{true, "cards", "card is", "cards are"};

Objection check_count(const GameState& state, const PieceWords& pieces, int given) {
  if (!state.table.pending) return refuse("No {} are wanted just now.", pieces.plural);
  const Request& request = *state.table.pending;
  if (request.wants_cards() != pieces.cards) return check_nothing_awaited(state);
  if (given == request.count) return {};
  return refuse("{} needed for {}, not {}.", Counted{request.count, pieces.one_is, pieces.many_are},
                reason_for(state, request), given);
}

Objection check_firing_awaited(const GameState& state) {
  if (state.table.pending && state.table.pending->asker() == Asker::firing) return {};
  return refuse("No shot is waiting for its result.");
}

}  // namespace

Objection check_nothing_awaited(const GameState& state) {
  if (!state.table.pending) return {};
  return refuse("First give {} for {}.", things_wanted(*state.table.pending), reason_for(state, *state.table.pending));
}

bool is_for_generator(const GameState& state, const Request& request) {
  const bool after_totals = request.purpose == Purpose::who_falls && state.combat.firing.value().cards_by_vedette;
  return after_totals || is_hurried(state) || awaits_own_result(state) ||
         state.table.source_for(request) == Source::computer;
}

void answer_by_generator(GameState& state, Log& log) {
  const Request request = state.table.pending.value();
  Answer answer;
  for (int i = 0; i < request.count; ++i) {
    if (request.wants_cards()) {
      Pack& pack = pack_for(state, request);
      answer.cards.push_back(take_card(pack, request, pack.pick(state.table.generator)));
    } else {
      answer.dice.push_back(state.table.generator.roll());
    }
  }
  deliver(state, answer, log);
}

void conclude_combat(GameState& state, Log& log) {
  const Combat& combat = state.combat;
  if (!combat.done()) return;
  state.table.pending.reset();
  if (!combat.bare) return take_losses(battle_play(state, log));
  if (combat.firing) log.add(Rule::who_falls, Weight::detail, "The target loses {}.", combat.firing->casualties);
  if (combat.melee) {
    log.add(Rule::melee, Weight::detail, "The attacker loses {} and the defender {}.",
            combat.melee->losses[Role::attacker], combat.melee->losses[Role::defender]);
  }
}

Objection check_that(const GameState& state, const GiveDice& command) {
  for (const Die die : command.dice) {
    if (die.pips < 1 || die.pips > die_faces) return refuse("A die shows 1 to {}, not {}.", die_faces, die);
  }
  return check_count(state, dice_words, count_of(command.dice));
}

void perform(GameState& state, const GiveDice& command, Log& log) { deliver(state, {.dice = command.dice}, log); }

Objection check_that(const GameState& state, const GiveCards& command) {
  if (auto objection = check_count(state, card_words, count_of(command.cards))) return objection;
  const Request& request = state.table.pending.value();
  Pack pack = pack_for(state, request);
  for (const Card given : command.cards) {
    if (request.needs_suit() && given.suit == Suit::none && given.rank != Rank::joker) {
      return refuse("The suit matters here: write {0}h, {0}d, {0}c or {0}s.", given);
    }
    const Card card = counterpart(pack, request, given);
    if (!pack.ever_held(card)) return refuse("There is no {} in this pack.", given);
    if (!pack.holds(card) && request.purpose == Purpose::deployment)
      return refuse("{} is drawn once too often: each unit has one card.", given);
    if (!pack.holds(card) && !command.insist) {
      return Refusal{
          say("{} cannot still be in the pack: it has been turned since the last shuffle. Check it, or insist.", given),
          true};
    }
    take_card(pack, request, card);
  }
  return {};
}

void perform(GameState& state, const GiveCards& command, Log& log) {
  const Request request = state.table.pending.value();
  Pack& pack = pack_for(state, request);
  Answer answer;
  for (const Card given : command.cards) {
    const Card card = counterpart(pack, request, given);
    if (!pack.holds(card))
      log.add(Rule::last_word, Weight::detail, "You insist on {}, though it had been turned.", given);
    const Card taken = take_card(pack, request, card);
    // A unit is known by its deployment card, so there the suit that was left out is filled in.
    answer.cards.push_back(request.purpose == Purpose::deployment ? taken : given);
    pack.recent.back() = answer.cards.back();
  }
  deliver(state, answer, log);
}

Objection check_that(const GameState& state, const GiveTotal& command) {
  if (!awaits(state, Purpose::fire) && !awaits(state, Purpose::reroll))
    return refuse("No shot is waiting for its dice.");
  const TotalWanted wanted = total_wanted(state.combat.firing.value(), state.table.pending.value().purpose);
  if (command.total >= wanted.least && command.total <= wanted.most) return {};
  return refuse("Those dice can come to {} to {}, not {}.", wanted.least, wanted.most, command.total);
}

void perform(GameState& state, const GiveTotal& command, Log& log) {
  const Request request = std::exchange(state.table.pending, std::nullopt).value();
  take_total(state.combat.firing.value(), request.purpose, command.total, state.table, log);
  conclude_combat(state, log);
}

Objection check_that(const GameState& state, const GiveHits& command) {
  if (auto objection = check_firing_awaited(state)) return objection;
  if (command.casualties >= 0 && command.casualties <= limits::figures) return {};
  return refuse("The casualties must be 0 to {}, not {}.", limits::figures, command.casualties);
}

void perform(GameState& state, const GiveHits& command, Log& log) {
  log.add(Rule::last_word, Weight::detail, "Worked out on the table: {}.",
          Counted{command.casualties, "casualty", "casualties"});
  strike(state.combat.firing.value(), command.casualties, state.table);
  conclude_combat(state, log);
}

Objection check_that(const GameState& state, const GiveLosses& command) {
  if (auto objection = check_firing_awaited(state)) return objection;
  return check_losses(state.combat.firing.value(), command.casualties);
}

void perform(GameState& state, const GiveLosses& command, Log& log) {
  log.add(Rule::last_word, Weight::detail, "The losses were worked out on the table.");
  state.combat.firing.value().casualties = command.casualties;
  state.combat.firing.value().done = true;
  conclude_combat(state, log);
}

Objection check_that(const GameState& state, const GiveMeleeLosses& command) {
  if (!awaits(state, Purpose::melee)) return refuse("No melee is waiting for its result.");
  for (const Role role : every<Role>()) {
    Figures most{limits::figures};
    if (!state.combat.bare) {
      const Exchange& exchange = state.battle.value().exchange.value();
      most = state.battle.value().state(party_in(exchange, role)).strength.figures;
    }
    if (command.losses[role] < Figures{} || command.losses[role] > most)
      return refuse("The {} can lose 0 to {}, not {}.", role, most, command.losses[role]);
  }
  return {};
}

void perform(GameState& state, const GiveMeleeLosses& command, Log& log) {
  log.add(Rule::last_word, Weight::detail, "The melee was worked out on the table.");
  state.combat.melee.value().losses = command.losses;
  state.combat.melee.value().done = true;
  conclude_combat(state, log);
}

Objection check_that(const GameState& state, const GiveMorale&) {
  if (awaits(state, Purpose::morale)) return {};
  return refuse("No morale test is waiting for its result.");
}

void perform(GameState& state, const GiveMorale& command, Log& log) {
  state.table.pending.reset();
  take_morale_result(battle_play(state, log), command.result);
}

}  // namespace vedette::game_steps
