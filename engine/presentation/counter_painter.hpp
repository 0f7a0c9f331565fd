// The counters that stand for forces on a raid's map.
#pragma once

#include "engine/presentation/map_painter.hpp"

namespace vedette {

inline constexpr double counter_height = 2.9;

// Arms are shown as maps show them: a box with one diagonal for cavalry, and with two for infantry. Quality is one to
// three dots beneath the box.
struct Counter {
  std::string text;
  Rgba colour;
  Per<Arm, bool> arms = {};
  std::optional<Quality> quality = {};
  std::string_view badge = {};  // a word under it, such as "asleep"
  double scale = 1;
};
// With the quality that most of the men have.
Counter counter_for(const Enemy& enemy);
double width_of(const Counter& counter);
// It is kept on the map.
void paint_counter(Canvas& canvas, Vec at, const Counter& counter);
// Words on a patch of paper, kept on the map.
void paint_caption(Canvas& canvas, Vec at, Rgba colour, std::string_view text);

}  // namespace vedette
