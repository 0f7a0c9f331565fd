// What a campaign's number gives it: the places on its road, and its generals. Players share campaigns by number, so
// the order of the draws must never change.
#include <algorithm>
#include <utility>

#include "engine/campaign/steps.hpp"
#include "engine/campaign/words.hpp"

namespace vedette {
namespace {

constexpr auto european_towns =
    names("Altdorf", "Lindau", "Rossbrunn", "Eschbach", "Tolmont", "Weidling", "Sarnau", "Kirchberg", "Aubigny",
          "Holbeck", "Neustatt", "Falkenau", "Morville", "Oberwald", "Zellheim", "Brandis");
constexpr auto american_towns = names("Cedar Mills", "Pine Gap", "Hale's Store", "Bethel Church", "Laurel Run",
                                      "Dunn's Ferry", "Elk Springs", "Marlow", "Oak Level", "Cold Fork", "New Salem",
                                      "Pike's Cross", "Union Forge", "Ashton", "Red House", "Amity");
constexpr auto european_generals = names("von Arlen", "Delacour", "von Rehberg", "Montfaucon", "Stahl", "de Varenne",
                                         "Kessler", "von Thurn", "Lacroix", "Hohenau", "Brissac", "Wendt");
constexpr auto american_generals = names("Ashcombe", "Tolliver", "Kincaid", "Prewitt", "Garrick", "Maddox", "Renshaw",
                                         "Colby", "Whitlock", "Haskell", "Pruett", "Lathrop");

// The plans of an army that advances, as his does at every place.
constexpr std::array habits{BattlePlan{Scheme::attack_wing, Wing::left},
                            BattlePlan{Scheme::attack_wing, Wing::right},
                            BattlePlan{Scheme::break_centre},
                            BattlePlan{Scheme::both_wings},
                            BattlePlan{Scheme::feint, Wing::left},
                            BattlePlan{Scheme::feint, Wing::right}};

bool is_american(const Campaign& campaign) { return campaign.period.starts_with("american"); }

}  // namespace

std::array<Town, places_on_road> towns_of(const Campaign& campaign) {
  std::array<Town, places_on_road> towns;
  Generator chance = campaign_steps::chance_for(campaign, campaign_steps::Draw::towns);
  auto town_names = is_american(campaign) ? american_towns : european_towns;
  for (int place = 0; place < places_on_road; ++place) {
    std::swap(town_names.at(place), town_names.at(chance.between(place, count_of(town_names) - 1)));
    towns.at(place) = {std::string(town_names.at(place)), chance.below(1'000'000)};
  }
  return towns;
}

std::string campaign_steps::new_generals_name(Campaign& campaign) {
  const auto& surnames = is_american(campaign) ? american_generals : european_generals;
  const int first = chance_for(campaign, Draw::generals).below(count_of(surnames));
  return say("General {}", surnames.at((first + campaign.names_given++) % count_of(surnames)));
}

void campaign_steps::appoint_chief(Campaign& campaign, std::string name, RoundId since) {
  Generator chance = chance_for(campaign, Draw::tempers, since.number);
  const Temper temper = every<Temper>().at(chance.below(count_of(every<Temper>())));
  if (Commander* listed = campaign.armies[Side::black].listed_chief()) listed->name = name;
  campaign.chief = {std::move(name), temper, habits.at(chance.below(count_of(habits))), 0, since};
}

Per<Side, Army> with_allies(Per<Side, Army> armies, const WarRules& rules) {
  const Strength battalion = rules.battle.establishment[UnitType::line];
  for (const Side side : every<Side>()) {
    Army& army = armies[side];
    const Figures other = rank_and_file(armies[opponent(side)]);
    for (int joined = 1; count_of(army.units) < limits::units_a_side; ++joined) {
      const Figures own = rank_and_file(army);
      if (own >= part_of(other, rules.campaign.allies_below)) break;
      Unit allies{.name = say("{} Allied Foot", ordinal(joined)), .strength = battalion};
      allies.strength.figures = std::min(battalion.figures, other - own);
      enlist(army, std::move(allies));
    }
  }
  return armies;
}

void open_campaign(const CampaignPlay& play, const Per<Side, Army>& armies) {
  Campaign& campaign = play.campaign;
  campaign.towns = towns_of(campaign);
  for (const Side side : every<Side>()) campaign.armies[side] = at_full_strength(armies[side]);
  const Commander* listed = campaign.armies[Side::black].listed_chief();
  std::string name = listed != nullptr ? listed->name : campaign_steps::new_generals_name(campaign);
  campaign_steps::appoint_chief(campaign, std::move(name), RoundId{1});
  play.log.add(Rule::road, Weight::story, "Campaign {} opens: {} against {}, in at most {}.", campaign.number,
               army_name(campaign, Side::red), army_name(campaign, Side::black), Counted{campaign.battles, "battle"});
  campaign_steps::open_round(play);
}

}  // namespace vedette
