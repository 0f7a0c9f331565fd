// Over many seeded battles: he obeys his cards, sees nothing that he may not, and gives nothing away.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "engine/battle/full/troops.hpp"
#include "engine/console/json_output.hpp"
#include "engine/general/general.hpp"
#include "engine/presentation/controller.hpp"
#include "engine/presentation/roster_view.hpp"
#include "engine/report/story.hpp"
#include "engine/store/library.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

GameState supplied_armies(int seed) {
  const auto supplied = [](std::string_view name) {
    return load_army(find_shelved(shelved_armies(), name), standard_rules().establishment).army;
  };
  static const std::array<NewBattle, 3> battles{
      example_battle(standard_rules()), NewBattle{{{supplied("british"), supplied("french")}}, {{false, true}}},
      NewBattle{{{supplied("union"), supplied("confederate")}}, {{false, true}}, {true, "american_civil_war"}}};
  NewBattle battle = battles.at(seed % 3);
  battle.armies[Side::black].calibre = static_cast<Calibre>(seed / 3 % 3);
  return seeded_battle(seed, battle);
}

// The table of what each card allows, written afresh and not by the rules' own check.
bool is_allowed_by(Order card, const UnitOrder& order, const Troops& troops, bool rearguard) {
  const auto forward = [&](const Movement& move) {
    return move.heading != Heading::back && move.distance >= whole_units(1) && move.distance <= troops.move;
  };
  if (card == Order::hold) return !order.move.distance.any() && !order.otherwise.distance.any() && !order.charges();
  if (card == Order::withdraw) {
    return order.move.heading == Heading::back && order.move.distance * (rearguard ? 2 : 1) == troops.move &&
           (rearguard || !order.shoots());
  }
  if (order.needs_tape() && !order.fires_otherwise && !forward(order.otherwise)) return false;
  if (order.kind == OrderKind::fire) return order.reach <= whole_units(6);
  if (order.kind == OrderKind::charge) return order.reach <= troops.charge;
  return forward(order.move) && (!order.shoots() || order.move.distance <= troops.firing_move);
}

TEST_CASE("every order is complete and obeys its card, and the player is never left to act for him") {
  Per<Order, int> cards;
  Per<OrderKind, int> kinds;
  Log log = Log::silent();
  for (int seed = 0; seed < cases(90); ++seed) {
    CAPTURE(seed);
    for (GameState state = supplied_armies(seed); !is_over(state);) {
      REQUIRE(!apply(state, Next{}, log));
      const Battle& battle = *state.battle;
      const bool asks_player = battle.phase == BattlePhase::acting || battle.phase == BattlePhase::event_choice;
      REQUIRE((!asks_player || battle.side == Side::red));
      REQUIRE((battle.phase != BattlePhase::contact || battle.charge->at.side == Side::red));
      if (battle.charge) continue;
      for (const UnitOrder& order : battle.full->sides[Side::black].orders) {
        const UnitRef unit{Side::black, order.unit};
        ++kinds[order.kind];
        REQUIRE(!order.reason.empty());
        REQUIRE(order.needs_tape() == (!order.targets.empty() && order.targets.size() <= 3));
        for (const UnitId target : order.targets) REQUIRE(battle.state({Side::red, target}).on_field());
        const UnitPlan& plan = *battle.plan(unit);
        if (!plan.order || duty_of(battle, unit) != Duty::none) continue;
        if (plan.card) REQUIRE(plan.order == state.rules->enemy.unit_order.of(*plan.card));
        ++cards[*plan.order];
        REQUIRE(
            is_allowed_by(*plan.order, order, troops_of(battle, *state.rules, unit), battle.standing(unit).rearguard));
      }
    }
  }
  CHECK(std::ranges::min(cards.rows) > 0);
  CHECK(kinds[OrderKind::charge] > 0);
}

void shuffle_unseen(Pack& pack, Generator& chance) {
  for (int i = pack.size() - 1; i > pack.turned; --i)
    std::swap(pack.cards[i], pack.cards[chance.between(pack.turned, i)]);
}

// Every card goes through the player's hands here, so the same card can be given to two games that differ in secret.
TEST_CASE("shuffling the unturned cards, the coming dice and the other general's mind never changes a decision") {
  int compared = 0;
  Log log = Log::silent();
  for (int seed = 0; seed < cases(20); ++seed) {
    CAPTURE(seed);
    Generator chance = stream_of(5, seed);
    GameState state = supplied_armies(seed);
    REQUIRE(!apply(state, SetAutomatic{Side::red, seed % 2 == 0}, log));
    REQUIRE(!apply(state, SetSources{{{Source::player, Source::player}}, Source::player}, log));
    while (!is_over(state)) {
      Command command = Next{};
      if (const auto& request = state.table.pending; request && request->wants_cards()) {
        Pack pack = pack_for(state, *request);
        GiveCards give;
        for (int i = 0; i < request->count; ++i) give.cards.push_back(pack.take(pack.pick(chance)));
        command = give;
      } else if (request) {
        Dice dice(request->count);
        for (Die& die : dice) die = chance.roll();
        command = GiveDice{dice};
      }
      GameState other = state;
      REQUIRE(!apply(state, command, log));
      if (other.battle->sequence == 0) continue;
      other.table.generator = Generator{chance.next()};
      shuffle_unseen(other.battle->pack, chance);
      shuffle_unseen(other.battle->forces[Side::black].plan->order_pack, chance);
      REQUIRE(!apply(other, command, log));
      REQUIRE(other.battle->full == state.battle->full);
      REQUIRE(other.battle->group == state.battle->group);

      // With two generals, neither reads the other's mind.
      Battle thinking = *state.battle;
      if (thinking.verdict || !thinking.group.empty() || !unit_due(thinking, Side::black) ||
          thinking.on_field(Side::red).empty())
        continue;
      thinking.side = Side::black;
      thinking.full->deliberation = Deliberation{Matter::activation, Side::black};
      const Decision decision = decide(thinking, *state.rules);
      thinking.full->sides[Side::red].mind = {chance.next(), Temper::rash, {{Scheme::feint}}};
      REQUIRE(decide(thinking, *state.rules) == decision);
      ++compared;
    }
  }
  CHECK(compared > 10 * cases(20));
}

std::string all_that_is_shown(const Session& session) {
  const GameState& state = session.state();
  const BannerView banner = banner_for(state);
  std::string text = json_output::game(state, session.step(), session.history().log_until(session.step()));
  text += say("{} {} {}", banner.headline, banner.detail, banner.aside);
  const auto roster = roster_view(*state.battle, *state.rules);
  for (const RosterRow& row : roster[Side::black].units) text += row.status + ' ';
  return lower_ascii(text + report_html(session.history()));
}

TEST_CASE("no plan, temper or face-down card reaches the roster, log, JSON or report before its time") {
  constexpr auto secrets = names(" rash", "cautious", "is steady. his", "feint", "refuse", "break the centre",
                                 "both wings", "his plan", "stand firm");
  int face_down = 0;
  for (int seed = 0; seed < cases(20); ++seed) {
    CAPTURE(seed);
    Session session(supplied_armies(seed));
    while (!is_over(session.state())) {
      const Battle& battle = *session.state().battle;
      const nlohmann::json shown = nlohmann::json::parse(json_output::game(session.state(), session.step(), {}));
      REQUIRE(shown["battle"]["plan"].is_null());
      const RosterView roster = roster_view(battle, *session.state().rules);
      for (std::size_t i = 0; i < roster[Side::black].units.size(); ++i) {
        const RosterRow& row = roster[Side::black].units[i];
        if (!row.full->card_face_down) continue;
        ++face_down;
        REQUIRE((!row.order && !row.order_card));
        REQUIRE(shown["battle"]["units"][roster[Side::red].units.size() + i]["order"].is_null());
      }
      REQUIRE(!session.apply(Next{}));
    }
    // The log, and so the story, holds all that was said at every earlier step.
    REQUIRE(!session.undo());
    const std::string before_the_end = all_that_is_shown(session);
    for (const std::string_view secret : secrets)
      REQUIRE_MESSAGE(before_the_end.find(secret) == std::string::npos, secret);
    REQUIRE(!session.redo());
    CHECK(report_html(session.history()).find("His plan was to") != std::string::npos);
    CHECK(nlohmann::json::parse(json_output::game(session.state(), session.step(), {}))["battle"]["plan"].is_string());
  }
  CHECK(face_down > 0);
}

TEST_CASE("a card is not turned until its unit acts") {
  Game game = full_battle("LL", "LL", 12);
  game.play("cards 2s; cards q");
  CHECK(game.orders() == "H-");
  const nlohmann::json order = nlohmann::json::parse(json_output::game(game.state(), Step{1}, {}))["order"];
  CHECK(order["side"] == "black");
  CHECK(order["units"] == nlohmann::json{1});
  CHECK(order["action"] == "fire");
  CHECK(order["targets"] == nlohmann::json{1, 2});
  CHECK(order["text"].get<std::string>().starts_with("B1 Unit 1 fires. At the first of these in sight within 18″"));
}

}  // namespace
}  // namespace vedette::playing
