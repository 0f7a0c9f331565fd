// The editor of a battle's scenario: its ground, where each side comes on, its objectives and its briefings.
#include "engine/battle/field/engagement.hpp"
#include "engine/files/battle_file.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/field/scenario_form.hpp"
#include "gui/panels/ground/draft_photo.hpp"
#include "gui/panels/ground/drawing_board.hpp"
#include "gui/panels/ground/ground.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

float tools_width() { return px(340); }

Path field_draft_file() { return data_folder() / "field in progress.toml"; }

// "black.deploy" is "Black deploys", and "objective.2" is "Objective 2".
std::string part_in_words(std::string key) {
  if (key.ends_with(".deploy")) return say("Where {} deploys", capitalised(key.substr(0, key.find('.'))));
  std::ranges::replace(key, '.', ' ');
  return key.empty() ? "The ground" : capitalised(key);
}

BattleScenario blank_field() {
  BattleScenario scenario{.name = "My table"};
  scenario.red.deploy = zone_between(point_at(1, 41), point_at(71, 48));
  scenario.black.deploy = zone_between(point_at(1, 0), point_at(71, 7));
  return scenario;
}

const Engagement* engagement_in_play(const PanelContext& context) {
  const std::optional<Battle>& battle = context.state.battle;
  return battle && battle->engagement ? &*battle->engagement : nullptr;
}

// His secret arrivals are not the player's to see while they are still to come.
BattleScenario as_the_player_knows_it(const Battle& battle) {
  BattleScenario scenario = scenario_of(battle);
  for (const Side side : every<Side>())
    std::erase_if(scenario.part(side).arrivals,
                  [&](const Arrival& arrival) { return !is_told(battle, side, arrival); });
  return scenario;
}

class FieldEditorPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (!std::exchange(begun_, true)) begin(context);
    if (const auto dropped = std::exchange(context.view.field_to_edit, std::nullopt)) edit(*dropped);
    if (photo_.draw_fitting(context, board_.map().size)) return;
    const Box room = place_controls_and_field(context);
    scenario_ = with_drawing(std::move(scenario_), board_.drawing());
    MapCanvas canvas(room, board_.map().size);
    draw_ground(canvas, photo_.texture(), photo_.fit());
    const double lettering = lettering_for(canvas.size());
    paint_field(canvas, *scenario_.ground);
    for (const Side side : every<Side>()) {
      const Part& part = scenario_.part(side);
      paint_zone(canvas, scenario_.area_of(side, part.deploy), side, "", lettering);
      for (const Arrival& arrival : part.arrivals) {
        for (const Zone& zone : arrival.places)
          paint_zone(canvas, scenario_.area_of(side, zone), side, say("Sequence {}", arrival.sequence), lettering);
      }
    }
    paint_objectives(canvas, scenario_, nullptr, lettering);
    board_.work(canvas);
    if (!ImGui::IsAnyItemActive()) check_and_save(context);
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (std::optional<PanelWork> fitting = photo_.fitting_work(context)) return fitting;
    PanelWork work = board_.work_on(scenario_.name);
    work.wants_width = true;
    if (board_.has_line_in_hand()) return work;
    work.detail = objection_ ? objection_->reason : "It is ready for a battle, and is kept as you draw.";
    work.offers = {{"Muster a battle on it", 'M', objection_, [this, &context] { start_battle(context); }},
                   {"Leave the editor", 'L', {}, [&context] { context.send(BackToGame{}); }}};
    return work;
  }

 private:
  void start_battle(const PanelContext& context) const {
    context.send(StartBattle{.scenario = SetScenario{scenario_}, .photo = photo_.photo()});
  }

  void begin(const PanelContext& context) {
    const Engagement* engagement = engagement_in_play(context);
    const bool kept = is_present(field_draft_file());
    photo_.load(context, kept || engagement == nullptr ? std::nullopt : photo_in_game(context, engagement->backdrop));
    try {
      if (kept) return edit(parse_battle_draft(read_file(field_draft_file()), field_draft_file().string()));
    } catch (const BadInput& error) {
      context.send(Refusal{error.what()});
    }
    edit(engagement != nullptr ? as_the_player_knows_it(*context.state.battle) : blank_field());
    last_checked_ = scenario_;  // not worth keeping until it is changed
  }

  void edit(const BattleScenario& scenario) {
    scenario_ = scenario;
    board_.replace({drawing_of(scenario)});
  }

  // After each change, checks that the scenario is playable, and saves it so that closing loses nothing.
  void check_and_save(const PanelContext& context) {
    if (!assign_if_changed(last_checked_, scenario_)) return;
    objection_.reset();
    if (const auto fault = fault_in(scenario_))
      objection_ = refuse("{}: {}.", part_in_words(fault->key), fault->reason);
    // A draft whose parts make no sense could not be read back, so the last that did is kept.
    if (fault_in_parts(scenario_)) return;
    attempt(context, [text = battle_text(scenario_)] {
      made_folder(data_folder());
      write_file(field_draft_file(), text);
    });
  }

  // The tools go beside the field if that leaves it larger than beneath them.
  Box place_controls_and_field(const PanelContext& context) {
    Box room = next_box(line_width(), height_left());
    if (room.width - tools_width() < 1.5F * (room.height - 5 * control_height())) {
      draw_controls(context);
      return claim_line(std::max(height_left() - 1, least_canvas_height()));
    }
    const Region region("tools", room.cut_right(tools_width()));
    draw_controls(context);
    return room.inset(gap(), 0);
  }

  void draw_controls(const PanelContext& context) {
    {
      const Row row;
      menu_button("Open", "open");
      if (ImGui::IsItemActivated()) shelf_ = shelved_scenarios();
      menu_button("Scenario", "scenario");
      menu_button("Red", "red");
      menu_button("Black", "black");
      menu_button("Photo", "photo");
      menu_button("Use", "use", Tone::lit);
    }
    if (const Popup popup{"open", popup_width()}) draw_open_menu(context);
    if (const Popup popup{"scenario", wide_popup_width()}) {
      if (const std::optional<GroundSize> size = draw_scenario_form(scenario_, board_.drawing()))
        edit(resized(scenario_, *size));
    }
    for (const Side side : every<Side>()) {
      if (const Popup popup{name_of(side).data(), wide_popup_width()})
        draw_part_form(board_.drawing().parts[side], scenario_.sequences);
    }
    if (const Popup popup{"photo", popup_width()}) photo_.draw_menu(context);
    if (const Popup popup{"use", popup_width()}) draw_use_menu(context);
    board_.draw_tools();
  }

  void draw_open_menu(const PanelContext& context) {
    if (menu_item("A blank field")) edit(blank_field());
    if (const Engagement* engagement = engagement_in_play(context);
        engagement != nullptr && menu_item("This battle's field")) {
      edit(as_the_player_knows_it(*context.state.battle));
      photo_.set(context, photo_in_game(context, engagement->backdrop));
    }
    for (const Shelved& shelved : shelf_) {
      const Scope scope(shelved.source());
      if (!menu_item(capitalised(shelved.name), false, shelved.path.empty() ? "supplied" : "yours")) continue;
      attempt(context, [this, shelved] { edit(parse_battle_draft(shelved.bytes(), shelved.source())); });
    }
    if (menu_item("A file…")) context.pick_and_open("Open a scenario", {".toml"});
    claim_line(tight_gap());
    const Row row;
    if (stepper("Generated", number_, {0, 99'999}) || button({"Generate"})) edit(generated_battle(number_));
  }

  void draw_use_menu(const PanelContext& context) {
    if (objection_) paragraph(objection_->reason, Face::body, theme().gold);
    if (menu_item("Muster a battle on this field", false, {}, objection_)) start_battle(context);
    const SetGround redrawn{scenario_.ground};
    if (engagement_in_play(context) != nullptr &&
        menu_item("Put the present battle on this ground", false, {}, context.check(redrawn)))
      context.send(MoveBattleToGround{redrawn, photo_.photo()});
    if (menu_item("Keep it with my scenarios", false, {}, objection_)) {
      context.send(DeferredAction{[scenario = scenario_] {
        const Path path = unused_path(made_folder(scenarios_folder()), scenario.name, ".toml");
        write_file(path, battle_text(scenario));
        return say("The scenario is kept in {}.", path.string());
      }});
    }
    if (menu_item("Save as a file…"))
      context.save_file("Save the scenario", say("{}.toml", scenario_.name),
                        [text = battle_text(scenario_)] { return text; });
    claim_line(1);
  }

  BattleScenario scenario_;
  std::optional<BattleScenario> last_checked_;
  Objection objection_;
  DrawingBoard board_{Sheet::field};
  DraftPhoto photo_{"field in progress"};
  std::vector<Shelved> shelf_;
  int number_ = 1;
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_field_editor_panel() { return std::make_unique<FieldEditorPanel>(); }

}  // namespace vedette::gui
