#include "gui/panels/battle/working.hpp"

#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

ImVec2 rolled_die_size() { return {px(44), px(44)}; }
ImVec2 drawn_card_size() { return {px(46), px(64)}; }

// A labelled row of dice or cards, with what they come to at its right.
void draw_piece_row(std::string_view label, std::size_t count, ImVec2 size, std::string_view sum,
                    const std::function<void(Box, std::size_t)>& draw_piece) {
  if (count == 0) return;
  const float left = width_of(Face::body, "Defend") + hair_gap();
  const float right = sum.empty() ? 0 : width_of(Face::strong, sum) + gap();
  const Spread spread(count, line_width() - left - right, size);
  Box box = claim_line(spread.height());
  note_landmark(say("{} {}", label, sum), box);
  write({box.x, box.y, left, spread.piece.y}, Face::body, theme().dim, label);
  write({box.right() - right, box.y, right, spread.piece.y}, Face::strong, theme().text, sum, Align::right);
  for (std::size_t i = 0; i < count; ++i) {
    if (const Box place = spread.at({box.x + left, box.y}, i); is_visible(place)) draw_piece(place, i);
  }
}

void draw_firing(const PanelContext& context, const Firing& firing) {
  const Firing earlier = context.before.combat.firing.value_or(Firing{});
  const std::vector<bool> cancelled = firing.cancelled();
  draw_piece_row("Fire", firing.dice.size(), rolled_die_size(), printable(Counted{firing.hits(), "hit"}),
                 [&](Box box, std::size_t i) {
                   draw_die(box, firing.dice[i], firing.thrown.hits_of(firing.dice[i]) > 0,
                            context.progress(firing.dice != earlier.dice));
                 });
  draw_piece_row("Again", firing.rerolls.size(), rolled_die_size(),
                 printable(Counted{static_cast<int>(std::ranges::count(cancelled, false)), "man", "men"}),
                 [&](Box box, std::size_t i) {
                   draw_die(box, firing.rerolls[i], !cancelled[i], context.progress(firing.rerolls != earlier.rerolls));
                 });
  draw_piece_row("Who", firing.cards.size(), drawn_card_size(), "", [&](Box box, std::size_t i) {
    draw_card(box, firing.cards[i], context.progress(firing.cards != earlier.cards));
    if (firing.victims.at(i) != Victim::soldier)
      outline(box.inset(-hair_gap(), -hair_gap()), theme().gold, bold_line(), small_radius());
  });
}

void draw_melee(const PanelContext& context, const Melee& melee) {
  constexpr Per<Role, std::string_view> labels{names("Attack", "Defend")};
  for (const Role role : every<Role>()) {
    const Dice& dice = melee.dice[role];
    draw_piece_row(labels[role], dice.size(), rolled_die_size(), with_sign(melee.bonus[role]),
                   [&](Box box, std::size_t i) {
                     const bool paired = i < melee.dice[Role::attacker].size() && i < melee.dice[Role::defender].size();
                     const bool fell =
                         paired && melee.fallen(melee.dice[Role::attacker][i], melee.dice[Role::defender][i]) == role;
                     draw_die(box, dice[i], !fell, context.progress(context.before.combat.melee != melee));
                   });
  }
}

}  // namespace

void draw_working(const PanelContext& context) {
  const Combat& combat = context.state.combat;
  if (combat.firing) draw_firing(context, *combat.firing);
  if (combat.melee) draw_melee(context, *combat.melee);
  // Who falls is not settled until the player has said whether a general is near.
  if (!combat.done() || (context.state.battle && context.state.battle->phase == BattlePhase::general_near)) return;
  const auto [result, more] = combat_result(context.state);
  const float width = line_width() - 2 * padding();
  const Face face = fitting_face({Face::figure, Face::title}, result, width);
  const Face second = fitting_face({Face::title, Face::strong}, more, width);
  Box box = claim_line(wrapped_height(face, result, width) + wrapped_height(second, more, width) + 2 * wide_gap());
  note_landmark(say("result: {} {}", result, more), box);
  surface(box, theme().raised);
  box = box.inset(padding(), wide_gap());
  write_wrapped(low_of(box.cut_top(wrapped_height(face, result, width))), width, face, theme().text, result);
  write_wrapped(low_of(box), width, second, theme().gold, more);
}

}  // namespace vedette::gui
