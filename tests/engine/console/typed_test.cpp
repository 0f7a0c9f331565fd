#include <set>

#include "engine/console/file_words.hpp"
#include "engine/console/verbs.hpp"
#include "engine/files/assets.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

// A line, and part of what it must answer or log. "@" stands for a scratch folder.
struct Said {
  std::string_view line, heard = {};
};
using Talk = std::vector<Said>;

const Talk general_talk{{"help", "A raid"},
                        {"help fire", "roundshot RANKS"},
                        {"new battle", "The armies muster"},
                        {"name The ## day", "The ## day"},
                        {"undo"},
                        {"redo", "The ## day"},
                        {"show", "Erbprinz Foot"},
                        {"why musketry", "die"},
                        {"rule musketry.method groups", "groups"},
                        {"rule musketry.me", R"(musketry.method = "groups")"},
                        {"rules @/rules.toml", "raid.turns = 9"},
                        {"rules standard", "pooled"},
                        {"note A note"},
                        {R"(photo "@/photo.jpg" A caption)"},
                        {"save @/copy", "copy.vedette"},
                        {"reroll", "shake"},
                        {"quit"}};

const Talk calculator_talk{{"dice mine", "I roll"},
                           {"cards mine", "I turn"},
                           {"volley 12 range 9 cover first", "12 men"},
                           {"dice 1 4", "1 hit"},
                           {"result 1 minor", "minor officer"},
                           {"roundshot 2 brigadier", "roundshot"},
                           {"6 1", "6 1"},
                           {"insist a", "brigadier"},
                           {"canister 3", "canister"},
                           {"result 0", "0"},
                           {"shell 1 general", "shell"},
                           {"5"},
                           {"joker", "general"},
                           {"clash 4 charging elite against green cover", "4 pairs"},
                           {"result 1 2", "2"}};

const Talk battle_talk{{"new battle"},
                       {"army red british", "British division"},
                       {"army black french", "French division"},
                       {"co black good", "French division"},
                       {"character black spanish", "French division"},
                       {"system cards", "Cards will run"},
                       {"auto red off", "played by hand"},
                       {"next", "draws up"},
                       {"cards mine"},
                       {"reposition 1 to 2", "place 1 to place 2"},
                       {"next"},
                       {"5", "advance"},
                       {"reserve b2", "8e Ligne"},
                       {"next"},
                       {"2h", "Red acts"},
                       {"move", "Foot Guards moves"},
                       {"3h"},
                       {"pass 3", "48th Foot passes"},
                       {"4h"},
                       {"face 10", "facing"},
                       {"2s"},
                       {"done", "Horse battery moves"},
                       {"5h"},
                       {"close", "close to the enemy"},
                       {"contact off", "far from the enemy"},
                       {"order b3 hold", "24e Ligne is to hold"},
                       {"correct \"foot guards\" men 30", "30 men"},
                       {"general red 1 alone", "attached to no unit"},
                       {"support r10 r2", "3rd Foot"},
                       {"clock 10:30", "the time is 10:30"},
                       {"cards auto"},
                       {"fire r1 at b1 range 5 anyway", "short range"},
                       {"next"},
                       {"charge 8 at 4", "Light Dragoons"},
                       {"hold"},
                       {"melee pairs 4", "4 figures a side"},
                       {"declare draw", "A draw"},
                       {"play on", "goes on"},
                       {"export red @/red.csv", "red.csv"},
                       {"new battle"},
                       {"auto black off"},
                       {"cards mine"},
                       {"next"},
                       {"2h"},
                       {"group 2 with 2 3", "Foot Brigade"}};

const Talk raid_talk{{"cards mine"},
                     {"new raid bridge"},
                     {"9s", "square 4"},
                     {"6c", "square 22"},
                     {"cards auto"},
                     {"rule raid.marker_on [false, false, false, false, false, false]"},
                     {"troopers 500", "500"},
                     {"turns 30", "30"},
                     {"marker add 5", "5"},
                     {"marker move 5 to 9", "9"},
                     {"backdrop @/photo.jpg", "photo"},
                     {"stand", "22"},
                     {"ride (19, 58)", "18"},
                     {"force add 18 100 infantry", "100 green infantry"},
                     {"attack", "will defend"},
                     {"won 480", "480"},
                     {"raiders objective", "4"},
                     {"marker remove 4", "4"},
                     {"destroy", "bridge"},
                     {"objective standing", "bridge"},
                     {"force add 4 50 cavalry"},
                     {"attack"},
                     {"fight", "fight"},
                     {"map powder-mill", "map"},
                     {"home", "ride"},
                     {"new raid bridge"},
                     {"dice mine"},
                     {"raiders 18,70"},
                     {"marker add 18"},
                     {"ride 19,58"},
                     {"1"},
                     {"run", "run"},
                     {"undo"},
                     {"lost 10", "10"}};

const Talk full_game_talk{{"new battle table", "The full game"},
                          {"style articles", "as the articles"},
                          {"period", "american civil war"},
                          {"period horse and musket", "Horse and musket"},
                          {"order army advance"},
                          {"next"},
                          {"wing 1 right", "on your right"},
                          {"next", "In the centre"},
                          {"gap 8", "8″ apart"},
                          {"peek", "His plan is"},
                          {"ask likely bold Does he cross the brook?", "general says"},
                          {"cards mine"},
                          {"dice mine"},
                          {"next"},
                          {"2h"},
                          {"tape r1 b4 5", "within 5″"},
                          {"fire 1 at 4 range 5", "at short range"},
                          {"total 1", "1 hit"},
                          {"correct r1 mark none"},
                          {"3h"},
                          {"again 1", "at short range"},
                          {"result 1"},
                          {"joker"},
                          {"near none", "loses 1 man"},
                          {"4h"},
                          {"form 4 square", "forms square"},
                          {"correct b5 mark moved"},
                          {"correct b6 mark moved"},
                          {"correct b7 mark moved"},
                          {"correct b4 mark moved"},
                          {"2s", "activates"},
                          {"correct b2 mark moved"},
                          {"none"},
                          {"undo"},
                          {"detached", "too far"},
                          {"overrule", "You overrule"}};

const Talk charge_talk{{"new battle table"},
                       {"auto black off"},
                       {"cards mine"},
                       {"dice mine"},
                       {"next"},
                       {"2s"},
                       {"charge 1 at 6", "charges R6"},
                       {"countercharge", "meet half way"},
                       {"undo"},
                       {"evade"},
                       {"1", "caught in the rear"},
                       {"disengage r6", "in no melee"},
                       {"joker"},
                       {"2h"},
                       {"1 2"},
                       {"pick 2", "R2 Erbprinz Foot"},
                       {"3h"},
                       {"rest stand", "R1 Grenadiers passes"}};

const Talk campaign_talk{{"rule campaign.raids.trials 1"},
                         {"new campaign 3 battles 3", "Falkenau"},
                         {"rename place 3 Gallows Hill", "Gallows Hill"},
                         {"send troopers 100", "100"},
                         {"raid bridge", "bridge"},
                         {"settle own"},
                         {"outcome failure 50", "50"},
                         {"amend raid red success"},
                         {"regiment 2 men 30 green", "Erbprinz Foot"},
                         {"honour 2 Held the mill", "Held the mill"},
                         {"strip 2", "Erbprinz Foot"},
                         {"temper rash", "rash"},
                         {"battles 5"},
                         {"front 4", "Weidling"}};

const std::array all_talks{&full_game_talk, &charge_talk, &general_talk, &calculator_talk,
                           &battle_talk,    &raid_talk,   &campaign_talk};

TEST_CASE("each typed verb does what it says") {
  for (const Talk* talk : all_talks) {
    const ScratchFolder folder;
    folder.write("photo.jpg", small_photo());
    folder.write("rules.toml", "raid.turns = 9");
    Session session = played("");
    for (const Said& said : *talk) {
      INFO(std::string(said.line));
      const History before = session.history();
      const Reply reply = run_line(session, replaced(std::string(said.line), "@", folder.path().string()));
      CHECK_MESSAGE(reply.ok(), reply.text);
      std::string heard = reply.text;
      for (const LogEntry& entry : session.history().log_of(session.step()))
        heard += session.step() > before.cursor ? entry.text : "";
      if (!said.heard.empty()) CHECK_HAS(heard, said.heard);
      if (said.heard.empty()) CHECK((session.history() != before || reply.kind == Reply::Kind::quit));
    }
  }
}

TEST_CASE("every verb is among those tried, but for the field's and a mission's, which have tests of their own") {
  std::set<std::string_view> tried;
  for (const Talk* talk : all_talks) {
    for (const Said& said : *talk) tried.insert(split(said.line, ' ').front());
  }
  Session session = played("");
  CHECK_HAS(run_line(session, "phone").text, "vedette serve");  // it is the dashboard's, so no talk can have it
  tried.insert("phone");
  using namespace verbs;
  for (const auto group : {game_verbs(), chance_verbs(), fire_verbs(), battle_verbs(), raid_verbs(), full_game_verbs(),
                           campaign_verbs()}) {
    for (const Verb& verb : group)
      CHECK_MESSAGE(tried.contains(split(verb.names, ' ').front()), std::string(verb.names));
  }
}

TEST_CASE("the help has every verb, with each of its forms on a line") {
  Session session = played("");
  const std::string help = run_line(session, "help").text;
  using namespace verbs;
  for (const auto group : {game_verbs(), chance_verbs(), fire_verbs(), battle_verbs(), raid_verbs(), full_game_verbs(),
                           field_verbs(), mission_verbs(), campaign_verbs()}) {
    for (const Verb& verb : group) CHECK_HAS(help, say("\n  {}", verb.usage.substr(0, verb.usage.find(" | "))));
  }
  CHECK_HAS(run_line(session, "help rules").text, "  rules FILE\n  rules standard\n      Lays");
  for (const Scope scope : every<Scope>()) CHECK_HAS(usage_of(session.state(), "help"), name_of(scope));
}

TEST_CASE("any verb with careless words is done or refused, and a refusal changes nothing") {
  for (const char* start :
       {"", "new battle\nnext\nnext\nnext", "new raid bridge", "new battle table\nnext\nnext\nnext\nnext",
        "rule campaign.raids.trials 1\nnew campaign 1\nrest"}) {
    const History history = played(start).history();
    Session session(history);
    const GameState state = session.state();
    for (const std::string_view verb : completions(state, "")) {
      if (has(usage_of(state, verb), "FILE")) continue;
      for (const char* words : {"", "-1", "999999999", "red", "r1 at b1 range -3", "\"\"", "1,"}) {
        const std::string line = say("{} {}", verb, words);
        INFO(line);
        const Reply reply = run_line(session, line);
        if (!reply.ok()) CHECK((!reply.text.empty() && session.history() == history && session.state() == state));
        if (session.history() != history) session = Session(history);
      }
    }
  }
}

GameState after_line(std::string_view start, std::string_view line) {
  Session session = played(start);
  const Reply reply = run_line(session, line);
  CHECK_MESSAGE(reply.ok(), std::string(line), ": ", reply.text);
  return session.state();
}

TEST_CASE("a range in centimetres or millimetres is converted, and any other unit is refused") {
  const auto shot = [](std::string_view range) { return after_line("", say("volley 48 range {}", range)); };
  REQUIRE((shot("15") != shot("5.9")));
  for (const char* range : {"15cm", "15 cm", "15CM", "150mm", "5.9in", "5.9\"", "5.9″", "5.9 inches"})
    CHECK_MESSAGE((shot(range) == shot("5.9")), std::string(range));
  CHECK((shot("40cm") == shot("15")));
  Session session = played("");
  for (const char* range : {"15m", "15incm", "15cm\"", "15'", "15ft", "1,5", "15 yards", "15cm in", "cm"})
    CHECK_MESSAGE(!run_line(session, say("volley 48 range {}", range)).ok(), std::string(range));
  CHECK(run_line(session, "canister 3 range 60cm").ok());
}

TEST_CASE("a gun's range is checked against what it fires, in whichever order they are typed") {
  Session session = played("new battle\narmy red british\nnext\nnext\nnext");
  CHECK_HAS(run_line(session, "fire r10 at b1 range 50 canister 3 anyway").text, "out of range: canister");
}

TEST_CASE("squares with commas between are a list, and a point is still a point") {
  const std::string start = "dice mine\ncards mine\nnew raid bridge\ncards 9s\ncards 6c\ndice 4";
  for (const auto& [line, meaning] : {std::pair{"ride 22, 18", "ride 22 18"},
                                      {"ride 22 , 18", "ride 22 18"},
                                      {"ride 22 ,18", "ride 22 18"},
                                      {"ride 23, 19, 18", "ride 23 19 18"},
                                      {"ride 23,19,18", "ride 23 19 18"},
                                      {"ride 18, objective", "ride 18 objective"},
                                      {"ride square 23, square 19", "ride 23 19"},
                                      {"ride 18, home", "ride 18 home"},
                                      {"ride 20,64, 23", "ride 20,64 23"},
                                      {"ride (20, 64), (30, 64)", "ride 20,64 30,64"},
                                      {"ride (22, 18)", "ride 22,18"},
                                      {"ride ( 22 , 18 )", "ride 22,18"},
                                      {"ride 19, 58", "ride 19,58"},
                                      {"ride 22.5, 18", "ride 22.5,18"},
                                      {"raiders 22, 18", "raiders 22,18"},
                                      {"force add 22, 18 100 infantry", "force add 22,18 100 infantry"}})
    CHECK_MESSAGE((after_line(start, line) == after_line(start, meaning)), std::string(line));
  CHECK(after_line(start, "raiders 22,18").raid->at() == point_at(22, 18));
  Session session = played(start);
  for (const char* line : {"ride 19, 58, 30, 42", "ride 22, 18, 30", "ride 19,58cm", "ride 18cm", "ride 22,,18",
                           "ride 0, 99", "troopers 1,200", "troopers 1k", "turns 12th"})
    CHECK_MESSAGE(!run_line(session, line).ok(), std::string(line));
}

TEST_CASE("commas may separate the parts of any line, and nothing typed is dropped") {
  const std::string acting = "new battle\nauto black off\ncards mine\nnext\ncards 4h";
  const std::string falling = "dice mine\ncards mine\nvolley 12 range 5\ndice 6 6";
  for (const auto& [start, line] : {std::pair{acting, "fire 2 at 3, range 9in, cover"},
                                    {acting, "group 1 with 2, 3"},
                                    {acting, "correct b3 men 40, minor 1"},
                                    {falling, "result 4 men, 1 minor"},
                                    {"new battle", "character 4, 12, 12"}})
    CHECK_MESSAGE((after_line(start, line) == after_line(start, replaced(line, ",", ""))), std::string(line));
  Session session = played(falling);
  CHECK_HAS(run_line(session, "result 4 men 2 men").text, "once");
  session = played(acting);
  CHECK_HAS(run_line(session, "correct black r3 men 40").text, "Red's unit");
}

TEST_CASE("a campaign's period may be typed as the list of periods spells it") {
  const auto begun_in = [](std::string_view period) {
    return after_line("rule campaign.raids.trials 1", say("new campaign 1 period {} battles 3", period));
  };
  const GameState expected = begun_in("american_civil_war");
  CHECK((begun_in("American civil war") == expected));
  CHECK((begun_in(R"("american civil war")") == expected));
}

TEST_CASE("a typo gets the nearest command or word") {
  Session session = played("new battle");
  for (const Said& said : Talk{{"udno", "undo"},
                               {"chrage 2", "charge"},
                               {"new batle", "battle"},
                               {"volley 12 grenadeirs", "grenadiers"},
                               {"army red britsh", "british"},
                               {"rule musketry.metod groups", "method"},
                               {"help vollye", "volley"}})
    CHECK_HAS(run_line(session, said.line).text, say(R"(Did you mean "{}"?)", said.heard));
  CHECK_HAS(run_line(session, "5 3 6").text, "No dice or cards are asked for");
}

TEST_CASE("a verb that cannot use its file says so, and changes nothing") {
  const ScratchFolder folder;
  folder.write("taken.csv", "Mine");
  Session session = played("new battle");
  const History before = session.history();
  for (const char* line : {"export red @/taken.csv", "save @/taken.csv", R"(photo "@/taken.csv")", "rules @/taken.csv",
                           "export red @/absent/a.csv", "save @/absent/a", "army red @/absent.csv"}) {
    INFO(std::string(line));
    const Reply reply = run_line(session, replaced(line, "@", folder.path().string()));
    CHECK((reply.kind == Reply::Kind::refused));
    CHECK_HAS(reply.text, folder.path().string());
  }
  CHECK((session.history() == before));
  CHECK(read_file(folder / "taken.csv") == "Mine");
}

TEST_CASE("in every line that names a file, a leading ~/ is the player's home folder") {
  const ScratchFolder folder;
  folder.write("home/my photo.jpg", small_photo());
  folder.write("home/rules.toml", "raid.turns = 9");
  folder.write("home/my map.toml", asset("missions/bridge.toml"));
  Session session = played("new battle field\nrule campaign.raids.trials 1");
  for (const char* line :
       {"export red ~/red.csv", "army black ~/red.csv", "ground ~/field.toml", "scenario ~/field.toml",
        "sheet ~/sheet.html", "new battle table ~/field.toml", "new campaign 1 red ~/red.csv battles 3",
        "new mission ~/my map.toml troopers 200", "new raid ~/my map.toml", "new raid bridge", "map ~/my map.toml",
        "backdrop ~/my photo.jpg", "rules ~/rules.toml", R"(photo "~/my photo.jpg" ~/a caption)", "save ~/copy"}) {
    const Reply reply = run_line(session, line);
    CHECK_MESSAGE(reply.ok(), std::string(line), ": ", reply.text);
  }
  for (const char* written : {"home/red.csv", "home/sheet.html", "home/copy.vedette"})
    CHECK(is_present(folder / written));
  CHECK(session.history().notes.at(0).text == "~/a caption");
  for (const char* other : {"~", "~me/a", "a/~/b"}) CHECK(verbs::with_home_folder(other) == other);
}

}  // namespace
}  // namespace vedette::file_tests
