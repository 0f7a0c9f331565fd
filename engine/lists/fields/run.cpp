#include "engine/lists/fields/run.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

// What stands between two commas or an "and".
enum class Piece : std::uint8_t {
  counted,    // "2 Hussars"
  guns,       // "2 guns"
  amount,     // "2 battalions", which may count what went before
  ordinal,    // "6th"
  subunit,    // "Battery B"
  numbered,   // "7th Wisconsin"
  named,      // "the Ducal Guards"
  bare_name,  // "Belcastel"
  attribute,  // "elite"
  detail
};

struct Segment {
  std::string_view text;
  bool after_and = false;
  Piece piece = Piece::detail;
  Arm arm;
  bool arm_is_settled = false;
  bool names_a_unit = false;
};

// "2 Line +1 Battery" is a sum, but "Shock +1 cavalry" is not.
std::size_t separator_in(std::string_view gap, bool counted_line) {
  const bool modifier = gap.ends_with('+') && !counted_line;
  const bool rating = gap.starts_with('+') && gap.size() > 1;  // "4+"
  if (modifier || rating) return gap.find_first_of(",;&");
  return gap.find_first_of(",;&+");
}

std::vector<Segment> segments_in(std::string_view text, const Vocabulary& vocabulary) {
  const Terms terms = vocabulary.terms_in(text);
  std::vector<Segment> segments{{text}};
  std::size_t start = 0;
  int brackets = 0;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const Term& before = terms[i - 1];
    const auto gap = text.substr(before.end, terms[i].begin - before.end);
    for (const char mark : gap) {
      if (mark == '(' || mark == '[') ++brackets;
      if ((mark == ')' || mark == ']') && brackets > 0) --brackets;
    }
    const auto mark = separator_in(gap, count_in(terms[0]).has_value());
    const bool after_and = before.is(Role::conjunction) && i > 1;
    if (brackets > 0 || terms[i].is(Role::conjunction) || (!after_and && mark == std::string_view::npos)) continue;
    const std::size_t previous_end = after_and ? before.begin : before.end + mark;
    auto previous = text.substr(start, previous_end - start);
    segments.back().text = previous.substr(0, previous.find_last_not_of(" ,;") + 1);
    start = terms[i].begin;
    segments.push_back({text.substr(start), after_and || gap[mark] == '&'});
  }
  return segments;
}

Piece counted_piece(const Phrase& phrase, const Vocabulary& vocabulary) {
  const int word = phrase.past_times(1);
  const auto rest = std::span(phrase.terms()).subspan(std::min(word, phrase.size()));
  if (guns_length(phrase, 0) > 0) return Piece::guns;
  if (rest.empty() || rest[0].is(Role::figures) || rest[0].is(Role::base)) return Piece::detail;
  if (rest[0].is(Role::measure) || officers_named(rest.first(1), vocabulary)) return Piece::detail;
  if (rest.size() > 1 && (rest[1].is(Role::figures) || rest[1].is(Role::base))) return Piece::detail;
  if (phrase[0].number > most_figures_unless_stated) return Piece::detail;
  const bool thing = is_unit_or_part(rest[0]);
  const bool sized = phrase[word + 2].number.has_value() || phrase[word + 1].is(Role::each);
  if (thing && (rest.size() == 1 || sized)) return Piece::amount;
  if (names_troops(rest) || thing || (word == 2 && !is_digits(rest[0]))) return Piece::counted;
  return Piece::detail;
}

Piece piece_of(const Phrase& phrase, const Vocabulary& vocabulary) {
  const Terms& terms = phrase.terms();
  if (names_an_officer(terms) || terms[0].is(Role::each)) return Piece::detail;
  if (is_subunit(terms) && !phrase.text().starts_with("a ")) return Piece::subunit;
  const bool lettered = terms.size() > 2 && terms.back().text.size() == 1 && is_subunit(std::span(terms).last(2));
  if (lettered && !is_numbered(terms) && !count_in(terms[0])) return Piece::subunit;  // "Clark's Battery E"
  if (count_in(terms[0]) && !is_numbered(terms)) return counted_piece(phrase, vocabulary);
  if (terms.back().is(Role::ordinal) && (terms.size() == 1 || (terms.size() == 2 && is_numbered(terms)))) {
    return Piece::ordinal;
  }
  if (is_remark(phrase) && terms.size() > 1) return Piece::detail;
  if (is_numbered(terms)) return Piece::numbered;
  if (is_attribute(terms)) return Piece::attribute;
  const bool lower_case = is_small_letter(phrase.text()[0]);
  const bool lone_gun = terms.size() == 1 && is_gun(terms[0]) && lower_case;
  if ((is_remark(phrase) && lower_case) || is_digits(terms[0]) || lone_gun) return Piece::detail;
  if (names_troops(terms)) return Piece::named;
  const bool unknown = (!terms[0].is_known() || terms[0].is(Role::state)) && phrase.text().size() > 3;
  if (unknown && !lower_case) return Piece::bare_name;
  return Piece::detail;
}

class RunSplitter {
 public:
  RunSplitter(std::string_view text, RunPlace place, const Vocabulary& vocabulary)
      : place_(place), segments_(segments_in(text, vocabulary)) {
    for (Segment& segment : segments_) {
      const auto phrases = phrases_in(segment.text, vocabulary);
      if (phrases.empty()) continue;
      segment.piece = piece_of(phrases[0], vocabulary);
      if (segment.piece == Piece::detail) continue;
      segment.arm = arm_in(phrases[0].terms());
      segment.arm_is_settled = settles_the_arm(phrases[0].terms());
      segment.names_a_unit = any_is(phrases[0].terms(), Role::subunit);
    }
  }

  std::vector<RunItem> items() {
    for (std::size_t i = 0; i < segments_.size(); ++i) {
      const Segment& segment = segments_[i];
      if (i == 0 || begins_a_unit(i)) {
        items_.push_back({segment.text});
        if (i > 0 && segment.piece == Piece::attribute && !segment.arm.type)
          items_.back().doubt = say("\"{}\" is taken as a unit of its own", excerpt(segment.text));
        openers_.push_back(segment.piece);
        unit_ = segment;
        continue;
      }
      std::string_view& text = items_.back().text;
      text = {text.data(), segment.text.data() + segment.text.size()};
      if (is_regiment(segment) && (unit_.piece == Piece::subunit || is_battery(unit_))) unit_.piece = segment.piece;
      if (!unit_.arm.type || segment.piece == Piece::subunit)
        unit_.arm.type = std::max(unit_.arm.type, segment.arm.type);
    }
    share_names();
    if (items_.size() == 2) note_doubt();
    return std::move(items_);
  }

 private:
  static bool is_regiment(const Segment& segment) {
    return segment.piece == Piece::numbered || segment.piece == Piece::named || segment.piece == Piece::ordinal;
  }
  static bool is_battery(const Segment& segment) { return segment.arm.type == UnitType::artillery; }

  // "Battery B, 4th US Artillery" and "1st Battalion, 42nd Foot".
  static bool belongs_to(const Segment& subunit, const Segment& regiment) {
    if (subunit.piece != Piece::subunit || !is_regiment(regiment) || regiment.after_and) return false;
    return is_battery(subunit) == is_battery(regiment) || (is_battery(subunit) && !regiment.arm_is_settled);
  }

  // "Cooper's Battery, 1st Pennsylvania", alone on its line.
  [[nodiscard]] bool is_parent_of_battery(const Segment& segment) const {
    const bool lone_battery = items_.size() == 1 && place_ == RunPlace::own_line && unit_.piece == Piece::named &&
                              is_battery(unit_) && unit_.names_a_unit;
    return lone_battery && segment.piece == Piece::numbered && !segment.after_and && !segment.names_a_unit &&
           (is_battery(segment) || !segment.arm_is_settled);
  }

  // The "cavalry" or the "Guards" of "2 Line, Guards and a Battery", which could also describe the Line.
  [[nodiscard]] bool is_uncounted_item(std::size_t index) const {
    const Segment& segment = segments_[index];
    if (!segment.arm.resolved() || !unit_.arm.resolved()) return false;
    if (segment.arm.type && segment.arm.type == unit_.arm.resolved()) return false;
    if (segment.after_and || (segment.arm.type && items_.size() > 1)) return true;
    if (index + 1 == segments_.size()) return false;
    const Segment& next = segments_[index + 1];
    return next.piece == Piece::counted || (next.piece != Piece::detail && next.after_and) ||
           (next.piece == Piece::amount && is_battery(next));
  }

  [[nodiscard]] bool begins_a_unit(std::size_t index) const {
    const Segment& segment = segments_[index];
    const bool in_a_run = items_.size() > 1 || place_ == RunPlace::after_heading;
    const bool has_arm = unit_.arm.resolved().has_value();
    const bool is_unit = has_arm || in_a_run || is_regiment(unit_) || unit_.piece == Piece::counted;
    const bool counted = unit_.piece == Piece::counted || unit_.piece == Piece::amount || unit_.piece == Piece::guns ||
                         (unit_.piece == Piece::attribute && items_.size() > 1);
    switch (segment.piece) {
      case Piece::counted: return is_unit && !(is_battery(unit_) && segment.arm.type == UnitType::light && !counted);
      case Piece::guns: return !is_battery(unit_) && (unit_.arm_is_settled || counted || items_.size() > 1);
      case Piece::amount:
        if (is_battery(segment)) return counted || (is_unit && !is_battery(unit_));
        return counted && segment.arm.resolved() && (segment.after_and || unit_.piece == Piece::amount);
      case Piece::subunit:
        if (unit_.piece == Piece::ordinal || unit_.piece == Piece::subunit) return true;
        if (index + 1 < segments_.size() && belongs_to(segment, segments_[index + 1])) return true;
        return is_battery(segment) && !is_battery(unit_) && (items_.size() > 1 || unit_.arm_is_settled);
      case Piece::ordinal:
      case Piece::numbered:
      case Piece::named: return is_unit && !belongs_to(unit_, segment) && !is_parent_of_battery(segment);
      case Piece::bare_name: return place_ == RunPlace::after_heading && unit_.piece != Piece::subunit;
      case Piece::attribute: return counted && is_uncounted_item(index);
      case Piece::detail: return false;
    }
    return false;
  }

  void share_names() {
    std::string_view shared;
    for (std::size_t i = items_.size(); i-- > 0;) {
      const std::string_view text = items_[i].text;
      if (openers_[i] == Piece::ordinal) {
        items_[i].shared = shared;
        continue;
      }
      const bool numbered = openers_[i] == Piece::numbered || openers_[i] == Piece::subunit;
      const auto space = text.find(' ', text.starts_with("the ") ? 4 : 0);
      shared = {};
      if (numbered && space != std::string_view::npos) shared = text.substr(space + 1, limits::name_bytes);
      // A quality in brackets is said of them all, but a strength or a colonel is not.
      const bool has_number = shared.find_first_of("0123456789", shared.find('(')) != std::string_view::npos;
      const std::string_view stops = has_number ? "(:" : ":";
      shared = trimmed(shared.substr(0, shared.find_first_of(stops)));
    }
  }

  // Two names may be one unit under both: "Rowan Artillery, Reilly's Battery", "5th & 9th Tennessee".
  void note_doubt() {
    const bool two_names = openers_[1] == Piece::named && openers_[0] != Piece::counted && !segments_[1].after_and;
    const bool combined = openers_[0] == Piece::ordinal && openers_[1] == Piece::numbered;
    if (place_ == RunPlace::own_line && (two_names || combined)) {
      items_[1].doubt = say("\"{}\" is taken as a second unit", excerpt(items_[1].text));
    }
  }

  RunPlace place_;
  std::vector<Segment> segments_;
  std::vector<RunItem> items_;
  std::vector<Piece> openers_;  // of each item
  Segment unit_;                // what is known of the last item
};

}  // namespace

std::vector<RunItem> run_in(std::string_view text, RunPlace place, const Vocabulary& vocabulary) {
  return RunSplitter(text, place, vocabulary).items();
}

std::vector<std::string_view> unit_texts(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<std::string_view> texts;
  for (const RunItem& item : run_in(text, RunPlace::own_line, vocabulary)) texts.push_back(item.text);
  return texts;
}

}  // namespace vedette::lists
