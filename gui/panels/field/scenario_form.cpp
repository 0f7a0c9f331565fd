#include "gui/panels/field/scenario_form.hpp"

#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

// A dropdown for an enum that may be left unset.
template <NamedEnum E>
void choose_or_not(std::string_view what, std::string_view unset, std::optional<E>& value) {
  std::vector<std::string> labels = labels_of<E>();
  labels.emplace_back(unset);
  const std::size_t present = value ? static_cast<std::size_t>(*value) : labels.size() - 1;
  const std::optional<std::size_t> chosen = dropdown(say("{}: {}", what, labels[present]), labels, present);
  if (chosen) value = *chosen + 1 < labels.size() ? std::optional(static_cast<E>(*chosen)) : std::nullopt;
}

}  // namespace

bool size_steppers(GroundSize& size) {
  constexpr int half_a_foot = 6;
  int width = size.width.value / hundredths;
  int depth = size.length.value / hundredths;
  const bool wider = stepper("Inches wide", width, ground_sides, half_a_foot);
  const bool deeper = stepper("Deep", depth, ground_sides, half_a_foot);
  if (wider || deeper) size = {whole_units(width), whole_units(depth)};
  return wider || deeper;
}

std::optional<GroundSize> draw_scenario_form(BattleScenario& scenario, Drawing& drawing) {
  text_field({"The scenario's name"}, scenario.name);
  text_field({"The briefing", 0, limits::text_bytes}, scenario.briefing);
  hint(scenario.briefing);
  GroundSize size = drawing.map.size;
  bool resized = false;
  {
    const Row row;
    resized = size_steppers(size);
    stepper("Sequences", scenario.sequences, {1, limits::sequences});
    toggle_value("It grows with the armies", scenario.scales);
  }
  for (std::size_t i = 0; i < drawing.objectives.size(); ++i) {
    Objective& objective = drawing.objectives[i];
    const Scope scope(i);
    const Row row;
    text_field({"Its name", short_field_width()}, objective.name);
    choose_or_not("Held by", "Nobody", objective.held_by);
    if (objective.is_convoy()) stepper("Pace", objective.pace, {1, 48});
  }
  return resized ? std::optional(size) : std::nullopt;
}

void draw_part_form(Part& part, int sequences) {
  text_field({"This side's briefing", 0, limits::text_bytes}, part.briefing);
  hint(part.briefing);
  {
    const Row row;
    stepper("Percent of its army", part.share.value, {10, 100}, 5);
    choose_or_not("Army order", "Drawn for", part.order);
    toggle_value("It starts in column", part.deploy.column);
  }
  for (std::size_t i = 0; i < part.arrivals.size(); ++i) {
    Arrival& arrival = part.arrivals[i];
    const Scope scope(i);
    heading(say("Arrival {}, in {}", i + 1, square_name(arrival.places.at(0).at)));
    const Row row;
    stepper("Percent", arrival.share.value, {1, 95}, 5);
    stepper("Sequence", arrival.sequence, {2, std::max(sequences, 2)});
    toggle_value("Secret", arrival.secret);
  }
}

}  // namespace vedette::gui
