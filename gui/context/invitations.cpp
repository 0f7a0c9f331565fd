#include "gui/context/invitations.hpp"

namespace vedette::gui {
namespace {

void invite(const PanelContext& context, std::string_view purpose, std::string_view label, Intent start) {
  paragraph(purpose, Face::body, theme().dim);
  // In a campaign, a new battle or raid would be another game.
  if (!context.state.campaign) {
    if (button({label})) context.send(std::move(start));
  } else if (!context.looking_back() && button({"To the campaign"})) {
    context.send(Workspace::campaign);
  }
}

}  // namespace

bool asks_for_battle(const PanelContext& context, std::string_view purpose) {
  if (!context.state.battle) invite(context, purpose, "Fight a battle", StartBattle{});
  return !context.state.battle;
}

bool asks_for_raid(const PanelContext& context, std::string_view purpose) {
  if (!context.state.raid) invite(context, purpose, "Lead a raid", ShowPanel{"raids"});
  return !context.state.raid;
}

bool asks_for_campaign(const PanelContext& context, std::string_view purpose) {
  if (!context.state.campaign) invite(context, purpose, "Wage a campaign", ShowPanel{"campaigns"});
  return !context.state.campaign;
}

}  // namespace vedette::gui
