#include "engine/battle/morale.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/lists/army_list.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/battle/unit_choice.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

std::string prospects_of(const PanelContext& context, UnitRef ref) {
  const Battle& battle = context.state.battle.value();
  const UnitState& state = battle.state(ref);
  if (reinforcement_of(battle, ref) != nullptr) return arrival_in_words(battle, ref);
  if (battle.forces[ref.side].has_marched_off(ref.id)) return "has marched off";
  if (!state.on_field()) return "has left the field";
  const int needs = die_needed(battle, context.rules(), ref);
  std::string chance = needs > die_faces ? "cannot pass" : say("passes on {}+", needs);
  if (state.shaken()) return say("to rally: {}", chance);
  if (state.must_test) return say("to test: {}", chance);
  return chance;
}

void draw_commanders(const PanelContext& context, Side side) {
  const Force& force = context.state.battle.value().forces[side];
  for (CommanderId id; id.index() < force.army.commanders.size(); ++id.number) {
    const Scope scope(id.number);
    const Commander& commander = force.army.commanders[id.index()];
    CorrectCommander correction{side, id, force.has_fallen(id), commander.attached_to};
    paragraph(say("{}, {}", commander.name, commander.rank));
    const Row row;
    if (toggle("Fallen", correction.fallen, context.check(correction)))
      context.send(CorrectCommander{side, id, !correction.fallen, correction.attached_to});
    if ((commander.rank == CommanderRank::brigadier || context.state.battle->full) &&
        choose_one("Attached to", correction.attached_to, force.army.units))
      context.send(correction);
  }
}

class MoralePanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_battle(context, "Each side's losses, its morale and its commanders are shown here.")) return;
    const Battle& battle = context.state.battle.value();
    {
      const Row row;
      caption("Declare");
      for (const Verdict verdict : every<Verdict>()) context.offer(printable(verdict), DeclareVerdict{verdict});
      if (battle.verdict) context.offer("Play on", PlayOn{});
    }
    for (const Side side : every<Side>()) {
      const Scope scope(name_of(side));
      const Force& force = battle.forces[side];
      heading(say("{} has lost {}", side, losses_of(force)), theme().of(side));
      for (const UnitId id : force.in_order()) {
        const UnitRef ref{side, id};
        const UnitState& state = battle.state(ref);
        if (state.strength == battle.unit(ref).strength && state.morale == Morale::steady) continue;
        Box line = claim_line(line_height(Face::body) + hair_gap());
        if (!is_visible(line)) continue;
        const std::string prospects = prospects_of(context, ref);
        const Rgba colour = state.must_test || state.shaken() ? theme().gold : theme().dim;
        write(line.cut_right(width_of(Face::body, prospects) + gap()), Face::body, colour, prospects, Align::right);
        write(line, Face::body, theme().text, battle.label(ref));
      }
      draw_commanders(context, side);
      if (button({"Export with present strengths"})) {
        context.save_file("Export the army", say("{}.csv", force.army.name),
                          [army = survivors(force)] { return army_csv(army); });
      }
      if (losses_of(force).officers > 0) hint("In the export, men from the ranks replace the fallen officers.");
    }
  }
};

}  // namespace

std::unique_ptr<Panel> make_morale_panel() { return std::make_unique<MoralePanel>(); }

}  // namespace vedette::gui
