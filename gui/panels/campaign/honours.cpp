// What each battle has brought the regiments: honours, grades and mergers, the latest first.
#include "engine/campaign/words.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

class HonoursPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_campaign(context, "In a campaign, regiments win honours.")) return;
    const Campaign& campaign = *context.state.campaign;
    for (RoundId round = campaign.round_id(); round.number >= 1; --round.number) {
      for (const Side side : every<Side>()) {
        const std::vector<std::string> gazette = gazette_of(campaign, round, side);
        if (!gazette.empty())
          heading(say("{}: {}", battle_in_brief(campaign, round), army_name(campaign, side)), theme().of(side));
        for (const std::string& sentence : gazette) paragraph(sentence);
      }
    }
    hint(
        "A regiment wins an honour by taking a battery, breaking a charge, holding an objective on the field, or a "
        "raid's triumph. To award one yourself, click it among the Regiments.");
  }
};

}  // namespace

std::unique_ptr<Panel> make_honours_panel() { return std::make_unique<HonoursPanel>(); }

}  // namespace vedette::gui
