#include "gui/panels/chances/battle_chances.hpp"

#include "gui/platform/assign.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

constexpr int battles_to_rate = 300;

float verdict_label_width() { return px(130); }

void draw_tally(const BattleTally& tally) {
  const Per<Verdict, Rgba> colours{{theme().red, theme().black, theme().bar}};
  for (const Verdict verdict : every<Verdict>())
    share_bar(printable(verdict), tally.share(verdict).value(), tally.share(verdict).interval(), colours[verdict],
              verdict_label_width());
  paragraph(say("It usually ends in sequence {:.0f}, with {:.1f} of Red's units lost and {:.1f} of Black's.",
                tally.mean_of(tally.all_sequences), tally.mean_of(tally.units_lost[Side::red]),
                tally.mean_of(tally.units_lost[Side::black])));
}

}  // namespace

void BattleChances::draw(const PanelContext& context) {
  const Battle& battle = context.state.battle.value();
  if (assign_if_changed(revision_, context.revision)) job_.reset();
  if (draw_while_running(job_)) return;
  if (const BattleTally* tally = job_ ? job_->draw_until_done() : nullptr) {
    draw_tally(*tally);
  } else {
    Objection objection =
        refuse_if(battle.verdict.has_value(), "The battle is over. Look back to rate an earlier moment.");
    if (!battle.full || battle.system == System::orders_only)
      objection = refuse("Only the full game, run by the cards, can play itself.");
    if (button({"What are my chances?", Tone::lit, objection})) {
      job_.emplace(battles_to_rate, [trial = BattleTrial{context.state, battles_to_rate, context.new_seed()}](
                                        std::atomic<int>& done, const StopToken& stop) {
        return simulate(trial, all_cores(), done, stop);
      });
    }
  }
  hint(say("From {} battles played on from this moment, with {}. It never sees this game's coming dice.",
           battles_to_rate,
           battle.positions ? "your side taking the advice each time"
                            : "the highlighted choice and his reckoning of the distances"));
}

}  // namespace vedette::gui
