// The prose of a battle, a raid and a campaign.
#include "engine/report/tale.hpp"

#include <regex>

#include "engine/files/assets.hpp"
#include "engine/game/prompt.hpp"
#include "engine/report/drawings.hpp"
#include "engine/report/markup.hpp"
#include "engine/report/story.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

std::string words_of(const Tale& tale) {
  std::string words = joined(tale.summary, "\n");
  for (const Section& section : tale.sections)
    words += say("\n{}\n{}", section.heading, joined(section.paragraphs, "\n"));
  return words;
}

const Section& section_called(const Tale& tale, std::string_view heading) {
  const auto found =
      std::ranges::find_if(tale.sections, [&](const Section& each) { return each.heading.starts_with(heading); });
  REQUIRE_MESSAGE(found != tale.sections.end(), std::string(heading));
  return *found;
}

Session short_war() {
  return played(
      "rule campaign.raids.trials 1\nnew campaign 7 battles 2\nnote Before it all\nnext\nsettle at once\nsettle at "
      "once\n"
      "note A bad day\nnext\nrest\nsettle own\noutcome red 60 90");
}

}  // namespace

TEST_CASE("a battle's summary says who fought, what the enemy intended, what decided it and the cost") {
  Session session = played("rule battle.joker_events true\nnew battle field 3");
  play_to_the_end(session);
  const Battle& battle = session.state().battle.value();
  const Tale tale = tale_of(session.history());
  const std::string summary = joined(tale.summary, " ");
  const Mind& mind = battle.full->sides[Side::black].mind;
  for (const std::string& part :
       {std::string("The Margravate (Red), with 253 figures in 7 units"), say("The Elector, {} and of", mind.temper),
        say("in sequence {}, at", battle.sequence), say("lost {} men", losses_of(battle.forces[Side::red]).figures)})
    CHECK_HAS(summary, part);

  const std::string page = report_html(session.history());
  CHECK_FALSE(has(words_of(tale), " = "));
  CHECK(page.find("<details class=\"log\">") < page.find("is spent"));
  CHECK_FALSE(has(page, "<details class=\"log\" open"));
  for (const LogEntry& entry : session.history().log_until(session.step()).subspan(1))
    CHECK_HAS(page, escaped(entry.text).text);
}

TEST_CASE("the story of a battle that is still being fought keeps his plan and temper secret") {
  Session session = played("new battle field 3");
  while (session.state().battle->sequence < 2) session.apply(Next{});
  const Mind& mind = session.state().battle->full->sides[Side::black].mind;
  REQUIRE(mind.plans_told == 0);
  const std::string words = words_of(tale_of(session.history()));
  CHECK_FALSE(has(words, say("{} general", mind.temper)));
  CHECK_FALSE(has(words, "meant to"));
  play_to_the_end(session);
  CHECK_HAS(words_of(tale_of(session.history())), "meant to");
}

TEST_CASE("each moment in a battle's story is in its log") {
  const std::regex routed(R"(routed [^(]+\(([RB]\d+)\))");
  const std::regex left(R"(\(([RB]\d+)\) left the field, with (\d+))");
  int moments = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Session session = played(say("new battle field {}", seed), seed);
    play_to_the_end(session);
    const Battle& battle = session.state().battle.value();
    const auto logged = [&](const std::string& unit, std::initializer_list<std::string_view> any_of) {
      return std::ranges::any_of(session.history().log, [&](const LogEntry& entry) {
        return entry.text.starts_with(unit + ' ') &&
               std::ranges::any_of(any_of, [&](auto words) { return has(entry.text, words); });
      });
    };
    const std::string words = words_of(tale_of(session.history()));
    for (std::sregex_iterator at(words.begin(), words.end(), routed), end; at != end; ++at, ++moments)
      CHECK(logged((*at)[1], {"is routed", "leaves the field", "retires from the field", "is destroyed"}));
    for (std::sregex_iterator at(words.begin(), words.end(), left), end; at != end; ++at, ++moments)
      CHECK(logged((*at)[1], {"leaves the", "retires from", "off the"}));

    for (const Side side : every<Side>()) {
      const auto units = battle.all_units();
      const UnitRef best = std::ranges::max(
          units, {}, [&](UnitRef unit) { return unit.side == side ? battle.state(unit).inflicted : Figures{-1}; });
      CHECK_HAS(words, say("accounted for {} of the enemy", battle.state(best).inflicted));
    }
  }
  CHECK(moments > 3);
}

TEST_CASE("a unit is credited with just the losses that it inflicts") {
  Session session = played("new battle\nauto black off\nnext\ndice mine\nfire r2 at b2 range 3 anyway\nresult 5\nnext");
  session.apply(DeclareVerdict{Verdict::red});
  const Tale tale = tale_of(session.history());
  CHECK(section_called(tale, "Mentioned").paragraphs ==
        std::vector<std::string>{"For the Margravate: Erbprinz Foot (R2) accounted for 5 of the enemy."});
  CHECK_HAS(tale.summary.at(1), "The Margravate was declared the winner in sequence 1");
}

TEST_CASE("a loss to an event at the very first card is in the first sequence's account") {
  int found = 0;
  for (std::uint64_t seed = 1; seed < 3000 && found == 0; ++seed) {
    Session session = played("new battle table", seed);
    while (session.state().battle->sequence == 0) session.apply(Next{});
    const Battle& battle = *session.state().battle;
    if (!losses_of(battle.forces[Side::red]).figures.any()) continue;
    ++found;
    session.apply(Next{});
    CHECK_HAS(words_of(tale_of(session.history())), "The Electorate lost nobody, and the Margravate");
  }
  CHECK(found == 1);
}

TEST_CASE("the story says whether the dice were kind") {
  for (const auto& [face, verdict] : {std::pair{'6', "very kind"}, {'1', "very unkind"}}) {
    Session session = played("new battle\nauto black off\nnext\ndice mine");
    while (rolls_in(session.state().table.record[Side::red]) < 30) {
      if (!session.state().table.pending)
        run_script(session, "correct b2 men 48 morale steady\nfire r2 at b2 range 3 anyway");
      run_script(session, "dice " + std::string(session.state().table.pending->count, face));
      if (!session.state().table.pending) run_script(session, "next");
    }
    const std::string luck = section_called(tale_of(session.history()), "How the dice ran").paragraphs.at(0);
    CHECK_HAS(luck, say("The dice were {} to the Margravate", verdict));
    CHECK_HAS(luck, "The Electorate rolled too few");
  }
}

TEST_CASE("the article's raid is told by its turns") {
  const Tale tale = tale_of(played(asset("examples/bridge-raid.txt")).history());
  CHECK_HAS(tale.summary.at(0), "400 troopers strong, rode out to destroy the bridge in square 4");
  CHECK_HAS(tale.summary.at(1), "They destroyed the bridge, and were home on turn 11. It cost 80 of 400 troopers.");
  CHECK_HAS(section_called(tale, "Turns 1 to 4").paragraphs.at(0), "squares 18, 15, 11 and 8");
  CHECK_HAS(section_called(tale, "Turn 5").paragraphs.at(0),
            "seen by 300 green infantry. They won the fight, for the loss of 80 men.");
  CHECK_HAS(section_called(tale, "Turn 9").paragraphs.at(0), "They ran for it.");
}

TEST_CASE("the chronicle has the road, each episode with its map and notes, and each regiment's history") {
  const Session session = short_war();
  const Tale tale = tale_of(session.history());
  const Campaign& campaign = session.state().campaign.value();
  CHECK(tale.outcome == outcome_of(session.state()));
  std::vector<MapKind> maps;
  std::vector<std::string> notes;
  for (const Section& section : tale.sections) {
    for (const Note& note : section.notes) notes.push_back(note.text);
    if (!section.map) continue;
    maps.push_back(section.map->kind);
    CHECK_FALSE(
        drawing_of(session.history().state_at(section.map->step), session.history(), *section.map).ground.empty());
  }
  CHECK((maps == std::vector{MapKind::theatre, MapKind::raid, MapKind::field, MapKind::ground}));
  CHECK(notes == std::vector<std::string>{"Before it all", "A bad day"});
  CHECK(section_called(tale, "The battle of " + campaign.town(middle_town).name).notes.size() == 1);
  CHECK_HAS(words_of(tale), "It was fought by the player's own rules.");
  const Tabulation& regiments = section_called(tale, "The Margravate").table.value();
  CHECK(regiments.rows.size() == 8);
  CHECK_HAS(regiments.rows.at(5).at(2), "rode on the raid");

  const std::vector<Episode> episodes = episodes_of(session.history());
  REQUIRE(episodes.size() == 3);
  CHECK(section_called(tale_of(session.history(), episodes[0].steps), "Turn by turn").level == Section::Level::part);
  CHECK(section_called(tale_of(session.history(), episodes[1].steps), "Sequence 1").map);
  CHECK_FALSE(tale_of(session.history(), episodes[2].steps).can_be_filmed);
  CHECK(replay_gif(session.history(), episodes[0].steps).starts_with("GIF89a"));
}

TEST_CASE("the story uses the names that things have now") {
  Session session = short_war();
  const std::string town = session.state().campaign->town(middle_town).name;
  run_script(session, "rename army red Prussia\nrename regiment r6 Zieten Horse\nrename place 3 Leuthen");
  std::string words = words_of(tale_of(session.history()));
  for (const Episode& episode : episodes_of(session.history())) {
    const Tale tale = tale_of(session.history(), episode.steps);
    words += tale.title + words_of(tale);
  }
  for (const std::string& old : {std::string("Margravate"), std::string("Hussars"), town})
    CHECK_MESSAGE(!has(words, old), old);
  CHECK_HAS(words, "The battle was fought by the player's own rules. Prussia won");
}

TEST_CASE("counts and names read as prose") {
  CHECK(so_many_of(1, {1, "raid"}) == "the one raid");
  CHECK(so_many_of(2, {2, "raid"}) == "both raids");
  CHECK(so_many_of(5, {5, "fight"}) == "all 5 fights");
  CHECK(so_many_of(0, {3, "raid"}) == "none of 3 raids");
  const Session war = played(
      "rule campaign.raids.trials 1\nnew campaign 3\nnext\nsettle own\noutcome failure 50\nsettle own\noutcome red");
  CHECK_HAS(words_of(tale_of(war.history())), "Its cavalry failed in the one raid");
  const Session raid = played("new raid bridge\ntroopers 1\nraiders 18,70\nhome");
  CHECK_HAS(words_of(tale_of(raid.history())), "1 trooper rode in");
  CHECK(army_in_sentence("Union division") == "the Union division");
  CHECK(army_in_sentence("Lee's Army") == "Lee's Army");
  CHECK(army_in_sentence("The Margravate") == "the Margravate");
  CHECK(ordinal(12) + ordinal(22) == "12th22nd");
}

TEST_CASE("the Markdown has the page's words") {
  Session battle = played("new battle table");
  play_to_the_end(battle);
  for (const History& history :
       {battle.history(), played(asset("examples/bridge-raid.txt")).history(), short_war().history()}) {
    const Tale tale = tale_of(history);
    const std::string page = report_html(history);
    const std::string markdown = replaced(story_markdown(history), "\\", "");
    std::string words = words_of(tale);
    for (const Section& section : tale.sections) {
      for (const auto& row : section.table.value_or(Tabulation{}).rows) words += '\n' + joined(row, "\n");
    }
    for (const std::string_view line : split(words, '\n')) {
      CHECK_HAS(page, escaped(line).text);
      CHECK_HAS(markdown, line);
    }
    CHECK(markdown.ends_with("</details>\n"));
  }
}

TEST_CASE("a list of games is searched by any words, and each game has a thumbnail of where it stands") {
  const ScratchFolder folder;
  const Path games = made_folder(games_folder());
  short_war().save_as(games / "a.vedette");
  saved(games / "b.vedette", "new battle\nname Höchstädt\n" + repeated("next\n", 120));
  saved(games / "c.vedette", asset("examples/bridge-raid.txt"));
  // The date is searched too, so today's would match any number that happened to be in it.
  std::vector<GameListing> listed = list_games();
  for (GameListing& game : listed) game.date = "04 May 1999, 09:55";
  const auto found = [&](std::string_view words) {
    return std::ranges::count_if(listed, [&](const GameListing& game) { return matches(game, words); });
  };
  CHECK(found("") == 3);
  CHECK(found("HOCHSTADT") == 1);
  CHECK(found("success bridge") == 1);
  CHECK(found("success campaign") == 0);
  CHECK(found("campaign 2 won") == 1);
  CHECK(found("campaign 3 won") == 0);
  CHECK(found("may 1999") == 3);
  for (const GameListing& game : listed) {
    const GameState state = GameFile(game.path).read_state();
    CHECK((state == Session::open(game.path, Session::Use::look).state()));
    CHECK(thumbnail_of(state).ground.size() > 1);
  }
}

}  // namespace vedette::file_tests
