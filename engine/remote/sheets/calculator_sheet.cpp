// The casualty calculator, whose controls also serve for a shot between units.
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

// Makes controls that each change one part of the aim.
class AimEditor {
 public:
  explicit AimEditor(const Aim& aim, Inputs first) : aim_(aim), first_(std::move(first)) {}

  // `put(aim, value)` writes the value into the aim.
  [[nodiscard]] auto setter(auto put) const {
    return [aim = aim_, first = first_, put](auto value) -> Action {
      Aim changed = aim;
      put(changed, value);
      Inputs inputs = first;
      inputs.emplace_back(input::AdjustAim{changed});
      return inputs;
    };
  }
  [[nodiscard]] Item toggle(std::string label, auto part_of) const {
    Aim aim = aim_;
    const bool on = part_of(aim);
    return as_toggle(
        button_item(std::move(label), setter([part_of](Aim& to, bool value) { part_of(to) = value; })(!on)), on);
  }
  [[nodiscard]] Item count(std::string label, int most) const {
    return number_item(std::move(label), aim_.shot.count, {1, most},
                       setter([](Aim& to, int value) { to.shot.count = value; }));
  }

 private:
  Aim aim_;
  Inputs first_;
};

void add_shot_controls(const GameState& state, const Aim& aim, const AimEditor& edit, Sheet& sheet) {
  const bool on_roster = aims_at_roster(state, aim);
  const bool muskets = aim.shot.weapon == Weapon::musketry;
  if (muskets) {
    std::vector<Item>& ranges = sheet.add(Arrangement::row);
    const std::vector<std::string> labels = range_labels(state, aim);
    const auto set_band = edit.setter([](Aim& to, Band band) { to.shot.band = band; });
    for (const Band band : every<Band>())
      ranges.push_back(
          as_toggle(button_item(labels[static_cast<std::size_t>(band)], set_band(band)), aim.shot.band == band));
  }
  std::vector<Item>& switches = sheet.add(Arrangement::row);
  if (muskets) {
    switches.push_back(edit.toggle("Cover", [](Aim& of) -> bool& { return of.shot.cover; }));
    switches.push_back(edit.toggle("First volley", [](Aim& of) -> bool& { return of.shot.first_volley; }));
    switches.push_back(on_roster ? edit.toggle("Moved", [](Aim& of) -> bool& { return of.moved; })
                                 : edit.toggle("Grenadiers", [](Aim& of) -> bool& { return of.shot.grenadiers; }));
  }
  if (!on_roster) {
    switches.push_back(edit.toggle("Brigadier", [](Aim& of) -> bool& { return of.brigadier_attached; }));
    switches.push_back(edit.toggle("General near", [](Aim& of) -> bool& { return of.general_near; }));
  }
  std::vector<Item>& numbers = sheet.add(Arrangement::list);
  const std::string_view gun_count = aim.shot.weapon == Weapon::roundshot ? "Ranks" : "Under the template";
  numbers.push_back(muskets ? edit.count("Firers", limits::figures)
                            : edit.count(std::string(gun_count), limits::firing_dice));
  if (on_roster && aim.at) {
    numbers.push_back(select_item("General near", state.battle.value().forces[aim.at->side].army.commanders,
                                  aim.general,
                                  edit.setter([](Aim& to, std::optional<CommanderId> id) { to.general = id; })));
  }
}

void add_clash_controls(const GameState& state, const Aim& aim, const AimEditor& edit, Sheet& sheet) {
  const bool on_roster = aims_at_roster(state, aim);
  std::vector<Item>& numbers = sheet.add(Arrangement::list);
  numbers.push_back(number_item("Pairs engaged", aim.clash.pairs.value, {1, limits::firing_dice},
                                edit.setter([](Aim& to, int pairs) { to.clash.pairs = Figures{pairs}; })));
  for (const Role role : every<Role>()) {
    if (on_roster) break;
    numbers.push_back(
        select_item(label_for(role), aim.clash.fighters[role].quality,
                    edit.setter([role](Aim& to, Quality quality) { to.clash.fighters[role].quality = quality; })));
  }
  std::vector<Item>& switches = sheet.add(Arrangement::row);
  switches.push_back(edit.toggle("Defender in cover", [](Aim& of) -> bool& { return of.clash.cover; }));
  if (on_roster) return;
  switches.push_back(edit.toggle("Charging", [](Aim& of) -> bool& { return of.clash.charging; }));
  for (const Role role : every<Role>())
    switches.push_back(
        edit.toggle(say("Mounted {}", role), [role](Aim& of) -> bool& { return of.clash.fighters[role].cavalry; }));
}

// `first` is given before each change.
void add_controls(const GameState& state, const Aim& aim, const Inputs& first, Sheet& sheet) {
  const AimEditor edit(aim, first);
  if (aim.melee) {
    add_clash_controls(state, aim, edit, sheet);
  } else {
    add_shot_controls(state, aim, edit, sheet);
  }
}

void add_attack_kinds(const Aim& aim, const Inputs& first, bool guns_only, Sheet& sheet) {
  std::vector<Item>& kinds = sheet.add(Arrangement::row);
  const auto add = [&](std::string label, std::optional<Weapon> weapon, bool on) {
    Inputs inputs = first;
    inputs.emplace_back(input::ChooseAttack{weapon});
    kinds.push_back(as_toggle(button_item(std::move(label), inputs), on));
  };
  for (const Weapon weapon : every<Weapon>()) {
    if (!guns_only || weapon != Weapon::musketry)
      add(label_for(weapon), weapon, !aim.melee && aim.shot.weapon == weapon);
  }
  if (!guns_only) add("Melee", std::nullopt, aim.melee);
}

void add_dice(std::string heading, const Dice& dice, Sheet& sheet, auto counts) {
  if (dice.empty()) return;
  std::vector<Item>& pieces = sheet.add(Arrangement::pieces, std::move(heading));
  for (std::size_t i = 0; i < dice.size(); ++i) pieces.push_back(die_item(dice[i], counts(i)));
}

}  // namespace

void add_aim_controls(const Scene& scene, Sheet& sheet) {
  const Aim& aim = scene.aim();
  if (!aim.melee && aim.shot.weapon != Weapon::musketry) add_attack_kinds(aim, {}, true, sheet);
  add_controls(scene.state(), aim, {}, sheet);
}

void add_odds(const OddsView& odds, Sheet& sheet) {
  std::vector<Item>& items = sheet.add(Arrangement::list);
  items.push_back(text_item(odds.caption, Tint::quiet));
  if (!odds.shares.empty())
    items.push_back({.kind = ItemKind::bars, .value = odds.result.value_or(-1), .shares = odds.shares});
}

void add_working(const GameState& state, Sheet& sheet) {
  if (const std::optional<Firing>& firing = state.combat.firing) {
    const std::vector<bool> cancelled = firing->cancelled();
    add_dice(say("Fire: {}", Counted{firing->hits(), "hit"}), firing->dice, sheet,
             [&](std::size_t i) { return firing->thrown.hits_of(firing->dice[i]) > 0; });
    add_dice("Again", firing->rerolls, sheet, [&](std::size_t i) { return !cancelled[i]; });
    std::vector<Item>& cards = sheet.add(Arrangement::pieces, "Who falls");
    for (const Card card : firing->cards) cards.push_back(card_item(card));
  }
  if (const std::optional<Melee>& melee = state.combat.melee) {
    for (const Role role : every<Role>())
      add_dice(capitalised(say("{}, {}", role, with_sign(melee->bonus[role]))), melee->dice[role], sheet,
               [](std::size_t) { return true; });
  }
}

Sheet calculator_sheet(const Scene& scene) {
  const GameState& state = scene.state();
  // In a battle the aim is the roster's, until one of these controls is worked.
  const Inputs first{input::UseBareNumbers{true}};
  Controller bare = scene.controller;
  bare.handle(scene.game, first.front());
  const Aim& aim = bare.aim();

  Sheet sheet{"Casualties, on bare numbers"};
  const bool has_result = state.combat.bare && state.combat.done() && !scene.aim().fresh;
  add_attack_kinds(aim, first, false, sheet);
  add_controls(state, aim, first, sheet);
  if (kind_in_play(state) != GameKind::calculator) {
    const AimedCommand aimed = aimed_command(scene.game, bare.entry(), aim);
    Item& fire = sheet.add(Arrangement::list).emplace_back(command_item(scene, aimed.label, aimed.command));
    fire.tint = Tint::gold;
    if (const auto [result, more] = combat_result(state); has_result)
      sheet.sections.back().items.push_back(
          text_item(std::string(trimmed(say("{}. {}", result, capitalised(more)))), Tint::gold));
  }
  if (has_result) add_working(state, sheet);
  add_odds(has_result ? odds_of_combat(state, {}) : odds_of_aim(state, bare.entry(), aim), sheet);
  return sheet;
}

}  // namespace vedette::remote
