#include "engine/lists/workbook.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"
#include "engine/lists/sheets/number_formats.hpp"
#include "engine/lists/sheets/package.hpp"

namespace vedette::lists {
namespace {

constexpr int last_sheet_row = 1 << 20;
constexpr std::size_t sheet_columns = 1U << 14U;

// A control character is written as "_x000B_", and becomes a line break here.
std::string without_escapes(std::string_view text) {
  constexpr std::size_t length = 7;
  std::string plain;
  while (!text.empty()) {
    const bool escape = text.size() >= length && text.starts_with("_x00") && text[length - 1] == '_';
    const bool control = escape && (text[4] == '0' || text[4] == '1');
    const bool underscore = escape && text.substr(4, 2) == "5F";
    if (control) {
      plain += '\n';
      text.remove_prefix(length);
    } else if (underscore) {
      plain += '_';
      text.remove_prefix(length);
    } else {
      plain += text[0] == '\r' ? '\n' : text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

// A string is one piece of text, or runs in different styles.
std::string string_item(pugi::xml_node item) {
  std::string text = element(item, "t").text().get();
  for (const auto run : elements(item, "r")) text += element(run, "t").text().get();
  return without_escapes(text);
}

// The column, from 0, of a cell's reference such as "AB12".
std::optional<std::size_t> column_index(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter < 'A' || letter > 'Z') break;
    column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
  }
  if (column == 0) return std::nullopt;
  return column - 1;
}

int row_number(std::string_view reference) {
  return whole_number(reference.substr(std::min(reference.find_first_of("0123456789"), reference.size()))).value_or(0);
}

class WorkbookReader {
 public:
  explicit WorkbookReader(std::string_view bytes) : package_(bytes) {}

  std::vector<Worksheet> sheets() {
    if (package_.has("content.xml")) reject("this is an OpenDocument file, such as .ods: save it as .xlsx or CSV");
    if (!package_.has("xl/workbook.xml"))
      reject("this is a zip file but not an .xlsx workbook: use text, CSV or .xlsx");
    read_relationships();
    const auto workbook = package_.xml("xl/workbook.xml");
    const auto entries = elements(element(workbook.document_element(), "sheets"), "sheet");
    if (entries.size() > limits::list_items) reject("the workbook has more than {} sheets", limits::list_items);
    std::vector<Worksheet> found;
    for (const auto entry : entries) {
      if (std::string_view(entry.attribute("state").as_string("visible")) != "visible") continue;
      const auto id = entry.find_attribute([](pugi::xml_attribute each) { return local_name(each.name()) == "id"; });
      sheet_ = {valid_utf8(entry.attribute("name").value())};
      try {
        read_rows(parts_[id.value()]);
      } catch (const BadInput& error) {
        // A later sheet may hold anything, and matters only if the list is on it.
        if (found.empty()) throw;
        sheet_ = {sheet_.name, {}, {}, error.what()};
      }
      if (!sheet_.rows.empty() || !sheet_.failure.empty()) found.push_back(std::move(sheet_));
    }
    return found;
  }

 private:
  void read_relationships() {
    const auto document = package_.xml("xl/_rels/workbook.xml.rels");
    std::string strings_part;
    std::string styles_part;
    for (const auto link : elements(document.document_element(), "Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = link.attribute("Type").value();
      if (type.ends_with("/sharedStrings")) strings_part = part;
      if (type.ends_with("/styles")) styles_part = part;
      parts_[link.attribute("Id").value()] = part;
    }
    if (package_.has(styles_part)) formats_ = number_formats_in(package_.xml(styles_part).document_element());
    if (!package_.has(strings_part)) return;
    const auto strings = package_.xml(strings_part);
    for (const auto item : elements(strings.document_element(), "si")) strings_.push_back(string_item(item));
  }

  void read_rows(const std::string& part) {
    const auto document = package_.xml(part);
    std::vector<Row>& rows = sheet_.rows;
    std::vector<int> hidden;
    int line = 0;
    for (const auto node : elements(element(document.document_element(), "sheetData"), "row")) {
      line = std::max(line + 1, node.attribute("r").as_int());
      if (line > last_sheet_row) reject_workbook("a row is off the sheet");
      keep_row(rows, read_row(node, line));
      if (node.attribute("hidden").as_bool()) hidden.push_back(line);
    }
    if (!rows.empty()) spend(static_cast<std::size_t>(rows.back().line));
    for (const auto merge : elements(element(document.document_element(), "mergeCells"), "mergeCell")) {
      fill_down(merge.attribute("ref").value());
    }
    const auto is_hidden = [&](const Row& row) { return std::ranges::binary_search(hidden, row.line); };
    for (const Row& row : rows) {
      if (is_hidden(row))
        warn(say("line {}: a hidden row is left out: {}", row.line, excerpt(joined(row.filled(), ", "))));
    }
    std::erase_if(rows, is_hidden);
  }

  // A cell merged over several rows, such as "C2:C4", speaks for each. One merged across is a heading, said once.
  void fill_down(std::string_view range) {
    const auto column = column_index(range);
    const int first = row_number(range.substr(0, range.find(':')));
    const int last = row_number(range.substr(range.find(':') + 1));
    auto row = std::ranges::lower_bound(sheet_.rows, first, {}, &Row::line);
    if (row == sheet_.rows.end() || row->line != first || row->cell(column).empty()) return;
    const std::string text(row->cell(column));
    for (++row; row != sheet_.rows.end() && row->line <= last; ++row) {
      spend(text.size() + *column);
      row->cells.resize(std::max(*column + 1, row->cells.size()));
      row->cells[*column] = text;
    }
  }

  Row read_row(pugi::xml_node node, int line) {
    Row row{line};
    std::size_t next = 0;
    for (const auto cell : elements(node, "c")) {
      const std::size_t column = column_index(cell.attribute("r").value()).value_or(next);
      if (column >= sheet_columns) reject_workbook("a cell is off the sheet");
      next = column + 1;
      const std::string text = cell_text(cell, line);
      if (text.empty()) continue;
      spend(text.size() + next - std::min(next, row.cells.size()));
      row.cells.resize(std::max(next, row.cells.size()));
      row.cells[column] = tidy_cell(valid_utf8(text));
    }
    return row;
  }

  std::string shown_number(pugi::xml_node cell, std::string_view value, int line) {
    const std::size_t style = cell.attribute("s").as_uint();
    const NumberFormat format = style < formats_.size() ? formats_[style] : NumberFormat{};
    std::string shown = as_shown(value, format);
    if (format.is_date && shown != value) {
      warn(say(R"(line {}: the spreadsheet holds "{}" as a date: if it is a name, format the cell as text)", line,
               shown));
    }
    return shown;
  }

  void warn(std::string warning) {
    constexpr std::size_t most_warnings = 100;
    if (sheet_.warnings.size() < most_warnings) sheet_.warnings.push_back(std::move(warning));
  }

  std::string cell_text(pugi::xml_node cell, int line) {
    const std::string_view kind = cell.attribute("t").value();
    if (kind == "inlineStr") return string_item(element(cell, "is"));
    const std::string_view value = element(cell, "v").text().get();
    // A formula that was never worked out is shown, so that it is not taken for a blank.
    const auto formula = element(cell, "f");
    if (value.empty() && !formula.empty() && kind != "str") return say("={}", formula.text().get());
    if (kind.empty() || kind == "n") return shown_number(cell, value, line);
    if (kind != "s" || value.empty()) return std::string(value);
    const int index = whole_number(trimmed(value)).value_or(-1);
    if (index < 0 || index >= count_of(strings_)) reject_workbook("a cell's text is missing");
    return strings_[index];
  }

  // Counts bytes against the limit on a sheet's text, since a small file can use one long string, or one far cell, a
  // million times.
  void spend(std::size_t bytes) {
    text_bytes_ += bytes;
    if (text_bytes_ > limits::file_bytes)
      reject("the workbook is too large: the limit is {} bytes of text", limits::file_bytes);
  }

  Package package_;
  std::map<std::string, std::string> parts_;  // by relationship id
  std::vector<std::string> strings_;
  std::vector<NumberFormat> formats_;  // by style
  Worksheet sheet_;                    // being read
  std::size_t text_bytes_ = 0;
};

}  // namespace

std::vector<Worksheet> read_workbook(std::string_view bytes) { return WorkbookReader(bytes).sheets(); }

}  // namespace vedette::lists
