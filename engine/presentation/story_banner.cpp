// What the banner tells from the log: a raid's latest news, and the past in a replay.
#include <algorithm>
#include <utility>

#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

void add_sentence(std::string& text, std::string_view sentence) {
  if (!text.empty() && !sentence.empty()) text += ' ';
  text += sentence;
}

bool is_raid_news(const LogEntry& entry) {
  if (entry.rule == Rule::markers || entry.rule == Rule::pursuit || is_of_mission(entry.rule))
    return entry.weight != Weight::detail;
  return (entry.rule == Rule::contact || entry.rule == Rule::fight) && entry.weight == Weight::highlight;
}

// The step's entries. A raid's turn may be many steps, so there it is all of the turn's so far.
std::span<const LogEntry> entries_to_tell(const ShownGame& game) {
  const auto entries = game.log_of_step();
  if (kind_in_play(game.state) != GameKind::raid || entries.empty() || entries.front().moment.turn == 0) return entries;
  const std::span<const LogEntry> log = game.log;
  std::size_t count = entries.size();
  while (count < log.size() && log[log.size() - count - 1].moment == entries.front().moment) ++count;
  return log.last(count);
}

std::string play_label(Playback playback) {
  if (playback.playing) return "Pause";
  return playback.at_end ? "From the start" : "Play";
}

// The deed becomes the headline, and the prompt that was there goes before the detail.
void lead_with_demolition(const Raid& raid, const LogEntry& deed, BannerView& banner) {
  std::string headline = say("You have destroyed {}", raid.objective_name());
  if (raid.mission) headline = deed.text.substr(0, deed.text.size() - 1);
  std::string prompt = std::exchange(banner.headline, std::move(headline));
  if (!prompt.ends_with('.')) prompt += '.';
  banner.detail = say("{} {}", prompt, banner.detail);
}

// The enemy in front keeps the headline, and what else mattered in the step follows him.
void add_news_at_contact(std::span<const LogEntry> entries, BannerView& banner) {
  for (const LogEntry& entry : entries) {
    const bool is_of_task = entry.rule == Rule::demolition || is_of_mission(entry.rule);
    if (is_of_task && entry.weight == Weight::highlight) add_sentence(banner.detail, entry.text);
  }
}

}  // namespace

LiveBanner past_banner(const ShownGame& game) {
  // The headline is the moment that every panel shows, which may be a turn on from the events that led to it.
  BannerView view{say("Looking back: {}", progress_of(game.state))};
  const auto entries = entries_to_tell(game);
  for (const LogEntry& entry : entries) {
    const bool minor = entry.weight == Weight::detail;
    if (minor && entry.step != game.step) continue;
    add_sentence(minor ? view.aside : view.detail, entry.text);
    view.rule = entry.rule;
  }
  if (view.detail.empty()) view.detail = std::exchange(view.aside, {});
  const int turn_told = entries.empty() ? 0 : entries.front().moment.turn;
  if (turn_told > 0 && turn_told != moment_of(game.state).turn) view.detail = "Last turn: " + view.detail;
  return {std::move(view),
          {{play_label(game.playback.value()), 0, Navigation::play_or_pause},
           {"Play on from here", 'H', Navigation::play_on_in_copy},
           {"With fresh dice", 'F', Navigation::play_on_with_fresh_dice},
           {"Back to now", 'N', Navigation::back_to_now}}};
}

void add_raid_news(const ShownGame& game, BannerView& banner) {
  if (game.log.empty() || kind_in_play(game.state) != GameKind::raid) return;
  const Raid& raid = game.state.raid.value();
  if (raid.outcome || awaits_own_result(game.state)) return;
  const auto entries = game.log_of_step();
  std::string news;
  const bool setting_out = raid.turn == 1 && raid.phase == RaidPhase::riding;
  // Outside a campaign, a mission's briefing has just been read on a page of its own.
  const bool unread = game.state.campaign && std::ranges::count(entries, Rule::raid_setup, &LogEntry::rule) > 0;
  if (setting_out && (!raid.mission || unread)) news = raid.scenario.briefing;
  // A mission has so much news that the weightiest goes first.
  std::string lesser;
  for (const LogEntry& entry : entries) {
    if (entry.moment.turn > 0 && is_raid_news(entry))
      add_sentence(raid.mission && entry.weight != Weight::highlight ? lesser : news, entry.text);
  }
  add_sentence(news, lesser);
  if (raid.mission && (raid.phase == RaidPhase::facing || raid.phase == RaidPhase::unseen))
    return add_news_at_contact(entries, banner);

  // The news takes the place of the detail, which moves up into the headline or down into the aside.
  if (!news.empty() && raid.phase == RaidPhase::drawing) {
    banner.headline = say("{} {}", banner.headline, lower_ascii(banner.detail));
    banner.detail = news;
  } else if (!news.empty() && raid.phase == RaidPhase::riding) {
    banner.aside = say("{} {}", banner.detail, banner.aside);
    banner.detail = news;
  }
  const auto deed = std::ranges::find(entries, Rule::demolition, &LogEntry::rule);
  if (deed != entries.end()) lead_with_demolition(raid, *deed, banner);
}

}  // namespace vedette::presenting
