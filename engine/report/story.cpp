#include "engine/report/story.hpp"

#include <cstdint>
#include <utility>

#include "engine/game/prompt.hpp"
#include "engine/report/tale.hpp"
#include "engine/report/tellers.hpp"

namespace vedette {
namespace {

enum class ChapterEach : std::uint8_t { turn, hour, sequence, episode };

ChapterEach chapters_for(const GameState& state) {
  if (kind_of(state) == GameKind::campaign) return ChapterEach::episode;
  if (kind_of(state) == GameKind::raid) return ChapterEach::turn;
  return state.battle.value().positions ? ChapterEach::sequence : ChapterEach::hour;
}

std::string heading_of_hour(const Moment& moment) {
  return say("From {}", clock_face(Minutes{moment.clock.value_or(Minutes{}).value / 60 * 60}));
}

std::string heading_of_turn(int turn) { return turn > 0 ? say("Turn {}", turn) : "Setting out"; }

std::string heading_of_sequence(int sequence) {
  return sequence > 0 ? say("Sequence {}", sequence) : "The armies deploy";
}

std::string first_heading(ChapterEach each, const GameState& first) {
  switch (each) {
    case ChapterEach::turn: return heading_of_turn(0);
    case ChapterEach::hour: return heading_of_hour(moment_of(first));
    case ChapterEach::sequence: return heading_of_sequence(0);
    case ChapterEach::episode: break;
  }
  return "The war begins";
}

// Of the chapter that the entry belongs in. `last` is that of the chapter so far.
std::string heading_over(const LogEntry& entry, ChapterEach each, int sequence, const std::string& last) {
  switch (each) {
    case ChapterEach::turn: return heading_of_turn(entry.moment.turn);
    case ChapterEach::hour: return heading_of_hour(entry.moment);
    case ChapterEach::sequence: return heading_of_sequence(sequence);
    case ChapterEach::episode: break;
  }
  if (entry.rule != Rule::episodes) return last;
  return entry.weight == Weight::highlight ? "Afterwards" : episode_title(entry);
}

Story retold(const History& history, Stretch steps, Weight least) {
  Story story{.state = history.state_at(steps.last), .first_step = steps.first, .last_step = steps.last};
  if (in_episode(story.state) && steps != whole_game(history)) story.state = without_campaign(story.state);
  story.outcome = telling::outcome_so_far(story.state);
  story.title = title_of(story.state);

  auto note = history.notes.begin();
  const auto add_notes_before = [&](Step step) {
    for (; note != history.notes.end() && note->step < step; ++note) {
      if (note->step >= story.first_step || story.first_step <= Step{1})
        story.chapters.back().passages.push_back({"", note->text, false, &*note});
    }
  };
  const ChapterEach each = chapters_for(story.state);
  const bool by_sequences = each == ChapterEach::sequence;
  story.chapters.push_back({first_heading(each, history.state_at(steps.first))});
  int sequence = 0;
  for (const LogEntry& entry : log_in(history, steps)) {
    add_notes_before(entry.step);
    if (entry.rule == Rule::sequence) ++sequence;
    std::string heading = heading_over(entry, each, sequence, story.chapters.back().heading);
    if (heading != story.chapters.back().heading) {
      if (by_sequences) story.chapters.back().last_step = entry.step;
      story.chapters.push_back({std::move(heading), {}, entry.moment.turn});
    }
    Chapter& chapter = story.chapters.back();
    chapter.last_step = entry.step;
    if (entry.weight < least) continue;
    std::string time;
    if (entry.moment.clock) time = clock_face(*entry.moment.clock);
    chapter.passages.push_back(
        {time, least == Weight::detail ? wording_of(entry) : entry.text, entry.weight == Weight::highlight});
  }
  add_notes_before(steps.last + Step{1});
  // A sequence of nothing but marching keeps its chapter.
  for (Chapter& chapter : story.chapters) {
    if (by_sequences && chapter.passages.empty()) chapter.passages.push_back({"", "No shot is fired."});
  }
  std::erase_if(story.chapters, [](const Chapter& chapter) { return chapter.passages.empty(); });
  return story;
}

}  // namespace

Story story_of(const History& history) { return retold(history, whole_game(history), Weight::story); }

Story full_log_of(const History& history, Stretch steps) { return retold(history, steps, Weight::detail); }

std::string story_markdown(const History& history) { return markdown_of(history, tale_of(history)); }

std::string report_html(const History& history) { return page_of(history, tale_of(history)); }

}  // namespace vedette
