#include "engine/game/fight_sheet.hpp"

#include "engine/game/steps.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

using game_steps::figures_for;

FightSheet::Troops in_its_companies(const Body& body, const RaidRules& rules) {
  return {say("{} of {} {}", Counted{companies_in(body, rules), "company", "companies"}, body.quality, body.arm),
          body.men, figures_for(body.men, rules)};
}

FightSheet::Party raiders_party(const Raid& raid, const RaidRules& rules, Degrees facing) {
  const Men fighting = fighting_men(raid, rules);
  FightSheet::Party party{capitalised(regiment_in_words(raid)),
                          {in_its_companies({Arm::cavalry, rules.quality, fighting}, rules)}};
  party.approach = say("From the {}", compass_point(facing + Degrees{180}));
  if (raid.mission && raid.mission->dismounted) {
    party.troops.front().what += ", on foot with carbines";
    party.troops.push_back({"Horse-holders", raid.troopers - fighting, figures_for(raid.troopers - fighting, rules)});
  } else if (raid.mission && raid.mission->tiredness > 0) {
    party.approach += say(", on {} horses", horses_in_words(raid.mission->tiredness));
  }
  party.approach += raid.meeting == Meeting::surprise ? ", with surprise." : ".";
  return party;
}

FightSheet::Party enemys_party(const Raid& raid, const RaidRules& rules, Degrees raiders_face) {
  FightSheet::Party party{"The enemy"};
  for (const Body& body : raid.foe().bodies) party.troops.push_back(in_its_companies(body, rules));
  const std::string_view side = compass_point(raiders_face);
  if (raid.meeting == Meeting::surprise) {
    party.approach = say("To the {}, and surprised: he takes a turn to deploy.", side);
  } else {
    party.approach =
        enemy_defends(raid) ? say("To the {}, and he defends.", side) : say("From the {}, and he attacks.", side);
  }
  return party;
}

}  // namespace

FightSheet fight_sheet(const Raid& raid, const RaidRules& rules) {
  BattleScenario ground = game_steps::grounds_for_fight(raid).front();
  const Degrees facing = bearing_of(Vec(ground.black.deploy.at) - Vec(ground.red.deploy.at));
  return {
      std::move(ground), {{raiders_party(raid, rules, facing), enemys_party(raid, rules, facing)}}, rules.men_a_figure};
}

std::string printable(const FightSheet::Troops& troops) {
  return say("{}: {} men, {}", troops.what, troops.men, Counted{troops.figures.value, "figure"});
}

}  // namespace vedette
