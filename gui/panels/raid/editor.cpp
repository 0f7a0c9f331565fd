#include "engine/files/scenario_file.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/drawing_board.hpp"
#include "gui/panels/raid/ground.hpp"
#include "gui/panels/raid/photo_fitter.hpp"

namespace vedette::gui {
namespace {

Path draft_file() { return data_folder() / "map in progress.toml"; }

// A number that may be left to the cards, the dice or the house rules.
template <class Value>
void optional_number(std::string_view label, std::optional<Value>& value, Value usual, Range range, int step = 1) {
  const Scope scope(label);
  const Row row;
  if (toggle(label, value.has_value())) value = value ? std::nullopt : std::optional(usual);
  if (int number = value ? printed(*value) : 0; value && stepper("", number, range, step)) value = Value{number};
}

class EditorPanel final : public Panel {
 public:
  void draw(const Desk& desk) override {
    if (!std::exchange(begun_, true)) begin(desk);
    if (const auto dropped = std::exchange(desk.view.map_to_edit, std::nullopt)) edit(*dropped);
    const auto backdrop = desk.state.raid ? desk.state.raid->backdrop : std::nullopt;
    if (backdrop && desk.before.raid && !desk.before.raid->backdrop &&
        std::exchange(fitted_at_, desk.revision) != desk.revision)
      fitting_ = backdrop;
    if (fitting_) {
      if (fit_photo(desk, *fitting_)) fitting_.reset();
      return;
    }
    Box room = next_box(line_width(), height_left());
    const bool beside = room.width > room.height * 0.95F;
    if (beside) {
      const Region region("tools", room.cut_right(std::max(room.width * 0.42F, room.width - room.height * 0.7F)));
      draw_controls(desk);
    } else {
      draw_controls(desk);
    }
    MapView view(beside ? room.inset(gap(), 0) : map_room(0));
    draw_backdrop(desk, view);
    board_.work(view);
    if (!ImGui::IsAnyItemActive()) take_stock(desk);
  }

 private:
  void begin(const Desk& desk) {
    try {
      if (is_present(draft_file())) return edit(parse_draft(read_file(draft_file()), draft_file().string()));
    } catch (const BadInput& error) {
      desk.send(Errand{[message = std::string(error.what())]() -> std::string { throw BadInput(message); }});
    }
    edit(desk.state.raid && desk.state.raid->turn > 0 ? desk.state.raid->scenario
                                                      : generated_scenario(seed_, Going::road));
    stock_ = scenario_;  // not worth keeping until it is changed
    objection_ = check_scenario(scenario_, desk.rules().raid);
  }

  void edit(const Scenario& scenario) {
    scenario_ = scenario;
    board_.replace(*scenario.map);
  }

  // After each change: is it playable? And it is written down, so that closing loses nothing.
  void take_stock(const Desk& desk) {
    if (*scenario_.map != board_.map()) scenario_.map = Terrain(board_.map());
    if (std::exchange(stock_, scenario_) == scenario_) return;
    objection_ = check_scenario(scenario_, desk.rules().raid);
    desk.send(Errand{[text = scenario_text(scenario_)] {
      made_folder(data_folder());
      write_file(draft_file(), text);
      return std::string();
    }});
  }

  void draw_controls(const Desk& desk) {
    {
      const Row row;
      menu_button("Open", "open");
      if (ImGui::IsItemActivated()) shelf_ = shelved_maps();
      menu_button("Scenario", "scenario");
      menu_button("Photo", "photo");
      menu_button("Use", "use", Tone::lit);
    }
    if (const Popup popup{"open", 440}) draw_sources(desk);
    if (const Popup popup{"scenario", 560}) draw_scenario(desk);
    if (const Popup popup{"photo", 440}) draw_photo_menu(desk);
    if (const Popup popup{"use", 440}) draw_uses(desk);
    board_.draw_tools();
  }

  void draw_sources(const Desk& desk) {
    if (menu_item("A blank map")) edit({.name = "My table"});
    if (desk.state.raid && menu_item("This raid's map")) edit(desk.state.raid->scenario);
    for (const Shelved& shelved : shelf_) {
      const Scope scope(shelved.source());
      if (!menu_item(capitalised(shelved.name), false, shelved.path.empty() ? "supplied" : "yours")) continue;
      desk.send(Errand{[this, shelved] {
        edit(parse_draft(shelved.bytes(), shelved.source()));
        return std::string();
      }});
    }
    if (menu_item("A file…"))
      desk.send(PickFile{
          "Open a map", {".toml"}, {}, [&intents = desk.intents](const Path& path) { intents.send(OpenFile{path}); }});
    claim_line(px(4));
    const Row row;
    if (stepper("Generated map", seed_, {0, 99'999}) || choose("Main road", main_road_) || button({"Generate"})) {
      main_road_ = std::min(main_road_, Going::track);
      edit(generated_scenario(seed_, main_road_));
    }
  }

  void draw_scenario(const Desk& desk) {
    text_field({"The scenario's name"}, scenario_.name);
    text_field({"The briefing", 0, limits::text_bytes}, scenario_.briefing);
    hint(scenario_.briefing);
    optional_number("Its own turn limit", scenario_.turns, desk.rules().raid.turns, {1, limits::raid_turns});
    optional_number("A fixed objective square", scenario_.objective, Square{1}, {1, map_squares});
    optional_number("A fixed starting square", scenario_.start, Square{22}, {1, map_squares});
    optional_number("A fixed force", scenario_.troopers, Men{400}, {1, limits::men}, 50);
    if (button({.label = "Close", .key = "Esc"})) Popup::dismiss();
  }

  void draw_photo_menu(const Desk& desk) {
    const Objection no_raid = desk.state.raid ? desk.frozen : refuse("A photo is kept in a game. Start a raid first.");
    const Objection no_photo = no_raid || desk.state.raid.value().backdrop ? no_raid : refuse("There is no photo.");
    if (menu_item("Lay a photo under the map…", false, {}, no_raid)) {
      desk.send(
          PickFile{"A photo of the table", {".jpg", ".jpeg", ".png"}, {}, [&intents = desk.intents](const Path& path) {
                     intents.send(LayPhoto{path});
                   }});
    }
    if (menu_item("Fit it to the grid", false, {}, no_photo)) fitting_ = desk.state.raid.value().backdrop;
    if (menu_item("Take it away", false, {}, no_photo)) desk.send(SetBackdrop{});
    claim_line(1);
  }

  void draw_uses(const Desk& desk) {
    if (objection_) paragraph(objection_->reason, Face::body, theme().gold);
    if (menu_item("Start a raid on this map", false, {}, objection_)) desk.send(StartGame{NewRaid{scenario_}, true});
    const SetMap redrawn{scenario_.map};
    if (desk.state.raid && menu_item("Put the present raid on it", false, {}, desk.check(redrawn))) desk.send(redrawn);
    if (menu_item("Keep it with my maps")) {
      desk.send(Errand{[scenario = scenario_] {
        const Path path = unused_path(made_folder(maps_folder()), scenario.name, ".toml");
        write_file(path, scenario_text(scenario));
        return say("The map is kept in {}.", path.string());
      }});
    }
    if (menu_item("Save as a file…"))
      desk.save_file("Save the map", say("{}.toml", scenario_.name),
                     [text = scenario_text(scenario_)] { return text; });
    claim_line(1);
  }

  Scenario scenario_;
  std::optional<Scenario> stock_;
  Objection objection_;
  DrawingBoard board_;
  std::optional<Backdrop> fitting_;
  std::vector<Shelved> shelf_;
  Going main_road_ = Going::road;
  int seed_ = 1, fitted_at_ = -1;
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_editor_panel() { return std::make_unique<EditorPanel>(); }

}  // namespace vedette::gui
