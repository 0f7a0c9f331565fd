#include "engine/fire/firing.hpp"

#include <algorithm>
#include <bitset>

namespace vedette {
namespace {

int musketry_dice(const Shot& shot, const MusketryRules& rules) {
  const Figures group = shot.grenadiers ? rules.grenadiers_per_die : rules.line_per_die;
  int dice = shot.count / group.value;
  const int left_over = shot.count % group.value;
  if (left_over * 100 >= group.value * rules.part_group.value) ++dice;
  return dice;
}

// What `Shot::count` is a count of.
std::string_view counted_for(Weapon weapon) {
  if (weapon == Weapon::musketry) return "firers";
  if (weapon == Weapon::roundshot) return "ranks";
  return "figures under the template";
}

void take_dice(Firing& firing, const Dice& dice, Table& table, Log& log) {
  firing.dice = dice;
  const int hits = firing.hits();
  log.add(rule_of(firing.shot.weapon), Weight::detail, "{}: {} make {}.", firing.thrown, dice, Counted{hits, "hit"});
  if (hits > 0 && firing.shot.weapon == Weapon::musketry) {
    table.ask(Purpose::reroll, firing.side, hits);
  } else {
    strike(firing, hits, table);
  }
}

void take_rerolls(Firing& firing, const Dice& dice, Table& table, Log& log) {
  firing.rerolls = dice;
  const auto men = static_cast<int>(std::ranges::count(firing.cancelled(), false));
  const std::string_view repeats = firing.thrown.method == Method::groups ? "repeats within a group" : "repeats";
  log.add(Rule::musketry, Weight::detail, "Rolled again, {}: {} hit, not counting {}.", dice,
          Counted{men, "man is", "men are"}, repeats);
  strike(firing, men, table);
}

void take_cards(Firing& firing, const Cards& cards, const WhoFallsRules& rules) {
  firing.cards = cards;
  Target target = firing.target;
  for (const Card card : cards) {
    const Victim victim = victim_of(card, target, rules);
    target.lose(victim);
    firing.victims.push_back(victim);
    ++firing.casualties[victim];
  }
  firing.done = true;
}

}  // namespace

int Throw::hits_of(Die die) const {
  const int most_hits = weapon == Weapon::musketry ? die_faces : 1;
  return std::clamp(die.pips - deduction, 0, most_hits);
}

const GunRules& gun_rules(Weapon gun, const ArtilleryRules& rules) {
  if (gun == Weapon::roundshot) return rules.roundshot;
  if (gun == Weapon::canister) return rules.canister;
  return rules.shell;
}

Throw throw_for(const Shot& shot, const FireRules& rules) {
  if (shot.weapon != Weapon::musketry) {
    const int hit_on = std::clamp(gun_rules(shot.weapon, rules.artillery).hit_on - shot.bonus, 1, die_faces);
    return {shot.weapon, std::min(shot.count, Range{}.high) * shot.guns, hit_on - 1};
  }
  const MusketryRules& musketry = rules.musketry;
  int by_table = shot.cover ? musketry.cover[shot.band] : musketry.open[shot.band];
  if (shot.first_volley) by_table -= musketry.first_volley;
  return {shot.weapon, musketry_dice(shot, musketry),
          shot.deduction.value_or(std::clamp(by_table - shot.bonus, 0, die_faces)),
          shot.method.value_or(musketry.method)};
}

Objection check_shot(const Shot& shot, const FireRules& rules) {
  const std::string_view what = counted_for(shot.weapon);
  if (shot.count < 1) return refuse("The number of {} must be at least 1, not {}.", what, shot.count);
  if (shot.deduction && (*shot.deduction < 0 || *shot.deduction > die_faces)) {
    return refuse("The deduction must be 0 to {}, not {}.", die_faces, *shot.deduction);
  }
  if (shot.guns < 1 || shot.guns > limits::guns)
    return refuse("1 to {} guns may fire, not {}.", limits::guns, shot.guns);
  const int dice = throw_for(shot, rules).dice;
  if (dice > limits::firing_dice) {
    return refuse("{} {} would need {} dice: the limit is {}.", shot.count, what, dice, limits::firing_dice);
  }
  return {};
}

Band band_at(Distance range, const MusketryRules& rules) {
  if (range.value < 0) reject("A range cannot be negative, as {}″ is.", range);
  for (const Band band : every<Band>()) {
    if (range <= rules.range[band]) return band;
  }
  reject("{}″ is out of range: muskets reach {}″.", range, rules.range[Band::far]);
}

std::string printable(const Throw& thrown) {
  const Counted dice{thrown.dice, "die", "dice"};
  if (thrown.weapon == Weapon::musketry) return say("{} at −{}", dice, thrown.deduction);
  return say("{} needing {}+", dice, thrown.deduction + 1);
}

int Firing::hits() const {
  int sum = hits_given.value_or(0);
  for (const Die die : dice) sum += thrown.hits_of(die);
  return sum;
}

std::vector<bool> Firing::cancelled() const {
  std::vector<bool> repeats;
  std::bitset<die_faces> seen;
  const auto roll_again = [&](int hits) {
    if (thrown.method == Method::groups) seen.reset();
    for (int hit = 0; hit < hits && repeats.size() < rerolls.size(); ++hit) {
      const std::size_t face = rerolls[repeats.size()].index();
      repeats.push_back(seen[face]);
      seen.set(face);
    }
  };
  roll_again(hits_given.value_or(0));
  for (const Die die : dice) roll_again(thrown.hits_of(die));
  repeats.resize(rerolls.size());
  return repeats;
}

Rule rule_of(Weapon weapon) {
  if (weapon == Weapon::musketry) return Rule::musketry;
  if (weapon == Weapon::roundshot) return Rule::roundshot;
  return Rule::templates;
}

Firing open_fire(const Shot& shot, const Target& target, Side side, const FireRules& rules, Table& table) {
  Firing firing{.shot = shot, .thrown = throw_for(shot, rules), .target = target, .side = side};
  firing.done = firing.thrown.dice == 0;
  if (!firing.done) table.ask(Purpose::fire, side, firing.thrown.dice);
  return firing;
}

void continue_firing(Firing& firing, Purpose purpose, const Answer& answer, const FireRules& rules, Table& table,
                     Log& log) {
  if (purpose == Purpose::fire) take_dice(firing, answer.dice, table, log);
  if (purpose == Purpose::reroll) take_rerolls(firing, answer.dice, table, log);
  if (purpose == Purpose::who_falls) take_cards(firing, answer.cards, rules.who_falls);
}

TotalWanted total_wanted(const Firing& firing, Purpose purpose) {
  const bool pooled = firing.thrown.method == Method::pooled;
  if (purpose == Purpose::reroll && pooled) return {TotalOf::different_faces, 1, std::min(firing.hits(), die_faces)};
  if (purpose == Purpose::reroll) return {TotalOf::men, 1, firing.hits()};
  const int most = firing.thrown.dice * firing.thrown.hits_of(Die{die_faces});
  // By groups, a total of the hits would not say which are to be rolled again together.
  const bool in_two_stages = firing.shot.weapon == Weapon::musketry && pooled;
  return {in_two_stages ? TotalOf::hits : TotalOf::men, 0, most};
}

void take_total(Firing& firing, Purpose purpose, int total, Table& table, Log& log) {
  const Rule rule = rule_of(firing.shot.weapon);
  if (total_wanted(firing, purpose).of == TotalOf::hits) {
    firing.hits_given = total;
    log.add(rule, Weight::detail, "{}: you count {}.", firing.thrown, Counted{total, "hit"});
    if (total > 1) return table.ask(Purpose::reroll, firing.side, total);
  } else {
    log.add(rule, Weight::detail, "By your count, {} hit.", Counted{total, "man is", "men are"});
  }
  firing.cards_by_vedette = true;
  strike(firing, total, table);
}

void strike(Firing& firing, int casualties, Table& table) {
  const int cards = firing.target.capped(casualties);
  firing.done = cards == 0;
  if (!firing.done) table.ask(Purpose::who_falls, firing.side, cards);
}

Objection check_losses(const Firing& firing, const Casualties& casualties) {
  Target target = firing.target;
  for (const Victim victim : every<Victim>()) {
    if (casualties[victim] < 0 || casualties[victim] > limits::figures) {
      return refuse("A loss must be 0 to {}, not {}.", limits::figures, casualties[victim]);
    }
    for (int lost = 0; lost < casualties[victim]; ++lost) {
      if (!target.has(victim)) return refuse("The target has only {} to lose.", Counted{lost, spaced(name_of(victim))});
      target.lose(victim);
    }
  }
  return {};
}

}  // namespace vedette
