// One line of a list's preview: its text, how it was read, and a button for each thing that it could be instead.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/core/card.hpp"
#include "engine/lists/mending.hpp"
#include "gui/dock/box.hpp"

namespace vedette::gui {

struct LineCard {
  const ListLine& line;
  std::optional<Mend> treatment;  // the button that is outlined
  bool mended = false;
  std::optional<Side> side;  // if the list has two
  std::span<const OwnWord> offers;
  std::string_view news;
};

// What the player chose for a line. With no mend and no word, the line goes back to how it was read.
struct LineChoice {
  std::optional<Mend> mend;
  std::optional<OwnWord> word;  // to remember
};

float line_card_height(const LineCard& card, float width);
std::optional<LineChoice> draw_line_card(const LineCard& card, Box box);

}  // namespace vedette::gui
