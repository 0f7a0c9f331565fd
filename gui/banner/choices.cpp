#include "gui/banner/choices.hpp"

#include <algorithm>

namespace vedette::gui {
namespace {

// The sizes of the choices when they stand beside the banner's words.
float one_row_height() { return px(84); }
float two_row_height() { return px(104); }
float least_first_width() { return px(280); }
float widest_first_choice() { return px(520); }
float least_other_width() { return px(120); }

}  // namespace

ChoiceButtons::ChoiceButtons(std::span<const ChoiceView> choices) : boxes_(choices.size()) {
  for (const ChoiceView& choice : choices) {
    Button button{.label = choice.label, .tone = lit_if(choice.highlighted), .key = choice.key};
    if (choice.highlighted && !look().ring_is_on) button.key = "Space";
    if (choice.refusal) button.objection = Refusal{*choice.refusal};
    buttons_.push_back(std::move(button));
  }
}

void ChoiceButtons::place_at_right(Box& room) {
  if (buttons_.empty()) return;
  const std::size_t others = buttons_.size() - 1;
  std::size_t rows = 1;
  float band_height = one_row_height();
  if (others > 2) {
    rows = 2;
    band_height = two_row_height();
  }
  band_height = std::min(band_height, room.height);
  Box band = room.inset(0, (room.height - band_height) / 2);
  if (buttons_[0].tone == Tone::lit) buttons_[0].face = Face::title;
  boxes_[0] = band.cut_right(
      std::clamp(natural_width(buttons_[0]) + wide_margin(), least_first_width(), widest_first_choice()));
  for (std::size_t column = (others + rows - 1) / rows; column-- > 0;) {
    const std::size_t first = 1 + column * rows;
    const std::size_t last = std::min(first + rows - 1, others);
    band.cut_right(gap());
    Box cell =
        band.cut_right(std::max({least_other_width(), natural_width(buttons_[first]), natural_width(buttons_[last])}));
    const float height = (cell.height - gap() * real(rows - 1)) / real(rows);
    boxes_[first] = cell.cut_top(height);
    if (last != first) boxes_[last] = cell.cut_bottom(height);
  }
  room.width = band.width - margin();
}

void ChoiceButtons::place_at_bottom(Box& room, float height) {
  if (buttons_.empty()) return;
  const auto flow = [&](float extra_width) {
    ImVec2 at{0, 0};
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
      const float width = std::min(natural_width(buttons_[i]) + extra_width, room.width);
      if (at.x + width > room.width) at = {0, at.y + height + gap()};
      boxes_[i] = {room.x + at.x, at.y, width, height};
      at.x += width + gap();
    }
    return at.y + height;
  };
  // The highlighted choice is set large, unless that would cost a row.
  const float compact = flow(-wide_gap());
  const auto lit = std::ranges::find(buttons_, Tone::lit, &Button::tone);
  if (lit != buttons_.end() && height > control_height()) lit->face = Face::title;
  const bool too_wide = lit != buttons_.end() && natural_width(*lit) > room.width;
  if (too_wide || flow(0) > compact) {
    if (lit != buttons_.end()) lit->face = Face::body;
    flow(-wide_gap());
  }
  const float top = room.cut_bottom(compact).y;
  for (Box& box : boxes_) box.y += top;
  room.cut_bottom(small_gap());
}

std::optional<std::size_t> ChoiceButtons::draw() const {
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    const Scope scope(i);
    if (button_at(boxes_[i], buttons_[i])) clicked = i;
    if (buttons_[i].tone == Tone::lit) ring_begins_here();
  }
  return clicked;
}

}  // namespace vedette::gui
