// The banner's forms: aiming, groups, real dice and cards, and results from the table.
#include "tests/engine/presentation/player.hpp"

namespace vedette::playing {
namespace {

// The labels of those that are ticked.
template <class Id>
std::string ticked(const std::vector<TickBox<Id>>& boxes) {
  std::vector<std::string> labels;
  for (const auto& box : boxes) {
    if (box.ticked) labels.push_back(box.label);
  }
  return joined(labels, ", ");
}

Player awaiting_three_dice() { return Player::of(calculator().play("roundshot 3")); }

TEST_CASE("the keypad alone aims a volley: target, range, cover and having moved") {
  Player player = red_acting();
  CHECK(player.press("*").navigation() == Navigation::show_calculator);
  CHECK(player.banner().headline == "#1 Unit 1 fires at whom?");
  CHECK(player.press(" ").refusal() == "Pick a target on the roster first.");
  CHECK(player.press("2").banner().headline == "#1 Unit 1 fires at #2 Unit 2");
  const Band usual = player.controller.aim().shot.band;
  CHECK(player.press("+.*").banner().detail.starts_with("After moving, 48 men"));
  const Shot aimed = player.controller.aim().shot;
  CHECK((aimed.cover && aimed.band != usual));
  CHECK(player.press(" ").game.firing().shot == aimed);
  CHECK(player.game.battle().exchange.value().at == black(2));
}

TEST_CASE("a gun steps through its kinds of round, and cavalry's attack is a charge") {
  Player player = red_acting();
  player.press("3F1");
  for (const Weapon next : {Weapon::canister, Weapon::shell, Weapon::roundshot})
    CHECK(player.press("M").controller.aim().shot.weapon == next);
  CHECK(player.press("X2*1").banner().headline == "#2 Unit 2 charges #1 Unit 1");
  CHECK(player.choices() == "[Charge], Cancel");
}

TEST_CASE("a click on an enemy opens the form, and cancelling keeps the unit that was picked") {
  Player player = red_acting();
  CHECK(player.give(input::PickUnit{red(3)}));
  CHECK(player.give(input::PickUnit{black(2)}));
  CHECK(player.banner().headline == "#3 Unit 3 fires at #2 Unit 2");
  CHECK(player.give(input::Cancel{}));
  CHECK(player.banner().headline == "Red acts: #3 Unit 3");
  CHECK_FALSE(player.give(input::PickUnit{black(9)}));
}

TEST_CASE("the calculator swaps the parties, or leaves the roster for bare numbers") {
  Player player(battle_of("L", "L"));
  player.give(input::PickUnit{red(1)});
  player.give(input::PickUnit{black(1)});
  CHECK(player.give(input::SwapParties{}));
  CHECK(player.controller.aim().by == black(1));
  CHECK(player.controller.aim().at == red(1));

  Player aiming = red_acting();
  CHECK_FALSE(aiming.press("F1").give(input::SwapParties{}));
  CHECK(aiming.give(input::UseBareNumbers{true}));
  CHECK(aiming.banner().headline == "Red acts: #1 Unit 1");
}

TEST_CASE("a brigade starts ticked and a C-in-C's army does not, and digits tick") {
  Army army = army_of("LLLLLLLLLLLL");
  army.commanders = {{"Chief", CommanderRank::c_in_c}, {"Brigadier"}};
  army.units[0].commander = army.units[1].commander = CommanderId{2};
  Player player = Player::of(battle_of(army, army_of("L")).play("next; cards 2h"));
  const auto form = [&] { return player.banner().group.value(); };
  CHECK(player.press("G").banner().headline == "Brigadier acts as a group");
  CHECK(ticked(form().units) == "#1 Unit 1, #2 Unit 2");
  CHECK_FALSE(player.give(input::TickUnit{UnitId{3}}));
  CHECK(player.give(input::TickNone{}));
  CHECK(player.choices() == "[!Activate them], Cancel");

  player.press("G");
  CHECK(ticked(form().commanders) == "Chief");
  CHECK(ticked(form().units).empty());
  player.press("312");
  CHECK(ticked(form().units) == "#3 Unit 3, #12 Unit 12");
  CHECK(player.press(" ").game.battle().group.size() == 2);
}

TEST_CASE("real dice go in with the last, and Space cannot throw away those entered") {
  Player player = awaiting_three_dice();
  CHECK(player.choices() == "[Roll for me], Result only");
  player.press("6975<");
  CHECK(player.banner().answer.value().dice == Dice{Die{6}});
  CHECK(player.choices() == "[!2 more], Roll all afresh, Result only");
  CHECK(player.press(" ").refusal() == "Enter the rest, or press Esc to clear them.");
  CHECK_FALSE(player.give(input::EnterDie{Die{7}}));
  CHECK_FALSE(player.give(input::EnterRank{Rank::ace}));
  CHECK(player.give(input::EnterDie{Die{2}}));
  CHECK(player.press("1").game.firing().dice == Dice{Die{6}, Die{2}, Die{1}});
}

TEST_CASE("a real card is typed, clicked or stepped to on the keypad") {
  const auto card_from = [](std::string_view keys) {
    Player player(battle_of("L", "L"));
    return printable(player.press(keys).game.battle().pack.recent.at(0));
  };
  CHECK(card_from("7C") == printable(Card{static_cast<Rank>(7), Suit::clubs}));
  CHECK(card_from("10D") == printable(Card{Rank::ten, Suit::diamonds}));
  CHECK(card_from("4QS") == printable(Card{Rank::queen, Suit::spades}));
  CHECK(card_from("***++ ") == printable(Card{Rank::king, Suit::diamonds}));
  CHECK(card_from("2+++++ ") == printable(Card{Rank::two, Suit::hearts}));

  Player player(battle_of("L", "L"));
  CHECK(player.give(input::EnterRank{Rank::ace}));
  CHECK(player.choices() == "[!Done], Draw for me");
  CHECK(player.banner().headline == "Turn a card");
  CHECK(player.give(input::EnterSuit{Suit::spades}));
  CHECK(player.banner().headline.starts_with("Black acts"));
}

TEST_CASE("a card that has been turned already is queried, and the player may insist") {
  Player player = red_acting();
  player.press(" 2H");
  CHECK(player.banner().headline == "Is that card right?");
  CHECK(player.choices() == "[Insist], Draw for me");
  CHECK(player.press("I").game.logged("You insist"));
}

TEST_CASE("a shot's losses can be given in place of its dice") {
  Player player = awaiting_three_dice();
  CHECK(player.press("4R").banner().headline == "Enter the result");
  CHECK_FALSE(player.banner().answer);
  CHECK(player.press("12").banner().amounts.at(0) == AmountField{"Men", 12, 99});
  CHECK(player.give(input::SetAmount{1, 1}));
  CHECK_FALSE(player.give(input::SetAmount{20, 1}));
  CHECK(total(player.press(" ").game.firing().casualties) == 13);

  CHECK(awaiting_three_dice().press("R2C").game.awaits(Purpose::who_falls, 2));
  CHECK(awaiting_three_dice().press("RX").banner().answer);
}

TEST_CASE("a melee's losses can be given in place of its dice") {
  Player player = red_acting();
  player.press("M1 R");
  CHECK(player.give(input::SetAmount{0, 3}));
  CHECK(player.give(input::SetAmount{1, 5}));
  player.press(" ");
  CHECK(player.game.unit(red(1)).strength.figures == Figures{45});
  CHECK(player.game.unit(black(1)).strength.figures == Figures{43});
}

TEST_CASE("a fight on the table ends with its survivors") {
  Player player = Player::of(raid_on().play("raiders 18,40; stand; dice 1; cards 2s; dice 1; cards 3h"));
  CHECK(player.press("T").choices() == "[I won], I lost, With the general, Cancel");
  CHECK(player.press("320").banner().amounts.at(0).value == 320);
  CHECK(player.press("7").banner().amounts.at(0).value == 7);  // 3207 is more than there are
  CHECK(player.give(input::SetAmount{0, 5000}));
  CHECK(player.banner().amounts.at(0).value == 400);
  CHECK(player.press("<310W").game.raid().troopers == Men{310});
}

}  // namespace
}  // namespace vedette::playing
