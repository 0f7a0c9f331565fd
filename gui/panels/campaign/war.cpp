// Where the war stands, with its names and the corrections to its record.
#include <utility>

#include "engine/campaign/words.hpp"
#include "engine/game/prompt.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/campaign/name_fields.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

void draw_results(const PanelContext& context, const Campaign& campaign) {
  const std::vector<std::string> results{"won", "lost", "drawn"};
  const Row row;
  for (RoundId id; id.number <= campaign.battles_fought(); ++id.number) {
    const Scope scope(id.number);
    const auto present = static_cast<std::size_t>(campaign.rounds[id.index()].battle.value().verdict);
    const auto chosen =
        dropdown(say("{}: {}", excerpt(battle_in_brief(campaign, id), 30), results[present]), results, present);
    if (chosen && chosen != present) context.send(CorrectBattleResult{id, static_cast<Verdict>(*chosen)});
  }
  for (const Side side : every<Side>()) {
    const std::optional<RaidRecord>& raid = campaign.round().raids[side];
    if (!raid || campaign.phase != CampaignPhase::before_battle) continue;
    if (toggle(side == Side::red ? "Your raid succeeded" : "His raid succeeded", raid->succeeded(), context.frozen))
      context.send(CorrectRaidResult{side, !raid->succeeded()});
  }
}

void draw_course(const PanelContext& context, const Campaign& campaign) {
  const Row row;
  std::vector<std::string> towns;
  for (const Town& town : campaign.towns) towns.push_back(town.name);
  if (const auto chosen =
          dropdown(say("Front: {}", excerpt(campaign.town(campaign.front).name, 30)), towns, campaign.front.index()))
    context.send(CorrectWar{TownId::at(*chosen)});
  std::vector<std::string> lengths;
  const int least = count_of(campaign.rounds);
  for (int battles = least; battles <= limits::campaign_battles; ++battles)
    lengths.push_back(printable(Counted{battles, "battle"}));
  if (const auto chosen = dropdown(say("Length: {}", Counted{campaign.battles, "battle"}), lengths))
    context.send(CorrectWar{.battles = least + static_cast<int>(*chosen)});
  // The present one is not shown, since it may be secret.
  if (const auto chosen = dropdown("Set his temper", labels_of<Temper>()))
    context.send(CorrectWar{.temper = static_cast<Temper>(*chosen)});
}

class WarPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_campaign(context, "Here a campaign's places and generals are named, and its record is corrected."))
      return;
    const Campaign& campaign = *context.state.campaign;
    heading("His C.O.");
    paragraph(chief_in_words(campaign));
    heading("The ledger of men");
    for (const Side side : every<Side>())
      paragraph(capitalised(say("{}: {}.", army_name(campaign, side), ledger_in_words(campaign.armies[side]))));
    heading("Corrections");
    draw_course(context, campaign);
    draw_results(context, campaign);
    heading("Names");
    draw_names(context, campaign);
    hint(say("This is campaign {}. The same number gives the same road, missions and generals.", campaign.number));
  }

 private:
  void draw_names(const PanelContext& context, const Campaign& campaign) {
    names_.send_finished(context);
    if (title_ && !ImGui::IsAnyItemActive()) context.send(Rename{*std::exchange(title_, std::nullopt)});
    hint("The war");
    if (std::string title = title_.value_or(title_of(context.state));
        text_field({"The war's name", long_field_width()}, title))
      title_ = title;
    hint("The places, from your capital to his depot");
    {
      const Row row;
      for (TownId id; id <= last_town; ++id.number)
        names_.draw(context, say("Place {}", id), {Nameable::place, campaign.town(id).name, Side::red, id.number});
    }
    for (const Side side : every<Side>()) {
      hint(side == Side::red ? "Your army and its commanders" : "His army and its commanders");
      const Row row;
      const Army& army = campaign.armies[side].army;
      names_.draw(context, say("{}'s army", side), {Nameable::army, army.name, side});
      if (side == Side::black && !campaign.armies[side].commander_in_chief())
        names_.draw(context, "His C.O.", {Nameable::chief, campaign.chief.name});
      for (CommanderId id; id.index() < army.commanders.size(); ++id.number)
        names_.draw(context, say("{}'s commander {}", side, id),
                    {Nameable::commander, army.commanders[id.index()].name, side, id.number});
    }
  }

  NameFields names_;
  std::optional<std::string> title_;
};

}  // namespace

std::unique_ptr<Panel> make_war_panel() { return std::make_unique<WarPanel>(); }

}  // namespace vedette::gui
