// What a front end can tell the controller, and what the controller can ask of it in return.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "engine/presentation/entry.hpp"
#include "engine/presentation/keystroke.hpp"

namespace vedette {
namespace input {

struct Choose {
  std::size_t index;  // in BannerView::choices
};
// Drops whatever was being entered or aimed.
struct Cancel {};
// A unit of the roster. It becomes the one that acts, or the target.
struct PickUnit {
  UnitRef unit;
};

// For an AnswerForm.
struct EnterDie {
  Die die;
};
struct EnterRank {
  Rank rank;
};
struct EnterSuit {
  Suit suit;
};
struct EraseLast {};

struct SetAmount {
  std::size_t index;  // in BannerView::amounts
  int value;
};

struct SwitchOption {
  std::size_t index;  // in BannerView::options
};

// For a GroupForm.
struct LeadGroup {
  CommanderId commander;
};
struct TickUnit {
  UnitId unit;
};
struct TickNone {};

// For the calculator.
struct ChooseAttack {
  std::optional<Weapon> weapon;  // none for a melee
};
struct UseBareNumbers {
  bool bare;
};
struct SwapParties {};
// The shot, the clash and who is near the target are taken from it. The units and the kind of attack are not.
struct AdjustAim {
  Aim aim;
};

// For the field. A draft is kept as a ghost to go on with, or carried out at once.
struct HoldDraft {
  Draft draft;
};
struct GiveDraft {
  Draft draft;
};

// For the raid's map.
struct AddWaypoint {
  Point at;
};
// While a square to scout or a decoy's place is being chosen, it gives that.
struct RideTo {
  Point at;
};
struct AvoidMarkers {
  bool on;
};

}  // namespace input

using Input = std::variant<Keystroke, input::Choose, input::Cancel, input::PickUnit, input::EnterDie, input::EnterRank,
                           input::EnterSuit, input::EraseLast, input::SetAmount, input::LeadGroup, input::TickUnit,
                           input::TickNone, input::ChooseAttack, input::UseBareNumbers, input::SwapParties,
                           input::AdjustAim, input::AddWaypoint, input::RideTo, input::SwitchOption, input::HoldDraft,
                           input::GiveDraft, input::AvoidMarkers>;

// Something for the front end to do that is no command of the game.
enum class Navigation : std::uint8_t {
  show_armies,
  show_story,
  show_calculator,
  play_or_pause,
  play_on_in_copy,
  back_to_now,
  play_on_with_fresh_dice,
  raid_again,
  choose_raid,
};

// A command to apply, a refusal to show, or somewhere to go.
using Effect = std::variant<Command, Refusal, Navigation>;

struct Response {
  bool taken = false;  // if not, the input means nothing here, and the front end may find a use for a key
  std::optional<Effect> effect;
};

}  // namespace vedette
