// A battle's record in sentences: who meant what, what decided it, and who did most.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/files/encoding.hpp"
#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

std::string general_of(const GameState& state, Side side) {
  const Battle& battle = state.battle.value();
  const std::vector<Commander>& commanders = battle.forces[side].army.commanders;
  const auto chief = std::ranges::find(commanders, CommanderRank::c_in_c, &Commander::rank);
  if (chief != commanders.end() && !is_formation(chief->name)) return within_sentence(chief->name);
  if (state.campaign && side == Side::black) return within_sentence(state.campaign->chief.name);
  return say("the C.O. of {}", army_in(battle, side));
}

std::string objectives_held(const Battle& battle, Side side) {
  std::vector<std::string> held;
  const std::vector<Objective>& objectives = scenario_of(battle).objectives;
  for (std::size_t i = 0; i < objectives.size(); ++i) {
    if (counts_for(battle, i) == side) held.push_back(objectives[i].name);
  }
  return listed(held);
}

bool is_beaten(const GameState& state, Side side) { return units_from_defeat(*state.battle, *state.rules, side) <= 0; }

// Empty if the state alone does not say: the player may have declared the result.
std::string cause_of_victory(const GameState& state, Side winner) {
  const Battle& battle = state.battle.value();
  const Side loser = opponent(winner);
  const Force& beaten = battle.forces[loser];
  if (is_beaten(state, loser))
    return say(", when {} had lost {} of its {}", army_in(battle, loser), beaten.units_lost(),
               Counted{count_of(beaten.units), "unit"});
  if (!battle.engagement || objectives_held(battle, winner).empty()) return {};
  const std::string against = objectives_held(battle, loser);
  return say(", holding {}{}", objectives_held(battle, winner),
             against.empty() ? "" : say(" while {} held {}", army_in(battle, loser), against));
}

struct Mention {
  int merit = 0;
  std::string sentence;
};

Mention mention_of(const GameState& state, UnitRef unit) {
  constexpr int worth_of_feat = 10;
  const Battle& battle = state.battle.value();
  const UnitState& now = battle.state(unit);
  Mention mention{now.inflicted.value};
  std::vector<std::string> deeds;
  if (now.inflicted.any()) deeds.push_back(say("accounted for {} of the enemy", now.inflicted));
  const auto add = [&](std::string deed) {
    deeds.push_back(std::move(deed));
    mention.merit += worth_of_feat;
  };
  for (std::string& feat : feats_of(battle, unit)) add(std::move(feat));
  for (std::size_t i = 0; battle.positions && battle.verdict && i < battle.engagement->claims.size(); ++i) {
    if (unit_holding(battle, *state.rules, i) == unit)
      add(say("held {} at the end", scenario_of(battle).objectives[i].name));
  }
  const Figures mustered = battle.unit(unit).strength.figures;
  const Figures lost = mustered - now.strength.figures;
  if (battle.verdict && now.morale == Morale::steady && lost * 3 >= mustered)
    add(say("ended the day in good order, though it had lost {} of its {} men", lost, mustered));
  mention.sentence = say("{} {}.", unit_in(battle, unit), listed(deeds));
  return mention;
}

}  // namespace

std::string plan_for_readers(const BattlePlan& plan) {
  std::string words = scheme_in_words(plan);
  replace_every(words, "your ", "Red's ");
  return words;
}

std::string army_in(const Battle& battle, Side side) {
  const std::string& name = battle.forces[side].army.name;
  if (name.empty() || name == battle.forces[opponent(side)].army.name) return std::string(printable(side));
  return army_in_sentence(name);
}

std::string unit_in(const Battle& battle, UnitRef unit) {
  return say("{} ({})", battle.unit(unit).name, lettered_number(unit.side, battle.unit(unit).number));
}

std::string_view round_word(const Battle& battle) { return battle.system == System::card_driven ? "sequence" : "move"; }

std::vector<std::string> feats_of(const Battle& battle, UnitRef unit, Range sequences) {
  constexpr Per<FeatKind, std::string_view> verbs{names("took the guns of", "broke a charge by", "routed")};
  Per<FeatKind, std::vector<std::string>> victims;
  for (const Feat& feat : battle.full ? std::span(battle.full->feats) : std::span<const Feat>{}) {
    if (feat.by != unit || feat.sequence < sequences.low || feat.sequence > sequences.high) continue;
    const std::string victim = unit_in(battle, feat.against);
    if (std::ranges::count(victims[feat.kind], victim) == 0) victims[feat.kind].push_back(victim);
  }
  std::vector<std::string> clauses;
  for (const FeatKind kind : every<FeatKind>()) {
    if (!victims[kind].empty()) clauses.push_back(say("{} {}", verbs[kind], listed(victims[kind])));
  }
  return clauses;
}

std::string intention_of(const GameState& state, Side side) {
  const Battle& battle = state.battle.value();
  const Force& force = battle.forces[side];
  if (!force.plan || !force.plan->order) return {};
  if (!battle.full) return say("The cards ordered {} to {}.", army_in(battle, side), *force.plan->order);
  const Mind& mind = battle.full->sides[side].mind;
  if (mind.plans_told == 0)
    return say("{} was ordered to {}, but how is still a secret.", army_in(battle, side), *force.plan->order);
  std::string words = say("{}, {} and of {} ability, meant to {}.", general_of(state, side), mind.temper,
                          force.army.calibre, plan_for_readers(mind.plans.at(0)));
  if (const BattlePlan& last = mind.plans.at(mind.plans_told - 1); last != mind.plans[0])
    words += say(" By sequence {} the plan was to {}.", last.from_sequence, plan_for_readers(last));
  return words;
}

std::string decision_of(const GameState& state) {
  const Battle& battle = state.battle.value();
  if (battle.sequence == 0) return "The fighting has not begun.";
  const std::string when =
      say("in {} {}, at {}", round_word(battle), battle.sequence, clock_face(time_of_day(battle, *state.rules)));
  if (!battle.verdict) return say("The battle is still undecided {}.", when);
  const std::string reason = battle.news.empty() ? "" : battle.news.front();
  const std::optional<Side> winner = winner_of(*battle.verdict);
  if (reason == declared_by_player) {
    if (!winner) return say("It was declared a draw {}.", when);
    return say("{} was declared the winner {}.", army_in(battle, *winner), when);
  }
  if (!winner) {
    if (is_beaten(state, Side::red) && is_beaten(state, Side::black))
      return say("Both armies broke together {}, and it was a draw.", when);
    const std::string red = battle.engagement ? objectives_held(battle, Side::red) : "";
    if (!red.empty() && !objectives_held(battle, Side::black).empty())
      return say("It ended in a draw {}, with {} holding {} and {} holding {}.", when, army_in(battle, Side::red), red,
                 army_in(battle, Side::black), objectives_held(battle, Side::black));
    return say("It ended in a draw {}. The log's last word: “{}”", when, reason);
  }
  const std::string cause = cause_of_victory(state, *winner);
  return say("{} won {}{}.{}", army_in(battle, *winner), when, cause,
             cause.empty() ? say(" The log's last word: “{}”", reason) : "");
}

std::vector<std::string> mentions_in(const GameState& state, Side side, std::size_t most) {
  const Battle& battle = state.battle.value();
  std::vector<Mention> mentions;
  for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
    if (Mention mention = mention_of(state, unit); mention.merit > 0) mentions.push_back(std::move(mention));
  }
  std::ranges::stable_sort(mentions, std::greater{}, &Mention::merit);
  std::vector<std::string> sentences;
  for (const Mention& mention : mentions) {
    // One that did under half of what the best did is not distinguished.
    if (sentences.size() < most && mention.merit * 2 >= mentions.front().merit) sentences.push_back(mention.sentence);
  }
  return sentences;
}

}  // namespace vedette::telling
