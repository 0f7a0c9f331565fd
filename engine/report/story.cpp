#include "engine/report/story.hpp"

#include "engine/game/prompt.hpp"
#include "engine/report/tale.hpp"

namespace vedette {
namespace {

std::string heading_at(const Moment& moment, bool raid) {
  if (raid) return moment.turn > 0 ? say("Turn {}", moment.turn) : "Setting out";
  return say("From {}", clock_face(Minutes{moment.clock.value_or(Minutes{}).value / 60 * 60}));
}

std::string heading_of_sequence(int sequence) {
  return sequence > 0 ? say("Sequence {}", sequence) : "The armies deploy";
}

std::optional<std::string> heading_in_campaign(const LogEntry& entry) {
  if (entry.rule != Rule::episodes) return std::nullopt;
  return entry.weight == Weight::highlight ? "Afterwards" : entry.text.substr(0, entry.text.rfind('.'));
}

Story retold(const History& history, Stretch steps, Weight least) {
  Story story{.state = history.state_at(steps.last), .first_step = steps.first, .last_step = steps.last};
  if (in_episode(story.state) && steps != whole_game(history)) story.state = without_campaign(story.state);
  const GameState& state = story.state;
  if (kind_of(state) == GameKind::calculator) reject("This game has no battle or raid to tell of yet.");
  story.title = title_of(state);
  story.outcome = is_over(state) ? outcome_of(state) : say("Unfinished: {}", progress_of(state));

  auto note = history.notes.begin();
  const auto add_notes_before = [&](Step step) {
    for (; note != history.notes.end() && note->step < step; ++note) {
      if (note->step >= story.first_step || story.first_step <= Step{1})
        story.chapters.back().passages.push_back({"", note->text, false, &*note});
    }
  };
  const bool by_turns = kind_of(state) == GameKind::raid;
  story.chapters.push_back({heading_at(moment_of(history.state_at(story.first_step)), by_turns)});
  if (by_turns) story.chapters.back().heading = heading_at({}, true);
  const bool by_episodes = kind_of(state) == GameKind::campaign;
  const bool by_sequences = kind_of(state) == GameKind::battle && state.battle.value().positions;
  if (by_episodes) story.chapters.back().heading = "The war begins";
  int sequence = 0;
  if (by_sequences) story.chapters.back().heading = heading_of_sequence(sequence);
  for (const LogEntry& entry : history.log_until(steps.last)) {
    if (entry.step < story.first_step) continue;
    add_notes_before(entry.step);
    if (entry.rule == Rule::sequence) ++sequence;
    std::string heading = by_sequences ? heading_of_sequence(sequence) : heading_at(entry.moment, by_turns);
    if (by_episodes) heading = heading_in_campaign(entry).value_or(story.chapters.back().heading);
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
  // A sequence of nothing but marching still has its map.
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
