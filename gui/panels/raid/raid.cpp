#include "engine/presentation/raid_figures.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

float least_figure_pitch() { return px(140); }

// It begins on the rest of a line, if there is room there.
void draw_situation(const Raid& raid, const RaidRules& rules, Box rest_of_line) {
  const std::string column =
      say("{} · horses {}", capitalised(regiment_in_words(raid)), horses_in_words(raid.mission.value().tiredness));
  if (width_of(Face::small, column) <= rest_of_line.width) {
    write(rest_of_line, Face::small, theme().dim, column);
  } else {
    paragraph(column, Face::small, theme().dim);
  }
  for (const std::string& note : situation_in_words(raid, rules)) paragraph(note, Face::small);
}

// The alarm, the horses and each task can be put right at once, each by itself.
void draw_mission_corrections(const PanelContext& context, const Raid& raid) {
  MissionState mission = raid.mission.value();
  if (stepper("Alarm", mission.alarm, {0, highest_alarm})) context.send(CorrectMission{.alarm = mission.alarm});
  if (stepper("Horses tired", mission.tiredness, {0, most_tiredness}))
    context.send(CorrectMission{.tiredness = mission.tiredness});
  for (TaskId id; id.index() < raid.tasks.size(); ++id.number) {
    const Scope scope(id.number);
    const RaidTask task = raid.tasks[id.index()];
    const CorrectMission change{.task = id, .done = !task.done};
    if (toggle(say("Done: {}", excerpt(site_name(raid, task), 30)), task.done, context.check(change)))
      context.send(change);
  }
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
    if (raid.mission) draw_situation(raid, context.rules().raid, line);
    if (const Popup popup{"Briefing", wide_popup_width()}) {
      paragraph(raid.scenario.name, Face::title);
      paragraph(raid.scenario.briefing.empty() ? "This raid has no briefing." : raid.scenario.briefing);
      close_button();
    }
    if (const Popup popup{"Correct", popup_width()}) draw_corrections(context, raid);
  }

 private:
  static void draw_figures(const Raid& raid, const RaidRules& rules) {
    const int figures = raid.pursuer() != nullptr || raid.mission ? 5 : 4;
    const int columns = std::clamp(static_cast<int>((line_width() + gap()) / least_figure_pitch()), 1, figures);
    const float width = width_of_columns(columns);
    const Row row;
    for (const auto& [figure, words] : raid_figures(raid, rules, columns == figures)) big_figure(figure, words, width);
  }

  void draw_corrections(const PanelContext& context, const Raid& raid) {
    stepper("Troopers", correction_.troopers.value().value, {0, limits::men}, context.rules().raid.men_a_figure.value);
    stepper("Turn limit", correction_.turn_limit.value(), {raid.turn, limits::raid_turns});
    if (!raid.mission) toggle_value("The objective is destroyed", correction_.destroyed.value());
    CorrectRaiders changes = correction_;
    if (changes.troopers == raid.troopers) changes.troopers.reset();
    if (changes.destroyed == raid.destroyed || raid.mission) changes.destroyed.reset();
    if (changes.turn_limit == raid.turn_limit(context.rules().raid)) changes.turn_limit.reset();
    if (button({"Set these", Tone::lit, context.check(changes)})) {
      context.send(changes);
      Popup::dismiss();
    }
    if (raid.mission) draw_mission_corrections(context, raid);
    hint("For markers, forces and the raiders' place, right-click the map.");
  }

  CorrectRaiders correction_;
};

}  // namespace

std::unique_ptr<Panel> make_raid_panel() { return std::make_unique<RaidPanel>(); }

}  // namespace vedette::gui
