#pragma once

#include "engine/store/history.hpp"

// A game retold from its log: a chapter for each turn of a raid, or each hour of a battle.
namespace vedette {

struct Passage {
  std::string time;  // in a battle
  std::string text;
  bool highlight = false;
  const Note* note = nullptr;  // if it is the player's own
};

struct Chapter {
  std::string heading;
  std::vector<Passage> passages;
  int turn = 0;
  Step last_step;
};

// It points into the history, which must outlive it.
struct Story {
  std::string title, outcome;
  GameState state;
  Step first_step;
  std::vector<Chapter> chapters;
};

// Throws BadInput if no battle or raid has been started.
Story story_of(const History& history);
std::string story_markdown(const History& history);
// One page with everything in it.
std::string report_html(const History& history);
// Throws BadInput if the game is not a raid.
std::string replay_gif(const History& history);

}  // namespace vedette
