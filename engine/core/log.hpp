// The game's log: what happened at each step, under which rule, and with which dice and cards.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/card.hpp"
#include "engine/core/quantity.hpp"
#include "engine/core/text.hpp"

namespace vedette {

// The rule behind a log entry. game/reference.cpp has each one's text and origin.
enum class Rule : std::uint8_t {
  deployment,
  army_order,
  unit_orders,
  activation,
  sequence,
  group,
  charge,
  clock,
  joker,
  moves,
  musketry,
  roundshot,
  templates,
  who_falls,
  melee,
  morale,
  battle_end,
  raid_setup,
  raid_move,
  markers,
  contact,
  pursuit,
  fight,
  demolition,
  raid_end,
  highlighted,
  last_word,
  // The full game's.
  secret_plan,
  general_orders,
  doctrine,
  reckoning,
  ask_general,
  reaction,
  close_combat,
  cavalry_pursuit,
  troop_classes,
  batteries,
  events,
  rearguard,
  // Those of scenarios and the field.
  scenarios,
  field_ground,
  field_moves,
  field_fire,
  field_general,
  // A mission's.
  mission_tasks,
  alarm,
  being_seen,
  scouting,
  detachments,
  horses,
  mission_fight,
  mission_result,
  advice,
  // A campaign's.
  road,
  campaign_raids,
  his_raid,
  episodes,
  aftermath,
  honours,
  his_commander,
};
constexpr auto names_of(Rule) {
  return names("deployment", "army_order", "unit_orders", "activation", "sequence", "group", "charge", "clock", "joker",
               "moves", "musketry", "roundshot", "templates", "who_falls", "melee", "morale", "battle_end",
               "raid_setup", "raid_move", "markers", "contact", "pursuit", "fight", "demolition", "raid_end",
               "highlighted", "last_word", "secret_plan", "general_orders", "doctrine", "reckoning", "ask_general",
               "reaction", "close_combat", "cavalry_pursuit", "troop_classes", "batteries", "events", "rearguard",
               "scenarios", "field_ground", "field_moves", "field_fire", "field_general", "mission_tasks", "alarm",
               "being_seen", "scouting", "detachments", "horses", "mission_fight", "mission_result", "advice", "road",
               "campaign_raids", "his_raid", "episodes", "aftermath", "honours", "his_commander");
}

constexpr bool is_of_mission(Rule rule) { return rule >= Rule::mission_tasks && rule <= Rule::advice; }
constexpr bool is_of_campaign(Rule rule) { return rule >= Rule::road; }

// How much a log entry matters. The report leaves out each `detail`, and the timeline marks each `highlight`.
enum class Weight : std::uint8_t { detail, story, highlight };
constexpr auto names_of(Weight) { return names("detail", "story", "highlight"); }

struct Moment {
  int turn = 0;                  // of a raid; 0 outside one
  std::optional<Minutes> clock;  // of a battle, from midnight

  bool operator==(const Moment&) const = default;
};
std::string clock_face(Minutes from_midnight);
// "10:25", "Turn 5", or nothing.
std::string printable(const Moment& moment);

struct LogEntry {
  Rule rule = Rule::last_word;
  Weight weight = Weight::story;
  Moment moment;
  std::string text;
  Dice dice;
  Cards cards;
  Step step;  // set when the step is stored

  bool operator==(const LogEntry&) const = default;
};

// Its text, with its dice and cards if that does not spell them out.
std::string wording_of(const LogEntry& entry);

// Collects the log entries of one step. A silent log formats nothing, which is what makes simulation quick.
class Log {
 public:
  static Log silent() {
    Log log;
    log.wanted_ = false;
    return log;
  }

  [[nodiscard]] bool wanted() const { return wanted_; }
  [[nodiscard]] const std::vector<LogEntry>& entries() const { return entries_; }
  void set_moment(Moment moment) { moment_ = moment; }
  // A raid's fight stays within its turn.
  void set_clock(std::optional<Minutes> clock) { moment_.clock = clock; }

  // Attaches the dice and cards to the next entry that is added.
  void show(const Dice& dice, const Cards& cards);

  template <class... Args>
  void add(Rule rule, Weight weight, Wording<Args...> wording, const Args&... args) {
    if (wanted_) append(rule, weight, say<Args...>(wording, args...));
  }

 private:
  void append(Rule rule, Weight weight, std::string text);

  bool wanted_ = true;
  Moment moment_;
  Dice dice_;
  Cards cards_;
  std::vector<LogEntry> entries_;
};

}  // namespace vedette
