#include "gui/app/app.hpp"
#include "gui/desk/aiming.hpp"

namespace vedette::gui {
namespace {

// These are no part of typing, so they work in a text field too.
bool take_window_key(App& app, Keystroke stroke) {
  const auto is = [&](char letter) { return stroke.control && stroke.letter == letter; };
  if (stroke.key == Key::f11) {
    app.window.set_full_screen(!app.window.placement().full_screen);
  } else if (is('+') || is('=') || (stroke.control && stroke.key == Key::pad_plus)) {
    zoom_by(app.settings, 1);
  } else if (is('-') || (stroke.control && stroke.key == Key::pad_minus)) {
    zoom_by(app.settings, -1);
  } else if (is('0')) {
    app.settings.zoom = Percent{100};
  } else if (is('Q')) {
    app.window.close();
  } else {
    return false;
  }
  return true;
}

void take_control_key(App& app, char letter) {
  if (letter == 'Z') app.intents.send(Undo{});
  if (letter == 'Y') app.intents.send(Redo{});
  if (letter >= '1' && letter <= '3') app.intents.send(static_cast<Workspace>(letter - '1'));
  if (letter == 'O')
    app.intents.send(PickFile{"Open a game, army list, map, house rules or photo", {}, {}, [&app](const Path& path) {
                                app.intents.send(OpenFile{path});
                              }});
}

bool is_entering(const Entry& entry) {
  return entry.form || entry.result_only || !entry.digits.empty() || !entry.waypoints.empty() ||
         !entry.answer.dice.empty() || !entry.answer.cards.empty();
}

// Each press of Esc takes off one layer.
void escape(App& app, const Desk& desk) {
  if (is_entering(desk.view.entry)) {
    cancel_entry(desk);
  } else if (app.notice) {
    app.notice.reset();
  } else if (app.maximised) {
    app.maximised.reset();
  } else if (desk.looking_back()) {
    desk.send(BackToNow{});
  } else {
    app.settings.table_view = false;
  }
}

void maximise_next(App& app) {
  const std::vector<std::string> panels = panels_in(app.layout());
  const auto next = app.maximised ? std::ranges::find(panels, *app.maximised) - panels.begin() + 1 : 0;
  app.maximised = next < std::ssize(panels) ? std::optional(panels[next]) : std::nullopt;
}

bool take_replay_key(const Desk& desk, Key key) {
  const bool looking = desk.looking_back();
  if (key == Key::left || (looking && (key == Key::page_up || key == Key::pad_minus))) {
    desk.look_at(desk.step - Step{1});
  } else if (looking && (key == Key::right || key == Key::page_down || key == Key::pad_plus)) {
    desk.look_at(desk.step + Step{1});
  } else if (key == Key::home || (looking && key == Key::end)) {
    desk.look_at(key == Key::home ? desk.timeline.first : desk.timeline.last);
  } else {
    return false;
  }
  return true;
}

void take_plain_key(App& app, const Desk& desk, Keystroke stroke) {
  if (stroke.key == Key::page_up || stroke.key == Key::pad_minus) {
    if (is_entering(desk.view.entry)) return escape(app, desk);
    desk.send(Undo{});
  }
  if (stroke.key == Key::pad_plus) desk.send(Redo{});
  if (stroke.key == Key::escape) escape(app, desk);
  if (stroke.key == Key::tab) maximise_next(app);
  if (stroke.letter == '?') app.dialog = KeyList{};
  if (stroke.letter == 'V') app.settings.table_view = !app.settings.table_view;
  if (stroke.letter == 'Z' && !app.dock.current().empty()) toggle_maximised(app, app.dock.current());
  if ((stroke.letter == '/' || stroke.letter == ':') && !app.seat.is_empty()) {
    bring_forward(app, "log");
    desk.view.wants_command_bar = true;
  }
}

}  // namespace

void zoom_by(Settings& settings, int steps) {
  constexpr int notch = 25;
  settings.zoom =
      Percent{std::clamp((settings.zoom.value + (steps < 0 ? notch - 1 : 0)) / notch * notch + steps * notch,
                         zoom_range.low, zoom_range.high)};
}

void toggle_maximised(App& app, const std::string& panel) {
  app.maximised = app.maximised ? std::nullopt : std::optional(panel);
}

void take_keystroke(App& app, const Desk& desk, const Brief& brief, Keystroke stroke) {
  if (take_window_key(app, stroke)) return;
  const bool typing = ImGui::GetIO().WantTextInput;
  if (!std::holds_alternative<std::monostate>(app.dialog)) {
    const bool only_read = !std::holds_alternative<FilePicker>(app.dialog);
    if (stroke.key == Key::escape ||
        (only_read && (stroke.key == Key::space || stroke.key == Key::enter || stroke.letter == '?')))
      app.dialog = {};
    return;
  }
  if (typing) return;
  if (Popup::any_open()) {
    if (stroke.key == Key::escape) Popup::dismiss();
    return;
  }
  if (stroke.control) return take_control_key(app, stroke.letter);
  const bool taken = app.seat.is_empty() ? take_start_key(desk, stroke)
                                         : take_replay_key(desk, stroke.key) || take_play_key(desk, brief, stroke);
  if (!taken) take_plain_key(app, desk, stroke);
}

}  // namespace vedette::gui
