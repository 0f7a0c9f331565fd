#include "gui/app/app.hpp"
#include "gui/app/failures.hpp"
#include "gui/app/panel_list.hpp"
#include "gui/banner/work_banner.hpp"

namespace vedette::gui {
namespace {

float tallest_result_pieces() { return px(130); }  // the dice and cards under the last result

constexpr Permille editor_share{600};  // of the width, which leaves room for the tools beside the map

// What the panel area is drawn from, in this frame.
struct PanelArea {
  App& app;
  const PanelContext& context;
  BannerView banner;
  Banner::Style style;
  float floor;

  void draw_banner(Box& room) const { room.cut_top(app.banner.draw(context, banner, room, style) + pane_gap()); }
};

void draw_layout(const PanelArea& area, Layout& layout, Arrangement arrangement, bool movable) {
  App& app = area.app;
  const PanelContext& context = area.context;
  const auto cut_short = [&](Box& box) { box.height = std::min(box.height, area.floor - box.y); };
  for (Pane& pane : arrangement.panes) cut_short(pane.box);
  for (Divider& divider : arrangement.dividers) cut_short(divider.box);
  std::erase_if(arrangement.panes, [](const Pane& pane) { return pane.box.height < text_row_height(); });
  app.dock.draw(layout, arrangement,
                {[](std::string_view name) { return panel_kind(name).title; },
                 [&](const std::string& name, Box box) { draw_panel(app, context, name, box); },
                 [&](const std::string& name) { toggle_maximised(app, name); }, movable, app.maximised.has_value()});
}

// A map wants all the height that it can get, so when one stands at the left, the banner goes beside it.
bool keeps_full_height(const Layout& layout) {
  return layout.is_split() && layout.axis == Axis::across && layout.share <= Permille{600} &&
         std::ranges::any_of(layout.halves[0].tabs,
                             [](std::string_view tab) { return tab == "map" || tab == "editor" || tab == "field"; });
}

void draw_docked(const PanelArea& area, Box room) {
  Layout& layout = area.app.layout();
  Layout* beneath = &layout;
  Arrangement arrangement;
  if (keeps_full_height(layout)) {
    // In a low window the editor's tools would leave little height for its map, so it is widened to have them beside.
    const bool widened = area.style.low && layout.halves[0].front == "editor";
    const Layout split{.share = widened ? editor_share : layout.share};
    const auto [left, between, right] = divide(split, room, pane_gap());
    if (!widened) arrangement.dividers.push_back({&layout, between, room});
    arrange(layout.halves[0], left, pane_gap(), arrangement);
    beneath = &layout.halves[1];
    room = right;
  }
  area.draw_banner(room);
  arrange(*beneath, room, pane_gap(), arrangement);
  draw_layout(area, layout, std::move(arrangement), true);
}

void draw_alone(const PanelArea& area, const std::string& panel, Box room, bool has_banner) {
  Layout layout{{panel}, panel};
  Box box = room;
  // A raid's map stands upright, so beneath the banner it would be smaller than it was among the other panels.
  if (room.width > room.height && (panel == "map" || panel == "editor")) {
    const auto [left, between, right] = divide(Layout{.share = editor_share}, room, pane_gap());
    box = left;
    room = right;
    if (has_banner) area.draw_banner(room);
  } else if (has_banner) {
    area.draw_banner(box);
  }
  draw_layout(area, layout, {{{&layout, box}}}, false);
}

// The step that last had something to tell, with its dice and cards.
void draw_last_result(const PanelContext& context, Box box) {
  surface(box, theme().panel);
  const Region region("last result", box.inset(2 * gap(), padding()));
  const auto log = context.history.log_until(context.step);
  const auto last = std::ranges::find_if(log.rbegin(), log.rend(), [](const LogEntry& entry) {
    return entry.weight != Weight::detail || entry.rule == Rule::who_falls;
  });
  if (last == log.rend()) return paragraph("The last result will show here.", Face::lead, theme().dim);
  const auto entries = context.history.log_of(last->step);
  std::vector<std::string> lines;
  for (const LogEntry& entry : entries) {
    if (entry.weight != Weight::detail || &entry == &*last) lines.push_back(entry.text);
  }
  const std::string text = joined(lines, " ");
  const float pieces = std::clamp(height_left() * 0.3F, piece_height(), tallest_result_pieces());
  Face face = Face::body;
  for (const Face larger : {Face::title, Face::figure}) {
    if (wrapped_height(larger, text, line_width()) + pieces + 2 * gap() <= height_left()) face = larger;
  }
  paragraph(text, face, theme().gold);
  if (height_left() <= pieces) return;
  const bool in_battle = kind_in_play(context.state) == GameKind::battle;
  draw_pieces(context, in_battle ? std::span(&*last, 1) : entries, claim_line(pieces));
}

// Draws the banner, and takes its room and the one panel's off the box. Returns the panel's.
Box divide_table_view(const PanelArea& area, Box& room, bool shows_map) {
  const bool wide = room.width > room.height;
  const float map_width = room.height * 0.6F;
  room.height = area.floor - room.y;
  Box panel;
  if (wide && shows_map) {
    panel = room.cut_left(map_width);
    room.cut_left(pane_gap());
    area.draw_banner(room);
  } else if (wide) {
    area.draw_banner(room);
    panel = room.cut_left(room.width * 0.68F);
    room.cut_left(pane_gap());
  } else {
    area.draw_banner(room);
    panel = room.cut_top(room.height * 0.76F);
    room.cut_top(pane_gap());
  }
  return panel;
}

void draw_table_view(const PanelArea& area, Box room) {
  App& app = area.app;
  const PanelContext& context = area.context;
  const std::string chosen =
      app.on_field() && app.table_shows_field ? "field" : app.settings.table_panel[app.settings.workspace];
  const Box panel = divide_table_view(area, room, chosen == "map");
  surface(panel, theme().panel);
  draw_panel(app, context, chosen, panel.inset(wide_gap(), pane_gap()));

  const Box controls = room.cut_bottom(control_height());
  room.cut_bottom(pane_gap());
  draw_last_result(context, room);
  const Region region("table view", controls, ImGuiWindowFlags_NoScrollbar);
  const Row row;
  std::vector<std::string> titles;
  std::vector<std::string> panels;
  for (const PanelKind& kind : panels_for(context.state)) {
    titles.emplace_back(kind.title);
    panels.emplace_back(kind.name);
  }
  if (const auto picked = dropdown("Panel", titles)) show_in_table_view(app, panels[*picked]);
  if (button({.label = "Leave", .key = "V"})) app.settings.table_view = false;
}

void take_clicked_choice(App& app, const PanelContext& context, const std::optional<PanelWork>& work) {
  const std::optional<std::size_t> clicked = app.banner.take_click();
  if (!clicked) return;
  ignore_second_click();
  if (work) {
    context.take(work->offers.at(*clicked));
  } else {
    context.give(input::Choose{*clicked});
  }
}

}  // namespace

void draw_panel_area(App& app, const PanelContext& context, Box room, float floor) {
  const std::optional<PanelWork> work = work_in_view(app, context);
  const bool table_view = app.settings.table_view && !app.maximised;
  const bool deck_hidden = context.state.battle && !table_view && !app.shows("deck");
  const bool raiding = kind_in_play(context.state) == GameKind::raid;
  const bool low = app.shape != Shape::wide && app.shape != Shape::tall && !table_view;
  // A mission's choices take two rows of a low banner, which leaves no room for its news.
  const bool crowded = low && raiding && !work && context.state.raid && context.state.raid->mission;
  const PanelArea area{app,
                       context,
                       work ? work_banner(context, *work) : banner_or_failure(context),
                       {.low = low,
                        .with_pieces = !work && (raiding || deck_hidden || context.looking_back()),
                        .with_news = crowded || (context.state.battle && context.state.battle->full)},
                       floor};
  const bool has_banner = !app.game.is_empty() || work;
  std::optional<std::string> alone = app.maximised;
  if (!alone && work && work->wants_width && (app.shape == Shape::low || app.shape == Shape::squat)) {
    const Layout* group = group_of(app.layout(), work->panel);
    if (group != nullptr && group->front == work->panel) alone = work->panel;
  }
  app.panels_in_view.clear();
  if (table_view) {
    draw_table_view(area, room);
  } else if (alone) {
    draw_alone(area, *alone, room, has_banner);
  } else {
    draw_docked(area, room);
  }
  if (has_banner) app.banner.draw_sheet(context, area.banner, floor);
  take_clicked_choice(app, context, work);
}

}  // namespace vedette::gui
