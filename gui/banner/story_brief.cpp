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
std::span<const LogEntry> entries_to_tell(const PanelContext& context) {
  const auto entries = context.history.log_of(context.step);
  if (!context.state.raid || context.state.battle || entries.empty() || entries.front().moment.turn == 0)
    return entries;
  const auto told = context.history.log_until(context.step);
  std::size_t count = entries.size();
  while (count < told.size() && told[told.size() - count - 1].moment == entries.front().moment) ++count;
  return told.last(count);
}

std::string_view play_label(const PanelContext& context) {
  if (context.view.replay.playing) return "Pause";
  return context.step >= context.timeline.last ? "From the start" : "Play";
}

}  // namespace

Brief past_brief(const PanelContext& context) {
  // The headline is the moment that every panel shows, which may be a turn on from the events that led to it.
  Brief brief{say("Looking back: {}", progress_of(context.state))};
  const auto entries = entries_to_tell(context);
  for (const LogEntry& entry : entries) {
    if (entry.weight == Weight::detail && entry.step != context.step) continue;
    add_sentence(entry.weight == Weight::detail ? brief.aside : brief.detail, entry.text);
    brief.rule = entry.rule;
  }
  if (brief.detail.empty()) brief.detail = std::exchange(brief.aside, {});
  const int turn_told = entries.empty() ? 0 : entries.front().moment.turn;
  if (turn_told > 0 && turn_told != moment_of(context.state).turn) brief.detail = "Last turn: " + brief.detail;

  const auto play_or_pause = [&context] {
    Replay& replay = context.view.replay;
    if (context.step >= context.timeline.last && !replay.playing) context.look_at(context.timeline.first);
    replay.playing = !replay.playing;
  };
  brief.offers = {{std::string(play_label(context)), 0, {}, play_or_pause},
                  {"Play on from here", 'H', {}, [&context] { context.send(PlayFromHere{}); }},
                  {"Back to now", 'N', {}, [&context] { context.send(BackToNow{}); }}};
  return brief;
}

void add_raid_news(const PanelContext& context, Brief& brief) {
  if (context.state.battle || !context.state.raid || context.state.raid->outcome) return;
  const Raid& raid = *context.state.raid;
  const auto entries = context.history.log_of(context.step);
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
