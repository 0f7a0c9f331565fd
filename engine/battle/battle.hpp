// The state of a battle, and the questions that can be asked of it.
#pragma once

#include "engine/battle/field/state.hpp"
#include "engine/battle/full/state.hpp"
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
  fell_back,
  evaded,
  stalled,
  formed,
};
constexpr auto names_of(Mark) {
  return names("none", "moved", "fired", "moved_and_fired", "charged", "fought", "passed", "turned", "advanced", "held",
               "withdrew", "fell_back", "evaded", "stalled", "formed");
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
  Figures inflicted = {};                  // on the enemy, officers and all
  std::optional<Officers> vacancies = {};  // officers who had fallen before this battle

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
    field("inflicted", &UnitState::inflicted, Range{0, 1'000'000'000});
    field("vacancies", &UnitState::vacancies, Range{0, limits::officers_of_a_rank});
  }
};

struct Force {
  Army army;
  std::vector<UnitState> units;  // one for each of the army's units, in the same order
  std::vector<CommanderId> fallen;
  std::optional<Plan> plan;                 // for an automatic side
  std::vector<UnitId> marched_off = {};     // in a withdrawal: gone from the field, but not lost
  std::vector<Reinforcement> to_come = {};  // in a scenario: nor are these, which have yet to come on

  [[nodiscard]] bool has_fallen(CommanderId commander) const;
  // The units from left to right if the force has a line-up, otherwise as on the roster.
  [[nodiscard]] std::vector<UnitId> in_order() const;
  [[nodiscard]] int units_gone() const;
  [[nodiscard]] int units_lost() const { return units_gone() - count_of(marched_off) - count_of(to_come); }
  [[nodiscard]] bool has_marched_off(UnitId unit) const;

  bool operator==(const Force&) const = default;
  static void fields(auto&& field) {
    field("army", &Force::army);
    field("units", &Force::units);
    field("fallen", &Force::fallen);
    field("plan", &Force::plan);
    field("marched_off", &Force::marched_off);
    field("to_come", &Force::to_come);
  }
};

enum class System : std::uint8_t { card_driven, orders_only };
constexpr auto names_of(System) { return names("card_driven", "orders_only"); }

enum class Verdict : std::uint8_t { red, black, draw };
constexpr auto names_of(Verdict) { return names("red", "black", "draw"); }

// Empty for a draw.
constexpr std::optional<Side> winner_of(Verdict verdict) {
  if (verdict == Verdict::draw) return std::nullopt;
  return verdict == Verdict::red ? Side::red : Side::black;
}

// The reason that a battle's news gives for such a verdict.
inline constexpr std::string_view declared_by_player = "You declared the result.";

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
  bool surprise = false;                      // Black sits out the first sequence
  std::optional<FullGame> full = {};          // empty when it is played as the articles have it
  std::optional<Engagement> engagement = {};  // only in the full game
  std::optional<Positions> positions = {};    // on the field, which needs an engagement

  [[nodiscard]] bool knows(UnitRef ref) const { return ref.id.index() < forces[ref.side].units.size(); }
  [[nodiscard]] const Unit& unit(UnitRef ref) const { return forces[ref.side].army.units.at(ref.id.index()); }
  [[nodiscard]] const UnitState& state(UnitRef ref) const { return forces[ref.side].units.at(ref.id.index()); }
  UnitState& state(UnitRef ref) { return forces[ref.side].units.at(ref.id.index()); }
  // Null for a unit played by hand.
  [[nodiscard]] const UnitPlan* plan(UnitRef ref) const;
  [[nodiscard]] bool is_automatic(Side whose) const { return forces[whose].plan.has_value(); }
  // These two are only for the full game.
  [[nodiscard]] const Standing& standing(UnitRef ref) const {
    return full.value().sides[ref.side].units.at(ref.id.index());
  }
  Standing& standing(UnitRef ref) { return full.value().sides[ref.side].units.at(ref.id.index()); }
  // A unit's number and name: "#3 2nd Line", or in the full game "B3 2nd Line".
  [[nodiscard]] std::string label(UnitRef ref) const;
  // What the log calls a unit: its name, or in the full game its label.
  [[nodiscard]] std::string called(UnitRef ref) const;
  // A commander as a sentence has him. In the full game one who is listed by his formation is "Foot Brigade's
  // commander".
  [[nodiscard]] std::string called(Side whose, CommanderId commander) const;
  // The side's units that are still on the field, as `Force::in_order` gives them.
  [[nodiscard]] std::vector<UnitRef> on_field(Side whose) const;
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
    field("full", &Battle::full);
    field("engagement", &Battle::engagement);
    field("positions", &Battle::positions);
  }
};

// A unit's number with its side's letter, as it is typed: "R3" or "B3".
std::string lettered_number(Side side, int number);

Force muster(Army army, bool automatic, const BattleRules& rules);

// A scenario changes it for the size of the armies and its own length, so that night does not cut it short.
Minutes minutes_a_pack(const Battle& battle, const BattleRules& rules);
Minutes elapsed(const Battle& battle, const BattleRules& rules);
Minutes time_of_day(const Battle& battle, const BattleRules& rules);

// The unit that acts next when the side's card is turned. It is one of the activated group, if there is a group. Units
// that have failed their morale come first, and then the rest from left to right.
std::optional<UnitRef> unit_due(const Battle& battle, Side side);
std::optional<CommanderId> attached_brigadier(const Battle& battle, UnitRef unit);
// The first commander of any rank who is attached to the unit and has not fallen.
std::optional<CommanderId> attached_commander(const Battle& battle, UnitRef unit);
// The units that a commander could activate together.
std::vector<UnitId> waiting_under(const Battle& battle, Side side, CommanderId commander);
// Whether a commander of the acting side has several such units.
bool could_act_as_group(const Battle& battle);

// The side that is played by hand: Red, if both are or neither is.
Side players_side(const Battle& battle);
// Whether the side is making the full game's fighting retreat.
bool is_retreating(const Battle& battle, Side side);
// How many more units the side must lose to be beaten: 0 or less if it has.
int units_from_defeat(const Battle& battle, const BattleRules& rules, Side side);

struct Losses {
  Figures figures;
  int officers = 0, generals = 0, units = 0;
};
// The officers of each rank who have fallen in this battle.
Officers officers_lost(const Force& force, UnitId unit);
Losses losses_of(const Force& force);
// The rank and file that the roster shows to be lost, and all that were mustered.
std::pair<Figures, Figures> possible_losses(const Force& force);
std::string printable(const Losses& losses);
// The army with its present strengths, for the next battle. Each fallen officer's place is filled from below, which
// takes a man from the ranks. Fallen generals are left out, and so is a unit that then has no men.
Army survivors(const Force& force);
std::string printable(Verdict verdict);
// A draw, if there is no winner.
Verdict verdict_for(std::optional<Side> winner);

}  // namespace vedette
