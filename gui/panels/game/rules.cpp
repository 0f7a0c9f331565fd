#include "engine/files/house_rules.hpp"
#include "engine/game/reference.hpp"
#include "gui/context/rule_text.hpp"
#include "gui/panels/game/rule_editor.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/briefing.hpp"

namespace vedette::gui {
namespace {

enum class Page : std::uint8_t { options, reference, every_rule };
constexpr auto names_of(Page) { return names("options", "reference", "every_rule"); }

enum class Chapter : std::uint8_t { enemy, battle, casualties, full_game, field, raid, missions, campaign };
constexpr auto names_of(Chapter) {
  return names("enemy", "battle", "casualties", "full_game", "field", "raid", "missions", "campaign");
}

Chapter chapter_of(Rule rule) {
  if (rule <= Rule::unit_orders) return Chapter::enemy;
  if (is_of_campaign(rule)) return Chapter::campaign;
  if (is_of_mission(rule)) return Chapter::missions;
  if (rule >= Rule::scenarios) return Chapter::field;
  if (rule > Rule::last_word) return Chapter::full_game;
  if (rule >= Rule::raid_setup) return Chapter::raid;
  if (is_of_combat(rule)) return Chapter::casualties;
  return Chapter::battle;
}

Chapter chapter_in_play(const GameState& state) {
  if (state.battle && state.battle->positions) return Chapter::field;
  if (state.battle) return state.battle->full ? Chapter::full_game : Chapter::enemy;
  if (state.raid && state.raid->mission) return Chapter::missions;
  if (state.campaign) return Chapter::campaign;
  return state.raid ? Chapter::raid : Chapter::casualties;
}

void draw_switches(const PanelContext& context) {
  HouseRules rules = context.rules();
  const auto either = [&]<class E>(std::string_view label, E& value, E off, E on) {
    if (toggle(label, value == on, context.frozen)) value = value == on ? off : on;
  };
  heading("In a battle");
  {
    const Row row;
    either("Musketry by Grant's groups", rules.musketry.method, Method::pooled, Method::groups);
    either("Jokers in the pack", rules.battle.jokers, false, true);
    either("Events in the full game", rules.tabletop.events, false, true);
    either("Joker events as the articles", rules.battle.joker_events, false, true);
    either("Centimetres on the field", rules.field.centimetres, false, true);
    const std::vector<std::string> minutes{"15", "20", "30", "45", "60"};
    if (const auto chosen = dropdown(say("A pack is {} minutes", rules.battle.minutes_a_pack), minutes))
      rules.battle.minutes_a_pack = Minutes{whole_number(minutes[*chosen]).value()};
  }
  heading("In a raid");
  {
    const Row row;
    either("Centimetres", rules.raid.scale, Scale::inches, Scale::centimetres);
    either("Reveal terrain on entry", rules.raid.hidden_terrain, false, true);
    either("Cut for a marker every turn", rules.raid.marker_every_turn, false, true);
    choose("Usual fight", rules.raid.usual_fight);
  }
  heading("In a mission");
  draw_mission_options(rules.raid.mission.uses, context.frozen);
  if (rules != context.rules()) context.send(change_of_rules(context.rules(), rules));
}

void draw_files(const PanelContext& context) {
  heading("Your own file");
  const Row row;
  if (button({"Load house rules", Tone::plain, context.frozen})) context.pick_and_open("Load house rules", {".toml"});
  if (button({"Save these"}))
    context.save_file("Save the house rules", "house-rules.toml",
                      [rules = context.state.rules] { return rules_text(*rules); });
  if (button({"Use for new games"})) {
    context.send(DeferredAction{[rules = context.state.rules] {
      made_folder(config_folder());
      write_file(usual_rules_file(), rules_text(*rules));
      return say("New games will begin with these rules, kept in {}.", usual_rules_file().string());
    }});
  }
  Objection standard = context.frozen;
  if (context.rules() == standard_rules()) standard = refuse("These are the standard rules.");
  if (button({"Back to standard", Tone::plain, standard}))
    context.send(change_of_rules(context.rules(), standard_rules()));
}

class RulesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    choose_segment(page_);
    if (page_ == Page::every_rule) editor_.draw_finder();
    Chapter chapter = chosen_chapter_.value_or(chapter_in_play(context.state));
    if (page_ == Page::reference && choose_segment(chapter)) chosen_chapter_ = chapter;
    const Region region(name_of(page_), next_box(line_width(), std::max(height_left(), least_drawing_height())));
    if (page_ == Page::options) {
      draw_switches(context);
      draw_files(context);
    }
    if (page_ == Page::every_rule) editor_.draw_rules(context);
    for (const Rule rule : every<Rule>()) {
      if (page_ == Page::reference && chapter_of(rule) == chapter) draw_rule(rule, context.rules());
    }
  }

 private:
  Page page_ = Page::options;
  std::optional<Chapter> chosen_chapter_;
  RuleEditor editor_;
};

}  // namespace

std::unique_ptr<Panel> make_rules_panel() { return std::make_unique<RulesPanel>(); }

}  // namespace vedette::gui
