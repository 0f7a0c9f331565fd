#include "gui/app/app.hpp"
#include "gui/app/panel_list.hpp"
#include "gui/panels/game/sources.hpp"

namespace vedette::gui {
namespace {

// As the bar narrows past each of these widths, it gives something up.
float padded_bar_width() { return px(1140); }     // its buttons' padding, and the logo
float one_row_bar_width() { return px(800); }     // its single row, which makes room for the logo again
float key_button_bar_width() { return px(620); }  // the button that lists the keys
float logo_bar_width() { return px(520); }        // the logo again

float workspace_button_width() { return px(104); }
float width_for_undo_and_dice() { return px(170); }
float least_title_width() { return px(360); }

void draw_panel_menu(App& app) {
  for (const PanelKind& kind : panels_for(app.game.shown())) {
    if (menu_item(kind.title, group_of(app.layout(), kind.name) != nullptr)) bring_forward(app, std::string(kind.name));
  }
  if (menu_item(say("Reset the {} layout", app.settings.workspace))) {
    app.layouts() = app.usual_layouts();
    app.maximised.reset();
  }
  claim_line(1);
}

void draw_view_menu(App& app) {
  Settings& settings = app.settings;
  choose_segment(settings.theme, {"Dark", "Light", "High contrast"});
  if (menu_item("Zoom in", false, "Ctrl +")) zoom_by(settings, 1);
  if (menu_item("Zoom out", false, "Ctrl −")) zoom_by(settings, -1);
  if (menu_item(say("Usual size (now {}%)", settings.zoom), false, "Ctrl 0")) settings.zoom = Percent{100};
  if (menu_item("Table view", false, "V")) settings.table_view = true;
  if (menu_item("Animation", settings.animation)) settings.animation = !settings.animation;
  if (menu_item("Full screen", app.window.placement().full_screen, "F11"))
    app.window.set_full_screen(!app.window.placement().full_screen);
  const std::vector<Monitor> monitors = Window::monitors();
  for (std::size_t i = 0; i < monitors.size(); ++i) {
    const bool here = monitor_showing(monitors, app.window.placement().area) == &monitors[i];
    if (menu_item(say("Monitor {}: {}", i + 1, monitors[i].name), here)) app.window.move_to(monitors[i]);
  }
  if (menu_item("Keys", false, "?")) app.dialog = KeyList{};
  if (menu_item("Quit", false, "Ctrl Q")) app.window.close();
  claim_line(1);
}

std::string_view saving_of(App& app) {
  const Session& session = app.game.session();
  if (app.unsaved) return "Not saved";
  if (session.read_only()) return "Read-only";
  if (session.path().empty()) return "";
  return "Saved";
}

}  // namespace

float draw_top_bar(App& app, const PanelContext& context, Box room) {
  const float spare = room.width - (context.state.campaign ? workspace_button_width() + margin() : 0);
  const bool roomy = spare >= full_layout_width();
  const bool tight = spare < padded_bar_width();
  const bool two_rows = spare < one_row_bar_width();
  const float height = two_rows ? 2 * control_height() + gap() : control_height();
  const Region region("top", room.cut_top(height), ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  Box left = next_box(line_width(), control_height());
  Box below{left.x, left.bottom() + gap(), left.width, left.height};
  Box& right = two_rows ? below : left;
  const float squeeze = tight ? 2 * gap() : 0;
  const auto from_right = [&](const Button& spec) {
    return button_at(right.cut_right(natural_width(spec) - squeeze), spec);
  };
  const auto menu = [&](const std::string& label, const char* popup) {
    if (from_right({label, Tone::quiet})) Popup::open_beneath(popup, {right.right(), right.y, 0, right.height});
  };

  if (!tight || app.game.is_empty() || (two_rows && spare >= logo_bar_width()))
    write(left.cut_left(width_of(Face::logo, "Vedette") + wide_margin()).inset(gap(), 0), Face::logo, theme().gold,
          "Vedette");
  float workspace_width = workspace_button_width();
  if (tight) workspace_width -= margin();
  for (const Workspace workspace : every<Workspace>()) {
    if (app.game.is_empty()) break;
    if (workspace == Workspace::campaign && !context.state.campaign && app.settings.workspace != workspace) continue;
    const std::string label = capitalised(say("{}", workspace));
    if (button_at(left.cut_left(std::max(workspace_width, natural_width({label}) - squeeze)),
                  {label, lit_if(workspace == app.settings.workspace)}))
      context.send(workspace);
    tooltip(say("Ctrl {}", static_cast<int>(workspace) + 1));
    left.cut_left(gap());
  }

  if (roomy || (app.unsaved && !tight))
    write(right.cut_right(width_of(Face::body, "Read-only") + padding()), Face::body,
          app.unsaved ? theme().red : theme().dim, saving_of(app), Align::centre);
  if (room.width >= key_button_bar_width() && from_right({"?", Tone::quiet})) app.dialog = KeyList{};
  menu("View", "view");
  menu("Panels", "panels");
  const Button phone{app.phone ? "Phone: on" : "Phone", lit_or_quiet(app.phone != nullptr)};
  if (button_at(left.cut_right(natural_width(phone) - squeeze), phone)) context.send(UsePhone{});
  tooltip("Play from the table, with a phone · Ctrl P");
  if (from_right({"Games", Tone::quiet})) bring_forward(app, "games");
  const Button new_game{roomy ? "New game" : "New", Tone::quiet};
  if (!app.game.is_empty() && right.width >= natural_width(new_game) + width_for_undo_and_dice()) {
    if (from_right(new_game)) context.send(FirstScreen{});
    tooltip("Choose another game. This one is kept · Ctrl N");
  }
  for (const auto& [offer, key] :
       {std::pair{redo_offer(app, context), "Ctrl Y"}, {undo_offer(app, context), "Page Up"}}) {
    if (app.game.is_empty() && !app.maximised) break;
    if (from_right({offer.label, Tone::quiet, offer.objection, roomy ? key : ""})) offer.take();
  }
  if (!app.game.is_empty()) {
    const std::string in_full = say("Dice: {}", dice_sources(context.state.table));
    menu(roomy && natural_width({in_full}) <= right.width ? in_full : "Dice", "sources");
  }
  // A title that would be cut short is left to the window's own.
  const std::string title = app.game.is_empty() ? "" : title_of(context.state);
  left = left.inset(wide_gap(), 0);
  const Face face = fitting_face({Face::body, Face::small}, title, left.width);
  if (width_of(face, title) <= left.width || left.width > least_title_width()) write(left, face, theme().dim, title);

  if (const Popup popup{"view", popup_width()}) draw_view_menu(app);
  if (const Popup popup{"panels", narrow_popup_width()}) draw_panel_menu(app);
  if (const Popup popup{"sources", narrow_popup_width()}) draw_sources(context);
  return height;
}

}  // namespace vedette::gui
