// Campaigns of random armies, rules and choices.
#include "engine/presentation/campaign_view.hpp"
#include "engine/report/story.hpp"
#include "tests/engine/campaign/war.hpp"
#include "tests/engine/game/random_play.hpp"

namespace vedette::campaign_tests {
namespace {

using playing::Whim;

Army random_army(Whim& whim) {
  std::string letters;
  for (int units = whim.between(1, 7); units > 0; --units) letters += "LLLSGCCAE"[whim.below(9)];
  Army army = playing::army_of(letters);
  for (Unit& unit : army.units) {
    unit.quality = whim.any<Quality>();
    if (whim.one_in(4)) unit.strength = {Figures{whim.between(1, 30)}, {{whim.below(2), whim.below(2), whim.below(2)}}};
  }
  if (whim.one_in(2)) army.commanders = {{"The Duke", CommanderRank::c_in_c}, {"First Brigade"}};
  return army;
}

HouseRules random_rules(Whim& whim) {
  HouseRules rules = quick_rules();
  if (whim.one_in(2)) return rules;
  AftermathRules& aftermath = rules.campaign.aftermath;
  for (Percent* share : {&aftermath.winner_regains, &aftermath.loser_regains, &aftermath.missing, &aftermath.remnant,
                         &aftermath.recruits[2], &rules.campaign.his_raid.lost_in_failure})
    *share = Percent{whim.below(5) * 25};
  aftermath.commissions = whim.below(4);
  return rules;
}

Command random_correction(Whim& whim) {
  const UnitRef unit{whim.any<Side>(), UnitId{whim.between(1, 8)}};
  switch (whim.below(7)) {
    case 0:
      return CorrectRegiment{unit, Strength{Figures{whim.below(30)}, {{whim.below(2), 0, 0}}}, whim.maybe(Figures{3})};
    case 1: return AwardHonour{unit, "Minden"};
    case 2: return StripHonour{unit, Id<Honour>{whim.between(1, 2)}};
    case 3: return CorrectWar{whim.maybe(TownId{whim.below(7)}), whim.maybe(whim.below(9))};
    case 4: return CorrectRaidResult{unit.side, whim.one_in(2)};
    case 5: return CorrectBattleResult{RoundId{whim.below(4)}, whim.any<Verdict>()};
    default: return GiveName{whim.any<Nameable>(), "New", unit.side, unit.id.number};
  }
}

Command random_choice(Whim& whim, const GameState& state) {
  const Campaign& campaign = *state.campaign;
  if (awaits_own_result(state) && state.raid)
    return GiveRaidResult{whim.one_in(2), Men{whim.below(state.raid->troopers.value + 1)}};
  if (awaits_own_result(state)) {
    const UnitRef unit{whim.any<Side>(), UnitId{whim.between(1, 7)}};
    if (whim.one_in(3)) return CorrectUnit{unit, Strength{Figures{whim.below(60)}}};
    if (whim.one_in(4)) return CorrectCommander{unit.side, CommanderId{whim.between(1, 2)}, true};
    GiveBattleResult result{whim.any<Verdict>()};
    for (const Side side : every<Side>()) {
      const auto [least, most] = possible_losses(state.battle->forces[side]);
      result.lost[side] = whim.one_in(3) ? most : Figures{whim.between(least.value, most.value)};
    }
    return result;
  }
  if (campaign.phase == CampaignPhase::choosing && whim.one_in(2)) return ChooseRaid{};
  if (campaign.phase == CampaignPhase::before_raid || campaign.phase == CampaignPhase::before_battle)
    return PlayEpisode{whim.one_in(2) ? EpisodeWay::own_rules : whim.any<EpisodeWay>()};
  return campaign.way_in_hand() && whim.one_in(4) ? Command(PlayEpisode{EpisodeWay::at_once}) : Next{};
}

// It is counted here from the regiments themselves, and not by the campaign's own sums.
void check_ledger(const CampaignArmy& army) {
  int heads = count_of(army.army.commanders) - count_of(army.fallen);
  for (const CampaignUnit& unit : army.units) heads += unit.present.figures.value + unit.present.officer_count();
  const Ledger& ledger = army.ledger;
  REQUIRE(heads == (ledger.mustered - ledger.lost + ledger.returned + ledger.recruited + ledger.corrected).value);
  REQUIRE(heads <= ledger.mustered.value);
  REQUIRE_FALSE(army.fit_to_fight().empty());
}

}  // namespace

TEST_CASE("in any campaign the ledger balances, and no army dwindles to nothing or outgrows its muster") {
  int aftermaths = 0;
  for (int seed = 0; seed < playing::cases(60); ++seed) {
    CAPTURE(seed);
    Whim whim{{static_cast<std::uint64_t>(seed)}};
    const bool corrects = seed % 2 == 0;
    GameState state = empty_game(random_rules(whim), seed);
    Log log;
    REQUIRE_FALSE(apply(state, NewCampaign{{{random_army(whim), random_army(whim)}}, seed, whim.between(1, 7)}, log));
    for (int step = 0; !is_over(state); ++step) {
      REQUIRE(step < 20'000);
      const bool was_fighting = state.campaign->phase == CampaignPhase::fighting;
      const bool correcting = corrects && !is_hurried(state) && whim.one_in(3);
      if (apply(state, correcting ? random_correction(whim) : random_choice(whim, state), log)) continue;
      for (const CampaignArmy& army : state.campaign->armies.rows) check_ledger(army);
      if (!is_hurried(state)) REQUIRE_FALSE(prompt_for(state).choices.empty());
      if (!was_fighting || !state.campaign->round().battle || corrects) continue;
      ++aftermaths;
      for (const CampaignArmy& army : state.campaign->armies.rows) {
        REQUIRE(army.ledger.returned <= army.ledger.lost);
        // Only the ranks are drafted, so a tiny army that is mostly officers may fall short.
        if (army.ledger.mustered >= Figures{60}) REQUIRE(army.present() >= part_of(army.ledger.mustered, Percent{60}));
      }
    }
  }
  CHECK(aftermaths > playing::cases(60) / 2);
}

TEST_CASE("any campaign is saved, replayed and told, at every point") {
  for (int seed = 0; seed < 1 + playing::cases(10); ++seed) {
    CAPTURE(seed);
    Whim whim{{static_cast<std::uint64_t>(100 + seed)}};
    Session session(empty_game(random_rules(whim), seed));
    REQUIRE_FALSE(session.apply(NewCampaign{{{random_army(whim), random_army(whim)}}, seed, 2}));
    for (int step = 0; !is_over(session.state()) && step < 200; ++step) {
      const Command command = whim.one_in(4) ? random_correction(whim) : random_choice(whim, session.state());
      const bool allowed = !check(session.state(), command);
      const Objection objection = session.apply(command);
      REQUIRE_MESSAGE(allowed == !objection, objection.value_or(Refusal{}).reason);
      REQUIRE((session.history().state_at(session.step()) == session.state()));
      CHECK_HAS(story_markdown(session.history()), "marched from");
      CHECK(regiment_rows(*session.state().campaign, Side::red).size() <= 7);
    }
    CHECK_HAS(report_html(session.history()), "The regiments");
  }
}

}  // namespace vedette::campaign_tests
