#include "engine/battle/battle.hpp"

#include <algorithm>

namespace vedette {

bool Force::has_fallen(CommanderId commander) const { return std::ranges::count(fallen, commander) > 0; }

std::vector<UnitId> Force::in_order() const {
  if (plan && !plan->line_up.empty()) return plan->line_up;
  std::vector<UnitId> ids(units.size());
  for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = UnitId::at(i);
  return ids;
}

int Force::units_gone() const { return static_cast<int>(std::ranges::count(units, Morale::gone, &UnitState::morale)); }

bool Force::has_marched_off(UnitId unit) const { return std::ranges::count(marched_off, unit) > 0; }

const UnitPlan* Battle::plan(UnitRef ref) const {
  const auto& side_plan = forces[ref.side].plan;
  return side_plan ? &side_plan->of(ref.id) : nullptr;
}

std::string lettered_number(Side side, int number) { return say("{}{}", printable(side).front(), number); }

std::string Battle::label(UnitRef ref) const {
  const std::string name = excerpt(unit(ref).name, 28);
  if (full) return say("{} {}", lettered_number(ref.side, unit(ref).number), name);
  return say("#{} {}", unit(ref).number, name);
}

std::string Battle::called(UnitRef ref) const { return full ? label(ref) : unit(ref).name; }

std::string Battle::called(Side whose, CommanderId commander) const {
  const std::string& name = forces[whose].army.commanders.at(commander.index()).name;
  return full && is_formation(name) ? name + "'s commander" : name;
}

std::vector<UnitRef> Battle::on_field(Side whose) const {
  std::vector<UnitRef> refs;
  for (const UnitId id : forces[whose].in_order()) {
    if (state({whose, id}).on_field()) refs.push_back({whose, id});
  }
  return refs;
}

std::vector<UnitRef> Battle::all_units() const {
  std::vector<UnitRef> refs;
  for (const Side owner : every<Side>()) {
    for (const UnitId id : forces[owner].in_order()) refs.push_back({owner, id});
  }
  return refs;
}

Force muster(Army army, bool automatic, const BattleRules& rules) {
  Force force{.army = std::move(army)};
  for (const Unit& unit : force.army.units) force.units.push_back({.strength = unit.strength});
  if (automatic) force.plan = make_plan(force.army, rules.enemy);
  return force;
}

Minutes minutes_a_pack(const Battle& battle, const BattleRules& rules) {
  const Minutes usual = rules.battle.minutes_a_pack;
  if (!battle.engagement) return usual;
  constexpr int usual_sequences = 10;
  const int units = count_of(battle.forces[Side::red].units) + count_of(battle.forces[Side::black].units);
  const int sequences = std::max(battle.engagement->scenario->sequences, usual_sequences);
  const int minutes = usual.value * 2 * rules.field.usual_army * usual_sequences / (std::max(units, 1) * sequences);
  return Minutes{std::clamp(minutes, 1, 2 * usual.value)};
}

Minutes elapsed(const Battle& battle, const BattleRules& rules) {
  if (battle.system != System::card_driven) return battle.clock_offset;
  const Minutes a_pack = minutes_a_pack(battle, rules);
  const Minutes by_cards =
      a_pack * battle.pack.passes + Minutes{a_pack.value * battle.pack.turned / battle.pack.size()};
  return battle.clock_offset + by_cards;
}

Minutes time_of_day(const Battle& battle, const BattleRules& rules) {
  return Minutes{rules.battle.first_hour * 60} + elapsed(battle, rules);
}

std::optional<UnitRef> unit_due(const Battle& battle, Side side) {
  std::optional<UnitRef> first;
  const bool grouped = side == battle.side && !battle.group.empty();
  const std::vector<UnitId> candidates = grouped ? battle.group : battle.forces[side].in_order();
  for (const UnitId id : candidates) {
    const UnitState& state = battle.state({side, id});
    if (!state.waiting()) continue;
    if (state.shaken()) return UnitRef{side, id};
    if (!first) first = UnitRef{side, id};
  }
  return first;
}

std::optional<CommanderId> attached_brigadier(const Battle& battle, UnitRef unit) {
  const Force& force = battle.forces[unit.side];
  for (std::size_t i = 0; i < force.army.commanders.size(); ++i) {
    const Commander& commander = force.army.commanders[i];
    const bool attached = commander.rank == CommanderRank::brigadier && commander.attached_to == unit.id;
    if (attached && !force.has_fallen(CommanderId::at(i))) return CommanderId::at(i);
  }
  return std::nullopt;
}

std::optional<CommanderId> attached_commander(const Battle& battle, UnitRef unit) {
  const Force& force = battle.forces[unit.side];
  for (CommanderId id; id.index() < force.army.commanders.size(); ++id.number) {
    if (force.army.commanders[id.index()].attached_to == unit.id && !force.has_fallen(id)) return id;
  }
  return std::nullopt;
}

std::vector<UnitId> waiting_under(const Battle& battle, Side side, CommanderId commander) {
  std::vector<UnitId> ids = battle.forces[side].in_order();
  std::erase_if(ids, [&](UnitId id) {
    return !commands(battle.forces[side].army, commander, id) || !battle.state({side, id}).waiting();
  });
  return ids;
}

bool could_act_as_group(const Battle& battle) {
  if (!battle.group.empty()) return false;
  const Force& force = battle.forces[battle.side];
  for (CommanderId id; id.index() < force.army.commanders.size(); ++id.number) {
    if (!force.has_fallen(id) && waiting_under(battle, battle.side, id).size() > 1) return true;
  }
  return false;
}

Side players_side(const Battle& battle) {
  return battle.is_automatic(Side::red) && !battle.is_automatic(Side::black) ? Side::black : Side::red;
}

bool is_retreating(const Battle& battle, Side side) {
  const auto& plan = battle.forces[side].plan;
  return battle.full && plan && plan->order == Order::withdraw;
}

int units_from_defeat(const Battle& battle, const BattleRules& rules, Side side) {
  const Force& force = battle.forces[side];
  const Percent share = is_retreating(battle, side) ? rules.tabletop.withdrawal_lost : rules.battle.units_lost;
  return (count_of(force.units) * share.value + 99) / 100 - force.units_lost();
}

Officers officers_lost(const Force& force, UnitId unit) {
  const UnitState& now = force.units.at(unit.index());
  Officers lost = force.army.units.at(unit.index()).strength.officers;
  for (const OfficerRank rank : every<OfficerRank>()) {
    lost[rank] -= now.strength.officers[rank];
    if (now.vacancies) lost[rank] = std::max(0, lost[rank] - (*now.vacancies)[rank]);
  }
  return lost;
}

Losses losses_of(const Force& force) {
  Losses losses{.generals = count_of(force.fallen), .units = force.units_lost()};
  for (std::size_t i = 0; i < force.units.size(); ++i) {
    const Strength& mustered = force.army.units.at(i).strength;
    losses.figures += mustered.figures - force.units[i].strength.figures;
    losses.officers += head_count(officers_lost(force, UnitId::at(i)));
  }
  return losses;
}

std::pair<Figures, Figures> possible_losses(const Force& force) {
  return {std::max(Figures{}, losses_of(force).figures), rank_and_file(force.army)};
}

std::string printable(const Losses& losses) {
  std::vector<std::string> parts{printable(Counted{losses.figures.value, "man", "men"})};
  for (const Counted& part :
       {Counted{losses.officers, "officer"}, Counted{losses.generals, "general"}, Counted{losses.units, "unit"}}) {
    if (part.count > 0) parts.push_back(printable(part));
  }
  return listed(parts);
}

Army survivors(const Force& force) {
  Army army = force.army;
  for (std::size_t i = force.units.size(); i-- > 0;) {
    // Morale counts the officers lost since the muster, so a unit mustered without them would be the harder to shake.
    Strength& strength = army.units.at(i).strength;
    strength.figures = force.units[i].strength.everyone() - Figures{strength.officer_count()};
    if (!strength.figures.any()) remove_unit(army, UnitId::at(i));
  }
  for (std::size_t i = army.commanders.size(); i-- > 0;) {
    if (force.has_fallen(CommanderId::at(i))) remove_commander(army, CommanderId::at(i));
  }
  return army;
}

Verdict verdict_for(std::optional<Side> winner) {
  if (!winner) return Verdict::draw;
  return winner == Side::red ? Verdict::red : Verdict::black;
}

std::string printable(Verdict verdict) {
  constexpr Per<Verdict, std::string_view> words{names("Red wins", "Black wins", "A draw")};
  return std::string(words[verdict]);
}

}  // namespace vedette
