#include "engine/lists/army_list.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/cells.hpp"
#include "engine/lists/free_text.hpp"
#include "engine/lists/layout.hpp"
#include "engine/lists/sheet.hpp"
#include "engine/lists/source.hpp"
#include "engine/lists/workbook.hpp"

namespace vedette {
namespace {

// Drops each side that has no units, and gives its lines and warnings to the first side that has some.
ListReading gathered(std::vector<ArmyList> sides, const std::string& text) {
  const auto has_units = [](const ArmyList& side) { return !side.army.units.empty(); };
  std::ranges::stable_partition(sides, has_units);
  const auto armies = std::max<std::ptrdiff_t>(1, std::ranges::count_if(sides, has_units));
  for (; std::ssize(sides) > armies; sides.pop_back()) {
    std::ranges::move(sides.back().lines, std::back_inserter(sides[0].lines));
    std::ranges::move(sides.back().warnings, std::back_inserter(sides[0].warnings));
  }
  ListReading reading{std::move(sides)};
  for (int side = 0; side < count_of(reading.sides); ++side) {
    ArmyList& list = reading.sides[side];
    list.text = text;
    list.sides = count_of(reading.sides);
    for (ListLine& line : list.lines) line.side = side;
    reading.lines.insert(reading.lines.end(), list.lines.begin(), list.lines.end());
  }
  std::ranges::sort(reading.lines, {}, &ListLine::number);
  return reading;
}

class ListReader {
 public:
  ListReader(const Establishments& establishments, const Vocabulary& vocabulary, const Mends& mends)
      : establishments_(establishments), vocabulary_(vocabulary), mends_(mends) {}

  [[nodiscard]] ListReading read_text(std::string_view bytes) const {
    const std::string text = lists::editable_text(bytes, vocabulary_);
    const auto rows = lists::split_rows(text, '\t');
    const bool sheet = lists::is_sheet(rows, false, vocabulary_);
    auto lines = sheet ? lists::lines_of_sheet(rows, vocabulary_, mends_) : lists::lines_in(text, vocabulary_, mends_);
    const bool real_men = std::ranges::any_of(
        lines, [](const lists::Line& line) { return line.has_troops() && line.as_unit.men && !line.as_unit.figures; });
    std::vector<ArmyList> sides(lists::divide_into_sides(lines));
    for (int side = 0; side < count_of(sides); ++side) {
      lists::Muster muster(establishments_);
      if (real_men) muster.expect_real_men();
      if (sheet) {
        lists::read_side_of_sheet(rows, lines, side, muster, vocabulary_);
      } else {
        lists::read_side_of_text(lines, side, muster, vocabulary_);
      }
      sides[side] = muster.finish();
    }
    return gathered(std::move(sides), text);
  }

  // The list is on the sheets that are named after sides, or else on the first that has units.
  [[nodiscard]] ListReading read_workbook(std::string_view bytes) const {
    const auto sheets = lists::read_workbook(bytes);
    std::vector<const lists::Worksheet*> used;
    for (const lists::Worksheet& sheet : sheets) {
      if (sheet.failure.empty() && lists::names_a_side(sheet.name, vocabulary_)) used.push_back(&sheet);
    }
    ListReading reading = used.size() > 1 ? read_text(text_of_sides(used)) : read_first_with_units(sheets, used);
    std::vector<std::string> warnings;
    for (const lists::Worksheet& sheet : sheets) {
      if (std::ranges::binary_search(used, &sheet)) {
        warnings.insert(warnings.end(), sheet.warnings.begin(), sheet.warnings.end());
      } else {
        warnings.push_back(
            say(R"(sheet "{}" is left out: the list is on "{}")", excerpt(sheet.name), excerpt(used[0]->name)));
      }
    }
    for (ArmyList& side : reading.sides) side.warnings.insert(side.warnings.end(), warnings.begin(), warnings.end());
    reading.remarks = std::move(warnings);
    return reading;
  }

 private:
  static std::string text_of_sides(std::span<const lists::Worksheet* const> sheets) {
    std::string text;
    for (const lists::Worksheet* sheet : sheets) text += say("{}\n{}", sheet->name, lists::tab_separated(sheet->rows));
    return text;
  }

  ListReading read_first_with_units(std::span<const lists::Worksheet> sheets,
                                    std::vector<const lists::Worksheet*>& used) const {
    ListReading reading{{ArmyList{}}};
    std::size_t words = 0;
    for (const lists::Worksheet& sheet : sheets) {
      if (!sheet.failure.empty()) throw BadInput(sheet.failure);
      const std::string text = lists::tab_separated(sheet.rows);
      words += lists::weight_in_words(text);
      lists::check_words(words);
      ListReading candidate = read_text(text);
      const bool has_units = !candidate.sides[0].army.units.empty();
      if (&sheet == sheets.data() || has_units) {
        reading = std::move(candidate);
        used = {&sheet};
      }
      if (has_units) break;
    }
    return reading;
  }

  const Establishments& establishments_;
  const Vocabulary& vocabulary_;
  const Mends& mends_;
};

}  // namespace

bool is_zipped(std::string_view bytes) { return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06"); }

ListReading read_sides(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary,
                       const Mends& mends) {
  const std::size_t limit = is_zipped(bytes) ? largest_workbook : limits::file_bytes;
  if (bytes.size() > limit) reject("the list is too large: the limit is {} bytes", limit);
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    reject("this is an .xls or password-protected Office file: save it as plain .xlsx or CSV");
  }
  if (bytes.starts_with("%PDF-") || bytes.starts_with("{\\rtf")) {
    reject("this is a PDF or RTF document: copy the list out of it as plain text");
  }
  const ListReader reader(establishments, vocabulary, mends);
  if (is_zipped(bytes)) return reader.read_workbook(bytes);
  return reader.read_text(bytes);
}

ArmyList first_side(ListReading reading) {
  ArmyList list = std::move(reading.sides.at(0));
  list.lines = std::move(reading.lines);
  int warned_of = 0;
  for (ListLine& line : list.lines) {
    if (line.side > warned_of) {
      list.warnings.push_back(
          say("line {}: side {} of {} begins here, and is not in this army", line.number, line.side + 1, list.sides));
      warned_of = line.side;
    }
    if (line.side > 0) line.units.clear();
  }
  return list;
}

ArmyList read_army_list(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary) {
  return first_side(read_sides(bytes, establishments, vocabulary));
}

}  // namespace vedette
