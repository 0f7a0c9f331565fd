#include "engine/report/field_report.hpp"

#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/report/timeline.hpp"

namespace vedette {
namespace {

// A page's map is smaller than the dashboard's.
double lettering_on_page(const Battle& battle) { return 1.15 * lettering_for(scenario_of(battle).ground->size); }

}  // namespace

Html FieldAtlas::picture_of(const Battlefield& ground, const Html& over_it, std::string_view caption) {
  if (std::ranges::count(grounds_, ground) == 0) {
    SvgCanvas canvas;
    paint_sheet(canvas, ground->size);
    paint_field(canvas, *ground);
    drawings_ += html(R"(<g id="field{}">{}</g>)", grounds_.size(), canvas.shapes());
    grounds_.push_back(ground);
  }
  return html(
      R"(<svg class="map" viewBox="0 0 {} {}" role="img" aria-label="The field: {}"><use href="#field{}"/>{}</svg>)",
      ground->size.width, ground->size.length, caption, std::ranges::find(grounds_, ground) - grounds_.begin(),
      over_it);
}

Html FieldAtlas::definitions() const {
  return html(R"(<svg class="map unseen" aria-hidden="true"><defs>{}</defs></svg>)", drawings_);
}

Html chapter_map(FieldAtlas& atlas, const History& history, Step before, const Chapter& chapter) {
  const std::optional<Battle> began = history.state_at(before).battle;
  std::optional<Battle> ended = history.state_at(std::max(chapter.last_step, before)).battle;
  if (!ended || !ended->positions) return {};
  for (const UnitRef unit : ended->all_units()) ended->state(unit).mark = Mark::none;
  SvgCanvas canvas;
  if (began && began->positions && began->sequence > 0) paint_marches(canvas, *began, *ended);
  paint_armies(canvas, *ended, lettering_on_page(*ended));
  return atlas.picture_of(scenario_of(*ended).ground, canvas.shapes(), chapter.heading);
}

Html plan_maps(FieldAtlas& atlas, const History& history, const Story& story) {
  const std::vector<Timeline::Notch> sequences = timeline_of(history).notches;
  Html maps;
  for (const Side side : every<Side>()) {
    const Mind& mind = story.state.battle.value().full.value().sides[side].mind;
    for (const BattlePlan& plan : std::span(mind.plans).first(mind.plans_told)) {
      const auto began = std::ranges::find(sequences, plan.from_sequence, &Timeline::Notch::number);
      if (began == sequences.end()) continue;
      const std::optional<Battle> battle = history.state_at(began->step).battle;
      if (!battle || !battle->positions) continue;
      SvgCanvas canvas;
      paint_armies(canvas, *battle, lettering_on_page(*battle));
      paint_plan(canvas, *battle, side, plan, lettering_on_page(*battle));
      const std::string caption = say("{}'s plan, from sequence {}", side, plan.from_sequence);
      maps += html("<section><h3>{}</h3>{}</section>", caption,
                   atlas.picture_of(scenario_of(*battle).ground, canvas.shapes(), caption));
    }
  }
  return maps;
}

}  // namespace vedette
