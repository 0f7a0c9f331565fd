// What kind of line each row of a sheet is: a header, a record in its columns, or free text.
#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/lists/layout.hpp"
#include "engine/lists/sheet.hpp"

namespace vedette::lists {
namespace {

Line record_line(const Row& row, const Layout& layout, const Vocabulary& vocabulary) {
  Line line{row.line, joined(row.filled(), ", ")};
  // The name that the row will go by, if the player makes it a heading or a commander.
  const auto name = row.cell(layout.place[Column::name]);
  line.bare.text = name.empty() ? row.filled()[0] : unguarded(name);
  line.terms = vocabulary.terms_in(line.bare.text);
  line.as_unit.arm = arm_in(vocabulary.terms_in(line.text));
  line.is_record = true;
  line.form = Form::units;
  if (const auto side = row.cell(layout.place[Column::side]); !side.empty()) line.claim = claim_named(side, vocabulary);
  return line;
}

// "1st Brigade" with at most its commander and its men beside it.
bool is_heading_row(const Row& row, const Layout& layout, const Vocabulary& vocabulary) {
  const auto is_blank = [&](Column column) { return row.cell(layout.place[column]).empty(); };
  const bool bare = is_blank(Column::type) && is_blank(Column::quality) && is_blank(Column::quantity);
  if (!bare || !(is_blank(Column::figures) || layout.has_real_men) || !is_blank(Column::side)) return false;
  return formation_in(vocabulary.terms_in(row.cell(layout.place[Column::name]))) == Formation::yes;
}

// A lone cell is free text, unless its column says what it is. People write headings in the first, whatever it holds.
bool is_record(const Row& row, const Layout& layout) {
  if (row.filled().size() > 1) return true;
  const bool in_a_column = layout.column_at(row.cells.size() - 1).has_value();
  const bool brigade = !row.cell(layout.place[Column::commander]).empty();
  return row.cells.size() > 1 && (brigade || !in_a_column);
}

}  // namespace

std::vector<Line> lines_of_sheet(std::span<const Row> rows, const Vocabulary& vocabulary, const Mends& mends) {
  const auto heads = [&](const Row& row) { return is_header(row, vocabulary); };
  auto next_header = std::ranges::find_if(rows, heads);
  const bool headless = next_header == rows.end();
  std::optional<Layout> layout;
  std::vector<Line> lines;
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const std::string text = joined(row->filled(), ", ");
    if (headless && !layout && row->filled().size() > 1) layout = find_layout(Row{}, rows, vocabulary);
    if (row == next_header) {
      next_header = std::find_if(row + 1, rows.end(), heads);
      layout = find_layout(*row, {row + 1, next_header}, vocabulary);
      lines.push_back({.number = row->line, .text = text, .is_record = true, .form = Form::header});
    } else if (!layout) {
      lines.push_back(preamble_line(row->line, text, vocabulary));
    } else if (is_record(*row, *layout) && !is_heading_row(*row, *layout, vocabulary)) {
      lines.push_back(record_line(*row, *layout, vocabulary));
    } else {
      lines.push_back(line_of(row->line, text, vocabulary));
    }
  }
  settle_lines(lines, mends, vocabulary);
  return lines;
}

}  // namespace vedette::lists
