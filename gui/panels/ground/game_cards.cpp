#include "gui/panels/ground/game_cards.hpp"

#include "engine/files/encoding.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float card_picture_side() { return px(200); }
float least_card_width() { return px(420); }

// The thumbnail's longer side is the same for a raid's map and for a field.
float picture_width(GroundSize size) {
  return card_picture_side() * std::min(1.0F, real(size.width.value) / real(size.length.value));
}

char key_of_card(std::size_t index) { return static_cast<char>('1' + index); }

void draw_game_card(const PanelContext& context, const GameCard& card, std::string_view title, Box box) {
  if (hotspot(card.title, box)) card.choose(context);
  if (!is_visible(box)) return;
  surface(box, ImGui::IsItemHovered() ? theme().hover : theme().raised);
  if (ImGui::IsItemHovered()) outline(box, theme().accent, medium_line());
  box = box.inset(gap(), gap());
  if (!card.thumbnail.empty()) {
    MapCanvas canvas(box.cut_left(std::min(picture_width(card.size), 0.4F * box.width)), card.size);
    paint_shapes(canvas, card.thumbnail);
    box.cut_left(wide_gap());
  }
  write(box.cut_top(small_control_height()), fitting_face({Face::strong, Face::small}, title, box.width), theme().text,
        title);
  write(box.cut_top(line_height(Face::small) + tight_gap()), Face::small, theme().gold, card.facts);
  if (wrapped_height(Face::small, card.briefing, box.width) > box.height) tooltip(card.briefing);
  write_within(box, theme().dim, card.briefing);
}

}  // namespace

GameCard card_or_trouble(const std::string& label, const std::function<GameCard()>& make) {
  GameCard card;
  try {
    card = make();
  } catch (const BadInput& error) {
    const Refusal trouble{valid_utf8(error.what())};
    card = {.title = label,
            .facts = "It cannot be played",
            .briefing = trouble.reason,
            .choose = [trouble](const PanelContext& context) { context.send(trouble); }};
  }
  card.label = label;
  // At this size nobody could read the words.
  std::erase_if(card.thumbnail, [](const MapShape& shape) { return shape.kind == ShapeKind::label; });
  return card;
}

int new_game_number(const PanelContext& context) {
  return game_numbers.low + static_cast<int>(context.new_seed() % game_numbers.high);
}

void draw_game_cards(const PanelContext& context, std::span<const GameCard> cards, std::size_t keyed) {
  const GroundSize size = cards.front().size;
  const float width = column_width(least_card_width());
  const float height = (size.length > size.width ? card_picture_side() : 0.8F * card_picture_side()) + 2 * gap();
  const Row row;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const Scope scope(i);
    const GameCard& card = cards[i];
    draw_game_card(context, card, i < keyed ? say("{} · {}", card.title, key_of_card(i)) : card.title,
                   claim(width, height));
  }
}

PanelWork choosing_work(const PanelContext& context, std::string headline, std::span<const GameCard> cards,
                        std::size_t keyed) {
  PanelWork work{.headline = std::move(headline),
                 .detail = is_in_play(context.state) ? "It starts a new game, and this one stays among your games."
                                                     : "Click a card, or press its number.",
                 .has_next = !is_in_play(context.state),
                 .wants_width = true,
                 .cancel = [&context] { context.send(BackToGame{}); }};
  for (std::size_t i = 0; i < keyed; ++i)
    work.offers.push_back(
        {cards[i].label, key_of_card(i), {}, [&context, choose = cards[i].choose] { choose(context); }});
  return work;
}

bool is_in_play(const GameState& state) {
  if (kind_of(state) == GameKind::battle && state.battle.value().phase == BattlePhase::muster) return false;
  return kind_of(state) != GameKind::calculator && !is_over(state);
}

}  // namespace vedette::gui
