#include "engine/lists/mending.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/source.hpp"
#include "engine/lists/tokens/phrase.hpp"
#include "engine/lists/tokens/senses.hpp"

namespace vedette {
namespace {

// An edit changes one stretch of lines. Those above it keep their numbers, and those below move together.
Mends carried_over(const Mends& mends, std::string_view before, std::string_view after) {
  const auto old_lines = split(before, '\n');
  const auto new_lines = split(after, '\n');
  const auto same_above = std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin();
  const auto same_below = std::mismatch(old_lines.rbegin(), old_lines.rend() - same_above, new_lines.rbegin(),
                                        new_lines.rend() - same_above)
                              .first -
                          old_lines.rbegin();
  Mends kept;
  for (const auto& [line, mend] : mends) {
    if (line <= same_above) kept[line] = mend;
    if (line > std::ssize(old_lines) - same_below) kept[line + count_of(new_lines) - count_of(old_lines)] = mend;
  }
  return kept;
}

OwnWord lesson_of(const Mend& mend, std::string word) {
  switch (mend.as) {
    case Treatment::unit: return {std::move(word), "type", std::string(name_of(mend.type))};
    case Treatment::heading: return {std::move(word), "words", "heading"};
    case Treatment::commander: return {std::move(word), "words", "leader"};
    case Treatment::other_side: return {std::move(word), "words", "side"};
    case Treatment::nothing: break;
  }
  return {std::move(word), "words", "note"};
}

// The text of a list that could not be read, if it has any, so that the player can cut it down in place.
std::string text_if_any(std::string_view bytes, const Vocabulary& vocabulary) {
  try {
    if (is_zipped(bytes) || bytes.size() > limits::file_bytes) return {};
    return lists::editable_text(bytes, vocabulary);
  } catch (const BadInput&) {
    return {};
  }
}

}  // namespace

MendedList::MendedList(std::string_view bytes, const Establishments& establishments, Vocabulary vocabulary)
    : establishments_(establishments), vocabulary_(std::move(vocabulary)) {
  read(bytes);
  text_ = failure_.empty() ? reading_.sides[0].text : text_if_any(bytes, vocabulary_);
}

void MendedList::read(std::string_view bytes) {
  // What a workbook said of its sheets is not in the text, and still holds.
  std::vector<std::string> remarks = std::move(reading_.remarks);
  try {
    reading_ = read_sides(bytes, establishments_, vocabulary_, mends_);
    failure_.clear();
  } catch (const BadInput& error) {
    reading_ = {{ArmyList{}}};
    failure_ = error.what();
  }
  // The player has looked at a line that he has mended.
  for (ListLine& line : reading_.lines) {
    const auto mend = mends_.find(line.number);
    if (mend != mends_.end() && mend->second.as == Treatment::unit) line.doubts.clear();
  }
  if (!remarks.empty()) reading_.remarks = std::move(remarks);
}

void MendedList::mend(int line, const Mend& mend) {
  const Mends before = mends_;
  mends_[line] = mend;
  read(text_);
  if (failure_.empty()) return;
  const std::string reason = failure_;
  mends_ = before;
  read(text_);
  throw BadInput(reason);
}

void MendedList::unmend(int line) {
  mends_.erase(line);
  read(text_);
}

void MendedList::set_text(std::string text) {
  mends_ = carried_over(mends_, text_, text);
  text_ = std::move(text);
  read(text_);
}

void MendedList::set_vocabulary(Vocabulary vocabulary) {
  vocabulary_ = std::move(vocabulary);
  read(text_);
}

std::optional<Mend> MendedList::treatment_of(const ListLine& line) const {
  if (const auto mend = mends_.find(line.number); mend != mends_.end()) return mend->second;
  switch (line.kind) {
    case LineKind::units: {
      const auto type_of = [&](UnitId id) { return reading_.sides[line.side].army.units[id.index()].type; };
      const UnitType type = type_of(line.units.at(0));
      const bool alike = std::ranges::all_of(line.units, [&](UnitId id) { return type_of(id) == type; });
      if (!alike) return std::nullopt;
      return Mend{Treatment::unit, type};
    }
    case LineKind::heading: return Mend{Treatment::heading};
    case LineKind::commander: return Mend{Treatment::commander};
    case LineKind::side:
      if (line.side > 0) return Mend{Treatment::other_side};
      return std::nullopt;
    case LineKind::note:
    case LineKind::total: return Mend{Treatment::nothing};
    case LineKind::title:
    case LineKind::header:
    case LineKind::unclear: break;
  }
  return std::nullopt;
}

std::vector<OwnWord> MendedList::words_to_remember(int line) const {
  constexpr std::size_t most_offered = 3;
  constexpr std::size_t shortest = 3;
  constexpr std::size_t longest = 40;
  const auto mend = mends_.find(line);
  const auto found = std::ranges::find(reading_.lines, line, &ListLine::number);
  if (mend == mends_.end() || found == reading_.lines.end()) return {};
  const Treatment treatment = mend->second.as;
  const std::string text = lists::bare_line(found->text).text;
  std::vector<OwnWord> words;
  for (const lists::Phrase& phrase : lists::phrases_in(text, vocabulary_)) {
    // A note is known by its first word, and a side by its only one.
    if (treatment == Treatment::other_side && phrase.size() > 1) break;
    const int candidates = treatment == Treatment::nothing ? 1 : phrase.size();
    for (int i = 0; i < candidates && words.size() < most_offered; ++i) {
      const lists::Term& term = phrase[i];
      const bool unknown = !term.is_known() || !term.taken_for.empty();
      const bool a_word = term.text.size() >= shortest && term.text.size() <= longest && term.text != "the" &&
                          !lists::is_digits(term) && !lists::count_in(term);
      const std::string_view rest = phrase.text().substr(term.begin);
      const std::string_view word = rest.substr(0, lists::words_in(rest)[0].end);
      // The Cobb of "Cobb's Legion" says nothing of its arm, and leads other troops in other lists.
      const bool an_owner = rest.substr(word.size()).starts_with('\'') || rest.substr(word.size()).starts_with("’");
      if (unknown && a_word && !(an_owner && treatment == Treatment::unit))
        words.push_back(lesson_of(mend->second, std::string(word)));
    }
    if (!words.empty() || treatment != Treatment::unit) break;
  }
  return words;
}

bool needs_a_look(const ListLine& line) { return line.kind == LineKind::unclear || !line.doubts.empty(); }

}  // namespace vedette
