#include "engine/files/state_text.hpp"

#include <utility>

#include "engine/files/codec.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

template <class Kind>
codec::Json tagged(const Kind& command) {
  if constexpr (codec::Record<Kind>) {
    codec::Json json = codec::write(command);
    json["do"] = Kind::tag;
    return json;
  } else {
    return std::visit([](const auto& inner) { return tagged(inner); }, command);
  }
}

// A game that was saved before the full game, missions or campaigns existed takes the standard rules for them.
void add_missing_rules(GameState& state) {
  const bool before_full_game = state.rules->periods.empty();
  const bool before_missions = state.rules->raid.mission == MissionRules{};
  const bool before_campaigns = state.rules->campaign == CampaignRules{};
  if (!before_full_game && !before_missions && !before_campaigns) return;

  const HouseRules& standard = standard_rules();
  HouseRules rules = *state.rules;
  if (before_full_game) {
    rules.general = standard.general;
    rules.close_combat = standard.close_combat;
    rules.battery = standard.battery;
    rules.tabletop = standard.tabletop;
    rules.classes = standard.classes;
    rules.periods = standard.periods;
    rules.events = standard.events;
    rules.field = standard.field;
  }
  if (before_missions) rules.raid.mission = standard.raid.mission;
  if (before_campaigns) rules.campaign = standard.campaign;
  state.rules = Shared<HouseRules>(std::move(rules));
}

}  // namespace

std::string state_text(const GameState& state) { return codec::dump(codec::write(state)); }
std::string change_text(const GameState& before, const GameState& after) {
  return codec::dump(codec::change(before, after));
}
std::string command_text(const Command& command) { return codec::dump(tagged(command)); }

bool begins_a_game(std::string_view command) {
  // A quotation mark inside a player's text is escaped, so this can only match the command's own tag.
  return command.find(R"("do":"new_)") != std::string_view::npos;
}

void apply_text(GameState& state, std::string_view text) {
  try {
    codec::read(codec::parse(text), state, {});
  } catch (const codec::Fault& fault) {
    reject("{}: {}", excerpt(fault.path, 120), fault.reason);
  }
  add_missing_rules(state);
  name_kinds(state);
  if (state.raid) reconcile_tasks(*state.raid);
}

}  // namespace vedette
