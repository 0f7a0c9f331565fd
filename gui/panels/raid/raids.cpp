// The raids to choose from, as cards: the article's, the missions, and the supplied maps and the player's own.
#include "engine/files/encoding.hpp"
#include "engine/raid/mission/generator.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/briefing.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float least_raid_card_width() { return px(430); }
float raid_card_height() { return px(216); }

struct RaidCard {
  std::string label;  // for the banner
  std::optional<Scenario> scenario;
  std::string trouble = {};  // if it cannot be played
  MapShapes thumbnail = {};
  bool new_map = false;  // the scenario is only a sample of the maps that are generated
};

RaidCard raid_card(std::string label, const RaidRules& rules, const std::function<Scenario()>& load) {
  RaidCard card{std::move(label)};
  try {
    card.scenario = load();
  } catch (const BadInput& error) {
    card.trouble = valid_utf8(error.what());
    return card;
  }
  card.thumbnail = scenario_shapes(*card.scenario, rules);
  // At this size nobody could read the words, or the patches of paper that they are written on.
  std::erase_if(card.thumbnail,
                [](const MapShape& shape) { return shape.kind == ShapeKind::label || shape.colour.alpha < 255; });
  return card;
}

// As many lines as fit, the last cut short.
void write_within(Box box, Rgba colour, std::string_view text) {
  const std::vector<std::string_view> lines = wrapped_lines(Face::small, text, box.width);
  for (const std::string_view line : lines) {
    if (box.height < line_height(Face::small)) return;
    const std::string_view rest = text.substr(line.data() - text.data());
    const bool last = box.height < 2 * line_height(Face::small);
    write(box.cut_top(line_height(Face::small)), Face::small, colour, last ? rest.substr(0, rest.find('\n')) : line);
  }
}

class RaidsPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (auto drawn = std::exchange(context.view.mission_to_brief, std::nullopt))
      briefing_.open(context, drawn->first, std::move(drawn->second));
    if (ImGui::IsWindowAppearing() && !briefing_.is_open()) deal(context);
    if (briefing_.is_open()) return briefing_.draw(context);
    if (cards_.empty()) deal(context);
    {
      const Row row;
      if (stepper("Generated mission", number_, {1, 99'999})) cards_.at(generated_) = generated_card(context);
      if (button({"Draw my own"})) context.send(ShowPanel{"editor"});
    }
    const float width = column_width(least_raid_card_width());
    const Row row;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
      const Scope scope(i);
      draw_card(context, cards_[i], width);
    }
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (briefing_.is_open()) return briefing_.work(context);
    if (cards_.empty()) deal(context);
    // A Space from habit must not leave a raid for a new one.
    const bool in_play = kind_of(context.state) != GameKind::calculator && !is_over(context.state);
    PanelWork work{
        .headline = "Choose a raid",
        .detail = in_play ? "It starts a new game, and this one stays among your games." : "Click a card to choose it.",
        .has_next = !in_play};
    for (std::size_t i = 0; i <= generated_; ++i)
      work.offers.push_back(
          {cards_[i].label, static_cast<char>('1' + i), {}, [this, &context, i] { choose(context, cards_[i]); }});
    work.cancel = [&context] { context.send(BackToGame{}); };
    return work;
  }

 private:
  [[nodiscard]] RaidCard generated_card(const PanelContext& context) const {
    const RaidRules& rules = context.rules().raid;
    return raid_card("Generated", rules, [&] { return generated_mission(number_, rules); });
  }

  void deal(const PanelContext& context) {
    const RaidRules& rules = context.rules().raid;
    if (number_ == 0) number_ = 1 + static_cast<int>(context.new_seed() % 99'999);
    const auto add = [&](const Shelved& shelved) {
      cards_.push_back(
          raid_card(capitalised(excerpt(shelved.name, 24)), rules, [&] { return load_scenario(shelved, rules); }));
    };
    cards_ = {raid_card("As the article", rules, [] {
      Scenario sample = generated_scenario(4, Going::road);
      sample.name = "As the article";
      sample.briefing =
          "The raid as it was written, on a new map. Cards place the objective and the start, and a die gives your "
          "strength.";
      return sample;
    })};
    cards_.front().new_map = true;
    for (const Shelved& shelved : shelved_missions()) {
      if (shelved.path.empty()) add(shelved);
    }
    generated_ = cards_.size();
    cards_.push_back(generated_card(context));
    std::ranges::for_each(shelved_maps(), add);
  }

  void draw_card(const PanelContext& context, const RaidCard& card, float width) {
    Box box = claim(width, raid_card_height());
    if (!is_visible(box)) return;
    if (hotspot(card.scenario ? card.scenario->name : card.label, box)) choose(context, card);
    surface(box, ImGui::IsItemHovered() ? theme().hover : theme().raised);
    if (ImGui::IsItemHovered()) outline(box, theme().accent, medium_line());
    box = box.inset(gap(), gap());
    if (!card.scenario) return write_within(box, theme().gold, card.trouble);
    const Scenario& scenario = *card.scenario;
    {
      MapCanvas canvas(box.cut_left(box.height * real(map_columns) / real(map_rows)));
      paint_shapes(canvas, card.thumbnail);
    }
    box.cut_left(wide_gap());
    write(box.cut_top(small_control_height()), Face::strong, theme().text, scenario.name);
    write(box.cut_top(line_height(Face::small) + tight_gap()), Face::small, theme().gold,
          say("{} · {}", scenario.mission ? "Mission" : "Raid", rating_of(scenario, context.rules().raid)));
    Raid briefed{.scenario = {.briefing = scenario.briefing, .map = scenario.map}};
    fill_in_briefing(briefed);
    write_within(box, theme().dim, briefed.scenario.briefing);
  }

  void choose(const PanelContext& context, const RaidCard& card) {
    if (!card.scenario) return context.send(Refusal{card.trouble});
    if (card.scenario->mission) return briefing_.open(context, *card.scenario);
    context.send(StartGame{card.new_map ? NewRaid{} : NewRaid{card.scenario}});
  }

  std::vector<RaidCard> cards_;
  std::size_t generated_ = 0;  // that mission's place among the cards
  int number_ = 0;
  Briefing briefing_;
};

}  // namespace

std::unique_ptr<Panel> make_raids_panel() { return std::make_unique<RaidsPanel>(); }

}  // namespace vedette::gui
