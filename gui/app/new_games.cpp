// Starting each kind of game, in a file of its own.
#include "engine/console/rules_flag.hpp"
#include "engine/console/typed.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"

namespace vedette::gui {
namespace {

// Scenarios are balanced for equal armies. "B8 4th Line" is easier on the ear than "B8 Line 4".
Per<Side, Army> armies_for_scenarios(const HouseRules& rules) {
  Per<Side, Army> armies = equal_armies(rules);
  for (Army& army : armies.rows) {
    army.commanders = {{"The General", CommanderRank::c_in_c}};
    for (Unit& unit : army.units) {
      const std::size_t space = unit.name.rfind(' ');
      if (const std::optional<int> number = whole_number(unit.name.substr(space + 1)))
        unit.name = say("{} {}", ordinal(*number), unit.name.substr(0, space));
    }
  }
  return armies;
}

NewBattle muster_for(const App& app, const StartBattle& start) {
  const GameState blank = empty_game(rules_for_new_game(app.rules_file), 0);
  const Per<Side, Army> first_armies = example_battle(*blank.rules).armies;
  NewBattle battle = app.settings.last_muster.value_or(NewBattle{});
  battle.style.full = true;
  // There may have been no battle yet, or the house rules may have lost the period or a class since.
  if (check(blank, battle)) battle = {first_armies, {{false, true}}, {}};
  if (start.scenario && battle.armies == first_armies) battle.armies = armies_for_scenarios(*blank.rules);
  for (const Side side : every<Side>()) battle.armies[side] = start.armies[side].value_or(battle.armies[side]);
  if (start.calibre) battle.armies[Side::black].calibre = *start.calibre;
  battle.scenario = start.scenario;
  if (start.as_articles) battle = {battle.armies, {{false, true}}};
  return battle;
}

}  // namespace

Objection use_sources(Session& session, const SetSources& sources) {
  const Table& table = session.state().table;
  if (table.dice == sources.dice && table.cards == sources.cards) return {};
  return session.apply(sources);
}

Objection lay_photo(Session& session, const std::optional<TablePhoto>& photo) {
  std::optional<Backdrop> backdrop;
  if (photo) {
    const std::vector<std::string>& pictures = session.history().pictures;
    const auto kept = std::ranges::find(pictures, photo->jpeg);
    backdrop = photo->fit;
    backdrop->picture =
        kept == pictures.end() ? session.add_picture(photo->jpeg) : PictureId::at(kept - pictures.begin());
  }
  if (kind_in_play(session.state()) == GameKind::battle) {
    const bool as_it_is = backdrop == session.state().battle.value().engagement.value().backdrop;
    return as_it_is ? Objection{} : session.apply(SetFieldPhoto{backdrop});
  }
  if (backdrop == session.state().raid.value().backdrop) return {};
  return session.apply(SetBackdrop{backdrop});
}

Objection start_game(App& app, const StartGame& start) {
  Session session = new_session(app);
  Objection objection = use_sources(session, {app.settings.dice, app.settings.cards});
  HouseRules rules = *session.state().rules;
  rules.raid.mission.uses = start.mission_options.value_or(rules.raid.mission.uses);
  if (!objection && rules != *session.state().rules)
    objection = session.apply(change_of_rules(*session.state().rules, rules));
  if (!objection && start.command) objection = session.apply(*start.command);
  if (!objection && start.photo) objection = lay_photo(session, start.photo);
  if (objection) return objection;
  if (const std::optional<Raid>& raid = session.state().raid; raid && raid->mission)
    app.settings.last_regiment = raid->mission->regiment;
  open_game(app, with_own_file(std::move(session)));
  return {};
}

Objection start_battle(App& app, const StartBattle& start) {
  if (auto objection = start_game(app, StartGame{muster_for(app, start), start.photo})) return objection;
  if (start.as_articles == System::orders_only) app.intents.send(SetSystem{System::orders_only});
  if (start.deploys) app.intents.send(Next{});
  return {};
}

Objection start_raid_again(App& app) {
  const Session& last = app.game.session();
  const Raid& raid = last.state().raid.value();
  NewRaid again{scenario_as_written(raid)};
  if (raid.mission) again.regiment = raid.mission->regiment;
  Session session(empty_game(*last.state().rules, app.new_seed()));
  Objection objection = use_sources(session, {last.state().table.dice, last.state().table.cards});
  if (!objection) objection = session.apply(again);
  if (!objection) objection = lay_photo(session, photo_in_game(last.history(), raid.backdrop));
  if (!objection) open_game(app, with_own_file(std::move(session)));
  return objection;
}

void watch_example(App& app) {
  Session session(empty_game(standard_rules(), app.new_seed()));
  run_script(session, asset("examples/bridge-raid.txt"));
  open_game(app, with_own_file(std::move(session)));
  app.game.view().replay = {beginning_of(app.game.session().history(), app.game.session().step())};
  switch_workspace(app, Workspace::replay);
  app.game.view().replay.playing = true;
}

void show_first_screen(App& app) {
  const Path left = app.game.is_empty() ? app.game_left : app.game.session().path();
  open_game(app, new_session(app));
  app.game_left = left;
  app.settings.table_view = false;
}

}  // namespace vedette::gui
