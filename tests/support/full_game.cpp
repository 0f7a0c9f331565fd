#include "tests/support/full_game.hpp"

#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"

namespace vedette::playing {

void rig(Game& game, const std::function<void(Battle&)>& change) {
  GameState state = game.state();
  change(state.battle.value());
  game.session = Session(state);
}

Game full_muster(const Army& red_army, const Army& black_army) {
  return std::move(calculator().apply(NewBattle{{{red_army, black_army}}, {{false, true}}, {}}));
}

Game full_battle(const Army& red_army, const Army& black_army, int gap) {
  Army black = black_army;
  black.calibre = Calibre::good;
  Game game = full_muster(red_army, black);
  game.play("order army advance; next; next; next; next");
  rig(game, [&](Battle& battle) {
    Plan& plan = *battle.forces[Side::black].plan;
    std::ranges::sort(plan.line_up);
    plan.moves = 3;
    for (UnitPlan& unit : plan.units) unit = {unit.dealt};
    Mind& mind = battle.full->sides[Side::black].mind;
    mind.temper = Temper::steady;
    mind.plans = {{Scheme::break_centre}};
    for (const UnitRef unit : battle.all_units()) {
      battle.standing(unit).wing = Wing::centre;
      battle.standing(unit).spot = {whole_units(8 * (unit.id.number - 1)),
                                    whole_units(unit.side == Side::red ? 6 : 6 + gap)};
    }
  });
  return game;
}

Game full_battle(std::string_view red_letters, std::string_view black_letters, int gap) {
  return full_battle(army_of(red_letters), army_of(black_letters), gap);
}

Army named(Army army, std::initializer_list<std::string_view> unit_names) {
  std::size_t next = 0;
  for (const std::string_view name : unit_names) army.units.at(next++).name = name;
  return army;
}

void place(Game& game, UnitRef unit, int across, int along) {
  rig(game, [&](Battle& battle) { battle.standing(unit).spot = {whole_units(across), whole_units(along)}; });
}

UnitOrder order_on(Game& game, int unit, std::string_view card) {
  rig(game, [&](Battle& battle) {
    for (const UnitRef other : battle.on_field(Side::black)) {
      if (other != black(unit)) battle.state(other).mark = Mark::moved;
    }
  });
  const Pack& pack = game.battle().pack;
  const auto is_black = [](Card each) { return each.rank != Rank::joker && each.colour() == Side::black; };
  game.apply(GiveCards{{*std::ranges::find_if(pack.left(), is_black)}});
  if (game.awaits(Purpose::unit_orders)) game.play(say("cards {}", card));
  const UnitOrder* order = waiting_order(game.battle());
  if (order == nullptr) reject("no order is waiting");
  return *order;
}

std::string times(int count, int pips) { return joined(std::vector<std::string>(count, std::to_string(pips)), " "); }

std::string banner_text(const Game& game) {
  const Prompt prompt = prompt_for(game.state());
  std::string text;
  for (const PromptItem& item : prompt.news) text += item.text + ' ';
  return say("{}{} {} {} {}", text, prompt.warning, prompt.headline, prompt.detail, prompt.aside);
}

GameState seeded_battle(std::uint64_t seed, std::optional<NewBattle> battle, const HouseRules& rules) {
  static const NewBattle example = example_battle(standard_rules());
  if (!battle) battle = example;
  battle->style.full = true;
  GameState state = empty_game(rules, seed);
  Log log = Log::silent();
  if (const auto objection = apply(state, *battle, log)) reject("{}", objection->reason);
  return state;
}

}  // namespace vedette::playing
