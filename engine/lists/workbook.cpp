#include "engine/lists/workbook.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"

namespace vedette::lists {
namespace {

constexpr std::size_t unpacked_bytes = 8 * limits::file_bytes;  // of all the parts that are read
constexpr int last_sheet_row = 1 << 20;
constexpr std::size_t sheet_columns = 1U << 14U;

[[noreturn]] void reject_workbook(std::string_view why) { reject("the workbook is damaged: {}", why); }

// Some programs write every name with a namespace prefix.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> elements(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node element(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

struct NestingCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& /*node*/) override { return depth() <= limits::nesting; }
};

class Package {
 public:
  explicit Package(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
      zip_source_free(source);
      reject_workbook("it cannot be unzipped");
    }
  }

  [[nodiscard]] bool has(const char* part) const { return zip_name_locate(archive_.get(), part, 0) >= 0; }

  pugi::xml_document xml(const std::string& part) {
    const std::string text = unpack(part);
    pugi::xml_document document;
    if (!document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      reject_workbook("a part of it is not XML");
    }
    NestingCheck check;
    if (!document.traverse(check)) reject("the workbook is nested too deeply: the limit is {} levels", limits::nesting);
    return document;
  }

 private:
  // Counts what really comes out, since a zip bomb lies about its sizes.
  std::string unpack(const std::string& part) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive_.get(), part.c_str(), 0),
                                                                  &zip_fclose);
    if (!file) reject_workbook(say("\"{}\" is missing or locked", excerpt(valid_utf8(part))));
    std::string text;
    std::array<char, 1U << 14U> block{};
    while (const auto length = zip_fread(file.get(), block.data(), block.size())) {
      if (length < 0) reject_workbook("it cannot be unzipped");
      unpacked_ += static_cast<std::size_t>(length);
      if (unpacked_ > unpacked_bytes)
        reject("the workbook is too large: the limit is {} bytes unzipped", unpacked_bytes);
      text.append(block.data(), static_cast<std::size_t>(length));
    }
    return text;
  }

  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, &zip_discard};
  std::size_t unpacked_ = 0;
};

// A string is one piece of text, or runs in different styles.
std::string string_item(pugi::xml_node item) {
  std::string text = element(item, "t").text().get();
  for (const auto run : elements(item, "r")) text += element(run, "t").text().get();
  constexpr std::string_view carriage_return = "_x000D_";
  for (auto at = text.find(carriage_return); at != std::string::npos; at = text.find(carriage_return, at)) {
    text.replace(at, carriage_return.size(), carriage_return.size(), '\n');
  }
  std::ranges::replace(text, '\r', '\n');
  return text;
}

// From a reference such as "AB12".
std::optional<std::size_t> column_index(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter < 'A' || letter > 'Z') break;
    column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return column > 0 ? std::optional(column - 1) : std::nullopt;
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
      auto rows = read_rows(parts_[id.value()]);
      if (!rows.empty()) found.push_back({valid_utf8(entry.attribute("name").value()), std::move(rows)});
    }
    return found;
  }

 private:
  void read_relationships() {
    const auto document = package_.xml("xl/_rels/workbook.xml.rels");
    std::string strings_part;
    for (const auto link : elements(document.document_element(), "Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) strings_part = part;
      parts_[link.attribute("Id").value()] = part;
    }
    if (!package_.has(strings_part.c_str())) return;
    const auto strings = package_.xml(strings_part);
    for (const auto item : elements(strings.document_element(), "si")) strings_.push_back(string_item(item));
  }

  std::vector<Row> read_rows(const std::string& part) {
    const auto document = package_.xml(part);
    std::vector<Row> rows;
    int line = 0;
    for (const auto node : elements(element(document.document_element(), "sheetData"), "row")) {
      line = std::max(line + 1, node.attribute("r").as_int());
      if (line > last_sheet_row) reject_workbook("a row is off the sheet");
      keep_row(rows, read_row(node, line));
    }
    if (!rows.empty()) spend(static_cast<std::size_t>(rows.back().line));
    return rows;
  }

  Row read_row(pugi::xml_node node, int line) {
    Row row{line};
    std::size_t next = 0;
    for (const auto cell : elements(node, "c")) {
      const std::size_t column = column_index(cell.attribute("r").value()).value_or(next);
      if (column >= sheet_columns) reject_workbook("a cell is off the sheet");
      next = column + 1;
      const std::string text = cell_text(cell);
      if (text.empty()) continue;
      spend(text.size() + next - std::min(next, row.cells.size()));
      row.cells.resize(std::max(next, row.cells.size()));
      row.cells[column] = tidy_cell(valid_utf8(text));
    }
    return row;
  }

  [[nodiscard]] std::string cell_text(pugi::xml_node cell) const {
    const std::string_view kind = cell.attribute("t").value();
    if (kind == "inlineStr") return string_item(element(cell, "is"));
    const std::string_view value = element(cell, "v").text().get();
    // A formula that was never worked out is shown, so that it is not taken for a blank.
    const auto formula = element(cell, "f");
    if (value.empty() && !formula.empty() && kind != "str") return say("={}", formula.text().get());
    if (kind != "s" || value.empty()) return std::string(value);
    const int index = whole_number(trimmed(value)).value_or(-1);
    if (index < 0 || index >= count_of(strings_)) reject_workbook("a cell's text is missing");
    return strings_[index];
  }

  // A small file can use one long string, or one far cell, a million times.
  void spend(std::size_t bytes) {
    text_bytes_ += bytes;
    if (text_bytes_ > limits::file_bytes)
      reject("the workbook is too large: the limit is {} bytes of text", limits::file_bytes);
  }

  Package package_;
  std::map<std::string, std::string> parts_;  // by relationship id
  std::vector<std::string> strings_;
  std::size_t text_bytes_ = 0;
};

}  // namespace

std::vector<Worksheet> read_workbook(std::string_view bytes) { return WorkbookReader(bytes).sheets(); }

}  // namespace vedette::lists
