// The general: asking him a question, peeking at his plan, and correcting his reckoning of the gaps.
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/words.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/battle/scenario_notes.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

void draw_plan(const PanelContext& context, Side side) {
  const std::string plan = plan_in_words(context.state.battle.value(), side);
  paragraph(plan.empty() ? say("{}'s plan and temper are secret until the end.", side) : plan);
  if (!context.state.battle->verdict) context.offer(plan.empty() ? "Peek" : "Peek again", Peek{side});
}

class GeneralPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_battle(context, "In the full game, ask the enemy's general here about whatever the rules leave open."))
      return;
    const Battle& battle = context.state.battle.value();
    if (!battle.full)
      return paragraph("This battle is played as the articles have it, so it has no general.", Face::body, theme().dim);
    for (const Side side : every<Side>()) {
      if (!battle.is_automatic(side)) continue;
      const Scope scope(name_of(side));
      heading(say("Ask {}'s general", side), theme().of(side));
      draw_question(context, side);
      draw_plan(context, side);
    }
    if (battle.engagement) draw_scenario_notes(context);
    if (battle.positions) return;
    heading("The gaps, as he reckons them");
    draw_gaps(context);
  }

 private:
  void draw_question(const PanelContext& context, Side side) {
    const bool entered =
        text_field({.name = "A yes-or-no question", .flags = ImGuiInputTextFlags_EnterReturnsTrue}, question_.text);
    const Row row;
    choose("Yes is", question_.likelihood);
    const std::vector<std::string> courses{"Neither is bold", "Yes is bold", "No is bold"};
    const auto present = static_cast<std::size_t>(question_.bold);
    if (const auto chosen = dropdown(courses[present], courses, present))
      question_.bold = static_cast<BoldAnswer>(*chosen);
    const AskGeneral ask{side, question_};
    const Objection objection = context.check(ask);
    if (!button({"Ask", Tone::lit, objection}) && !entered) return;
    context.send(ask);
    if (!objection) question_ = {};
  }

  void draw_gaps(const PanelContext& context) {
    if (const Objection objection = context.check(CorrectGap{})) return hint(objection->reason);
    // A number being typed counts once the field is left.
    if (typed_ && !ImGui::IsAnyItemActive()) context.send(*std::exchange(typed_, std::nullopt));
    {
      const Row row;
      for (const Wing wing : every<Wing>()) {
        int gap = (typed_ && typed_->wing == wing ? typed_->gap : wing_gap(context.state.battle.value(), wing)).value /
                  hundredths;
        if (stepper(capitalised(say("{}", wing)), gap, CorrectGap::range)) typed_ = CorrectGap{wing, whole_units(gap)};
      }
    }
    hint("In inches between the leading units. Each range that you give corrects them, so they seldom need you.");
  }

  Question question_;
  std::optional<CorrectGap> typed_;
};

}  // namespace

std::unique_ptr<Panel> make_general_panel() { return std::make_unique<GeneralPanel>(); }

}  // namespace vedette::gui
