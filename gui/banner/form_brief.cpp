#include "gui/banner/brief.hpp"
#include "gui/context/aiming.hpp"

// Choices that need a little more: a target, the units of a group, or a fight's survivors.
namespace vedette::gui {
namespace {

void step_range(const PanelContext& context) {
  Aim& aim = context.view.aim;
  if (aim.melee) {
    aim.clash.pairs = Figures{aim.clash.pairs.value % (2 * context.rules().melee.usual_pairs.value) + 1};
  } else if (aim.shot.weapon == Weapon::musketry) {
    aim.shot.band = static_cast<Band>((static_cast<std::size_t>(aim.shot.band) + 1) % names_in<Band>.size());
  } else {
    aim.shot.count = aim.shot.count % (aim.shot.weapon == Weapon::roundshot ? 6 : 24) + 1;
  }
}

// For a gun, the next kind of round; for muskets, whether the unit moved.
void step_kind(Aim& aim) {
  if (aim.shot.weapon == Weapon::musketry) {
    aim.moved = !aim.moved;
  } else {
    aim.shot.weapon = aim.shot.weapon == Weapon::shell ? Weapon::roundshot
                                                       : static_cast<Weapon>(static_cast<int>(aim.shot.weapon) + 1);
  }
}

bool take_aim_key(const PanelContext& context, Keystroke stroke) {
  Aim& aim = context.view.aim;
  if (is_digit(stroke)) {
    if (const auto target = typed_unit(context, opponent(aim.by.value().side), stroke.letter))
      pick_unit(context, *target);
  } else if (stroke.key == Key::pad_plus || stroke.letter == '+' || stroke.letter == 'R') {
    step_range(context);
  } else if (stroke.key == Key::pad_point || stroke.letter == 'C') {
    bool& cover = aim.melee ? aim.clash.cover : aim.shot.cover;
    cover = !cover;
  } else if (stroke.key == Key::pad_times || stroke.letter == '*' || stroke.letter == 'M') {
    step_kind(aim);
  } else {
    return false;
  }
  return true;
}

Brief aim_brief(const PanelContext& context, Form form) {
  const Aim& aim = context.view.aim;
  const Battle& battle = context.state.battle.value();
  const UnitRef by = aim.by.value();
  const bool charge = form == Form::charge && aim.melee;
  const Shot& shot = aim.shot;
  Brief brief{say("{} {} {}", battle.label(by),
                  charge      ? "charges"
                  : aim.melee ? "fights"
                              : "fires at",
                  aim.at ? battle.label(*aim.at) : "whom?"),
              "", "", by.side};
  brief.rule = charge ? Rule::charge : aim.melee ? Rule::melee : rule_of(shot.weapon);
  if (!aim.at) {
    brief.detail = "Click the target on the roster, or type its number.";
  } else if (charge) {
    brief.detail = "Infantry or guns that have not acted may fire before contact.";
  } else if (aim.melee) {
    brief.detail = say("{} a side{}.", Counted{aim.clash.pairs.value, "figure"},
                       aim.clash.cover ? ", the defender behind cover" : "");
    brief.aside = "R or + changes the figures engaged · C or keypad . cover";
  } else if (shot.weapon == Weapon::musketry) {
    brief.detail = say("{}{} men, within {}″, {}: {}.", aim.moved ? "After moving, " : "", shot.count,
                       context.rules().musketry.range[shot.band], shot.cover ? "in cover" : "in the open",
                       throw_for(shot, context.rules()));
    brief.aside = "R or + changes the range · C or keypad . cover · M or * moved first";
  } else {
    brief.detail = capitalised(say("{} at {}: {}.", shot.weapon,
                                   Counted{shot.count, shot.weapon == Weapon::roundshot ? "rank" : "figure"},
                                   throw_for(shot, context.rules())));
    brief.aside = "R or + changes the number · M or * the kind of round";
  }
  AimedCommand aimed = aimed_command(context);
  brief.offers = {{aimed.label, 0, aimed.objection, [&context, command = aimed.command] { context.send(command); }},
                  cancel_offer(context)};
  brief.take_key = take_aim_key;
  return brief;
}

std::vector<CommanderId> able_commanders(const Battle& battle) {
  const Force& force = battle.forces[battle.side];
  std::vector<CommanderId> able;
  for (CommanderId id; id.index() < force.army.commanders.size(); ++id.number) {
    if (!force.has_fallen(id) && !waiting_under(battle, battle.side, id).empty()) able.push_back(id);
  }
  return able;
}

void lead_group(const PanelContext& context, CommanderId commander) {
  const Battle& battle = context.state.battle.value();
  // A brigade is usually together. A C-in-C is never near the whole army, so for him the ticking starts from none.
  const bool whole_army =
      battle.forces[battle.side].army.commanders.at(commander.index()).rank == CommanderRank::c_in_c;
  context.view.entry.group = {commander,
                              whole_army ? std::vector<UnitId>{} : waiting_under(battle, battle.side, commander)};
}

void tick(ActivateGroup& group, UnitId unit) {
  if (std::erase(group.units, unit) == 0) group.units.push_back(unit);
}

void draw_group_ticks(const PanelContext& context) {
  const Battle& battle = context.state.battle.value();
  ActivateGroup& group = context.view.entry.group.value();
  {
    const Row row;
    caption("Commander");
    for (const CommanderId id : able_commanders(battle)) {
      const Scope scope(id.number);
      if (button({battle.forces[battle.side].army.commanders[id.index()].name, lit_if(id == group.commander)}))
        lead_group(context, id);
    }
  }
  const Row row;
  if (button({"Tick none"})) group.units.clear();
  for (const UnitId id : waiting_under(battle, battle.side, group.commander)) {
    if (toggle(battle.label({battle.side, id}), std::ranges::count(group.units, id) > 0)) tick(group, id);
  }
}

bool take_group_key(const PanelContext& context, Keystroke stroke) {
  const Battle& battle = context.state.battle.value();
  Entry& entry = context.view.entry;
  if (stroke.key == Key::pad_plus || stroke.letter == '+' || stroke.letter == 'G') {
    const std::vector<CommanderId> able = able_commanders(battle);
    const auto next = std::ranges::upper_bound(able, entry.group.value().commander);
    lead_group(context, next == able.end() ? able.front() : *next);
    return true;
  }
  // A digit that turns out to begin a longer label takes back the tick that it made.
  const int before = whole_number(entry.digits).value_or(0);
  const auto unit = is_digit(stroke) ? typed_unit(context, battle.side, stroke.letter) : std::nullopt;
  for (const UnitId id : waiting_under(battle, battle.side, entry.group.value().commander)) {
    if (unit && (id == unit->id || (entry.digits.size() > 1 && battle.unit({battle.side, id}).number == before)))
      tick(*entry.group, id);
  }
  return is_digit(stroke);
}

Brief group_brief(const PanelContext& context) {
  const Battle& battle = context.state.battle.value();
  if (!context.view.entry.group) {
    const std::vector<CommanderId> able = able_commanders(battle);
    const auto own = battle.unit(active_unit(context.state, context.view.entry.chosen).value()).commander;
    lead_group(context, own && std::ranges::count(able, *own) > 0 ? *own : able.at(0));
  }
  const ActivateGroup& group = context.view.entry.group.value();
  return {say("{} acts as a group", battle.forces[battle.side].army.commanders.at(group.commander.index()).name),
          say("Tick the units within {}″ of him.", context.rules().battle.command_reach),
          "A unit's number ticks it · G or + picks the next commander",
          battle.side,
          Rule::group,
          {offer_of(context, "Activate them", 0, group), cancel_offer(context)},
          draw_group_ticks,
          take_group_key};
}

Men surviving_troopers(const PanelContext& context) {
  return Men{whole_number(context.view.entry.digits).value_or(context.state.raid.value().troopers.value)};
}

void draw_survivors(const PanelContext& context) {
  const int a_figure = context.rules().raid.men_a_figure.value;
  const Raid& raid = context.state.raid.value();
  Entry& entry = context.view.entry;
  Men troopers = surviving_troopers(context);
  Men enemy = entry.enemy_survivors.value_or(raid.foe().men());
  const Row row;
  if (stepper("Your troopers", troopers.value, {0, raid.troopers.value}, a_figure)) entry.digits = say("{}", troopers);
  if (stepper("The enemy", enemy.value, {0, raid.foe().men().value}, a_figure)) entry.enemy_survivors = enemy;
}

bool take_survivors_key(const PanelContext& context, Keystroke stroke) {
  Entry& entry = context.view.entry;
  if (is_digit(stroke))
    typed_number(entry, stroke.letter, [&](int men) { return Men{men} <= context.state.raid.value().troopers; });
  if (is_erase(stroke)) entry.digits.clear();
  return is_digit(stroke) || is_erase(stroke);
}

Brief table_brief(const PanelContext& context) {
  const Raid& raid = context.state.raid.value();
  const auto result = [&](bool won) {
    return FightResult{won, surviving_troopers(context), context.view.entry.enemy_survivors};
  };
  return {"Fight it out on the table",
          say("{} against your {}.", raid.foe(), raid.troopers),
          "Then give the survivors, and say who won. Digits set your troopers.",
          Side::red,
          Rule::fight,
          {offer_of(context, "I won", 'W', result(true)), offer_of(context, "I lost", 'L', result(false)),
           cancel_offer(context)},
          draw_survivors,
          take_survivors_key};
}

}  // namespace

Brief form_brief(const PanelContext& context, Form form) {
  if (form == Form::group) return group_brief(context);
  return form == Form::table_result ? table_brief(context) : aim_brief(context, form);
}

}  // namespace vedette::gui
