#include "engine/console/describe.hpp"
#include "engine/console/file_words.hpp"
#include "engine/console/verbs.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"

namespace vedette::verbs {
namespace {

Reply new_battle(const Typed& typed) {
  Words& words = typed.words;
  NewBattle battle = example_battle(*typed.state().rules);
  const bool field = words.accept({"field"});
  battle.style.full = field || words.accept({"table"});
  if (battle.style.full && !words.done()) {
    battle.scenario = SetScenario{battle_called(take_last_file(words, "a scenario")), field};
  } else if (field) {
    battle.scenario = SetScenario{battle_called(usual_scenario)};
  }
  return typed.submit(battle);
}

Reply new_raid(const Typed& typed) {
  Words& words = typed.words;
  if (words.done()) return typed.submit(NewRaid{});
  if (words.accept({"seed", "map"}) || whole_number(words.peek()))
    return typed.submit(NewRaid{.map_seed = words.number("the map's number")});
  const Shelved map = find_shelved(shelved_maps(), take_last_file(words, "a map"));
  return typed.submit(NewRaid{load_scenario(map, typed.state().rules->raid)});
}

Reply new_game(const Typed& typed) {
  if (typed.words.accept({"battle"})) return new_battle(typed);
  if (typed.words.accept({"mission"})) return new_mission(typed);
  if (typed.words.accept({"campaign"})) return new_campaign(typed);
  if (typed.words.accept({"raid"})) return new_raid(typed);
  typed.words.finish();
  reject(R"(Say "new battle" or "new raid", "new campaign", or "new mission" and its name.)");
}

Reply set_rule(const Typed& typed) {
  const HouseRules& rules = *typed.state().rules;
  const std::string text = typed.words.verbatim();
  const std::size_t gap = std::min(text.find_first_of(" \t="), text.size());
  const std::string key = lower_ascii(text.substr(0, gap));
  std::string_view value = std::string_view(text).substr(std::min(text.find_first_not_of(" \t=", gap), text.size()));
  if (value.find('"') == std::string_view::npos) value = value.substr(0, value.find('#'));
  if (!value.empty()) return typed.submit(change_of_rules(rules, with_rule(rules, key, value)));
  std::string listing;
  for (const Setting& setting : settings_of(rules)) {
    if (setting.key.starts_with(key)) listing += say("{} = {}\n", setting.key, setting.value);
  }
  if (listing.empty()) reject(R"(No house rule begins with "{}". Type "rule" alone for the list.)", excerpt(key));
  return {Reply::Kind::done, listing};
}

Reply load_house_rules(const Typed& typed) {
  const HouseRules& rules = *typed.state().rules;
  if (typed.words.done()) return set_rule(typed);
  if (typed.words.accept({"standard"})) return typed.submit(change_of_rules(rules, standard_rules()));
  return typed.submit(change_of_rules(rules, load_rules(take_last_file(typed.words, "a file of house rules"), rules)));
}

Reply why(const Typed& typed) {
  const auto log = typed.session.history().log_until(typed.session.step());
  const Rule rule = typed.words.done() && !log.empty() ? log.back().rule : typed.words.choice<Rule>();
  typed.words.finish();
  return {Reply::Kind::done, describe::rule(rule, *typed.state().rules)};
}

Reply pin(const Typed& typed, const Note& note) {
  if (const auto objection = typed.session.add_note(note)) return reply_to(objection);
  return {Reply::Kind::done, say("It is pinned to step {}, for the replay and the report.\n", note.step)};
}

Reply add_photo(const Typed& typed) {
  std::string jpeg = import_picture(take_file(typed.words, "the picture's file"));
  return pin(typed, {typed.session.step(), typed.words.verbatim(), typed.session.add_picture(std::move(jpeg))});
}

Reply save_elsewhere(const Typed& typed) {
  if (typed.words.done())
    return {Reply::Kind::done, "Every step is saved as it is made. Give a file name to go on in a copy.\n"};
  Path path = take_last_file(typed.words, "a file name");
  if (!path.has_extension()) path += game_extension;
  typed.session.save_as(path);
  return {Reply::Kind::done, say("The game goes on in {}.\n", path.string())};
}

Reply step_back(const Typed& typed) {
  typed.words.finish();
  return reply_to(typed.session.undo());
}

Reply step_on(const Typed& typed) {
  typed.words.finish();
  return reply_to(typed.session.redo());
}

constexpr Scope game = Scope::game;
constexpr std::array game_table{
    Verb{
        game, "new",
        "new battle [table [SCENARIO] | field [SCENARIO]] | new raid [MAP] | "
        "new mission MISSION [troopers N] [regiment \"NAME\"] [colonel \"NAME\"] | "
        "new campaign [NUMBER] [battles N] [period NAME] [red ARMY] [black ARMY] [even | uneven]",
        "Starts a game. A battle is as the articles have it; \"table\" is the full game, and \"field\" that with "
        "positions.\n"
        "A SCENARIO, MAP or MISSION is a name, a file, or a number that generates one. An ARMY is a name or a file.\n"
        "The same NUMBER gives the same campaign. \"even\" evens the odds with allies, as is usual with no ARMY given.",
        new_game},
    Verb{game, "next n", "next",
         "Takes the highlighted choice, as Space does in the dashboard and Enter alone in the terminal.", give<Next>},
    Verb{game, "undo u", "undo", "Goes back one step.", step_back},
    Verb{game, "redo", "redo", "Goes on one step.", step_on},
    Verb{game, "show status", "show", "Says where things stand.",
         [](const Typed& typed) {
           return Reply{Reply::Kind::done, describe::game(typed.state())};
         }},
    Verb{game, "why", "why [RULE]", "Gives the rule behind the last result, or the one named, with its origin.", why},
    Verb{game, "rule", "rule [KEY [VALUE]]", "Lists house rules, or changes one, as in: rule musketry.method groups",
         set_rule},
    Verb{game, "rules", "rules FILE | rules standard",
         "Lays a file of house rules over the game's, or goes back to the standard ones.", load_house_rules},
    Verb{game, "name", "name TEXT", "Names the game.",
         [](const Typed& typed) { return typed.submit(Rename{typed.words.verbatim()}); }},
    Verb{game, "note", "note TEXT", "Pins a note to this step.",
         [](const Typed& typed) {
           return pin(typed, {typed.session.step(), typed.words.verbatim()});
         }},
    Verb{game, "photo", "photo FILE [TEXT]", "Pins a photo to this step.", add_photo},
    Verb{game, "save", "save FILE", "Copies the game to a new file, and goes on there.", save_elsewhere},
    Verb{game, "phone", "phone [on | off | key]",
         "In the dashboard, shows the phone's code, turns the phone off, or replaces its key.",
         [](const Typed&) {
           return Reply{Reply::Kind::refused, R"(In the terminal, quit and run "vedette serve" with the game's file.)"};
         }},
    Verb{game, "help ?", "help [COMMAND | game | chance | fire | battle | full | field | raid | mission | campaign]",
         "Lists all the commands, or one, or one group. Anything after # is a comment, and ~/ is your home folder.",
         help},
    Verb{game, "quit exit", "quit", "Leaves. The game is already saved.",
         [](const Typed&) { return Reply{Reply::Kind::quit}; }},
};

}  // namespace

std::span<const Verb> game_verbs() { return game_table; }

}  // namespace vedette::verbs
