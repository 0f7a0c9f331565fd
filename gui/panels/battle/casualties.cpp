#include "engine/fire/odds.hpp"
#include "gui/context/aiming.hpp"
#include "gui/panels/battle/unit_choice.hpp"
#include "gui/panels/battle/working.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

void choose_combat(const PanelContext& context, Aim& aim) {
  std::vector<std::string> labels = labels_of<Weapon>();
  labels.emplace_back("Melee");
  const auto chosen = segments(labels, aim.melee ? labels.size() - 1 : static_cast<std::size_t>(aim.shot.weapon));
  if (!chosen) return;
  aim.melee = *chosen == labels.size() - 1;
  if (aim.melee || aim.shot.weapon == static_cast<Weapon>(*chosen)) return;
  aim.shot = {static_cast<Weapon>(*chosen), Per<Weapon, int>{{36, 2, 6, 6}}[static_cast<Weapon>(*chosen)]};
  if (aim.shot.weapon == Weapon::musketry && aims_at_roster(context) && aim.by)
    aim.shot.count = context.state.battle.value().state(*aim.by).strength.figures.value;
}

void draw_parties(const PanelContext& context, Aim& aim) {
  Box line = claim_line(control_height());
  const bool on_roster = aims_at_roster(context);
  if (context.state.battle && context.state.battle->sequence > 0) {
    const Button spec{.label = on_roster ? "Bare numbers" : "Use the roster", .face = Face::small};
    if (button_at(line.cut_right(natural_width(spec) - px(10)), spec)) {
      aim.bare = on_roster;
      context.view.entry.form.reset();
    }
  }
  if (on_roster && aim.by && aim.at && !context.view.entry.form &&
      button_at(line.cut_right(px(62)), {.label = "Swap", .tone = Tone::quiet, .face = Face::small})) {
    set_attacker(aim, context.state, std::exchange(aim.at, aim.by).value());
  }
  const auto name = [&](const std::optional<UnitRef>& unit, const char* lacking) {
    return unit ? excerpt(context.state.battle.value().unit(*unit).name, 18) : lacking;
  };
  const std::string parties = !on_roster ? "On bare numbers"
                              : !aim.by  ? "Click a unit, then its target"
                                         : say("{} → {}", name(aim.by, ""), name(aim.at, "click a target"));
  line.cut_right(gap());
  if (width_of(Face::strong, parties) > line.width) return paragraph(parties, Face::strong);
  write(line, fitting_face({Face::title, Face::strong}, parties, line.width), theme().text, parties);
}

void edit_shot(const PanelContext& context, Aim& aim) {
  Shot& shot = aim.shot;
  const bool on_roster = aims_at_roster(context);
  const bool musketry = shot.weapon == Weapon::musketry;
  if (musketry) {
    std::vector<std::string> labels;
    for (const Distance range : context.rules().musketry.range.rows) labels.push_back(say("to {}″", range));
    choose_segment(shot.band, labels);
  }
  const Row row;
  stepper(musketry                           ? "Firers"
          : shot.weapon == Weapon::roundshot ? "Ranks"
                                             : "Under the template",
          shot.count, {1, musketry ? limits::figures : limits::firing_dice});
  if (musketry) toggle_value("Cover", shot.cover);
  if (musketry) toggle_value("First volley", shot.first_volley);
  if (musketry && !on_roster) toggle_value("Grenadiers", shot.grenadiers);
  if (musketry && on_roster) toggle_value("Moved", aim.moved);
  if (!on_roster) toggle_value("Brigadier", aim.brigadier_attached);
  if (!on_roster) toggle_value("General near", aim.general_near);
  if (on_roster && aim.at)
    choose_one("General near", aim.general, context.state.battle.value().forces[aim.at->side].army.commanders);
}

void edit_clash(const PanelContext& context, Clash& clash) {
  const Row row;
  stepper("Pairs engaged", clash.pairs.value, {1, limits::firing_dice});
  toggle_value("Defender in cover", clash.cover);
  if (aims_at_roster(context)) return;
  toggle_value("Charging", clash.charging);
  for (const Role role : every<Role>()) {
    choose(capitalised(say("{}", role)), clash.fighters[role].quality);
    toggle_value(say("Mounted {}", role), clash.fighters[role].cavalry);
  }
}

float chart_height() { return std::clamp(height_left() - 2, px(110), px(300)); }

void draw_odds_caption(const PanelContext& context, Rule rule, const std::string& text) {
  const float why = px(64);
  const Box box = claim_line(std::max(px(24), wrapped_height(Face::small, text, line_width() - why)));
  note_landmark(text, box);
  write_wrapped(low_of(box), box.width - why, Face::small, theme().dim, text);
  why_button(context, rule, {box.right() - why, box.y - px(6), why, px(32)});
}

void draw_shot_odds(const PanelContext& context, Throw thrown, const Target& target, const Pack* pack,
                    std::optional<int> result) {
  const Distribution odds = casualty_odds(thrown, target);
  std::string text = say("Exact odds, {}: mean {:.2f}", thrown, mean_of(odds));
  if (thrown.weapon == Weapon::musketry) {
    thrown.method = thrown.method == Method::pooled ? Method::groups : Method::pooled;
    text += say(" ({} {:.2f})", thrown.method == Method::groups ? "by groups" : "pooled",
                mean_of(casualty_odds(thrown, target)));
  }
  if (pack != nullptr)
    text += say(". An officer falls: {}", as_percent(officer_odds(odds, target, *pack, context.rules().who_falls)));
  draw_odds_caption(context, rule_of(thrown.weapon), text);
  histogram({.shares = odds, .marked = result}, chart_height());
}

void draw_melee_odds(const PanelContext& context, const Melee& melee) {
  const Distribution odds = melee_odds(melee, Role::defender);
  draw_odds_caption(context, Rule::melee,
                    say("Exact odds of the defender's losses: mean {:.2f} (the attacker's {:.2f})", mean_of(odds),
                        mean_of(melee_odds(melee, Role::attacker))));
  histogram({.shares = odds, .marked = melee.done ? std::optional(melee.losses[Role::defender].value) : std::nullopt},
            chart_height());
}

void draw_aim_odds(const PanelContext& context, const Aim& aim) {
  const bool on_roster = aims_at_roster(context) && aim.by && aim.at;
  if (aim.melee) {
    Clash clash = on_roster ? clash_of(context.state.battle.value(), aimed_melee(aim)) : aim.clash;
    clash.charging = clash.charging || context.view.entry.form == Form::charge;
    return draw_melee_odds(context, melee_of(clash, Side::red, context.rules().melee));
  }
  if (const auto objection = check_shot(aim.shot, context.rules())) return hint(objection->reason);
  const Target target = on_roster ? target_of(context.state.battle.value(), aimed_fire(aim))
                                  : Target{.brigadier = aim.brigadier_attached, .general = aim.general_near};
  const Pack pack =
      aims_at_roster(context) ? context.state.battle.value().pack : Pack::standard(context.rules().battle.jokers);
  draw_shot_odds(context, throw_for(aim.shot, context.rules()), target, &pack, std::nullopt);
}

class CasualtiesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    Aim& aim = context.view.aim;
    const auto settings = [&] {
      return std::tuple{aim.melee,        aim.bare, aim.by, aim.shot, aim.general, aim.brigadier_attached,
                        aim.general_near, aim.clash};
    };
    const auto before = settings();
    choose_combat(context, aim);
    draw_parties(context, aim);
    aim.melee ? edit_clash(context, aim.clash) : edit_shot(context, aim);
    aim.fresh = aim.fresh || settings() != before;
    const AimedCommand aimed = aimed_command(context);
    if (button({.label = aimed.label,
                .tone = lit_if(aim.fresh || !aims_at_roster(context)),
                .objection = aimed.objection,
                .width = line_width()}))
      context.send(aimed.command);

    const Combat& combat = context.state.combat;
    const auto& battle = context.state.battle;
    const bool dealt_with = combat.done() && aims_at_roster(context) && battle->phase != BattlePhase::result;
    if (dealt_with && !aim.fresh)
      hint(say("Earlier: {} {}", combat_result(context.state).first, combat_result(context.state).second));
    const bool aiming = aim.fresh || dealt_with || (!combat.firing && !combat.melee);
    // In a low panel the aim and the working cannot both be in view, so each is brought there in its turn.
    const bool new_step = shown_revision_ != context.revision;
    if (aiming && !was_aiming_) ImGui::SetScrollY(0);
    shown_revision_ = context.revision;
    was_aiming_ = aiming;
    if (aiming) return draw_aim_odds(context, aim);
    draw_working(context);
    if (new_step && height_left() < 0) ImGui::SetScrollY(ImGui::GetCursorPosY() - ImGui::GetWindowHeight());
    if (combat.melee) return draw_melee_odds(context, *combat.melee);
    const Firing& firing = combat.firing.value();
    const Pack* pack = firing.done ? nullptr : &pack_for(context.state, {Purpose::who_falls});
    draw_shot_odds(context, firing.thrown, firing.target, pack,
                   firing.done ? std::optional(total(firing.casualties)) : std::nullopt);
  }

 private:
  int shown_revision_ = -1;
  bool was_aiming_ = true;
};

}  // namespace

std::unique_ptr<Panel> make_casualties_panel() { return std::make_unique<CasualtiesPanel>(); }

}  // namespace vedette::gui
