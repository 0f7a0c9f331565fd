#include "gui/widgets/pieces.hpp"

#include <numbers>

namespace vedette::gui {
namespace {

float least_full_card() { return px(105); }  // a shorter card has its rank in the middle, and not in the corner

Rgba suit_ink(Suit suit) {
  return suit == Suit::hearts || suit == Suit::diamonds ? table_ink::red_suit : table_ink::black_suit;
}

void blank(Box box, Rgba colour, float rounding) {
  fill(box, colour, rounding);
  if (look().theme == ThemeName::light) outline(box, theme().dim, 1, rounding);
}

void draw_jester_star(ImVec2 centre, float size) {
  const auto corner = [&](int index, float reach) {
    const float angle = std::numbers::pi_v<float> * real(index) / 5;
    return ImVec2{centre.x + std::sin(angle) * size * reach, centre.y - std::cos(angle) * size * reach};
  };
  for (int point = 0; point < 10; point += 2) {
    ImGui::GetWindowDrawList()->AddTriangleFilled(corner(point, 0.55F), corner(point + 3, 0.21F),
                                                  corner(point - 3, 0.21F), ink(table_ink::black_suit));
  }
}

// Where a card's rank and suit go, and how tall they are, in shares of the card's sides.
struct CardFace {
  ImVec2 rank_at;
  float rank_height;
  ImVec2 suit_at = {};
  float suit_height = 0;
};

CardFace card_face(Card card, float height) {
  const bool joker = card.rank == Rank::joker;
  if (card.suit == Suit::none && !joker) return {{0.5F, 0.5F}, 0.55F};
  if (height < least_full_card()) return {{0.5F, 0.28F}, 0.44F, {0.5F, 0.71F}, 0.32F};
  const bool two_letters = card.rank == Rank::ten || joker;
  return {{two_letters ? 0.27F : 0.2F, 0.15F}, 0.25F, {0.5F, 0.58F}, 0.38F};
}

}  // namespace

void draw_suit(ImVec2 centre, float size, Suit suit) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Rgba colour = suit_ink(suit);
  const auto at = [&](float x, float y) { return ImVec2{centre.x + x * size, centre.y + y * size}; };
  const auto quad = [&](ImVec2 top, ImVec2 right, ImVec2 bottom, ImVec2 left) {
    list.AddQuadFilled(top, right, bottom, left, ink(colour));
  };
  if (suit == Suit::diamonds) quad(at(0, -0.52F), at(0.39F, 0), at(0, 0.52F), at(-0.39F, 0));
  if (suit == Suit::hearts) quad(at(0, -0.25F), at(0.44F, -0.04F), at(0, 0.5F), at(-0.44F, -0.04F));
  if (suit == Suit::spades) quad(at(0, -0.53F), at(0.38F, -0.04F), at(0, 0.18F), at(-0.38F, -0.04F));
  for (const float side : {-1.0F, 1.0F}) {
    if (suit == Suit::hearts) disc(at(side * 0.24F, -0.2F), size * 0.258F, colour);
    if (suit == Suit::spades) disc(at(side * 0.21F, 0.1F), size * 0.222F, colour);
    if (suit == Suit::clubs) disc(at(side * 0.25F, 0.09F), size * 0.225F, colour);
  }
  if (suit == Suit::clubs) disc(at(0, -0.27F), size * 0.225F, colour);
  if (suit == Suit::clubs) disc(at(0, 0), size * 0.14F, colour);
  if (suit == Suit::clubs || suit == Suit::spades)
    list.AddTriangleFilled(at(0, 0), at(0.16F, 0.5F), at(-0.16F, 0.5F), ink(colour));
}

void draw_card_back(Box box) {
  blank(box, table_ink::card, box.width * 0.08F);
  const float border = std::max(2.0F, box.height * 0.022F);
  fill(box.inset(border, border), table_ink::card_back, box.width * 0.06F);
  if (box.width > border * 12)
    outline(box.inset(border * 3, border * 3), table_ink::card.faded(0.3), 1, box.width * 0.04F);
}

void draw_card(Box box, Card card, float landed) {
  if (landed < 0.9F) {
    const Box edge_on = box.inset(box.width / 2 * (1 - std::abs(2 * landed - 1)), 0);
    if (landed < 0.5F) return draw_card_back(edge_on);
    return blank(edge_on, table_ink::card, box.width * 0.08F);
  }
  blank(box, table_ink::card, box.width * 0.08F);
  const auto at = [&](ImVec2 share) { return ImVec2{box.x + box.width * share.x, box.y + box.height * share.y}; };
  const CardFace face = card_face(card, box.height);
  const bool joker = card.rank == Rank::joker;
  const float rank_height = std::min(box.height * face.rank_height, line_height(Face::headline));
  write_sized(at(face.rank_at), rank_height, suit_ink(card.suit), joker ? "Jk" : printable(card.rank));
  if (joker) return draw_jester_star(at(face.suit_at), box.height * face.suit_height);
  draw_suit(at(face.suit_at), box.height * face.suit_height, card.suit);
}

void draw_die(Box box, Die die, bool counts, float landed) {
  const float tumble = (1 - landed) * (1 - landed);
  box = box.inset(box.width * 0.2F * tumble, box.height * 0.2F * tumble);
  box.y -= box.height * 0.3F * tumble;
  blank(box, counts ? table_ink::card : table_ink::spent_die, box.width * 0.17F);
  const auto at = [&](int x, int y) {
    return ImVec2{box.x + box.width * (0.5F + 0.25F * real(x)), box.y + box.height * (0.5F + 0.25F * real(y))};
  };
  const auto pair = [&](int x, int y) {
    for (const int side : {-1, 1}) disc(at(x * side, y * side), box.width * 0.088F, table_ink::black_suit);
  };
  if (die.odd()) pair(0, 0);
  if (die.pips >= 2) pair(1, 1);
  if (die.pips >= 4) pair(1, -1);
  if (die.pips == die_faces) pair(1, 0);
  if (!counts)
    stroke(std::array<ImVec2, 2>{{{box.x + 2, box.bottom() - 2}, {box.right() - 2, box.y + 2}}},
           table_ink::black_suit.faded(0.6), std::max(1.0F, box.width * 0.04F));
}

Spread::Spread(std::size_t count, float width, ImVec2 size) : spacing(tight_gap()) {
  constexpr float smallest = 0.6F;
  const float shrink =
      std::clamp(((width + spacing) / real(std::max<std::size_t>(count, 1)) - spacing) / size.x, smallest, 1.0F);
  piece = {std::floor(size.x * shrink), std::floor(size.y * shrink)};
  columns = static_cast<std::size_t>(std::max(1.0F, (width + spacing) / (piece.x + spacing)));
  rows = std::max<std::size_t>(1, (count + columns - 1) / columns);
}

Box Spread::at(ImVec2 origin, std::size_t index) const {
  return {origin.x + real(index % columns) * (piece.x + spacing),
          origin.y + real(index / columns) * (piece.y + spacing), piece.x, piece.y};
}

float Spread::height() const { return real(rows) * (piece.y + spacing) - spacing; }

}  // namespace vedette::gui
