// The best way that we know to play a mission by machine. He weighs every choice, and knows only what the player knows.
#pragma once

#include <memory>

#include "engine/colonel/weights.hpp"
#include "engine/raid/commands.hpp"

namespace vedette {

namespace colonel {
class Chart;
}

struct Counsel {
  RaidCommand command;
  std::string reason;
};

// He keeps his chart of the map from one question to the next, so a thread needs one of its own.
class Colonel {
 public:
  explicit Colonel(const colonel::Repertoire& repertoire = colonel::every_tactic, const colonel::Weights& weights = {});
  Colonel(const Colonel&) = delete;
  Colonel& operator=(const Colonel&) = delete;
  ~Colonel();

  // The same position always gives the same counsel, and the rules allow it.
  Counsel advise(const Raid& raid, const RaidRules& rules);

 private:
  colonel::Repertoire repertoire_;
  colonel::Weights weights_;
  std::unique_ptr<colonel::Chart> chart_;
};

// Whether there is anything to advise on: it must be a mission, and waiting on the raiders.
Objection check_advice(const Raid& raid);

}  // namespace vedette
