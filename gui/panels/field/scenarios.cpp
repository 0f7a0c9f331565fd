// Choosing a scenario, and how it is to be played.
#include "engine/presentation/field_painter.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/field/scenario_form.hpp"
#include "gui/panels/ground/game_cards.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

class ScenariosPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (ImGui::IsWindowAppearing() || cards_.empty()) deal(context);
    draw_options(context);
    draw_game_cards(context, cards_, keyed_);
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (cards_.empty()) deal(context);
    return choosing_work(context, "Choose a scenario", cards_, keyed_);
  }

 private:
  [[nodiscard]] GameCard card_of(const BattleScenario& written) const {
    const BattleScenario scenario = other_side_ ? with_sides_changed(written) : written;
    const std::string& role = scenario.red.role;
    return {.title = scenario.name,
            .facts = say("{}{}", role.empty() ? "" : say("You {} · ", role), Counted{scenario.sequences, "sequence"}),
            .briefing = scenario.briefing,
            .size = scenario.ground->size,
            .thumbnail = recorded([&](Canvas& canvas) { paint_scenario(canvas, scenario); }),
            .choose = [this, scenario](const PanelContext& context) { choose(context, scenario); }};
  }

  // The supplied ones, then a generated one, then the player's own.
  void deal(const PanelContext& context) {
    if (number_ == 0) number_ = new_game_number(context);
    cards_.clear();
    std::size_t supplied = 0;
    for (const Shelved& shelved : shelved_scenarios()) {
      std::string label = capitalised(excerpt(shelved.name, 16));
      std::ranges::replace(label, '-', ' ');
      if (shelved.path.empty()) ++supplied;
      cards_.push_back(card_or_trouble(label, [&] { return card_of(load_battle(shelved)); }));
    }
    cards_.insert(cards_.begin() + static_cast<std::ptrdiff_t>(supplied),
                  card_or_trouble("Generated", [&] { return card_of(generated_battle(number_)); }));
    keyed_ = std::min(supplied + 1, most_keyed_cards);
  }

  void draw_options(const PanelContext& context) {
    const Row row;
    if (toggle("Take the other side", other_side_)) {
      other_side_ = !other_side_;
      deal(context);
    }
    toggle_value("Choose armies first", muster_first_);
    toggle_value("Without positions", without_positions_);
    if (toggle("My table's size", table_.has_value())) table_ = table_ ? std::nullopt : std::optional(usual_field);
    if (table_) size_steppers(*table_);
    const std::vector<std::string> calibres = labels_of<Calibre>();
    const std::string label = calibre_ ? say("His C.O.: {}", *calibre_) : "His C.O.";
    if (const auto chosen = dropdown(label, calibres, calibre_ ? static_cast<std::size_t>(*calibre_) : calibres.size()))
      calibre_ = static_cast<Calibre>(*chosen);
    if (stepper("Generated", number_, game_numbers)) deal(context);
    if (button({"Draw my own"})) context.send(ShowPanel{"field-editor"});
  }

  void choose(const PanelContext& context, const BattleScenario& scenario) const {
    const SetScenario command{scenario, !without_positions_, table_};
    if (context.check(command))
      return context.send(StartBattle{.scenario = command, .deploys = !muster_first_, .calibre = calibre_});
    if (calibre_) {
      Army army = context.state.battle.value().forces[Side::black].army;
      army.calibre = *calibre_;
      context.send(SetArmy{Side::black, std::move(army)});
    }
    context.send(command);
    context.send(BackToGame{});
  }

  std::vector<GameCard> cards_;
  std::size_t keyed_ = 0;
  std::optional<GroundSize> table_;
  std::optional<Calibre> calibre_;  // as his army list has it, if empty
  int number_ = 0;
  bool other_side_ = false, muster_first_ = false, without_positions_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_scenarios_panel() { return std::make_unique<ScenariosPanel>(); }

}  // namespace vedette::gui
