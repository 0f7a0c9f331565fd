#include "engine/console/verbs.hpp"
#include "engine/files/encoding.hpp"
#include "engine/game/prompt.hpp"

namespace vedette::verbs {

UnitRef take_unit(const Typed& typed, Side usual) { return take_unit(typed.words, typed.battle(), usual); }

UnitRef take_unit(Words& words, const Battle& battle, Side usual) {
  std::optional<Side> side = words.maybe<Side>();
  const std::string given = words.take_item("a unit");
  const std::string word = folded(given);
  std::string_view digits = word;
  if (digits.starts_with('r') || digits.starts_with('b') || digits.starts_with('#')) digits.remove_prefix(1);
  const auto number = whole_number(digits);
  if (number && (word[0] == 'r' || word[0] == 'b')) {
    const Side lettered = word[0] == 'r' ? Side::red : Side::black;
    if (side && side != lettered) reject(R"("{}" is {}'s unit, not {}'s.)", excerpt(given), lettered, *side);
    side = lettered;
  }
  if (number && !side) side = usual;

  // A whole name goes before the start of one, and the usual side before the other.
  std::vector<UnitRef> found;
  for (const bool whole : {true, false}) {
    for (const Side where : {side.value_or(usual), side.value_or(opponent(usual))}) {
      if (!found.empty()) break;
      for (const UnitId id : battle.forces[where].in_order()) {
        const Unit& unit = battle.unit({where, id});
        const std::string name = folded(unit.name);
        const bool named_so = whole ? name == word : name.starts_with(word);
        if (number ? unit.number == *number : named_so) found.push_back({where, id});
      }
    }
  }
  if (found.size() == 1) return found.front();
  if (found.size() > 1)
    reject(R"("{}" could be {} or {}. Use its number.)", excerpt(given), battle.label(found[0]),
           battle.label(found[1]));
  if (number) reject("{} has no unit {}.", *side, *number);
  reject(R"(No unit is called "{}". Use its number, as in r3 or b3.)", excerpt(given));
}

UnitRef understood_unit(const Typed& typed) {
  const std::optional<UnitRef> active = active_unit(typed.state());
  if (!active) reject("No unit is being activated just now.");
  return *active;
}

Side take_enemy_side(const Typed& typed) {
  const auto& forces = typed.battle().forces;
  const bool only_red_is_automatic = forces[Side::red].plan && !forces[Side::black].plan;
  return typed.words.maybe<Side>().value_or(only_red_is_automatic ? Side::red : Side::black);
}

CommanderId take_commander(const Typed& typed, Side side) {
  const auto& commanders = typed.battle().forces[side].army.commanders;
  const std::string wanted = typed.words.done() ? "" : folded(typed.words.take_item("a commander"));
  std::vector<std::string> known;
  for (std::size_t i = 0; i < commanders.size(); ++i) {
    const CommanderId id = CommanderId::at(i);
    if (!wanted.empty() && (whole_number(wanted) == id.number ||
                            (!whole_number(wanted) && folded(commanders[i].name).starts_with(wanted))))
      return id;
    known.push_back(say("{} for {}", id, commanders[i].name));
  }
  if (known.empty()) reject("{} has no commanders.", side);
  reject("Say which of {}'s commanders: {}.", side, listed(known, "or"));
}

}  // namespace vedette::verbs
