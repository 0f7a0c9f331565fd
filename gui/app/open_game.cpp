#include "gui/app/open_game.hpp"

#include "engine/files/house_rules.hpp"
#include "gui/context/aiming.hpp"

namespace vedette::gui {

OpenGame::OpenGame() : session_(empty_game(standard_rules(), 0)), shown_(session_.state()), before_(shown_) {}

void OpenGame::open(Session session) {
  session_ = std::move(session);
  view_ = {};
  photos_ = {};
  step_ = Step{-2};  // no step leads on from this one
  ++edition_;
  catch_up(true);
}

bool OpenGame::catch_up(bool session_changed) {
  const History& history = session_.history();
  if (session_changed) {
    if (history.cursor <= timeline_.last) ++edition_;
    timeline_ = timeline_of(history);
  }
  const Step wanted = view_.replay.looking.value_or(history.cursor);
  if (wanted == step_ && !session_changed) return false;
  GameState state = wanted == history.cursor ? session_.state() : history.state_at(wanted);
  before_ = wanted == step_ + Step{1} ? std::move(shown_) : state;
  shown_ = std::move(state);
  step_ = wanted;
  shown_at_ = look().now;
  ++revision_;
  view_.entry = {};
  reset_aim(view_, shown_);
  return true;
}

void OpenGame::run_replay(bool animation) {
  Replay& replay = view_.replay;
  if (!replay.playing || !replay.looking) return;
  const auto entries = session_.history().log_of(step_);
  const bool eventful =
      std::ranges::any_of(entries, [](const LogEntry& entry) { return entry.weight != Weight::detail; });
  const bool noted = std::ranges::count(session_.history().notes, step_, &Note::step) > 0;
  const double due = shown_at_ + (noted ? 3.5 : eventful ? (animation ? 1.7 : 1.3) : 0.6) * 100 / replay.speed.value;
  if (look().now < due) return wake_in(due - look().now);
  replay.playing = step_ + Step{1} < timeline_.last;
  replay.looking = std::min(step_ + Step{1}, timeline_.last);
  wake_in(0);
}

PanelContext OpenGame::context(bool animation, const std::vector<Path>& recent_files, Intents& intents) {
  const Objection frozen = view_.replay.looking
                               ? refuse("This is the past. Go back to now, or play on from here in a copy.")
                               : session_.read_only();
  return {shown_,  before_,         session_.history(), timeline_,
          step_,   revision_,       edition_,           animation ? look().now - shown_at_ : HUGE_VAL,
          frozen,  session_.path(), recent_files,       view_,
          photos_, intents};
}

}  // namespace vedette::gui
