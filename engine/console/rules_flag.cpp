#include "engine/console/rules_flag.hpp"

#include "engine/files/house_rules.hpp"

namespace vedette {

HouseRules rules_for_new_game(const std::optional<Path>& flag) {
  if (flag) return load_rules(*flag);
  return usual_rules();
}

std::optional<SetRules> change_for_old_game(const std::optional<Path>& flag, const HouseRules& in_force) {
  if (!flag) return std::nullopt;
  const HouseRules wanted = load_rules(*flag, in_force);
  if (wanted == in_force) return std::nullopt;
  return change_of_rules(in_force, wanted);
}

}  // namespace vedette
