#include "engine/console/describe.hpp"
#include "engine/console/file_words.hpp"
#include "engine/console/verbs.hpp"
#include "engine/game/steps.hpp"
#include "engine/store/library.hpp"

namespace vedette::verbs {
namespace {

const Campaign& campaign_in(const Typed& typed) {
  if (!typed.state().campaign) reject(R"(There is no campaign. Start one with "new campaign".)");
  return *typed.state().campaign;
}

// A regiment is typed as a unit is, so it is looked for in a battle made up from the two army lists.
UnitRef take_regiment(const Typed& typed) {
  const Per<Side, CampaignArmy>& armies = campaign_in(typed).armies;
  Battle lists =
      game_steps::battle_between({{armies[Side::red].army, armies[Side::black].army}}, {}, *typed.state().rules);
  lists.full.emplace();
  return take_unit(typed.words, lists, Side::red);
}

// More may follow it, so only a known name can run to several words without quotes.
std::string take_period(Words& words, const HouseRules& rules) {
  // Backwards, so that a name is tried before any that it begins with.
  for (auto period = rules.periods.rbegin(); period != rules.periods.rend(); ++period) {
    if (words.accept_name(period->first)) return period->first;
  }
  return period_key(words.take("the period"));
}

bool take_success(Words& words) {
  if (words.accept({"success"})) return true;
  if (words.accept({"failure"})) return false;
  words.finish();
  reject("Say success or failure.");
}

Reply send_raiders(const Typed& typed) {
  SendRaiders command;
  while (!typed.words.done() && typed.words.peek() != "troopers") {
    const UnitRef unit = take_regiment(typed);
    if (unit.side != Side::red) reject("Only Red's cavalry are yours to send.");
    command.regiments.push_back(unit.id);
  }
  if (typed.words.accept({"troopers"})) command.troopers = Men{typed.words.number("the troopers")};
  if (command.regiments.empty() && !command.troopers) reject("Name the regiments, or say troopers and how many.");
  if (command.regiments.empty()) command.regiments = campaign_in(typed).raiders;
  return typed.submit(command);
}

Reply settle(const Typed& typed) {
  if (typed.words.accept({"map"})) return typed.submit(PlayEpisode{EpisodeWay::field});
  if (typed.words.accept_name("own_rules") || typed.words.accept({"own"}))
    return typed.submit(PlayEpisode{EpisodeWay::own_rules});
  return typed.submit(PlayEpisode{typed.words.choice<EpisodeWay>()});
}

Reply give_outcome(const Typed& typed) {
  Words& words = typed.words;
  if (!campaign_in(typed).way_in_hand()) reject(R"(No raid or battle is in hand. Begin one with "settle own".)");
  if (typed.state().raid) {
    GiveRaidResult result{take_success(words), Men{words.number("the troopers who came home")}};
    for (int word = 0; word < 2; ++word) {  // in either order
      result.triumph = result.triumph || words.accept({"triumph"});
      result.wagons_home = result.wagons_home || words.accept({"wagons"});
    }
    return typed.submit(result);
  }
  GiveBattleResult result{words.choice<Verdict>()};
  for (const Side side : every<Side>()) {
    const Figures on_roster = possible_losses(typed.battle().forces[side]).first;
    result.lost[side] = Figures{words.maybe_number().value_or(on_roster.value)};
  }
  if (words.accept({"withdrew"})) result.withdrew = words.choice<Side>();
  return typed.submit(result);
}

Reply correct_regiment(const Typed& typed) {
  Words& words = typed.words;
  CorrectRegiment command{take_regiment(typed)};
  if (words.done()) reject("Say what to correct: men, major, subaltern, minor, missing or its grade.");
  Strength& present =
      command.present.emplace(campaign_in(typed).armies[command.unit.side].unit(command.unit.id).present);
  for (;;) {
    if (words.accept({"men"})) {
      present.figures = Figures{words.number("its men")};
    } else if (words.accept({"missing"})) {
      command.missing = Figures{words.number("its missing")};
    } else if (const auto rank = words.maybe<OfficerRank>()) {
      present.officers[*rank] = words.number("its officers of that rank");
    } else if (const auto quality = words.maybe<Quality>()) {
      command.quality = quality;
    } else {
      return typed.submit(command);
    }
  }
}

Reply strip_honour(const Typed& typed) {
  const UnitRef unit = take_regiment(typed);
  const int latest = std::max(1, count_of(campaign_in(typed).armies[unit.side].unit(unit.id).honours));
  return typed.submit(StripHonour{unit, Id<Honour>{typed.words.maybe_number().value_or(latest)}});
}

Reply amend(const Typed& typed) {
  Words& words = typed.words;
  if (words.accept({"raid"})) return typed.submit(CorrectRaidResult{words.choice<Side>(), take_success(words)});
  if (words.accept({"battle"}))
    return typed.submit(CorrectBattleResult{RoundId{words.number("which battle")}, words.choice<Verdict>()});
  words.finish();
  reject("Say raid or battle.");
}

Reply give_name(const Typed& typed) {
  Words& words = typed.words;
  GiveName command{words.choice<Nameable>()};
  if (command.what == Nameable::army || command.what == Nameable::commander) command.side = words.choice<Side>();
  if (command.what == Nameable::place || command.what == Nameable::commander)
    command.which = words.number("its number");
  if (command.what == Nameable::regiment) {
    const UnitRef unit = take_regiment(typed);
    command.side = unit.side;
    command.which = unit.id.number;
  }
  command.name = words.verbatim();
  return typed.submit(command);
}

constexpr Scope in_campaign = Scope::campaign;
constexpr std::array campaign_table{
    Verb{in_campaign, "raid", "raid bridge | railway | wagons | prisoners | scouting",
         "Chooses one of the missions on offer.",
         [](const Typed& typed) { return typed.submit(ChooseRaid{typed.words.choice<MissionKind>()}); }},
    Verb{in_campaign, "rest", "rest", "Makes no raid before this battle.", give<ChooseRaid>},
    Verb{in_campaign, "send", "send [UNIT …] [troopers N]",
         "Says which regiments of cavalry are to ride, and how many of their men.", send_raiders},
    Verb{in_campaign, "settle", "settle field | map | table | own | at once",
         "Begins a battle on the field or a raid on the map, or either on your table, by your own rules or at once.\n"
         "In the midst of one, \"at once\" settles the rest.",
         settle},
    Verb{in_campaign, "outcome",
         "outcome red | black | draw [RED_LOST BLACK_LOST] [withdrew SIDE] | outcome success | failure TROOPERS_HOME "
         "[triumph] [wagons]",
         "Gives the result of a battle or a raid that you played by your own rules.", give_outcome},
    Verb{in_campaign, "regiment",
         "regiment UNIT [men N] [major | subaltern | minor N] [missing N] [green | seasoned | elite]",
         "Corrects a regiment.", correct_regiment},
    Verb{in_campaign, "honour", "honour UNIT TEXT", "Awards an honour.",
         [](const Typed& typed) {
           return typed.submit(AwardHonour{take_regiment(typed), typed.words.verbatim()});
         }},
    Verb{in_campaign, "strip", "strip UNIT [N]", "Takes away an honour, by default the latest.", strip_honour},
    Verb{in_campaign, "front", "front N", "Corrects the front, from 1 at your capital to 5 at the enemy's depot.",
         [](const Typed& typed) { return typed.submit(CorrectWar{TownId{typed.words.number("the place")}}); }},
    Verb{in_campaign, "battles", "battles N", "Changes how many battles the war lasts at most.",
         [](const Typed& typed) { return typed.submit(CorrectWar{.battles = typed.words.number("the battles")}); }},
    Verb{in_campaign, "temper", "temper rash | steady | cautious", "Gives the enemy's C.O. that temper.",
         [](const Typed& typed) { return typed.submit(CorrectWar{.temper = typed.words.choice<Temper>()}); }},
    Verb{in_campaign, "amend", "amend raid SIDE success | failure | amend battle N red | black | draw",
         "Corrects the result of this round's raid, or of any battle.", amend},
    Verb{in_campaign, "rename",
         "rename place N NAME | army SIDE NAME | regiment UNIT NAME | commander SIDE N NAME | chief NAME",
         "Gives it a new name. The chief is the enemy's C.O.", give_name},
};

}  // namespace

Reply new_campaign(const Typed& typed) {
  Words& words = typed.words;
  const HouseRules& rules = *typed.state().rules;
  const std::optional<int> number = words.maybe_number();
  std::optional<int> battles;
  std::string period{usual_period};
  Per<Side, std::optional<Army>> own;
  std::optional<bool> allies;
  std::string warnings;
  for (;;) {
    if (words.accept({"battles"})) {
      battles = words.number("the battles");
    } else if (words.accept({"period"})) {
      period = take_period(words, rules);
    } else if (const auto side = words.maybe<Side>()) {
      const ArmyList list =
          load_army(find_shelved(shelved_armies(), take_file(words, "the army's list")), rules.establishment);
      own[*side] = list.army;
      warnings += describe::warnings(list);
    } else if (words.accept({"even"})) {
      allies = true;
    } else if (words.accept({"uneven"})) {
      allies = false;
    } else {
      break;
    }
  }
  NewCampaign command = example_campaign(rules, period);
  command.number = number;
  command.battles = battles;
  command.allies = allies.value_or(!own[Side::red] && !own[Side::black]);
  for (const Side side : every<Side>()) command.armies[side] = own[side].value_or(command.armies[side]);
  Reply reply = typed.submit(command);
  if (reply.ok()) reply.text = warnings;
  return reply;
}

std::span<const Verb> campaign_verbs() { return campaign_table; }

}  // namespace vedette::verbs
