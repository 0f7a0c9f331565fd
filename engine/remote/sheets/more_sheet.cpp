// What is wanted now and then: the calculator, who rolls, redo, and the gaps that the general reckons with.
#include "engine/battle/full/reckoning.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

void add_sources(const Scene& scene, Sheet& sheet) {
  const Table& table = scene.state().table;
  const auto other = [](Source source) { return source == Source::player ? Source::computer : Source::player; };
  std::vector<Item>& items = sheet.add(Arrangement::list, "Real dice and cards");
  for (const Side side : every<Side>()) {
    SetSources sources{table.dice, table.cards};
    sources.dice[side] = other(table.dice[side]);
    items.push_back(
        as_toggle(command_item(scene, rolling_for(scene.state(), side), sources), table.dice[side] == Source::player));
  }
  items.push_back(as_toggle(command_item(scene, "I turn the cards", SetSources{table.dice, other(table.cards)}),
                            table.cards == Source::player));
}

void add_gaps(const Battle& battle, Sheet& sheet) {
  std::vector<Item>& items = sheet.add(Arrangement::list, "The gaps as he reckons them, in inches");
  for (const Wing wing : every<Wing>()) {
    items.push_back(
        number_item(label_for(wing), wing_gap(battle, wing).value / hundredths, CorrectGap::range, [wing](int gap) {
          return Command(CorrectGap{wing, whole_units(gap)});
        }));
  }
}

}  // namespace

Sheet more_sheet(const Scene& scene) {
  Sheet sheet{title_of(scene.state())};
  Item redo = button_item("Redo", Redo{});
  if (scene.game.step >= scene.history.head()) redo.refusal = refuse("There is nothing to redo.");
  sheet.add(Arrangement::row) = {link_item("Calculator", "calculator"), redo,
                                 command_item(scene, "Shake the dice", Shake{})};
  if (kind_of(scene.state()) != GameKind::calculator)
    sheet.add(Arrangement::row).push_back(link_item("The story", "story"));
  if (scene.state().campaign && in_episode(scene.state())) {
    sheet.add(Arrangement::row, "The campaign") = {
        link_item("The war", "war"), command_item(scene, "Settle the rest at once", PlayEpisode{EpisodeWay::at_once})};
  }
  add_sources(scene, sheet);
  const std::optional<Battle>& battle = scene.state().battle;
  if (battle && battle->full && !battle->positions && !scene.game.check(CorrectGap{})) add_gaps(*battle, sheet);
  return sheet;
}

}  // namespace vedette::remote
