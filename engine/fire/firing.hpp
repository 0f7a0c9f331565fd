// Musketry and artillery fire: from a shot, through its dice and cards, to its casualties.
#pragma once

#include "engine/chance/table.hpp"
#include "engine/core/log.hpp"
#include "engine/fire/who_falls.hpp"

namespace vedette {

enum class Weapon : std::uint8_t { musketry, roundshot, canister, shell };
constexpr auto names_of(Weapon) { return names("musketry", "roundshot", "canister", "shell"); }

struct Shot {
  Weapon weapon = Weapon::musketry;
  int count = 0;  // men firing; for a gun, the ranks passed through or the figures under the template
  bool grenadiers = false;
  Band band = Band::close;
  bool cover = false;
  bool first_volley = false;
  std::optional<int> deduction;  // in place of the band, cover and first volley
  std::optional<Method> method;  // in place of the house rule
  int guns = 1;                  // each of which rolls `count` dice
  int bonus = 0;                 // taken off the deduction, for the firer's class or a gun's long range

  bool operator==(const Shot&) const = default;
  static void fields(auto&& field) {
    field("weapon", &Shot::weapon);
    field("count", &Shot::count);
    field("grenadiers", &Shot::grenadiers);
    field("band", &Shot::band);
    field("cover", &Shot::cover);
    field("first_volley", &Shot::first_volley);
    field("deduction", &Shot::deduction, Range{0, die_faces});
    field("method", &Shot::method);
    field("guns", &Shot::guns, Range{0, limits::guns});
    field("bonus", &Shot::bonus, Range{-2 * die_faces, 2 * die_faces});
  }
};

// The dice that a shot comes to: how many are rolled, and what is deducted from each.
struct Throw {
  Weapon weapon = Weapon::musketry;
  int dice = 0;
  int deduction = 0;  // a gun that hits on 4 or more deducts 3
  Method method = Method::pooled;

  [[nodiscard]] int hits_of(Die die) const;

  bool operator==(const Throw&) const = default;
  static void fields(auto&& field) {
    field("weapon", &Throw::weapon);
    field("dice", &Throw::dice, Range{0, limits::firing_dice});
    field("deduction", &Throw::deduction, Range{0, die_faces});
    field("method", &Throw::method);
  }
};

Objection check_shot(const Shot& shot, const FireRules& rules);
Throw throw_for(const Shot& shot, const FireRules& rules);
// Throws BadInput beyond the longest band.
Band band_at(Distance range, const MusketryRules& rules);
const GunRules& gun_rules(Weapon gun, const ArtilleryRules& rules);
// "6 dice at −2", "3 dice, hitting on 4 or more".
std::string printable(const Throw& thrown);

// One shot's working, from the first dice to who falls.
struct Firing {
  Shot shot;
  Throw thrown;
  Target target;  // as it stood before the shot
  Side side = Side::red;
  Dice dice, rerolls;
  Cards cards;
  std::vector<Victim> victims;  // one for each card
  Casualties casualties;
  bool done = false;
  std::optional<int> hits_given = {};  // a total that the player gave in place of the dice
  bool cards_by_vedette = false;       // after totals, he is not asked for the cards either

  [[nodiscard]] int hits() const;
  // For each re-roll, whether it only repeats a face: a man hit twice.
  [[nodiscard]] std::vector<bool> cancelled() const;

  bool operator==(const Firing&) const = default;
  static void fields(auto&& field) {
    field("shot", &Firing::shot);
    field("throw", &Firing::thrown);
    field("target", &Firing::target);
    field("side", &Firing::side);
    field("dice", &Firing::dice);
    field("rerolls", &Firing::rerolls);
    field("cards", &Firing::cards);
    field("victims", &Firing::victims);
    field("casualties", &Firing::casualties);
    field("done", &Firing::done);
    field("hits_given", &Firing::hits_given, Range{0, limits::dice});
    field("cards_by_vedette", &Firing::cards_by_vedette);
  }
};

Rule rule_of(Weapon weapon);
Firing open_fire(const Shot& shot, const Target& target, Side side, const FireRules& rules, Table& table);
void continue_firing(Firing& firing, Purpose purpose, const Answer& answer, const FireRules& rules, Table& table,
                     Log& log);

// Real dice may be given as totals. This says what the total for these dice counts, and the most that it can be.
enum class TotalOf : std::uint8_t { hits, different_faces, men };
struct TotalWanted {
  TotalOf of;
  int least, most;
};
TotalWanted total_wanted(const Firing& firing, Purpose purpose);
void take_total(Firing& firing, Purpose purpose, int total, Table& table, Log& log);

// Takes the number of men hit, and asks for the cards that say who they are. If there are none, the shot is done.
void strike(Firing& firing, int casualties, Table& table);
// Whether the target has the men and officers that the player says it lost.
Objection check_losses(const Firing& firing, const Casualties& casualties);

}  // namespace vedette
