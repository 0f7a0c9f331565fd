// The field: to see, to play on with the pointer, and to correct.
#include "engine/battle/field/engagement.hpp"
#include "engine/game/prompt.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/field_view.hpp"
#include "gui/panels/battle/scenario_notes.hpp"
#include "gui/panels/field/field_pointer.hpp"
#include "gui/panels/ground/ground.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

float lettering_on_screen() { return px(21); }
float width_for_field_buttons() { return px(900); }

// Shapes that are made again only when what they show has changed.
template <class Key, class Shapes>
class Kept {
 public:
  const Shapes& get(const Key& key, auto&& make) {
    if (assign_if_changed(key_, key)) shapes_ = make();
    return shapes_;
  }

 private:
  std::optional<Key> key_;
  Shapes shapes_;
};

std::string_view usual_advice(const Battle& battle, bool correcting) {
  if (!battle.positions) return "This battle has no positions, so the field shows only the scenario.";
  if (correcting) return "Correcting: drag any unit to where the table has it. The wheel turns it.";
  if (battle.phase == BattlePhase::wings)
    return "Drag a unit or a commander. The wheel, or the gold handle, turns a unit.";
  if (battle.phase != BattlePhase::acting) return "The wheel zooms, and a drag pans. Ctrl-drag a unit to correct it.";
  return "Drag to move, and the wheel turns; Shift keeps the ghost. Click an enemy to fire; right-click to charge.";
}

using Group = std::pair<CommanderId, std::vector<UnitId>>;
Group group_in(const Entry& entry) { return entry.group ? Group{entry.group->commander, entry.group->units} : Group{}; }

class FieldPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (!context.state.battle || !context.state.battle->engagement) {
      paragraph("A battle with positions is played here, with figures on your table or without.", Face::body,
                theme().dim);
      if (button({"Choose a scenario"})) context.send(ShowPanel{"scenarios"});
      return;
    }
    if (assign_if_changed(revision_, context.revision)) shown_ = battle_in_view(*context.state.battle, context.rules());
    const bool roomy = line_width() >= width_for_field_buttons();
    Box room = next_box(line_width(), std::max(height_left() - 1, least_canvas_height()));
    const Box bar = room.cut_top(small_control_height());
    room.cut_top(tight_gap());
    const Box footer = room.cut_bottom(line_height(Face::small) * (roomy ? 1.0F : 2.0F) + tight_gap());
    // A narrow panel is often taller than its field, and the score then has a line of its own.
    const GroundSize size = scenario_of(shown_).ground->size;
    const bool has_line_to_spare =
        room.height - room.width * real(size.length.value) / real(size.width.value) >= text_row_height();
    const Box beside_buttons = draw_buttons(context, bar, roomy);
    draw_score(context, beside_buttons, has_line_to_spare ? room.cut_top(text_row_height()) : Box{});
    std::string words = draw_field(context, room);
    if (words.empty() && !context.frozen)
      words =
          sentences_within(usual_advice(shown_, correcting_ || ImGui::GetIO().KeyCtrl), footer.width, roomy ? 1 : 2);
    const Objection& refusal = pointer_.refusal();
    draw_footer(footer, refusal ? refusal->reason : words, refusal.has_value());
  }

 private:
  // Returns what is left of the bar.
  Box draw_buttons(const PanelContext& context, Box bar, bool roomy) {
    zoom_buttons(bar, pointer_.lens());
    if (roomy && bar_button(bar, "Set-up sheet", "A page to print, with every distance for your table"))
      save_set_up_sheet(context);
    if (shown_.positions && !context.looking_back()) {
      if (bar_button(bar, "Correct", "Drag any unit anywhere, to match the table. Ctrl-drag does the same.",
                     correcting_))
        correcting_ = !correcting_;
      if (bar_button(bar, "Play his moves",
                     "With no figures to move, his orders play by themselves until you are needed · A",
                     context.auto_play))
        context.send(AutoPlay{!context.auto_play});
    }
    return bar;
  }

  // The sequence and then the score go in the bar, and whichever has no room there on the line beneath.
  void draw_score(const PanelContext& context, Box bar, Box beneath) const {
    const std::string progress = shown_.sequence == 0 ? "" : progress_of(shown_, context.rules());
    const std::string score = score_in_words(shown_, context.rules());
    hotspot("score", bar);
    tooltip(say("{}\n{}", progress, score));
    const float width = width_of(Face::small, progress);
    if (Box& line = width <= bar.width ? bar : beneath; width > 0 && width <= line.width)
      write(line.cut_left(std::min(width + margin(), line.width)), Face::small, theme().text, progress);
    const Box line = beneath.width > bar.width && width_of(Face::small, score) > bar.width ? beneath : bar;
    write(line, Face::small, theme().gold, sentences_within(score, line.width, 1));
  }

  // What will not fit beneath the field lies over the foot of it.
  static void draw_footer(Box footer, std::string_view words, bool refused) {
    const float height = std::max(wrapped_height(Face::small, words, footer.width) + tight_gap(), footer.height);
    const Box box{footer.x, footer.bottom() - height, footer.width, height};
    if (height > footer.height || refused) surface(box, refused ? theme().raised : theme().panel);
    note_landmark(words, box);
    write_wrapped({box.x, box.y + tight_gap()}, box.width, Face::small, refused ? theme().red : theme().text, words);
  }

  // Returns the words for beneath it, if the pointer or a draft calls for any.
  std::string draw_field(const PanelContext& context, Box room) {
    const BattleScenario& scenario = scenario_of(shown_);
    MapCanvas canvas(room, scenario.ground->size, pointer_.lens());
    const double lettering = std::clamp(static_cast<double>(lettering_on_screen() / canvas.pixels_a_unit()), 0.7,
                                        1.4 * lettering_for(canvas.size()));
    const Underlay underlay = draw_backdrop(context, canvas, shown_.engagement->backdrop);
    paint_shapes(canvas, ground_.get({scenario.ground, underlay}, [&] {
      return recorded([&](Canvas& to) { paint_field(to, *scenario.ground, underlay); });
    }));
    if (shown_.sequence == 0 || !shown_.positions) paint_zones(canvas, scenario, &shown_, lettering);
    const bool correcting = correcting_ || ImGui::GetIO().KeyCtrl;
    surface_hotspot("field", canvas.box(), canvas.pixels_a_unit());
    pointer_.work(context, canvas, shown_, correcting);
    std::string words = draw_play(context, canvas, lettering);
    if (context.looking_back()) outline(canvas.box(), theme().accent, heavy_line(), 0);
    note_units(canvas);
    if (!words.empty()) return words;
    if (const auto unit = pointer_.unit_pointed_at()) return unit_in_brief(shown_, context.rules(), *unit);
    return {};
  }

  std::string draw_play(const PanelContext& context, MapCanvas& canvas, double lettering) {
    const Battle& before = context.before.battle ? *context.before.battle : shown_;
    const double seconds = seconds_of_action(context.before, context.state) *
                           (context.looking_back() ? 100.0 / context.view.replay.speed.value : 1);
    // A player who is already at his next move is not kept waiting.
    const float share = context.progress(seconds > 0 && !pointer_.draft() && !context.entry().draft, seconds);
    if (share < 1) {
      paint_action(canvas, before, shown_, share, lettering);
      return {};
    }
    const Entry& entry = context.entry();
    const FieldOverlay& overlay =
        overlay_.get({context.revision, context.looking_back(), entry.chosen, entry.draft, pointer_.draft(), lettering,
                      group_in(entry)},
                     [&] { return field_overlay(context.shown(), entry, pointer_.draft(), lettering); });
    paint_shapes(canvas, overlay.under);
    paint_shapes(canvas, armies_.get({context.revision, lettering}, [&] {
      return recorded([&](Canvas& to) {
        shown_.positions ? paint_action(to, shown_, shown_, 1, lettering) : paint_armies(to, shown_, lettering);
      });
    }));
    paint_shapes(canvas, overlay.over);
    return overlay.words;
  }

  void note_units(const MapCanvas& canvas) const {
    if (!look().landmarks) return;
    for (const UnitRef unit : shown_.all_units()) {
      if (const std::optional<Footprint>& footprint = shown_.standing(unit).footprint) {
        const ImVec2 centre = canvas.on_screen(Vec(footprint->at));
        note_landmark(shown_.label(unit), Box{centre.x, centre.y}.inset(-dot_radius(), -dot_radius()));
      }
    }
  }

  Battle shown_;
  int revision_ = -1;
  FieldPointer pointer_;
  bool correcting_ = false;
  Kept<std::pair<Battlefield, Underlay>, MapShapes> ground_;
  Kept<std::pair<int, double>, MapShapes> armies_;
  Kept<std::tuple<int, bool, std::optional<UnitRef>, std::optional<Draft>, std::optional<Draft>, double, Group>,
       FieldOverlay>
      overlay_;
};

}  // namespace

std::unique_ptr<Panel> make_field_panel() { return std::make_unique<FieldPanel>(); }

}  // namespace vedette::gui
