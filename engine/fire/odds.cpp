#include "engine/fire/odds.hpp"

#include <algorithm>
#include <array>

namespace vedette {
namespace {

// The chance that 0 to 6 different faces have shown.
using Faces = std::array<double, die_faces + 1>;

Faces after_reroll(const Faces& before) {
  Faces after{};
  for (int seen = 0; seen <= die_faces; ++seen) {
    const double repeat = static_cast<double>(seen) / die_faces;
    after[seen] += before[seen] * repeat;
    if (seen < die_faces) after[seen + 1] += before[seen] * (1 - repeat);
  }
  return after;
}

// The chances after one more firing die, and the re-roll of each of its hits.
Faces after_firing_die(const Faces& before, const Throw& thrown) {
  Faces after{};
  Faces rerolled = before;
  int rerolls = 0;
  for (int pips = 1; pips <= die_faces; ++pips) {
    for (; rerolls < thrown.hits_of(Die{pips}); ++rerolls) rerolled = after_reroll(rerolled);
    for (int seen = 0; seen <= die_faces; ++seen) after[seen] += rerolled[seen] / die_faces;
  }
  return after;
}

Distribution sum_of(int times, std::span<const double> each) {
  Distribution sum{1};
  Distribution next;
  for (int i = 0; i < times; ++i) {
    next.assign(sum.size() + each.size() - 1, 0);
    for (std::size_t added = 0; added < each.size(); ++added) {
      for (std::size_t had = 0; had < sum.size(); ++had) next[had + added] += sum[had] * each[added];
    }
    sum.swap(next);
  }
  return sum;
}

Distribution unlimited_odds(const Throw& thrown) {
  const int most_hits = thrown.hits_of(Die{die_faces});
  Faces faces{1};
  if (thrown.weapon == Weapon::musketry && thrown.method == Method::pooled) {
    for (int die = 0; die < thrown.dice; ++die) faces = after_firing_die(faces, thrown);
    return {faces.begin(), faces.begin() + std::min(most_hits * thrown.dice, die_faces) + 1};
  }
  // A gun's die is a group of at most one hit.
  faces = after_firing_die(faces, thrown);
  return sum_of(thrown.dice, std::span(faces).first(most_hits + 1));
}

}  // namespace

double mean_of(const Distribution& distribution) {
  double mean = 0;
  for (int casualties = 0; casualties < count_of(distribution); ++casualties)
    mean += casualties * distribution[casualties];
  return mean;
}

Distribution casualty_odds(const Throw& thrown, const Target& target) {
  Distribution odds = unlimited_odds(thrown);
  const int most = target.capped(count_of(odds) - 1);
  for (; count_of(odds) > most + 1; odds.pop_back()) odds[most] += odds.back();
  return odds;
}

Distribution melee_odds(const Melee& melee, Role losing) {
  int kills = 0;
  for (int attack = 1; attack <= die_faces; ++attack) {
    for (int defence = 1; defence <= die_faces; ++defence) {
      if (melee.fallen(Die{attack}, Die{defence}) == losing) ++kills;
    }
  }
  const double chance = static_cast<double>(kills) / (die_faces * die_faces);
  return sum_of(melee.clash.pairs.value, std::array{1 - chance, chance});
}

double officer_odds(const Distribution& casualties, const Target& target, const Pack& pack,
                    const WhoFallsRules& rules) {
  // Until an officer falls only soldiers do, so a card that spares the officers now will spare them later too.
  const auto spares = [&](Card card) { return victim_of(card, target, rules) == Victim::soldier; };
  auto safe = static_cast<double>(std::ranges::count_if(pack.left(), spares));
  int left = count_of(pack.left());
  double spared = 1;
  double chance = 0;
  for (int turned = 1; turned < count_of(casualties); ++turned) {
    const bool soldiers_gone = target.strength && turned > target.strength->figures.value;
    spared *= soldiers_gone ? 0 : std::max(safe--, 0.0) / left;
    chance += casualties[turned] * (1 - spared);
    if (--left == 0) {
      left = pack.size();
      safe = static_cast<double>(std::ranges::count_if(pack.cards, spares));
    }
  }
  return chance;
}

}  // namespace vedette
