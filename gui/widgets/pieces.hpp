// Cards and dice. `landed` runs from 0 to 1 as a card turns over or a die comes to rest.
#pragma once

#include "engine/core/card.hpp"
#include "gui/widgets/flow.hpp"

namespace vedette::gui {

inline constexpr float card_aspect = 0.72F;

void draw_suit(ImVec2 centre, float size, Suit suit);
void draw_card(Box box, Card card, float landed = 1);
void draw_card_back(Box box);
// A die that does not count is grey, and struck through.
void draw_die(Box box, Die die, bool counts = true, float landed = 1);

// The boxes for a run of pieces: as large as `size` allows, shrinking to keep to a line, and then wrapping.
struct Spread {
  Spread(std::size_t count, float width, ImVec2 size);

  [[nodiscard]] Box at(ImVec2 origin, std::size_t index) const;
  [[nodiscard]] float height() const;

  ImVec2 piece;
  float spacing;
  std::size_t columns, rows;
};

}  // namespace vedette::gui
