// Whether the dice were kind.
#include <algorithm>
#include <cmath>

#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

// Whether it is in the half of the faces that the enemy is least likely to see the raiders on.
bool hides_raiders(Die die, const RaidRules& rules) {
  std::array<int, die_faces> order{1, 2, 3, 4, 5, 6};
  std::ranges::stable_partition(order, [&](int pips) { return rules.seen_on.at(Die{pips}.index()); });
  return std::ranges::find(order, die.pips) - order.begin() >= die_faces / 2;
}

// In a battle a high roll hits, wins a melee and passes a test, so the mean is the measure.
std::string luck_in_battle(const DiceTally& tally, std::string_view army) {
  constexpr int enough_rolls = 30;
  constexpr double fair_mean = 3.5, spread_of_a_die = 1.7078;
  // How many standard errors above the mean fair dice reach that often.
  constexpr double one_in_six = 0.97, one_in_twenty = 1.645;
  const int rolls = rolls_in(tally);
  if (rolls < enough_rolls) return say("{} rolled too few dice to judge.", army);
  const double luck = (mean_roll(tally) - fair_mean) * std::sqrt(rolls) / spread_of_a_die;
  std::string verdict = "fair";
  std::string rarity;
  if (std::abs(luck) >= one_in_six) verdict = luck > 0 ? "kind" : "unkind";
  if (std::abs(luck) >= one_in_twenty) {
    verdict = "very " + verdict;
    rarity = say(", which fair dice {} under one time in twenty", luck > 0 ? "reach" : "sink to");
  }
  return say("The dice were {} to {}: its {} rolls averaged {:.2f}{}.", verdict, army, rolls, mean_roll(tally), rarity);
}

}  // namespace

Per<Side, DiceTally> dice_in(const History& history, Stretch steps, const GameState& last) {
  Per<Side, DiceTally> dice = last.table.record;
  // A new game clears the record, but a campaign's runs on from one episode to the next.
  if (!last.campaign || steps == whole_game(history)) return dice;
  const Per<Side, DiceTally> earlier = history.state_at(steps.first - Step{1}).table.record;
  for (const Side side : every<Side>()) {
    for (int face = 0; face < die_faces; ++face) dice[side][face] = std::max(0, dice[side][face] - earlier[side][face]);
  }
  return dice;
}

std::string luck_in_raid(std::span<const LogEntry> log, const RaidRules& rules) {
  constexpr int enough_rolls = 3;
  int rolls = 0;
  int lucky = 0;
  bool raiders_roll = true;  // a quick fight's two dice come by turns
  for (const LogEntry& entry : log) {
    if (entry.dice.size() != 1 || entry.moment.clock) continue;
    const Die die = entry.dice.front();
    if (entry.rule == Rule::fight) {
      lucky += static_cast<int>((die.pips > die_faces / 2) == raiders_roll);
      raiders_roll = !raiders_roll;
    } else if (entry.rule == Rule::contact || entry.rule == Rule::being_seen) {
      lucky += static_cast<int>(hides_raiders(die, rules));
    } else {
      continue;
    }
    ++rolls;
  }
  if (rolls < enough_rolls)
    return "Too few dice were rolled, to be seen or in quick fights, to call them kind or unkind.";
  std::string_view verdict = "fair";
  if (lucky * 3 > rolls * 2) verdict = "kind";
  if (lucky * 3 < rolls) verdict = "unkind";
  return say(
      "The dice were {} to the raiders. Counting the enemy's dice to see them, and both sides' in quick fights, {} "
      "fell their way.",
      verdict, so_many_of(lucky, {rolls, "roll"}));
}

Section dice_section(const Per<Side, DiceTally>& dice, const Per<Side, std::string>& sides) {
  Tabulation table{{"Dice of", "1", "2", "3", "4", "5", "6", "Mean"}};
  for (const Side side : every<Side>()) {
    std::vector<std::string>& row = table.rows.emplace_back(1, capitalised(sides[side]));
    for (const int count : dice[side]) row.push_back(std::to_string(count));
    row.push_back(rolls_in(dice[side]) > 0 ? say("{:.2f}", mean_roll(dice[side])) : "–");
  }
  return {.heading = "How the dice ran", .table = std::move(table)};
}

Section battle_dice_section(const Per<Side, DiceTally>& dice, const Per<Side, std::string>& armies) {
  Section section = dice_section(dice, armies);
  section.paragraphs = {prose(
      {luck_in_battle(dice[Side::red], armies[Side::red]), luck_in_battle(dice[Side::black], armies[Side::black])})};
  return section;
}

}  // namespace vedette::telling
