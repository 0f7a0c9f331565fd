#include "gui/panels/battle/scenario_notes.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/report/set_up_sheet.hpp"

namespace vedette::gui {

void draw_scenario_notes(const PanelContext& context) {
  const Battle& battle = context.state.battle.value();
  const BattleScenario& scenario = scenario_of(battle);
  heading(scenario.name);
  paragraph(trimmed(say("{} {}", scenario.briefing, scenario.part(players_side(battle)).briefing)));
  const std::vector<std::string> holders{"Red", "Black", "Nobody"};
  for (Id<Objective> id; id.index() < scenario.objectives.size(); ++id.number) {
    const Scope scope(id.index());
    const Row row;
    const std::optional<Side> holder = battle.engagement->claims[id.index()].holder;
    const std::size_t present = holder ? static_cast<std::size_t>(*holder) : holders.size() - 1;
    const std::optional<std::size_t> chosen = dropdown(say("{} holds", holders[present]), holders, present);
    if (chosen && chosen != present) context.send(HoldObjective{id, named<Side>(lower_ascii(holders[*chosen]))});
    caption(excerpt(scenario.objectives[id.index()].name, 40));
  }
  const Row row;
  if (!battle.positions && button({"The map"})) context.send(ShowPanel{"field"});
  if (button({"Set-up sheet"})) save_set_up_sheet(context);
}

void save_set_up_sheet(const PanelContext& context) {
  const Battle& battle = context.state.battle.value();
  context.save_file("Save the set-up sheet, to print from a browser", say("{} set-up.html", scenario_of(battle).name),
                    [battle, rules = context.state.rules] { return set_up_sheet(battle, *rules); });
}

}  // namespace vedette::gui
