#include "engine/files/house_rules.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

enum class Page : std::uint8_t { options, reference, every_number };
constexpr auto names_of(Page) { return names("options", "reference", "every_number"); }

enum class Chapter : std::uint8_t { enemy, battle, casualties, raid };
constexpr auto names_of(Chapter) { return names("enemy", "battle", "casualties", "raid"); }

Chapter chapter_of(Rule rule) {
  if (rule <= Rule::unit_orders) return Chapter::enemy;
  if (rule >= Rule::raid_setup) return Chapter::raid;
  if (rule >= Rule::musketry && rule <= Rule::melee) return Chapter::casualties;
  return Chapter::battle;
}

void adopt(const PanelContext& context, std::function<HouseRules(const HouseRules&)> change) {
  context.send(DeferredAction{[&intents = context.intents, before = context.state.rules, change = std::move(change)] {
    intents.send(change_of_rules(*before, change(*before)));
    return std::string();
  }});
}

// "morale.pass_above" as "Morale, pass above".
std::string in_words(std::string_view key) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(key, '.')) parts.push_back(spaced(part));
  return capitalised(joined(parts, ", "));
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
    either("Joker events", rules.battle.joker_events, false, true);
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
    if (page_ == Page::every_number) text_field({"Find a rule, such as morale"}, filter_);
    if (page_ == Page::reference) choose_segment(chapter_);
    const Region region(name_of(page_), next_box(line_width(), std::max(height_left(), least_drawing_height())));
    if (page_ == Page::options) {
      draw_switches(context);
      draw_files(context);
    }
    if (page_ == Page::every_number) draw_settings(context);
    for (const Rule rule : every<Rule>()) {
      if (page_ == Page::reference && chapter_of(rule) == chapter_) draw_rule(rule, context.rules());
    }
  }

 private:
  void draw_settings(const PanelContext& context) {
    if (settings_.empty() || listed_for_ != context.state.rules) {
      listed_for_ = context.state.rules;
      settings_ = settings_of(context.rules());
      standard_ = settings_of(standard_rules());
    }
    for (std::size_t i = 0; i < settings_.size(); ++i) {
      const Setting& setting = settings_[i];
      if (lower_ascii(in_words(setting.key)).find(lower_ascii(filter_)) == std::string::npos) continue;
      std::string label = say("{}: {}", in_words(setting.key), excerpt(setting.value, 40));
      if (setting.value != standard_[i].value) label += "  (changed)";
      if (button({.label = label,
                  .tone = lit_or_quiet(editing_.key == setting.key),
                  .width = line_width(),
                  .align = Align::left})) {
        editing_ = editing_.key == setting.key ? Setting{} : setting;
        comment_ = comment_on(setting.key);
      }
      if (editing_.key != setting.key) continue;
      hint(say("{} Standard: {}", comment_, standard_[i].value));
      const Row row;
      const bool entered = text_field({"Value", line_width() - natural_width({"Set"}) - margin(), limits::text_bytes,
                                       ImGuiInputTextFlags_EnterReturnsTrue},
                                      editing_.value);
      if (button({"Set", Tone::lit, context.frozen}) || entered)
        adopt(context,
              [wanted = editing_](const HouseRules& rules) { return with_rule(rules, wanted.key, wanted.value); });
    }
  }

  Page page_ = Page::options;
  Chapter chapter_ = Chapter::enemy;
  Shared<HouseRules> listed_for_;
  std::vector<Setting> settings_, standard_;
  Setting editing_;
  std::string filter_, comment_;
};

}  // namespace

std::unique_ptr<Panel> make_rules_panel() { return std::make_unique<RulesPanel>(); }

}  // namespace vedette::gui
