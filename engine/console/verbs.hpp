// The tables of typed commands, and what each command is given to work with.
#pragma once

#include "engine/console/typed.hpp"
#include "engine/console/words.hpp"

namespace vedette::verbs {

// A line being carried out.
struct Typed {
  Session& session;
  Words& words;

  [[nodiscard]] const GameState& state() const { return session.state(); }
  // These throw BadInput if there is none.
  [[nodiscard]] const Battle& battle() const;
  [[nodiscard]] const Raid& raid() const;
  // Refuses any words left over, then applies the command.
  [[nodiscard]] Reply submit(const Command& command) const;
};

Reply reply_to(const Objection& objection);

enum class Scope : std::uint8_t { game, chance, fire, battle, raid, full, field, mission, campaign };
constexpr auto names_of(Scope) {
  return names("game", "chance", "fire", "battle", "raid", "full", "field", "mission", "campaign");
}

// Runs a verb that takes no words.
template <class Bare>
Reply give(const Typed& typed) {
  return typed.submit(Bare{});
}

template <Deed Done>
Reply deed(const Typed& typed) {
  return typed.submit(Do{Done});
}

struct Verb {
  Scope scope;
  std::string_view names;  // separated by spaces; the first is the usual one
  std::string_view usage, help;
  Reply (*run)(const Typed& typed);
};

std::span<const Verb> game_verbs();
std::span<const Verb> chance_verbs();
std::span<const Verb> fire_verbs();
std::span<const Verb> battle_verbs();
std::span<const Verb> raid_verbs();
std::span<const Verb> full_game_verbs();
std::span<const Verb> field_verbs();
std::span<const Verb> mission_verbs();
std::span<const Verb> campaign_verbs();

Reply new_mission(const Typed& typed);
Reply new_campaign(const Typed& typed);
Reply help(const Typed& typed);

// "American civil war" becomes "american_civil_war".
std::string period_key(std::string_view typed);

// `3`, `#3`, `r3`, `black 3`, or a unit's name. A bare number is looked for on the `usual` side.
UnitRef take_unit(const Typed& typed, Side usual);
UnitRef take_unit(Words& words, const Battle& battle, Side usual);
// The unit that is being activated. Throws BadInput if there is none.
UnitRef understood_unit(const Typed& typed);
CommanderId take_commander(const Typed& typed, Side side);
// The side named, or else the automatic one.
Side take_enemy_side(const Typed& typed);

}  // namespace vedette::verbs
