// House rules that disagree with each other, and classes, periods and events that lack something.
#include <algorithm>

#include "engine/game/state.hpp"

namespace vedette {
namespace {

constexpr std::string_view bands_out_of_order = "each band must reach at least as far as the one before";

// An entry that lacks what it needs may be a misspelt change to another.
template <class Entry>
RuleFault incomplete(std::string_view kind, const std::string& name, std::string_view need, Named<Entry> entries) {
  entries.erase(name);
  RuleFault fault{say("{}.{}", kind, name), say("a new {} needs {}", kind, need)};
  if (!entries.empty()) fault.reason += say(R"(. Or did you mean to change "{}"?)", nearest_name(name, entries));
  return fault;
}

template <class Entry>
std::optional<RuleFault> unknown_among(const std::optional<std::vector<std::string>>& given, std::string key,
                                       std::string_view kind, const Named<Entry>& entries) {
  for (const std::string& name : given.value_or(std::vector<std::string>{})) {
    if (entries.contains(name)) continue;
    return RuleFault{std::move(key), say(R"("{}" is not a known {}. Did you mean "{}"?)", excerpt(name), kind,
                                         nearest_name(name, entries))};
  }
  return std::nullopt;
}

std::optional<RuleFault> fault_in_bands(const std::optional<Per<Band, Distance>>& bands, std::string key) {
  if (bands && !std::ranges::all_of(bands->rows, &Distance::any))
    return RuleFault{std::move(key), "give short, medium and long"};
  if (bands && !std::ranges::is_sorted(bands->rows)) return RuleFault{std::move(key), std::string(bands_out_of_order)};
  return std::nullopt;
}

std::optional<RuleFault> fault_in_classes(const BattleRules& rules) {
  for (const auto& [name, entry] : rules.classes) {
    if (!entry.type) return incomplete("class", name, R"(a type, as in type = "cavalry")", rules.classes);
    if (auto fault = fault_in_bands(entry.range, say("class.{}.range", name))) return fault;
    if (auto fault = unknown_among(entry.periods, say("class.{}.periods", name), "period", rules.periods)) return fault;
  }
  return std::nullopt;
}

std::optional<RuleFault> fault_in_periods(const BattleRules& rules) {
  for (const auto& [name, entry] : rules.periods) {
    if (trimmed(entry.title.value_or("")).empty()) return incomplete("period", name, "a title", rules.periods);
    if (auto fault = fault_in_bands(entry.range, say("period.{}.range", name))) return fault;
    if (auto fault = unknown_among(entry.usual_classes, say("period.{}.usual_classes", name), "class", rules.classes))
      return fault;
  }
  return std::nullopt;
}

std::optional<RuleFault> fault_in_events(const BattleRules& rules) {
  int used = 0;
  for (const auto& [name, entry] : rules.events) {
    if (trimmed(entry.text.value_or("")).empty()) return incomplete("event", name, "its text", rules.events);
    if (entry.used.value_or(true) && ++used > limits::events)
      return RuleFault{say("event.{}", name),
                       say("two dice pick the event, so the limit is {} in use", limits::events)};
  }
  return std::nullopt;
}

std::optional<RuleFault> fault_in_missions(const MissionRules& rules) {
  if (!std::ranges::is_sorted(std::array{rules.strength.least, rules.strength.usual, rules.strength.most}))
    return RuleFault{"raid.mission.strength", "the usual strength must be from the least to the most"};
  const ScoreRules& score = rules.score;
  if (!std::ranges::is_sorted(std::array{score.setback, score.draw, score.victory, score.triumph}))
    return RuleFault{"raid.mission.score", "each grade must need at least the score of the one below it"};
  return std::nullopt;
}

}  // namespace

std::optional<RuleFault> fault_in(const HouseRules& rules) {
  for (const Character character : every<Character>()) {
    if (rules.enemy.character[character].size() < 1)
      return RuleFault{say("enemy.character.{}", name_of(character)), "the pack needs at least one card"};
  }
  for (const UnitType type : every<UnitType>()) {
    if (!rules.establishment[type].figures.any())
      return RuleFault{say("establishment.{}.figures", name_of(type)), "a unit needs at least one figure"};
  }
  if (!std::ranges::is_sorted(rules.musketry.range.rows))
    return RuleFault{"musketry.range", std::string(bands_out_of_order)};
  if (std::ranges::count(rules.raid.main_road, Going::cross_country) > 0)
    return RuleFault{"raid.main_road", "each must be turnpike, road or track"};
  if (rules.raid.caught_within >= rules.raid.escaped_at)
    return RuleFault{"raid.caught_within", "it must be less than raid.escaped_at"};
  if (auto fault = fault_in_missions(rules.raid.mission)) return fault;
  if (auto fault = fault_in_classes(rules)) return fault;
  if (auto fault = fault_in_periods(rules)) return fault;
  return fault_in_events(rules);
}

}  // namespace vedette
