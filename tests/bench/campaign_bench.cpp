// The balance of campaigns, the time to simulate one, and the time to open one.
#include <atomic>

#include "engine/files/house_rules.hpp"
#include "engine/game/campaign_simulation.hpp"
#include "engine/report/tale.hpp"
#include "engine/store/library.hpp"
#include "engine/store/session.hpp"
#include "tests/bench/measure.hpp"

namespace vedette::bench {
namespace {

CampaignTally wars(int count, bool rests, int threads) {
  std::atomic<int> done = 0;
  return simulate(CampaignTrial{{equal_armies(standard_rules())}, standard_rules(), count, 1, rests}, threads, done);
}

void balance_of_wars() {
  const CampaignTally raiding = wars(1000, false, all_cores());
  const CampaignTally resting = wars(1000, true, all_cores());
  const double won = 100 * raiding.share(Verdict::red).value();
  const double won_resting = 100 * resting.share(Verdict::red).value();
  const double by_first = 100 * Share{raiding.won_by_first_winner, raiding.campaigns}.value();
  row("Red's wins, raiding", say("{:.1f}%", won),
      say("Black's are {:.1f}%", 100 * raiding.share(Verdict::black).value()), "40–65%", won >= 40 && won <= 65);
  row("Wars won by the first battle's winner", say("{:.1f}%", by_first), "68.8% if each battle were a coin's toss",
      "at most 80%", by_first <= 80);
  row("Raiding, against always resting", say("{:.1f} points better", won - won_resting),
      say("{:.1f}% resting", won_resting), "at least 8", won - won_resting >= 8);
}

// The first that lasts all seven, with every episode played step by step.
Session seven_battles() {
  for (int number = 1;; ++number) {
    Session session(empty_game(standard_rules(), 1));
    session.apply(NewCampaign{equal_armies(standard_rules()), number, 7});
    while (!is_over(session.state())) session.apply(Next{});
    if (session.state().campaign->battles_fought() == 7) return session;
  }
}

}  // namespace

void campaigns() {
  balance_of_wars();
  constexpr int timed = 50;
  const double a_war = seconds_for([] { wars(timed, false, 1); }) / timed;
  const double a_quiet_war = seconds_for([] { wars(timed, true, 1); }) / timed;
  row("A simulated campaign, one core", as_time(a_war), as_time(a_quiet_war) + " if Red rests", "under 250 ms",
      a_war < 0.25);

  const Path file = made_folder(data_folder()) / "war.vedette";
  Session war = seven_battles();
  Session(war.history()).save_as(file);
  const double opening = median(timings(9, [&] { keep(Session::open(file)); }));
  row(say("Opening a finished one of seven battles, {} steps", war.step()), as_time(opening),
      as_time(median(timings(9, [&] { keep(read_file(file, limits::game_bytes)); }))) + " to read its bytes",
      "under 200 ms", opening < 0.2);
  row("Telling its chronicle", as_time(median(timings(5, [&] { keep(tale_of(war.history())); }))), "the row above", "",
      true);
}

}  // namespace vedette::bench
