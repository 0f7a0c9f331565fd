#include "engine/fire/who_falls.hpp"

#include <algorithm>
#include <numeric>

namespace vedette {
namespace {

constexpr int rung(Victim victim) { return static_cast<int>(victim); }
constexpr OfficerRank rank_of(Victim officer) { return static_cast<OfficerRank>(rung(officer) - 1); }

Victim named_by(Card card, const WhoFallsRules& rules) {
  switch (card.rank) {
    case Rank::joker: return rules.joker;
    case Rank::ace: return rules.ace;
    case Rank::jack: return rules.jack;
    case Rank::queen: return rules.queen;
    case Rank::king: return rules.king;
    default: return rules.number;
  }
}

}  // namespace

int total(const Casualties& casualties) { return std::accumulate(casualties.rows.begin(), casualties.rows.end(), 0); }

std::vector<std::string> officers_among(const Casualties& casualties) {
  std::vector<std::string> parts;
  for (const Victim victim : every<Victim>()) {
    const int count = casualties[victim];
    if (victim == Victim::soldier || count == 0) continue;
    if (count != 1) {
      parts.push_back(say("{} {}s", count, victim));
    } else if (victim == Victim::brigadier) {
      parts.push_back(say("the {}", victim));
    } else {
      parts.push_back(say("a {}", victim));
    }
  }
  return parts;
}

std::string printable(const Casualties& casualties) {
  std::vector<std::string> parts = officers_among(casualties);
  const int soldiers = casualties[Victim::soldier];
  if (soldiers > 0) parts.insert(parts.begin(), printable(Counted{soldiers, "man", "men"}));
  return parts.empty() ? "nobody" : listed(parts);
}

bool Target::has(Victim victim) const {
  if (victim == Victim::brigadier) return brigadier;
  if (victim == Victim::general) return general;
  if (!strength) return true;
  if (victim == Victim::soldier) return strength->figures.any();
  return strength->officers[rank_of(victim)] > 0;
}

void Target::lose(Victim victim) {
  if (victim >= Victim::brigadier) {
    if (victim == Victim::brigadier || same_man) brigadier = false;
    if (victim == Victim::general || same_man) general = false;
  } else if (strength && has(victim)) {
    if (victim == Victim::soldier) {
      strength->figures -= Figures{1};
    } else {
      --strength->officers[rank_of(victim)];
    }
  }
}

int Target::capped(int casualties) const {
  if (!strength) return casualties;
  return std::min(casualties, strength->everyone().value);
}

Victim victim_of(Card card, const Target& target, const WhoFallsRules& rules) {
  Victim wanted = named_by(card, rules);
  if (wanted == Victim::general && !target.general) wanted = Victim::soldier;
  for (int lower = rung(wanted); lower >= 0; --lower) {
    if (target.has(static_cast<Victim>(lower))) return static_cast<Victim>(lower);
  }
  for (int higher = rung(wanted) + 1; higher <= rung(Victim::major_officer); ++higher) {
    if (target.has(static_cast<Victim>(higher))) return static_cast<Victim>(higher);
  }
  return Victim::soldier;
}

}  // namespace vedette
