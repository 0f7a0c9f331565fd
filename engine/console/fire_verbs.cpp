#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/console/verbs.hpp"
#include "engine/game/prompt.hpp"

namespace vedette::verbs {
namespace {

// A gun's range is checked last, since the word for what it fires may come after it.
void check_gun_range(const Typed& typed, const Shot& shot, std::optional<Distance> range) {
  if (!range || shot.weapon == Weapon::musketry) return;
  const GunRules& gun = gun_rules(shot.weapon, typed.state().rules->artillery);
  if (*range < gun.nearest || *range > gun.range)
    reject("{}″ is out of range: {} is fired at {}″ to {}″.", *range, shot.weapon, gun.nearest, gun.range);
}

// In the full game the ranges are those of the unit's class and period.
void take_range_of_class(const Typed& typed, Fire& fire, Distance range) {
  const BattleRules& rules = *typed.state().rules;
  const Weapon weapon = fire.shot.weapon;
  const Troops troops = troops_of(typed.battle(), rules, fire.by);
  const Distance least = weapon == Weapon::musketry ? Distance{} : gun_rules(weapon, rules.artillery).nearest;
  const Distance most = reach_of(troops, weapon, rules);
  if (range < least || range > most)
    reject("{}″ is out of range: {} fires {} at {}″ to {}″.", range, typed.battle().label(fire.by), weapon, least,
           most);
  fire.shot.band = band_at(troops, weapon, range);
}

bool take_shot_option(const Typed& typed, Shot& shot, std::optional<Distance>& range) {
  Words& words = typed.words;
  if (const auto band = words.maybe<Band>()) {
    shot.band = *band;
  } else if (const auto method = words.maybe<Method>()) {
    shot.method = method;
  } else if (words.accept({"range"})) {
    range = nearest_distance(words.decimal("the range"));
    if (shot.weapon == Weapon::musketry) shot.band = band_at(*range, typed.state().rules->musketry);
  } else if (words.accept({"deduct", "deduction"})) {
    shot.deduction = std::abs(words.number("the deduction"));
  } else if (words.accept({"firers", "ranks", "figures"})) {
    shot.count = words.number("the number");
  } else if (words.accept({"cover"})) {
    shot.cover = true;
  } else if (words.accept({"first"})) {
    shot.first_volley = true;
  } else if (words.accept({"later"})) {
    shot.first_volley = false;
  } else if (words.accept({"grenadiers"})) {
    shot.grenadiers = true;
  } else {
    return false;
  }
  return true;
}

// "3 at 2", or with the active unit understood, "at 2" or "2".
std::pair<UnitRef, UnitRef> take_opponents(const Typed& typed) {
  const auto active = active_unit(typed.state());
  const Side side = active ? active->side : typed.battle().side;
  bool names_both = false;
  for (std::size_t ahead = 1; ahead <= 2; ++ahead)
    names_both = names_both || typed.words.peek(ahead) == "at" || typed.words.peek(ahead) == "with";
  if (!names_both && !active) reject(R"(Name both units, as in "r3 at b2".)");
  const UnitRef by = names_both ? take_unit(typed, side) : *active;
  typed.words.accept({"at", "with"});
  return {by, take_unit(typed, opponent(by.side))};
}

CommanderId senior_general(const Force& force) {
  for (const CommanderRank rank : {CommanderRank::c_in_c, CommanderRank::brigadier}) {
    for (std::size_t i = 0; i < force.army.commanders.size(); ++i) {
      if (force.army.commanders[i].rank == rank && !force.has_fallen(CommanderId::at(i))) return CommanderId::at(i);
    }
  }
  reject("That side has no general on the field.");
}

Reply fire_unit(const Typed& typed) {
  Words& words = typed.words;
  const auto [by, at] = take_opponents(typed);
  const Battle& battle = typed.battle();
  Fire fire = battle.full ? proposed_fire(battle, *typed.state().rules, by, at) : usual_fire(battle, by, at);
  for (std::optional<Distance> range;;) {
    if (const auto weapon = words.maybe<Weapon>()) {
      fire.shot.weapon = *weapon;
      fire.shot.count = words.maybe_number().value_or(fire.shot.count);
    } else if (battle.full && words.accept({"range"})) {
      range = nearest_distance(words.decimal("the range"));
    } else if (words.accept({"open"})) {
      fire.shot.cover = false;
    } else if (words.accept({"through"})) {
      const UnitRef beyond = take_unit(typed, at.side);
      if (beyond.side != at.side) reject("The second unit must be {}'s.", at.side);
      fire.beyond = beyond.id;
    } else if (words.accept({"moved"})) {
      fire.moved = true;
    } else if (words.accept({"anyway"})) {
      fire.out_of_turn = true;
    } else if (words.accept({"general"})) {
      fire.general =
          whole_number(words.peek()) ? take_commander(typed, at.side) : senior_general(typed.battle().forces[at.side]);
    } else if (!take_shot_option(typed, fire.shot, range)) {
      if (!battle.full) check_gun_range(typed, fire.shot, range);
      if (battle.full && range) take_range_of_class(typed, fire, *range);
      return typed.submit(fire);
    }
  }
}

Reply charge_unit(const Typed& typed) {
  const auto [by, at] = take_opponents(typed);
  if (!typed.battle().full) return typed.submit(Charge{by, at});
  for (Charge charge = proposed_charge(typed.battle(), by, at);;) {
    if (typed.words.accept({"flank", "rear"})) {
      charge.flank = true;
    } else if (typed.words.accept({"front"})) {
      charge.flank = false;
    } else if (typed.words.accept({"cover"})) {
      charge.cover = true;
    } else if (typed.words.accept({"open"})) {
      charge.cover = false;
    } else {
      return typed.submit(charge);
    }
  }
}

Reply fight_melee(const Typed& typed) {
  Words& words = typed.words;
  const Battle& battle = typed.battle();
  const bool understood =
      battle.phase == BattlePhase::melee && (words.done() || words.peek() == "pairs" || words.peek() == "cover");
  const auto [by, at] =
      understood ? std::pair{battle.charge.value().by, battle.charge.value().at} : take_opponents(typed);
  FightMelee melee = usual_melee(battle, *typed.state().rules, by, at);
  if (const Lock* lock = battle.full ? lock_between(battle, by, at) : nullptr) melee.cover = lock->cover;
  for (;;) {
    if (words.accept({"pairs"})) {
      melee.pairs = Figures{words.number("the pairs engaged")};
    } else if (words.accept({"cover"})) {
      melee.cover = true;
    } else if (words.accept({"anyway"})) {
      melee.out_of_turn = true;
    } else {
      return typed.submit(melee);
    }
  }
}

template <Weapon Fired>
Reply bare_shot(const Typed& typed) {
  constexpr Per<Weapon, std::string_view> counted{names("the firers", "the ranks", "the figures", "the figures")};
  BareShot bare{{Fired, typed.words.number(counted[Fired])}};
  for (std::optional<Distance> range;;) {
    if (typed.words.accept({"brigadier"})) {
      bare.brigadier = true;
    } else if (typed.words.accept({"general"})) {
      bare.general = true;
    } else if (!take_shot_option(typed, bare.shot, range)) {
      check_gun_range(typed, bare.shot, range);
      return typed.submit(bare);
    }
  }
}

Reply bare_melee(const Typed& typed) {
  Words& words = typed.words;
  Clash clash{Figures{words.number("the pairs engaged")}};
  for (Role role = Role::attacker;;) {
    if (const auto quality = words.maybe<Quality>()) {
      clash.fighters[role].quality = *quality;
    } else if (words.accept({"cavalry"})) {
      clash.fighters[role].cavalry = true;
    } else if (words.accept({"against"})) {
      role = Role::defender;
    } else if (words.accept({"charging"})) {
      clash.charging = true;
    } else if (words.accept({"cover"})) {
      clash.cover = true;
    } else {
      return typed.submit(BareMelee{clash});
    }
  }
}

constexpr std::array fire_table{
    Verb{Scope::fire, "fire",
         "fire [UNIT] at UNIT [range 9] [cover | open] [moved] [firers 20] [first | later] [general [N]] [through "
         "UNIT] [anyway]",
         "Fires a unit. For a gun, add roundshot RANKS, canister FIGURES or shell FIGURES. \"anyway\" fires out of "
         "turn.",
         fire_unit},
    Verb{Scope::fire, "charge", "charge [UNIT at] UNIT [flank | front] [cover | open]",
         "Charges, giving the target its chance to fire first. Flank and cover count only in the full game.",
         charge_unit},
    Verb{Scope::fire, "melee", "melee [[UNIT with] UNIT] [pairs 8] [cover] [anyway]", "Fights a round of melee.",
         fight_melee},
    Verb{Scope::fire, "volley",
         "volley FIRERS [range 9 | deduct 2] [cover] [first] [grenadiers] [groups] [brigadier] [general]",
         "A volley on bare numbers.", bare_shot<Weapon::musketry>},
    Verb{Scope::fire, "roundshot", "roundshot RANKS [brigadier] [general]", "A roundshot on bare numbers.",
         bare_shot<Weapon::roundshot>},
    Verb{Scope::fire, "canister", "canister FIGURES [brigadier] [general]", "Canister on bare numbers.",
         bare_shot<Weapon::canister>},
    Verb{Scope::fire, "shell", "shell FIGURES [brigadier] [general]", "A shell on bare numbers.",
         bare_shot<Weapon::shell>},
    Verb{Scope::fire, "clash", "clash PAIRS [charging] [elite] [cavalry] [against [green] [cavalry] [cover]]",
         "A melee on bare numbers.", bare_melee},
};

}  // namespace

std::span<const Verb> fire_verbs() { return fire_table; }

}  // namespace vedette::verbs
