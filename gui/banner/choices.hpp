// The banner's buttons, one for each offer.
#pragma once

#include <string>
#include <vector>

#include "gui/banner/brief.hpp"

namespace vedette::gui {

class ChoiceButtons {
 public:
  ChoiceButtons(const PanelContext& context, const Brief& brief);
  ChoiceButtons(const ChoiceButtons&) = delete;
  ChoiceButtons& operator=(const ChoiceButtons&) = delete;

  // Each places the buttons, and takes their room off the box.
  // The first at the right, and the others in two rows beside it.
  void place_at_right(Box& room);
  // In as many rows as they need, along the bottom.
  void place_at_bottom(Box& room, float height);

  // Returns the offer that was clicked, if any.
  [[nodiscard]] const Offer* draw() const;

 private:
  const Brief& brief_;
  std::vector<std::string> keys_;  // the buttons refer to these
  std::vector<Button> buttons_;
  std::vector<Box> boxes_;
};

}  // namespace vedette::gui
