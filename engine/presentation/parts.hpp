// What the controller's own files share. Front ends need only controller.hpp.
#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "engine/presentation/aiming.hpp"
#include "engine/presentation/banner_view.hpp"
#include "engine/presentation/input.hpp"

namespace vedette::presenting {

// One input being handled: what it may change, and what comes of it.
struct Handling {
  const ShownGame& game;
  Entry& entry;
  Aim& aim;
  std::optional<Effect> effect = {};
};

// Gives the losses in place of the dice that are awaited.
struct BeginResultOnly {};
// Between giving real dice as totals and giving their faces.
struct SwitchDiceEntry {};
using ChoiceAction = std::variant<Command, Form, Navigation, input::Cancel, BeginResultOnly, SwitchDiceEntry>;

// A choice of the banner, with what taking it does.
struct LiveChoice {
  std::string label;
  char key = 0;
  ChoiceAction action;
  Objection objection = {};
};

struct LiveOption {
  std::string label;
  char key = 0;
  bool on = false;
  std::function<void(Handling&)> take;
};

// The banner, with how it answers input. The view's choices are filled in last, from `choices`.
struct LiveBanner {
  BannerView view;
  std::vector<LiveChoice> choices = {};
  // It is asked before the choices' keys, and returns whether it took the key.
  bool (*take_key)(Handling&, Keystroke) = nullptr;
  void (*set_amount)(Handling&, std::size_t index, int value) = nullptr;
  std::vector<LiveOption> options = {};

  void put_first(LiveChoice choice) { choices.insert(choices.begin(), std::move(choice)); }
};

inline LiveChoice choice_of(const ShownGame& game, std::string label, char key, const Command& command) {
  return {std::move(label), key, command, game.check(command)};
}
// Has the input give the command, or else say why it cannot be given.
inline void give_or_refuse(Handling& handling, const Command& command) {
  handling.effect = command;
  if (const Objection objection = handling.game.check(command)) handling.effect = *objection;
}
inline LiveChoice cancel_choice() { return {"Cancel", 'X', input::Cancel{}}; }

// prompt_banner.cpp: the game's own prompt, while no form is open.
LiveBanner prompt_banner(const ShownGame& game, const Entry& entry, const Aim& aim);
// Digits name a square of a raid's map.
bool take_square_key(Handling& handling, Keystroke stroke);

// story_banner.cpp
LiveBanner past_banner(const ShownGame& game);
// Adds what has just befallen the raiders, and at the outset their briefing.
void add_raid_news(const ShownGame& game, BannerView& banner);

// digits.cpp
// Adds a digit to the number being typed, starting afresh if `known` does not know the longer number.
int typed_number(Entry& entry, char digit, const std::function<bool(int)>& known);
std::optional<UnitRef> typed_unit(Handling& handling, Side side, char digit);

// aiming.cpp
// Aims from the unit whose turn it is, with what the roster implies.
void reset_aim(Aim& aim, const GameState& state);
void set_attacker(Aim& aim, const GameState& state, UnitRef unit);
void set_target(Aim& aim, const GameState& state, UnitRef unit);
// The aim if it is an answer to the general's waiting order, and otherwise the likeliest answer.
Aim aim_for_order(const GameState& state, Aim aim);
// In the full game: brings the guns, the modifiers and the firers into line with the rest of the shot.
void complete_aim(Aim& aim, const GameState& state);
void pick_unit(Handling& handling, UnitRef unit);
void choose_attack(Aim& aim, const GameState& state, std::optional<Weapon> weapon);
void adjust_aim(Aim& aim, const GameState& state, const Aim& wanted);

// aim_form.cpp: a shot, charge or melee, with its target and range.
void open_aim_form(Handling& handling, Form form);
LiveBanner aim_banner(const ShownGame& game, const Entry& entry, const Aim& aim);

// full_aim_form.cpp: the same in the full game, and the answer to an order of the general's.
LiveBanner full_aim_banner(const ShownGame& game, const Entry& entry, const Aim& aim);
void add_order_form(const ShownGame& game, const Entry& entry, const Aim& aim, LiveBanner& banner);

// draft_form.cpp: a move on the field.
void open_draft(Handling& handling);
// T and C begin a draft that fires or charges.
bool take_aiming_key(Handling& handling, Keystroke stroke);
// A unit's number begins a draft of it.
bool take_deploying_key(Handling& handling, Keystroke stroke);
LiveBanner draft_banner(const ShownGame& game, const Draft& draft);

// picking.cpp: the full game's prompts that ask for a unit. Each returns whether this is one.
bool add_unit_picking(const ShownGame& game, const Entry& entry, LiveBanner& banner);
bool take_picked_unit(Handling& handling, UnitRef unit);

// totals_form.cpp: a shot's real dice as totals. Returns whether they are being given so.
bool add_totals_form(const ShownGame& game, const Entry& entry, const Aim& aim, LiveBanner& banner);

// group_form.cpp
void open_group_form(Handling& handling);
void lead_group(Handling& handling, CommanderId commander);
void tick(ActivateGroup& group, UnitId unit);
LiveBanner group_banner(const ShownGame& game, const Entry& entry);

// answer_form.cpp: real dice and cards.
void add_answer_form(const ShownGame& game, const Entry& entry, LiveBanner& banner);
void add_die(Handling& handling, Die die);
void add_rank(Handling& handling, Rank rank);
void add_suit(Handling& handling, Suit suit);
void erase_last(Entry& entry);

// mission_forms.cpp: scouting, detaching and advice.
LiveBanner scouting_banner(const ShownGame& game, const Entry& entry);
LiveBanner detaching_banner(const ShownGame& game, const Entry& entry);
void ask_for_advice(Handling& handling);
LiveBanner advice_banner(const ShownGame& game, const Entry& entry);
// Returns whether a form that wants a place is open.
bool take_place_on_map(Handling& handling, Point at);

// episode_forms.cpp
LiveBanner episode_result_banner(const ShownGame& game, const Entry& entry);

// result_forms.cpp: results that were worked out on the table.
void add_losses_form(const ShownGame& game, const Entry& entry, LiveBanner& banner);
LiveBanner survivors_banner(const ShownGame& game, const Entry& entry);

}  // namespace vedette::presenting
