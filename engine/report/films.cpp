#include "engine/report/films.hpp"

#include <algorithm>
#include <vector>

#include "engine/game/prompt.hpp"

namespace vedette {

bool can_be_filmed(const GameState& state) {
  if (state.raid) return state.raid->turn > 0;
  return state.battle && state.battle->positions && state.battle->sequence > 0;
}

std::string replay_gif(const History& history) {
  const std::vector<Episode> episodes = episodes_of(history);
  const auto filmed = std::ranges::find_if(episodes.rbegin(), episodes.rend(), [&](const Episode& episode) {
    const GameState last = history.state_at(episode.steps.last);
    return can_be_filmed(last) && !awaits_own_result(last);
  });
  return replay_gif(history, filmed == episodes.rend() ? whole_game(history) : filmed->steps);
}

std::string replay_gif(const History& history, Stretch steps) {
  const Story story = full_log_of(history, steps);
  if (story.state.campaign || !can_be_filmed(story.state))
    reject("Only a raid, or a battle on the field, that has begun can be saved as a GIF.");
  return kind_of(story.state) == GameKind::battle ? battle_gif(history, story) : raid_gif(history, story);
}

}  // namespace vedette
