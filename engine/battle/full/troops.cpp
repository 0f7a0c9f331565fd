#include "engine/battle/full/troops.hpp"

#include <algorithm>

namespace vedette {
namespace {

template <class Entry>
const Entry& entry_or_blank(const Named<Entry>& entries, std::string_view name) {
  static const Entry blank;
  const auto found = entries.find(name);
  return found == entries.end() ? blank : found->second;
}

// Folded, with a space round every word and number: "12-pdr Battery" gives " 12 pdr battery ".
std::string spaced_words(std::string_view text) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  std::string words = " ";
  for (const char letter : folded(text)) {
    const bool in_word = is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter & 0x80) != 0;
    if (words.back() != ' ' && (!in_word || is_digit(letter) != is_digit(words.back()))) words += ' ';
    if (in_word) words += letter;
  }
  if (words.back() != ' ') words += ' ';
  return words;
}

// The length of the phrase if the text has it, or its plural, and otherwise 0.
std::size_t length_found(const std::string& text, std::string_view phrase) {
  std::string stem = spaced_words(phrase);
  stem.pop_back();
  for (const std::string_view ending : {" ", "s ", "es ", "e ", "n ", "en "}) {
    if (!stem.empty() && text.find(stem + std::string(ending)) != std::string::npos) return stem.size();
  }
  return 0;
}

bool belongs_in(const TroopClass& troop_class, std::string_view period) {
  return !troop_class.periods || std::ranges::count(*troop_class.periods, period) > 0;
}

// The longest phrase wins, so that Light Dragoons are not dragoons.
std::string class_by_words(std::string_view description, UnitType type, std::string_view period,
                           const BattleRules& rules) {
  const std::string text = spaced_words(description);
  std::string best;
  std::size_t longest = 0;
  for (const auto& [name, troop_class] : rules.classes) {
    if (troop_class.type != type || !belongs_in(troop_class, period)) continue;
    std::size_t length = length_found(text, name);
    for (const std::string& word : troop_class.words.value_or(std::vector<std::string>{}))
      length = std::max(length, length_found(text, word));
    if (length <= longest) continue;
    longest = length;
    best = name;
  }
  return best;
}

std::string as_class_name(std::string_view words) {
  std::string name(trimmed(spaced_words(words)));
  std::ranges::replace(name, ' ', '_');
  return name;
}

// The class of any period that has this name, however it is spaced.
std::string class_named(std::string_view words, const BattleRules& rules) {
  for (const auto& entry : rules.classes) {
    if (as_class_name(entry.first) == as_class_name(words)) return entry.first;
  }
  return {};
}

Percent firing_share(const Troops& troops, UnitFormation formation, const CloseCombatRules& rules) {
  if (formation == UnitFormation::square) return rules.square_fire;
  if (formation == UnitFormation::dismounted) return rules.dismounted_fire;
  return troops.mounted ? rules.mounted_fire : Percent{100};
}

void set_moves(Troops& troops, const TroopClass& troop_class, UnitFormation formation, const BattleRules& rules) {
  const Per<Pace, Distance>& moves = rules.moves;
  if (troops.gun) {
    troops.move = troop_class.move.value_or(moves[Pace::guns]);
  } else if (troops.mounted) {
    troops.move = troop_class.move.value_or(moves[troops.light ? Pace::light_cavalry : Pace::heavy_cavalry]);
    troops.charge = troop_class.charge.value_or(moves[Pace::cavalry_charge]);
  } else if (formation == UnitFormation::square) {
    troops.move = rules.close_combat.square_move;
  } else if (formation == UnitFormation::dismounted) {
    troops.move = moves[Pace::infantry];
    troops.charge = moves[Pace::infantry_charge];
  } else {
    troops.move = troop_class.move.value_or(moves[Pace::infantry]);
    troops.charge = troop_class.charge.value_or(moves[Pace::infantry_charge]);
  }
  if (!troops.gun) troops.firing_move = std::min(troops.move, moves[Pace::infantry_firing]);
}

}  // namespace

int guns_of(const Unit& unit, const BattleRules& rules) { return unit.guns.value_or(rules.battery.guns); }

Troops troops_of(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const Standing& standing = battle.standing(unit);
  const TroopClass& troop_class = entry_or_blank(rules.classes, standing.troop_class);
  const Period& period = entry_or_blank(rules.periods, battle.full.value().period);
  const UnitType type = battle.unit(unit).type;
  Troops troops{.range = troop_class.range.value_or(period.range.value_or(rules.musketry.range)),
                .gun_range = troop_class.gun_range.value_or(period.gun_range.value_or(rules.artillery.roundshot.range)),
                .fire = troop_class.fire.value_or(0),
                .melee = troop_class.melee.value_or(0),
                .gun = type == UnitType::artillery,
                .mounted = type == UnitType::cavalry && standing.formation != UnitFormation::dismounted,
                .formed_foot = type == UnitType::line || type == UnitType::grenadier,
                .heavy = troop_class.heavy.value_or(false),
                .light = troop_class.light.value_or(type == UnitType::light),
                .dismounts = type == UnitType::cavalry && troop_class.dismounts.value_or(false),
                .shell = troop_class.shell.value_or(false)};
  troops.fires = standing.formation == UnitFormation::dismounted || troop_class.fires.value_or(!troops.mounted);
  if (standing.formation == UnitFormation::column) troops.fires = false;
  troops.squares = troops.formed_foot && period.squares.value_or(false);
  if (troops.gun) {
    const int crews = battle.state(unit).strength.figures.value / rules.battery.crew_a_gun.value;
    troops.guns = std::min(guns_of(battle.unit(unit), rules), crews);
    troops.fires = troops.fires && troops.guns > 0;
  }
  if (troops.fires && !troops.gun) {
    const int share = firing_share(troops, standing.formation, rules.close_combat).value;
    troops.firers = Figures{std::max(1, battle.state(unit).strength.figures.value * share / 100)};
  }
  set_moves(troops, troop_class, standing.formation, rules);
  return troops;
}

Distance reach_of(const Troops& troops, Weapon weapon, const BattleRules& rules) {
  if (weapon == Weapon::musketry) return troops.range[Band::far];
  if (weapon == Weapon::roundshot) return troops.gun_range;
  return gun_rules(weapon, rules.artillery).range;
}

Distance reach_after_moving(const Troops& troops, const BattleRules& rules) {
  return troops.firing_move + reach_of(troops, usual_weapon(troops), rules);
}

Weapon usual_weapon(const Troops& troops) {
  if (!troops.gun) return Weapon::musketry;
  return troops.shell ? Weapon::shell : Weapon::roundshot;
}

std::string class_for(const Unit& unit, std::string_view period, const BattleRules& rules) {
  if (unit.troop_class && !check_class(unit, rules)) return class_named(*unit.troop_class, rules);
  for (const std::string& words : {unit.described_as.value_or(""), unit.name}) {
    if (std::string name = class_by_words(words, unit.type, period, rules); !name.empty()) return name;
  }
  for (const std::string& usual :
       entry_or_blank(rules.periods, period).usual_classes.value_or(std::vector<std::string>{})) {
    if (entry_or_blank(rules.classes, usual).type == unit.type) return usual;
  }
  return {};
}

Objection check_class(const Unit& unit, const BattleRules& rules) {
  if (!unit.troop_class) return {};
  const std::string name = class_named(*unit.troop_class, rules);
  if (name.empty()) {
    return refuse(R"("{}" is not a known class. Did you mean "{}"?)", excerpt(*unit.troop_class),
                  spaced(nearest_name(as_class_name(*unit.troop_class), rules.classes)));
  }
  const UnitType type = rules.classes.at(name).type.value_or(unit.type);
  if (type == unit.type) return {};
  return refuse(R"("{}" is a class of {}, and {} is {}.)", spaced(name), type, excerpt(unit.name), unit.type);
}

std::string troops_in_words(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const Unit& mustered = battle.unit(unit);
  if (!battle.full) return say("{}", mustered.type);
  std::string words = spaced(battle.standing(unit).troop_class);
  if (words.empty()) words = say("{}", mustered.type);
  if (mustered.type != UnitType::artillery) return words;
  return say("{}, {}", words, Counted{guns_of(mustered, rules), "gun"});
}

Objection check_period(std::string_view period, const BattleRules& rules) {
  if (rules.periods.contains(period)) return {};
  return refuse(R"("{}" is not a known period. Did you mean "{}"?)", excerpt(period),
                nearest_name(period, rules.periods));
}

std::string period_title(std::string_view period, const BattleRules& rules) {
  return entry_or_blank(rules.periods, period).title.value_or(spaced(period));
}

}  // namespace vedette
