// The editor of a raid's map, and of a mission on it.
#include "engine/files/scenario_file.hpp"
#include "engine/presentation/counter_painter.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/mission/generator.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/ground/ground.hpp"
#include "gui/panels/ground/ground_editor.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/mission_form.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

std::vector<Shelved> maps_and_missions() {
  std::vector<Shelved> shelf = shelved_maps();
  for (Shelved& mission : shelved_missions()) {
    mission.name = say("{} mission", mission.name);
    if (mission.path.empty()) shelf.push_back(mission);
  }
  return shelf;
}

void paint_draft_map(MapCanvas& canvas, const Scenario& scenario, const RaidRules& rules) {
  paint_country(canvas, scenario);
  paint_grid(canvas);
  if (scenario.mission) return paint_mission_plan(canvas, scenario, rules);
  for (const Site& site : scenario.map->sites) {
    paint_objective(canvas, site.at, false);
    paint_caption(canvas, {in_units(centre_of(square_of(site.at)).x), in_units(site.at.y) + 3.4}, map_ink::pen,
                  excerpt(site.name, 20));
  }
}

class EditorPanel final : public GroundEditor {
 public:
  EditorPanel() : GroundEditor({"map", "raid", Sheet::raid_map, maps_folder, maps_and_missions}) {}
  void draw(const PanelContext& context) override {
    if (!std::exchange(begun_, true)) begin(context);
    if (const auto dropped = std::exchange(context.view.map_to_edit, std::nullopt)) edit(*dropped);
    if (photo_.draw_fitting(context, raid_map_size)) return;
    MapCanvas canvas(place_controls_and_map(context));
    draw_ground(canvas, photo_.texture(), photo_.fit());
    paint_draft_map(canvas, scenario_, context.rules().raid);
    board_.work(canvas);
    take_from_board();
    if (!ImGui::IsAnyItemActive()) check_and_save(context);
  }

 private:
  [[nodiscard]] const std::string& name() const override { return scenario_.name; }
  [[nodiscard]] std::string text() const override { return scenario_text(scenario_); }
  void read(std::string_view bytes, const std::string& source) override { edit(parse_draft(bytes, source)); }
  void start_afresh() override { edit({.name = "My table"}); }

  void draw_generator(const PanelContext& context) override {
    if (stepper("Generated", seed_, {0, 99'999}) || choose("Main road", main_road_) || button({"Generate"})) {
      main_road_ = std::min(main_road_, Going::track);
      edit(generated_scenario(seed_, main_road_));
    }
    if (button({"Generate a mission"}))
      context.attempt([this, rules = context.state.rules] { edit(generated_mission(seed_, rules->raid)); });
  }

  void start_game(const PanelContext& context) const override {
    if (!scenario_.mission) return context.send(StartGame{NewRaid{scenario_}, photo_.photo()});
    context.view.mission_to_brief = {scenario_, photo_.photo()};
    context.send(ShowPanel{"raids"});
  }

  [[nodiscard]] bool has_game(const PanelContext& context) const override { return context.state.raid.has_value(); }
  [[nodiscard]] std::optional<TablePhoto> photo_of_game(const PanelContext& context) const override {
    return photo_in_game(context.history, context.state.raid.value().backdrop);
  }
  void edit_ground_of_game(const PanelContext& context) override {
    edit(scenario_as_written(context.state.raid.value()));
  }
  [[nodiscard]] Command redrawing() const override { return SetMap{scenario_.map}; }
  [[nodiscard]] bool differs_from_game(const PanelContext& context) const override {
    return context.state.raid.value().scenario.map != scenario_.map;
  }

  void begin(const PanelContext& context) {
    if (resume_draft(context)) return;
    // A map whose terrain is hidden is shown only if the player asks for it.
    const auto& raid = context.state.raid;
    const bool known = raid && raid->turn > 0 && unseen_squares(*raid, context.rules().raid) == SquareSet{};
    edit(known ? scenario_as_written(*raid) : generated_scenario(seed_, Going::road));
    last_checked_ = scenario_;  // not worth keeping until it is changed
    objection_ = check_scenario(scenario_, context.rules().raid);
  }

  void edit(const Scenario& scenario) {
    scenario_ = scenario;
    board_.replace(sketch_of(scenario));
    take_from_board();
  }

  void take_from_board() {
    if (*scenario_.map != board_.map()) {
      scenario_.map = Terrain(board_.map());
      wake_in(0);
    }
    if (scenario_.mission) take_from_sketch(*scenario_.mission, board_.drawing());
    board_.use_sheet(scenario_.mission ? Sheet::mission_map : Sheet::raid_map);
  }

  // After each change, checks that the scenario is playable, and saves it so that closing loses nothing.
  void check_and_save(const PanelContext& context) {
    if (!assign_if_changed(last_checked_, scenario_)) return;
    objection_ = check_scenario(scenario_, context.rules().raid);
    keep_draft(context);
  }

  // Draws the controls beside the map or above it, and returns the room that is left for the map.
  Box place_controls_and_map(const PanelContext& context) {
    Box room = next_box(line_width(), height_left());
    if (room.width <= room.height * 0.95F) {
      draw_menus_and_tools(context);
      return map_room(0);
    }
    const Region region("tools", room.cut_right(std::max(room.width * 0.42F, room.width - room.height * 0.7F)));
    draw_menus_and_tools(context);
    return room.inset(gap(), 0);
  }

  void draw_menus_and_tools(const PanelContext& context) {
    draw_controls(context, {{"Scenario", [&] { draw_scenario(context); }},
                            {"Mission", [&] { draw_mission_form(scenario_, board_.drawing()); }}});
  }

  void draw_scenario(const PanelContext& context) {
    text_field({"The scenario's name"}, scenario_.name);
    text_field({"The briefing", 0, limits::text_bytes}, scenario_.briefing);
    hint(scenario_.briefing);
    optional_number("Its own turn limit", scenario_.turns, context.rules().raid.turns, {1, limits::raid_turns});
    if (!scenario_.mission)
      optional_number("A fixed objective square", scenario_.objective, Square{1}, {1, map_squares});
    optional_number("A fixed starting square", scenario_.start, Square{22}, {1, map_squares});
    optional_number("A fixed force", scenario_.troopers, Men{400}, {1, limits::men}, 50);
  }

  Scenario scenario_;
  std::optional<Scenario> last_checked_;
  Going main_road_ = Going::road;
  int seed_ = 1;
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_editor_panel() { return std::make_unique<EditorPanel>(); }

}  // namespace vedette::gui
