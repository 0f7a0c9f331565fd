#include "gui/panels/chances/raid_findings.hpp"

#include <algorithm>

#include "engine/ground/shapes.hpp"
#include "engine/presentation/percent.hpp"
#include "gui/widgets/charts.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float outcome_label_width() { return px(120); }
float findings_chart_height() { return px(150); }
float tallest_heat_map() { return px(460); }

template <class Counts>
std::vector<double> shares_of(const Counts& counts, int raids) {
  std::vector<double> shares(counts.size());
  std::ranges::transform(counts, shares.begin(), [&](int count) { return Share{count, raids}.value(); });
  return shares;
}

void draw_share(std::string_view label, Share share, Rgba colour) {
  share_bar(label, share.value(), share.interval(), colour, outcome_label_width());
}

void draw_heat_map(const LabelledTrial& labelled, SquareSet hidden) {
  MapCanvas view(claim_line(std::min(line_width() * 1.5F, tallest_heat_map())));
  paint_paper(view);
  paint_country(view, labelled.trial.start.raid.value().scenario);
  paint_grid(view);
  paint_fog(view, hidden);
  const int most = std::max(1, std::ranges::max(labelled.tally.contacts));
  for (Square square; on_map(square); ++square.number) {
    const int contacts = labelled.tally.contacts[square.index()];
    const Vec centre(centre_of(square));
    view.fill(shapes::box(centre, in_units(square_side), in_units(square_side)),
              map_ink::raiders.faded(0.6 * contacts / most));
    if (contacts == 0) continue;
    view.fill(shapes::rounded_box(centre, 7.6, 4, 1), table_ink::card);
    view.label(centre, 3.2, map_ink::pen, as_percent(Share{contacts, labelled.tally.raids}.value()));
  }
}

}  // namespace

void draw_findings(const LabelledTrial& labelled, const Tally* against, SquareSet hidden) {
  const Tally& tally = labelled.tally;
  std::string title = labelled.label;
  if (against != nullptr) {
    const double change = tally.share(Outcome::success).value() - against->share(Outcome::success).value();
    title += say(": success {:+.1f} points", change * 100);
  }
  paragraph(title, Face::strong, theme().gold);
  for (const Outcome outcome : every<Outcome>()) {
    const Rgba colour = outcome == Outcome::success ? theme().good : theme().bar;
    draw_share(capitalised(say("{}", outcome)), tally.share(outcome), colour);
  }
  if (tally.graded() > 0) heading(say("Grades: mean score {:.0f}", tally.mean_score()));
  for (const Grade grade : every<Grade>()) {
    if (tally.graded() > 0) draw_share(capitalised(say("{}", grade)), {tally.grades[grade], tally.raids}, theme().bar);
  }
  heading(say("Turns taken: mean {:.1f}", tally.mean_turns()));
  histogram({shares_of(std::span(tally.turns).subspan(1), tally.raids), 1}, findings_chart_height());
  heading(say("Survivors: mean {:.0f}", tally.mean_survivors()));
  histogram({.shares = shares_of(tally.survivors, tally.raids), .stride = 10, .unit = "%"}, findings_chart_height());
  heading("Success by starting strength");
  for (const auto& [men, share] : tally.success_by_strength) draw_share(say("{} men", men), share, theme().good);
  heading("Raids that meet the enemy in each square");
  draw_heat_map(labelled, hidden);
}

}  // namespace vedette::gui
