#include "gui/panels/game/sources.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

float height_for_switches() { return px(260); }

std::string tally_in_words(const DiceTally& tally) {
  const int rolls = rolls_in(tally);
  if (rolls == 0) return "no dice yet";
  return say("{}, mean {:.2f} against 3.5, {}", Counted{rolls, "die", "dice"}, mean_roll(tally), luck_of(tally));
}

class DicePanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    const bool roomy = height_left() >= height_for_switches();  // the Dice menu has the same switches
    float height = height_left() - 1;
    if (roomy) height -= control_height() + gap();
    Box room = next_box(line_width(), std::max(height, least_drawing_height() + text_row_height()));
    const float width = (room.width - margin()) / 2;
    for (const Side side : every<Side>()) {
      const Region region(say("dice {}", name_of(side)), room.cut_left(width));
      room.cut_left(margin());
      const DiceTally& tally = context.state.table.record[side];
      paragraph(say("{}: {}", side_name(context.state, side), tally_in_words(tally)), Face::small, theme().of(side));
      std::vector<double> shares;
      const double rolls = std::max(1, rolls_in(tally));
      for (const int count : tally) shares.push_back(count / rolls);
      histogram({.shares = shares, .first = 1, .level = 1.0 / die_faces},
                std::clamp(height_left() - 1, least_drawing_height(), tallest_chart()));
    }
    const Row row;
    if (roomy) draw_sources(context);
  }
};

}  // namespace

void draw_sources(const PanelContext& context) {
  const Table& table = context.state.table;
  const auto source_toggle = [&](const std::string& label, auto part_of) {
    SetSources sources{table.dice, table.cards};
    Source& source = part_of(sources);
    const bool mine = source == Source::player;
    source = mine ? Source::computer : Source::player;
    if (toggle(label, mine, context.check(sources))) context.send(sources);
  };
  for (const Side side : every<Side>()) {
    source_toggle(rolling_for(context.state, side),
                  [side](SetSources& sources) -> Source& { return sources.dice[side]; });
  }
  source_toggle("I turn the cards", [](SetSources& sources) -> Source& { return sources.cards; });
  context.offer("Shake", Shake{});
  tooltip("After an undo the same dice come again, unless you shake them.");
}

std::unique_ptr<Panel> make_dice_panel() { return std::make_unique<DicePanel>(); }

}  // namespace vedette::gui
