// How long the general takes to decide, and how well he plays.
#include "engine/files/house_rules.hpp"
#include "engine/general/general.hpp"
#include "engine/store/library.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::bench {
namespace {

void give(GameState& state, const Command& command) {
  Log log = Log::silent();
  if (const auto objection = apply(state, command, log)) reject("{}", objection->reason);
}

Army supplied(std::string_view name, Calibre calibre) {
  Army army = load_army(find_shelved(shelved_armies(), name), standard_rules().establishment).army;
  army.calibre = calibre;
  return army;
}

// Each matter that the general could be asked about in this position, with all his waiting units to order at once.
std::vector<Battle> deliberations_in(Battle battle) {
  std::vector<Battle> all;
  battle.side = Side::black;
  battle.group.clear();
  if (battle.verdict || !unit_due(battle, Side::black)) return all;
  for (const Matter matter : {Matter::deployment, Matter::review, Matter::activation, Matter::orders}) {
    battle.full->deliberation = Deliberation{matter, Side::black};
    if (matter == Matter::orders) {
      battle.system = System::orders_only;
      battle.full->sides[Side::black].orders.clear();
    }
    all.push_back(battle);
  }
  return all;
}

// The percentages of 600 battles that Red wins and that Black wins. Red is automatic, or else takes each highlighted
// choice.
std::string results(const Army& red, bool automatic, const Army& black, Order black_order, Per<Verdict, int>& wins) {
  constexpr int battles = 600;
  wins = {};
  for (int seed = 0; seed < battles; ++seed) {
    GameState state = playing::seeded_battle(seed, NewBattle{{{red, black}}, {{automatic, true}}});
    if (automatic) give(state, CorrectArmyOrder{Side::red, Order::advance});
    give(state, CorrectArmyOrder{Side::black, black_order});
    while (!is_over(state)) give(state, Next{});
    ++wins[state.battle->verdict.value()];
  }
  return say("wins {}%, loses {}%", wins[Verdict::red] * 100 / battles, wins[Verdict::black] * 100 / battles);
}

void time_decisions() {
  Army army = playing::army_of("LLLLLGSCCALLLLLGSCCALLLLLGSCCALLLLLGSCCA");
  army.calibre = Calibre::good;
  army.commanders = {{"The General", CommanderRank::c_in_c}};
  HouseRules rules = standard_rules();
  rules.battle.minutes_a_pack = Minutes{15};
  std::vector<double> deciding;
  std::vector<double> copying;
  GameState state = playing::seeded_battle(1, NewBattle{{{army, army}}, {{false, true}}}, rules);
  give(state, CorrectArmyOrder{Side::black, Order::advance});
  while (!is_over(state)) {
    give(state, Next{});
    if (state.battle->sequence == 0) continue;
    copying.push_back(seconds_for([&] { keep(GameState(state)); }));
    for (const Battle& battle : deliberations_in(*state.battle))
      deciding.push_back(median(timings(3, [&] { keep(decide(battle, rules)); })));
  }
  const double slowest = std::ranges::max(deciding);
  row(say("The general's slowest decision of {}, 40 units a side", deciding.size()),
      say("{} (median {})", as_time(slowest), as_time(median(deciding))),
      as_time(median(copying)) + " to copy the game", "under 5 ms", slowest < 5e-3);
}

}  // namespace

void general() {
  time_decisions();
  Per<Verdict, int> ours;
  Per<Verdict, int> baseline;
  const auto french = [](Calibre calibre) { return supplied("french", calibre); };
  const std::string poor_alike = results(french(Calibre::poor), true, french(Calibre::poor), Order::advance, baseline);
  for (const Calibre calibre : {Calibre::good, Calibre::average}) {
    const std::string result = results(french(calibre), true, french(Calibre::poor), Order::advance, ours);
    row(say("{} C.O. against a poor one", calibre == Calibre::good ? "A good" : "An average"), result,
        "a poor one " + poor_alike, "wins more", ours[Verdict::red] > baseline[Verdict::red]);
  }
  for (const auto& [red, black] : {std::pair{"margravate", "electorate"}, {"british", "french"}}) {
    const Army pursued = supplied(black, Calibre::average);
    const std::string pressed = results(supplied(red, Calibre::good), true, pursued, Order::withdraw, ours);
    const std::string idle = results(supplied(red, Calibre::good), false, pursued, Order::withdraw, baseline);
    row(say("A good C.O. pursuing a withdrawal, {} after {}", red, black), pressed, "Space alone " + idle,
        "wins more, but not all", ours[Verdict::red] > baseline[Verdict::red] && ours[Verdict::draw] > 0);
  }
}

}  // namespace vedette::bench
