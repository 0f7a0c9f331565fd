// The game that is open in the dashboard: its session, the moment being shown, and the replay.
#pragma once

#include "engine/store/session.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The open game as the player sees it: now, or at a moment being looked back on.
class OpenGame {
 public:
  OpenGame();

  void open(Session session);
  Session& session() { return session_; }
  [[nodiscard]] bool is_empty() const { return session_.path().empty() && !session_.step().any(); }
  // After the session or the replay has moved: brings what is shown up to date. Returns whether it changed.
  bool catch_up(bool session_changed);
  // Steps a playing replay on, when it is time.
  void run_replay(bool animation);

  PanelContext context(bool animation, const std::vector<Path>& recent_files, Intents& intents);
  ViewState& view() { return view_; }
  [[nodiscard]] const GameState& shown() const { return shown_; }
  [[nodiscard]] int revision() const { return revision_; }
  // Unlike the revision, it counts notes, and does not count looking back.
  [[nodiscard]] std::size_t session_changes() const { return session_changes_; }
  void count_session_change() { ++session_changes_; }
  [[nodiscard]] double seconds_shown() const { return look().now - shown_at_; }
  [[nodiscard]] Step step() const { return step_; }

 private:
  Session session_;
  GameState shown_, before_;
  Timeline timeline_;
  Step step_;
  int revision_ = 0, edition_ = 0;
  std::size_t session_changes_ = 0;
  double shown_at_ = 0;
  ViewState view_;
  PhotoCache photos_;
};

}  // namespace vedette::gui
