#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

double statistic_against_even(const std::vector<int>& counts) {
  double expected = 0;
  for (const int count : counts) expected += count;
  expected /= count_of(counts);
  double sum = 0;
  for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
  return sum;
}

Cards dealt_from(Pack& pack, Generator& generator, int count) {
  Cards cards;
  while (count_of(cards) < count) cards.push_back(pack.take(pack.pick(generator)));
  return cards;
}

TEST_CASE("the generator gives SplitMix64's published outputs") {
  Generator generator{1234567};
  for (const std::uint64_t output :
       {6457827717110365317U, 3203168211198807973U, 9817491932198370423U, 4593380528125082431U, 16408922859458223821U})
    CHECK(generator.next() == output);
  CHECK(Generator{0}.next() == 0xE220A8397B1DCDAFU);
}

// A saved game goes on from its generator, and players share maps by number, so none of these may drift.
TEST_CASE("a seed gives the same dice, cards and map everywhere") {
  Generator generator{1234567};
  Dice dice(12);
  for (Die& die : dice) die = generator.roll();
  CHECK(printable(dice) == "4 2 4 2 6 1 4 2 1 3 3 1");
  Pack pack = Pack::standard(true);
  CHECK(spelled(dealt_from(pack, generator, 8)) == "2c 5h 4s 2h 10s 10c kc 5c");

  const Map map = generate_map(1815, Going::road);
  std::uint64_t digest = 0;
  const auto add = [&](Point point) { digest = Generator{digest + point.x.value * 10'000 + point.y.value}.next(); };
  for (const Way& way : map.ways) std::ranges::for_each(way.points, add);
  for (const River& river : map.rivers) std::ranges::for_each(river.points, add);
  for (const Crossing& crossing : map.crossings) add(crossing.at);
  for (const Feature& feature : map.features) add(feature.at);
  for (const Site& site : map.sites) add(site.at);
  CHECK(digest == 1633826149205844828U);
}

// Each bound is the chi-square value that fair chance passes once in a thousand.
TEST_CASE("dice are even, singly and in pairs") {
  Generator generator{1};
  DiceTally faces{};
  std::vector<int> pairs(36);
  for (int roll = 0; roll < 36'000; ++roll) {
    const Die first = generator.roll();
    ++faces[first.index()];
    ++pairs[first.index() * 6 + generator.roll().index()];
  }
  CHECK(chi_square(faces) < 20.52);
  CHECK(statistic_against_even(pairs) < 66.62);
  CHECK(chi_square({20, 10, 10, 10, 10, 0}) == doctest::Approx(20));
}

TEST_CASE("every order of a small pack is equally likely") {
  Generator generator{2};
  std::map<Cards, int> orders;
  for (int deal = 0; deal < 12'000; ++deal) {
    Pack pack{parse_cards("2h 3h 4h 5h")};
    ++orders[dealt_from(pack, generator, 4)];
  }
  std::vector<int> counts;
  for (const auto& order : orders) counts.push_back(order.second);
  REQUIRE(counts.size() == 24);
  CHECK(statistic_against_even(counts) < 49.73);
}

TEST_CASE("a card is equally likely at each place in a full pack") {
  Generator generator{3};
  std::vector<int> places(52);
  for (int deal = 0; deal < 5200; ++deal) {
    Pack pack = Pack::standard(false);
    const Cards cards = dealt_from(pack, generator, 52);
    ++places.at(std::ranges::find(cards, Card{Rank::ace, Suit::hearts}) - cards.begin());
  }
  CHECK(statistic_against_even(places) < 87.97);
}

}  // namespace
}  // namespace vedette::playing
