#include "engine/store/database.hpp"
#include "tests/bench/measure.hpp"
#include "tests/window/crowded_games.hpp"

namespace vedette::bench {

void game_file() {
  const Path folder = made_folder(data_folder());
  Database bare(folder / "bare.db", Database::Access::create);
  bare.run("PRAGMA synchronous = EXTRA");
  bare.run("CREATE TABLE steps(change TEXT)");
  const std::string change(500, 'x');

  // A dozen units a side, played until it has that many steps; then a step and a bare commit, turn about.
  Session played = crowded_battle(12, 0);
  std::map<int, double> megabytes, step_time;
  for (const int steps : {1000, 10'000}) {
    while (played.step().value < steps) played.apply(Next{});
    Session session(played.history());
    session.save_as(folder / say("{}.vedette", steps));
    megabytes[steps] = static_cast<double>(std::filesystem::file_size(session.path())) / 1e6;
    std::vector<double> ours, theirs;
    for (int i = 0; i < 200; ++i) {
      ours.push_back(seconds_for([&] { session.apply(Next{}); }));
      theirs.push_back(seconds_for([&] { bare.run("INSERT INTO steps VALUES(?)", {change}); }));
    }
    step_time[steps] = median(ours) / median(theirs);
    row(say("A durable step, after {}", steps), as_time(median(ours)), as_time(median(theirs)) + " for a bare commit",
        "at most twice, plus 1 ms", median(ours) <= 2 * median(theirs) + 1e-3);
  }
  row("A step in bare commits, after 10,000", say("{:.2f}", step_time[10'000]),
      say("{:.2f} after 1,000", step_time[1000]), "no more, within 15%", step_time[10'000] <= step_time[1000] * 1.15);
  row("Size of 10,000 steps", say("{:.2f} MB", megabytes[10'000]), say("{:.2f} MB for 1,000", megabytes[1000]),
      "under 10 MB, and at most 10 ×", megabytes[10'000] < 10 && megabytes[10'000] <= 10 * megabytes[1000]);

  const Path path = folder / "10000.vedette";
  const double opening = median(timings(9, [&] { keep(Session::open(path)); }));
  row("Opening it", as_time(opening),
      as_time(median(timings(9, [&] { keep(read_file(path, limits::game_bytes)); }))) + " to read its bytes",
      "under 100 ms", opening < 0.1);
  const History& history = played.history();
  double seek = 0;
  for (int step = 99; step < 10'000; step += 500)
    seek = std::max(seek, median(timings(5, [&] { keep(history.state_at(Step{step})); })));
  const double replay = seconds_for([&] {
    GameState state = history.state_at(Step{});
    for (Step step{1}; step <= history.head(); step += Step{1}) history.advance(state, step);
  });
  row("The furthest seek", as_time(seek), as_time(replay) + " from the start", "under 5 ms", seek < 5e-3);
}

}  // namespace vedette::bench
