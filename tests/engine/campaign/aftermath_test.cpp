// What a battle leaves: losses, recruits, officers, grades and honours.
#include "engine/battle/field/engagement.hpp"
#include "engine/battle/morale.hpp"
#include "tests/engine/campaign/war.hpp"

namespace vedette::campaign_tests {
namespace {

constexpr std::string_view no_recruits =
    "campaign.aftermath = { recruits_percent = [0, 0, 0, 0, 0], least_army_percent = 1 }";

}  // namespace

TEST_CASE("the winner regains half his losses, and the loser a third and his recruits") {
  War war("LLLL");
  const Per<Side, BattleToll> tolls = war.fight("red 60 60").campaign().round().battle->tolls;
  CHECK(tolls[Side::red].regained == Figures{30});
  CHECK(tolls[Side::red].recruited == Figures{});
  CHECK(tolls[Side::black].regained == Figures{20});
  CHECK(tolls[Side::black].recruited == Figures{21});
  CHECK(ledger_in_words(war.army(Side::black)) == "212 mustered − 60 lost + 20 returned + 21 recruited = 193 present");
  CHECK(war.fight("red 0 60").campaign().round().battle->tolls[Side::black].recruited == Figures{28});
  CHECK_HAS(prompt_for(war.state()).detail, "You lost nobody, and he lost 60 men.");
}

TEST_CASE("a cut railway stops the recruits, and wagons brought home restore more") {
  War railway("LLLL");
  CHECK(railway.after_success(Side::red, MissionKind::railway).fight("red 0 60").army(Side::black).ledger.recruited ==
        Figures{});
  War wagons("LLLL");
  CHECK(wagons.after_success(Side::red, MissionKind::wagons, true).fight("red 60 0").army().ledger.returned ==
        Figures{42});
}

TEST_CASE("a rest brings back half of the missing, and freeing the prisoners all of them and an officer") {
  War war("LLCA", "campaign.aftermath = { missing_percent = 100, commissions = 0 }");
  war.fight("red", "correct r1 men 8 minor 1");
  REQUIRE(war.army().missing() == Figures{20});
  CHECK(war.play("next; rest").campaign().round().rested == Figures{10});
  CHECK(war.men(red(1)) == 38);

  GameState state = war.play("undo; rest").state();
  state.campaign->round().raids[Side::red] =
      RaidRecord{.kind = MissionKind::prisoners, .troopers = Men{100}, .outcome = Outcome::abandoned};
  war.session = Session(state);
  war.play("amend raid red success");
  CHECK((war.regiment(red(1)).present == war.army().listed(UnitId{1}).strength));
  CHECK(war.play("amend raid red failure").logged("are still with their regiments"));
}

TEST_CASE("a fallen officer is replaced from below, and until then counts against morale") {
  War war("LL", "campaign.aftermath.commissions = 1");
  war.fight("red", "correct r1 major 0 subaltern 1");
  CHECK((war.regiment(red(1)).present == Strength{Figures{47}, {{1, 2, 1}}}));
  war.play("next; rest; settle field");
  const MoraleRules& morale = war.state().rules->morale;
  CHECK(morale_value(war.battle().unit(red(1)), war.unit(red(1)), morale) ==
        morale_value(war.battle().unit(red(2)), war.unit(red(2)), morale) - 1);
  CHECK(losses_of(war.battle().forces[Side::red]).officers == 0);
}

TEST_CASE("a fallen commander is replaced from the best regiment") {
  Army army = playing::army_of("LEL");
  army.commanders = {{"The Duke", CommanderRank::c_in_c}};
  War war(army, army, "campaign.aftermath.commissions = 0");
  war.fight("draw", "general red 1 fallen; general black 1 fallen");
  CHECK(war.army().fallen.empty());
  CHECK(war.army().army.commanders[0].name.starts_with("General "));
  CHECK(war.regiment(red(2)).present.officer_count() == 4);
  CHECK(war.campaign().chief.name == war.army(Side::black).army.commanders[0].name);
  CHECK(war.campaign().chief.since == RoundId{2});
}

TEST_CASE("a C.O. who falls in the war's last battle still has a successor, and keeps his place in the record") {
  Army army = playing::army_of("LL");
  army.commanders = {{"The Duke", CommanderRank::c_in_c}};
  War war(army, army, "", 1);
  war.fight("red", "general black 1 fallen").play("rename commander black 1 Daun");
  CHECK(war.campaign().round().battle->chief == "The Duke");
  CHECK(war.logged("took over from the Duke"));
  CHECK_HAS(chief_in_words(war.campaign()), "Daun commanded against you at the end");
}

TEST_CASE("a regiment's history says no more than the battle did") {
  War war("LLL");
  war.play("regiment 2 green").fight("red", "correct r2 morale fall back");
  CHECK_HAS(history_in_words(war.campaign(), red(1)).at(0), "fought, without loss");
  CHECK_HAS(history_in_words(war.campaign(), red(2)).at(0), "ended the day falling back");
  CHECK(war.grade(red(2)) == Quality::green);
}

TEST_CASE("a green regiment that stands becomes seasoned, two honours make one elite, and recruits lower a grade") {
  War war("LLLL", "campaign.aftermath = { loser_regains_percent = 0, recruits_percent = [50, 50, 50, 50, 50] }");
  war.play("regiment 1 green; regiment 2 green; honour 3 Blenheim; honour 3 Ramillies; honour 4 Minden");
  war.fight("red", "correct r2 morale gone");
  CHECK(war.grade(red(1)) == Quality::seasoned);
  CHECK(war.grade(red(2)) == Quality::green);
  CHECK(war.grade(red(3)) == Quality::elite);
  CHECK(war.grade(red(4)) == Quality::seasoned);
  war.fight("black", "correct r3 men 20");
  CHECK(war.grade(red(3)) == Quality::seasoned);
  CHECK(war.fight("red").grade(red(3)) == Quality::seasoned);
}

TEST_CASE("a remnant is merged into a regiment of its type that has room, and fights no more") {
  War war("LLC", say("{}\ncampaign.aftermath.winner_regains_percent = 0", "campaign.aftermath.least_army_percent = 1"));
  war.fight("red", "correct r1 men 5; correct r2 men 30; correct r3 men 2");
  CHECK(war.regiment(red(1)).merged);
  CHECK(war.men(red(2)) == 40);
  CHECK_FALSE(war.regiment(red(3)).merged);
  CHECK_HAS(history_in_words(war.campaign(), red(1)).at(0), "merged into");
  war.play("next; rest; settle own");
  CHECK(war.battle().forces[Side::red].units.size() == 2);
  war.play("correct r2 men 30; outcome red");
  CHECK(war.men(red(2)) == 30);
}

TEST_CASE("an army that is destroyed is drafted up again") {
  War war("LC", no_recruits);
  war.play("rule campaign.aftermath.least_army_percent 60").play("rule campaign.aftermath.loser_regains_percent 0");
  war.fight("black 72 0");
  CHECK(war.army().present() == Figures{48});
}

TEST_CASE("honours are for feats that the log records, and go only to regiments that stood") {
  Per<HonourKind, int> won;
  for (int number = 0; number < 16; ++number) {
    War war("LLLLCCAA");
    NewCampaign command{{{playing::army_of("LLLLCCAA"), playing::army_of("LLLLCCAA")}}, number};
    war.apply(command).play("rest; settle at once");
    const History& history = war.session.history();
    const Battle battle = history.state_at(history.cursor - Step{1}).battle.value();
    for (const UnitRef unit : battle.all_units()) {
      for (const Honour& honour : war.regiment(unit).honours) {
        ++won[honour.kind];
        CHECK(battle.state(unit).on_field());
        if (honour.kind == HonourKind::objective) {
          CHECK_HAS(claims_in_words(battle), honour.words);
          continue;
        }
        const auto feat = std::ranges::find(battle.full->feats, unit, &Feat::by);
        REQUIRE(feat != battle.full->feats.end());
        const std::string one = battle.label(unit);
        const std::string other = battle.label(feat->against);
        CHECK((war.logged(say("{} charges {}", one, other)) || war.logged(say("{} charges {}", other, one))));
      }
    }
  }
  CHECK(won[HonourKind::objective] > 0);
  CHECK(won[HonourKind::battery] + won[HonourKind::charge] > 0);
}

}  // namespace vedette::campaign_tests
