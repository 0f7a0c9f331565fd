// Taking raw text through the stages: a whole list, or one line at a time as a sheet needs.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/free_text.hpp"

namespace vedette::lists {
namespace {

// The "3" of "3. Husaren", or of a numbered list.
std::optional<int> number_before(const Line& line) {
  const auto stop = line.text.find(". ");
  if (stop > 3) return std::nullopt;
  return whole_number(line.text.substr(0, stop));
}

// German writes "3. Husaren" for the 3rd, so such a number is only a list's if it is one of a series.
bool has_ordinal_stop(std::span<const Line> lines, std::size_t index) {
  const Line& line = lines[index];
  const auto number = number_before(line);
  if (!number || line.terms.empty() || count_in(line.terms[0]) || is_numbered(line.terms)) return false;
  if (line.terms[0].is(Role::heading) || line.form == Form::heading) return true;
  const auto goes = [&](std::size_t other, int step) {
    return other < lines.size() && lines[other].form != Form::heading && number_before(lines[other]) == *number + step;
  };
  const bool series = goes(index - 1, -1) || goes(index + 1, 1);
  const bool among_ordinals = *number > 1 || (index > 0 && number_before(lines[index - 1]));
  const auto same_name = [&](std::size_t other) {
    return other < lines.size() && lines[other].as_unit.name == line.as_unit.name;
  };
  return (!series && among_ordinals) || same_name(index - 1) || same_name(index + 1);
}

}  // namespace

std::vector<Line> lines_in(std::string_view text, const Vocabulary& vocabulary, const Mends& mends) {
  const auto texts = split(text, '\n');
  const auto is_filled = [](std::string_view line) { return !trimmed(line).empty(); };
  if (std::cmp_greater(std::ranges::count_if(texts, is_filled), limits::list_items)) {
    reject("the list is too long: the limit is {} lines", limits::list_items);
  }
  std::vector<Line> lines;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (is_filled(texts[i])) lines.push_back(line_of(static_cast<int>(i) + 1, texts[i], vocabulary));
  }
  std::vector<std::size_t> ordinals;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (has_ordinal_stop(lines, i)) ordinals.push_back(i);
  }
  for (const std::size_t i : ordinals)
    lines[i] = line_of(lines[i].number, texts[lines[i].number - 1], vocabulary, Numbering::kept);
  settle_lines(lines, mends, vocabulary);
  return lines;
}

void read_side_of_text(std::span<const Line> lines, int side, Muster& muster, const Vocabulary& vocabulary) {
  LineReader reader(muster, vocabulary);
  for (const Line& line : lines) {
    if (line.side != side) continue;
    muster.begin_line(line.number, line.text);
    reader.read(line);
  }
  reader.end_heading();
}

void read_free_text(std::string_view text, Muster& muster, const Vocabulary& vocabulary) {
  read_side_of_text(lines_in(text, vocabulary), 0, muster, vocabulary);
}

void LineReader::read(std::string_view line, std::string_view next) {
  // Only a list's first line can be its title, so a blank line is put before any other.
  std::array lines{line_of(0, "", vocabulary_), line_of(muster_.line().number, line, vocabulary_),
                   line_of(0, next, vocabulary_)};
  // What lies past a blank line is not known here, so a heading is trusted to have units.
  if (lines[1].form == Form::heading && lines[2].form != Form::heading) {
    lines[2].form = Form::units;
    lines[2].depth = lines[1].depth + 1;
    lines[2].is_record = true;
  }
  settle_outline(std::span(lines).subspan(muster_.at_first_line() ? 1 : 0));
  read(lines[1]);
}

void LineReader::read_preamble(std::string_view line) { read(preamble_line(muster_.line().number, line, vocabulary_)); }

bool LineReader::read_aside(std::string_view line) {
  const Line aside = line_of(muster_.line().number, line, vocabulary_);
  if (aside.form != Form::note && aside.form != Form::total) return false;
  read(aside);
  return true;
}

bool LineReader::read_commander(const BareLine& line) {
  const Line officer = line_of(muster_.line().number, line.text, vocabulary_);
  if (officer.form != Form::commander) return false;
  read(officer);
  return true;
}

}  // namespace vedette::lists
