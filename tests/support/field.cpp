#include "tests/support/field.hpp"

#include "engine/files/battle_file.hpp"

namespace vedette::playing {
namespace {

Game deployed(const NewBattle& battle, std::string_view places) {
  Game game;
  game.apply(battle);
  while (game.battle().phase != BattlePhase::wings) game.play("next");
  game.play("cards mine; dice mine");
  while (!game.awaits(Purpose::activation)) game.play("next");
  // Each is first put out of the way, so that the places may be given in any order.
  for (const UnitRef unit : game.battle().all_units()) {
    const Point aside = point_at(-3 + 9 * unit.id.number, unit.side == Side::red ? 46 : 2);
    rig(game, [&](Battle& rigged) { rigged.standing(unit).footprint->at = aside; });
  }
  return std::move(game.play(places));
}

}  // namespace

std::string open_field_text(std::string_view more) {
  return say(
      "name = 'Open'\nsequences = 12\n[red]\ndeploy = {{ at = [36, 44], width = 70, depth = 7 }}\n"
      "[black]\norder = 'advance'\ndeploy = {{ at = [36, 4], width = 70, depth = 7 }}\n{}",
      more);
}

BattleScenario open_field(std::string_view more) { return parse_battle(open_field_text(more), "field.toml"); }

Game field_of(std::string_view red_letters, std::string_view black_letters, std::string_view places,
              std::string_view more) {
  return deployed({{{army_of(red_letters), army_of(black_letters)}}, {}, {true}, SetScenario{open_field(more)}},
                  places);
}

Game field_against_him(std::string_view red_letters, std::string_view black_letters, std::string_view places,
                       std::string_view more) {
  Army black = army_of(black_letters);
  black.calibre = Calibre::good;
  Game game =
      deployed({{{army_of(red_letters), black}}, {{false, true}}, {true}, SetScenario{open_field(more)}}, places);
  rig(game, [](Battle& battle) {
    Plan& plan = *battle.forces[Side::black].plan;
    plan.moves = 3;
    for (UnitPlan& unit : plan.units) unit = {unit.dealt};
    for (const UnitRef unit : battle.all_units()) battle.standing(unit).wing = Wing::centre;
    Mind& mind = battle.full->sides[Side::black].mind;
    mind.temper = Temper::steady;
    mind.plans = {{Scheme::break_centre}};
  });
  return game;
}

Army army_of_size(int units) {
  std::string letters;
  for (int unit = 0; unit < units; ++unit) letters += "LCALLSLCLAGLC"[unit % 13];
  Army army = army_of(letters);
  army.commanders = {{"The General", CommanderRank::c_in_c}};
  return army;
}

GameState seeded_field(std::uint64_t seed, const BattleScenario& scenario, int units,
                       Per<Side, Commandant> commandants) {
  const Army army = army_of_size(units);
  GameState state = battle_about_to_start({{army, army}}, commandants, scenario, standard_rules());
  state.table.generator = Generator{seed};
  return state;
}

}  // namespace vedette::playing
