// The banner keeps its size, and loses none of its words.
#include "engine/files/assets.hpp"
#include "tests/window/bench.hpp"

namespace vedette::gui {
namespace {

constexpr std::array<std::array<int, 2>, 3> screens{{{1920, 1080}, {1280, 720}, {1080, 1920}}};

}  // namespace

TEST_CASE("through a battle and a raid, the banner says all and the tabs never move") {
  for (const auto& [width, height] : screens) {
    Bench bench(width, height);
    for (const std::string script : {"dice mine; cards mine; new battle", "dice mine; cards mine; new raid bridge"}) {
      bench.open(after(script));
      const std::optional<Box> banner = Bench::find("banner/");
      const std::optional<Box> tab = Bench::find("window/tab Log");
      REQUIRE(tab);
      for (int step = 0; step < 70 && !is_over(bench.app.game.shown()); ++step) {
        bench.send(step % 10 == 9 ? Intent{Undo{}} : Command{Next{}});
        if (step % 7 == 0) bench.send(RunLine{"a line that brings up a notice"});
        const PanelContext context = bench.app.game.context(false, {}, bench.app.intents);
        const BannerView view = context.banner();
        INFO(width, ", ", script, ": ", view.headline);
        CHECK(Bench::find("banner/") == banner);
        CHECK(Bench::find("window/tab Log") == tab);
        for (const std::string& words : {view.headline, view.detail, view.aside_and_hint()})
          CHECK((words.empty() || Bench::shows_whole(words)));
        for (const ChoiceView& choice : view.choices) CHECK(Bench::shows_whole(choice.label));
      }
    }
  }
}

TEST_CASE("through a full game, the banner says all: its news, its orders, its options and its choices") {
  for (const auto& [width, height] : screens) {
    Bench bench(width, height);
    bench.open(after("new battle table; army red british; army black french; order army advance"));
    const std::optional<Box> banner = Bench::find("banner/");
    for (int step = 0; step < 120 && !is_over(bench.app.game.shown()); ++step) {
      bench.send(Command{Next{}});
      const BannerView view = bench.app.game.context(false, {}, bench.app.intents).banner();
      INFO(width, ": ", view.headline);
      CHECK(Bench::find("banner/") == banner);
      for (const std::string& words :
           {view.headline, view.items.empty() ? view.detail : "", view.aside_and_hint(), view.warning})
        CHECK_MESSAGE((words.empty() || Bench::shows_whole(words)), words);
      for (const auto* list : {&view.news, &view.items}) {
        for (const PromptItem& item : *list) CHECK_MESSAGE(Bench::shows_whole(item.text), item.text);
      }
      for (const OptionView& option : view.options) CHECK_MESSAGE(Bench::find("banner/" + option.label), option.label);
      for (const ChoiceView& choice : view.choices) CHECK_MESSAGE(Bench::shows_whole(choice.label), choice.label);
    }
  }
}

TEST_CASE("a long list of morale results opens whole beneath the banner, and can be hidden") {
  for (const auto& [width, height] : screens) {
    Bench bench(width, height);
    playing::Game game = playing::battle_of("LLLLLLLLLLLL", "LLLLLLLLLLLL");
    for (int unit = 1; unit <= 5; ++unit) game.play(say("correct r{0} men 20; correct b{0} men 20", unit));
    game.play("cards auto");
    while (game.battle().phase != BattlePhase::interlude) game.apply(Next{});
    const Prompt prompt = prompt_for(game.state());
    REQUIRE(prompt.items.size() == 10);
    bench.open(std::move(game.session));
    for (const PromptItem& item : prompt.items) CHECK_MESSAGE(Bench::shows_whole(item.text), item.text);
    CHECK(Bench::shows_whole("Of the units tested, 10 leave the field."));
    CHECK(Bench::find("sheet/").value().bottom() <= real(height));

    bench.app.game.view().sheet_hidden = true;
    bench.settle();
    CHECK_FALSE(Bench::find("sheet/"));
    CHECK(Bench::find("banner/Show all"));

    bench.send(Workspace::replay);
    CHECK(Bench::find("banner/Looking back"));
    CHECK_FALSE(Bench::find("sheet/"));
  }
}

TEST_CASE("in a replay the banner and the Raid panel agree on the turn, and a demolition has its headline") {
  Bench bench(1920, 1080);
  Session raid(empty_game(standard_rules(), 1));
  run_script(raid, asset("examples/bridge-raid.txt"));
  const History history = raid.history();
  bench.open(std::move(raid));
  switch_workspace(bench.app, Workspace::replay);
  for (Step step{1}; step <= history.head(); step += Step{1}) {
    const GameState state = history.state_at(step);
    if (!state.raid || state.raid->turn == 0) continue;
    bench.app.game.view().replay.looking = step;
    bench.settle();
    CHECK(Bench::find(say("banner/Looking back: Turn {} of", state.raid->turn)));
    CHECK(Bench::find(say("raid/{} of", state.raid->turn)));
  }

  const Step demolition = std::ranges::find(history.log, Rule::demolition, &LogEntry::rule)->step;
  bench.open(Session(history).copy_until(demolition));
  CHECK(Bench::shows_whole("You have destroyed the bridge"));
  bench.send(Undo{});
  CHECK(Bench::shows_whole("Undone: The raiders spend the turn destroying the bridge."));
}

TEST_CASE("a line never breaks inside a number") {
  Bench bench(1280, 720);
  bench.settle();
  CHECK(look().scale == 1);
  const std::string text = "Move 7″, or 4.5″ and fire, at 1,250 men or 0.5 of them.\n\nWürzburg-Eichstätt";
  for (int width = 20; width < 600; ++width) {
    std::string letters;
    for (const std::string_view line : wrapped_lines(Face::body, text, real(width))) {
      CHECK(width_of(Face::body, line) <= real(width + 1));
      letters += say("{}{}", line, width > 200 && !line.empty() ? " " : "");
    }
    if (width > 200) CHECK(letters == "Move 7″, or 4.5″ and fire, at 1,250 men or 0.5 of them. Würzburg-Eichstätt ");
  }
}

}  // namespace vedette::gui
