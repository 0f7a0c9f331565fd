// The typed commands of scenarios and of the field.
#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/console/file_words.hpp"
#include "engine/console/places.hpp"
#include "engine/console/verbs.hpp"
#include "engine/files/battle_file.hpp"
#include "engine/game/prompt.hpp"
#include "engine/report/set_up_sheet.hpp"
#include "engine/store/library.hpp"

namespace vedette::verbs {
namespace {

const Engagement& engagement_of(const Typed& typed) {
  if (!typed.battle().engagement) reject(R"(This battle has no scenario. At the muster, choose one with "scenario".)");
  return *typed.battle().engagement;
}

Footprint footprint_of(const Typed& typed, UnitRef unit) {
  const Battle& battle = typed.battle();
  if (!battle.positions) reject("That is for a battle on the field, and this one has no positions.");
  if (!battle.standing(unit).footprint) reject("{} is not on the field.", battle.label(unit));
  return *battle.standing(unit).footprint;
}

Reply set_scenario(const Typed& typed) {
  if (typed.words.done()) {
    std::string listing;
    for (const Shelved& each : shelved_scenarios()) listing += each.name + '\n';
    return {Reply::Kind::done, listing};
  }
  if (typed.words.accept({"none"})) return typed.submit(SetScenario{});
  const Battle& battle = typed.battle();
  return typed.submit(SetScenario{battle_called(take_last_file(typed.words, "a scenario")),
                                  battle.positions.has_value(),
                                  battle.engagement ? battle.engagement->table : std::nullopt});
}

Reply set_positions(const Typed& typed) {
  const Battle& battle = typed.battle();
  const bool on = typed.words.on_or_off();
  typed.words.accept({"on"});
  if (!battle.engagement)
    return typed.submit(SetScenario{on ? std::optional(battle_called(usual_scenario)) : std::nullopt});
  return typed.submit(SetScenario{scenario_of(battle), on, battle.engagement->table});
}

Reply set_table(const Typed& typed) {
  SetScenario command{*engagement_of(typed).scenario, typed.battle().positions.has_value()};
  if (typed.words.accept({"auto"})) return typed.submit(command);
  const Distance width = nearest_distance(typed.words.decimal("the table's width"));
  typed.words.accept({"by", "x"});
  command.table = {width, nearest_distance(typed.words.decimal("its depth"))};
  return typed.submit(command);
}

Reply set_drill(const Typed& typed) {
  const Side side = take_enemy_side(typed);
  return typed.submit(SetDrill{side, typed.words.on_or_off()});
}

Reply hold_objective(const Typed& typed) {
  if (typed.words.done()) {
    std::string listing;
    for (const Objective& each : engagement_of(typed).scenario->objectives)
      listing += say("{} {}\n", std::ranges::count(listing, '\n') + 1, each.name);
    return {Reply::Kind::done, listing + claims_in_words(typed.battle()) + '\n'};
  }
  HoldObjective command{Id<Objective>{typed.words.number("the objective's number")}};
  if (!typed.words.accept({"nobody", "none"})) command.side = typed.words.choice<Side>();
  return typed.submit(command);
}

Degrees take_facing(Words& words) {
  for (int point = 0; point < 8; ++point) {
    if (words.accept({compass_point(Degrees{45 * point})})) return Degrees{45 * point};
  }
  const int degrees = words.number("a facing in degrees, or a point of the compass");
  if (std::abs(degrees) > 360) reject("A facing is 0 to 359 degrees, not {}.", degrees);
  return wrapped(Degrees{degrees});
}

// Where it goes, which way it faces and how it is formed, in any order.
Manoeuvre take_move(const Typed& typed, UnitRef unit) {
  Words& words = typed.words;
  const Footprint from = footprint_of(typed, unit);
  Manoeuvre manoeuvre{unit};
  Stance to = from.stance();
  for (;;) {
    if (words.accept({"to"})) {
      to.at = take_point(words, scenario_of(typed.battle()).ground->size);
    } else if (words.accept({"ahead"})) {
      to = stance_at(Vec(to.at) + direction_of(to.facing) * words.decimal("how far"), to.facing);
    } else if (words.accept({"facing", "face"})) {
      to.facing = take_facing(words);
    } else if (const std::optional<UnitFormation> formation = words.maybe<UnitFormation>()) {
      manoeuvre.formation = formation;
    } else {
      break;
    }
  }
  if (to != from.stance()) manoeuvre.to = to;
  return manoeuvre;
}

Reply manoeuvre_unit(const Typed& typed) {
  Manoeuvre manoeuvre = take_move(typed, take_unit(typed, typed.battle().side));
  manoeuvre.charge = typed.words.accept({"charge"});
  if (manoeuvre.charge || typed.words.accept({"fire"})) {
    const UnitRef target = take_unit(typed, opponent(manoeuvre.unit.side));
    if (target.side == manoeuvre.unit.side) reject("{} is on its own side.", typed.battle().label(target));
    manoeuvre.target = target.id;
    manoeuvre.weapon = typed.words.maybe<Weapon>();
  }
  return typed.submit(manoeuvre);
}

Reply place_unit(const Typed& typed) {
  const Manoeuvre move = take_move(typed, take_unit(typed, players_side(typed.battle())));
  return typed.submit(PlaceUnit{move.unit, move.to.value_or(footprint_of(typed, move.unit).stance()), move.formation});
}

Reply place_commander(const Typed& typed) {
  const Side side = typed.words.maybe<Side>().value_or(players_side(typed.battle()));
  const CommanderId commander = take_commander(typed, side);
  typed.words.accept({"to"});
  return typed.submit(
      PlaceCommander{side, commander, take_point(typed.words, engagement_of(typed).scenario->ground->size)});
}

Reply write_sheet(const Typed& typed) {
  if (kind_in_play(typed.state()) == GameKind::raid) {
    if (typed.raid().phase != RaidPhase::facing) reject("There is no enemy before you.");
    return write_new_file(
        typed.words, set_up_sheet(fight_sheet(typed.raid(), typed.state().rules->raid), typed.state().rules->field));
  }
  engagement_of(typed);  // refuses a battle that has no scenario
  return write_new_file(typed.words, set_up_sheet(typed.battle(), *typed.state().rules));
}

constexpr Scope on_field = Scope::field;

constexpr std::array field_table{
    Verb{on_field, "scenario", "scenario [NAME | NUMBER | FILE | none]",
         "Lists the scenarios, or at the muster of the full game chooses one. A number generates one.", set_scenario},
    Verb{on_field, "positions", "positions on | off",
         "At the muster, plays the scenario on the field, or without positions.", set_positions},
    Verb{on_field, "sides", "sides", "At the muster, takes the other side in the scenario.", give<ChangeSides>},
    Verb{on_field, "size", "size 72 48 | size auto",
         "At the muster, fits the scenario to your table, or to the armies.", set_table},
    Verb{on_field, "drill", "drill [SIDE] [off]",
         "At the muster, has an automatic side played by drill, and not by the general.", set_drill},
    Verb{on_field, "suggest", "suggest", "While you deploy, puts your army in the suggested line.", give<SuggestLine>},
    Verb{on_field, "go",
         "go UNIT [to 30,22 | ahead 4.5] [facing 45] [line | column | square] [fire UNIT [canister] | charge UNIT]",
         "A unit's whole activation. A point is east and south, and a facing is degrees or a point of the compass.",
         manoeuvre_unit},
    Verb{on_field, "put", "put UNIT [to 30,22] [facing 45] [line | column | square]",
         "Deploys a unit of yours, or later puts any unit where the table has it.", place_unit},
    Verb{on_field, "post", "post [SIDE] COMMANDER 30,22", "Puts a commander there. On a unit, he joins it.",
         place_commander},
    Verb{on_field, "claim", "claim [N red | black | nobody]", "Lists the objectives, or says who holds one.",
         hold_objective},
    Verb{on_field, "sheet", "sheet FILE",
         "Writes the set-up sheet for your table, as a page to print: of a scenario, or of a raid's fight.",
         write_sheet},
    Verb{on_field, "ground", "ground FILE", "Writes the scenario as a file that you can change.",
         [](const Typed& typed) { return write_new_file(typed.words, battle_text(*engagement_of(typed).scenario)); }},
};

}  // namespace

std::span<const Verb> field_verbs() { return field_table; }

}  // namespace vedette::verbs
