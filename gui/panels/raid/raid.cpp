#include "gui/panels/panels.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

float least_figure_pitch() { return px(170); }

std::string hours_and_minutes(int minutes) {
  if (minutes < 60) return say("{} min", minutes);
  return say("{} h {} min", minutes / 60, minutes % 60);
}

void draw_way_home(const Raid& raid, const RaidRules& rules, float width) {
  const auto turns = turns_home(raid, rules);
  if (!turns) return big_figure("Cut off", "to get home", width);
  int turns_left = raid.turn_limit(rules) - raid.turn;
  if (raid.part == TurnPart::opening) ++turns_left;
  std::string words = "to get home";
  if (*turns > turns_left && !raid.outcome) words += ": too many";
  big_figure(printable(Counted{*turns, "turn"}), words, width);
}

class RaidPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_raid(context, "The turn, your troopers, the objective and the way home are shown here.")) return;
    const Raid& raid = context.state.raid.value();
    if (raid.turn == 0) return paragraph("The raid is being set up: follow the banner.", Face::body, theme().dim);
    draw_figures(raid, context.rules().raid);
    Box line = claim_line(small_control_height());
    for (const char* name : {"Briefing", "Correct"}) {
      const Button spec{.label = name, .face = Face::small};
      if (button_at(line.cut_left(natural_width(spec)), spec)) {
        correction_ = {raid.troopers, {}, raid.destroyed, raid.turn_limit(context.rules().raid)};
        ImGui::OpenPopup(name);
      }
      line.cut_left(gap());
    }
    if (const Popup popup{"Briefing", wide_popup_width()}) {
      paragraph(raid.scenario.name, Face::title);
      paragraph(raid.scenario.briefing.empty() ? "This raid has no briefing." : raid.scenario.briefing);
    }
    if (const Popup popup{"Correct", popup_width()}) draw_corrections(context, raid);
  }

 private:
  static void draw_figures(const Raid& raid, const RaidRules& rules) {
    const Enemy* pursuer = raid.pursuer();
    const int figures = pursuer != nullptr ? 5 : 4;
    const int columns = std::clamp(static_cast<int>((line_width() + gap()) / least_figure_pitch()), 1, figures);
    const float width = std::floor((line_width() + gap()) / real(columns) - gap());
    const Row row;
    big_figure(say("{} of {}", raid.turn, raid.turn_limit(rules)),
               say("turn · {} out", hours_and_minutes(rules.minutes_a_turn.value * raid.turn)), width);
    big_figure(say("{}", raid.troopers), say("{} troopers of {}", rules.quality, raid.set_out), width);
    big_figure(raid.destroyed ? "Destroyed" : "Standing",
               say("{}, square {}", raid.objective_name(), raid.objective.value()), width);
    if (raid.outcome == Outcome::success || raid.outcome == Outcome::abandoned)
      return big_figure("Home", "off the south edge", width);
    draw_way_home(raid, rules, width);
    if (pursuer != nullptr)
      big_figure(measured(apart(pursuer->at, raid.at()), rules), say("ahead of {} pursuers", pursuer->men()), width);
  }

  void draw_corrections(const PanelContext& context, const Raid& raid) {
    stepper("Troopers", correction_.troopers.value().value, {0, limits::men}, context.rules().raid.men_a_figure.value);
    stepper("Turn limit", correction_.turn_limit.value(), {raid.turn, limits::raid_turns});
    toggle_value("The objective is destroyed", correction_.destroyed.value());
    CorrectRaiders changes = correction_;
    if (changes.troopers == raid.troopers) changes.troopers.reset();
    if (changes.destroyed == raid.destroyed) changes.destroyed.reset();
    if (changes.turn_limit == raid.turn_limit(context.rules().raid)) changes.turn_limit.reset();
    if (button({"Make it so", Tone::lit, context.check(changes)})) {
      context.send(changes);
      Popup::dismiss();
    }
    hint("For markers, forces and the raiders' place, right-click the map.");
  }

  CorrectRaiders correction_;
};

}  // namespace

std::unique_ptr<Panel> make_raid_panel() { return std::make_unique<RaidPanel>(); }

}  // namespace vedette::gui
