// A battle's part of the Chances panel.
#pragma once

#include <thread>

#include "engine/game/battle_simulation.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class BattleChances {
 public:
  void draw(const PanelContext& context);

 private:
  // Battles being played on all cores, off the render loop. Destroying it stops them.
  struct Job {
    explicit Job(BattleTrial trial);

    int battles;
    std::atomic<int> done = 0;
    std::atomic<bool> finished = false;
    BattleTally tally;  // these two may be read only once it has finished
    std::string failure;
    std::jthread worker;  // last, so that it stops before the rest is destroyed
  };

  std::optional<Job> job_;
  int revision_ = -1;
};

}  // namespace vedette::gui
