// The calculator: lining up a shot or a melee, its exact odds, and then its working.
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/troops.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/fire/odds.hpp"
#include "engine/presentation/aiming.hpp"
#include "gui/panels/battle/unit_choice.hpp"
#include "gui/panels/battle/working.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

bool on_roster(const PanelContext& context) { return aims_at_roster(context.state, context.aim()); }

void draw_attack_kinds(const PanelContext& context) {
  const Aim& aim = context.aim();
  std::vector<std::string> labels = labels_of<Weapon>();
  const std::size_t melee = labels.size();
  labels.emplace_back("Melee");
  const auto chosen = segments(labels, aim.melee ? melee : static_cast<std::size_t>(aim.shot.weapon));
  if (chosen == melee) {
    context.give(input::ChooseAttack{});
  } else if (chosen) {
    context.give(input::ChooseAttack{static_cast<Weapon>(*chosen)});
  }
}

std::string parties_in_words(const PanelContext& context) {
  const Aim& aim = context.aim();
  if (!on_roster(context)) return "On bare numbers";
  if (!aim.by) return "Click a unit, then its target";
  const auto name = [&](UnitRef unit) { return excerpt(context.state.battle.value().unit(unit).name, 18); };
  if (!aim.at) return say("{} → click a target", name(*aim.by));
  return say("{} → {}", name(*aim.by), name(*aim.at));
}

void draw_parties(const PanelContext& context) {
  const Aim& aim = context.aim();
  Box line = claim_line(control_height());
  if (context.state.battle && context.state.battle->sequence > 0) {
    const Button spec{.label = aim.bare ? "Use the roster" : "Bare numbers", .face = Face::small};
    if (button_at(line.cut_right(natural_width(spec) - wide_gap()), spec))
      context.give(input::UseBareNumbers{!aim.bare});
  }
  if (on_roster(context) && aim.by && aim.at && !context.entry().form &&
      button_at(line.cut_right(width_of(Face::small, "Swap") + margin()),
                {.label = "Swap", .tone = Tone::quiet, .face = Face::small})) {
    context.give(input::SwapParties{});
  }
  const std::string parties = parties_in_words(context);
  line.cut_right(gap());
  if (width_of(Face::strong, parties) > line.width) return paragraph(parties, Face::strong);
  write(line, fitting_face({Face::title, Face::strong}, parties, line.width), theme().text, parties);
}

void edit_volley(const PanelContext& context, Aim& aim) {
  stepper("Firers", aim.shot.count, {1, limits::figures});
  toggle_value("Cover", aim.shot.cover);
  toggle_value("First volley", aim.shot.first_volley);
  if (on_roster(context)) {
    toggle_value("Moved", aim.moved);
  } else {
    toggle_value("Grenadiers", aim.shot.grenadiers);
  }
}

bool in_full_game(const PanelContext& context) { return on_roster(context) && context.state.battle->full; }

Per<Band, Distance> musket_ranges(const PanelContext& context) {
  const std::optional<Battle>& battle = context.state.battle;
  const BattleRules& rules = context.rules();
  if (in_full_game(context) && context.aim().by) return troops_of(*battle, rules, *context.aim().by).range;
  if (!battle || !battle->full || !rules.periods.contains(battle->full->period)) return rules.musketry.range;
  return rules.periods.at(battle->full->period).range.value_or(rules.musketry.range);
}

void edit_shot(const PanelContext& context, Aim& aim) {
  Shot& shot = aim.shot;
  if (shot.weapon == Weapon::musketry) {
    std::vector<std::string> labels;
    for (const Distance range : musket_ranges(context).rows) {
      const std::optional<Battle>& battle = context.state.battle;
      labels.push_back(say("to {}", battle ? as_measured(*battle, context.rules(), range) : inches(range)));
    }
    choose_segment(shot.band, labels);
  }
  const Row row;
  if (shot.weapon == Weapon::musketry) {
    edit_volley(context, aim);
  } else {
    stepper(shot.weapon == Weapon::roundshot ? "Ranks" : "Under the template", shot.count, {1, limits::firing_dice});
  }
  if (shot.weapon == Weapon::roundshot && in_full_game(context) && toggle("Beyond half range", shot.band == Band::far))
    shot.band = shot.band == Band::far ? Band::close : Band::far;
  if (!on_roster(context)) {
    toggle_value("Brigadier", aim.brigadier_attached);
    toggle_value("General near", aim.general_near);
  } else if (aim.at) {
    choose_one("General near", aim.general, context.state.battle.value().forces[aim.at->side].army.commanders);
  }
}

void edit_clash(const PanelContext& context, Clash& clash) {
  const Row row;
  stepper("Pairs engaged", clash.pairs.value, {1, limits::firing_dice});
  toggle_value("Defender in cover", clash.cover);
  if (on_roster(context)) return;
  toggle_value("Charging", clash.charging);
  for (const Role role : every<Role>()) {
    choose(capitalised(say("{}", role)), clash.fighters[role].quality);
    toggle_value(say("Mounted {}", role), clash.fighters[role].cavalry);
  }
}

void edit_aim(const PanelContext& context) {
  Aim aim = context.aim();
  if (aim.melee) {
    edit_clash(context, aim.clash);
  } else {
    edit_shot(context, aim);
  }
  if (aim != context.aim()) context.give(input::AdjustAim{aim});
}

float chart_height() { return std::clamp(height_left() - 2, least_drawing_height(), tallest_chart()); }

void draw_odds_caption(const PanelContext& context, Rule rule, const std::string& text) {
  const float why = width_of(Face::small, "Why?") + margin();
  const Box box = claim_line(
      std::max(line_height(Face::small) + tight_gap(), wrapped_height(Face::small, text, line_width() - why)));
  note_landmark(text, box);
  write_wrapped(low_of(box), box.width - why, Face::small, theme().dim, text);
  why_button(context, rule, {box.right() - why, box.y - tight_gap(), why, small_control_height()});
}

// Musketry can be thrown in two ways, so the odds say what the other would give.
std::string mean_by_other_method(Throw thrown, const Target& target) {
  const auto mean_by = [&](Method method) {
    thrown.method = method;
    return mean_of(casualty_odds(thrown, target));
  };
  if (thrown.method == Method::pooled) return say(" (by groups {:.2f})", mean_by(Method::groups));
  return say(" (pooled {:.2f})", mean_by(Method::pooled));
}

void draw_shot_odds(const PanelContext& context, Throw thrown, const Target& target, const Pack* pack,
                    std::optional<int> result) {
  const Distribution odds = casualty_odds(thrown, target);
  std::string text = say("Exact odds, {}: mean {:.2f}", thrown, mean_of(odds));
  if (thrown.weapon == Weapon::musketry) text += mean_by_other_method(thrown, target);
  if (pack != nullptr)
    text += say(". An officer falls: {}", as_percent(officer_odds(odds, target, *pack, context.rules().who_falls)));
  draw_odds_caption(context, rule_of(thrown.weapon), text);
  histogram({.shares = odds, .marked = result}, chart_height());
}

// In the full game either unit may open a round, so "the defender" alone would not say which it is.
void draw_melee_odds(const PanelContext& context, const Melee& melee, const std::optional<Lock>& units) {
  Per<Role, std::string> names{{"the attacker", "the defender"}};
  if (units) {
    const Battle& battle = context.state.battle.value();
    names = {{short_label(battle, units->attacker), short_label(battle, units->defender)}};
  }
  const Distribution odds = melee_odds(melee, Role::defender);
  draw_odds_caption(context, Rule::melee,
                    say("Exact odds of {}'s losses: mean {:.2f} ({}'s {:.2f})", names[Role::defender], mean_of(odds),
                        names[Role::attacker], mean_of(melee_odds(melee, Role::attacker))));
  Histogram chart{odds};
  if (melee.done) chart.marked = melee.losses[Role::defender].value;
  histogram(chart, chart_height());
}

void draw_aim_odds(const PanelContext& context, const Aim& aim) {
  const auto& battle = context.state.battle;
  const bool between_units = on_roster(context) && aim.by && aim.at;
  if (aim.melee) {
    Clash clash = aim.clash;
    if (between_units) clash = aimed_clash(context.state, context.entry(), aim);
    std::optional<Lock> units;
    if (between_units && battle.value().full) units = lock_for(*battle, aimed_melee(aim));
    return draw_melee_odds(context, melee_of(clash, Side::red, context.rules().melee), units);
  }
  if (const auto objection = check_shot(aim.shot, context.rules())) return hint(objection->reason);
  Target target{.brigadier = aim.brigadier_attached, .general = aim.general_near};
  if (between_units) target = target_of(battle.value(), aimed_fire(aim));
  const Pack pack = on_roster(context) ? battle.value().pack : Pack::standard(context.rules().battle.jokers);
  draw_shot_odds(context, throw_for(aim.shot, context.rules()), target, &pack, std::nullopt);
}

std::string earlier_result(const GameState& state) {
  const auto [result, more] = combat_result(state);
  const bool runs_on = more.empty() || more.starts_with("from ") || more.starts_with("and ");
  return say("Earlier: {}{} {}", result, runs_on ? "" : ";", more);
}

class CasualtiesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    draw_attack_kinds(context);
    draw_parties(context);
    edit_aim(context);
    const Aim& aim = context.aim();
    const AimedCommand aimed = aimed_command(context.shown(), context.entry(), aim);
    if (button({.label = aimed.label,
                .tone = lit_if(aim.fresh || !on_roster(context)),
                .objection = aimed.objection,
                .width = line_width()}))
      context.send(aimed.command);

    const Combat& combat = context.state.combat;
    const auto& battle = context.state.battle;
    const bool is_news =
        battle && (battle->phase == BattlePhase::result || battle->phase == BattlePhase::general_near ||
                   (battle->full && battle->full->combat_is_news));
    const bool dealt_with = combat.done() && on_roster(context) && !is_news;
    if (dealt_with && !aim.fresh) hint(earlier_result(context.state));
    const bool aiming = aim.fresh || dealt_with || (!combat.firing && !combat.melee);
    // In a low panel the aim and the working cannot both be in view, so each is brought there in its turn.
    const bool new_step = shown_revision_ != context.revision;
    if (aiming && !was_aiming_) ImGui::SetScrollY(0);
    shown_revision_ = context.revision;
    was_aiming_ = aiming;
    if (aiming) return draw_aim_odds(context, aim);
    std::optional<Lock> units;
    if (in_full_game(context) && !combat.bare && battle->exchange) {
      units = Lock{battle->exchange->by, battle->exchange->at};
      heading(say("{} against {}", battle->label(units->attacker), battle->label(units->defender)));
    }
    draw_working(context);
    if (new_step && height_left() < 0) ImGui::SetScrollY(ImGui::GetCursorPosY() - ImGui::GetWindowHeight());
    if (combat.melee) return draw_melee_odds(context, *combat.melee, units);
    const Firing& firing = combat.firing.value();
    if (firing.done) return draw_shot_odds(context, firing.thrown, firing.target, nullptr, total(firing.casualties));
    draw_shot_odds(context, firing.thrown, firing.target, &pack_for(context.state, {Purpose::who_falls}), std::nullopt);
  }

 private:
  int shown_revision_ = -1;
  bool was_aiming_ = true;
};

}  // namespace

std::unique_ptr<Panel> make_casualties_panel() { return std::make_unique<CasualtiesPanel>(); }

}  // namespace vedette::gui
