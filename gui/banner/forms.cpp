#include "gui/banner/forms.hpp"

#include <algorithm>

#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

float card_face_width() { return px(44); }

// A slot for each die or card that is wanted, showing those entered so far.
void draw_slots(const AnswerForm& form) {
  constexpr std::size_t most_shown = 60;
  const auto count = static_cast<std::size_t>(form.count);
  const std::size_t entered = form.dice.size() + form.cards.size();
  const std::size_t first = entered / most_shown * most_shown;
  const std::size_t shown = std::min(count - std::min(first, count - 1), most_shown);
  const float aspect = form.wants_cards ? card_aspect : 1;
  const Spread spread(shown, line_width(), {piece_height() * aspect, piece_height()});
  const Box box = claim(real(std::min(shown, spread.columns)) * (spread.piece.x + spread.spacing), spread.height());
  for (std::size_t i = first; i < first + shown; ++i) {
    const Box slot = spread.at(low_of(box), i - first);
    if (i < form.dice.size()) draw_die(slot, form.dice[i]);
    if (i < form.cards.size()) draw_card(slot, form.cards[i]);
    if (i == entered) outline(slot, theme().gold, medium_line());
    if (i > entered) outline(slot, theme().edge, medium_line());
  }
}

void draw_die_faces(const PanelContext& context) {
  for (int pips = 1; pips <= die_faces; ++pips) {
    const Box box = claim(piece_height(), piece_height());
    if (hotspot(say("face {}", pips), box)) context.give(input::EnterDie{Die{pips}});
    draw_die(box, Die{pips});
    if (ImGui::IsItemHovered()) outline(box, theme().accent, bold_line(), large_radius());
  }
}

void draw_card_faces(const PanelContext& context, bool has_jokers) {
  for (int pips = 1; pips <= static_cast<int>(Rank::king); ++pips) {
    const auto rank = static_cast<Rank>(pips);
    if (button({.label = printable(rank), .width = card_face_width(), .height = piece_height(), .face = Face::strong}))
      context.give(input::EnterRank{rank});
  }
  for (const Suit suit : {Suit::hearts, Suit::diamonds, Suit::clubs, Suit::spades}) {
    const Box box = claim(card_face_width(), piece_height());
    if (hotspot(name_of(suit), box)) context.give(input::EnterSuit{suit});
    fill(box, table_ink::card);
    outline(box, ImGui::IsItemHovered() ? theme().accent : theme().edge, medium_line());
    draw_suit(middle_of(box), piece_height() / 2, suit);
  }
  if (has_jokers && button({.label = "Joker", .key = "X", .height = piece_height()}))
    context.give(input::EnterRank{Rank::joker});
}

void draw_answer_form(const PanelContext& context, const AnswerForm& form) {
  const Row row;
  if (form.wants_cards) {
    draw_card_faces(context, form.has_jokers);
  } else {
    draw_die_faces(context);
  }
  if (button({.label = "Erase", .height = piece_height()})) context.give(input::EraseLast{});
  draw_slots(form);
}

void draw_group_form(const PanelContext& context, const GroupForm& form) {
  {
    const Row row;
    caption("Commander");
    for (const auto& commander : form.commanders) {
      const Scope scope(commander.id.number);
      if (button({commander.label, lit_if(commander.ticked)})) context.give(input::LeadGroup{commander.id});
    }
  }
  const Row row;
  if (button({"Tick none"})) context.give(input::TickNone{});
  for (const auto& unit : form.units) {
    if (toggle(unit.label, unit.ticked)) context.give(input::TickUnit{unit.id});
  }
}

void draw_options(const PanelContext& context, std::span<const OptionView> options) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Scope scope(i);
    const OptionView& option = options[i];
    if (toggle(option.key.empty() ? option.label : say("{} · {}", option.label, option.key), option.on))
      context.give(input::SwitchOption{i});
  }
}

void draw_amounts(const PanelContext& context, std::span<const AmountField> amounts) {
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    int value = amounts[i].value;
    if (stepper(amounts[i].label, value, {0, amounts[i].most}, amounts[i].step))
      context.give(input::SetAmount{i, value});
  }
}

}  // namespace

void draw_form(const PanelContext& context, const BannerView& banner) {
  if (banner.answer) draw_answer_form(context, *banner.answer);
  if (banner.group) draw_group_form(context, *banner.group);
  const Row row;
  draw_options(context, banner.options);
  draw_amounts(context, banner.amounts);
}

}  // namespace vedette::gui
