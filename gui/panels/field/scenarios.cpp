// The scenarios as cards, each with a thumbnail and its briefing.
#include "engine/files/encoding.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/map_shapes.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/field/scenario_form.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float least_card_width() { return px(330); }

struct ScenarioCard {
  std::string label;
  std::optional<BattleScenario> scenario;
  std::string trouble = {};  // if its file cannot be played
  MapShapes thumbnail = {};
};

class ScenariosPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (ImGui::IsWindowAppearing() || cards_.empty()) deal(context);
    draw_options(context);
    const float width = column_width(least_card_width());
    const Row row;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
      const Scope scope(i);
      draw_card(context, cards_[i], width);
    }
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (cards_.empty()) deal(context);
    // A Space from habit must not leave a battle for a new one.
    const bool in_play =
        context.state.battle && context.state.battle->phase != BattlePhase::muster && !context.state.battle->verdict;
    PanelWork work{.headline = "Choose a scenario",
                   .detail = in_play ? "It starts a new game, and this one stays among your games."
                                     : "You are Red, at the south edge. Click a card, or press its number.",
                   .has_next = !in_play,
                   .wants_width = true};
    for (std::size_t i = 0; i < std::min(cards_.size(), std::size_t{9}); ++i)
      work.offers.push_back(
          {cards_[i].label, static_cast<char>('1' + i), {}, [this, &context, i] { choose(context, cards_[i]); }});
    work.cancel = [&context] { context.send(BackToGame{}); };
    return work;
  }

 private:
  [[nodiscard]] ScenarioCard card_of(std::string label, const BattleScenario& scenario) const {
    ScenarioCard card{std::move(label), other_side_ ? with_sides_changed(scenario) : scenario};
    ShapeRecorder canvas(card.thumbnail);
    paint_scenario(canvas, *card.scenario);
    // At this size nobody could read them.
    std::erase_if(card.thumbnail, [](const MapShape& shape) { return shape.kind == ShapeKind::label; });
    return card;
  }

  // The supplied ones, then a generated one, then the player's own.
  void deal(const PanelContext& context) {
    if (number_ == 0) number_ = 1 + static_cast<int>(context.new_seed() % 99'999);
    cards_.clear();
    std::size_t supplied = 0;
    for (const Shelved& shelved : shelved_scenarios()) {
      std::string label = capitalised(excerpt(shelved.name, 16));
      std::ranges::replace(label, '-', ' ');
      supplied += static_cast<std::size_t>(shelved.path.empty());
      try {
        cards_.push_back(card_of(label, load_battle(shelved)));
      } catch (const BadInput& error) {
        cards_.push_back({label, std::nullopt, valid_utf8(error.what())});
      }
    }
    cards_.insert(cards_.begin() + static_cast<std::ptrdiff_t>(supplied),
                  card_of("Generated", generated_battle(number_)));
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
    if (stepper("Generated", number_, {1, 99'999})) deal(context);
    if (button({"Draw my own"})) context.send(ShowPanel{"field-editor"});
  }

  void draw_card(const PanelContext& context, const ScenarioCard& card, float width) const {
    const float inner = width - 2 * gap();
    const float picture = std::floor(inner * 0.6F);
    Box box = claim(width, picture + control_height() + 4 * line_height(Face::small) + 3 * gap());
    if (!is_visible(box)) return;
    if (hotspot(card.scenario ? card.scenario->name : card.label, box)) choose(context, card);
    surface(box, ImGui::IsItemHovered() ? theme().hover : theme().raised);
    if (ImGui::IsItemHovered()) outline(box, theme().accent, medium_line());
    box = box.inset(gap(), gap());
    if (!card.scenario)
      return write_wrapped(low_of(box), box.width, Face::small, theme().gold, excerpt(card.trouble, 400));
    tooltip(card.scenario->red.briefing);
    {
      MapCanvas canvas(box.cut_top(picture), card.scenario->ground->size);
      paint_shapes(canvas, card.thumbnail);
    }
    write(box.cut_top(control_height()), Face::strong, theme().text, card.scenario->name);
    const std::string& role = card.scenario->red.role;
    write(box.cut_top(line_height(Face::small)), Face::small, theme().gold,
          say("{}{}", role.empty() ? "" : say("You {} · ", role), Counted{card.scenario->sequences, "sequence"}));
    const std::vector<std::string_view> lines = wrapped_lines(Face::small, card.scenario->briefing, box.width);
    for (std::size_t i = 0; i < std::min(lines.size(), std::size_t{3}); ++i) {
      const std::string_view rest =
          std::string_view(card.scenario->briefing).substr(lines[i].data() - card.scenario->briefing.data());
      write(box.cut_top(line_height(Face::small)), Face::small, theme().dim,
            i == 2 ? rest.substr(0, rest.find('\n')) : lines[i]);
    }
  }

  void choose(const PanelContext& context, const ScenarioCard& card) const {
    if (!card.scenario) return context.send(Refusal{card.trouble});
    const SetScenario command{card.scenario, !without_positions_, table_};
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

  std::vector<ScenarioCard> cards_;
  std::optional<GroundSize> table_;
  std::optional<Calibre> calibre_;  // as his army list has it, if empty
  int number_ = 0;
  bool other_side_ = false, muster_first_ = false, without_positions_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_scenarios_panel() { return std::make_unique<ScenariosPanel>(); }

}  // namespace vedette::gui
