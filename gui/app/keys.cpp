// Which part of the dashboard a key goes to, and the keys that belong to the dashboard as a whole.
#include "gui/app/app.hpp"
#include "gui/app/failures.hpp"
#include "gui/banner/work_banner.hpp"

namespace vedette::gui {
namespace {

// The window's own keys are no part of typing, so they work in a text field too.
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

void maximise_next(App& app) {
  const std::vector<std::string> panels = panels_in(app.layout());
  const auto next = app.maximised ? std::ranges::find(panels, *app.maximised) - panels.begin() + 1 : 0;
  app.maximised.reset();
  if (next < std::ssize(panels)) app.maximised = panels[next];
}

// Where the keyboard's ring first appears: in the panel that the player is most likely to be looking at.
std::string area_in_view(App& app, const PanelContext& context) {
  if (const auto work = work_in_view(app, context)) return work->panel;
  if (app.panels_in_view.empty()) return "start";
  if (app.shows(app.last_brought_forward)) return app.last_brought_forward;
  const std::string panel = main_panel_of(context.state);
  return app.shows(panel) ? panel : app.panels_in_view.front();
}

void take_control_key(App& app, const PanelContext& context, Keystroke stroke) {
  if (stroke.key == Key::tab) maximise_next(app);
  const char letter = stroke.letter;
  if (letter == 'Z' && !stroke.shift) context.take(undo_offer(app, context));
  if (letter == 'Y' || (letter == 'Z' && stroke.shift)) context.take(redo_offer(app, context));
  if (letter >= '1' && letter <= '4' && !app.game.is_empty()) app.intents.send(static_cast<Workspace>(letter - '1'));
  if (letter == 'N') context.send(FirstScreen{});
  if (letter == 'P') context.send(UsePhone{});
  if (letter == 'O') context.pick_and_open("Open a game, army list, map, house rules or photo", {});
}

// Each press of Esc closes or cancels one thing, the innermost first.
void escape(App& app, const PanelContext& context) {
  if (context.entry().begun()) {
    context.give(input::Cancel{});
  } else if (app.notice) {
    app.notice.reset();
  } else if (!app.game.is_empty() && app.banner.needs_sheet() && !context.view.sheet_hidden) {
    context.view.sheet_hidden = true;
  } else if (app.maximised) {
    app.maximised.reset();
  } else if (context.looking_back()) {
    context.send(BackToNow{});
  } else {
    app.settings.table_view = false;
  }
}

bool take_replay_key(App& app, const PanelContext& context, Key key) {
  const bool looking = context.looking_back();
  if (key == Key::left || (looking && (key == Key::page_up || key == Key::pad_minus))) {
    context.look_at(context.step - Step{1});
  } else if (looking && (key == Key::right || key == Key::page_down || key == Key::pad_plus)) {
    context.look_at(context.step + Step{1});
    // A glance back from the game ends where it began, so that a clicker can play on.
    if (context.view.replay.looking == context.timeline.last && app.settings.workspace != Workspace::replay)
      context.send(BackToNow{});
  } else if (key == Key::home) {
    context.look_at(context.timeline.first);
  } else if (looking && key == Key::end) {
    context.look_at(context.timeline.last);
  } else {
    return false;
  }
  return true;
}

// Some clickers send Right and Left where others send Page Down and Page Up. Left also opens the replay, so it undoes
// only while Right is what plays.
Keystroke as_clicker_key(App& app, const PanelContext& context, Keystroke stroke) {
  if (context.looking_back()) return stroke;
  if (means_next(stroke)) app.playing_by_arrows = false;
  if (stroke.key == Key::right) app.playing_by_arrows = true;
  if (!app.playing_by_arrows || (stroke.key != Key::right && stroke.key != Key::left)) return stroke;
  if (stroke.repeated) return {};
  return {stroke.key == Key::right ? Key::page_down : Key::page_up};
}

// A number may go in by itself at its last digit. The Space that follows from habit must not answer the next prompt.
bool confirms_what_went_in(App& app, const PanelContext& context, Keystroke stroke) {
  constexpr double seconds_of_habit = 0.8;
  const double typed_at = std::exchange(app.number_typed_at, -1);
  if (!context.state.battle || !context.state.battle->full) return false;
  if (is_digit(stroke) && !context.banner().amounts.empty()) app.number_typed_at = app.clock();
  return means_next(stroke) && typed_at >= 0 && app.clock() - typed_at < seconds_of_habit &&
         context.entry().digits.empty();
}

// If the controller throws, the key counts as not taken, so that undo and Esc can still lead out of the trouble.
bool take_play_key(App& app, const PanelContext& context, Keystroke stroke) {
  bool taken = false;
  guarded(app, [&] { taken = confirms_what_went_in(app, context, stroke) || context.give(stroke); });
  if (taken) app.ring.put_away();
  return taken;
}

void take_plain_key(App& app, const PanelContext& context, Keystroke stroke) {
  if (stroke.key == Key::page_up || stroke.key == Key::pad_minus) {
    if (context.entry().begun()) return escape(app, context);
    context.take(undo_offer(app, context));
  }
  if (stroke.key == Key::pad_plus) context.take(redo_offer(app, context));
  // A clicker's "present" button sends F5 and Esc by turns.
  if (stroke.key == Key::f5 && !app.game.is_empty()) app.settings.table_view = true;
  if (stroke.key == Key::escape) escape(app, context);
  if (stroke.letter == '?') app.dialog = KeyList{};
  if (stroke.letter == 'A' && app.on_field()) context.send(AutoPlay{!app.settings.auto_play});
  if (stroke.letter == 'V') app.settings.table_view = !app.settings.table_view;
  if (stroke.letter == 'Z' && !app.dock.current().empty()) toggle_maximised(app, app.dock.current());
  if (stroke.letter == '/') {
    bring_forward(app, "log");
    context.view.wants_command_bar = true;
  }
}

}  // namespace

void zoom_by(Settings& settings, int steps) {
  constexpr int notch = 25;
  // A zoom between two notches goes to the next one in that direction.
  int notches = settings.zoom.value / notch;
  if (steps < 0 && settings.zoom.value % notch != 0) ++notches;
  settings.zoom = Percent{std::clamp((notches + steps) * notch, zoom_range.low, zoom_range.high)};
}

void toggle_maximised(App& app, const std::string& panel) {
  app.maximised = app.maximised ? std::nullopt : std::optional(panel);
}

Offer undo_offer(App& app, const PanelContext& context) {
  if (const auto work = work_in_view(app, context)) return work->undo;
  Objection objection = context.frozen;
  if (!app.game.session().step().any()) objection = refuse("There is nothing to undo.");
  return {"Undo", 0, objection, [&context] { context.send(Undo{}); }};
}

Offer redo_offer(App& app, const PanelContext& context) {
  if (const auto work = work_in_view(app, context)) return work->redo;
  const Session& session = app.game.session();
  Objection objection = context.frozen;
  if (session.step() >= session.history().head()) objection = refuse("There is nothing to redo.");
  return {"Redo", 0, objection, [&context] { context.send(Redo{}); }};
}

void take_keystroke(App& app, const PanelContext& context, Keystroke stroke) {
  if (take_window_key(app, stroke)) return;
  const bool typing = ImGui::GetIO().WantTextInput;
  // The banner's own forms may have a use for Tab, so they are asked before it brings the ring out.
  const bool ring_goes_first = app.ring.is_on() || typing || Popup::any_open();
  if (ring_goes_first && app.ring.take_key(stroke, "popup")) return;
  if (!std::holds_alternative<std::monostate>(app.dialog)) {
    if (stroke.key == Key::page_down && Popup::page_down()) return;
    const bool only_read = !std::holds_alternative<FilePicker>(app.dialog);
    if (stroke.key == Key::escape ||
        (only_read && (means_next(stroke) || stroke.key == Key::right || stroke.letter == '?')))
      app.dialog = {};
    return;
  }
  if (typing) return;
  if (Popup::any_open()) {
    if (stroke.key == Key::escape) Popup::dismiss();
    return;
  }
  if (stroke.control) return take_control_key(app, context, stroke);

  bool taken = false;
  if (const auto work = work_in_view(app, context)) {
    taken = take_work_key(context, *work, stroke);
  } else if (context.entry().draft) {
    taken = take_play_key(app, context, stroke);  // the arrows move the ghost, and not the replay
  } else {
    stroke = as_clicker_key(app, context, stroke);
    if (app.game.is_empty()) {
      taken = !app.maximised && take_start_key(app, context, stroke);
    } else {
      taken = take_replay_key(app, context, stroke.key) || take_play_key(app, context, stroke);
    }
  }
  if (!taken && !app.ring.take_key(stroke, area_in_view(app, context))) take_plain_key(app, context, stroke);
}

}  // namespace vedette::gui
