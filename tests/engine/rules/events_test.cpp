// The full game's events.
#include <doctest/doctest.h>

#include "engine/battle/full/events.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

// A position in which every standard event can happen, and only this one is in use.
Game with_only(const std::string& name, std::string_view favoured_by) {
  Game game = full_battle("LLLCA", "LLLCA", 16);
  HouseRules rules = standard_rules();
  for (auto& [each, event] : rules.events) event.used = each == name;
  game.apply(change_of_rules(standard_rules(), rules));
  rig(game, [](Battle& battle) {
    for (const Side side : every<Side>()) {
      battle.state({side, UnitId{1}}) = {{Figures{40}, {{1, 2, 0}}}, Mark::fired, Morale::steady, false, true};
      battle.state({side, UnitId{2}}).morale = Morale::hold;
    }
  });
  return std::move(game.play(say("cards joker; cards {}; dice 1 1", favoured_by)));
}

TEST_CASE("each of twelve events names its unit and changes it, and the general picks his own") {
  REQUIRE(standard_rules().events.size() >= 12);
  for (const auto& entry : standard_rules().events) {
    CAPTURE(entry.first);
    Game game = with_only(entry.first, "2s");
    CHECK(game.awaits(Purpose::activation));
    const std::string named_so =
        say("Fortune favours Black. {} {}", *entry.second.text, helps(*entry.second.effect) ? 'B' : 'R');
    CHECK(banner_text(game).find(named_so) != std::string::npos);
    const Battle after = game.battle();
    const Battle before = game.play("undo").battle();
    CHECK(std::ranges::count_if(before.all_units(), [&](UnitRef unit) {
            return before.state(unit) != after.state(unit) || before.standing(unit) != after.standing(unit);
          }) == 1);
  }
}

TEST_CASE("the player picks the unit for an event that favours him, among those to which it can happen") {
  Game game = with_only("smoke", "2h");
  REQUIRE(game.battle().phase == BattlePhase::event_choice);
  CHECK(game.refuses("pick 1", "cannot happen to B1"));
  CHECK(game.play("pick 3").unit(black(3)).mark == Mark::stalled);
}

TEST_CASE("an event that cannot happen is never drawn") {
  const Game game = full_battle("LL", "LL", 30);
  for (const SpecialEvent& event : possible_events(game.battle(), standard_rules(), Side::red)) {
    CHECK(event.effect != EventEffect::rally);
    CHECK(event.effect != EventEffect::bolt);
    CHECK(event.effect);
  }
}

TEST_CASE("a player's own event in plain words is just shown") {
  Game game = full_battle("LL", "LL", 30);
  HouseRules rules = parse_rules("[event.a_hare]\ntext = 'A hare starts {0}.'", "");
  game.apply(change_of_rules(standard_rules(), rules)).play("cards joker; cards 2h; dice 1 1");
  CHECK(game.battle().phase == BattlePhase::event);
  CHECK(banner_text(game).find("A hare starts {0}.") != std::string::npos);
}

}  // namespace
}  // namespace vedette::playing
