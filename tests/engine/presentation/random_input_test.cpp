// Any input at any time: the controller never throws, and never gives a command that the rules refuse.
#include <set>

#include "tests/engine/game/random_play.hpp"
#include "tests/engine/presentation/player.hpp"

namespace vedette::playing {
namespace {

Keystroke any_key(Whim& whim) {
  constexpr std::string_view letters = "0123456789123456FCMGRTXHDSKAIWL*+NOPQE";
  if (whim.one_in(3)) return {static_cast<Key>(whim.below(static_cast<int>(Key::pad_divide) + 1))};
  return {Key::character, letters[whim.below(count_of(letters))]};
}

Input any_click(Whim& whim, Aim aim) {
  const auto small = [&] { return whim.between(0, 9); };
  const Point point = point_at(whim.below(49), whim.below(73));
  aim.general = whim.maybe(CommanderId{whim.between(1, 9)});
  aim.shot.count = whim.between(1, 12);
  const Draft draft{{whim.any<Side>(), UnitId{small()}},
                    {point, Degrees{whim.below(400)}},
                    whim.maybe(whim.any<UnitFormation>()),
                    whim.maybe(UnitId{small()}),
                    whim.one_in(4),
                    whim.one_in(4),
                    whim.one_in(4)};
  const std::array<Input, 20> clicks{input::HoldDraft{draft},
                                     input::GiveDraft{draft},
                                     input::Choose{static_cast<std::size_t>(small())},
                                     input::Cancel{},
                                     input::PickUnit{{whim.any<Side>(), UnitId{small()}}},
                                     input::EnterDie{Die{small()}},
                                     input::EnterRank{static_cast<Rank>(whim.below(14))},
                                     input::EnterSuit{whim.any<Suit>()},
                                     input::EraseLast{},
                                     input::SetAmount{static_cast<std::size_t>(whim.below(3)), whim.between(-2, 12)},
                                     input::LeadGroup{CommanderId{small()}},
                                     input::TickUnit{UnitId{small()}},
                                     input::TickNone{},
                                     input::ChooseAttack{whim.maybe(whim.any<Weapon>())},
                                     input::UseBareNumbers{whim.one_in(3)},
                                     input::SwapParties{},
                                     input::AdjustAim{aim},
                                     input::AddWaypoint{point},
                                     input::RideTo{point},
                                     input::SwitchOption{static_cast<std::size_t>(small())}};
  return clicks[whim.below(count_of(clicks))];
}

TEST_CASE("random input never breaks the controller, and what it does not take changes nothing") {
  std::set<std::string> forms_seen;
  constexpr int games = 120;  // under the sanitizers too, since a tenth as many never open one of the forms
  for (int seed = 0; seed < games; ++seed) {
    Whim whim{{static_cast<std::uint64_t>(seed)}};
    Player player(Game{Session(empty_game(standard_rules(), seed))});
    player.game
        .play(names("new battle", "new raid bridge", "new battle table; rule tabletop.apart 14",
                    "new battle field ambush")[seed % 4])
        .apply(whim.sources());
    player.controller.show_step(player.game.state());
    for (int turn = 0; turn < 400; ++turn) {
      INFO("seed ", seed, ", input ", turn);
      const BannerView before = player.banner();
      REQUIRE(before.highlighted());
      if (!before.options.empty()) forms_seen.insert("options");
      if (before.has_form()) forms_seen.insert(before.answer ? "answer" : before.group ? "group" : "amounts");
      Input input = whim.one_in(2) ? any_click(whim, player.controller.aim()) : any_key(whim);
      if (whim.one_in(5)) input = Keystroke{Key::space};
      if (!player.give(input)) REQUIRE((player.banner() == before && !player.effect));
      if (whim.one_in(60) && player.game.session.step() > Step{2})
        player.controller.show_step(player.game.play("undo").state());
    }
  }
  CHECK(forms_seen.size() == 4);
}

}  // namespace
}  // namespace vedette::playing
