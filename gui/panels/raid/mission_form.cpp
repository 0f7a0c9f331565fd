#include "gui/panels/raid/mission_form.hpp"

#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

void choose_kind(Scenario& scenario) {
  std::vector<std::string> kinds = labels_of<MissionKind>();
  kinds.insert(kinds.begin(), "The article's raid");
  const std::size_t present = scenario.mission ? static_cast<std::size_t>(scenario.mission->kind) + 1 : 0;
  const auto chosen = segments(kinds, present);
  if (!chosen || *chosen == present) return;
  if (*chosen == 0) return scenario.mission.reset();
  if (!scenario.mission) scenario.mission.emplace();
  scenario.mission->kind = static_cast<MissionKind>(*chosen - 1);
  scenario.objective.reset();
}

// Each returns whether it is to be removed.

bool edit_task(Objective& task, MissionKind kind) {
  const Row row;
  caption(say("Square {}", square_of(task.at)));
  text_field({"Its name", short_field_width()}, task.name);
  if (task.is_convoy() && kind == MissionKind::wagons) stepper("Pace", task.pace, {1, 48});
  return button({"Remove", Tone::quiet});
}

bool edit_force(PresetForce& force) {
  const Row row;
  caption(say("Square {}", square_of(force.at)));
  choose("Kind", force.role);
  const bool may_be_marker = force.role == ForceRole::patrol || force.role == ForceRole::guard;
  if (may_be_marker && toggle("A marker", !force.men)) force.men = force.men ? std::nullopt : std::optional(Men{300});
  if (!may_be_marker && !force.men) force.men = Men{300};
  if (force.men) {
    stepper("Men", force.men->value, {1, 5000}, 50);
    choose("Arm", force.arm);
    choose("Quality", force.quality);
  }
  Men grows = force.grows.value_or(Men{});
  const bool may_grow = force.role == ForceRole::guard && force.men;
  if (may_grow) stepper("Grows by", grows.value, {0, 500}, 50);
  force.grows = may_grow && grows.any() ? std::optional(grows) : std::nullopt;
  if (Distance pace = force.pace.value_or(usual_train_pace);
      force.role == ForceRole::train && stepper("Pace", pace, {1, 48}))
    force.pace = pace;
  if (force.role != ForceRole::train) force.pace.reset();
  return button({"Remove", Tone::quiet});
}

template <class Item, class Edit>
void edit_each(std::string_view title, std::string_view if_none, std::vector<Item>& items, Edit edit) {
  const Scope list(title);
  heading(title);
  if (items.empty()) hint(if_none);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Scope scope(i);
    if (edit(items[i])) items.erase(items.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

}  // namespace

Sketch sketch_of(const Scenario& scenario) {
  Sketch sketch{{*scenario.map}};
  if (!scenario.mission) return sketch;
  for (const TaskPlace& task : scenario.mission->tasks)
    sketch.objectives.push_back(
        {task.name, task.at, {}, task.to ? Line{*task.to} : Line{}, task.pace.value_or(usual_wagon_pace)});
  sketch.forces = scenario.mission->forces;
  return sketch;
}

void take_from_sketch(Mission& mission, const Sketch& sketch) {
  mission.tasks.clear();
  for (const Objective& task : sketch.objectives) {
    mission.tasks.push_back({task.name, task.at});
    if (!task.is_convoy() || mission.kind != MissionKind::wagons) continue;
    mission.tasks.back().to = task.route.back();
    mission.tasks.back().pace = task.pace;
  }
  mission.forces = sketch.forces;
}

void optional_number(std::string_view label, std::optional<int>& value, int usual, Range range, int step) {
  const Scope scope(label);
  const Row row;
  if (toggle(label, value.has_value())) value = value ? std::nullopt : std::optional(usual);
  if (value) stepper("", *value, range, step);
}

void draw_mission_form(Scenario& scenario, Sketch& sketch) {
  choose_kind(scenario);
  if (!scenario.mission) return hint("Choose a kind of mission, and the tools gain Task and Force.");
  Mission& mission = *scenario.mission;
  {
    const Row row;
    const std::string rating = mission.difficulty ? say("Difficulty: {}", *mission.difficulty) : "Difficulty";
    if (const auto chosen = dropdown(rating, labels_of<Difficulty>()))
      mission.difficulty = static_cast<Difficulty>(*chosen);
  }
  optional_number("Only some of the tasks are needed", mission.needed, std::max(1, count_of(sketch.objectives) - 1),
                  {1, limits::tasks});
  edit_each("Tasks", "Put them on the map with the Task tool.", sketch.objectives,
            [&](Objective& task) { return edit_task(task, mission.kind); });
  edit_each("His forces", "Put them on the map with the Force tool.", sketch.forces, edit_force);
}

}  // namespace vedette::gui
