// The chart of the figures that each side had on the field, by the clock.
#include <algorithm>

#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

struct Reading {
  Minutes clock;
  Per<Side, Figures> strength;
};

std::vector<Reading> strengths_by_the_clock(const History& history, Stretch steps) {
  std::vector<Reading> readings;
  GameState state = history.state_at(steps.first);
  for (Step step = steps.first; step <= steps.last; step += Step{1}) {
    if (step > steps.first) history.advance(state, step);
    if (!state.battle) continue;
    Reading reading{time_of_day(*state.battle, *state.rules)};
    for (const Side side : every<Side>()) reading.strength[side] = figures_on_field(*state.battle, side);
    if (state.battle->sequence == 0) readings.clear();
    if (readings.empty() || step == steps.last || readings.back().strength != reading.strength)
      readings.push_back(reading);
  }
  return readings;
}

}  // namespace

Html strength_chart(const History& history, Stretch steps) {
  const std::vector<Reading> readings = strengths_by_the_clock(history, steps);
  constexpr double left = 44, right = 530, top = 12, bottom = 190;
  const Minutes first = std::ranges::min(readings, {}, &Reading::clock).clock;
  const Minutes last = std::max(std::ranges::max(readings, {}, &Reading::clock).clock, first + Minutes{30});
  int most = 100;
  for (const Reading& reading : readings)
    most = std::max(most, (std::ranges::max(reading.strength.rows).value + 99) / 100 * 100);
  const auto x_of = [&](Minutes clock) { return left + (right - left) * (clock - first).value / (last - first).value; };
  const auto y_of = [&](int figures) { return bottom - (bottom - top) * figures / most; };

  Html chart;
  for (int quarter = 0; quarter <= 4; ++quarter) {
    const Minutes clock = first + Minutes{(last - first).value / 4 * quarter};
    chart += html(R"(<path class="rule" d="M{0},{2:.1f}H{1}"/><text x="{3}" y="{4:.1f}" text-anchor="end">{5}</text>)",
                  left, right, y_of(most * quarter / 4), left - 6, y_of(most * quarter / 4) + 4, most * quarter / 4);
    chart +=
        html(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x_of(clock), bottom + 18, clock_face(clock));
  }
  const Per<Side, Figures>& ending = readings.back().strength;
  for (const Side side : every<Side>()) {
    std::string path = say("M{},{:.1f}", left, y_of(readings.front().strength[side].value));
    for (const Reading& reading : readings)
      path += say("H{:.1f}V{:.1f}", x_of(reading.clock), y_of(reading.strength[side].value));
    const bool above =
        ending[side] > ending[opponent(side)] || (ending[side] == ending[opponent(side)] && side == Side::red);
    const double label_y = y_of(ending[side].value) + (above ? -2 : 11);
    chart += html(R"(<path class="{0}" d="{1}"/><text class="{0}" x="{2}" y="{3:.1f}">{4} {5}</text>)", name_of(side),
                  path, right + 6, label_y, side, ending[side]);
  }
  return html(
      R"(<svg class="chart" viewBox="0 0 610 216" role="img" aria-label="Figures on the field, by the clock">{}</svg>)",
      chart);
}

}  // namespace vedette::telling
