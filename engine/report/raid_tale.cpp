// A raid told by its turns, from what each step changed.
#include <algorithm>
#include <utility>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/report/tellers.hpp"

namespace vedette::telling {
namespace {

Men living_in(const Raid& raid) {
  if (!raid.mission) return raid.troopers;
  return men_in_the_field(raid) + men_home(raid);
}

// "in a wood in square 10", "near Pike's farm, in square 7".
std::string whereabouts_of(const Raid& raid) {
  const Map& map = *raid.scenario.map;
  for (const Feature& feature : map.features) {
    if (feature.name && square_of(feature.at) == raid.square())
      return say("near {}, in square {}", *feature.name, raid.square());
  }
  // In the article's raid, woods and hills are only scenery, and are not drawn just where they are.
  if (raid.mission && feature_at(map, FeatureKind::wood, raid.at()) != nullptr)
    return say("in a wood in square {}", raid.square());
  if (raid.mission && feature_at(map, FeatureKind::hill, raid.at()) != nullptr)
    return say("on a hill in square {}", raid.square());
  return say("in square {}", raid.square());
}

struct ToldTurn {
  int number = 0;
  Stretch steps;
  std::vector<std::string> sentences = {};
  std::optional<Square> halt = {};  // if all that it did was to end there, unpursued
};

struct Fight {
  int turn = 0;
  Square square;
  bool won = false;
  Men lost;
};

// Goes through the raid step by step, and notes what befell the raiders.
class RaidReader {
 public:
  RaidReader(const History& history, Stretch steps) {
    GameState state = history.state_at(steps.first);
    turns.push_back({0, {steps.first, steps.first}});
    for (Step step = steps.first + Step{1}; step <= steps.last; step += Step{1}) {
      const Raid before = state.raid.value();
      history.advance(state, step);
      if (before.turn != turns.back().number) turns.push_back({before.turn, {step, step}});
      turns.back().steps.last = step;
      if (before.turn > 0) read_step(before, state.raid.value(), state.rules->raid);
    }
  }

  std::vector<ToldTurn> turns;  // from turn 0, which is the setting out
  std::vector<Fight> fights;
  std::vector<std::string> deeds;  // "burned the bridge"; only the first has the verb, since they share it
  int forces_met = 0, highest_alarm_raised = 0, alarm_rose_on = 0;

  [[nodiscard]] int fights_won() const { return static_cast<int>(std::ranges::count(fights, true, &Fight::won)); }

 private:
  template <class... Args>
  void tell(Wording<Args...> wording, const Args&... args) {
    turns.back().sentences.push_back(say<Args...>(wording, args...));
  }

  static std::string unseen_in(Square square) {
    return say("In square {} they found the enemy, and were not seen.", square);
  }

  void read_step(const Raid& before, const Raid& after, const RaidRules& rules) {
    if (before.mission) read_orders(*before.mission, after.mission.value());
    read_scouting(before, after, rules);
    read_end_of_meeting(before, after);
    read_tasks(before, after);
    if (after.phase == RaidPhase::unseen && (before.phase != RaidPhase::unseen || before.square() != after.square()))
      turns.back().sentences.push_back(unseen_in(after.square()));
    if (after.phase == RaidPhase::facing && !met_at_) read_meeting(after, rules);
    if (before.pursuer() != nullptr && after.pursuer() == nullptr && !met_at_ && !after.outcome &&
        after.incidents.size() == before.incidents.size())
      tell("They shook off the pursuit.");
    if (after.mission && after.mission->alarm > highest_alarm_raised) {
      highest_alarm_raised = after.mission->alarm;
      alarm_rose_on = before.turn;
      if (highest_alarm_raised == 1) tell("The alarm was raised.");
      if (highest_alarm_raised > 1) tell("The alarm rose to {}.", highest_alarm_raised);
    }
    if (after.turn != before.turn || (after.outcome && !before.outcome)) read_end_of_turn(after);
  }

  void read_orders(const MissionState& before, const MissionState& after) {
    if (after.detachments.size() > before.detachments.size()) {
      const Detachment& party = after.detachments.back();
      if (party.errand == DetachedAs::decoy)
        tell("{} men rode off to square {} as a decoy.", party.men, square_of(party.goal));
      if (party.errand == DetachedAs::rearguard) tell("{} men stayed behind as a rearguard.", party.men);
      if (party.errand == DetachedAs::homeward) tell("{} men were sent home.", party.men);
    }
    if (after.spurred && !before.spurred) tell("They spurred their horses.");
    if (after.farms_used.size() > before.farms_used.size()) tell("They took fresh horses from a farm.");
    if (after.dismounted && !before.dismounted) tell("They dismounted to fight.");
  }

  void read_scouting(const Raid& before, const Raid& after, const RaidRules& rules) {
    const auto is_scouted = [](const Enemy& enemy) { return enemy.assignment && enemy.assignment->scouted; };
    const auto known = std::ranges::count_if(before.enemies, is_scouted);
    if (std::ranges::count_if(after.enemies, is_scouted) <= known) return;
    for (const Enemy& enemy : after.enemies) {
      const auto is_the_same = [&](const Enemy& other) { return is_scouted(other) && other.bodies == enemy.bodies; };
      if (is_scouted(enemy) && std::ranges::none_of(before.enemies, is_the_same))
        tell("Scouts found {} in square {}.", force_in_words(after, enemy, rules), square_of(enemy.at));
    }
  }

  void read_meeting(const Raid& raid, const RaidRules& rules) {
    constexpr Per<Meeting, std::string_view> how{
        names("met", "were seen by", "surprised", "were caught by", "turned at bay on")};
    met_at_ = std::pair{raid.square(), living_in(raid)};
    if (raid.meeting == Meeting::surprise) std::erase(turns.back().sentences, unseen_in(raid.square()));
    if (raid.meeting != Meeting::caught && raid.meeting != Meeting::turned) ++forces_met;
    tell("In square {} they {} {}.", raid.square(), how[raid.meeting], force_in_words(raid, raid.foe(), rules));
  }

  void read_end_of_meeting(const Raid& before, const Raid& after) {
    if (!met_at_) return;
    const auto [square, men] = *met_at_;
    for (std::size_t i = before.incidents.size(); i < after.incidents.size(); ++i) {
      if (after.incidents[i].kind == IncidentKind::demolition) continue;
      fights.push_back({before.turn, square, after.incidents[i].kind == IncidentKind::fight_won,
                        std::max(Men{}, men - living_in(after))});
      const Fight& fight = fights.back();
      tell("They {}, {}.", fight.won ? "won the fight" : "were beaten",
           fight.lost.any() ? say("for the loss of {}", Counted{fight.lost.value, "man", "men"})
                            : "without losing a man");
      return met_at_.reset();
    }
    if (before.phase == RaidPhase::facing && before.meeting == Meeting::seen && after.pursuer() != nullptr &&
        after.meeting != Meeting::seen) {
      tell("They ran for it.");
      met_at_.reset();
    }
  }

  void read_tasks(const Raid& before, const Raid& after) {
    for (const RaidTask task : tasks_of(after)) {
      if (!task.done || task_in(before, task.square).value_or(RaidTask{}).done) continue;
      const std::string_view site = site_name(after, task);
      constexpr Per<MissionKind, std::string_view> verbs{
          names("burned", "cut the line at", "burned", "freed the prisoners at", "had a good look at")};
      std::string_view verb = after.mission ? verbs[plan_of(after).kind] : "destroyed";
      if (after.mission && after.mission->burden == Burden::wagons) verb = "captured";
      tell("They {} {}.", verb, site);
      deeds.push_back(deeds.empty() ? say("{} {}", verb, site) : std::string(site));
    }
    if (after.mission && after.mission->task_lost && !before.mission.value().task_lost)
      tell("The {} were lost to them.", plan_of(after).kind == MissionKind::wagons ? "wagons" : "prisoners");
  }

  void read_end_of_turn(const Raid& raid) {
    const bool uneventful = turns.back().sentences.empty();
    const bool home =
        raid.mission ? raid.mission->came_home : raid.outcome == Outcome::success || raid.outcome == Outcome::abandoned;
    const std::string_view pursued = raid.pursuer() != nullptr ? ", with the enemy behind them" : "";
    if (!raid.troopers.any()) return tell("Not a man was left.");
    if (home) return tell("{} rode in to their own lines.", Counted{raid.troopers.value, "trooper"});
    if (uneventful && pursued.empty()) turns.back().halt = raid.square();
    tell("They ended the turn {}{}.", whereabouts_of(raid), pursued);
  }

  std::optional<std::pair<Square, Men>> met_at_;  // and the men then living, until they have fought or run
};

std::string who_rode(const Raid& raid) {
  if (raid.turn == 0) return "The raid has yet to set out.";
  std::string aim =
      say("destroy {} in square {}, and get home.", raid.objective_name(), raid.objective.value_or(Square{}));
  if (raid.mission) {
    aim = orders_in_words(plan_of(raid));
    aim.front() = lower_ascii(aim.substr(0, 1)).front();
  }
  const std::string regiment = regiment_in_words(raid);
  return say("{}, {} troopers strong, rode out to {}", regiment, raid.set_out, aim);
}

std::string answer_to_alarm(const RaidReader& read) {
  constexpr std::array<std::string_view, highest_alarm> answers{
      "he sent his patrols after them", "he had turned out every force to hunt them",
      "he had every force out, and meant to bar their way home"};
  const int alarm = read.highest_alarm_raised;
  if (alarm == 0) return "The alarm was never raised.";
  return say("{} turn {} {}.", alarm == 1 ? "On" : "By", read.alarm_rose_on, answers.at(alarm - 1));
}

std::string enemys_design(const Raid& raid, const RaidReader& read) {
  if (raid.turn == 0) return {};
  if (!raid.mission) {
    if (read.forces_met == 0) return "The enemy's watch was left to the cards, and none of it had stopped them.";
    return say("The enemy's watch was left to the cards, which put {} in their way.",
               Counted{read.forces_met, "force"});
  }
  constexpr Per<ForceRole, std::string_view> roles{names("patrol", "reserve", "guard", "escort", "troop train")};
  std::vector<std::string> forces;
  for (const ForceRole role : every<ForceRole>()) {
    const auto count = static_cast<int>(std::ranges::count(plan_of(raid).forces, role, &PresetForce::role));
    if (count == 1) forces.push_back(say("{} {}", role == ForceRole::escort ? "an" : "a", roles[role]));
    if (count > 1) forces.push_back(printable(Counted{count, roles[role]}));
  }
  return prose(
      {forces.empty() ? "" : say("The enemy meant to stop them with {}.", listed(forces)), answer_to_alarm(read)});
}

std::string how_it_ended(const Raid& raid, const RaidReader& read) {
  if (raid.turn == 0) return {};
  if (!raid.outcome) return say("It is now turn {}, and they are in square {}.", raid.turn, raid.square());
  const std::string done = read.deeds.empty() ? "did their work" : listed(read.deeds);
  switch (*raid.outcome) {
    case Outcome::success:
      return raid.mission && !raid.mission->came_home ? say("They {}, and a party got home with the news.", done)
                                                      : say("They {}, and were home on turn {}.", done, raid.turn);
    case Outcome::late: return say("They {}, but time ran out before they were home.", done);
    case Outcome::abandoned: return say("They came home on turn {} with the work undone.", raid.turn);
    case Outcome::out_of_time: return "Time ran out with the work undone.";
    case Outcome::wiped_out: break;
  }
  return say("They were wiped out on turn {}.", raid.turn);
}

std::string fighting_in(const RaidReader& read) {
  if (read.fights.empty()) return read.turns.size() > 1 ? "The raiders fought nobody." : "";
  const Fight& worst = *std::ranges::max_element(read.fights, {}, &Fight::lost);
  if (read.fights.size() == 1)
    return say("The raiders {} their one fight, in square {} on turn {}.", worst.won ? "won" : "lost", worst.square,
               worst.turn);
  const std::string dearest = worst.lost.any() ? say("; the dearest, in square {} on turn {}, cost {}", worst.square,
                                                     worst.turn, Counted{worst.lost.value, "man", "men"})
                                               : "";
  return say("The raiders won {}{}.", so_many_of(read.fights_won(), {count_of(read.fights), "fight"}), dearest);
}

std::string cost_of_raid(const Raid& raid) {
  if (raid.turn == 0) return {};
  const Men lost = std::max(Men{}, raid.set_out - living_in(raid));
  const std::string harm = raid.mission && raid.mission->harm.any()
                               ? say(", and the enemy {}", Counted{raid.mission->harm.value, "man", "men"})
                               : "";
  return say("{} cost {}{}.", raid.outcome ? "It" : "So far it has",
             lost.any() ? so_many_of(lost.value, {raid.set_out.value, "trooper"}) : "not one trooper", harm);
}

// Turns in which they only rode are told together.
std::vector<Section> chapters_of(const History& history, std::span<const ToldTurn> turns) {
  std::vector<Section> chapters;
  std::vector<std::string> halts;
  for (const ToldTurn& turn : turns) {
    const std::string heading = say("Turn {}", turn.number);
    Section chapter{heading,
                    Section::Level::chapter,
                    {prose(turn.sentences)},
                    Illustration{MapKind::raid, turn.steps.last, heading},
                    notes_in(history, turn.steps)};
    if (!turn.halt || !chapter.notes.empty()) halts.clear();
    if (turn.halt && !halts.empty()) {
      chapter.earlier_maps = std::move(chapters.back().earlier_maps);
      chapter.earlier_maps.push_back(chapters.back().map.value());
      chapter.heading = say("Turns {} to {}", turn.number - count_of(chapter.earlier_maps), turn.number);
      chapters.pop_back();
    }
    if (turn.halt) {
      if (halts.empty() || halts.back() != say("{}", *turn.halt)) halts.push_back(say("{}", *turn.halt));
      chapter.paragraphs = {say("Nobody troubled them, and they halted in {} {}.",
                                halts.size() > 1 ? "squares" : "square", listed(halts))};
    }
    if (!chapter.notes.empty()) halts.clear();
    chapters.push_back(std::move(chapter));
  }
  return chapters;
}

Section outcome_section(const Raid& raid, const RaidReader& read) {
  Section section{.heading = "The outcome", .paragraphs = {outcome_sentence(raid)}};
  if (raid.mission && raid.mission->result)
    section.paragraphs.push_back(
        say("It was a {}. {}", raid.mission->result->grade, score_in_words(*raid.mission->result)));
  const int won = read.fights_won();
  if (raid.outcome == Outcome::success)
    section.paragraphs.push_back(say("Mentioned in dispatches: {}, for the task done{}.",
                                     within_sentence(regiment_in_words(raid)),
                                     won > 0 ? say(" and {} won", Counted{won, "fight"}) : ""));
  return section;
}

}  // namespace

std::string raid_in_prose(const History& history, Stretch steps, const GameState& state) {
  const RaidReader read(history, steps);
  const Raid& raid = state.raid.value();
  return prose(
      {who_rode(raid), enemys_design(raid, read), fighting_in(read), how_it_ended(raid, read), cost_of_raid(raid)});
}

void tell_raid(Tale& tale, const History& history, const GameState& state) {
  const Raid& raid = state.raid.value();
  const RaidReader read(history, tale.steps);
  tale.summary = {prose({who_rode(raid), enemys_design(raid, read)}),
                  prose({fighting_in(read), how_it_ended(raid, read), cost_of_raid(raid)})};

  Section briefing{.heading = "The briefing", .paragraphs = {raid.scenario.briefing}};
  briefing.notes = notes_in(history, read.turns.front().steps);
  tale.sections.push_back(std::move(briefing));
  if (read.turns.size() > 1) tale.sections.push_back({"Turn by turn"});
  for (Section& chapter : chapters_of(history, std::span(read.turns).subspan(1)))
    tale.sections.push_back(std::move(chapter));
  if (has_hunt_to_show(raid)) {
    tale.sections.push_back(
        {"The hunt",
         Section::Level::chapter,
         {"The map shows in purple what the raiders could not see: the tracks of the hunting patrols, each "
          "sighting that they made for, and any force that was posted on the way home."},
         Illustration{MapKind::hunt, tale.steps.last, "the hunt"}});
  }
  if (raid.outcome) tale.sections.push_back(outcome_section(raid, read));
  tale.sections.push_back(dice_section(dice_in(history, tale.steps, state), {{"the raiders", "the enemy"}}));
  tale.sections.back().paragraphs = {luck_in_raid(log_in(history, tale.steps), state.rules->raid)};
}

}  // namespace vedette::telling
