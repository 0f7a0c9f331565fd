// A battle told by its sequences, from how the state differs at the two ends of each.
#include <algorithm>
#include <utility>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

// One sequence, or several in which nothing stood out.
struct Bout {
  int from = 0, to = 0;  // its sequences
  Stretch steps;
  Battle before, after;
  Minutes clock;                           // as it began
  std::vector<std::string> openings = {};  // sentences on what was new as it began
  std::vector<std::string> moments = {};   // and on what stood out in it
  bool has_notes = false;

  [[nodiscard]] bool is_quiet() const { return moments.empty() && !has_notes; }
  [[nodiscard]] Figures lost_by(UnitRef unit) const {
    return std::max(Figures{}, before.state(unit).strength.everyone() - after.state(unit).strength.everyone());
  }
  [[nodiscard]] Figures lost_by(Side side) const {
    Figures lost;
    for (UnitRef unit{side}; after.knows(unit); ++unit.id.number) lost += lost_by(unit);
    return lost;
  }
};

std::string units_in(const Battle& battle, const std::vector<UnitRef>& units) {
  constexpr std::size_t most_named = 4;
  if (units.size() > most_named) return say("{} units of {}", units.size(), army_in(battle, units.front().side));
  std::vector<std::string> named;
  named.reserve(units.size());
  for (const UnitRef unit : units) named.push_back(unit_in(battle, unit));
  return listed(named);
}

// Empty if none of the side's commanders fell between the two.
std::string falls_between(const Battle& before, const Battle& after, Side side) {
  std::vector<std::string> fallen;
  for (const CommanderId id : after.forces[side].fallen) {
    const Commander& commander = after.forces[side].army.commanders.at(id.index());
    if (before.forces[side].has_fallen(id)) continue;
    const std::string name = within_sentence(commander.name);
    if (commander.rank == CommanderRank::c_in_c) {
      fallen.insert(fallen.begin(), say("its commander-in-chief ({})", name));
    } else {
      fallen.push_back(is_formation(name) ? "the commander of " + name : name);
    }
  }
  return fallen.empty() ? "" : say("{} lost {}.", army_in(after, side), listed(fallen));
}

// The player may have renamed things since.
Battle named_as(Battle battle, const Battle& last) {
  for (const Side side : every<Side>()) {
    Army& army = battle.forces[side].army;
    army.name = last.forces[side].army.name;
    for (std::size_t i = 0; i < army.units.size(); ++i) army.units[i].name = last.forces[side].army.units.at(i).name;
  }
  if (battle.engagement && last.engagement) battle.engagement->scenario = last.engagement->scenario;
  return battle;
}

template <class Test>
std::vector<UnitRef> units_that(const Battle& battle, Side side, Test test) {
  std::vector<UnitRef> units;
  for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
    if (test(unit)) units.push_back(unit);
  }
  return units;
}

// Arrivals and reserves come in the step that opens a sequence, so they show at the end of the one before.
std::vector<std::string> openings_after(const Bout& previous) {
  const Battle& before = previous.before;
  const Battle& after = previous.after;
  std::vector<std::string> sentences;
  for (const Side side : every<Side>()) {
    const auto arrived = units_that(after, side, [&](UnitRef unit) {
      return reinforcement_of(before, unit) != nullptr && after.state(unit).on_field();
    });
    if (!arrived.empty()) sentences.push_back(say("{} came up.", units_in(after, arrived)));
    if (!after.full) continue;
    const auto committed = units_that(after, side, [&](UnitRef unit) {
      return before.state(unit).on_field() && is_in_reserve(before, unit) && after.state(unit).on_field() &&
             !is_in_reserve(after, unit);
    });
    if (!committed.empty())
      sentences.push_back(say("{} threw in its reserve, {}.", army_in(after, side), units_in(after, committed)));
  }
  return sentences;
}

void add_objectives_taken(Bout& bout, const BattleRules& rules) {
  const Battle& after = bout.after;
  if (!after.engagement || !bout.before.engagement) return;

  for (std::size_t i = 0; i < std::min(after.engagement->claims.size(), bout.before.engagement->claims.size()); ++i) {
    const std::optional<Side> was = bout.before.engagement->claims[i].holder;
    const std::optional<Side> holder = after.engagement->claims[i].holder;
    if (!holder || holder == was) continue;
    const std::string& name = scenario_of(after).objectives[i].name;
    const std::optional<UnitRef> unit = unit_holding(after, rules, i);
    const std::string taker = unit ? unit_in(after, *unit) : army_in(after, *holder);
    bout.moments.push_back(was ? say("{} wrested {} from the enemy.", taker, name) : say("{} took {}.", taker, name));
  }
}

void add_units_gone(Bout& bout, Side side) {
  const Battle& after = bout.after;
  const auto has_gone = [&](UnitRef unit) {
    return bout.before.state(unit).on_field() && !after.state(unit).on_field();
  };
  std::vector<UnitRef> marched;
  std::vector<UnitRef> broke;
  for (const UnitRef unit : units_that(after, side, has_gone)) {
    if (after.forces[side].has_marched_off(unit.id)) {
      marched.push_back(unit);
    } else if (!after.state(unit).strength.figures.any()) {
      bout.moments.push_back(say("{} fell to the last man.", unit_in(after, unit)));
    } else {
      broke.push_back(unit);
    }
  }
  if (broke.size() == 1) {
    bout.moments.push_back(say("{} left the field, with {} of its {} men.", unit_in(after, broke[0]),
                               after.state(broke[0]).strength.figures, after.unit(broke[0]).strength.figures));
  } else if (!broke.empty()) {
    bout.moments.push_back(say("{} left the field.", units_in(after, broke)));
  }
  if (!marched.empty()) bout.moments.push_back(say("{} marched off in good order.", units_in(after, marched)));
}

// Wings are named as Red sees them.
std::string where_wing_is(Side side, Wing wing) {
  if (wing == Wing::centre) return "in the centre";
  return say("{} Red's {}", side == Side::red ? "on" : "opposite", wing);
}

void find_moments(Bout& bout, const BattleRules& rules) {
  const Battle& after = bout.after;
  for (const UnitRef unit : after.all_units()) {
    const std::vector<std::string> feats = feats_of(after, unit, {bout.from, bout.to});
    if (!feats.empty()) bout.moments.push_back(say("{} {}.", unit_in(after, unit), listed(feats)));
  }
  add_objectives_taken(bout, rules);
  for (const Side side : every<Side>()) {
    if (std::string falls = falls_between(bout.before, after, side); !falls.empty())
      bout.moments.push_back(std::move(falls));
    add_units_gone(bout, side);
    std::vector<std::string> wings;
    for (const Wing wing : every<Wing>()) {
      if (after.full && after.full->sides[side].beaten_in[wing] == bout.from)
        wings.push_back(where_wing_is(side, wing));
    }
    if (!wings.empty()) bout.moments.push_back(say("{} began to give way {}.", army_in(after, side), listed(wings)));
  }
}

bool has_entry(std::span<const LogEntry> log, std::initializer_list<Rule> rules) {
  return std::ranges::any_of(log, [&](const LogEntry& entry) { return std::ranges::count(rules, entry.rule) > 0; });
}

// The steps at which each sequence began.
std::vector<Step> sequence_starts(const History& history, Stretch steps) {
  std::vector<Step> starts;
  for (const LogEntry& entry : log_in(history, steps)) {
    if (entry.rule == Rule::sequence) starts.push_back(entry.step);
  }
  return starts;
}

// The step that begins the battle may also turn a joker, whose losses belong to the first sequence.
GameState state_as_battle_began(const History& history, Step start) {
  GameState state = history.state_at(start);
  const std::optional<Battle> before = history.state_at(std::max(start - Step{1}, Step{})).battle;
  for (const Side side : every<Side>()) {
    for (UnitRef unit{side}; before && before->knows(unit) && state.battle.value().knows(unit); ++unit.id.number)
      state.battle->state(unit).strength = before->state(unit).strength;
  }
  return state;
}

std::vector<Bout> bouts_of(const History& history, Stretch steps, const std::vector<Step>& starts,
                           const GameState& last) {
  std::vector<Bout> bouts;
  bool volleys_fired = false;
  GameState state = starts.empty() ? last : state_as_battle_began(history, starts.front());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const Stretch own{starts[i] + Step{1}, i + 1 < starts.size() ? starts[i + 1] : steps.last};
    GameState next = history.state_at(own.last);
    const int sequence = static_cast<int>(i) + 1;
    Bout bout{sequence,
              sequence,
              own,
              named_as(state.battle.value(), last.battle.value()),
              named_as(next.battle.value(), *last.battle),
              time_of_day(*state.battle, *state.rules)};
    if (!bouts.empty()) bout.openings = openings_after(bouts.back());
    if (!volleys_fired && has_entry(log_in(history, own), {Rule::musketry})) {
      volleys_fired = true;
      bout.openings.emplace_back("The first volleys were fired.");
    }
    find_moments(bout, *last.rules);
    bout.has_notes = !notes_in(history, own).empty();
    bouts.push_back(std::move(bout));
    state = std::move(next);
  }
  return bouts;
}

std::vector<Bout> with_quiet_ones_joined(std::vector<Bout> bouts) {
  std::vector<Bout> joined;
  for (Bout& bout : bouts) {
    if (joined.empty() || !joined.back().is_quiet() || !bout.is_quiet() || !bout.openings.empty()) {
      joined.push_back(std::move(bout));
      continue;
    }
    joined.back().to = bout.to;
    joined.back().steps.last = bout.steps.last;
    joined.back().after = std::move(bout.after);
  }
  return joined;
}

// Whoever dealt or took most of the bout's losses, if one did.
std::string brunt_of(const Bout& bout, Side worse) {
  constexpr Figures worth_naming{6};
  const Battle& battle = bout.after;
  const auto dealt = [&](UnitRef unit) { return battle.state(unit).inflicted - bout.before.state(unit).inflicted; };
  const UnitRef deadliest = std::ranges::max(battle.all_units(), {}, dealt);
  if (dealt(deadliest) >= worth_naming && deadliest.side != worse && dealt(deadliest) * 2 > bout.lost_by(worse))
    return say("{} of those fell to {}.", dealt(deadliest) >= bout.lost_by(worse) ? "All" : "Most",
               unit_in(battle, deadliest));
  const UnitRef worst = std::ranges::max(
      battle.all_units(), {}, [&](UnitRef unit) { return unit.side == worse ? bout.lost_by(unit) : Figures{}; });
  if (worst.side != worse || bout.lost_by(worst) < worth_naming) return {};
  return say("{} bore the brunt, and lost {}.", unit_in(battle, worst), bout.lost_by(worst));
}

std::string losses_in(const Bout& bout, std::span<const LogEntry> log) {
  const Battle& battle = bout.after;
  const Per<Side, Figures> lost{{bout.lost_by(Side::red), bout.lost_by(Side::black)}};
  const bool gunfire = has_entry(log, {Rule::roundshot, Rule::templates});
  const bool close = has_entry(log, {Rule::musketry, Rule::melee});
  if (!lost[Side::red].any() && !lost[Side::black].any())
    return gunfire || close ? "There was firing, but nobody fell." : "Not a shot was fired.";

  const Side worse = lost[Side::red] >= lost[Side::black] ? Side::red : Side::black;
  const std::string better = army_in(battle, opponent(worse));
  const Figures fewer = lost[opponent(worse)];
  const Counted more{lost[worse].value, "figure"};
  std::string words;
  if (!fewer.any()) {
    words = say("{} lost nobody, and {} {}.", better, army_in(battle, worse), more);
  } else if (fewer * 4 > lost[worse] * 3 || lost[worse] - fewer <= Figures{2}) {
    words =
        say("Losses were about even: {} for {}, and {} for {}.", fewer, better, lost[worse], army_in(battle, worse));
  } else {
    words =
        say("{} had the better of it, losing {} while {} lost {}.", better, fewer, army_in(battle, worse), lost[worse]);
  }
  return prose({gunfire && !close ? "Only the guns were in action." : "", words, brunt_of(bout, worse)});
}

std::string sequences_in(const Bout& bout) {
  const std::string_view round = round_word(bout.after);
  if (bout.from == bout.to) return say("{} {}", round, bout.from);
  return say("{}s {} {} {}", round, bout.from, bout.to == bout.from + 1 ? "and" : "to", bout.to);
}

Section chapter_of(const History& history, const Bout& bout) {
  std::vector<std::string> sentences = bout.openings;
  sentences.insert(sentences.end(), bout.moments.begin(), bout.moments.end());
  Section section{capitalised(say("{}, from {}", sequences_in(bout), clock_face(bout.clock))),
                  Section::Level::chapter,
                  {prose(sentences), losses_in(bout, log_in(history, bout.steps))}};
  if (bout.after.positions)
    section.map = {MapKind::field, bout.steps.last, capitalised(sequences_in(bout)), bout.steps.first - Step{1}};
  section.notes = notes_in(history, bout.steps);
  return section;
}

// With its officers, less the posts that are vacant.
Figures figures_of(const Force& force) {
  Figures sum;
  for (std::size_t i = 0; i < force.units.size(); ++i) {
    sum += force.army.units[i].strength.everyone();
    if (force.units[i].vacancies) sum -= Figures{head_count(*force.units[i].vacancies)};
  }
  return sum;
}

std::string who_fought(const Battle& battle) {
  const auto army = [&](Side side) {
    return say("{}, with {} in {}", with_its_side(army_in(battle, side), side),
               Counted{figures_of(battle.forces[side]).value, "figure"},
               Counted{count_of(battle.forces[side].units), "unit"});
  };
  return say("{}, {} {}.", army(Side::red), battle.verdict ? "fought" : "faced", army(Side::black));
}

// The sequence in which the loser fell furthest behind, if that was by much.
std::string hardest_blow(const std::vector<Bout>& bouts, const Battle& battle) {
  constexpr Figures telling_margin{5};
  if (bouts.empty() || !battle.verdict || battle.verdict == Verdict::draw) return {};
  const Side loser = opponent(winner_of(*battle.verdict).value());
  const auto margin = [&](const Bout& bout) { return bout.lost_by(loser) - bout.lost_by(opponent(loser)); };
  const Bout& worst = *std::ranges::max_element(bouts, {}, margin);
  if (margin(worst) < telling_margin) return {};
  const Figures dealt = worst.lost_by(opponent(loser));
  return prose({say("The hardest blow fell in {}, when {} lost {} figures to the enemy's {}.", sequences_in(worst),
                    army_in(battle, loser), worst.lost_by(loser), dealt.any() ? std::to_string(dealt.value) : "none"),
                brunt_of(worst, loser)});
}

std::string cost_of(const Battle& battle) {
  if (battle.sequence == 0) return {};
  std::vector<std::string> sentences;
  for (const Side side : every<Side>()) {
    const Losses losses = losses_of(battle.forces[side]);
    std::vector<std::string> parts;
    for (const Counted& part : {Counted{losses.figures.value, "man", "men"}, Counted{losses.officers, "officer"},
                                Counted{losses.generals, "general"}}) {
      if (part.count > 0) parts.push_back(printable(part));
    }
    sentences.push_back(
        say("{} {} {}{}.", army_in(battle, side), battle.verdict ? "lost" : "has lost",
            parts.empty() ? "nobody" : listed(parts),
            losses.units > 0 ? say(", with {} driven from the field", Counted{losses.units, "unit"}) : ""));
  }
  return "In all, " + within_sentence(prose(sentences));
}

std::string stakes_of(const Battle& battle) {
  if (!battle.engagement || scenario_of(battle).objectives.empty()) return {};
  std::vector<std::string> objectives;
  for (const Objective& objective : scenario_of(battle).objectives) objectives.push_back(objective.name);
  return say("The armies fought for {}.", listed(objectives));
}

Section opening_of(const History& history, Stretch steps, const Battle& battle) {
  Section section{"The armies deploy", Section::Level::chapter};
  if (battle.engagement) {
    section.paragraphs.push_back(prose(
        {stakes_of(battle), say("The battle could last {}.", Counted{scenario_of(battle).sequences, "sequence"})}));
    section.map = {map_kind_for(battle), steps.last, section.heading};
  }
  std::vector<std::string> sentences;
  for (const Side side : every<Side>()) {
    const auto awaited =
        units_that(battle, side, [&](UnitRef unit) { return reinforcement_of(battle, unit) != nullptr; });
    if (!awaited.empty()) sentences.push_back(say("{} had yet to come up.", units_in(battle, awaited)));
    const auto reserve = units_that(battle, side, [&](UnitRef unit) {
      return battle.plan(unit) != nullptr && battle.plan(unit)->reserve && battle.state(unit).on_field();
    });
    if (!reserve.empty())
      sentences.push_back(say("{} kept {} in reserve.", army_in(battle, side), units_in(battle, reserve)));
    if (!battle.is_automatic(side)) sentences.push_back(say("{} was commanded by the player.", army_in(battle, side)));
  }
  section.paragraphs.push_back(prose(sentences));
  section.notes = notes_in(history, steps);
  return section;
}

// On the field, each plan of the enemy's that has been told has its map.
void add_plans(Tale& tale, const Battle& battle, const std::vector<Step>& starts) {
  const Side side = opponent(players_side(battle));
  if (!battle.positions || starts.empty() || battle.full.value().sides[side].mind.plans_told == 0) return;
  const Mind& mind = battle.full->sides[side].mind;
  tale.sections.push_back({"What he meant to do"});
  for (const BattlePlan& plan : std::span(mind.plans).first(mind.plans_told)) {
    if (plan.from_sequence < 1 || plan.from_sequence > count_of(starts)) continue;
    const std::string caption = say("{}'s plan, from sequence {}", side, plan.from_sequence);
    tale.sections.push_back({caption,
                             Section::Level::chapter,
                             {say("It was to {}.", plan_for_readers(plan))},
                             Illustration{MapKind::plan, starts[plan.from_sequence - 1], caption, {}, side, plan}});
  }
}

Section dispatches_of(const GameState& state) {
  constexpr std::size_t most_a_side = 3;
  Section section{"Mentioned in dispatches"};
  for (const Side side : every<Side>()) {
    const std::vector<std::string> mentions = mentions_in(state, side, most_a_side);
    if (!mentions.empty())
      section.paragraphs.push_back(say("For {}: {}", army_in(*state.battle, side), prose(mentions)));
  }
  if (section.paragraphs.empty()) section.paragraphs = {"The record singles out no regiment."};
  return section;
}

}  // namespace

std::string battle_in_prose(const History& history, Stretch steps, const GameState& state) {
  const Battle& battle = state.battle.value();
  const std::vector<Bout> bouts = bouts_of(history, steps, sequence_starts(history, steps), state);
  std::vector<std::string> sentences{stakes_of(battle), intention_of(state, Side::black), hardest_blow(bouts, battle),
                                     decision_of(state)};
  for (const Side side : every<Side>()) {
    if (!bouts.empty()) sentences.push_back(falls_between(bouts.front().before, battle, side));
  }
  return prose(sentences);
}

void tell_battle(Tale& tale, const History& history, const GameState& state) {
  const Battle& battle = state.battle.value();
  const std::vector<Step> starts = sequence_starts(history, tale.steps);
  std::vector<Bout> bouts = bouts_of(history, tale.steps, starts, state);
  tale.summary = {prose({who_fought(battle), intention_of(state, opponent(players_side(battle)))}),
                  prose({hardest_blow(bouts, battle), decision_of(state), cost_of(battle)})};

  tale.sections.push_back({battle.system == System::card_driven ? "Sequence by sequence" : "Move by move"});
  tale.sections.push_back(opening_of(history, {tale.steps.first, starts.empty() ? tale.steps.last : starts.front()},
                                     bouts.empty() ? battle : bouts.front().before));
  if (state.campaign && state.campaign->hurried && !battle.is_automatic(Side::red))
    tale.sections.back().paragraphs.emplace_back("The player left Vedette to finish the battle for him.");
  for (const Bout& bout : with_quiet_ones_joined(std::move(bouts))) {
    if (bout.steps.first <= bout.steps.last) tale.sections.push_back(chapter_of(history, bout));
  }
  tale.sections.push_back(dispatches_of(state));

  tale.sections.push_back(battle_dice_section(dice_in(history, tale.steps, state),
                                              {{army_in(battle, Side::red), army_in(battle, Side::black)}}));
  add_plans(tale, battle, starts);
  for (Section& section : orders_of_battle(battle)) tale.sections.push_back(std::move(section));
  tale.sections.push_back(strengths_on_field(battle));
  tale.sections.push_back(officers_who_fell(battle));
}

}  // namespace vedette::telling
