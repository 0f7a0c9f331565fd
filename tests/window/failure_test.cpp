// A bug in one part of the dashboard is reported there, and the game can still be played.
#include "gui/widgets/map_canvas.hpp"
#include "tests/window/bench.hpp"

namespace vedette::gui {
namespace {

// It fails from deep inside its layout, for as long as `broken` is set.
class BrokenPanel final : public Panel {
 public:
  enum class Part : std::uint8_t { none, drawing, work };
  explicit BrokenPanel(const Part& broken) : broken_(broken) {}

  void draw(const PanelContext&) override {
    const Region region("inner", next_box(line_width(), height_left()));
    const Row row;
    const Scope scope("deep");
    const MapCanvas canvas(next_box(100, 100));
    if (broken_ == Part::drawing) caption(std::optional<std::string>().value());
    paragraph("All is well");
  }
  std::optional<PanelWork> work(const PanelContext&) override {
    if (broken_ == Part::work) throw std::out_of_range("no such work");
    return std::nullopt;
  }

 private:
  const Part& broken_;
};

constexpr std::string_view red_to_act_on_one_line = "new battle; auto black off; cards mine; next; cards 4h";

}  // namespace

TEST_CASE("a panel's bug is shown in that panel, and the game goes on") {
  for (BrokenPanel::Part broken : {BrokenPanel::Part::drawing, BrokenPanel::Part::work}) {
    Bench bench(1920, 1080);
    bench.app.panels["roster"].panel = std::make_unique<BrokenPanel>(broken);
    bench.open(after(red_to_act_on_one_line));
    CHECK(Bench::find("roster/This is a bug in Vedette"));
    CHECK(Bench::find("casualties/Fire"));
    CHECK_FALSE(bench.app.notice);

    bench.type('P');
    CHECK(bench.app.game.shown().battle.value().state(playing::red(1)).mark == Mark::passed);
    CHECK(Bench::find("roster/This is a bug in Vedette"));

    broken = BrokenPanel::Part::none;
    bench.send(Undo{});
    CHECK(Bench::find("inner/All is well"));
  }
}

TEST_CASE("a panel with a bug can be reset") {
  const BrokenPanel::Part broken = BrokenPanel::Part::drawing;
  Bench bench(1920, 1080);
  bench.app.panels["roster"].panel = std::make_unique<BrokenPanel>(broken);
  bench.open(after(red_to_act_on_one_line));
  bench.click("roster/Reset the panel");
  CHECK(Bench::find("roster red/"));
  CHECK_FALSE(Bench::find("roster/This is a bug"));
}

TEST_CASE("a state that breaks the banner leaves the window open, and the next step is refused as a bug") {
  GameState state = after(red_to_act_on_one_line).state();
  state.battle.value().phase = BattlePhase::result;  // with no shot to be the result of
  Bench bench(1920, 1080);
  Session session(state);
  session.save_as(bench.home / "broken.vedette");
  bench.open(std::move(session));
  CHECK(Bench::shows_whole("The next step cannot be shown"));
  bench.type('?');
  CHECK(std::holds_alternative<KeyList>(bench.app.dialog));
  bench.send(Command{Shake{}});
  CHECK(Bench::find("notice/This is a bug in Vedette"));
  CHECK(bench.app.game.session().state() == state);
}

TEST_CASE("a refusal is shown in its own words, and a bug in an action as a bug") {
  Bench bench(1280, 720);
  bench.open(after("new battle"));
  bench.send(Redo{});
  CHECK(bench.app.notice.value().text == "There is nothing to redo.");
  bench.send(DeferredAction{[] { return std::optional<std::string>().value(); }});
  CHECK(Bench::find("notice/This is a bug in Vedette"));
}

}  // namespace vedette::gui
