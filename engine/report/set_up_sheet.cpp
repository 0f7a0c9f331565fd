#include "engine/report/set_up_sheet.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/report/markup.hpp"

namespace vedette {
namespace {

std::string from_the_corner(Point point, const FieldRules& rules) {
  return say("{} ({} east, {} south)", square_name(point), on_tape(point.x, rules), on_tape(point.y, rules));
}

std::string course_of_line(const Line& line, const FieldRules& rules) {
  // A line that was drawn freehand has too many points to measure, and the picture shows them.
  constexpr std::size_t most_bends = 4;
  const std::size_t stride = (line.size() + most_bends - 1) / (most_bends + 1);
  std::string words = say("From {}", from_the_corner(line.front(), rules));
  for (std::size_t bend = std::max(stride, std::size_t{1}); bend + 1 < line.size(); bend += stride)
    words += say(", by {}", from_the_corner(line[bend], rules));
  return say("{}, to {}", words, from_the_corner(line.back(), rules));
}

Html terrain_rows(const Battlefield& ground, const FieldRules& rules) {
  Html rows;
  const auto add = [&](const std::string& what, const std::string& where) {
    rows += html("<tr><td>{}</td><td>{}</td></tr>", capitalised(what), where);
  };
  for (const Feature& feature : ground->features) {
    const std::string where =
        feature.to ? course_of_line({feature.at, *feature.to}, rules) : from_the_corner(feature.at, rules);
    add(feature.name ? say("{} ({})", *feature.name, feature.kind) : say("{}", feature.kind),
        say("{}, {} across", where, on_tape(feature.radius * 2, rules)));
  }
  for (const River& river : ground->rivers) add("river", course_of_line(river.points, rules));
  for (const Span& span : ground.spans())
    add(say("{}", span.kind), from_the_corner(ground->size.nearest_point(span.at), rules));
  for (const Way& way : ground->ways) add(say("{}", way.going), course_of_line(way.points, rules));
  for (const Railway& railway : ground->railways) add("railway", course_of_line(railway.points, rules));
  for (const Wall& wall : ground->walls) add(say("{}", wall.kind), course_of_line(wall.points, rules));
  return rows;
}

Html objective_rows(const BattleScenario& scenario, const FieldRules& rules) {
  Html rows;
  for (const Objective& objective : scenario.objectives) {
    std::string where = from_the_corner(objective.at, rules);
    if (objective.is_convoy())
      where = say("{}, at {} a sequence", course_of_line(objective.journey(), rules), on_tape(objective.pace, rules));
    if (objective.held_by) where += say(". {} holds it at first", *objective.held_by);
    rows += html("<tr><td>{}</td><td>{}</td></tr>", capitalised(objective.name), where);
  }
  return rows;
}

Html army_table(const Battle& battle, const BattleRules& rules, Side side) {
  const Part& part = scenario_of(battle).part(side);
  Html rows;
  for (const UnitId id : battle.forces[side].in_order()) {
    const UnitRef unit{side, id};
    const std::optional<Footprint>& footprint = battle.standing(unit).footprint;
    std::string place =
        footprint ? stance_in_words(battle, rules, footprint->stance()) : arrival_in_words(battle, unit);
    if (place.empty() && !battle.state(unit).on_field()) place = "has left the field";
    rows += html("<tr><td>{}</td><td>{}<small>{}</small></td><td>{}</td></tr>", short_label(battle, unit),
                 battle.unit(unit).name, Counted{battle.state(unit).strength.figures.value, "figure"}, place);
  }
  // The briefing of a side that Vedette plays may tell of what is secret.
  const std::string_view briefing = battle.is_automatic(side) ? std::string_view{} : part.briefing;
  return html(
      R"(<section><h2 class="{}">{}: {}</h2><p>{}</p><p>It deploys in {} by {}, about {}.</p><table>{}</table></section>)",
      name_of(side), side, battle.forces[side].army.name, briefing, on_tape(part.deploy.width, rules.field),
      on_tape(part.deploy.depth, rules.field), from_the_corner(part.deploy.at, rules.field), rows);
}

// At the muster nobody has a place yet, and his line-up and the places of secret arrivals are still to be drawn.
Battle as_it_will_begin(const Battle& mustering, const BattleRules& rules) {
  Battle battle = preview_of(mustering, rules).battle;
  for (const UnitRef unit : battle.all_units()) battle.standing(unit).footprint.reset();
  if (battle.positions) battle.positions->commanders = {};
  return battle;
}

Html field_picture(const Battlefield& ground, const Html& over_it, std::string_view caption) {
  SvgCanvas canvas;
  paint_sheet(canvas, ground->size);
  paint_field(canvas, *ground);
  return svg_map(ground->size, say("The field: {}", caption), html("{}{}", canvas.shapes(), over_it));
}

}  // namespace

std::string set_up_sheet(const Battle& now, const BattleRules& rules) {
  const bool mustering = now.phase == BattlePhase::muster;
  const Battle battle = mustering ? as_it_will_begin(now, rules) : now;
  const BattleScenario& scenario = scenario_of(battle);
  const GroundSize size = scenario.ground->size;
  SvgCanvas map;
  paint_zones(map, scenario, mustering ? &now : &battle, lettering_for(size));
  paint_armies(map, battle, lettering_for(size));
  const Html picture = field_picture(scenario.ground, map.shapes(), scenario.name);
  const Html body = html(
      R"(<p class="briefing">{}</p>{}<p><small>Each square is {}. Measure east and south from the north-west corner, and to the middle of each thing.</small></p>)"
      "<section><h2>The ground</h2><table>{}</table></section><section><h2>The "
      "objectives</h2><table>{}</table></section>{}{}",
      scenario.briefing, picture, on_tape(foot_square, rules.field), terrain_rows(scenario.ground, rules.field),
      objective_rows(scenario, rules.field), army_table(battle, rules, Side::red),
      army_table(battle, rules, Side::black));
  return page_of("Set-up sheet", scenario.name,
                 say("{} by {}, for {}", on_tape(size.width, rules.field), on_tape(size.length, rules.field),
                     Counted{scenario.sequences, "sequence"}),
                 body);
}

std::string set_up_sheet(const FightSheet& fight, const FieldRules& rules) {
  const BattleScenario& scenario = fight.ground;
  SvgCanvas map;
  paint_approaches(map, scenario);
  const Html picture = field_picture(scenario.ground, map.shapes(), scenario.name);
  Html parties;
  for (const Side side : every<Side>()) {
    Html rows;
    for (const FightSheet::Troops& troops : fight.parties[side].troops)
      rows += html("<tr><td>{}</td><td>{} men</td><td>{}</td></tr>", troops.what, troops.men,
                   Counted{troops.figures.value, "figure"});
    parties += html(R"(<section><h2 class="{}">{}</h2><p>{} They form up about {}.</p><table>{}</table></section>)",
                    name_of(side), fight.parties[side].name, fight.parties[side].approach,
                    from_the_corner(scenario.part(side).deploy.at, rules), rows);
  }
  const GroundSize size = scenario.ground->size;
  const Html body = html("{}{}<section><h2>The ground</h2><table>{}</table></section>", picture, parties,
                         terrain_rows(scenario.ground, rules));
  return page_of(
      "Set-up sheet", scenario.name,
      say("{} by {}, at {} men a figure", on_tape(size.width, rules), on_tape(size.length, rules), fight.men_a_figure),
      body);
}

}  // namespace vedette
