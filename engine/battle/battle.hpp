// The state of a battle, and the questions that can be asked of it.
#pragma once

#include "engine/battle/rules.hpp"
#include "engine/core/log.hpp"

namespace vedette {

// What a unit did with its activation.
enum class Mark : std::uint8_t {
  none,
  moved,
  fired,
  moved_and_fired,
  charged,
  fought,
  passed,
  turned,
  advanced,
  held,
  withdrew,
  fell_back
};
constexpr auto names_of(Mark) {
  return names("none", "moved", "fired", "moved_and_fired", "charged", "fought", "passed", "turned", "advanced", "held",
               "withdrew", "fell_back");
}

enum class Morale : std::uint8_t { steady, hold, fall_back, gone };
constexpr auto names_of(Morale) { return names("steady", "hold", "fall_back", "gone"); }

// A unit as it stands now. The army keeps it as it was mustered.
struct UnitState {
  Strength strength;
  Mark mark = Mark::none;
  Morale morale = Morale::steady;
  bool must_test = false;
  bool has_fired = false;
  int failed_rallies = 0;
  int generals_lost = 0;

  [[nodiscard]] bool on_field() const { return morale != Morale::gone; }
  [[nodiscard]] bool shaken() const { return morale == Morale::hold || morale == Morale::fall_back; }
  [[nodiscard]] bool waiting() const { return on_field() && mark == Mark::none; }

  bool operator==(const UnitState&) const = default;
  static void fields(auto&& field) {
    field("strength", &UnitState::strength);
    field("mark", &UnitState::mark);
    field("morale", &UnitState::morale);
    field("must_test", &UnitState::must_test);
    field("has_fired", &UnitState::has_fired);
    field("failed_rallies", &UnitState::failed_rallies);
    field("generals_lost", &UnitState::generals_lost);
  }
};

struct Force {
  Army army;
  std::vector<UnitState> units;  // one for each of the army's units, in the same order
  std::vector<CommanderId> fallen;
  std::optional<Plan> plan;  // for an automatic side

  [[nodiscard]] bool has_fallen(CommanderId commander) const;
  // The units from left to right if the force has a line-up, otherwise as on the roster.
  [[nodiscard]] std::vector<UnitId> in_order() const;
  [[nodiscard]] int units_gone() const;

  bool operator==(const Force&) const = default;
  static void fields(auto&& field) {
    field("army", &Force::army);
    field("units", &Force::units);
    field("fallen", &Force::fallen);
    field("plan", &Force::plan);
  }
};

struct UnitRef {
  Side side = Side::red;
  UnitId id;

  bool operator==(const UnitRef&) const = default;
  static void fields(auto&& field) {
    field("side", &UnitRef::side);
    field("unit", &UnitRef::id);
  }
};

enum class BattlePhase : std::uint8_t {
  muster,
  repositioning,
  reserve,
  drawing,  // dice or cards are awaited
  moving,   // orders have been given, and the player's own rules run the move
  acting,
  contact,
  melee,
  result,
  event,
  interlude,
  over,
};
constexpr auto names_of(BattlePhase) {
  return names("muster", "repositioning", "reserve", "drawing", "moving", "acting", "contact", "melee", "result",
               "event", "interlude", "over");
}

enum class System : std::uint8_t { card_driven, orders_only };
constexpr auto names_of(System) { return names("card_driven", "orders_only"); }

enum class Verdict : std::uint8_t { red, black, draw };
constexpr auto names_of(Verdict) { return names("red", "black", "draw"); }

// One unit firing on, charging or fighting another.
struct Exchange {
  UnitRef by, at;
  std::optional<CommanderId> brigadier, general;  // the commanders on the target's side who may be hit
  std::optional<BattlePhase> resume;              // where play goes on, if not with the next activation

  bool operator==(const Exchange&) const = default;
  static void fields(auto&& field) {
    field("by", &Exchange::by);
    field("at", &Exchange::at);
    field("brigadier", &Exchange::brigadier);
    field("general", &Exchange::general);
    field("resume", &Exchange::resume);
  }
};

struct Battle {
  Per<Side, Force> forces;
  System system = System::card_driven;
  BattlePhase phase = BattlePhase::muster;
  Side side = Side::red;  // the side that is deploying, acting, or favoured by an event
  int sequence = 0;
  Pack pack;
  Minutes clock_offset;
  std::vector<UnitId> group;  // the units of `side` that are activated together
  std::optional<Exchange> exchange, charge;
  std::vector<UnitRef> testing;
  std::vector<std::string> news;  // the event, the sequence's morale results, or why the battle ended
  std::optional<Verdict> verdict;
  bool between_sequences = false;
  bool playing_on = false;
  Minutes extra_light;
  bool surprise = false;  // Black sits out the first sequence

  [[nodiscard]] bool knows(UnitRef ref) const { return ref.id.index() < forces[ref.side].units.size(); }
  [[nodiscard]] const Unit& unit(UnitRef ref) const { return forces[ref.side].army.units.at(ref.id.index()); }
  [[nodiscard]] const UnitState& state(UnitRef ref) const { return forces[ref.side].units.at(ref.id.index()); }
  UnitState& state(UnitRef ref) { return forces[ref.side].units.at(ref.id.index()); }
  // Null for a unit played by hand.
  [[nodiscard]] const UnitPlan* plan(UnitRef ref) const;
  // A unit's number and name: "#3 2nd Line".
  [[nodiscard]] std::string label(UnitRef ref) const;
  // Red's units, then Black's, each as `Force::in_order` gives them.
  [[nodiscard]] std::vector<UnitRef> all_units() const;

  bool operator==(const Battle&) const = default;
  static void fields(auto&& field) {
    field("forces", &Battle::forces);
    field("system", &Battle::system);
    field("phase", &Battle::phase);
    field("side", &Battle::side);
    field("sequence", &Battle::sequence);
    field("pack", &Battle::pack);
    field("clock_offset", &Battle::clock_offset, Range{-100'000'000, 100'000'000});
    field("group", &Battle::group);
    field("exchange", &Battle::exchange);
    field("charge", &Battle::charge);
    field("testing", &Battle::testing);
    field("news", &Battle::news);
    field("verdict", &Battle::verdict);
    field("between_sequences", &Battle::between_sequences);
    field("playing_on", &Battle::playing_on);
    field("extra_light", &Battle::extra_light, Range{0, 100'000'000});
    field("surprise", &Battle::surprise);
  }
};

Force muster(Army army, bool automatic, const BattleRules& rules);

Minutes elapsed(const Battle& battle, const BattleRules& rules);
Minutes time_of_day(const Battle& battle, const BattleRules& rules);

// The unit that acts next when the side's card is turned. It is one of the activated group, if there is a group. Units
// that have failed their morale come first, and then the rest from left to right.
std::optional<UnitRef> unit_due(const Battle& battle, Side side);
std::optional<CommanderId> attached_brigadier(const Battle& battle, UnitRef unit);
// The units that a commander could activate together.
std::vector<UnitId> waiting_under(const Battle& battle, Side side, CommanderId commander);

struct Losses {
  Figures figures;
  int officers = 0, generals = 0, units = 0;
};
Losses losses_of(const Force& force);
std::string printable(const Losses& losses);
// The army with its present strengths, for the next battle. Each fallen officer's place is filled from below, which
// takes a man from the ranks. Fallen generals are left out, and so is a unit that then has no men.
Army survivors(const Force& force);
std::string printable(Verdict verdict);

}  // namespace vedette
