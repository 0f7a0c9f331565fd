#include "engine/campaign/words.hpp"

#include <algorithm>

#include "engine/battle/full/words.hpp"

namespace vedette {
namespace {

std::string figures_in_words(Figures figures) { return printable(Counted{figures.value, "figure"}); }

// "A quarter", "Half", or else "40%".
std::string share_in_words(Percent share) {
  switch (share.value) {
    case 25: return "A quarter";
    case 33: return "A third";
    case 50: return "Half";
    case 100: return "All";
    default: return say("{}%", share);
  }
}

std::string late_foot_in_words(const RaidingRules& rules, std::string_view whose) {
  return say("{} of {} infantry come {} late", share_in_words(rules.foot_late), whose,
             Counted{rules.foot_late_by, "sequence"});
}

// 1 for the first battle at its place, and so on.
int visit_of(const Campaign& campaign, RoundId round) {
  const TownId town = campaign.rounds.at(round.index()).town;
  return static_cast<int>(
      std::ranges::count(campaign.rounds.begin(), campaign.rounds.begin() + round.number, town, &Round::town));
}

std::string aim_in_words(const RaidRecord& raid, bool done) {
  constexpr Per<MissionKind, std::string_view> aims{names("burn a bridge", "cut the railway", "catch a wagon train",
                                                          "free the prisoners", "scout the enemy's camps")};
  constexpr Per<MissionKind, std::string_view> deeds{names("burned a bridge", "cut the railway", "burned a wagon train",
                                                           "freed the prisoners", "scouted the enemy's camps")};
  if (raid.wagons_home) return "brought home a wagon train";
  return std::string(done ? deeds[raid.kind] : aims[raid.kind]);
}

std::string_view failure_in_words(const RaidRecord& raid, Side side) {
  if (side == Side::black || raid.way == EpisodeWay::own_rules) return "failed";
  switch (raid.outcome.value()) {
    case Outcome::late: return "did it, but came home too late";
    case Outcome::out_of_time: return "ran out of time";
    case Outcome::wiped_out: return "were ridden down";
    default: return "turned back";
  }
}

std::string front_in_words(const Campaign& campaign) {
  const std::string& name = campaign.town(campaign.front).name;
  if (campaign.front == first_town) return say("The front is at {}, your capital.", name);
  if (campaign.front == last_town) return say("The front is at {}, his depot.", name);
  if (campaign.front == middle_town) return say("The front is at {}, half way.", name);
  return say("The front is at {}, one march from {}.", name,
             campaign.front < middle_town ? "your capital" : "his depot");
}

}  // namespace

std::string army_name(const Campaign& campaign, Side side) {
  const std::string& name = campaign.armies[side].army.name;
  return name.empty() ? std::string(printable(side)) : army_in_sentence(name);
}

std::string battle_name(const Campaign& campaign, RoundId round) {
  const int visit = visit_of(campaign, round);
  const std::string& town = campaign.town(campaign.rounds.at(round.index()).town).name;
  return excerpt(say("The {}battle of {}", visit > 1 ? ordinal_word(visit) + ' ' : "", town), limits::name_bytes - 4);
}

std::string raid_name(const Campaign& campaign, RoundId round) {
  return excerpt(say("The raid before {}", battle_in_brief(campaign, round)), limits::name_bytes - 4);
}

std::string raiders_name(const Campaign& campaign, const RaidRecord& raid) {
  return excerpt(capitalised(raiders_in_words(campaign.armies[Side::red], raid.regiments)), limits::name_bytes / 2);
}

std::string battle_in_brief(const Campaign& campaign, RoundId round) {
  const int visit = visit_of(campaign, round);
  const std::string& town = campaign.town(campaign.rounds.at(round.index()).town).name;
  return visit > 1 ? say("{} {}", capitalised(ordinal_word(visit)), town) : town;
}

std::string raiders_in_words(const CampaignArmy& army, const std::vector<UnitId>& regiments) {
  std::vector<std::string> parts;
  parts.reserve(regiments.size());
  for (const UnitId id : regiments) parts.push_back(army.listed(id).name);
  return parts.empty() ? "remounts" : listed(parts);
}

std::string_view errand_in_words(MissionKind kind) {
  return Per<MissionKind, std::string_view>{
      names("Burn the bridge", "Cut the railway", "Catch his wagons", "Free the prisoners", "Scout his camps")}[kind];
}

std::string prize_in_words(const Campaign& campaign, MissionKind kind, const CampaignRules& rules) {
  if (kind == MissionKind::wagons) return "He has no first volleys. Wagons that get home restore more of your wounded.";
  const bool is_last = count_of(campaign.rounds) == campaign.battles;
  if (kind == MissionKind::railway && is_last) return late_foot_in_words(rules.raids, "his") + '.';
  if (kind != MissionKind::prisoners) return gain_in_words({kind}, Side::red, rules);
  return say("{} of your missing return, and an officer if one is lacking.",
             part_of(campaign.armies[Side::red].missing(), rules.raids.freed));
}

std::string gain_in_words(const RaidRecord& raid, Side raider, const CampaignRules& all_rules) {
  const RaidingRules& rules = all_rules.raids;
  const bool ours = raider == Side::red;
  switch (raid.kind) {
    case MissionKind::bridge:
      return say("{} guns reach the battle {} late.", ours ? "His" : "Your", Counted{rules.guns_late_by, "sequence"});
    case MissionKind::railway:
      return say("{}, and {} no recruits.", late_foot_in_words(rules, ours ? "his" : "your"),
                 ours ? "he gets" : "you get");
    case MissionKind::wagons: return ours ? "He has no first volleys." : "You have no first volleys.";
    case MissionKind::prisoners: return say("{} got back {}.", ours ? "You" : "He", figures_in_words(raid.freed));
    case MissionKind::scouting: break;
  }
  return ours ? "He deploys and plans first, and you see both." : "He has seen your camps, and plays a grade better.";
}

std::string rest_in_words(const Campaign& campaign, const CampaignRules& rules) {
  const Figures missing = campaign.armies[Side::red].missing();
  if (!missing.any()) return "Nobody is missing yet, but all your cavalry stay fresh.";
  return say("{} of your {} missing return to the ranks.", part_of(missing, rules.raids.rested), missing);
}

std::string_view likelihood_in_words(Percent chance) {
  if (chance >= Percent{80}) return "Very likely";
  if (chance >= Percent{60}) return "Likely";
  if (chance > Percent{40}) return "About even";
  return chance > Percent{20} ? "Unlikely" : "A forlorn hope";
}

std::string raid_in_words(const Campaign& campaign, const Round& round, Side side) {
  const std::string army = army_name(campaign, side);
  const std::optional<RaidRecord>& raid = round.raids[side];
  if (!raid || !raid->outcome) {
    if (side == Side::black || !round.rested) return {};
    const std::string returned = round.rested->any() ? say(", and {} of its missing came in", *round.rested) : "";
    return capitalised(say("{} rested{}.", army, returned));
  }
  const std::string riders =
      say("{} troopers of {} ({})", raid->troopers, army, raiders_in_words(campaign.armies[side], raid->regiments));
  std::string words = raid->succeeded() ? say("{} {}.", riders, aim_in_words(*raid, true))
                                        : say("{} rode to {}, and {}.", riders, aim_in_words(*raid, false),
                                              failure_in_words(*raid, side));
  if (raid->succeeded() && raid->freed.any()) words += say(" That brought back {}.", figures_in_words(raid->freed));
  const Men lost = raid->troopers - raid->survivors;
  return words + (lost.any() ? say(" They lost {}.", Counted{lost.value, "man", "men"}) : " They lost nobody.");
}

std::string verdict_in_words(const Campaign& campaign, RoundId round) {
  const BattleRecord& battle = campaign.rounds.at(round.index()).battle.value();
  const std::string name = battle_name(campaign, round);
  if (const auto winner = battle.winner())
    return capitalised(say("{} won {}.", army_name(campaign, *winner), within_sentence(name)));
  if (battle.withdrew) return say("{} was drawn, and {} withdrew.", name, army_name(campaign, *battle.withdrew));
  return say("{} was drawn.", name);
}

std::string toll_in_words(const Campaign& campaign, const Round& round) {
  const Per<Side, BattleToll>& tolls = round.battle.value().tolls;
  return capitalised(say("{} lost {} of {} figures, and {} {} of {}.", army_name(campaign, Side::red),
                         tolls[Side::red].lost, tolls[Side::red].fielded, army_name(campaign, Side::black),
                         tolls[Side::black].lost, tolls[Side::black].fielded));
}

std::string recovery_in_words(const Campaign& campaign, const Round& round, Side side) {
  const BattleToll& toll = round.battle.value().tolls[side];
  const std::string recruits =
      toll.recruited.any() ? say(", and took in {}", Counted{toll.recruited.value, "recruit"}) : "";
  return capitalised(say("{} got back {} of its wounded{}.", army_name(campaign, side),
                         toll.regained.any() ? std::to_string(toll.regained.value) : "none", recruits));
}

std::string succession_in_words(const BattleRecord& battle) {
  if (battle.successor.empty()) return {};
  return say("{} took over from {}.", battle.successor, within_sentence(battle.chief));
}

std::string war_verdict_in_words(const Campaign& campaign) {
  const Verdict verdict = campaign.outcome.value();
  const std::string& front = campaign.town(campaign.front).name;
  if (verdict == Verdict::draw)
    return say("The war ended at {}, where it began, with nothing to choose in the losses.", front);
  const Side winner = winner_of(verdict).value();
  const std::string army = capitalised(army_name(campaign, winner));
  const Round& round = campaign.round();
  const TownId goal = winner == Side::red ? last_town : first_town;
  if (round.town == goal && round.battle.value().advance() == (winner == Side::red ? 1 : -1))
    return say("{} won the war by taking {}, the enemy's {}.", army, campaign.town(goal).name,
               winner == Side::red ? "depot" : "capital");
  if (campaign.front != middle_town)
    return say("{} won the war: after {} it had pushed the front to {}.", army, Counted{campaign.battles, "battle"},
               front);
  return say("{} won the war on its losses, {:.1f}% of its muster against {:.1f}%, with the front back at {}.", army,
             share_lost(campaign.armies[winner]) / 100.0, share_lost(campaign.armies[opponent(winner)]) / 100.0, front);
}

std::string score_in_brief(const Campaign& campaign) {
  constexpr Per<Verdict, std::string_view> words{names("won", "lost", "drawn")};
  std::vector<std::string> parts;
  for (const Verdict verdict : every<Verdict>()) {
    const auto battles = std::ranges::count_if(
        campaign.rounds, [&](const Round& round) { return round.battle && round.battle->verdict == verdict; });
    if (battles > 0)
      parts.push_back(parts.empty() ? say("{} {}", Counted{static_cast<int>(battles), "battle"}, words[verdict])
                                    : say("{} {}", battles, words[verdict]));
  }
  return parts.empty() ? "no battle yet" : listed(parts);
}

std::string standing_in_words(const Campaign& campaign) {
  return say("{}. {} With officers, you have {} to his {}.", capitalised(score_in_brief(campaign)),
             front_in_words(campaign), figures_in_words(campaign.armies[Side::red].present()),
             campaign.armies[Side::black].present());
}

std::string chief_in_words(const Campaign& campaign) {
  const Chief& chief = campaign.chief;
  std::optional<Temper> shown;
  std::string plans;
  for (RoundId id = chief.since; id <= campaign.round_id(); ++id.number) {
    const std::optional<BattleRecord>& battle = campaign.rounds[id.index()].battle;
    if (!battle || !battle->plan) continue;
    shown = battle->temper;
    plans += say(" At {} he meant to {}.", battle_in_brief(campaign, id), scheme_in_words(*battle->plan));
  }
  const std::string beaten = chief.defeats > 0 ? say(" He has had {}.", Counted{chief.defeats, "defeat"}) : "";
  if (campaign.outcome) return say("{} commanded against you at the end.{}{}", chief.name, plans, beaten);
  if (!shown) return say("{} commands against you. Nothing is yet known of his ways.{}", chief.name, beaten);
  return say("{} commands against you, and has shown himself {}.{}{}", chief.name, *shown, plans, beaten);
}

std::string ledger_in_words(const CampaignArmy& army) {
  const Ledger& ledger = army.ledger;
  std::string corrected;
  if (ledger.corrected != Figures{})
    corrected = say(" {} {} corrected", ledger.corrected.any() ? "+" : "−", std::abs(ledger.corrected.value));
  return say("{} mustered − {} lost + {} returned + {} recruited{} = {} present", ledger.mustered, ledger.lost,
             ledger.returned, ledger.recruited, corrected, army.present());
}

std::string deed_in_words(const Campaign& campaign, const Honour& honour) {
  switch (honour.kind) {
    case HonourKind::battery: return "took a battery";
    case HonourKind::charge: return "broke a charge";
    case HonourKind::raid: return "triumphed in the raid";
    case HonourKind::objective:
      if (honour.words == campaign.town(campaign.rounds.at(honour.round.index()).town).name) return "held the village";
      return say("held {}", honour.words);
    case HonourKind::awarded: break;
  }
  return say("won the honour “{}”", honour.words);
}

std::string honour_in_words(const Campaign& campaign, const Honour& honour) {
  if (honour.kind == HonourKind::awarded) return honour.words;
  return say("{} {} {}", deed_in_words(campaign, honour), honour.kind == HonourKind::raid ? "before" : "at",
             battle_in_brief(campaign, honour.round));
}

std::string service_in_words(const CampaignArmy& army, const Annal& annal) {
  const std::string lost = annal.lost.any() ? say("losing {}", annal.lost) : "without loss";
  switch (annal.service) {
    case Service::raided: return say("rode on the raid, {}", lost);
    case Service::fought: return say("fought, {}", lost);
    case Service::fell_back: return say("ended the day falling back, {}", lost);
    case Service::stood: return say("stood to the end, {}", lost);
    case Service::broke: return say("broke, {}", lost);
    case Service::came_late: return "never reached the field";
    case Service::rose: return say("became {}", annal.quality.value_or(Quality::seasoned));
    case Service::sank: return say("sank to {}, being mostly recruits", annal.quality.value_or(Quality::green));
    case Service::merged: return say("merged into {}", army.listed(annal.other.value_or(UnitId{})).name);
    case Service::took_in: return say("took in the remnant of {}", army.listed(annal.other.value_or(UnitId{})).name);
    case Service::gave_commander: break;
  }
  if (!annal.commander) return "gave up an officer";
  const Commander& commander = army.army.commanders.at(annal.commander->index());
  if (is_formation(commander.name)) return say("gave an officer to lead {}", within_sentence(commander.name));
  return commander.rank == CommanderRank::c_in_c ? "gave an officer to lead the army"
                                                 : say("gave an officer to be {}", commander.rank);
}

std::vector<std::string> services_in_words(const CampaignArmy& army, UnitId id, RoundId round, Service from) {
  std::vector<std::string> parts;
  int officers_given = 0;
  for (const Annal& annal : army.unit(id).annals) {
    if (annal.round != round || annal.service < from) continue;
    if (annal.service == Service::gave_commander && ++officers_given > 1) {
      parts.back() = say("gave {} officers to replace fallen commanders", officers_given);
    } else {
      parts.push_back(service_in_words(army, annal));
    }
  }
  return parts;
}

std::vector<std::string> history_in_words(const Campaign& campaign, UnitRef unit) {
  const CampaignArmy& army = campaign.armies[unit.side];
  std::vector<std::string> lines;
  for (RoundId round; round <= campaign.round_id(); ++round.number) {
    const std::vector<std::string> parts = services_in_words(army, unit.id, round, Service::raided);
    if (!parts.empty()) lines.push_back(say("{}: {}.", battle_in_brief(campaign, round), joined(parts, "; ")));
  }
  return lines;
}

}  // namespace vedette
