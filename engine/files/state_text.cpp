#include "engine/files/state_text.hpp"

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

// For a game that was saved before the full game existed.
HouseRules with_full_game_rules(HouseRules rules) {
  const HouseRules& standard = standard_rules();
  rules.general = standard.general;
  rules.close_combat = standard.close_combat;
  rules.battery = standard.battery;
  rules.tabletop = standard.tabletop;
  rules.classes = standard.classes;
  rules.periods = standard.periods;
  rules.events = standard.events;
  rules.field = standard.field;
  return rules;
}

// For one that was saved before missions did.
HouseRules with_mission_rules(HouseRules rules) {
  rules.raid.mission = standard_rules().raid.mission;
  return rules;
}

// And before campaigns.
HouseRules with_campaign_rules(HouseRules rules) {
  rules.campaign = standard_rules().campaign;
  return rules;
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
  if (state.rules->periods.empty()) state.rules = Shared<HouseRules>(with_full_game_rules(*state.rules));
  if (state.rules->raid.mission == MissionRules{}) state.rules = Shared<HouseRules>(with_mission_rules(*state.rules));
  if (state.rules->campaign == CampaignRules{}) state.rules = Shared<HouseRules>(with_campaign_rules(*state.rules));
  name_kinds(state);
  if (state.raid) reconcile_tasks(*state.raid);
}

}  // namespace vedette
