// A campaign between its episodes: the choice in hand, the war and its regiments, and the chronicle.
#include <algorithm>

#include "engine/campaign/words.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

void add_who_rides(const Scene& scene, const Campaign& campaign, Sheet& sheet) {
  const WarRules rules = war_rules(scene.rules());
  const std::vector<Men> strengths = strengths_on_offer(campaign, rules);
  if (strengths.size() > 1) {
    std::vector<std::string> labels;
    labels.reserve(strengths.size());
    for (const Men men : strengths) labels.push_back(say("{}", men));
    const auto chosen = std::ranges::find(strengths, troopers_to_ride(campaign, rules)) - strengths.begin();
    sheet.add(Arrangement::list, "Who rides")
        .push_back(select_item("Troopers", labels, chosen, [strengths, raiders = campaign.raiders](std::size_t index) {
          return Command(SendRaiders{raiders, strengths[index]});
        }));
  }
  if (cavalry_of(campaign.armies[Side::red]).size() < 2) return;
  std::vector<Item>& regiments = sheet.add(Arrangement::row);
  for (const RegimentRow& row : regiment_rows(campaign, Side::red)) {
    if (!row.may_ride) continue;
    const Item item = command_item(scene, row.name, with_raider_toggled(campaign, row.unit.id));
    regiments.push_back(renamed(as_toggle(item, row.rides), say("rider {}", row.number)));
  }
}

std::string regiment_sheet_name(UnitRef unit) { return say("regiment {} {}", name_of(unit.side), unit.id); }

Item regiment_item(const RegimentRow& row) {
  Item item = link_item(row.name, regiment_sheet_name(row.unit));
  item.badge = say("{}", row.number);
  item.small = say("{} of {} men · {}", row.present, row.full, row.quality);
  for (const std::string& more : {row.note, row.honours}) {
    if (!more.empty()) item.small += say(" · {}", more);
  }
  item.tint = tint_of(row.unit.side);
  return item;
}

}  // namespace

void add_campaign_choices(const Scene& scene, Sheet& sheet) {
  const Campaign& campaign = scene.campaign();
  std::vector<ChoiceCard> cards = raid_cards(scene.state());
  if (cards.empty()) cards = way_cards(scene.state());
  std::vector<Item>& items = sheet.add(Arrangement::list);
  for (const ChoiceCard& card : cards) {
    Item& item = items.emplace_back(command_item(scene, card.title, card.command));
    const std::string force = card.force.empty() ? "" : say(" {}.", card.force);
    item.small = card.chance.empty() ? card.prize : say("{}. {}{} {}", card.chance, card.prize, force, card.risk);
    item.tint = card.highlighted ? Tint::gold : Tint::plain;
  }
  if (campaign.phase == CampaignPhase::choosing) add_who_rides(scene, campaign, sheet);
  if (!campaign.round().battle) return;
  for (const Side side : every<Side>()) {
    std::vector<Item>& gazette = sheet.add(Arrangement::list, capitalised(army_name(campaign, side)));
    for (std::string& sentence : gazette_of(campaign, campaign.round_id(), side))
      gazette.push_back(text_item(std::move(sentence), tint_of(side)));
  }
}

Sheet war_sheet(const Scene& scene) {
  const Campaign& campaign = scene.campaign();
  Sheet sheet{"The war"};
  sheet.add(Arrangement::list) = {text_item(standing_in_words(campaign)), text_item(chief_in_words(campaign)),
                                  link_item("The chronicle", "story")};
  for (const Side side : every<Side>()) {
    std::vector<Item>& items = sheet.add(Arrangement::list, capitalised(army_name(campaign, side)));
    for (const RegimentRow& row : regiment_rows(campaign, side)) items.push_back(regiment_item(row));
    items.push_back(text_item(ledger_in_words(campaign.armies[side]), Tint::quiet));
  }
  return sheet;
}

Sheet regiment_sheet(const Scene& scene, UnitRef unit) {
  const Campaign& campaign = scene.campaign();
  const CampaignArmy& army = campaign.armies[unit.side];
  const Unit& listed = army.listed(unit.id);
  const Strength present = army.unit(unit.id).present;
  Sheet sheet{listed.name};
  std::vector<Item>& history = sheet.add(Arrangement::list);
  for (std::string& line : history_in_words(campaign, unit)) history.push_back(text_item(std::move(line)));
  for (const Honour& honour : army.unit(unit.id).honours)
    history.push_back(text_item(capitalised(honour_in_words(campaign, honour)), Tint::gold));
  sheet.add(Arrangement::list, "Corrections") = {
      number_item("Men", present.figures.value, {0, listed.strength.figures.value},
                  [=](int men) {
                    return Command(CorrectRegiment{unit, Strength{Figures{men}, present.officers}});
                  }),
      select_item("Grade", listed.quality,
                  [=](Quality quality) { return Command(CorrectRegiment{.unit = unit, .quality = quality}); })};
  return sheet;
}

}  // namespace vedette::remote
