// The player's corrections to a campaign, and his names for its places, regiments and generals.
#include <algorithm>

#include "engine/campaign/steps.hpp"
#include "engine/campaign/words.hpp"

namespace vedette::campaign_steps {
namespace {

Objection check_regiment(const Campaign& campaign, UnitRef unit) {
  if (campaign.armies[unit.side].knows(unit.id)) return {};
  return refuse("{} has no such regiment.", unit.side);
}

Objection check_name(std::string_view name) {
  if (trimmed(name).empty()) return refuse("Give the words.");
  if (name.size() > limits::name_bytes) return refuse("That is too long: the limit is {} bytes.", limits::name_bytes);
  return {};
}

Objection check_present(const CampaignArmy& army, UnitId id, const Strength& present) {
  const Unit& listed = army.listed(id);
  if (present.figures < Figures{} || present.figures > listed.strength.figures)
    return refuse("{} can have 0 to {} men, not {}.", listed.name, listed.strength.figures, present.figures);
  for (const OfficerRank rank : every<OfficerRank>()) {
    if (present.officers[rank] < 0 || present.officers[rank] > listed.strength.officers[rank])
      return refuse("{} can have 0 to {} officers of {} rank, not {}.", listed.name, listed.strength.officers[rank],
                    rank, present.officers[rank]);
  }
  if (!present.figures.any() && army.fit_to_fight() == std::vector{id})
    return refuse("An army needs at least one regiment with men.");
  return {};
}

bool is_between_rounds(const Campaign& campaign) { return campaign.round().battle.has_value(); }

void move_front(Campaign& campaign, TownId town) {
  campaign.front = town;
  if (!is_between_rounds(campaign)) campaign.round().town = town;
}

Objection check_front_can_move(const Campaign& campaign) {
  if (campaign.phase != CampaignPhase::fighting) return {};
  return refuse("The front stays where it is until this battle is over.");
}

// Null if there is no such thing.
template <class AnyCampaign>
auto name_for(AnyCampaign& campaign, const GiveName& command) -> decltype(&campaign.period) {
  auto& army = campaign.armies[command.side].army;
  const auto name_among = [&](auto& things) {
    return command.which >= 1 && command.which <= count_of(things) ? &things.at(command.which - 1).name : nullptr;
  };
  switch (command.what) {
    case Nameable::place: return name_among(campaign.towns);
    case Nameable::army: return &army.name;
    case Nameable::regiment: return name_among(army.units);
    case Nameable::commander: return name_among(army.commanders);
    case Nameable::chief: break;
  }
  return &campaign.chief.name;
}

// He is on his army's list too, if it has a C-in-C, and in the record of his battles.
void rename_chief(Campaign& campaign, const std::string& name) {
  if (Commander* listed = campaign.armies[Side::black].listed_chief()) listed->name = name;
  for (RoundId id; id <= campaign.round_id(); ++id.number) {
    std::optional<BattleRecord>& battle = campaign.rounds[id.index()].battle;
    if (battle && id >= campaign.chief.since) battle->chief = name;
    if (battle && id.number == campaign.chief.since.number - 1) battle->successor = name;
  }
  campaign.chief.name = name;
}

}  // namespace

Objection check_that(const Campaign& campaign, const WarRules&, const CorrectRegiment& command) {
  if (auto objection = check_regiment(campaign, command.unit)) return objection;
  const CampaignArmy& army = campaign.armies[command.unit.side];
  const UnitId id = command.unit.id;
  if (campaign.phase == CampaignPhase::fighting)
    return refuse("{} is in the battle. Correct it on the roster, or here afterwards.", army.listed(id).name);
  if (army.unit(id).merged) return refuse("{} has been merged into another regiment.", army.listed(id).name);
  const Strength present = command.present.value_or(army.unit(id).present);
  if (auto objection = check_present(army, id, present)) return objection;
  const Figures room = army.listed(id).strength.figures - present.figures;
  if (command.missing && (*command.missing < Figures{} || *command.missing > room))
    return refuse("{} can have 0 to {} missing, not {}.", army.listed(id).name, room, *command.missing);
  return {};
}

void perform(const CampaignPlay& play, const CorrectRegiment& command) {
  Campaign& campaign = play.campaign;
  CampaignArmy& army = campaign.armies[command.unit.side];
  CampaignUnit& unit = army.unit(command.unit.id);
  Unit& listed = army.listed(command.unit.id);
  const Strength present = command.present.value_or(unit.present);
  army.ledger.corrected += present.everyone() - unit.present.everyone();
  unit.present = present;
  unit.missing = std::min(command.missing.value_or(unit.missing), army.room_in(command.unit.id));
  unit.recruits = std::min(unit.recruits, present.figures);
  listed.quality = command.quality.value_or(listed.quality);
  if (campaign.phase == CampaignPhase::choosing &&
      (campaign.raiders.empty() || check_that(campaign, play.rules, SendRaiders{campaign.raiders})))
    campaign.raiders = usual_raiders(campaign.armies[Side::red]);
  play.log.add(Rule::last_word, Weight::story, "Corrected: {} ({}) is {}, with {}, {} and {} missing.", listed.name,
               command.unit.side, listed.quality, Counted{present.figures.value, "man", "men"},
               Counted{present.officer_count(), "officer"}, unit.missing);
}

Objection check_that(const Campaign& campaign, const WarRules&, const AwardHonour& command) {
  if (auto objection = check_regiment(campaign, command.unit)) return objection;
  if (count_of(campaign.armies[command.unit.side].unit(command.unit.id).honours) >= limits::honours)
    return refuse("A regiment can have at most {} honours.", limits::honours);
  return check_name(command.words);
}

void perform(const CampaignPlay& play, const AwardHonour& command) {
  honour(play, command.unit, HonourKind::awarded, std::string(trimmed(command.words)));
}

Objection check_that(const Campaign& campaign, const WarRules&, const StripHonour& command) {
  if (auto objection = check_regiment(campaign, command.unit)) return objection;
  const CampaignArmy& army = campaign.armies[command.unit.side];
  const int honours = count_of(army.unit(command.unit.id).honours);
  if (command.honour.number >= 1 && command.honour.number <= honours) return {};
  return refuse("{} has {}, and no honour {}.", army.listed(command.unit.id).name, Counted{honours, "honour"},
                command.honour);
}

void perform(const CampaignPlay& play, const StripHonour& command) {
  CampaignArmy& army = play.campaign.armies[command.unit.side];
  CampaignUnit& unit = army.unit(command.unit.id);
  play.log.add(Rule::last_word, Weight::story, "Corrected: {} loses an honour ({}).", army.listed(command.unit.id).name,
               honour_in_words(play.campaign, unit.honours[command.honour.index()]));
  unit.honours.erase(unit.honours.begin() + command.honour.number - 1);
  if (command.honour.number <= unit.honours_spent) --unit.honours_spent;
}

Objection check_that(const Campaign& campaign, const WarRules&, const CorrectWar& command) {
  if (command.front) {
    if (*command.front < first_town || *command.front > last_town)
      return refuse("The places are {} to {}, not {}.", first_town, last_town, *command.front);
    if (auto objection = check_front_can_move(campaign)) return objection;
  }
  const int least = count_of(campaign.rounds);
  if (command.battles && (*command.battles < least || *command.battles > limits::campaign_battles))
    return refuse("This war can last {} to {} battles, not {}.", least, limits::campaign_battles, *command.battles);
  return {};
}

void perform(const CampaignPlay& play, const CorrectWar& command) {
  Campaign& campaign = play.campaign;
  if (command.front) {
    move_front(campaign, *command.front);
    play.log.add(Rule::last_word, Weight::story, "Corrected: the front is at {}.", campaign.town(campaign.front).name);
  }
  if (command.battles) {
    campaign.battles = *command.battles;
    play.log.add(Rule::last_word, Weight::story, "The war is to last at most {}.", Counted{campaign.battles, "battle"});
  }
  if (command.temper) {
    campaign.chief.temper = *command.temper;
    play.log.add(Rule::last_word, Weight::story, "Corrected: from his next battle {} is {}.", campaign.chief.name,
                 campaign.chief.temper);
  }
  if (is_between_rounds(campaign)) judge_war(play);
}

Objection check_that(const Campaign& campaign, const WarRules&, const CorrectRaidResult& command) {
  if (campaign.phase != CampaignPhase::before_battle)
    return refuse("A raid's result can be corrected from its end until the battle begins.");
  const std::optional<RaidRecord>& raid = campaign.round().raids[command.side];
  if (!raid) return refuse("{} made no raid.", command.side);
  if (raid->succeeded() == command.success) return refuse("That is how it ended.");
  return {};
}

void perform(const CampaignPlay& play, const CorrectRaidResult& command) {
  Round& round = play.campaign.round();
  RaidRecord& raid = round.raids[command.side].value();
  raid.outcome = command.success ? Outcome::success : Outcome::abandoned;
  raid.grade.reset();
  raid.wagons_home = false;
  if (round.won(command.side, MissionKind::prisoners) && !raid.freed.any()) free_prisoners(play, command.side);
  play.log.add(Rule::last_word, Weight::story, "Corrected: {}", raid_in_words(play.campaign, round, command.side));
  if (!command.success && raid.freed.any())
    play.log.add(Rule::last_word, Weight::story,
                 "The {} freed are still with their regiments. Correct those too, if they should not be.", raid.freed);
}

Objection check_that(const Campaign& campaign, const WarRules&, const CorrectBattleResult& command) {
  if (command.round.number < 1 || command.round.number > campaign.battles_fought())
    return refuse("{} been fought, so there is no battle {} to correct.",
                  Counted{campaign.battles_fought(), "battle has", "battles have"}, command.round);
  if (campaign.rounds[command.round.index()].battle.value().verdict == command.verdict)
    return refuse("That is how it ended.");
  return check_front_can_move(campaign);
}

void perform(const CampaignPlay& play, const CorrectBattleResult& command) {
  Campaign& campaign = play.campaign;
  const Round& round = campaign.rounds[command.round.index()];
  BattleRecord& record = campaign.rounds[command.round.index()].battle.value();
  // A win at the far end moves the front no further.
  const auto after = [&] { return std::clamp(round.town.number + record.advance(), any_town.low, any_town.high); };
  const int was = after();
  if (command.round >= campaign.chief.since)
    campaign.chief.defeats +=
        static_cast<int>(command.verdict == Verdict::red) - static_cast<int>(record.verdict == Verdict::red);
  record.verdict = command.verdict;
  record.withdrew.reset();
  move_front(campaign, std::clamp(TownId{campaign.front.number + after() - was}, first_town, last_town));
  play.log.add(Rule::last_word, Weight::story, "Corrected: {} The front is at {}.",
               verdict_in_words(campaign, command.round), campaign.town(campaign.front).name);
  if (is_between_rounds(campaign)) judge_war(play);
}

Objection check_that(const Campaign& campaign, const WarRules&, const GiveName& command) {
  if (name_for(campaign, command) == nullptr) return refuse("There is no {} {}.", command.what, command.which);
  return check_name(command.name);
}

void perform(const CampaignPlay& play, const GiveName& command) {
  Campaign& campaign = play.campaign;
  const std::string name(trimmed(command.name));
  std::string& old = *name_for(campaign, command);
  play.log.add(Rule::last_word, Weight::detail, R"("{}" is now called "{}".)", old, name);
  old = name;
  const bool is_his_c_in_c = command.what == Nameable::commander && command.side == Side::black &&
                             campaign.armies[Side::black].commander_in_chief() == CommanderId{command.which};
  if (command.what == Nameable::chief || is_his_c_in_c) rename_chief(campaign, name);
}

}  // namespace vedette::campaign_steps
