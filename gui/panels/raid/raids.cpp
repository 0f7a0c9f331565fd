// Choosing a raid: the article's, a mission, or one on a supplied map or the player's own.
#include "engine/raid/mission/generator.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/ground/game_cards.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/briefing.hpp"

namespace vedette::gui {
namespace {

class RaidsPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (auto drawn = std::exchange(context.view.mission_to_brief, std::nullopt))
      briefing_.open(context, drawn->first, std::move(drawn->second));
    if (briefing_.is_open()) return briefing_.draw(context);
    if (ImGui::IsWindowAppearing() || cards_.empty()) deal(context);
    {
      const Row row;
      if (stepper("Generated", number_, game_numbers)) cards_.at(generated_) = generated_card(context.rules().raid);
      if (button({"Draw my own"})) context.send(ShowPanel{"editor"});
    }
    draw_game_cards(context, cards_, keyed_);
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (briefing_.is_open()) return briefing_.work(context);
    if (cards_.empty()) deal(context);
    return choosing_work(context, "Choose a raid", cards_, keyed_);
  }

 private:
  GameCard card_of(const Scenario& scenario, const RaidRules& rules) {
    Raid briefed{.scenario = {.briefing = scenario.briefing, .map = scenario.map}};
    fill_in_briefing(briefed);
    MapShapes thumbnail = scenario_shapes(scenario, rules);
    // The patches of paper beneath the map's captions.
    std::erase_if(thumbnail, [](const MapShape& shape) { return shape.colour.alpha < 255; });
    return {.title = scenario.name,
            .facts = say("{} · {}", scenario.mission ? "Mission" : "Raid", rating_of(scenario, rules)),
            .briefing = briefed.scenario.briefing,
            .size = raid_map_size,
            .thumbnail = std::move(thumbnail),
            .choose = [this, scenario](const PanelContext& context) {
              if (scenario.mission) return briefing_.open(context, scenario);
              context.send(StartGame{NewRaid{scenario}});
            }};
  }

  // Its map is only a sample of those that are generated.
  GameCard articles_card(const RaidRules& rules) {
    Scenario sample = generated_scenario(4, Going::road);
    sample.name = "As the article";
    sample.briefing =
        "The raid as it was written, on a new map. Cards place the objective and the start, and a die gives your "
        "strength.";
    GameCard card = card_of(sample, rules);
    card.choose = [](const PanelContext& context) { context.send(StartGame{NewRaid{}}); };
    return card;
  }

  GameCard generated_card(const RaidRules& rules) {
    return card_or_trouble("Generated", [&] { return card_of(generated_mission(number_, rules), rules); });
  }

  void deal(const PanelContext& context) {
    const RaidRules& rules = context.rules().raid;
    if (number_ == 0) number_ = new_game_number(context);
    const auto add = [&](const Shelved& shelved) {
      cards_.push_back(card_or_trouble(capitalised(excerpt(shelved.name, 24)),
                                       [&] { return card_of(load_scenario(shelved, rules), rules); }));
    };
    cards_ = {card_or_trouble("As the article", [&] { return articles_card(rules); })};
    for (const Shelved& shelved : shelved_missions()) {
      if (shelved.path.empty()) add(shelved);
    }
    cards_.push_back(generated_card(rules));
    keyed_ = std::min(cards_.size(), most_keyed_cards);
    generated_ = cards_.size() - 1;
    std::ranges::for_each(shelved_maps(), add);
  }

  std::vector<GameCard> cards_;
  std::size_t keyed_ = 0, generated_ = 0;
  int number_ = 0;
  Briefing briefing_;
};

}  // namespace

std::unique_ptr<Panel> make_raids_panel() { return std::make_unique<RaidsPanel>(); }

}  // namespace vedette::gui
