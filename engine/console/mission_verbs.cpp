#include "engine/colonel/colonel.hpp"
#include "engine/console/file_words.hpp"
#include "engine/console/places.hpp"
#include "engine/console/verbs.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"

namespace vedette::verbs {
namespace {

bool begins_a_detail(std::string_view word) { return word == "troopers" || word == "regiment" || word == "colonel"; }

Reply detach(const Typed& typed) {
  Words& words = typed.words;
  Detach command{.men = typed.state().rules->raid.mission.detachments.least};
  if (const auto men = words.maybe_number()) command.men = Men{*men};
  if (words.accept({"decoy"})) {
    command.errand = DetachedAs::decoy;
    if (!words.done()) command.goal = take_place(typed);
  } else if (words.accept({"rearguard"})) {
    command.errand = DetachedAs::rearguard;
  } else if (words.accept({"home"})) {
    command.errand = DetachedAs::homeward;
  } else {
    words.finish();
    reject("Say decoy and its place, rearguard or home.");
  }
  return typed.submit(command);
}

template <bool Rejoins>
Reply recall(const Typed& typed) {
  return typed.submit(Recall{DetachmentId{typed.words.maybe_number().value_or(1)}, Rejoins});
}

Reply advice(const Typed& typed) {
  const bool takes = typed.words.accept({"take", "follow"});
  typed.words.finish();
  const Raid& raid = typed.raid();
  const RaidRules& rules = typed.state().rules->raid;
  if (const auto objection = check_advice(raid)) return reply_to(objection);
  const Counsel counsel = Colonel().advise(raid, rules);
  if (takes) return typed.submit(counsel.command);
  return {Reply::Kind::done, say("{}. {}\n", label_of(raid, rules, counsel.command), counsel.reason)};
}

Reply take_spoils(const Typed& typed) {
  if (typed.words.accept({"horses"})) return typed.submit(TakeHorses{});
  if (typed.words.accept({"wagons"})) return typed.submit(TakeWagons{});
  typed.words.finish();
  reject("Say horses or wagons.");
}

Reply correct_task(const Typed& typed) {
  const TaskId task{typed.words.number("the task's number")};
  const bool done = typed.words.accept({"done"});
  if (!done && !typed.words.accept({"undone"})) reject("Say done or undone.");
  return typed.submit(CorrectMission{.task = task, .done = done});
}

constexpr Scope in_mission = Scope::mission;
constexpr std::array mission_table{
    Verb{in_mission, "scout", "scout SQUARE", "Spends half a move to learn what is in a square next to yours.",
         [](const Typed& typed) { return typed.submit(Scout{take_square(typed.words)}); }},
    Verb{in_mission, "spur", "spur", "Adds a third to this move, and tires the horses.", give<Spur>},
    Verb{in_mission, "rest", "rest", "Stands for the turn, which freshens the horses.", deed<Deed::stand>},
    Verb{in_mission, "work burn cut free", "work",
         "Spends the turn on the task: burning, cutting the line or freeing the prisoners.", deed<Deed::destroy>},
    Verb{in_mission, "take", "take horses | wagons", "Takes a farm's horses, or takes the wagons in tow.", take_spoils},
    Verb{in_mission, "detach", "detach [MEN] decoy PLACE | rearguard | home",
         "Sends off a detachment, by default the smallest.", detach},
    Verb{in_mission, "rejoin", "rejoin [N]", "Has a detachment, by default the first, ride to rejoin you.",
         recall<true>},
    Verb{in_mission, "dismiss", "dismiss [N]", "Has a detachment go home alone.", recall<false>},
    Verb{in_mission, "dismount", "dismount", "Fights this fight on foot, with carbines.", give<FightOnFoot>},
    Verb{in_mission, "mount", "mount", "Fights it mounted after all.",
         [](const Typed& typed) { return typed.submit(FightOnFoot{false}); }},
    Verb{in_mission, "advice", "advice [take]", "Says what the colonel would do, or does it.", advice},
    Verb{in_mission, "alarm", "alarm N", "Corrects the alarm, from 0 to 3.",
         [](const Typed& typed) { return typed.submit(CorrectMission{.alarm = typed.words.number("the alarm")}); }},
    Verb{in_mission, "sighting", "sighting PLACE", "Corrects where the enemy last sighted you.",
         [](const Typed& typed) { return typed.submit(CorrectMission{.sighting = take_place(typed)}); }},
    Verb{in_mission, "tired", "tired N", "Corrects the horses, from 0 for fresh to 3 for blown.",
         [](const Typed& typed) {
           return typed.submit(CorrectMission{.tiredness = typed.words.number("their tiredness")});
         }},
    Verb{in_mission, "task", "task N done | undone", "Corrects a task, by its place in the briefing.", correct_task},
};

}  // namespace

Reply new_mission(const Typed& typed) {
  Words& words = typed.words;
  std::vector<std::string> name;
  while (!words.done() && (name.empty() || !begins_a_detail(words.peek()))) name.push_back(words.take("the mission"));
  if (name.empty()) reject("Say which: bridge, railway, wagons, prisoners, scouting, a file, or any number.");
  NewRaid command{mission_called(with_home_folder(joined(name, " ")), typed.state().rules->raid), {}, Regiment{}};
  while (begins_a_detail(words.peek())) {
    if (words.accept({"troopers"})) command.scenario->troopers = Men{words.number("the troopers")};
    if (words.accept({"regiment"})) command.regiment->name = words.take("the regiment's name, in quotes");
    if (words.accept({"colonel"})) command.regiment->colonel = words.take("the colonel's name, in quotes");
  }
  return typed.submit(command);
}

std::span<const Verb> mission_verbs() { return mission_table; }

}  // namespace vedette::verbs
