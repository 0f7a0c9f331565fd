#include "gui/panels/battle/roster_row.hpp"

#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

float least_width_for_card() { return px(215); }
float officer_pitch() { return px(13); }
// The lower line of a two-line row.
float men_width() { return px(44); }
float longest_status() { return px(112); }
float longest_meter() { return px(110); }
float meter_beside_status() { return px(50); }  // with less room for the meter, the status moves to the upper line

// A filled dot for each officer who stands, and a ring for each who fell.
void draw_officers(Box box, int standing, int mustered) {
  if (officer_pitch() * real(mustered) > box.width)
    return write(box, Face::small, theme().gold, say("{}/{}", standing, mustered));
  for (int officer = 0; officer < mustered; ++officer) {
    const ImVec2 centre{box.x + officer_pitch() * (real(officer) + 0.5F), middle_of(box).y};
    if (officer < standing) disc(centre, dot_radius(), theme().gold);
    if (officer >= standing) ring(centre, dot_radius(), theme().gold, thin_line());
  }
}

// Draws the unit's number at the left of the line, and takes its room off the line.
void draw_badge(const RosterRow& row, Box& line, float radius) {
  const Box box = line.cut_left(3 * badge_radius() + wide_gap()).inset(small_gap(), (line.height - 2 * radius) / 2);
  draw_unit_badge(box, row.unit.side, row.number, row.on_field);
}

std::string_view status_of(const RosterRow& row, RowStyle style) {
  return style.targeted ? std::string_view("→ target") : row.status;
}

// Writes the status at the right of the line, and takes its room off the line.
void write_status(const RosterRow& row, RowStyle style, Box& line, Face face) {
  const std::string_view text = status_of(row, style);
  if (text.empty()) return;
  const Rgba colour = style.targeted ? theme().text : ink_of(row.emphasis);
  write(line.cut_right(width_of(face, text) + small_gap()), face, colour, text, Align::right);
}

Rgba name_ink(const RosterRow& row) { return row.waiting ? theme().text : theme().dim; }

void draw_strength_meter(const RosterRow& row, Box box) {
  meter(box, static_cast<double>(row.strength.figures.value) / row.mustered.figures.value, theme().of(row.unit.side));
}

void draw_on_one_line(const RosterRow& row, Box box, RowStyle style) {
  write(box.cut_right(width_of(Face::small, "0/00")), Face::small, theme().gold,
        say("{}/{}", row.strength.officer_count(), row.mustered.officer_count()), Align::right);
  const Box men = box.cut_right(width_of(Face::strong, "000") + small_gap());
  write({men.x, men.y, men.width, men.height - tight_gap()}, Face::strong, theme().text,
        say("{}", row.strength.figures), Align::centre);
  draw_strength_meter(row,
                      {men.x + tight_gap(), men.bottom() - small_gap(), men.width - 2 * tight_gap(), heavy_line()});
  write_status(row, style, box, Face::small);
  write(box, fitting_face({Face::strong, Face::small}, row.name, box.width), name_ink(row), row.name);
}

void draw_on_two_lines(const RosterRow& row, Box box, RowStyle style) {
  Box upper = box.inset(0, hair_gap());
  Box lower = upper.cut_bottom(upper.height / 2);
  float spare = lower.width - men_width() - 5 * officer_pitch();
  const bool has_room_below = spare >= longest_status() + meter_beside_status();
  if (has_room_below) spare -= longest_status();
  const bool crowds_name =
      width_of(Face::small, row.name) + width_of(Face::small, status_of(row, style)) + small_gap() > upper.width;
  if (has_room_below) {
    write_status(row, style, lower, Face::body);
  } else if (crowds_name) {  // it takes the place of the meter, and then of the officers
    const float width = lower.width;
    write_status(row, style, lower, Face::small);
    spare -= width - lower.width;
  } else {
    write_status(row, style, upper, Face::small);
  }
  if (spare >= margin())
    draw_strength_meter(row, lower.cut_left(std::min(longest_meter(), spare)).inset(0, lower.height / 2 - tight_gap()));
  write(upper, fitting_face({Face::strong, Face::small}, row.name, upper.width), name_ink(row), row.name);
  const std::string men = say("{}", row.strength.figures);
  write(lower.cut_left(
            std::clamp(lower.width, width_of(Face::strong, men), std::max(men_width(), width_of(Face::strong, men)))),
        Face::strong, theme().text, men, Align::centre);
  if (lower.width >= width_of(Face::small, "0/0"))
    draw_officers(lower, row.strength.officer_count(), row.mustered.officer_count());
}

void draw_order_card(const RosterRow& row, Box& box, RowStyle style) {
  if (!style.room_for_card || box.width < least_width_for_card()) return;
  const Box card = box.cut_right((box.height - small_gap()) * card_aspect).inset(0, small_gap() / 2);
  if (row.order_card) draw_card(card, *row.order_card, style.card_turned);
  if (row.full && row.full->card_face_down) draw_card_back(card);
  box.cut_right(small_gap());
}

}  // namespace

Rgba ink_of(Emphasis emphasis) {
  return Per<Emphasis, Rgba>{{theme().dim, theme().good, theme().gold, theme().red}}[emphasis];
}

void draw_unit_badge(Box box, Side side, int number, bool on_field) {
  fill(box, on_field ? theme().of(side) : theme().dim, side == Side::red ? box.height / 2 : hair_gap());
  const std::string label = lettered_number(side, number);
  const float fitting = line_height(Face::strong) * (box.width - small_gap()) / width_of(Face::strong, label);
  write_sized(middle_of(box), std::min(icon_size(), fitting), theme().panel, label);
}

void draw_roster_row(const RosterRow& row, Box box, RowStyle style) {
  draw_order_card(row, box, style);
  if (box.height < 2 * line_height(Face::strong) + hair_gap()) {
    draw_badge(row, box, badge_radius());
    draw_on_one_line(row, box, style);
  } else {
    draw_badge(row, box, badge_radius() + tight_gap());
    draw_on_two_lines(row, box, style);
  }
}

}  // namespace vedette::gui
