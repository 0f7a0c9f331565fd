#include "gui/context/rule_text.hpp"

#include "engine/files/house_rules.hpp"
#include "engine/game/reference.hpp"

namespace vedette::gui {

void why_button(const PanelContext& context, Rule rule, Box box) {
  if (button_at(box, {.label = "Why?", .tone = Tone::quiet, .face = Face::small})) context.send(Explain{rule});
}

void draw_rule(Rule rule, const HouseRules& rules) {
  heading(heading_of(rule));
  const Per<Origin, Rgba> inks{{theme().good, theme().black, theme().gold, theme().red}};
  const float origin_width = width_of(Face::small, printable(Origin::house)) + gap();
  for (const Clause& clause : explain(rule, rules, standard_rules())) {
    Box box = claim_line(wrapped_height(Face::body, clause.text, line_width() - origin_width));
    note_landmark(say("{}: {}", clause.origin, clause.text), box);
    write({box.x, box.y, origin_width, line_height(Face::body)}, Face::small, inks[clause.origin],
          printable(clause.origin));
    box.cut_left(origin_width);
    write_wrapped(low_of(box), box.width, Face::body, theme().text, clause.text);
  }
}

}  // namespace vedette::gui
