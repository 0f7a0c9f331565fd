// The form for a shot, a charge or a melee: its target, its range and its cover.
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

// Each of these two goes round, so that one key reaches every value.

void step_range(Aim& aim, const HouseRules& rules) {
  constexpr int most_ranks = 6;
  constexpr int most_under_template = 24;
  Shot& shot = aim.shot;
  if (aim.melee) {
    aim.clash.pairs = Figures{aim.clash.pairs.value % (2 * rules.melee.usual_pairs.value) + 1};
  } else if (shot.weapon == Weapon::musketry) {
    shot.band = static_cast<Band>((static_cast<std::size_t>(shot.band) + 1) % names_in<Band>.size());
  } else if (shot.weapon == Weapon::roundshot) {
    shot.count = shot.count % most_ranks + 1;
  } else {
    shot.count = shot.count % most_under_template + 1;
  }
}

// For a gun, the next kind of round; for muskets, whether the unit moved.
void step_kind(Aim& aim) {
  Weapon& weapon = aim.shot.weapon;
  if (weapon == Weapon::musketry) {
    aim.moved = !aim.moved;
  } else if (weapon == Weapon::shell) {
    weapon = Weapon::roundshot;
  } else {
    weapon = static_cast<Weapon>(static_cast<int>(weapon) + 1);
  }
}

bool take_aim_key(Handling& handling, Keystroke stroke) {
  Aim& aim = handling.aim;
  if (is_digit(stroke)) {
    if (const auto target = typed_unit(handling, opponent(aim.by.value().side), stroke.letter))
      pick_unit(handling, *target);
  } else if (is_plus(stroke) || stroke.letter == 'R') {
    step_range(aim, handling.game.rules());
  } else if (stroke.key == Key::pad_point || stroke.letter == 'C') {
    bool& cover = aim.melee ? aim.clash.cover : aim.shot.cover;
    cover = !cover;
  } else if (stroke.key == Key::pad_times || stroke.letter == '*' || stroke.letter == 'M') {
    step_kind(aim);
  } else {
    return false;
  }
  return true;
}

// What the banner says of one kind of attack.
struct AttackWords {
  std::string_view verb;
  Rule rule;
  std::string detail;
  std::string_view keys = {};
};

AttackWords melee_words(const Clash& clash) {
  const std::string_view cover = clash.cover ? ", the defender behind cover" : "";
  return {"fights", Rule::melee, say("{} a side{}.", Counted{clash.pairs.value, "figure"}, cover),
          "R or + changes the figures engaged · C or keypad . cover"};
}

AttackWords volley_words(const Aim& aim, const HouseRules& rules) {
  const Shot& shot = aim.shot;
  const std::string_view moved = aim.moved ? "After moving, " : "";
  const std::string_view cover = shot.cover ? "in cover" : "in the open";
  return {"fires at", rule_of(shot.weapon),
          say("{}{} men, within {}″, {}: {}.", moved, shot.count, rules.musketry.range[shot.band], cover,
              throw_for(shot, rules)),
          "R or + changes the range · C or keypad . cover · M or * moved first"};
}

AttackWords gun_words(const Shot& shot, const HouseRules& rules) {
  const Counted hit{shot.count, shot.weapon == Weapon::roundshot ? "rank" : "figure"};
  return {"fires at", rule_of(shot.weapon), capitalised(say("{} at {}: {}.", shot.weapon, hit, throw_for(shot, rules))),
          "R or + changes the number · M or * the kind of round"};
}

AttackWords attack_words(const Entry& entry, const Aim& aim, const HouseRules& rules) {
  if (aim.melee && entry.form == Form::charge)
    return {"charges", Rule::charge, "Infantry or guns that have not acted may fire before contact."};
  if (aim.melee) return melee_words(aim.clash);
  if (aim.shot.weapon == Weapon::musketry) return volley_words(aim, rules);
  return gun_words(aim.shot, rules);
}

}  // namespace

void open_aim_form(Handling& handling, Form form) {
  Aim& aim = handling.aim;
  Entry& entry = handling.entry;
  entry = {.chosen = entry.chosen, .form = form};
  const UnitRef active = active_unit(handling.game.state, entry.chosen).value();
  if (aim.by != active || aim.bare) set_attacker(aim, handling.game.state, active);
  aim.melee = form != Form::fire;
  aim.fresh = true;
  handling.effect = Navigation::show_calculator;
}

LiveBanner aim_banner(const ShownGame& game, const Entry& entry, const Aim& aim) {
  const Battle& battle = game.state.battle.value();
  const UnitRef by = aim.by.value();
  const AttackWords words = attack_words(entry, aim, game.rules());
  BannerView view{.side = by.side, .rule = words.rule};
  if (aim.at) {
    view.headline = say("{} {} {}", battle.label(by), words.verb, battle.label(*aim.at));
    view.detail = words.detail;
    view.hint = game.worded(words.keys, "");
  } else {
    view.headline = say("{} {} whom?", battle.label(by), words.verb);
    view.detail = game.worded("Click the target on the roster, or type its number.", "Tap the target.");
  }
  const AimedCommand aimed = aimed_command(game, entry, aim);
  return {std::move(view), {{aimed.label, 0, aimed.command, aimed.objection}, cancel_choice()}, take_aim_key};
}

}  // namespace vedette::presenting
