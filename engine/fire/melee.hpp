// Melee: pairs of figures roll against each other, and the side that loses more is beaten.
#pragma once

#include "engine/chance/table.hpp"
#include "engine/core/log.hpp"
#include "engine/fire/rules.hpp"

namespace vedette {

enum class Role : std::uint8_t { attacker, defender };
constexpr auto names_of(Role) { return names("attacker", "defender"); }
constexpr Role other_role(Role role) { return role == Role::attacker ? Role::defender : Role::attacker; }

struct Fighter {
  bool cavalry = false;
  Quality quality = Quality::seasoned;

  bool operator==(const Fighter&) const = default;
  static void fields(auto&& field) {
    field("cavalry", &Fighter::cavalry);
    field("quality", &Fighter::quality);
  }
};

struct Clash {
  Figures pairs;
  Per<Role, Fighter> fighters;
  bool charging = false;      // the attacker is charging
  bool cover = false;         // the defender is in cover
  Per<Role, int> extra = {};  // what the full game adds to each die, for flanks, classes and formations
  bool six_kills = false;     // a 6 against a 1 kills, whatever is added

  bool operator==(const Clash&) const = default;
  static void fields(auto&& field) {
    field("pairs", &Clash::pairs, Range{0, limits::firing_dice});
    field("fighters", &Clash::fighters);
    field("charging", &Clash::charging);
    field("cover", &Clash::cover);
    field("extra", &Clash::extra, Range{-50, 50});
    field("six_kills", &Clash::six_kills);
  }
};

struct Melee {
  Clash clash;
  Side attacker = Side::red;
  Per<Role, int> bonus;
  int lead_to_kill = 1;
  Per<Role, Dice> dice;
  Per<Role, Figures> losses;
  bool done = false;

  // Who falls in one pair of dice, if either.
  [[nodiscard]] std::optional<Role> fallen(Die attack, Die defence) const;
  [[nodiscard]] std::optional<Role> loser() const;

  bool operator==(const Melee&) const = default;
  static void fields(auto&& field) {
    field("clash", &Melee::clash);
    field("attacker", &Melee::attacker);
    field("bonus", &Melee::bonus, Range{-50, 50});
    field("lead_to_kill", &Melee::lead_to_kill);
    field("dice", &Melee::dice);
    field("losses", &Melee::losses);
    field("done", &Melee::done);
  }
};

Objection check_clash(const Clash& clash);
// The melee before any die is rolled.
Melee melee_of(const Clash& clash, Side attacker, const MeleeRules& rules);
// Takes the attacker's dice, then the defender's.
void continue_melee(Melee& melee, const Dice& dice, Table& table, Log& log);

}  // namespace vedette
