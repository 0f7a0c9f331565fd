// A campaign as one game: its ways of play, undo, corrections, names, file and JSON.
#include "engine/presentation/controller.hpp"
#include "engine/report/timeline.hpp"
#include "tests/engine/campaign/war.hpp"
#include "tests/engine/console/running.hpp"

namespace vedette::campaign_tests {

TEST_CASE("an episode that is settled at once is played in full, and undone and redone whole") {
  War war;
  war.play("next");
  const GameState before_raid = war.state();
  const Step step = war.session.step();
  const GameState before_battle = war.play("settle at once").state();
  CHECK(war.session.step() > step + Step{3});
  const GameState after = war.play("settle at once").state();
  REQUIRE(episodes_of(war.session.history()).size() == 2);
  const Stretch battle = episodes_of(war.session.history())[1].steps;
  CHECK(war.session.history().state_at(battle.last).battle.value().verdict == after.campaign->round().battle->verdict);
  CHECK(timeline_of(war.session.history(), battle).notches.size() > 2);
  CHECK((war.play("undo").state() == before_battle));
  CHECK((war.play("undo").state() == before_raid));
  CHECK((war.play("redo; redo").state() == after));
}

TEST_CASE("real dice are not asked for when an episode is settled at once, even in its midst") {
  War war;
  war.play("dice mine; cards mine; rest; settle table; next; next");
  REQUIRE(war.state().table.pending);
  CHECK(war.play("settle at once").campaign().phase == CampaignPhase::aftermath);
  CHECK(war.play("undo").state().table.pending);
}

TEST_CASE("a raid's fight is a battle within a campaign, and on the table the player gives its result") {
  War war;
  war.play("next; settle table; force add 22 100 infantry; raiders 22; attack");
  CHECK(prompt_for(war.state()).choices.at(0).label == "On the table");
  CHECK(war.refuses("next", "on the table"));
  war.apply(FightAsBattle{});
  CHECK((war.state().episodes == std::vector{GameKind::raid, GameKind::battle}));
  while (!war.battle().verdict && war.battle().sequence == 0) war.play("next");
  war.play("declare red; next");
  CHECK(kind_in_play(war.state()) == GameKind::raid);
  CHECK(war.play("settle at once").campaign().phase == CampaignPhase::before_battle);
}

TEST_CASE("after the player's own rules, the result is entered in the banner") {
  War war;
  war.play("rest; settle own; correct r1 men 40");
  CHECK(war.refuses("next", "own rules"));
  CHECK(war.refuses("outcome red 3 0", "8 to 130"));
  Controller controller;
  std::optional<Effect> effect;
  for (const Keystroke stroke :
       {Keystroke{Key::space}, {.letter = '2'}, {.letter = '0'}, {Key::tab}, {.letter = '9'}, {.letter = 'L'}})
    effect = controller.handle({war.state()}, stroke).effect;
  war.apply(std::get<Command>(effect.value()));
  const BattleRecord& battle = war.campaign().round().battle.value();
  CHECK(battle.verdict == Verdict::black);
  CHECK(battle.tolls[Side::red].lost == Figures{20});
  CHECK(battle.tolls[Side::black].lost == Figures{9});
  CHECK(war.regiment(red(1)).annals.at(0).lost == Figures{12});
}

TEST_CASE("a campaign's battle keeps its armies, and may have other ground") {
  War war("LLLLCA");
  war.play("rest; settle field");
  CHECK(war.refuses("army red example", "the war's own"));
  war.play("scenario rearguard; settle at once");
  CHECK(war.campaign().phase == CampaignPhase::aftermath);
}

TEST_CASE("anything can be corrected, and the ledger still balances") {
  War war("LLCA", "", 2);
  war.fight("red 20 20").play("regiment b1 men 30 major 0 missing 5 elite");
  CHECK((war.regiment(black(1)).present == Strength{Figures{30}, {{2, 2, 0}}}));
  CHECK(war.army(Side::black).ledger.balance() == war.army(Side::black).present());
  CHECK(war.refuses("regiment 1 men 49", "0 to 48"));
  CHECK(war.play("amend battle 1 black").campaign().front == TownId{2});
  CHECK(war.play("front 4").campaign().front == TownId{4});
  CHECK(war.fight("draw").campaign().outcome == Verdict::red);
  CHECK(war.play("front 2").campaign().outcome == Verdict::black);
  CHECK(war.play("battles 3").campaign().phase == CampaignPhase::aftermath);
  CHECK(war.refuses("battles 1", "2 to 15"));
  CHECK(war.play("temper rash").campaign().chief.temper == Temper::rash);
  war.play("honour 1 Minden; strip 1");
  CHECK(war.regiment(red(1)).honours.empty());
  CHECK(war.play("next; rest; amend raid black success").campaign().round().raids[Side::black]->succeeded());
}

TEST_CASE("everything can be renamed, and the record and the battle in hand follow") {
  War war;
  war.fight("red").play("next; rest; settle field");
  war.play("rename place 3 Mill Ford; rename army red The Duchy; rename regiment b1 {} Guards; rename chief Old Fritz");
  CHECK(verdict_in_words(war.campaign(), RoundId{1}) == "The Duchy won the battle of Mill Ford.");
  CHECK(war.campaign().rounds[0].battle->chief == "Old Fritz");
  CHECK(war.battle().unit(black(1)).name == "{} Guards");
  CHECK(war.refuses("rename place 6 Nowhere", "no place 6"));
  CHECK(war.refuses("rename commander red 1 Nobody", "no commander 1"));
  CHECK(war.refuses("rename place 1 " + std::string(201, 'x'), "too long"));
}

TEST_CASE("a number that is too large for a result is refused, and not cut short") {
  War war;
  war.play("rest; settle own");
  Controller controller;
  std::optional<Effect> effect;
  for (const Keystroke stroke : {Keystroke{Key::space}, {.letter = '9'}, {.letter = '9'}, {.letter = '9'}})
    effect = controller.handle({war.state()}, stroke).effect;
  CHECK_HAS(std::get<Refusal>(effect.value()).reason, "at most 130, not 999");
  CHECK(controller.banner({war.state()}).amounts.at(0).value == 99);
}

TEST_CASE("next alone plays a campaign to its end, and scripts see its episodes") {
  const ScratchFolder folder;
  const std::string game = (folder / "war.vedette").string();
  Session session = file_tests::played("rule campaign.raids.trials 1\nnew campaign 3 battles 2");
  while (!is_over(session.state())) REQUIRE_FALSE(session.apply(Next{}));
  session.save_as(game);
  const auto shown = file_tests::json_from({"show", game});
  const auto& episodes = shown["campaign"]["episodes"];
  REQUIRE(episodes.size() == 4);
  CHECK(episodes[0]["kind"] == "raid");
  CHECK(episodes[3]["kind"] == "battle");
  CHECK(named<Verdict>(episodes[3]["outcome"].get<std::string>()));
  CHECK(named<Verdict>(shown["campaign"]["outcome"].get<std::string>()) == session.state().campaign->outcome);
  CHECK(shown["battle"].is_null());
  const std::string in_battle = say("{}", episodes_of(session.history()).at(1).steps.last);
  const auto midway = file_tests::json_from({"show", game, "--step", in_battle});
  CHECK((midway["battle"].is_object() && midway["campaign"]["outcome"].is_null()));

  const auto tally = file_tests::json_from({"simulate", "--campaigns", "2", "--rest", "--seed", "1"});
  CHECK(tally["outcomes"]["red"].get<int>() + tally["outcomes"]["black"].get<int>() +
            tally["outcomes"]["draw"].get<int>() ==
        2);
  CHECK((tally["campaigns"] == 2 && tally["mean_battles"] >= 3 && tally["won_by_first_winner"] <= 2));
  file_tests::check_bad_input({"simulate", "--raids", "2", "--rest"}, "--campaigns");
  file_tests::check_bad_input({"report", game, "-o", (folder / "a.md").string(), "--episode", "5"}, "4 episodes");
}

TEST_CASE("a player who comes back is told where the war stands") {
  War war;
  const std::string recap = recap_of(war.fight("red 10 20").state());
  for (const char* part : {"battle 1 of 5", "1 battle won", "one march from his depot", "you have"})
    CHECK_HAS(recap, part);
}

}  // namespace vedette::campaign_tests
