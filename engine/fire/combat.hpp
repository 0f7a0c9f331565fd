// The part of a game's state that holds its latest shot or melee.
#pragma once

#include "engine/chance/pack.hpp"
#include "engine/fire/firing.hpp"
#include "engine/fire/melee.hpp"

namespace vedette {

// The shot or melee being worked out, or the latest: never both.
struct Combat {
  std::optional<Firing> firing;
  std::optional<Melee> melee;
  bool bare = true;  // worked out from numbers alone, so it touches no roster and no battle's pack
  Pack spare_pack;

  [[nodiscard]] bool done() const { return firing ? firing->done : melee && melee->done; }

  void shoot(const Shot& shot, const Target& target, Side side, const FireRules& rules, Table& table) {
    melee.reset();
    firing = open_fire(shot, target, side, rules, table);
  }

  void fight(const Clash& clash, Side attacker, const FireRules& rules, Table& table) {
    firing.reset();
    melee = melee_of(clash, attacker, rules.melee);
    table.ask(Purpose::melee, attacker, clash.pairs.value);
  }

  bool operator==(const Combat&) const = default;
  static void fields(auto&& field) {
    field("firing", &Combat::firing);
    field("melee", &Combat::melee);
    field("bare", &Combat::bare);
    field("spare_pack", &Combat::spare_pack);
  }
};

}  // namespace vedette
