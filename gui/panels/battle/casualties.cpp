// The calculator: lining up a shot or a melee, its exact odds, and then its working.
#include "engine/presentation/calculator_view.hpp"
#include "gui/context/rule_text.hpp"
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

bool in_full_game(const PanelContext& context) { return aims_in_full_game(context.state, context.aim()); }

void edit_shot(const PanelContext& context, Aim& aim) {
  Shot& shot = aim.shot;
  if (shot.weapon == Weapon::musketry) choose_segment(shot.band, range_labels(context.state, aim));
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

void draw_odds(const PanelContext& context, const OddsView& odds) {
  if (odds.shares.empty()) return hint(odds.caption);
  draw_odds_caption(context, odds.rule, odds.caption);
  histogram({.shares = odds.shares, .marked = odds.result}, chart_height());
}

std::string earlier_result(const GameState& state) {
  const auto [result, more] = combat_result(state);
  const bool runs_on = more.empty() || more.starts_with("from ") || more.starts_with("and ");
  return say("Earlier: {}{} {}", result, runs_on ? "" : ";", more);
}

void draw_aim(const PanelContext& context) {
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
}

float least_width_side_by_side() { return px(880); }

class CasualtiesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (line_width() < std::max(least_width_side_by_side(), height_left())) {
      draw_aim(context);
      return draw_outcome(context);
    }
    Box room = next_box(line_width(), height_left());
    const float width = (room.width - margin()) / 2;
    {
      const Region region("casualties", room.cut_left(width));
      draw_aim(context);
    }
    const Region region("working", room.cut_right(width));
    draw_outcome(context);
  }

 private:
  // The odds before a shot, and its working after.
  void draw_outcome(const PanelContext& context) {
    const Aim& aim = context.aim();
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
    if (aiming) return draw_odds(context, odds_of_aim(context.state, context.entry(), aim));
    std::optional<Lock> units;
    if (in_full_game(context) && !combat.bare && battle->exchange) {
      units = Lock{battle->exchange->by, battle->exchange->at};
      heading(say("{} against {}", battle->label(units->attacker), battle->label(units->defender)));
    }
    draw_working(context);
    if (new_step && height_left() < 0) ImGui::SetScrollY(ImGui::GetCursorPosY() - ImGui::GetWindowHeight());
    draw_odds(context, odds_of_combat(context.state, units));
  }

  int shown_revision_ = -1;
  bool was_aiming_ = true;
};

}  // namespace

std::unique_ptr<Panel> make_casualties_panel() { return std::make_unique<CasualtiesPanel>(); }

}  // namespace vedette::gui
