// A campaign told as one page: the road, each raid and battle in a paragraph, and each regiment's history.
#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/campaign/words.hpp"
#include "engine/game/simulation.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

std::string who_warred(const Campaign& campaign) {
  const auto army = [&](Side side) { return with_its_side(army_name(campaign, side), side); };
  const std::optional<BattleRecord>& first = campaign.rounds.at(0).battle;
  return prose(
      {say("{} marched from {} with {} figures, against {} with {}.", army(Side::red), campaign.town(first_town).name,
           campaign.armies[Side::red].ledger.mustered, army(Side::black), campaign.armies[Side::black].ledger.mustered),
       say("{} led the enemy out of {}, and meant to take {}.", first ? first->chief : campaign.chief.name,
           campaign.town(last_town).name, campaign.town(first_town).name)});
}

std::string road_in_words(const Campaign& campaign) {
  std::vector<std::string> between;
  for (TownId id{first_town.number + 1}; id < last_town; ++id.number) between.push_back(campaign.town(id).name);
  return say("It runs from the capital, {}, through {}, to the enemy's depot at {}.", campaign.town(first_town).name,
             listed(between), campaign.town(last_town).name);
}

// "lost at Lindau, then won at Sarnau and Second Lindau".
std::string battles_in_order(const Campaign& campaign) {
  constexpr Per<Verdict, std::string_view> verbs{names("won", "lost", "drew")};
  std::vector<std::string> runs;
  std::vector<std::string> run;
  for (RoundId id; id.number <= campaign.battles_fought(); ++id.number) {
    const Verdict verdict = campaign.rounds[id.index()].battle.value().verdict;
    run.push_back(battle_in_brief(campaign, id));
    const bool goes_on =
        id.number < campaign.battles_fought() && campaign.rounds[id.number].battle.value().verdict == verdict;
    if (!goes_on) runs.push_back(say("{} at {}", verbs[verdict], listed(std::exchange(run, {}))));
  }
  return joined(runs, ", then ");
}

std::string course_of_war(const Campaign& campaign) {
  if (campaign.battles_fought() == 0) return "No battle has yet been fought.";
  Per<Side, Share> raids;
  for (const Round& round : campaign.rounds) {
    for (const Side side : every<Side>()) {
      raids[side].of += static_cast<int>(round.raids[side] && round.raids[side]->outcome);
      raids[side].count += static_cast<int>(round.raids[side] && round.raids[side]->succeeded());
    }
  }
  const auto record = [&](Side side) {
    if (raids[side].of == 0) return std::string("never raided");
    const Counted all{raids[side].of, "raid"};
    if (raids[side].count == 0) return say("failed in {}", so_many_of(all.count, all));
    return say("brought off {}", so_many_of(raids[side].count, all));
  };
  return prose({say("{} {}.", army_name(campaign, Side::red), battles_in_order(campaign)),
                say("Its cavalry {}, and the enemy's {}.", record(Side::red), record(Side::black))});
}

std::string cost_of_war(const Campaign& campaign) {
  const Ledger& red = campaign.armies[Side::red].ledger;
  const Ledger& black = campaign.armies[Side::black].ledger;
  if (!red.lost.any() && !black.lost.any()) return {};
  return say("{} cost {} {} figures, of whom {} came back, and {} {}, of whom {} did.",
             campaign.outcome ? "In all it" : "So far it has", army_name(campaign, Side::red), red.lost, red.returned,
             army_name(campaign, Side::black), black.lost, black.returned);
}

// What a successful raid did to the battle that followed.
std::string consequence_of(const Campaign& campaign, const Round& round, Side raider) {
  const std::optional<RaidRecord>& raid = round.raids[raider];
  if (!raid || !raid->succeeded()) return {};
  const std::string victim = army_name(campaign, opponent(raider));
  switch (raid->kind) {
    case MissionKind::bridge: return say("The broken bridge held up the guns of {}.", victim);
    case MissionKind::railway:
      return say("The cut line held up part of the infantry of {}, and stopped its recruits.", victim);
    case MissionKind::wagons: return say("For want of the wagons, {} had no first volleys.", victim);
    case MissionKind::scouting: return say("The scouts' report laid open the plans of {}.", victim);
    case MissionKind::prisoners: break;
  }
  return {};
}

class Chronicler {
 public:
  Chronicler(Tale& tale, const History& history, const Campaign& campaign)
      : tale_(tale),
        history_(history),
        campaign_(campaign),
        episodes_(episodes_of(history)),
        noted_until_(tale.steps.first - Step{1}) {}

  void tell_round(RoundId id) {
    const Round& round = campaign_.rounds.at(id.index());
    const bool in_hand = id == campaign_.round_id();
    if (in_hand && campaign_.phase <= CampaignPhase::before_raid) return;
    tale_.sections.push_back({say("Round {}: {}", id, battle_in_brief(campaign_, id))});
    tell_raids(id);
    if (round.battle || campaign_.phase == CampaignPhase::fighting) tell_battle_of(id);
  }

  // Those of the battles alone, where a high roll is a good one.
  [[nodiscard]] const Per<Side, DiceTally>& dice() const { return dice_; }

  // Any that were pinned after the last episode.
  void add_last_notes() { add_notes(tale_.sections.back(), tale_.steps.last); }

 private:
  void add_notes(Section& section, Step until) {
    const std::vector<Note> notes = notes_in(history_, {noted_until_ + Step{1}, until});
    section.notes.insert(section.notes.end(), notes.begin(), notes.end());
    noted_until_ = std::max(noted_until_, until);
  }

  // With those on the step that carries its result back to the campaign.
  void add_notes_of_episode(Section& section, Stretch steps) {
    add_notes(section, std::min(steps.last + Step{1}, tale_.steps.last));
  }

  // The next episode's steps and its last state, if the log has one of that kind.
  std::optional<std::pair<Stretch, GameState>> take_episode(GameKind kind) {
    if (next_ >= episodes_.size()) return std::nullopt;
    const Stretch steps = episodes_[next_].steps;
    GameState state = history_.state_at(steps.last);
    if (state.episodes.empty() || state.episodes.front() != kind) return std::nullopt;
    ++next_;
    take_present_names(state, campaign_);
    return std::pair{steps, std::move(state)};
  }

  void tell_raids(RoundId id) {
    const Round& round = campaign_.rounds.at(id.index());
    Section section{"The raids", Section::Level::chapter};
    const std::optional<RaidRecord>& raid = round.raids[Side::red];
    std::string ours = raid_in_words(campaign_, round, Side::red);
    if (const auto episode = raid ? take_episode(GameKind::raid) : std::nullopt) {
      const auto& [steps, state] = *episode;
      if (awaits_own_result(state)) {
        ours = own_result_in_prose(campaign_, id, GameKind::raid);
      } else if (raid->outcome && raid->outcome != state.raid.value().outcome) {
        ours = prose({ours, "That is the player's correction."});
      } else {
        ours = raid_in_prose(history_, steps, state);
      }
      section.map = {MapKind::raid, steps.last, raid_name(campaign_, id)};
      add_notes_of_episode(section, steps);
    }
    const std::string his = raid_in_words(campaign_, round, Side::black);
    section.paragraphs = {
        prose({ours, consequence_of(campaign_, round, Side::red)}),
        prose({his.empty() ? "" : "Meanwhile " + his, consequence_of(campaign_, round, Side::black)})};
    tale_.sections.push_back(std::move(section));
  }

  void tell_battle_of(RoundId id) {
    const Round& round = campaign_.rounds.at(id.index());
    Section section{battle_name(campaign_, id), Section::Level::chapter};
    std::vector<std::string> mentions;
    std::string told = round.battle ? verdict_in_words(campaign_, id) : "";
    if (const auto episode = take_episode(GameKind::battle)) {
      const auto& [steps, state] = *episode;
      const Battle& battle = state.battle.value();
      if (awaits_own_result(state)) {
        told = prose({"It was fought by the player's own rules.", told});
      } else if (round.battle && battle.verdict != round.battle->verdict) {
        told = prose({battle_in_prose(history_, steps, state), "The player later corrected the result.", told});
      } else {
        told = battle_in_prose(history_, steps, state);
      }
      const Per<Side, DiceTally> dice = dice_in(history_, steps, state);
      for (const Side side : every<Side>()) {
        std::ranges::copy(mentions_in(state, side, 1), std::back_inserter(mentions));
        std::ranges::transform(dice_[side], dice[side], dice_[side].begin(), std::plus{});
      }
      section.map = {map_kind_for(battle), steps.last, section.heading};
      add_notes_of_episode(section, steps);
    }
    section.paragraphs = {told, prose(mentions)};
    if (round.battle) tell_aftermath(section, id);
    tale_.sections.push_back(std::move(section));
  }

  void tell_aftermath(Section& section, RoundId id) const {
    const Round& round = campaign_.rounds.at(id.index());
    section.paragraphs.push_back(
        prose({toll_in_words(campaign_, round), recovery_in_words(campaign_, round, Side::red),
               recovery_in_words(campaign_, round, Side::black), succession_in_words(*round.battle)}));
    for (const Side side : every<Side>()) {
      const std::vector<std::string> gazette = gazette_of(campaign_, id, side);
      if (!gazette.empty())
        section.paragraphs.push_back(say("Gazetted in {}: {}", army_name(campaign_, side), prose(gazette)));
    }
  }

  Tale& tale_;
  const History& history_;
  const Campaign& campaign_;
  std::vector<Episode> episodes_;
  std::size_t next_ = 0;
  Step noted_until_;
  Per<Side, DiceTally> dice_;
};

std::string honours_of(const Campaign& campaign, const CampaignUnit& unit) {
  std::vector<std::string> honours;
  for (const Honour& honour : unit.honours) honours.push_back(honour_in_words(campaign, honour));
  return listed(honours);
}

std::string deeds_of(const Campaign& campaign, const CampaignUnit& unit) {
  std::vector<std::string> deeds;
  for (const Honour& honour : unit.honours)
    deeds.push_back(honour.kind == HonourKind::awarded ? deed_in_words(campaign, honour)
                                                       : honour_in_words(campaign, honour));
  return listed(deeds);
}

Section most_honoured(const Campaign& campaign) {
  constexpr std::size_t most_a_side = 3;
  Section section{"The most honoured"};
  for (const Side side : every<Side>()) {
    const CampaignArmy& army = campaign.armies[side];
    std::vector<UnitId> ids;
    for (UnitId id; army.knows(id); ++id.number) {
      if (!army.unit(id).honours.empty()) ids.push_back(id);
    }
    std::ranges::stable_sort(ids, std::greater{}, [&](UnitId id) { return army.unit(id).honours.size(); });
    std::vector<std::string> sentences;
    for (const UnitId id : std::span(ids).first(std::min(ids.size(), most_a_side)))
      sentences.push_back(say("{} {}.", army.listed(id).name, deeds_of(campaign, army.unit(id))));
    if (!sentences.empty())
      section.paragraphs.push_back(say("For {}: {}", army_name(campaign, side), prose(sentences)));
  }
  if (section.paragraphs.empty()) section.paragraphs = {"No regiment has won an honour."};
  return section;
}

Section regiments_of(const Campaign& campaign, Side side) {
  const CampaignArmy& army = campaign.armies[side];
  Tabulation table{{"Regiment", "Now", "History", "Honours"}};
  for (UnitId id; army.knows(id); ++id.number) {
    const Unit& listed = army.listed(id);
    const CampaignUnit& unit = army.unit(id);
    table.rows.push_back(
        {say("{} ({})", listed.name, lettered_number(side, listed.number)),
         unit.merged ? "merged" : say("{}, {} of {}", listed.quality, unit.present.figures, listed.strength.figures),
         joined(history_in_words(campaign, {side, id}), " "), capitalised(honours_of(campaign, unit))});
  }
  return {.heading = capitalised(army_name(campaign, side)),
          .level = Section::Level::chapter,
          .paragraphs = {say("The ledger: {}.", ledger_in_words(army))},
          .table = std::move(table)};
}

}  // namespace

std::string own_result_in_prose(const Campaign& campaign, RoundId id, GameKind kind) {
  const Round& round = campaign.rounds.at(id.index());
  if (kind == GameKind::raid)
    return prose({"The raid was played by the player's own rules.", raid_in_words(campaign, round, Side::red)});
  return prose({"The battle was fought by the player's own rules.", round.battle ? verdict_in_words(campaign, id) : "",
                round.battle ? toll_in_words(campaign, round) : ""});
}

void tell_campaign(Tale& tale, const History& history, const GameState& state) {
  const Campaign& campaign = state.campaign.value();
  const std::string front = say("The front is at {}.", campaign.town(campaign.front).name);
  tale.summary = {prose({who_warred(campaign), course_of_war(campaign)}),
                  prose({campaign.outcome ? war_verdict_in_words(campaign) : front, cost_of_war(campaign)})};
  tale.sections.push_back({.heading = "The road",
                           .paragraphs = {road_in_words(campaign)},
                           .map = Illustration{MapKind::theatre, tale.steps.last, "The road"}});

  Chronicler chronicler(tale, history, campaign);
  for (RoundId id; id <= campaign.round_id(); ++id.number) chronicler.tell_round(id);
  chronicler.add_last_notes();

  tale.sections.push_back(most_honoured(campaign));
  tale.sections.push_back(
      battle_dice_section(chronicler.dice(), {{army_name(campaign, Side::red), army_name(campaign, Side::black)}}));
  tale.sections.push_back({"The regiments"});
  for (const Side side : every<Side>()) tale.sections.push_back(regiments_of(campaign, side));
}

}  // namespace vedette::telling
