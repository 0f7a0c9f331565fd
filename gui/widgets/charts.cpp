#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

float widest_bar() { return px(110); }
float shortest_share_bar() { return px(40); }

struct BarStyle {
  Rgba bar, share;
  Face label;
};

BarStyle bar_style(bool marked) {
  if (marked) return {theme().accent, theme().gold, Face::strong};
  return {theme().bar, theme().dim, Face::small};
}

}  // namespace

void histogram(const Histogram& chart, float height) {
  constexpr int always_shown = 11;
  Box area = claim_line(height);
  if (chart.shares.empty() || !is_visible(area)) return;
  const auto label_of = [&](int bar) { return chart.first + bar * chart.stride; };
  const auto negligible = [&](int bar) { return chart.shares[bar] < 0.002 && chart.marked != label_of(bar); };
  int first = 0;
  int last = count_of(chart.shares) - 1;
  while (last - first >= always_shown && negligible(last)) --last;
  while (last - first >= always_shown && negligible(first)) ++first;

  const float slot = std::min(area.width / real(last - first + 1), widest_bar());
  const float text = line_height(Face::small) + tight_gap();
  const Box labels = area.cut_bottom(text);
  area.cut_top(text);
  const double tallest = std::max({std::ranges::max(chart.shares), chart.level.value_or(0), 1e-9});
  const int label_every = static_cast<int>(
      std::ceil((width_of(Face::strong, say("{}{}", label_of(last), chart.unit)) + small_gap()) / slot));
  for (int bar = first; bar <= last; ++bar) {
    const bool marked = chart.marked == label_of(bar);
    const BarStyle style = bar_style(marked);
    const float x = area.x + slot * real(bar - first);
    const float rise = std::max(medium_line(), area.height * real(chart.shares[bar] / tallest));
    fill(Box{x, area.bottom() - rise, slot, rise}.inset(std::min(tight_gap(), slot / 8), 0), style.bar,
         std::min(small_radius(), rise / 2));
    const auto centred = [&](float y) { return Box{x - slot * 2, y, slot * 5, text}; };
    if (slot >= width_of(Face::small, "88%") + hair_gap()) {
      write(centred(area.bottom() - rise - text), Face::small, style.share, as_percent(chart.shares[bar]),
            Align::centre);
    }
    const bool labelled = (bar - first) % label_every == 0;
    if (labelled)
      write(centred(labels.y + hair_gap()), style.label, theme().text, say("{}{}", label_of(bar), chart.unit),
            Align::centre);
    if (marked && rise > padding())
      disc({x + slot / 2, area.bottom() - rise + gap()}, std::min(dot_radius(), slot / 4), theme().on_accent);
  }
  if (!chart.level) return;
  const float y = area.bottom() - area.height * real(*chart.level / tallest);
  stroke(std::array<ImVec2, 2>{{{area.x, y}, {area.x + slot * real(last - first + 1), y}}}, theme().gold,
         medium_line());
}

void share_bar(std::string_view label, double share, std::pair<double, double> interval, Rgba colour,
               float label_width) {
  Box line = claim_line(text_row_height());
  const std::string figure = say("{:.1f}% ±{:.1f}", share * 100, (interval.second - interval.first) * 50);
  note_landmark(say("{}: {}", label, figure), line);
  write(line.cut_right(width_of(Face::small, "100.0% ±0.0")), Face::small, theme().text, figure, Align::right);
  write(line.cut_left(std::min(label_width, line.width)), Face::body, theme().text, label);
  if (line.width < shortest_share_bar()) return;
  line = line.inset(small_gap(), (line.height - meter_height()) / 2);
  meter(line, share, colour);
  fill({line.x + line.width * real(interval.first), line.y - tight_gap(),
        std::max(medium_line(), line.width * real(interval.second - interval.first)), line.height + 2 * tight_gap()},
       theme().text, 0);
}

void big_figure(std::string_view figure, std::string_view words, float width) {
  Box box = claim(width, line_height(Face::figure) + wrapped_height(Face::small, words, std::min(width, line_width())) +
                             hair_gap());
  note_landmark(say("{} {}", figure, words), box);
  write(box.cut_top(line_height(Face::figure) + hair_gap()),
        fitting_face({Face::figure, Face::title}, figure, box.width), theme().text, figure);
  write_wrapped(low_of(box), box.width, Face::small, theme().dim, words);
}

}  // namespace vedette::gui
