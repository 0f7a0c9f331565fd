// A game retold from its log: a chapter for each turn of a raid, each hour of a battle, or each sequence on the field.
#pragma once

#include "engine/report/timeline.hpp"
#include "engine/store/history.hpp"

namespace vedette {

struct Passage {
  std::string time;  // the time of day in a battle, and otherwise empty
  std::string text;
  bool highlight = false;
  const Note* note = nullptr;  // set if the passage is a note that the player wrote
};

struct Chapter {
  std::string heading;
  std::vector<Passage> passages;
  int turn = 0;
  Step last_step;
};

// A Story points into the History that it tells of, which must outlive it.
struct Story {
  std::string title, outcome;
  GameState state;
  Step first_step;
  std::vector<Chapter> chapters;
  Step last_step = {};
};

// Throws BadInput if no battle or raid has been started.
Story story_of(const History& history);
// Of those steps alone, and with every line of the log.
Story full_log_of(const History& history, Stretch steps);

// These two set out the game's tale: see tale.hpp.
std::string story_markdown(const History& history);
// The after-action report, as one page that holds its own styles, maps and photos.
std::string report_html(const History& history);
// Whether it is a raid or a battle on the field, and has begun.
bool can_be_filmed(const GameState& state);
// Throws BadInput unless it can be filmed. Of a campaign, it shows the latest episode that can be.
std::string replay_gif(const History& history);
// Of one of a campaign's episodes.
std::string replay_gif(const History& history, Stretch steps);

}  // namespace vedette
