#include "engine/console/json_output.hpp"

#include "engine/files/codec.hpp"
#include "engine/presentation/controller.hpp"
#include "engine/presentation/roster_view.hpp"

namespace vedette::json_output {
namespace {

using codec::Json;
using codec::write;

std::string one_line(const Json& json) { return codec::dump(json) + '\n'; }

Json unit_json(const Unit& unit) {
  return {{"name", unit.name},
          {"number", unit.number},
          {"type", write(unit.type)},
          {"quality", write(unit.quality)},
          {"figures", write(unit.strength.figures)},
          {"officers", write(unit.strength.officers)}};
}

Json raid_json(const Raid& raid, const RaidRules& rules) {
  Json forces = Json::array();
  for (const Enemy& enemy : raid.enemies)
    forces.push_back(
        {{"square", write(square_of(enemy.at))}, {"men", write(enemy.men())}, {"pursuing", enemy.pursuing}});
  return {{"turn", raid.turn},
          {"turn_limit", raid.turn_limit(rules)},
          {"square", raid.position ? write(raid.square()) : Json()},
          {"position", write(raid.position)},
          {"troopers", write(raid.troopers)},
          {"objective_square", write(raid.objective)},
          {"objective_destroyed", raid.destroyed},
          {"markers", write(raid.markers)},
          {"forces", forces},
          {"outcome", write(raid.outcome)}};
}

Json row_json(const RosterRow& row) {
  Json unit = unit_json({row.name, row.number, row.type, row.quality, row.strength});
  unit.update({{"side", write(row.unit.side)},
               {"starting_figures", write(row.mustered.figures)},
               {"mark", write(row.mark)},
               {"morale", write(row.morale)},
               {"order", write(row.order)}});
  return unit;
}

Json battle_json(const Battle& battle, const BattleRules& rules) {
  Json units = Json::array();
  const RosterView roster = roster_view(battle);
  for (const Side side : every<Side>()) {
    for (const RosterRow& row : roster[side].units) units.push_back(row_json(row));
  }
  return {{"sequence", battle.sequence},
          {"minutes", write(elapsed(battle, rules))},
          {"cards_left", battle.pack.left().size()},
          {"units", units},
          {"outcome", write(battle.verdict)}};
}

}  // namespace

std::string reply(const Reply& reply, Step step) {
  if (!reply.ok()) return say(R"({{"ok": false, "error": {}}})", codec::dump(reply.text)) + '\n';
  if (reply.text.empty()) return say(R"({{"ok": true, "step": {}}})", step) + '\n';
  return say(R"({{"ok": true, "step": {}, "text": {}}})", step, codec::dump(reply.text)) + '\n';
}

std::string game(const GameState& state, Step step, std::span<const LogEntry> log) {
  const BannerView banner = banner_for(state);
  Json json{{"step", step.value},   {"title", title_of(state)}, {"prompt", banner.headline}, {"choices", Json::array()},
            {"log", Json::array()}, {"raid", nullptr},          {"battle", nullptr}};
  for (const ChoiceView& choice : banner.choices) json["choices"].push_back(choice.label);
  for (const LogEntry& entry : log) json["log"].push_back(entry.text);
  if (state.raid) json["raid"] = raid_json(*state.raid, state.rules->raid);
  if (state.battle) json["battle"] = battle_json(*state.battle, *state.rules);
  return one_line(json);
}

std::string firing(const Firing& firing) {
  Json casualties = write(firing.casualties);
  casualties["total"] = total(firing.casualties);
  Json cards = Json::array();
  for (const Card card : firing.cards) cards.push_back(printable(card));
  return one_line({{"dice", firing.thrown.dice},
                   {"deduction", firing.thrown.deduction},
                   {"rolls", write(firing.dice)},
                   {"hits", firing.hits()},
                   {"rerolls", write(firing.rerolls)},
                   {"cards", cards},
                   {"casualties", casualties}});
}

std::string odds(const Throw& thrown, const Target& target, const HouseRules& rules) {
  const Distribution chances = casualty_odds(thrown, target);
  Json json{{"dice", thrown.dice},
            {"mean", mean_of(chances)},
            {"distribution", chances},
            {"officer_chance", officer_odds(chances, target, Pack::standard(rules.battle.jokers), rules.who_falls)}};
  for (const Method method : every<Method>()) {
    if (thrown.weapon == Weapon::musketry)
      json["means"][name_of(method).data()] =
          mean_of(casualty_odds({thrown.weapon, thrown.dice, thrown.deduction, method}));
  }
  return one_line(json);
}

std::string army(const ArmyList& list) {
  Json units = Json::array();
  for (const Unit& unit : list.army.units) units.push_back(unit_json(unit));
  Json commanders = Json::array();
  for (const Commander& commander : list.army.commanders)
    commanders.push_back({{"name", commander.name}, {"rank", write(commander.rank)}});
  return one_line({{"name", list.army.name},
                   {"co", write(list.army.calibre)},
                   {"commanders", commanders},
                   {"units", units},
                   {"sides", list.sides},
                   {"warnings", list.warnings}});
}

std::string line_up(const Force& force, const std::vector<std::string>& warnings) {
  const Plan& plan = force.plan.value();
  Json units = Json::array();
  for (const UnitId id : plan.line_up)
    units.emplace_back(unit_json(force.army.units.at(id.index())))["card"] = printable(plan.of(id).dealt);
  return one_line({{"line_up", units}, {"repositions", plan.repositions_left}, {"warnings", warnings}});
}

std::string tally(const Tally& tally) {
  Json intervals;
  for (const Outcome outcome : every<Outcome>()) intervals[name_of(outcome).data()] = tally.share(outcome).interval();
  Json strengths = Json::array();
  for (const auto& [men, share] : tally.success_by_strength)
    strengths.push_back({{"troopers", men.value}, {"raids", share.of}, {"successes", share.count}});
  return one_line({{"raids", tally.raids},
                   {"outcomes", write(tally.outcomes)},
                   {"intervals", intervals},
                   {"mean_turns", tally.mean_turns()},
                   {"mean_survivors", tally.mean_survivors()},
                   {"by_strength", strengths},
                   {"contacts", tally.contacts}});
}

}  // namespace vedette::json_output
