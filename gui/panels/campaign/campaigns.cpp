// Setting up a campaign: its period, length, armies and number.
#include <algorithm>

#include "engine/battle/full/troops.hpp"
#include "engine/campaign/words.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/battle/shelf_labels.hpp"
#include "gui/panels/campaign/theatre.hpp"
#include "gui/panels/ground/game_cards.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

float widest_campaign_form() { return px(820); }

std::string army_in_brief(const Army& army) {
  std::vector<std::string> units;
  Figures figures{count_of(army.commanders)};
  for (const Unit& unit : army.units) {
    units.push_back(unit.name);
    figures += unit.strength.everyone();
  }
  return say("{} figures: {}.", figures, excerpt(joined(units, ", "), 400));
}

class CampaignsPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    prepare(context);
    if (ImGui::IsWindowAppearing()) shelf_ = shelved_armies();
    Box room = next_box(line_width(), height_left() - 1);
    const bool beside = room.width > 1.5F * widest_campaign_form();
    if (beside || room.height > room.width) {
      const Region region("road", beside ? room.cut_right(room.width - widest_campaign_form() - margin())
                                         : room.cut_top(room.width * 0.6F));
      draw_theatre(preview(context));
    }
    const Region region("war", room);
    draw_terms(context);
    for (const Side side : every<Side>()) draw_army(context, side);
    toggle_value("Even the odds with allied foot", draft_.allies);
    hint("Your C.O. commands only a battle that is settled at once. Any name can be changed later.");
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    prepare(context);
    const bool in_play = is_in_play(context.state);
    const auto begin = [this, &context] {
      context.send(StartGame{draft_});
      draft_.number = new_game_number(context);
    };
    PanelWork work{
        .headline = "Wage a campaign",
        .detail = say("{}: {} against {}, in at most {}.{}", period_title(draft_.period, context.rules()),
                      draft_.armies[Side::red].name, within_sentence(draft_.armies[Side::black].name),
                      Counted{draft_.battles.value(), "battle"}, in_play ? " This game stays among your games." : ""),
        .offers = {{"Begin the war", 'W', check(context.state, draft_), begin},
                   {"Another period", 'P', {}, [this, &context] { take_next_period(context.rules()); }}},
        .has_next = !in_play};
    work.cancel = [&context] { context.send(BackToGame{}); };
    return work;
  }

 private:
  void prepare(const PanelContext& context) {
    if (draft_.number) return;
    draft_ = example_campaign(context.rules());
    draft_.number = new_game_number(context);
    draft_.battles = context.rules().campaign.battles;
    shelf_ = shelved_armies();
  }

  // An army that the player has not chosen himself changes with the period.
  void set_period(const HouseRules& rules, const std::string& period) {
    const NewCampaign supplied = example_campaign(rules, period);
    draft_.period = period;
    for (const Side side : every<Side>()) {
      if (!chosen_[side]) draft_.armies[side] = supplied.armies[side];
    }
  }

  void take_next_period(const HouseRules& rules) {
    const auto next = rules.periods.upper_bound(draft_.period);
    set_period(rules, (next == rules.periods.end() ? rules.periods.begin() : next)->first);
  }

  // Only its road is shown, so no mission is made for it.
  [[nodiscard]] Campaign preview(const PanelContext& context) const {
    Campaign campaign{draft_.number.value(), draft_.battles.value(), draft_.period};
    const Per<Side, Army> armies = fielded(context);
    for (const Side side : every<Side>()) campaign.armies[side] = at_full_strength(armies[side]);
    campaign.towns = towns_of(campaign);
    campaign.rounds = {Round{middle_town}};
    campaign.phase = CampaignPhase::before_battle;
    return campaign;
  }

  [[nodiscard]] Per<Side, Army> fielded(const PanelContext& context) const {
    return draft_.allies ? with_allies(draft_.armies, war_rules(context.rules())) : draft_.armies;
  }

  void draw_terms(const PanelContext& context) {
    constexpr std::array lengths{3, 5, 7};
    {
      const Row row;
      for (const auto& [period, entry] : context.rules().periods) {
        const Scope scope(period);
        if (button({excerpt(period_title(period, context.rules()), 40), lit_if(period == draft_.period)}))
          set_period(context.rules(), period);
      }
    }
    {
      const Row row;
      for (const int battles : lengths) {
        if (button({say("{} battles", battles), lit_if(battles == draft_.battles)})) draft_.battles = battles;
      }
      stepper("Campaign", draft_.number.value(), game_numbers);
    }
    text_field({"A name for the war", long_field_width()}, draft_.title);
  }

  void draw_army(const PanelContext& context, Side side) {
    const Scope scope(name_of(side));
    heading(side == Side::red ? "Your army" : "His army", theme().of(side));
    const auto take = [this, side, &intents = context.intents, rules = context.state.rules](const Shelved& shelved) {
      intents.send(DeferredAction{[this, side, shelved, rules] { return take_list(side, shelved, *rules); }});
    };
    {
      const Row row;
      if (const auto chosen = dropdown(say("{}: {}", side, excerpt(draft_.armies[side].name, 40)), names_on(shelf_)))
        take(shelf_[*chosen]);
      if (button({say("Open {}'s list", side)}))
        context.send(PickFile{"An army list", {}, {}, [take](const Path& path) {
                                take({path.stem().string(), path});
                              }});
      choose(side == Side::red ? "Your C.O." : "His C.O.", draft_.armies[side].calibre);
    }
    hint(army_in_brief(fielded(context)[side]));
  }

  std::string take_list(Side side, const Shelved& shelved, const HouseRules& rules) {
    const ArmyList list = load_army(shelved, rules.establishment);
    if (const std::vector<std::string> faults = faults_in_classes(list, rules); !faults.empty())
      reject("{}: {}", shelved.source(), faults.front());
    draft_.armies[side] = list.army;
    chosen_[side] = true;
    // The player may have no figures for allies.
    if (!shelved.path.empty()) draft_.allies = false;
    if (list.warnings.empty()) return {};
    return say("{}, {}. The Armies panel shows them all. The first: {}", shelved.source(),
               Counted{count_of(list.warnings), "warning"}, list.warnings.front());
  }

  NewCampaign draft_;
  Per<Side, bool> chosen_;
  std::vector<Shelved> shelf_;
};

}  // namespace

std::unique_ptr<Panel> make_campaigns_panel() { return std::make_unique<CampaignsPanel>(); }

}  // namespace vedette::gui
