#include "gui/app/app.hpp"
#include "gui/app/panel_list.hpp"

namespace vedette::gui {
namespace {

float pane_gap() { return px(10); }

void draw_panel(App& app, const Desk& desk, const std::string& name, Box box) {
  std::unique_ptr<Panel>& panel = app.panels[name];
  if (!panel) panel = panel_kind(name).make();
  const Region region(name, box);
  panel->draw(desk);
}

void draw_layout(App& app, const Desk& desk, Layout& layout, const Arrangement& arrangement, bool movable) {
  app.dock.draw(layout, arrangement,
                {[](std::string_view name) { return panel_kind(name).title; },
                 [&](const std::string& name, Box box) { draw_panel(app, desk, name, box); },
                 [&](const std::string& name) { toggle_maximised(app, name); }, movable});
}

// A map wants all the height that it can get, so when one stands at the left, the banner goes beside it.
bool keeps_full_height(const Layout& layout) {
  return layout.is_split() && layout.axis == Axis::across && layout.share <= Permille{600} &&
         std::ranges::count(layout.halves[0].tabs, "map") > 0;
}

void draw_docked(App& app, const Desk& desk, const Brief& brief, Box room) {
  Layout& layout = app.layout();
  Layout* beneath = &layout;
  Arrangement arrangement;
  if (keeps_full_height(layout)) {
    const auto [left, between, right] = divide(layout, room, pane_gap());
    arrangement.dividers.push_back({&layout, between, room});
    arrange(layout.halves[0], left, pane_gap(), arrangement);
    beneath = &layout.halves[1];
    room = right;
  }
  room.cut_top(app.banner.draw(desk, brief, room) + pane_gap());
  arrange(*beneath, room, pane_gap(), arrangement);
  draw_layout(app, desk, layout, arrangement, true);
}

// The step that last had something to tell, with its dice and cards.
void draw_last_result(const Desk& desk, Box box) {
  surface(box, theme().panel);
  const Region region("last result", box.inset(px(18), px(14)));
  const auto log = desk.history.log_until(desk.step);
  const auto last = std::ranges::find_if(log.rbegin(), log.rend(), [](const LogEntry& entry) {
    return entry.weight != Weight::detail || entry.rule == Rule::who_falls;
  });
  if (last == log.rend()) return paragraph("The last result will show here.", Face::lead, theme().dim);
  const auto entries = desk.history.log_of(last->step);
  std::vector<std::string> lines;
  for (const LogEntry& entry : entries) {
    if (entry.weight != Weight::detail || &entry == &*last) lines.push_back(entry.text);
  }
  const std::string text = joined(lines, " ");
  const float pieces = std::clamp(height_left() * 0.3F, px(50), px(130));
  Face face = Face::body;
  for (const Face larger : {Face::title, Face::figure})
    face = wrapped_height(larger, text, line_width()) + pieces + 2 * gap() <= height_left() ? larger : face;
  paragraph(text, face, theme().gold);
  if (height_left() > pieces) draw_pieces(desk, desk.state.battle ? std::span(&*last, 1) : entries, claim_line(pieces));
}

void draw_table_view(App& app, const Desk& desk, const Brief& brief, Box room) {
  std::string& chosen = app.settings.table_panel[app.settings.workspace];
  const bool wide = room.width > room.height;
  const bool map = chosen == "map";
  Box panel = wide && map ? room.cut_left(room.height * 0.6F) : Box{};
  if (wide && map) room.cut_left(pane_gap());
  room.cut_top(app.banner.draw(desk, brief, room) + pane_gap());
  if (!wide || !map) {
    panel = wide ? room.cut_left(room.width * 0.68F) : room.cut_top(room.height * 0.76F);
    (room.*(wide ? &Box::cut_left : &Box::cut_top))(pane_gap());
  }
  surface(panel, theme().panel);
  draw_panel(app, desk, chosen, panel.inset(px(12), px(10)));

  const Box controls = room.cut_bottom(control_height());
  room.cut_bottom(pane_gap());
  draw_last_result(desk, room);
  const Region region("table view", controls, ImGuiWindowFlags_NoScrollbar);
  const Row row;
  std::vector<std::string> titles;
  for (const PanelKind& kind : panel_kinds()) titles.emplace_back(kind.title);
  if (const auto picked = dropdown("Panel", titles)) chosen = panel_kinds()[*picked].name;
  if (button({.label = "Leave", .key = "V"})) app.settings.table_view = false;
}

}  // namespace

void draw_stage(App& app, const Desk& desk, const Brief& brief, Box room) {
  if (app.settings.table_view && !app.maximised) return draw_table_view(app, desk, brief, room);
  if (!app.maximised) return draw_docked(app, desk, brief, room);
  if (!app.seat.is_empty()) room.cut_top(app.banner.draw(desk, brief, room) + pane_gap());
  Layout alone{{*app.maximised}, *app.maximised};
  draw_layout(app, desk, alone, {{{&alone, room}}}, false);
}

}  // namespace vedette::gui
