#include "engine/console/file_words.hpp"
#include "engine/console/places.hpp"
#include "engine/console/verbs.hpp"
#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"

namespace vedette::verbs {
namespace {

Reply ride(const Typed& typed) {
  if (typed.words.accept({"on"})) return typed.submit(Do{Deed::ride_on});
  Ride command;
  while (!typed.words.done()) {
    if (typed.words.accept({"straight", "across"})) {
      command.straight = true;
    } else if (typed.words.accept({"round", "around"})) {
      command.shy = true;
    } else if (typed.words.accept({"home"})) {
      command.home = true;
    } else {
      for (const Point place : take_places(typed)) command.waypoints.push_back(place);
    }
  }
  return typed.submit(command);
}

Reply fight(const Typed& typed) {
  if (typed.words.accept({"battle"})) return typed.submit(FightAsBattle{});
  if (typed.words.accept({"field"})) return typed.submit(FightAsBattle{true});
  if (typed.words.accept({"general"})) return typed.submit(FightAsBattle{.with_general = true});
  typed.words.accept({"quick"});
  return typed.submit(Do{Deed::quick_fight});
}

template <bool Won>
Reply fought(const Typed& typed) {
  FightResult result{Won, Men{typed.words.number("the troopers who survive")}};
  if (const auto enemy = typed.words.maybe_number()) result.enemy = Men{*enemy};
  return typed.submit(result);
}

Reply correct_marker(const Typed& typed) {
  Words& words = typed.words;
  if (words.accept({"add"})) return typed.submit(CorrectMarker{.to = take_square(words)});
  if (words.accept({"remove"})) return typed.submit(CorrectMarker{.from = take_square(words)});
  words.accept({"move"});
  const Square from = take_square(words);
  words.accept({"to"});
  return typed.submit(CorrectMarker{from, take_square(words)});
}

Reply correct_force(const Typed& typed) {
  Words& words = typed.words;
  if (words.accept({"add"})) {
    const Point at = take_place(typed);
    const Men men{words.number("the men")};
    const Quality quality = words.maybe<Quality>().value_or(Quality::green);
    return typed.submit(CorrectEnemy{.becomes = Enemy{at, {{words.choice<Arm>(), quality, men}}}});
  }
  const bool removing = words.accept({"remove"});
  if (!removing) words.accept({"move"});
  const Square square = take_square(words);
  const auto& enemies = typed.raid().enemies;
  const auto found = std::ranges::find(enemies, square, [](const Enemy& enemy) { return square_of(enemy.at); });
  if (found == enemies.end()) reject("There is no force in square {}.", square);
  CorrectEnemy correction{EnemyId::at(found - enemies.begin())};
  if (!removing) correction.becomes = Enemy{take_place(typed), found->bodies};
  return typed.submit(correction);
}

Reply correct_objective(const Typed& typed) {
  const bool destroyed = typed.words.accept({"destroyed"});
  if (!destroyed && !typed.words.accept({"standing"})) reject("Say destroyed or standing.");
  return typed.submit(CorrectRaiders{.destroyed = destroyed});
}

Reply set_map(const Typed& typed) {
  const Shelved map = find_shelved(shelved_maps(), take_last_file(typed.words, "a map's name or file"));
  return typed.submit(SetMap{load_scenario(map, typed.state().rules->raid).map});
}

Reply set_backdrop(const Typed& typed) {
  const auto command_for = [&](std::optional<Backdrop> backdrop) -> Command {
    if (kind_in_play(typed.state()) == GameKind::battle && typed.battle().positions) return SetFieldPhoto{backdrop};
    return SetBackdrop{backdrop};
  };
  // A game that can have no backdrop is refused before the picture is read and kept.
  if (typed.words.accept({"none"}) || check(typed.state(), command_for({}))) return typed.submit(command_for({}));
  std::string jpeg = import_picture(take_last_file(typed.words, "the picture's file"));
  return typed.submit(command_for(Backdrop{typed.session.add_picture(std::move(jpeg))}));
}

constexpr Scope in_raid = Scope::raid;
constexpr std::array raid_table{
    Verb{in_raid, "ride move", "ride PLACE [PLACE …] [straight | round] | ride on",
         "Rides by the quickest route through each place, as far as the turn allows. With \"round\" it avoids markers "
         "and forces.",
         ride},
    Verb{in_raid, "home", "home", "Rides for the south edge, and leaves by it.",
         [](const Typed& typed) { return typed.submit(Ride{.home = true, .wary = true}); }},
    Verb{in_raid, "stand stop", "stand", "Stands for the turn.", deed<Deed::stand>},
    Verb{in_raid, "attack", "attack", "Attacks the enemy in your square.", deed<Deed::attack>},
    Verb{in_raid, "destroy", "destroy", "Spends the turn destroying the objective.", deed<Deed::destroy>},
    Verb{in_raid, "run", "run", "Runs from the enemy who has seen you.", deed<Deed::run>},
    Verb{in_raid, "fight", "fight [quick | battle | field | general]",
         "Settles the fight by a quick result, as a battle, on the field, or on your table against the general.",
         fight},
    Verb{in_raid, "won", "won TROOPERS [ENEMY]", "You won on the table, with these survivors.", fought<true>},
    Verb{in_raid, "lost", "lost TROOPERS [ENEMY]", "You lost on the table, with these survivors.", fought<false>},
    Verb{in_raid, "marker", "marker add SQUARE | remove SQUARE | move SQUARE to SQUARE", "Corrects a marker.",
         correct_marker},
    Verb{in_raid, "force",
         "force add PLACE MEN [QUALITY] infantry | cavalry | force remove SQUARE | force move SQUARE to PLACE",
         "Corrects an enemy force.", correct_force},
    Verb{in_raid, "troopers", "troopers N", "Corrects the raiders' strength.",
         [](const Typed& typed) { return typed.submit(CorrectRaiders{Men{typed.words.number("the troopers")}}); }},
    Verb{in_raid, "raiders", "raiders PLACE", "Corrects the raiders' position.",
         [](const Typed& typed) { return typed.submit(CorrectRaiders{.position = take_place(typed)}); }},
    Verb{
        in_raid, "turns", "turns N", "Corrects the turn limit.",
        [](const Typed& typed) { return typed.submit(CorrectRaiders{.turn_limit = typed.words.number("the turns")}); }},
    Verb{in_raid, "objective", "objective destroyed | standing", "Corrects the objective.", correct_objective},
    Verb{in_raid, "map", "map NAME | FILE", "Puts this raid on another map.", set_map},
    Verb{in_raid, "backdrop", "backdrop FILE | none", "Lays a photo of the table under the map or the field.",
         set_backdrop},
};

}  // namespace

std::span<const Verb> raid_verbs() { return raid_table; }

}  // namespace vedette::verbs
