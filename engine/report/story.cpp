#include "engine/report/story.hpp"

#include "engine/game/prompt.hpp"
#include "engine/report/timeline.hpp"

namespace vedette {
namespace {

std::string heading_at(const Moment& moment, bool raid) {
  if (raid) return moment.turn > 0 ? say("Turn {}", moment.turn) : "Setting out";
  return say("From {}", clock_face(Minutes{moment.clock.value_or(Minutes{}).value / 60 * 60}));
}

std::string heading_of_sequence(int sequence) {
  return sequence > 0 ? say("Sequence {}", sequence) : "The armies deploy";
}

// Backslashes keep a player's text from being read as Markdown or HTML.
std::string markdown_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("\\`*_[]<>#|~&!").find(letter) != std::string_view::npos) safe += '\\';
    safe += letter == '\n' ? ' ' : letter;
  }
  const auto first_mark = safe.find_first_not_of(" 0123456789");
  const bool like_a_list =
      first_mark != std::string::npos && std::string_view("-+=.)").find(safe[first_mark]) != std::string_view::npos;
  if (like_a_list) safe.insert(first_mark, 1, '\\');
  return std::string(trimmed(safe));
}

}  // namespace

Story story_of(const History& history) {
  Story story{.state = history.state_at(history.cursor), .first_step = beginning_of(history, history.cursor)};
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
  const bool by_sequences = !by_turns && state.battle.value().positions;
  int sequence = 0;
  if (by_sequences) story.chapters.back().heading = heading_of_sequence(sequence);
  for (const LogEntry& entry : history.log_until(history.cursor)) {
    if (entry.step < story.first_step) continue;
    add_notes_before(entry.step);
    if (entry.rule == Rule::sequence) ++sequence;
    std::string heading = by_sequences ? heading_of_sequence(sequence) : heading_at(entry.moment, by_turns);
    if (heading != story.chapters.back().heading) {
      if (by_sequences) story.chapters.back().last_step = entry.step;
      story.chapters.push_back({std::move(heading), {}, entry.moment.turn});
    }
    Chapter& chapter = story.chapters.back();
    chapter.last_step = entry.step;
    if (entry.weight == Weight::detail) continue;
    std::string time;
    if (entry.moment.clock) time = clock_face(*entry.moment.clock);
    chapter.passages.push_back({time, entry.text, entry.weight == Weight::highlight});
  }
  add_notes_before(history.cursor + Step{1});
  // A sequence of nothing but marching still has its map.
  for (Chapter& chapter : story.chapters) {
    if (by_sequences && chapter.passages.empty()) chapter.passages.push_back({"", "No shot is fired."});
  }
  std::erase_if(story.chapters, [](const Chapter& chapter) { return chapter.passages.empty(); });
  return story;
}

std::string story_markdown(const History& history) {
  const Story story = story_of(history);
  std::string text = say("# {}\n\n**{}**\n", markdown_text(story.title), markdown_text(story.outcome));
  if (story.state.raid && !story.state.raid->scenario.briefing.empty())
    text += say("\n{}\n", markdown_text(story.state.raid->scenario.briefing));
  for (const Chapter& chapter : story.chapters) {
    text += say("\n## {}\n\n", chapter.heading);
    for (const Passage& passage : chapter.passages) {
      if (passage.text.empty()) continue;
      text += "- ";
      if (!passage.time.empty()) text += passage.time + ' ';
      if (passage.note != nullptr) text += "*Note:* ";
      text += markdown_text(passage.text) + '\n';
    }
  }
  return text;
}

}  // namespace vedette
