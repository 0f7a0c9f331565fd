// The editor of a battle's scenario: its ground, where each side comes on, its objectives and its briefings.
#include "engine/battle/field/engagement.hpp"
#include "engine/files/battle_file.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/field/scenario_form.hpp"
#include "gui/panels/ground/ground.hpp"
#include "gui/panels/ground/ground_editor.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

float tools_width() { return px(340); }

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

// His secret arrivals are not the player's to see while they are still to come.
BattleScenario as_the_player_knows_it(const Battle& battle) {
  BattleScenario scenario = scenario_of(battle);
  for (const Side side : every<Side>())
    std::erase_if(scenario.part(side).arrivals,
                  [&](const Arrival& arrival) { return !is_told(battle, side, arrival); });
  return scenario;
}

class FieldEditorPanel final : public GroundEditor {
 public:
  FieldEditorPanel() : GroundEditor({"field", "battle", Sheet::field, scenarios_folder, shelved_scenarios}) {}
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

 private:
  [[nodiscard]] const std::string& name() const override { return scenario_.name; }
  [[nodiscard]] std::string text() const override { return battle_text(scenario_); }
  void read(std::string_view bytes, const std::string& source) override { edit(parse_battle_draft(bytes, source)); }
  void start_afresh() override { edit(blank_field()); }

  void draw_generator(const PanelContext&) override {
    if (stepper("Generated", number_, {0, 99'999}) || button({"Generate"})) edit(generated_battle(number_));
  }

  void start_game(const PanelContext& context) const override {
    context.send(StartBattle{.scenario = SetScenario{scenario_}, .photo = photo_.photo()});
  }

  [[nodiscard]] bool has_game(const PanelContext& context) const override {
    return context.state.battle && context.state.battle->engagement;
  }
  [[nodiscard]] std::optional<TablePhoto> photo_of_game(const PanelContext& context) const override {
    return photo_in_game(context.history, context.state.battle.value().engagement.value().backdrop);
  }
  void edit_ground_of_game(const PanelContext& context) override {
    edit(as_the_player_knows_it(context.state.battle.value()));
  }
  [[nodiscard]] Command redrawing() const override { return SetGround{scenario_.ground}; }
  [[nodiscard]] bool differs_from_game(const PanelContext& context) const override {
    const Battle& battle = context.state.battle.value();
    return !battle.positions || scenario_of(battle).ground != scenario_.ground;
  }

  void begin(const PanelContext& context) {
    if (resume_draft(context)) return;
    edit(has_game(context) ? as_the_player_knows_it(context.state.battle.value()) : blank_field());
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
    if (!fault_in_parts(scenario_)) keep_draft(context);
  }

  // The tools go beside the field if that leaves it larger than beneath them.
  Box place_controls_and_field(const PanelContext& context) {
    Box room = next_box(line_width(), height_left());
    if (room.width - tools_width() < 1.5F * (room.height - 5 * control_height())) {
      draw_menus_and_tools(context);
      return claim_line(std::max(height_left() - 1, least_canvas_height()));
    }
    const Region region("tools", room.cut_right(tools_width()));
    draw_menus_and_tools(context);
    return room.inset(gap(), 0);
  }

  void draw_menus_and_tools(const PanelContext& context) {
    const auto scenario = [&] {
      if (const std::optional<GroundSize> size = draw_scenario_form(scenario_, board_.drawing()))
        edit(resized(scenario_, *size));
    };
    const auto part = [&](Side side) {
      return [this, side] { draw_part_form(board_.drawing().parts[side], scenario_.sequences); };
    };
    draw_controls(context, {{"Scenario", scenario}, {"Red", part(Side::red)}, {"Black", part(Side::black)}});
  }

  BattleScenario scenario_;
  std::optional<BattleScenario> last_checked_;
  int number_ = 1;
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_field_editor_panel() { return std::make_unique<FieldEditorPanel>(); }

}  // namespace vedette::gui
