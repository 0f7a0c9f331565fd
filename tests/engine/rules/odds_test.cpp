#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <functional>

#include "engine/fire/odds.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// Calls `visit` with every way that the dice can fall, and its chance.
void for_every_roll(int count, const std::function<void(const Dice&, double)>& visit) {
  Dice dice(count);
  const double chance = std::pow(6.0, -count);
  for (int carry = 0; carry <= count;) {
    visit(dice, chance);
    for (carry = 0; carry < count && ++dice[carry].pips > 6; ++carry) dice[carry].pips = 1;
    if (carry == count) return;
  }
}

Distribution enumerated(const Throw& thrown) {
  Distribution odds;
  for_every_roll(thrown.dice, [&](const Dice& dice, double chance) {
    std::vector<int> group_of_hit;
    for (int die = 0; die < thrown.dice; ++die) {
      const int hits = std::max(0, dice[die].pips - thrown.deduction);
      group_of_hit.insert(group_of_hit.end(), hits, thrown.method == Method::groups ? die : 0);
    }
    for_every_roll(count_of(group_of_hit), [&](const Dice& rerolls, double again) {
      unsigned struck = 0;
      for (int hit = 0; hit < count_of(rerolls); ++hit) struck |= 1U << (group_of_hit[hit] * 6 + rerolls[hit].pips);
      const int men = std::popcount(struck);
      if (men >= count_of(odds)) odds.resize(men + 1);
      odds[men] += chance * again;
    });
  });
  return odds;
}

void check_same(const Distribution& computed, const Distribution& expected) {
  REQUIRE(computed.size() == expected.size());
  for (std::size_t i = 0; i < computed.size(); ++i) CHECK(std::abs(computed[i] - expected[i]) < 1e-9);
}

// Turns every run of cards from a real pack.
double enumerated_officer_chance(int casualties, const Target& target, const Pack& pack) {
  if (casualties == 0) return 0;
  double sum = 0;
  for (const Card card : pack.left()) {
    if (victim_of(card, target, standard_rules().who_falls) != Victim::soldier) {
      ++sum;
    } else if (casualties > 1) {
      Target rest = target;
      rest.lose(Victim::soldier);
      Pack after = pack;
      after.take(card);
      sum += enumerated_officer_chance(casualties - 1, rest, after);
    }
  }
  return sum / count_of(pack.left());
}

TEST_CASE("a volley's odds agree with every roll counted, by both methods") {
  for (const Method method : every<Method>()) {
    for (const auto& [dice, deduction] : {std::pair{0, 2}, {1, 0}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {2, 6}}) {
      const Throw thrown{Weapon::musketry, dice, deduction, method};
      check_same(casualty_odds(thrown), enumerated(thrown));
    }
  }
}

TEST_CASE("the means at −2 are the published ones, and pooled never passes 6") {
  for (const auto& [dice, pooled, groups] : {std::tuple{8, 5.2978, 11.2901}, {5, 4.4301, 7.0563}}) {
    CHECK(std::abs(mean_of(casualty_odds({Weapon::musketry, dice, 2, Method::pooled})) - pooled) < 0.00005);
    CHECK(std::abs(mean_of(casualty_odds({Weapon::musketry, dice, 2, Method::groups})) - groups) < 0.00005);
  }
  CHECK(casualty_odds({Weapon::musketry, 200, 0, Method::pooled}).size() == 7);
}

TEST_CASE("a gun's odds agree with every roll counted, and stop at the figures present") {
  const Target three{Strength{Figures{2}, {{1, 0, 0}}}};
  for (const Weapon gun : {Weapon::roundshot, Weapon::canister, Weapon::shell}) {
    Distribution open(6), capped(4);
    for_every_roll(5, [&](const Dice& dice, double chance) {
      const auto hits = static_cast<int>(std::ranges::count_if(dice, [](Die die) { return die.pips >= 4; }));
      open[hits] += chance;
      capped[std::min(hits, 3)] += chance;
    });
    check_same(casualty_odds(throw_for({gun, 5}, standard_rules())), open);
    check_same(casualty_odds(throw_for({gun, 5}, standard_rules()), three), capped);
  }
}

TEST_CASE("a melee's odds agree with every roll counted") {
  for (const int edge : {0, 1, 2}) {
    const Clash clash{Figures{3}, {{Fighter{.cavalry = edge == 2}, Fighter{}}}, edge > 0};
    Per<Role, Distribution> expected{{Distribution(4), Distribution(4)}};
    for_every_roll(6, [&](const Dice& dice, double chance) {
      int attackers = 0, defenders = 0;
      for (int pair = 0; pair < 3; ++pair) {
        const int lead = dice[pair].pips + edge - dice[pair + 3].pips;
        if (lead >= 2) ++defenders;
        if (lead <= -2) ++attackers;
      }
      expected[Role::attacker][attackers] += chance;
      expected[Role::defender][defenders] += chance;
    });
    for (const Role role : every<Role>())
      check_same(melee_odds(melee_of(clash, Side::red, standard_rules().melee), role), expected[role]);
  }
}

TEST_CASE("the chance of an officer agrees with every run of cards, in a part-used pack and across a reshuffle") {
  const WhoFallsRules& rules = standard_rules().who_falls;
  CHECK(officer_odds({0, 1}, {}, Pack::standard(true), rules) == doctest::Approx(16.0 / 54));
  CHECK(officer_odds({0, 1}, {.general = true}, Pack::standard(true), rules) == doctest::Approx(18.0 / 54));
  const Distribution casualties{0.1, 0.2, 0.3, 0.4};
  for (const char* left : {"2h 3h 4c 9s jd ah joker", "5h 6h", "7s", "kd 2c"}) {
    Pack pack = Pack::standard(true);
    Cards kept = parse_cards(left);
    for (const Card card : Pack::standard(true).cards) {
      if (std::erase(kept, card) == 0) pack.take(card);
    }
    for (const Target& target : {Target{}, Target{.general = true}, Target{Strength{Figures{2}, {{1, 0, 0}}}},
                                 Target{Strength{Figures{9}}, true}, Target{Strength{Figures{9}, {{0, 0, 1}}}}}) {
      double expected = 0;
      for (int men = 0; men < 4; ++men) expected += casualties[men] * enumerated_officer_chance(men, target, pack);
      CHECK(officer_odds(casualties, target, pack, rules) == doctest::Approx(expected).epsilon(1e-9));
    }
  }
}

}  // namespace
}  // namespace vedette::playing
