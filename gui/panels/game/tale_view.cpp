#include "gui/panels/game/tale_view.hpp"

#include <algorithm>

#include "gui/panels/game/notes.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float tallest_story_map() { return px(420); }
float upright_map_width() { return px(190); }

// Columns that fit keep their width, and the rest share what is left.
std::vector<float> column_widths(const Tabulation& table, float room) {
  std::vector<float> widths;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    float widest = width_of(Face::small, table.columns[column]);
    for (const std::vector<std::string>& row : table.rows)
      widest = std::max(widest, width_of(Face::small, row.at(column)));
    widths.push_back(widest + wide_gap() + 1);
  }
  std::vector<float> sorted = widths;
  std::ranges::sort(sorted);
  float most = room;
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    most = room / real(sorted.size() - i);
    if (sorted[i] > most) break;
    room -= sorted[i];
  }
  for (float& width : widths) width = std::min(width, most);
  return widths;
}

void draw_table_row(const std::vector<std::string>& cells, const std::vector<float>& widths, Rgba colour) {
  float height = 0;
  for (std::size_t i = 0; i < cells.size(); ++i)
    height = std::max(height, wrapped_height(Face::small, cells[i], widths[i] - wide_gap()));
  Box line = claim_line(height);
  if (!is_visible(line)) return;
  for (std::size_t i = 0; i < cells.size(); ++i)
    write_wrapped(low_of(line.cut_left(widths[i])), widths[i] - wide_gap(), Face::small, colour, cells[i]);
}

void draw_tabulation(const Tabulation& table) {
  const std::vector<float> widths = column_widths(table, line_width());
  draw_table_row(table.columns, widths, theme().gold);
  for (const std::vector<std::string>& row : table.rows) draw_table_row(row, widths, theme().text);
}

}  // namespace

void TaleView::draw(const PanelContext& context) {
  paragraph(tale_.title, Face::title);
  paragraph(tale_.outcome, Face::strong, theme().gold);
  for (const std::string& words : tale_.summary) paragraph(words);
  for (std::size_t i = 0; i < tale_.sections.size(); ++i) draw_section(context, i);
  if (button({"The full log"})) context.send(ShowPanel{"log"});
}

void TaleView::draw_section(const PanelContext& context, std::size_t index) {
  const Section& section = tale_.sections[index];
  const Scope scope(index);
  if (section.level == Section::Level::part) {
    claim_line(1);
    paragraph(section.heading, Face::lead, theme().gold);
  } else {
    paragraph(section.heading, Face::strong);
  }
  const bool upright = section.map && section.map->is_of_raid();
  if (upright && line_width() > 2 * upright_map_width()) {
    const std::string words = joined(section.paragraphs, "\n\n");
    const float width = line_width() - upright_map_width() - wide_gap();
    Box room = claim_line(std::max(1.5F * upright_map_width(), wrapped_height(Face::body, words, width)));
    draw_map(context, index, {room.x, room.y, upright_map_width(), 1.5F * upright_map_width()});
    room.cut_left(upright_map_width() + wide_gap());
    if (is_visible(room)) write_wrapped(low_of(room), width, Face::body, theme().text, words);
  } else {
    const float aspect = section.map && section.map->kind == MapKind::theatre ? 0.5F : 2.0F / 3;
    if (section.map) draw_map(context, index, claim_line(std::min(line_width() * aspect, tallest_story_map())));
    for (const std::string& words : section.paragraphs) paragraph(words);
  }
  for (const Note& note : section.notes) draw_pinned_note(context, note);
  if (section.table) draw_tabulation(*section.table);
}

// A click on a map goes to its moment in the replay.
void TaleView::draw_map(const PanelContext& context, std::size_t index, Box room) {
  if (!is_visible(room)) return;
  const Illustration& map = tale_.sections[index].map.value();
  if (!drawings_.contains(index)) drawings_[index] = drawing_of(state_for(context.history, map), context.history, map);
  const MapDrawing& drawing = drawings_[index];
  if (drawing.ground.empty()) return;
  if (hotspot(say("map of {}", map.caption), room)) {
    context.look_at(map.step);
    context.send(Workspace::replay);
  }
  tooltip("Click to see it in the replay");
  MapCanvas canvas(room, drawing.size);
  paint_shapes(canvas, drawing.ground);
  paint_shapes(canvas, drawing.play);
}

}  // namespace vedette::gui
