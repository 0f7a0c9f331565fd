#include "engine/console/json_output.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/files/codec.hpp"
#include "engine/presentation/controller.hpp"
#include "engine/presentation/roster_view.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"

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

// What the player knows of it. The markers' places and the posted force's are secret.
Json mission_json(const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  Json tasks = Json::array();
  for (const RaidTask task : tasks_of(raid))
    tasks.push_back({{"name", site_name(raid, task)},
                     {"square", write(task.square)},
                     {"position", write(site_point(raid, task))},
                     {"done", task.done}});
  Json detachments = Json::array();
  for (const Detachment& party : mission.detachments)
    detachments.push_back(
        {{"errand", write(party.errand)}, {"men", write(party.men)}, {"square", write(square_of(party.at))}});
  const auto sighting = last_sighting(raid);
  return {{"kind", write(plan_of(raid).kind)},
          {"tasks", tasks},
          {"needed", plan_of(raid).tasks_needed()},
          {"tiredness", mission.tiredness},
          {"detachments", detachments},
          {"sighting", sighting ? write(sighting->at) : Json()},
          {"posted_at_one_of", write(mission.ambush ? mission.ambush->places : Line{})},
          {"score", mission.result ? Json(mission.result->score()) : Json()}};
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
          {"objective_destroyed", raid.mission ? all_tasks_done(raid) : raid.destroyed},
          {"alarm", raid.mission ? Json(raid.mission->alarm) : Json()},
          {"grade", raid.mission && raid.mission->result ? write(raid.mission->result->grade) : Json()},
          {"mission", raid.mission ? mission_json(raid) : Json()},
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
  if (!row.full) return unit;
  Json foes = Json::array();
  for (const int number : row.full->in_melee_with) foes.push_back(number);
  unit.update({{"class", row.full->troop_class.empty() ? Json() : Json(row.full->troop_class)},
               {"wing", write(row.full->wing)},
               {"formation", write(row.full->formation)},
               {"in_melee_with", foes}});
  return unit;
}

Json place_json(const Battle& battle, UnitRef unit) {
  if (!battle.positions || !battle.state(unit).on_field() || !battle.standing(unit).footprint) return nullptr;
  const Footprint& footprint = *battle.standing(unit).footprint;
  return {{"east", write(footprint.at.x)},
          {"south", write(footprint.at.y)},
          {"facing", write(footprint.facing)},
          {"width", write(footprint.width)},
          {"depth", write(footprint.depth)}};
}

Json scenario_json(const Battle& battle) {
  if (!battle.engagement) return nullptr;
  const BattleScenario& scenario = scenario_of(battle);
  Json objectives = Json::array();
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    const Point at = objective_point(battle, i);
    objectives.push_back({{"name", scenario.objectives[i].name},
                          {"east", write(at.x)},
                          {"south", write(at.y)},
                          {"holder", write(battle.engagement->claims[i].holder)}});
  }
  return {{"name", scenario.name}, {"sequences", scenario.sequences}, {"objectives", objectives}};
}

Json plan_json(const Battle& battle) {
  const std::string words(trimmed(say("{} {}", plan_in_words(battle, Side::red), plan_in_words(battle, Side::black))));
  return words.empty() ? Json() : Json(words);
}

// Orders that wait together are given as one.
Json order_json(const Battle& battle, const BattleRules& rules) {
  const UnitOrder* first = waiting_order(battle);
  if (first == nullptr) return nullptr;
  const Side side = side_under_orders(battle);
  const std::vector<UnitOrder>& orders = battle.full.value().sides[side].orders;
  Json json{
      {"side", write(side)}, {"units", Json::array()}, {"action", write(first->kind)}, {"targets", Json::array()}};
  std::vector<std::string> texts;
  for (const UnitOrder& order : orders) {
    json["units"].push_back(battle.unit({side, order.unit}).number);
    if (order.kind != first->kind) json["action"] = "various";
    texts.push_back(order_in_words(battle, rules, side, order));
  }
  json["text"] = joined(texts, " ");
  if (orders.size() > 1) return json;
  for (const UnitId id : first->targets) json["targets"].push_back(battle.unit({opponent(side), id}).number);
  return json;
}

Json battle_json(const Battle& battle, const BattleRules& rules) {
  Json units = Json::array();
  const RosterView roster = roster_view(battle);
  for (const Side side : every<Side>()) {
    for (const RosterRow& row : roster[side].units)
      units.emplace_back(row_json(row))["place"] = place_json(battle, row.unit);
  }
  return {{"sequence", battle.sequence},
          {"minutes", write(elapsed(battle, rules))},
          {"cards_left", battle.pack.left().size()},
          {"units", units},
          {"plan", plan_json(battle)},
          {"field", battle.positions ? write(size_of_field(battle, rules)) : Json()},
          {"scenario", scenario_json(battle)},
          {"period", battle.full ? Json(battle.full->period) : Json()},
          {"outcome", write(battle.verdict)}};
}

Json campaign_army_json(const CampaignArmy& army) {
  Json regiments = Json::array();
  for (const UnitId id : army.regiments()) {
    const CampaignUnit& unit = army.unit(id);
    regiments.push_back({{"number", army.listed(id).number},
                         {"name", army.listed(id).name},
                         {"quality", write(army.listed(id).quality)},
                         {"figures", unit.present.figures.value},
                         {"officers", unit.present.officer_count()},
                         {"missing", unit.missing.value},
                         {"honours", unit.honours.size()}});
  }
  Json ledger = write(army.ledger);
  ledger["present"] = army.present().value;
  return {{"name", army.army.name}, {"regiments", regiments}, {"ledger", ledger}};
}

// Only finished episodes are given. Black's raids do not count as episodes, since nobody plays them.
Json campaign_json(const Campaign& campaign) {
  Json episodes = Json::array();
  for (const Round& round : campaign.rounds) {
    const std::string& place = campaign.town(round.town).name;
    if (const std::optional<RaidRecord>& raid = round.raids[Side::red]; raid && raid->outcome)
      episodes.push_back(
          {{"kind", "raid"}, {"outcome", write(raid->outcome)}, {"place", place}, {"mission", write(raid->kind)}});
    if (round.battle)
      episodes.push_back({{"kind", "battle"}, {"outcome", write(round.battle->verdict)}, {"place", place}});
  }
  Json places = Json::array();
  for (const Town& town : campaign.towns) places.push_back(town.name);
  return {{"number", campaign.number},
          {"episodes", episodes},
          {"outcome", write(campaign.outcome)},
          {"places", places},
          {"front", campaign.front.number},
          {"red", campaign_army_json(campaign.armies[Side::red])},
          {"black", campaign_army_json(campaign.armies[Side::black])}};
}

template <NamedEnum Result>
Json intervals_json(const auto& tally) {
  Json intervals;
  for (const Result result : every<Result>()) intervals[name_of(result).data()] = tally.share(result).interval();
  return intervals;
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
            {"log", Json::array()}, {"raid", nullptr},          {"battle", nullptr},         {"order", nullptr}};
  for (const ChoiceView& choice : banner.choices) json["choices"].push_back(choice.label);
  for (const LogEntry& entry : log) json["log"].push_back(entry.text);
  json["campaign"] = state.campaign ? campaign_json(*state.campaign) : Json();
  if (state.raid) json["raid"] = raid_json(*state.raid, state.rules->raid);
  if (state.battle) json["order"] = order_json(*state.battle, *state.rules);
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

std::string names(const std::vector<std::string>& known) { return one_line({{"names", known}}); }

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

std::string tally(const BattleTally& tally) {
  return one_line({{"battles", tally.battles},
                   {"outcomes", write(tally.outcomes)},
                   {"intervals", intervals_json<Verdict>(tally)},
                   {"mean_sequences", tally.mean_of(tally.all_sequences)},
                   {"mean_minutes", tally.mean_of(tally.all_minutes)},
                   {"mean_losses", tally.mean_of(tally.all_losses)},
                   {"guns_share", tally.guns_share()}});
}

std::string tally(const CampaignTally& tally) {
  return one_line({{"campaigns", tally.campaigns},
                   {"outcomes", write(tally.outcomes)},
                   {"intervals", intervals_json<Verdict>(tally)},
                   {"mean_battles", tally.mean_battles()},
                   {"won_by_first_winner", tally.won_by_first_winner}});
}

std::string tally(const Tally& tally) {
  Json strengths = Json::array();
  for (const auto& [men, share] : tally.success_by_strength)
    strengths.push_back({{"troopers", men.value}, {"raids", share.of}, {"successes", share.count}});
  return one_line({{"raids", tally.raids},
                   {"outcomes", write(tally.outcomes)},
                   {"intervals", intervals_json<Outcome>(tally)},
                   {"mean_turns", tally.mean_turns()},
                   {"mean_survivors", tally.mean_survivors()},
                   {"failed_after_task", tally.failed_after_task},
                   {"grades", tally.graded() > 0 ? write(tally.grades) : Json()},
                   {"mean_score", tally.graded() > 0 ? Json(tally.mean_score()) : Json()},
                   {"by_strength", strengths},
                   {"contacts", tally.contacts}});
}

}  // namespace vedette::json_output
