#include "gui/app/open_game.hpp"

#include "engine/files/house_rules.hpp"
#include "engine/presentation/field_view.hpp"

namespace vedette::gui {
namespace {

constexpr double seconds_for_a_note = 3.5;

// How long a replay at its usual speed stays on a step: long enough to read what the step has to say.
double seconds_to_show(const History& history, Step step, bool animation) {
  if (std::ranges::count(history.notes, step, &Note::step) > 0) return seconds_for_a_note;
  const bool eventful =
      std::ranges::any_of(history.log_of(step), [](const LogEntry& entry) { return entry.weight != Weight::detail; });
  if (!eventful) return 0.6;
  return animation ? 1.7 : 1.3;
}

}  // namespace

OpenGame::OpenGame() : session_(empty_game(standard_rules(), 0)), shown_(session_.state()), before_(shown_) {}

void OpenGame::open(Session session) {
  session_ = std::move(session);
  view_ = {};
  photos_ = {};
  step_ = Step{-2};  // no real step follows this one, so the first is not animated
  ++edition_;
  count_session_change();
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
  view_.sheet_hidden = false;
  view_.work_highlight = 0;
  view_.controller.show_step(shown_);
  return true;
}

void OpenGame::run_replay(bool animation) {
  Replay& replay = view_.replay;
  if (!replay.playing || !replay.looking) return;
  if (*replay.looking != step_) return wake_in(0);  // it has just been sent elsewhere, and is not yet showing that
  double seconds = seconds_to_show(session_.history(), step_, animation);
  // On the field a step is seen, and need not be read.
  if (shown_.battle && shown_.battle->positions && seconds < seconds_for_a_note)
    seconds = seconds_of_action(before_, shown_) + seconds / 4;
  const double due = shown_at_ + seconds * 100 / replay.speed.value;
  if (look().now < due) return wake_in(due - look().now);
  replay.playing = step_ + Step{1} < timeline_.last;
  replay.looking = std::min(step_ + Step{1}, timeline_.last);
  wake_in(0);
}

PanelContext OpenGame::context(bool animation, const std::vector<Path>& recent_files, Intents& intents) {
  Objection frozen = session_.read_only();
  if (view_.replay.looking) frozen = refuse("This is the past. Go back to now, or play on from here in a copy.");
  return {.state = shown_,
          .before = before_,
          .history = session_.history(),
          .timeline = timeline_,
          .step = step_,
          .revision = revision_,
          .edition = edition_,
          .age = animation ? look().now - shown_at_ : HUGE_VAL,
          .frozen = std::move(frozen),
          .file = session_.path(),
          .recent_files = recent_files,
          .view = view_,
          .photos = photos_,
          .intents = intents};
}

}  // namespace vedette::gui
