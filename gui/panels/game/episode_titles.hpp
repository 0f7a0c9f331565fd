// A campaign's episodes, as the Replay's menu and the Story's list them.
#pragma once

#include "engine/report/timeline.hpp"

namespace vedette::gui {

inline std::vector<std::string> episode_titles(const std::vector<Episode>& episodes) {
  std::vector<std::string> titles;
  titles.reserve(episodes.size());
  for (const Episode& episode : episodes)
    titles.push_back(say("{}. {}", titles.size() + 1, excerpt(episode.title, 70)));
  return titles;
}

}  // namespace vedette::gui
