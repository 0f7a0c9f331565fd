// The road, the raids, and what they do to a battle.
#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/game/campaign_simulation.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "tests/engine/campaign/war.hpp"

namespace vedette::campaign_tests {

TEST_CASE("a win moves the front, a draw leaves it unless an army withdrew, and a win at the far end wins the war") {
  War war("LLCA", "", 7);
  CHECK(war.campaign().front == middle_town);
  CHECK(war.fight("red").campaign().front == TownId{4});
  CHECK(war.fight("draw").campaign().front == TownId{4});
  CHECK(war.fight("draw withdrew red").campaign().front == TownId{3});
  CHECK(war.fight("draw withdrew black").campaign().front == TownId{4});
  CHECK(war.fight("red").campaign().front == last_town);
  CHECK_FALSE(is_over(war.state()));
  CHECK(war.fight("red").campaign().outcome == Verdict::red);
  CHECK_HAS(prompt_for(war.state()).detail, "by taking");
  CHECK(war.refuses("next", "over"));
}

TEST_CASE("after the last battle the front decides the war, and then the losses") {
  CHECK(War("LLCA", "", 1).fight("black 0 90").campaign().outcome == Verdict::black);
  CHECK(War("LLCA", "", 2).fight("red 10 10").fight("black 10 11").campaign().outcome == Verdict::red);
  CHECK(War("LLCA", "", 2).fight("red 10 10").fight("black 11 10").campaign().outcome == Verdict::black);
  CHECK(War("LLCA", "", 1).fight("draw 10 10").campaign().outcome == Verdict::draw);
}

TEST_CASE("a campaign's number gives its places, their ground and its missions, whatever the dice") {
  const auto begun = [](int number, std::uint64_t seed) {
    Session session(empty_game(quick_rules(), seed));
    NewCampaign command = example_campaign(quick_rules());
    command.number = number;
    REQUIRE_FALSE(session.apply(command));
    return session.state().campaign.value();
  };
  const Campaign campaign = begun(12, 1);
  CHECK((campaign == begun(12, 2)));
  CHECK((campaign.towns != begun(13, 1).towns));
  CHECK((scenario_at(campaign, TownId{2}).ground != scenario_at(campaign, TownId{3}).ground));
  REQUIRE(campaign.offers.size() == 2);
  CHECK(campaign.offers[0].kind() != campaign.offers[1].kind());
}

TEST_CASE("a mission's chance is what its trials give, and the better mission is highlighted") {
  War war("LLCCA", "campaign.raids.trials = 40");
  const MissionOffer offer = war.campaign().offers.at(0);
  std::atomic<int> done = 0;
  const Trial afresh{raid_about_to_start(offer.scenario, *war.state().rules), Next{}, 200, 99, Policy::best};
  CHECK(std::abs(simulate(afresh, 2, done).share(Outcome::success).value() * 100 - offer.chance.value().value) < 22);
  for (const std::size_t wanted : {0U, 1U}) {
    const MissionKind kind = war.campaign().offers.at(wanted).kind();
    const MissionKind other = war.campaign().offers.at(1 - wanted).kind();
    war.play(say("rule campaign.raids.worth {{ {} = 100, {} = 0 }}", name_of(kind), name_of(other)));
    CHECK(raid_cards(war.state()).at(wanted).highlighted);
    CHECK(war.play("next").campaign().round().raids[Side::red].value().kind == kind);
    war.play("undo");
  }
}

TEST_CASE("the raiders are the player's own cavalry at ten men a figure, and their losses are real") {
  War war("LCCA");
  war.play("send 2 3 troopers 400; next; settle own");
  CHECK(war.raid().troopers == Men{400});
  war.play("outcome success 200 triumph");
  CHECK(war.men(red(2)) + war.men(red(3)) == 48 - 20);
  CHECK(war.regiment(red(2)).honours.at(0).kind == HonourKind::raid);
  CHECK(war.play("settle field").battle().unit(red(2)).strength.figures == Figures{14});
  CHECK(War("LCCA").refuses("send 1", "no troopers"));
  CHECK(War("LCCA").refuses("send 2 troopers 300", "100 to 240"));
}

TEST_CASE("remounts make a raid up to 100, and take their share of its losses") {
  War war("LCA");
  war.play("regiment 2 men 4; next; settle own");
  CHECK(war.raid().troopers == Men{100});
  war.play("outcome failure 50");
  CHECK(war.men(red(2)) == 2);
  CHECK(War("LLA").play("next; settle own").raid().troopers == Men{100});
}

TEST_CASE("cavalry that are kept back make his raid less likely") {
  War war("LCCCA", "campaign.his_raid = { chance_percent = 60, less_a_hundred = 5, least_percent = 20 }");
  CHECK(war.play("rest").campaign().round().raids[Side::black]->chance == Percent{60 - 36});
  war.play("undo; next; settle own; outcome failure 200");
  CHECK(war.campaign().round().raids[Side::black]->chance == Percent{60 - 26});
  War sure("LCA", "campaign.his_raid = { chance_percent = 100, lost_in_success_percent = 50 }");
  CHECK(sure.play("rest").campaign().round().raids[Side::black]->succeeded());
  CHECK(sure.men(black(2)) == 14);
}

TEST_CASE("a raid's success changes the next battle, for either side, on the field or the table") {
  for (const Side raider : every<Side>()) {
    for (const char* way : {"field", "table"}) {
      CAPTURE(way);
      const Side victim = opponent(raider);
      const auto late_in = [&](War& war, UnitType type) {
        war.play(say("settle {}; next", way));
        std::vector<UnitRef> late;
        for (const Reinforcement& each : war.battle().forces[victim].to_come) {
          if (each.not_before && war.battle().unit({victim, each.unit}).type == type)
            late.push_back({victim, each.unit});
        }
        return late;
      };
      War bridge("LLLLCAA");
      const std::vector<UnitRef> guns = late_in(bridge.after_success(raider, MissionKind::bridge), UnitType::artillery);
      REQUIRE(guns.size() == 2);
      const int due = reinforcement_of(bridge.battle(), guns[0])->not_before.value();
      CHECK(due >= 4);
      while (bridge.battle().sequence < due) {
        REQUIRE_FALSE(bridge.unit(guns[0]).on_field());
        bridge.play("next");
      }
      CHECK(bridge.unit(guns[0]).on_field());

      War own("LLLLCAA");
      CHECK_HAS(prompt_for(own.after_success(raider, MissionKind::bridge).play("settle own").state()).aside,
                say("{} (seq. 4)", lettered_number(victim, 6)));

      War railway("LLLLLLLLCA");
      CHECK(late_in(railway.after_success(raider, MissionKind::railway), UnitType::line).size() == 2);
      War wagons;
      wagons.after_success(raider, MissionKind::wagons).play(say("settle {}", way));
      CHECK(wagons.unit({victim}).has_fired);
      CHECK_FALSE(wagons.unit({raider}).has_fired);
    }
  }
}

TEST_CASE("once he has been scouted he deploys first, and his plan is told") {
  for (const char* way : {"field", "table"}) {
    War war;
    war.after_success(Side::red, MissionKind::scouting).play(say("settle {}; next", way));
    CHECK(war.battle().phase == BattlePhase::laying_out);
    CHECK_HAS(plan_in_words(war.battle(), Side::black), "His plan is to");
    CHECK(war.play("next").battle().phase == BattlePhase::wings);
    CHECK(war.play("next").battle().sequence == 1);

    War blind;
    CHECK(blind.play(say("rest; settle {}; next", way)).battle().phase == BattlePhase::wings);
    CHECK(plan_in_words(blind.play("next").battle(), Side::black).empty());
  }
  CHECK(War()
            .after_success(Side::black, MissionKind::scouting)
            .play("settle field")
            .battle()
            .forces[Side::black]
            .army.calibre == Calibre::good);
}

TEST_CASE("his C.O. keeps his temper and his favourite plan, which stay secret until a battle shows them") {
  War war("LLLCA", "campaign.habit_percent = 100\ncampaign.defeats = 15");
  const Chief chief = war.campaign().chief;
  CHECK_HAS(chief_in_words(war.campaign()), "Nothing is yet known");
  for (int battle = 0; battle < 3; ++battle) {
    war.play("rest; settle at once");
    const BattleRecord& record = war.campaign().round().battle.value();
    CHECK(record.temper == chief.temper);
    CHECK((record.plan == chief.habit));
    if (battle < 2) war.play("next");
  }
  CHECK_HAS(chief_in_words(war.campaign()), say("shown himself {}", chief.temper));
}

TEST_CASE("after two defeats his C.O. is replaced") {
  War war("LLCA", "", 7);
  const std::string first = war.campaign().chief.name;
  CHECK(war.fight("red").fight("black").campaign().chief.name == first);
  CHECK(war.fight("red").campaign().chief.name != first);
  CHECK(war.campaign().chief.defeats == 0);
  CHECK(war.logged("took over from " + first));
}

TEST_CASE("a mission of no worth is never ridden, and with none left both sides only fight") {
  War war("LCA", "campaign.raids.worth = { bridge = 0, railway = 0, wagons = 0, prisoners = 0, scouting = 0 }");
  CHECK(prompt_for(war.state()).choices.size() == 1);
  CHECK_HAS(prompt_for(war.play("next").state()).detail, "He made no raid");
  CHECK(war.fight("red").campaign().battles_fought() == 1);
}

TEST_CASE("allies join only a much weaker army") {
  const WarRules rules = war_rules(standard_rules());
  const Per<Side, Army> evened = with_allies({{playing::army_of("LL"), playing::army_of("LLLC")}}, rules);
  CHECK(evened[Side::red].units.size() == 4);
  CHECK(evened[Side::red].units.back().strength.figures == Figures{24});
  CHECK(evened[Side::black].units.size() == 4);
  CHECK_FALSE(check_army(evened[Side::red]));
}

TEST_CASE("a simulation of campaigns gives the same tally on any number of threads") {
  const CampaignTrial trial{
      {.armies = {{playing::army_of("LLCA"), playing::army_of("LLCA")}}, .battles = 2}, quick_rules(), 4, 5};
  std::atomic<int> done = 0;
  const CampaignTally tally = simulate(trial, 1, done);
  CHECK((tally == simulate(trial, 3, done)));
  CHECK(tally.campaigns == 4);
  CHECK(tally.all_battles == 8);
}

}  // namespace vedette::campaign_tests
