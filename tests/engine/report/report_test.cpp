#include <gif_lib.h>

#include <set>
#include <sstream>

#include "engine/files/assets.hpp"
#include "engine/report/story.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

const std::string markup = R"(<script>x</script>"'&amp; [a](b) *c* `d` {})";

Session raid_with_markup() {
  Scenario scenario = load_scenario(find_shelved(shelved_maps(), "bridge"), standard_rules().raid);
  Map map = *scenario.map;
  for (Site& site : map.sites) site.name = markup;
  Session session = played("");
  REQUIRE_FALSE(session.apply(NewRaid{Scenario{.name = markup, .briefing = markup, .map = Terrain(map)}}).has_value());
  session.add_note({session.step(), markup + "\n# Heading\n- item", session.add_picture(small_photo())});
  play_to_the_end(session);
  return session;
}

Session battle_with_markup() {
  NewBattle battle = example_battle(standard_rules());
  for (Army& army : battle.armies.rows) {
    army.name = markup;
    for (Unit& unit : army.units) unit.name = markup;
    for (Commander& commander : army.commanders) commander.name = markup;
  }
  Session session = played("");
  REQUIRE_FALSE(session.apply(battle).has_value());
  run_script(session, say("name {0}\n{1}note {0}\ngeneral red 1 fallen\ncorrect r2 major 0\n"
                          "fire r1 at b2 range 3 anyway\nnext\ndeclare red",
                          markup, repeated("next\n", 6)));
  return session;
}

TEST_CASE("a raid's report has one map for each turn") {
  const std::string page = report_html(played(asset("examples/bridge-raid.txt")).history());
  for (int turn = 1; turn <= 11; ++turn) CHECK(occurrences(page, say(R"(aria-label="The map: Turn {}")", turn)) == 1);
  CHECK(occurrences(page, "The map: Turn ") == 11);
  for (const char* part : {"The briefing", "The outcome", "are home on turn 11", "How the dice ran"})
    CHECK_HAS(page, part);
}

TEST_CASE("a battle's report has all its sections, at any stage") {
  Session session = played("new battle");
  const std::string at_the_muster = report_html(session.history());
  play_to_the_end(session);
  for (const std::string& page : {at_the_muster, report_html(session.history())}) {
    for (const char* section : {"The orders of battle", "The deployment", "Sequence by sequence",
                                "Figures on the field", "The officers who fell", "How the dice ran"})
      CHECK_HAS(page, say("<h2>{}</h2>", section));
    CHECK_HAS(page, "Erbprinz Foot");
    CHECK_FALSE(has(page, "nan"));
  }
  CHECK_HAS(at_the_muster, "Unfinished");
}

TEST_CASE("a report tells only of the latest game in the file, and not of what was undone") {
  const std::string story =
      story_markdown(played("new raid bridge\nnote Earlier\nnew battle\nnote Now\nnext\nundo").history());
  CHECK_HAS(story, "Now");
  for (const char* absent : {"Earlier", "bridge", "draws up"}) CHECK_FALSE(has(story, absent));
  CHECK_HAS(complaint_of([] { report_html(played("").history()); }), "no battle or raid");
}

TEST_CASE("markup in a name or note stays text, and the page refers to nothing outside itself") {
  for (const auto game : {raid_with_markup, battle_with_markup}) {
    const Session session = game();
    const std::string page = report_html(session.history());
    CHECK(occurrences(page, "&lt;script&gt;x&lt;/script&gt;&quot;&#39;&amp;amp; [a](b) *c* `d` {}") >= 4);
    for (const char* absent : {"<script", "http", "<link", "@import", "url("}) CHECK_FALSE(has(page, absent));
    CHECK(occurrences(page, "href=") == occurrences(page, "href=\"#"));
    CHECK(occurrences(page, "src=") == occurrences(page, "src=\"data:image/jpeg;base64,/9j/"));
    CHECK(occurrences(page, "src=") == count_of(session.history().pictures));

    const std::string story = story_markdown(session.history());
    CHECK(occurrences(story, R"(\<script\>x\</script\>"'\&amp; \[a\](b) \*c\* \`d\` {})") >= 3);
    for (const char* absent : {"<script>", "[a]", "\n# Heading", "\n- item"}) CHECK_FALSE(has(story, absent));
  }
}

TEST_CASE("a raid's GIF decodes, with frames that differ") {
  std::istringstream bytes(replay_gif(played("new raid bridge\nnext\nnext").history()));
  const auto read = [](GifFileType* file, GifByteType* into, int count) {
    return static_cast<int>(
        static_cast<std::istream*>(file->UserData)->read(reinterpret_cast<char*>(into), count).gcount());
  };
  int error = 0;
  const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(static_cast<std::istream*>(&bytes), read, &error));
  REQUIRE((gif != nullptr));
  REQUIRE(DGifSlurp(gif.get()) == GIF_OK);
  CHECK(gif->SWidth == 480);
  std::set<std::string> frames;
  for (const SavedImage& frame : std::span(gif->SavedImages, gif->ImageCount))
    frames.emplace(frame.RasterBits, frame.RasterBits + std::ptrdiff_t{frame.ImageDesc.Width} * frame.ImageDesc.Height);
  CHECK(frames.size() > 8);
  CHECK_HAS(complaint_of([] { replay_gif(played("new battle").history()); }), "Only a raid");
}

}  // namespace
}  // namespace vedette::file_tests
