#include "engine/files/scenario_file.hpp"
#include "engine/presentation/counter_painter.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/mission/generator.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/ground/draft_photo.hpp"
#include "gui/panels/ground/drawing_board.hpp"
#include "gui/panels/ground/ground.hpp"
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

Path draft_file() { return data_folder() / "map in progress.toml"; }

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

class EditorPanel final : public Panel {
 public:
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

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (std::optional<PanelWork> fitting = photo_.fitting_work(context)) return fitting;
    PanelWork work = board_.work_on(scenario_.name);
    if (board_.has_line_in_hand()) return work;
    work.detail = "It is ready for a raid, and is kept as you draw.";
    if (objection_) work.detail = objection_->reason;
    work.offers = {{"Start a raid on it", 'R', objection_, [this, &context] { start_raid(context); }},
                   {"Leave the editor", 'L', {}, [&context] { context.send(BackToGame{}); }}};
    return work;
  }

 private:
  static std::optional<TablePhoto> photo_of_raid(const PanelContext& context) {
    return context.state.raid ? photo_in_game(context, context.state.raid->backdrop) : std::nullopt;
  }

  void start_raid(const PanelContext& context) const {
    if (!scenario_.mission) return context.send(StartGame{NewRaid{scenario_}, photo_.photo()});
    context.view.mission_to_brief = {scenario_, photo_.photo()};
    context.send(ShowPanel{"raids"});
  }

  void begin(const PanelContext& context) {
    photo_.load(context, is_present(draft_file()) ? std::nullopt : photo_of_raid(context));
    try {
      if (is_present(draft_file())) return edit(parse_draft(read_file(draft_file()), draft_file().string()));
    } catch (const BadInput& error) {
      context.send(Refusal{error.what()});
    }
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
    attempt(context, [text = scenario_text(scenario_)] {
      made_folder(data_folder());
      write_file(draft_file(), text);
    });
  }

  // Draws the controls beside the map or above it, and returns the room that is left for the map.
  Box place_controls_and_map(const PanelContext& context) {
    Box room = next_box(line_width(), height_left());
    if (room.width <= room.height * 0.95F) {
      draw_controls(context);
      return map_room(0);
    }
    const Region region("tools", room.cut_right(std::max(room.width * 0.42F, room.width - room.height * 0.7F)));
    draw_controls(context);
    return room.inset(gap(), 0);
  }

  void draw_controls(const PanelContext& context) {
    {
      const Row row;
      menu_button("Open", "open");
      if (ImGui::IsItemActivated()) shelf_ = maps_and_missions();
      menu_button("Scenario", "scenario");
      menu_button("Mission", "mission");
      menu_button("Photo", "photo");
      menu_button("Use", "use", Tone::lit);
    }
    if (const Popup popup{"open", popup_width()}) draw_open_menu(context);
    if (const Popup popup{"scenario", wide_popup_width()}) draw_scenario(context);
    if (const Popup popup{"mission", wide_popup_width()}) {
      draw_mission_form(scenario_, board_.drawing());
      if (button({.label = "Close", .key = "Esc"})) Popup::dismiss();
    }
    if (const Popup popup{"photo", popup_width()}) photo_.draw_menu(context);
    if (const Popup popup{"use", popup_width()}) draw_use_menu(context);
    board_.draw_tools();
  }

  void draw_open_menu(const PanelContext& context) {
    if (menu_item("A blank map")) edit({.name = "My table"});
    if (context.state.raid && menu_item("This raid's map")) {
      edit(scenario_as_written(*context.state.raid));
      photo_.set(context, photo_of_raid(context));
    }
    for (const Shelved& shelved : shelf_) {
      const Scope scope(shelved.source());
      if (!menu_item(capitalised(shelved.name), false, shelved.path.empty() ? "supplied" : "yours")) continue;
      attempt(context, [this, shelved] { edit(parse_draft(shelved.bytes(), shelved.source())); });
    }
    if (menu_item("A file…")) context.pick_and_open("Open a map", {".toml"});
    claim_line(tight_gap());
    const Row row;
    if (stepper("Generated map", seed_, {0, 99'999}) || choose("Main road", main_road_) || button({"Generate"})) {
      main_road_ = std::min(main_road_, Going::track);
      edit(generated_scenario(seed_, main_road_));
    }
    if (button({"Generate a mission"}))
      attempt(context, [this, rules = context.state.rules] { edit(generated_mission(seed_, rules->raid)); });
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
    if (button({.label = "Close", .key = "Esc"})) Popup::dismiss();
  }

  void draw_use_menu(const PanelContext& context) {
    if (objection_) paragraph(objection_->reason, Face::body, theme().gold);
    if (menu_item("Start a raid on this map", false, {}, objection_)) start_raid(context);
    const SetMap redrawn{scenario_.map};
    if (context.state.raid && menu_item("Put the present raid on it", false, {}, context.check(redrawn)))
      context.send(MoveRaidToMap{redrawn, photo_.photo()});
    if (menu_item("Keep it with my maps")) {
      context.send(DeferredAction{[scenario = scenario_] {
        const Path path = unused_path(made_folder(maps_folder()), scenario.name, ".toml");
        write_file(path, scenario_text(scenario));
        return say("The map is kept in {}.", path.string());
      }});
    }
    if (menu_item("Save as a file…"))
      context.save_file("Save the map", say("{}.toml", scenario_.name),
                        [text = scenario_text(scenario_)] { return text; });
    claim_line(1);
  }

  Scenario scenario_;
  std::optional<Scenario> last_checked_;
  Objection objection_;
  DrawingBoard board_{Sheet::raid_map};
  DraftPhoto photo_{"map in progress"};
  std::vector<Shelved> shelf_;
  Going main_road_ = Going::road;
  int seed_ = 1;
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_editor_panel() { return std::make_unique<EditorPanel>(); }

}  // namespace vedette::gui
