#include "engine/report/battle_report.hpp"

#include "engine/battle/full/words.hpp"
#include "engine/fire/who_falls.hpp"

namespace vedette {
namespace {

struct Reading {
  Minutes clock;
  Per<Side, Figures> strength;
};

std::vector<Reading> strengths_by_the_clock(const History& history, const Story& story) {
  std::vector<Reading> readings;
  GameState state = history.state_at(story.first_step);
  for (Step step = story.first_step; step <= history.cursor; step += Step{1}) {
    if (step > story.first_step) history.advance(state, step);
    if (!state.battle) continue;
    Reading reading{time_of_day(*state.battle, *state.rules)};
    for (const UnitRef unit : state.battle->all_units()) {
      if (state.battle->state(unit).on_field())
        reading.strength[unit.side] += state.battle->state(unit).strength.figures;
    }
    if (state.battle->sequence == 0) readings.clear();
    if (readings.empty() || step == history.cursor || readings.back().strength != reading.strength)
      readings.push_back(reading);
  }
  return readings;
}

Html strength_chart(const std::vector<Reading>& readings) {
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

std::string_view fate_of(const Force& force, UnitId id) {
  const UnitState& unit = force.units.at(id.index());
  if (unit.on_field()) return "";
  if (std::ranges::count(force.to_come, id, &Reinforcement::unit) > 0) return ", never came up";
  if (force.has_marched_off(id)) return ", marched off";
  return unit.strength.figures.any() ? ", left the field" : ", destroyed";
}

std::string_view kind_of_troops(const Battle& battle, UnitRef unit) {
  if (battle.full && !battle.standing(unit).troop_class.empty()) return battle.standing(unit).troop_class;
  return name_of(battle.unit(unit).type);
}

std::string who_commands(const Force& force) {
  if (!force.plan) return "Played by hand";
  const std::string_view article = force.army.calibre == Calibre::average ? "an" : "a";
  return say("Automatic, with {} {} C.O", article, force.army.calibre);
}

Html order_of_battle(const Battle& battle, Side side) {
  const Force& force = battle.forces[side];
  Html rows;
  for (std::size_t i = 0; i < force.units.size(); ++i) {
    const Unit& unit = force.army.units[i];
    const UnitState& state = force.units[i];
    rows += html("<tr><td>{}</td><td>{}<small>{} {}{}</small></td><td>{}</td><td>{}</td></tr>", unit.number, unit.name,
                 unit.quality, spaced(kind_of_troops(battle, {side, UnitId::at(i)})), fate_of(force, UnitId::at(i)),
                 unit.strength.figures, state.strength.figures);
  }
  std::vector<std::string> commanders{who_commands(force)};
  for (const Commander& commander : force.army.commanders)
    commanders.push_back(say("{} ({})", commander.name, commander.rank));
  return html(
      R"(<div><h3 class="{}">{}: {}</h3><p><small>{}.</small></p><table><tr><th>#</th><th>Unit</th><th>Began</th><th>Ended</th></tr>{}</table></div>)",
      name_of(side), side, force.army.name, joined(commanders, ". "), rows);
}

Html deployment(const Battle& battle, Side side) {
  const auto& plan = battle.forces[side].plan;
  if (!plan || plan->line_up.empty()) return html("<p>{} was deployed by hand.</p>", side);
  Html cards;
  for (const UnitId id : plan->line_up) {
    const Card card = plan->of(id).dealt;
    const std::string_view style = card.colour() == Side::red ? "red" : "";
    cards += html(R"(<li><b class="{}">{}</b>{}</li>)", style, card, battle.unit({side, id}).name);
  }
  return html(R"(<p>{}, from left to right:</p><ol class="line-up">{}</ol>)", side, cards);
}

Html fallen_officers(const Battle& battle) {
  Html items;
  for (const Side side : every<Side>()) {
    const Force& force = battle.forces[side];
    for (const CommanderId id : force.fallen)
      items += html("<li><b>{}</b>, of {}</li>", force.army.commanders.at(id.index()).name, side);
    for (std::size_t i = 0; i < force.units.size(); ++i) {
      Casualties lost;
      for (const OfficerRank rank : every<OfficerRank>()) {
        lost[victim_for(rank)] = force.army.units[i].strength.officers[rank] - force.units[i].strength.officers[rank];
      }
      if (total(lost) > 0) items += html("<li>{}, of {}: {}</li>", force.army.units[i].name, side, lost);
    }
  }
  if (items.text.empty()) return html("<p>None.</p>");
  return html("<ul>{}</ul>", items);
}

}  // namespace

Html battle_opening(const Battle& battle) {
  return html(
      R"(<h2>The orders of battle</h2><div class="sides">{}{}</div><section><h2>The deployment</h2>{}{}</section>)",
      order_of_battle(battle, Side::red), order_of_battle(battle, Side::black), deployment(battle, Side::red),
      deployment(battle, Side::black));
}

Html plans_told(const Battle& battle, const Html& maps) {
  Html plans;
  for (const Side side : every<Side>()) {
    if (const std::string plan = plan_in_words(battle, side); !plan.empty()) plans += html("<p>{}</p>", plan);
  }
  if (plans.text.empty()) return {};
  return html("<section><h2>What he meant to do</h2>{}</section>{}", plans, maps);
}

Html battle_reckoning(const History& history, const Story& story) {
  return html("<section><h2>Figures on the field</h2>{}</section><section><h2>The officers who fell</h2>{}</section>",
              strength_chart(strengths_by_the_clock(history, story)), fallen_officers(story.state.battle.value()));
}

Html dice_record(const Table& table, const Per<Side, std::string_view>& sides) {
  Html rows;
  for (const Side side : every<Side>()) {
    const DiceTally& tally = table.record[side];
    Html faces;
    for (const int count : tally) faces += html("<td>{}</td>", count);
    rows += html("<tr><td>{}</td>{}<td>{:.1f}</td><td>{:.2f}</td><td>{}</td></tr>", sides[side], faces,
                 rolls_in(tally) / double{die_faces}, mean_roll(tally), luck_of(tally));
  }
  return html(
      "<section><h2>How the dice "
      "ran</h2><table><tr><th></th><th>1</th><th>2</th><th>3</th><th>4</th><th>5</th><th>6</th>"
      "<th>Expected</th><th>Mean</th><th></th></tr>{}</table></section>",
      rows);
}

}  // namespace vedette
