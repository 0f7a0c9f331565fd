// A shot or a charge in the full game, the player's own or the general's. Its options set it up, and a range fires it.
#include <algorithm>
#include <limits>

#include "engine/battle/field/positions.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

constexpr int most_under_a_template = 99;
constexpr int most_ranks_passed = 12;

const Battle& battle_in(const ShownGame& game) { return game.state.battle.value(); }
bool answers_order(const ShownGame& game, const Entry& entry) {
  return !entry.form && battle_in(game).phase == BattlePhase::order;
}
// The aim that the banner shows, to be changed. The calculator may have strayed from the general's order.
Aim& shown_aim(Handling& handling) {
  if (answers_order(handling.game, handling.entry)) handling.aim = aim_for_order(handling.game.state, handling.aim);
  handling.aim.fresh = true;
  handling.entry.highlight = 0;
  return handling.aim;
}

// The side's units on the field, the nearest to this one first.
std::vector<UnitRef> by_nearness(const ShownGame& game, Side side, UnitRef from) {
  std::vector<UnitRef> units = battle_in(game).on_field(side);
  std::ranges::stable_sort(units, {},
                           [&](UnitRef unit) { return gap_between(battle_in(game), game.rules(), from, unit); });
  return units;
}

void put_those_in_sight_first(const ShownGame& game, UnitRef unit, std::vector<UnitRef>& targets) {
  const Board board = board_of(battle_in(game), game.rules());
  const Block* firer = board.find(unit.side, unit.id);
  std::ranges::stable_partition(targets, [&](UnitRef each) {
    const Block* target = board.find(each.side, each.id);
    return firer != nullptr && target != nullptr &&
           line_of_fire(board, *firer, *target, {0, std::numeric_limits<double>::infinity()}).is_clear();
  });
}

std::vector<UnitRef> targets_to_offer(const ShownGame& game, const Entry& entry, const Aim& aim) {
  const Battle& battle = battle_in(game);
  const Side side = aim.at.value().side;
  if (battle.charge) return {};
  std::vector<UnitRef> units;
  if (answers_order(game, entry)) {
    for (const UnitId id : waiting_order(battle)->targets) units.push_back({side, id});
    if (std::ranges::count(units, *aim.at) == 0) units.push_back(*aim.at);
    return units;
  }
  units = by_nearness(game, side, aim.by.value());
  if (battle.positions && !aim.melee) put_those_in_sight_first(game, *aim.by, units);
  units.resize(std::min(count_of(units), most_targets));
  if (!units.empty() && std::ranges::count(units, *aim.at) == 0) units.back() = *aim.at;
  return units;
}

void aim_at(Handling& handling, UnitRef target) {
  set_target(shown_aim(handling), handling.game.state, target);
  handling.entry.target_given = true;
  handling.entry.counting = false;
}

void count_with(Handling& handling, Weapon weapon) {
  choose_attack(shown_aim(handling), handling.game.state, weapon);
  handling.entry.counting = true;
  handling.entry.digits.clear();
}

// Through each unit that is reckoned to be next to the target, and back to none.
void step_beyond(Handling& handling) {
  Aim& aim = shown_aim(handling);
  std::vector<UnitRef> units = by_nearness(handling.game, aim.at.value().side, *aim.at);
  std::erase(units, *aim.at);
  auto next = units.begin();
  if (aim.beyond) next = std::ranges::find(units, *aim.beyond, &UnitRef::id);
  if (aim.beyond && next != units.end()) ++next;
  aim.beyond.reset();
  if (next != units.end()) aim.beyond = next->id;
}

LiveOption switch_for(std::string label, char key, bool on, bool& (*member)(Aim&)) {
  return {std::move(label), key, on, [member](Handling& handling) {
            bool& value = member(shown_aim(handling));
            value = !value;
          }};
}

bool& cover_of(Aim& aim) { return aim.melee ? aim.clash.cover : aim.shot.cover; }

std::vector<Weapon> rounds_to_offer(const ShownGame& game, const Entry& entry, const Aim& aim) {
  if (answers_order(game, entry)) return {aim.shot.weapon};
  return {usual_weapon(troops_of(battle_in(game), game.rules(), aim.by.value())), Weapon::canister};
}

int most_hit_by(Weapon gun) { return gun == Weapon::roundshot ? most_ranks_passed : most_under_a_template; }

void add_gun_options(const ShownGame& game, const Entry& entry, const Aim& aim, LiveBanner& banner) {
  constexpr Per<Weapon, char> keys{{0, 'R', 'K', 'H'}};
  const Weapon fired = aim.shot.weapon;
  const bool ordered = answers_order(game, entry);
  const std::string_view counted = fired == Weapon::roundshot ? "ranks" : "figures";
  for (const Weapon weapon : rounds_to_offer(game, entry, aim)) {
    if (ordered && game.by_touch) break;  // there it would only say what the keys are to count
    banner.options.push_back({ordered ? say("Type the {}", counted) : capitalised(say("{}", weapon)), keys[weapon],
                              ordered ? entry.counting : weapon == fired,
                              [weapon](Handling& handling) { count_with(handling, weapon); }});
  }
  if (fired == Weapon::roundshot) {
    const std::string label =
        aim.beyond ? say("Then {}", short_label(battle_in(game), {aim.at.value().side, *aim.beyond})) : "Passes on";
    banner.options.push_back({label, 'P', aim.beyond.has_value(), step_beyond});
  }
  banner.view.amounts = {{capitalised(say("{} for each gun", counted)), aim.shot.count, most_hit_by(fired)}};
  banner.set_amount = [](Handling& handling, std::size_t, int value) {
    shown_aim(handling).shot.count = std::max(value, 1);
  };
  if (game.by_touch) return;
  if (entry.counting) {
    banner.view.hint = fired == Weapon::roundshot ? "Type the number." : "Type the number: a second digit fires.";
  } else if (!ordered) {
    banner.view.hint = say("{} and a number gives the {}.", keys[fired], counted);
  }
}

void add_options(const ShownGame& game, const Entry& entry, const Aim& aim, LiveBanner& banner) {
  for (const UnitRef target : targets_to_offer(game, entry, aim))
    banner.options.push_back({excerpt(battle_in(game).label(target), 24), 0, target == aim.at,
                              [target](Handling& handling) { aim_at(handling, target); }});
  if (!aim.melee && aim.shot.weapon != Weapon::musketry) return add_gun_options(game, entry, aim, banner);
  if (aim.melee && battle_in(game).positions) return;  // the field shows flank and cover for itself
  banner.options.push_back(switch_for("In cover", 'C', aim.melee ? aim.clash.cover : aim.shot.cover, cover_of));
  if (aim.melee) {
    if (battle_in(game).standing(aim.at.value()).formation == UnitFormation::square) return;
    banner.options.push_back(
        switch_for("Flank or rear", 'L', aim.flank, [](Aim& changed) -> bool& { return changed.flank; }));
  } else if (!answers_order(game, entry) && !battle_in(game).positions) {
    banner.options.push_back(
        switch_for("Moved first", 'D', aim.moved, [](Aim& changed) -> bool& { return changed.moved; }));
  }
}

LiveChoice aimed_choice(const ShownGame& game, const Entry& entry, const Aim& aim) {
  AimedCommand aimed = aimed_command(game, entry, aim);
  const std::string target = short_label(battle_in(game), aim.at.value());
  if (aim.melee)
    return {say("{} {}{}", aimed.label, target, aim.flank ? " in flank" : ""), 0, aimed.command, aimed.objection};
  return {say("{} at {}: {}", aimed.label, target, shot_in_brief(aim.shot)), 0, aimed.command, aimed.objection};
}

std::vector<LiveChoice> range_choices(const ShownGame& game, const Entry& entry, Aim aim) {
  const Battle& battle = battle_in(game);
  const Troops troops = troops_of(battle, game.rules(), aim.by.value());
  std::vector<LiveChoice> choices;
  const auto add = [&](std::string label, char key, Band band) {
    aim.shot.band = band;
    const AimedCommand aimed = aimed_command(game, entry, aim);
    choices.push_back({std::move(label), key, aimed.command, aimed.objection});
  };
  if (aim.melee || battle.charge) return {};
  // On a phone these stand among switches, so they say that they fire.
  const std::string within = game.worded("To ", "Fire ≤");
  if (aim.shot.weapon == Weapon::roundshot) {
    const std::string half = as_measured(battle, game.rules(), half_of(troops.gun_range));
    add(within + half, 'S', Band::close);
    add(game.worded("Over ", "Fire >") + half, 'L', Band::far);
  }
  if (aim.shot.weapon != Weapon::musketry) return choices;
  constexpr Per<Band, char> keys{{'S', 'M', 'L'}};
  for (const Band band : every<Band>()) {
    add(within + as_measured(battle, game.rules(), troops.range[band]), keys[band], band);
    if (answers_order(game, entry) && waiting_order(battle)->reach <= troops.range[band]) break;
  }
  return choices;
}

// Two digits can be no more, so they fire the gun.
void take_count_digit(Handling& handling, char digit) {
  Aim& aim = shown_aim(handling);
  const int most = most_hit_by(aim.shot.weapon);
  aim.shot.count = std::max(1, typed_number(handling.entry, digit, [&](int count) { return count <= most; }));
  if (aim.shot.weapon == Weapon::roundshot || handling.entry.digits.size() < 2) return;
  give_or_refuse(handling, aimed_command(handling.game, handling.entry, aim).command);
}

void take_target_digit(Handling& handling, char digit) {
  const UnitRef by = shown_aim(handling).by.value();
  const std::optional<UnitRef> target = typed_unit(handling, opponent(by.side), digit);
  if (target &&
      (!answers_order(handling.game, handling.entry) || is_ordered_against(battle_in(handling.game), by, *target)))
    aim_at(handling, *target);
}

// The keypad has no letters: its . is cover, and its * is the flank, the move or the next kind of round.
void take_keypad_times(Handling& handling) {
  Aim& aim = shown_aim(handling);
  if (aim.melee) {
    aim.flank = !aim.flank;
  } else if (aim.shot.weapon == Weapon::musketry) {
    aim.moved = !aim.moved;
  } else {
    const std::vector<Weapon> rounds = rounds_to_offer(handling.game, handling.entry, aim);
    const Weapon other = aim.shot.weapon == rounds.front() ? rounds.back() : rounds.front();
    count_with(handling, handling.entry.counting ? other : aim.shot.weapon);
  }
}

bool take_full_aim_key(Handling& handling, Keystroke stroke) {
  if (is_digit(stroke)) {
    const bool counting =
        handling.entry.counting && !shown_aim(handling).melee && handling.aim.shot.weapon != Weapon::musketry;
    if (counting) {
      take_count_digit(handling, stroke.letter);
    } else {
      take_target_digit(handling, stroke.letter);
    }
  } else if (stroke.key == Key::pad_point) {
    bool& cover = cover_of(shown_aim(handling));
    cover = !cover;
  } else if (is_plus(stroke) && handling.entry.form) {
    Band& band = shown_aim(handling).shot.band;
    band = every<Band>().at((static_cast<std::size_t>(band) + 1) % names_in<Band>.size());
  } else if (stroke.key == Key::pad_times) {
    take_keypad_times(handling);
  } else {
    return false;
  }
  return true;
}

std::string working_of(const ShownGame& game, const Aim& aim) {
  if (aim.melee) return "A target that has not acted may fire, countercharge or evade.";
  const Throw thrown = throw_for(aim.shot, game.rules());
  if (aim.shot.weapon != Weapon::musketry) return say("{}: {}.", Counted{aim.shot.guns, "gun"}, thrown);
  return say("{} men{}: {}.", aim.shot.count, aim.shot.first_volley ? ", with their first volley" : "", thrown);
}

}  // namespace

LiveBanner full_aim_banner(const ShownGame& game, const Entry& entry, const Aim& aim) {
  const Battle& battle = battle_in(game);
  const UnitRef by = aim.by.value();
  LiveBanner banner{
      {.headline = say("{} {} {}", battle.label(by), aim.melee ? "charges" : "fires at", battle.label(aim.at.value())),
       .detail = working_of(game, aim),
       .hint = game.worded("For another target, type its number or click it on the roster.",
                           "For another target, tap it on the roster."),
       .side = by.side,
       .rule = aim.melee ? Rule::reaction : rule_of(aim.shot.weapon)},
      range_choices(game, entry, aim),
      take_full_aim_key};
  banner.put_first(aimed_choice(game, entry, aim));
  banner.choices.push_back(cancel_choice());
  add_options(game, entry, aim, banner);
  return banner;
}

void add_order_form(const ShownGame& game, const Entry& entry, const Aim& aim, LiveBanner& banner) {
  if (battle_in(game).positions || !waiting_order(battle_in(game))->needs_tape()) return;
  const Aim answer = aim_for_order(game.state, aim);
  std::vector<LiveChoice> choices = range_choices(game, entry, answer);
  choices.insert(choices.begin(), aimed_choice(game, entry, answer));
  // The prompt's first choice is its own guess at the shot or charge, or else that none is in reach.
  const bool none_is_likeliest = banner.choices.front().key == 'N';
  if (!none_is_likeliest) banner.choices.erase(banner.choices.begin());
  const bool goes_second = none_is_likeliest && !entry.target_given;
  if (none_is_likeliest) choices.front().key = 'G';
  banner.choices.insert(banner.choices.begin() + static_cast<int>(goes_second), choices.begin(), choices.end());
  banner.take_key = take_full_aim_key;
  if (waiting_order(battle_in(game))->kind != OrderKind::charge && !battle_in(game).charge && entry.retraced.empty())
    banner.view.hint = game.worded("For another unit, type its number.", "For another unit, tap it on the roster.");
  add_options(game, entry, answer, banner);
}

}  // namespace vedette::presenting
