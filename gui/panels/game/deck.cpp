#include "gui/panels/panels.hpp"
#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

float least_felt_height() { return px(120); }
float felt_width_beside_clock() { return px(280); }
float pack_layer_offset() { return px(3); }
float tallest_recent_card() { return px(66); }
float clock_height() { return px(128); }  // with its meter and the words beneath

// Widths at which the clock's line changes.
float width_for_large_clock() { return px(290); }
float width_for_large_words() { return px(150); }   // of the room beside the clock
float width_for_words_beside() { return px(125); }  // with less, the words take a line of their own

void draw_felt(const PanelContext& context, const Pack& pack, bool just_turned, bool cut, float height) {
  const Box felt = claim_line(height);
  fill(felt, table_ink::felt, large_radius());
  Box room = felt.inset(padding(), padding());
  const Box under = room.cut_bottom(text_row_height());
  const float card_width = std::min((room.width - 2 * gap()) / 2, room.height * card_aspect);
  const float top = room.y + (room.height - card_width / card_aspect) / 2;
  const Box stack{middle_of(room).x - gap() - card_width, top, card_width, card_width / card_aspect};
  const Box turned{middle_of(room).x + gap(), top, card_width, stack.height};
  for (int layer = std::min(2, count_of(pack.left()) / 12); layer >= 0; --layer) {
    const float offset = pack_layer_offset() * real(layer);
    draw_card_back({stack.x - offset, stack.y + offset, stack.width, stack.height});
  }
  if (pack.recent.empty()) outline(turned, table_ink::card.faded(0.35), medium_line(), card_width * 0.08F);
  if (!pack.recent.empty()) draw_card(turned, pack.recent.back(), context.progress(just_turned));
  const std::string left = cut ? "always cut" : say("{} left", pack.left().size());
  const Box label{middle_of(stack).x - room.width / 2, under.y + small_gap(), room.width, under.height};
  write(label, Face::strong, table_ink::card, left, Align::centre);
  note_landmark(left, felt);
}

void draw_recent(const Pack& pack, float height) {
  const Box line = claim_line(height);
  const float width = height * card_aspect;
  const int places = std::max(1, static_cast<int>((line.width + small_gap()) / (width + small_gap())));
  const float pitch = std::min(width + gap(), (line.width - width) / real(std::max(1, places - 1)));
  for (int place = 0; place < std::min(places, count_of(pack.recent) - 1); ++place) {
    draw_card({line.x + pitch * real(place), line.y, width, height}, pack.recent[pack.recent.size() - 2 - place]);
  }
}

void draw_other_pack(const std::string& name, const Pack& pack, bool shuffled_each_use) {
  std::string count = say("{} left", pack.left().size());
  if (shuffled_each_use) count = printable(Counted{pack.size(), "card"});
  std::string text = say("{}: {}", name, count);
  if (!pack.recent.empty()) text += say(", last {}", pack.recent.back());
  hint(text);
}

// The pack of the game, or the episode, that is in play.
const Pack& main_pack(const GameState& state) {
  switch (kind_in_play(state)) {
    case GameKind::battle: return state.battle.value().pack;
    case GameKind::raid: return state.raid.value().pack;
    case GameKind::campaign:
    case GameKind::calculator: break;
  }
  return state.combat.spare_pack;
}

// The room for the clock, and for three lines about each automatic side's packs.
float height_beneath_cards(const GameState& state) {
  if (!state.battle) return 1;
  const auto plans =
      std::ranges::count_if(state.battle->forces.rows, [](const Force& force) { return force.plan.has_value(); });
  return clock_height() + 3 * real(plans) * (line_height(Face::small) + gap());
}

struct ClockWords {
  std::string sequence, acted, pace;
};

int units_that_acted(const Battle& battle, const Force& force) {
  if (battle.between_sequences) return count_of(force.units) - force.units_gone();
  return static_cast<int>(
      std::ranges::count_if(force.units, [](const UnitState& unit) { return unit.on_field() && !unit.waiting(); }));
}

ClockWords clock_words(const Battle& battle, const HouseRules& rules) {
  ClockWords words{say("Move {}", battle.sequence), "Orders only",
                   say("A move is {} minutes", rules.battle.minutes_a_move)};
  if (battle.system == System::card_driven) {
    int acted = 0;
    int present = 0;
    for (const Force& force : battle.forces.rows) {
      present += count_of(force.units) - force.units_gone();
      acted += units_that_acted(battle, force);
    }
    words = {say("Sequence {}", battle.sequence), say("{} of {} acted", acted, present),
             say("One pass through the pack is {} minutes", minutes_a_pack(battle, rules))};
  }
  if (battle.engagement && !battle.playing_on) words.sequence += say(" of {}", battle.engagement->scenario->sequences);
  if (battle.sequence == 0) words = {"Deploying", "", words.pace};
  return words;
}

class DeckPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    const GameState& state = context.state;
    const Pack& pack = main_pack(state);
    const bool just_turned = pack.recent != main_pack(context.before).recent;
    const float recent = std::clamp(height_left() * 0.12F, tall_control_height(), tallest_recent_card());
    const float spare = height_left() - recent - gap() - height_beneath_cards(state);
    // A wide, low panel has the clock beside the cards rather than out of sight beneath them.
    if (state.battle && spare < least_felt_height() && line_width() >= two_column_width())
      return draw_side_by_side(context, pack, just_turned);
    draw_felt(context, pack, just_turned, kind_in_play(state) == GameKind::raid,
              std::clamp(spare, least_felt_height(), std::max(least_felt_height(), line_width() * 0.8F)));
    draw_recent(pack, recent);
    if (state.battle) draw_clock_and_packs(context);
  }

 private:
  void draw_side_by_side(const PanelContext& context, const Pack& pack, bool just_turned) {
    Box room = next_box(line_width(), height_left());
    {
      const Region region("felt", room.cut_left(felt_width_beside_clock()));
      draw_felt(context, pack, just_turned, false, std::max(height_left() - 1, least_drawing_height()));
    }
    const Region region("clock", room.inset(wide_gap(), 0));
    draw_clock_and_packs(context);
    draw_recent(pack, piece_height());
  }

  void draw_clock_and_packs(const PanelContext& context) {
    const GameState& state = context.state;
    draw_clock(context, state.battle.value());
    for (const Side side : every<Side>()) {
      const auto& plan = state.battle->forces[side].plan;
      if (!plan) continue;
      draw_other_pack(say("{}'s orders", side), plan->order_pack, false);
      draw_other_pack(say("{}'s army order", side), plan->army_pack, true);
      draw_other_pack(say("{}'s line-up", side), plan->deployment_pack, true);
    }
    if (state.raid) draw_other_pack("The raid's pack", state.raid->pack, true);
  }

  void draw_clock(const PanelContext& context, const Battle& battle) {
    const std::string time = clock_face(time_of_day(battle, context.rules()));
    Box line = claim_line(line_height(Face::headline));
    const Face face = line.width >= width_for_large_clock() ? Face::headline : Face::figure;
    const Box clock = line.cut_left(width_of(face, "00:00") + padding());
    if (hotspot("clock", clock)) {
      correction_ = time_of_day(battle, context.rules());
      ImGui::OpenPopup("clock");
    }
    tooltip("Click to correct the clock");
    write(clock, face, theme().text, time);
    const ClockWords words = clock_words(battle, context.rules());
    if (line.width < width_for_words_beside()) line = claim_line(line.height);
    const Face words_face = line.width >= width_for_large_words() ? Face::body : Face::small;
    line = line.inset(0, small_gap());
    write(line.cut_top(line.height / 2), words_face, theme().dim, words.sequence);
    write(line, words_face, theme().dim, words.acted);
    meter(claim_line(meter_height()), static_cast<double>(battle.pack.turned) / battle.pack.size(), theme().accent);
    hint(words.pace);
    if (const Popup popup{"clock", narrow_popup_width()}) draw_clock_correction(context);
  }

  void draw_clock_correction(const PanelContext& context) {
    int hour = correction_.value / 60;
    int minute = correction_.value % 60;
    stepper("Hour", hour, {0, 99});
    stepper("Minute", minute, {0, 59}, 5);
    correction_ = Minutes{hour * 60 + minute};
    const CorrectClock command{correction_ - Minutes{context.rules().battle.first_hour * 60}};
    if (button({"Set the clock", Tone::lit, context.check(command)})) {
      context.send(command);
      Popup::dismiss();
    }
  }

  Minutes correction_;
};

}  // namespace

std::unique_ptr<Panel> make_deck_panel() { return std::make_unique<DeckPanel>(); }

}  // namespace vedette::gui
