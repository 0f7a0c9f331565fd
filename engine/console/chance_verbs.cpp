#include <utility>

#include "engine/console/verbs.hpp"

namespace vedette::verbs {
namespace {

std::optional<Source> maybe_source(Words& words) {
  if (words.accept({"mine", "me", "real", "manual"})) return Source::player;
  if (words.accept({"auto", "computer"})) return Source::computer;
  return std::nullopt;
}

Reply give_dice(const Typed& typed) {
  const Table& table = typed.state().table;
  SetSources sources{table.dice, table.cards};
  const auto only = typed.words.maybe<Side>();
  const auto source = maybe_source(typed.words);
  if (!only && !source) return typed.submit(GiveDice{parse_dice(typed.words.rest())});
  for (const Side side : every<Side>()) {
    if (!only || only == side) sources.dice[side] = source.value_or(Source::player);
  }
  return typed.submit(sources);
}

Reply give_cards(const Typed& typed) {
  if (const auto source = maybe_source(typed.words)) return typed.submit(SetSources{typed.state().table.dice, *source});
  return typed.submit(GiveCards{parse_cards(typed.words.rest())});
}

Victim take_victim(Words& words) {
  if (words.accept({"men", "man", "soldiers"})) return Victim::soldier;
  if (words.accept({"subalterns"})) return Victim::subaltern;
  for (const auto& [word, victim] : {std::pair{"minor", Victim::minor_officer}, {"major", Victim::major_officer}}) {
    if (!words.accept({word})) continue;
    words.accept({"officer", "officers"});
    return victim;
  }
  return words.choice<Victim>();
}

Reply give_result(const Typed& typed) {
  Words& words = typed.words;
  if (words.accept({"pass", "passed", "passes"})) return typed.submit(GiveMorale{Morale::steady});
  if (const auto morale = words.maybe<Morale>()) return typed.submit(GiveMorale{*morale});
  const int first = words.number("the casualties");
  if (words.done()) return typed.submit(GiveHits{first});
  if (const auto second = words.maybe_number())
    return typed.submit(GiveMeleeLosses{{{Figures{first}, Figures{*second}}}});
  GiveLosses losses;
  for (std::optional<int> count = first; count; count = words.maybe_number()) {
    const Victim victim = take_victim(words);
    if (std::exchange(losses.casualties[victim], *count) != 0) reject("Give the {}s once, as one number.", victim);
    words.accept({"and"});
  }
  return typed.submit(losses);
}

constexpr Scope chance = Scope::chance;
constexpr std::array chance_table{
    Verb{chance, "dice die", "dice 5 3 6 | dice [red | black] mine | auto",
         "Gives the dice that are asked for, or says who rolls. The word \"dice\" may be left out.", give_dice},
    Verb{chance, "cards card", "cards 7c 10h q | cards mine | auto",
         "Gives the cards that are asked for, or says who turns them.", give_cards},
    Verb{chance, "insist", "insist CARDS", "Gives cards although one has already been turned.",
         [](const Typed& typed) {
           return typed.submit(GiveCards{parse_cards(typed.words.rest()), true});
         }},
    Verb{chance, "result", "result 5 | result 4 men 1 minor | result 2 3 | result pass | hold | fall back",
         "Skips the dice: a shot's casualties, exactly who fell, each side's losses in a melee, or a morale test.",
         give_result},
    Verb{chance, "total", "total 14",
         "Gives what a shot's dice come to, in place of their faces. Vedette then turns the cards.",
         [](const Typed& typed) { return typed.submit(GiveTotal{typed.words.number("the total")}); }},
    Verb{chance, "reroll shake", "reroll",
         "After an undo, shakes the dice so that they do not fall the same way again.", give<Shake>},
};

}  // namespace

std::span<const Verb> chance_verbs() { return chance_table; }

}  // namespace vedette::verbs
