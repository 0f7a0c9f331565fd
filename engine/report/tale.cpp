#include "engine/report/tale.hpp"

#include <algorithm>

#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "engine/report/story.hpp"
#include "engine/report/tellers.hpp"

namespace vedette {
namespace telling {

std::string prose(const std::vector<std::string>& sentences) {
  std::vector<std::string> kept;
  for (const std::string& sentence : sentences) {
    if (!sentence.empty()) kept.push_back(capitalised(sentence));
  }
  return joined(kept, " ");
}

std::vector<Note> notes_in(const History& history, Stretch steps) {
  std::vector<Note> notes;
  std::ranges::copy_if(history.notes, std::back_inserter(notes),
                       [&](const Note& note) { return steps.holds(note.step); });
  return notes;
}

std::string outcome_so_far(const GameState& state) {
  if (kind_of(state) == GameKind::calculator) reject("This game has no battle or raid to tell of yet.");
  return is_over(state) ? outcome_of(state) : say("Unfinished: {}", progress_of(state));
}

std::string with_its_side(const std::string& army, Side side) {
  return army == printable(side) ? army : say("{} ({})", army, side);
}

}  // namespace telling

MapKind map_kind_for(const Battle& battle) {
  return battle.positions && battle.sequence > 0 ? MapKind::field : MapKind::ground;
}

bool has_hunt_to_show(const Raid& raid) { return raid.outcome && raid.mission && !raid.mission->hunt.empty(); }

Tale tale_of(const History& history) { return tale_of(history, whole_game(history)); }

Tale tale_of(const History& history, Stretch steps) {
  GameState last = history.state_at(steps.last);
  const bool is_episode = !begins_a_game(history.steps.at(steps.first.value).command) && in_episode(last);
  const std::optional<Campaign> war = is_episode ? history.state_at(history.cursor).campaign : std::nullopt;
  if (war) take_present_names(last, *war);
  const GameState told = is_episode ? without_campaign(last) : last;
  Tale tale{.outcome = telling::outcome_so_far(told), .steps = steps};
  tale.kind = kind_of(told) == GameKind::campaign ? "Chronicle" : "After-action report";
  tale.title = title_of(told);
  tale.can_be_filmed = !told.campaign && !awaits_own_result(last) && can_be_filmed(told);
  if (kind_of(told) == GameKind::campaign) {
    telling::tell_campaign(tale, history, last);
  } else if (awaits_own_result(last)) {
    tale.outcome = "By your own rules";
    tale.summary = {
        telling::own_result_in_prose(war.value_or(*last.campaign), last.campaign->round_id(), kind_of(told))};
    const std::vector<Note> notes = telling::notes_in(history, steps);
    if (!notes.empty()) tale.sections.push_back({.heading = "Your notes", .notes = notes});
  } else if (kind_of(told) == GameKind::raid) {
    telling::tell_raid(tale, history, last);
  } else {
    telling::tell_battle(tale, history, last);
  }
  // Notes from before the file's first game began belong to that game.
  if (steps.first <= Step{1} && !tale.sections.empty()) {
    const std::vector<Note> early = telling::notes_in(history, {Step{}, steps.first - Step{1}});
    tale.sections.front().notes.insert(tale.sections.front().notes.begin(), early.begin(), early.end());
  }
  std::erase(tale.summary, "");
  for (Section& section : tale.sections) std::erase(section.paragraphs, "");
  return tale;
}

}  // namespace vedette
