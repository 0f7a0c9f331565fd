// Histograms, bars and large figures.
#pragma once

#include "engine/presentation/percent.hpp"
#include "gui/widgets/flow.hpp"

namespace vedette::gui {

struct Histogram {
  std::vector<double> shares;
  int first = 0, stride = 1;         // the first bar's label, and the step from one label to the next
  std::optional<int> marked = {};    // the label of a bar to pick out
  std::optional<double> level = {};  // a line across, at this share
  std::string_view unit = {};
};
// Leaves out the tails that are too small to see.
void histogram(const Histogram& chart, float height);

// A label, a bar and a figure on one line, with the bar's interval as a whisker.
void share_bar(std::string_view label, double share, std::pair<double, double> interval, Rgba colour,
               float label_width);

// A large figure with words beneath, for a Row.
void big_figure(std::string_view figure, std::string_view words, float width);

}  // namespace vedette::gui
