// What the banner tells from the log: a raid's latest news, and the past in a replay.
#include "gui/banner/brief.hpp"

namespace vedette::gui {
namespace {

void add_sentence(std::string& text, std::string_view sentence) {
  if (!text.empty() && !sentence.empty()) text += ' ';
  text += sentence;
}

bool is_raid_news(const LogEntry& entry) {
  if (entry.rule == Rule::markers || entry.rule == Rule::pursuit) return entry.weight != Weight::detail;
  return (entry.rule == Rule::contact || entry.rule == Rule::fight) && entry.weight == Weight::highlight;
}

// The step's entries. A raid's turn may be many steps, so there it is the turn's so far.
std::span<const LogEntry> entries_to_tell(const Desk& desk) {
  const auto entries = desk.history.log_of(desk.step);
  if (!desk.state.raid || desk.state.battle || entries.empty() || entries.front().moment.turn == 0) return entries;
  const auto told = desk.history.log_until(desk.step);
  std::size_t count = entries.size();
  while (count < told.size() && told[told.size() - count - 1].moment == entries.front().moment) ++count;
  return told.last(count);
}

std::string_view play_label(const Desk& desk) {
  if (desk.view.replay.playing) return "Pause";
  return desk.step >= desk.timeline.last ? "From the start" : "Play";
}

}  // namespace

Brief past_brief(const Desk& desk) {
  // The headline is the moment that every panel shows, which may be a turn on from the events that led to it.
  Brief brief{say("Looking back: {}", progress_of(desk.state))};
  const auto entries = entries_to_tell(desk);
  for (const LogEntry& entry : entries) {
    if (entry.weight == Weight::detail && entry.step != desk.step) continue;
    add_sentence(entry.weight == Weight::detail ? brief.aside : brief.detail, entry.text);
    brief.rule = entry.rule;
  }
  if (brief.detail.empty()) brief.detail = std::exchange(brief.aside, {});
  const int turn_told = entries.empty() ? 0 : entries.front().moment.turn;
  if (turn_told > 0 && turn_told != moment_of(desk.state).turn) brief.detail = "Last turn: " + brief.detail;

  const auto play_or_pause = [&desk] {
    Replay& replay = desk.view.replay;
    if (desk.step >= desk.timeline.last && !replay.playing) desk.look_at(desk.timeline.first);
    replay.playing = !replay.playing;
  };
  brief.offers = {{std::string(play_label(desk)), 0, {}, play_or_pause},
                  {"Play on from here", 'H', {}, [&desk] { desk.send(PlayFromHere{}); }},
                  {"Back to now", 'N', {}, [&desk] { desk.send(BackToNow{}); }}};
  return brief;
}

void add_raid_news(const Desk& desk, Brief& brief) {
  if (desk.state.battle || !desk.state.raid || desk.state.raid->outcome) return;
  const Raid& raid = *desk.state.raid;
  const auto entries = desk.history.log_of(desk.step);
  std::string news;
  if (raid.turn == 1 && raid.phase == RaidPhase::riding) news = raid.scenario.briefing;
  for (const LogEntry& entry : entries) {
    if (is_raid_news(entry)) add_sentence(news, entry.text);
  }

  if (!news.empty() && raid.phase == RaidPhase::drawing) {
    brief.headline = say("{} {}", brief.headline, lower_ascii(std::exchange(brief.detail, news)));
  } else if (!news.empty() && raid.phase == RaidPhase::riding) {
    brief.aside = say("{} {}", std::exchange(brief.detail, news), brief.aside);
  }

  if (std::ranges::count(entries, Rule::demolition, &LogEntry::rule) == 0) return;
  const std::string prompt = std::exchange(brief.headline, say("You have destroyed {}", raid.objective_name()));
  brief.detail = say("{}{} {}", prompt, prompt.ends_with('.') ? "" : ".", brief.detail);
}

}  // namespace vedette::gui
