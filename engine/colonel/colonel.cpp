#include "engine/colonel/colonel.hpp"

#include "engine/colonel/council.hpp"

namespace vedette {

Colonel::Colonel(const colonel::Repertoire& repertoire, const colonel::Weights& weights)
    : repertoire_(repertoire), weights_(weights) {}
Colonel::~Colonel() = default;

Counsel Colonel::advise(const Raid& raid, const RaidRules& rules) {
  if (!chart_ || !chart_->suits(raid, rules)) chart_ = std::make_unique<colonel::Chart>(raid, rules);
  chart_->tidy();
  const colonel::Council council(*chart_, {rules, weights_, repertoire_}, raid);
  return raid.phase == RaidPhase::facing ? council.when_facing() : council.when_riding();
}

Objection check_advice(const Raid& raid) {
  if (!raid.mission) return refuse("Advice is for missions. In the article's raid, Space takes the usual choice.");
  if (raid.phase == RaidPhase::over) return refuse("The raid is over.");
  if (raid.phase == RaidPhase::drawing || raid.phase == RaidPhase::in_battle)
    return refuse("Ask when the raiders have a choice to make.");
  return {};
}

}  // namespace vedette
