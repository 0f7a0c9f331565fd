#include "engine/battle/full/likely.hpp"
#include "engine/console/describe.hpp"
#include "engine/console/file_words.hpp"
#include "engine/console/verbs.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"

namespace vedette::verbs {
namespace {

Character take_character(Words& words) {
  if (words.accept({"spanish"})) return Character::napoleonic_spanish;
  if (words.accept({"british"})) return Character::ancient_british;
  return words.choice<Character>();
}

Reply set_army(const Typed& typed) {
  const Side side = typed.words.choice<Side>();
  const std::string wanted = take_last_file(typed.words, "an army's name or file");
  const ArmyList list = load_army_for(find_shelved(shelved_armies(), wanted), typed.battle(), *typed.state().rules);
  Reply reply = typed.submit(SetArmy{side, list.army});
  if (reply.ok()) reply.text = describe::warnings(list);
  return reply;
}

Reply export_army(const Typed& typed) {
  const Force& force = typed.battle().forces[typed.words.choice<Side>()];
  return write_new_file(typed.words, army_csv(survivors(force)));
}

Reply set_calibre(const Typed& typed) {
  const Side side = take_enemy_side(typed);
  Army army = typed.battle().forces[side].army;
  army.calibre = typed.words.choice<Calibre>();
  return typed.submit(SetArmy{side, army});
}

Reply set_character(const Typed& typed) {
  Words& words = typed.words;
  const Side side = take_enemy_side(typed);
  Army army = typed.battle().forces[side].army;
  if (const auto aces = words.maybe_number()) {
    army.character = {*aces, words.number("the number cards"), words.number("the picture cards")};
  } else {
    army.character = typed.state().rules->enemy.character[take_character(words)];
  }
  return typed.submit(SetArmy{side, army});
}

Reply set_automatic(const Typed& typed) {
  return typed.submit(SetAutomatic{typed.words.choice<Side>(), typed.words.on_or_off()});
}

Reply set_system(const Typed& typed) {
  const bool orders = typed.words.accept({"orders"});
  if (!orders && !typed.words.accept({"cards"})) reject(R"(Say "system cards" or "system orders".)");
  return typed.submit(SetSystem{orders ? System::orders_only : System::card_driven});
}

Reply reposition_unit(const Typed& typed) {
  const Place from{typed.words.number("the unit's place from the left")};
  typed.words.accept({"to"});
  return typed.submit(Reposition{from, Place{typed.words.number("its new place")}});
}

Reply hold_back(const Typed& typed) {
  const UnitRef unit = take_unit(typed, typed.battle().side);
  if (unit.side != typed.battle().side) reject("It is {} who is deploying.", typed.battle().side);
  return typed.submit(HoldBack{unit.id, typed.words.on_or_off()});
}

template <Proximity Declared>
Reply declare_proximity(const Typed& typed) {
  return typed.submit(DeclareProximity{take_enemy_side(typed), typed.words.on_or_off() ? Declared : Proximity::far});
}

template <Action Done>
Reply act(const Typed& typed) {
  const Side side = typed.battle().side;
  return typed.submit(Act{typed.words.done() ? understood_unit(typed) : take_unit(typed, side), Done});
}

Reply activate_group(const Typed& typed) {
  const Battle& battle = typed.battle();
  ActivateGroup group{take_commander(typed, battle.side)};
  group.all_move = battle.full && typed.words.accept({"move", "moves"});
  typed.words.accept({"with"});
  if (typed.words.done()) group.units = free_under(battle, *typed.state().rules, group.commander);
  while (!typed.words.done()) {
    const UnitRef unit = take_unit(typed, battle.side);
    if (unit.side != battle.side) reject("The card is {}'s.", battle.side);
    group.units.push_back(unit.id);
    typed.words.accept({",", "and"});
  }
  return typed.submit(group);
}

Reply give_order(const Typed& typed) {
  if (typed.words.accept({"army"}))
    return typed.submit(CorrectArmyOrder{take_enemy_side(typed), typed.words.choice<Order>()});
  // A side that is typed is part of the unit's name, so it is left for take_unit.
  const Side usual = named<Side>(typed.words.peek()) ? Side::black : take_enemy_side(typed);
  CorrectUnit correction{take_unit(typed, usual)};
  correction.exemption = typed.words.maybe<Exemption>();
  if (!correction.exemption) correction.order = typed.words.choice<Order>();
  return typed.submit(correction);
}

Reply correct_unit(const Typed& typed) {
  Words& words = typed.words;
  CorrectUnit correction{take_unit(typed, typed.battle().side)};
  const auto strength = [&]() -> Strength& {
    if (!correction.strength) correction.strength = typed.battle().state(correction.unit).strength;
    return *correction.strength;
  };
  for (;;) {
    if (words.accept({"men", "figures"})) {
      strength().figures = Figures{words.number("the men")};
    } else if (const auto rank = words.maybe<OfficerRank>()) {
      strength().officers[*rank] = words.number("the officers");
    } else if (words.accept({"mark"})) {
      correction.mark = words.choice<Mark>();
    } else if (words.accept({"morale"})) {
      correction.morale = words.choice<Morale>();
    } else {
      return typed.submit(correction);
    }
  }
}

Reply correct_general(const Typed& typed) {
  Words& words = typed.words;
  const Side side = words.choice<Side>();
  const Force& force = typed.battle().forces[side];
  const CommanderId id = take_commander(typed, side);
  CorrectCommander correction{side, id, words.accept({"fallen"}), force.army.commanders[id.index()].attached_to};
  if (words.accept({"with"})) {
    const UnitRef unit = take_unit(typed, side);
    if (unit.side != side) reject("That unit is not {}'s.", side);
    correction.attached_to = unit.id;
  } else if (words.accept({"alone"})) {
    correction.attached_to.reset();
  } else if (!correction.fallen && !words.accept({"alive"})) {
    reject(R"(Say fallen, alive, alone, or "with" and a unit.)");
  }
  return typed.submit(correction);
}

Reply support_unit(const Typed& typed) {
  const UnitRef gun = take_unit(typed, typed.battle().side);
  if (typed.words.accept({"none"})) return typed.submit(Support{gun});
  const UnitRef unit = take_unit(typed, gun.side);
  if (unit.side != gun.side) reject("A gun supports a unit of its own side.");
  return typed.submit(Support{gun, unit.id});
}

Reply correct_clock(const Typed& typed) {
  const std::string time = typed.words.take("the time, as in 10:30");
  const auto parts = split(time, ':');
  const int hour = whole_number(parts.front()).value_or(-1);
  const int minute = parts.size() == 2 ? whole_number(parts.back()).value_or(-1) : -1;
  if (hour < 0 || hour > 99 || minute < 0 || minute > 59)
    reject(R"("{}" is not a time. Write it as 10:30.)", excerpt(time));
  return typed.submit(CorrectClock{Minutes{(hour - typed.state().rules->battle.first_hour) * 60 + minute}});
}

Reply play_on(const Typed& typed) {
  typed.words.accept({"on"});
  return typed.submit(PlayOn{});
}

constexpr Scope in_battle = Scope::battle;
constexpr std::array battle_table{
    Verb{in_battle, "army", "army red | black NAME | FILE", "At the muster, fields an army.", set_army},
    Verb{in_battle, "auto automatic", "auto red | black [off]", "At the muster, makes a side automatic.",
         set_automatic},
    Verb{in_battle, "co", "co [SIDE] poor | average | good", "At the muster, sets the C.O.'s calibre.", set_calibre},
    Verb{in_battle, "character", "character [SIDE] standard | spanish | british | ACES NUMBERS PICTURES",
         "At the muster, sets the pack of unit orders.", set_character},
    Verb{in_battle, "system", "system cards | orders",
         "At the muster, chooses the card-driven battle, or orders only beside your own rules.", set_system},
    Verb{in_battle, "reposition", "reposition PLACE to PLACE",
         "Moves a unit in the line-up; places count from the left.", reposition_unit},
    Verb{in_battle, "reserve", "reserve UNIT [off]", "Holds a unit back from the opening advance.", hold_back},
    Verb{in_battle, "close", "close [SIDE] [off]", "Declares that the opposition is close.",
         declare_proximity<Proximity::close>},
    Verb{in_battle, "contact", "contact [SIDE] [off]", "Declares contact.", declare_proximity<Proximity::contact>},
    Verb{in_battle, "done", "done [UNIT]", "The unit has done as ordered.", act<Action::as_ordered>},
    Verb{in_battle, "move moved", "move [UNIT]", "The unit has moved.", act<Action::move>},
    Verb{in_battle, "pass", "pass [UNIT]", "The unit passes.", act<Action::pass>},
    Verb{in_battle, "face", "face [UNIT]", "A gun changes its facing.", act<Action::change_facing>},
    Verb{
        in_battle, "group", "group COMMANDER [move] [with UNIT UNIT …]",
        "Activates a command together: all of it, or the units within reach. In the full game \"move\" moves them all.",
        activate_group},
    Verb{in_battle, "hold skip", "hold", "Holds fire before contact, or lets a charge fall short.", give<Proceed>},
    Verb{in_battle, "order", "order UNIT advance | hold | withdraw | uncontrolled | rallying | running | none",
         "Overrides an order, or exempts a unit from orders. \"order army hold\" changes the army's.", give_order},
    Verb{in_battle, "correct",
         "correct UNIT [men N] [minor N] [subaltern N] [major N] [mark none | moved | …] [morale steady | hold | fall "
         "back | gone]",
         "Corrects a unit.", correct_unit},
    Verb{in_battle, "general", "general SIDE COMMANDER fallen | alive | alone | with UNIT",
         "Corrects or attaches a commander.", correct_general},
    Verb{in_battle, "support", "support GUN UNIT | none", "Attaches a gun in support.", support_unit},
    Verb{in_battle, "clock", "clock 10:30", "Corrects the clock.", correct_clock},
    Verb{in_battle, "declare", "declare red | black | draw", "Ends the battle.",
         [](const Typed& typed) { return typed.submit(DeclareVerdict{typed.words.choice<Verdict>()}); }},
    Verb{in_battle, "play", "play on", "Goes on with a battle that has ended.", play_on},
    Verb{in_battle, "export", "export red | black FILE",
         "Writes the army as CSV, with its present strengths. Men from the ranks replace fallen officers.",
         export_army},
};

}  // namespace

std::span<const Verb> battle_verbs() { return battle_table; }

}  // namespace vedette::verbs
