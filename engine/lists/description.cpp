#include "engine/lists/description.hpp"

#include <algorithm>

namespace vedette::lists {
namespace {

constexpr int largest_bare_count = 12;  // "3 Hussars" are three units, but "95 Rifles" is one
constexpr Figures smallest_likely_unit{8};
constexpr Figures largest_likely_unit{120};

bool is_times(const Term& term) { return term.text == "x"; }

// "Hussars (1809)", "Levy of 1813".
bool is_year(const Term& term) {
  constexpr int earliest = 1600;
  constexpr int latest = 1918;
  return term.number >= earliest && term.number <= latest;
}

bool is_gun(const Term& term) { return term.sense.type == UnitType::artillery && term.is(Role::part); }

// The length of the "2 guns", "x2 heavy guns" or "4 x 6pdr" that the terms begin with, or 0.
std::size_t guns_length(std::span<const Term> terms) {
  const std::size_t at = !terms.empty() && is_times(terms[0]) ? 1 : 0;
  if (terms.size() < at + 2 || !count_in(terms[at]) || terms[at + 1].is(Role::measure)) return 0;
  constexpr std::size_t longest = 6;
  std::size_t length = 0;
  for (std::size_t i = at + 1; i < std::min(terms.size(), longest); ++i) {
    const Term& term = terms[i];
    if (term.is(Role::unit)) return 0;
    if (is_gun(term)) return i + 1 < terms.size() && terms[i + 1].is(Role::unit) ? 0 : i + 1;
    const bool calibre = i + 1 < terms.size() && terms[i + 1].is(Role::measure);
    if (term.is(Role::figures) || term.is(Role::conjunction) || term.sense.quality || (count_in(term) && !calibre))
      break;
    if (term.is(Role::measure) && term.sense.type) length = i + 1;
  }
  return length;
}

// Officers go by the same words as head a sheet's columns.
std::optional<Column> officers_named(std::span<const Term> terms, const Vocabulary& vocabulary) {
  std::string phrase;
  for (const Term& term : terms) phrase += term.text + ' ';
  const auto column = vocabulary.column_headed(phrase);
  const bool officers = column == Column::officers || column == Column::majors || column == Column::subalterns ||
                        column == Column::minors;
  return officers ? column : std::nullopt;
}

// Reads one clause after another into a description.
class Describer {
 public:
  explicit Describer(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  void read(Clause clause) {
    text_ = clause.text;
    terms_ = vocabulary_.terms_in(text_);
    rest_ = terms_;
    const bool leading = name_.empty();
    if (!leading && rest_.size() == 1 && rest_[0].number && cell_number(text_) && !is_year(rest_[0]))
      return take_bare_strength(*rest_[0].number, clause.opener);
    // Details come in any order, and each that is taken may uncover another.
    for (std::size_t before = 0; before != rest_.size();) {
      before = rest_.size();
      take_officers();
      take_guns(clause.opener);
      take_strength();
    }
    take_leading_count(leading);
    take_strength();
    take_trailing_count();
    if (rest_.empty() || take_attributes(leading)) return;
    const auto begin = rest_.data() == terms_.data() ? 0 : rest_.front().begin;
    const auto end = &rest_.back() == &terms_.back() ? text_.size() : rest_.back().end;
    clause.text = text_.substr(begin, end - begin);
    take_name(clause);
  }

  // "officers: 5" or "guns: 2", which are two clauses.
  bool read_labelled(const Clause& label, const Clause& value) {
    if (name_.empty() || (value.opener != ':' && value.opener != '-')) return false;
    const auto number = cell_number(value.text);
    if (!number) return false;
    const Terms terms = vocabulary_.terms_in(label.text);
    const auto column = officers_named(terms, vocabulary_);
    const bool guns = terms.size() == 1 && is_gun(terms[0]);
    if (column) set_officers(*column, *number);
    if (guns) guns_.push_back(say("{} {}", *number, label.text));
    if (guns) take_arm_of_guns();
    return column || guns;
  }

  Description finish() {
    result_.guns = joined(guns_, ", ");
    result_.name = rejoined(name_);
    if (!result_.quality) result_.quality = quality_of_name_;
    if (result_.figures > largest_likely_unit) doubt(say("{} is taken as figures, not men", *result_.figures));
    return std::move(result_);
  }

 private:
  void doubt(std::string text) { result_.doubts.push_back(std::move(text)); }
  void drop_first(std::size_t terms) { rest_ = rest_.subspan(terms); }
  void drop_last(std::size_t terms) { rest_ = rest_.first(rest_.size() - terms); }
  [[nodiscard]] bool at_is(std::size_t index, Role role) const { return index < rest_.size() && rest_[index].is(role); }
  [[nodiscard]] std::optional<int> number_at(std::size_t index) const {
    return index < rest_.size() ? rest_[index].number : std::nullopt;
  }

  void set_count(int count) {
    if (result_.count && result_.count != count) doubt(say("there are two counts, and {} is left out", count));
    if (!result_.count) result_.count = count;
  }

  void set_figures(int figures) {
    if (result_.figures) doubt(say("there are two strengths, and {} is left out", figures));
    if (!result_.figures) result_.figures = Figures{figures};
  }

  void set_officers(Column column, int officers) {
    const auto rank = column == Column::majors   ? OfficerRank::major
                      : column == Column::minors ? OfficerRank::minor
                                                 : OfficerRank::subaltern;
    auto& given = column == Column::officers ? result_.officers : result_.officers_by_rank[rank];
    if (given) doubt(say("officers are given twice, and {} is left out", officers));
    if (!given) given = officers;
  }

  void drop_detail(std::size_t terms) {
    drop_last(terms);
    if (at_is(rest_.size() - 1, Role::conjunction) || at_is(rest_.size() - 1, Role::of)) drop_last(1);
  }

  // "5 officers", "2 x minor officers" or "no officers" at the end, or "officers 5" alone.
  void take_officers() {
    const std::size_t size = rest_.size();
    for (std::size_t length = 2; length <= std::min<std::size_t>(size, 4); ++length) {
      const auto terms = rest_.last(length);
      const auto count = terms[0].text == "no" ? std::optional(0) : count_in(terms[0]);
      if (!count) continue;
      if (const auto column = officers_named(terms.subspan(is_times(terms[1]) ? 2 : 1), vocabulary_)) {
        set_officers(*column, *count);
        return drop_detail(length);
      }
    }
    if (size < 2 || size > 3 || !rest_.back().number) return;
    if (const auto column =
            officers_named(rest_.first(size - (size == 3 && is_times(rest_[1]) ? 2 : 1)), vocabulary_)) {
      set_officers(*column, *rest_.back().number);
      drop_last(size);
    }
  }

  void take_arm_of_guns() {
    const auto arm = result_.arm.resolved();
    if (!arm) result_.arm.type = UnitType::artillery;
    if (arm && arm != UnitType::artillery) doubt(say("it is taken as {}: give a battery its own line", *arm));
  }

  // Guns at the end, of a unit that is named already.
  void take_guns(char opener) {
    const bool leading = name_.empty();
    const bool listed_after = opener == ',' || opener == ';';
    const auto place = std::ssize(guns_);
    for (std::size_t length = std::min<std::size_t>(rest_.size(), 6); length >= 2; --length) {
      if (length > rest_.size() || guns_length(rest_.last(length)) != length) continue;
      const auto before = rest_.first(rest_.size() - length);
      const auto guns = rest_.last(length);
      if (leading && arm_in(before).type != UnitType::artillery) continue;
      // "2 Batteries, 3 howitzers" and "Artillery, 2 x 6pdr" may be meant as further units.
      const bool in_a_list = result_.count && listed_after;
      if (in_a_list || (!result_.names_a_unit && !any_is(before, Role::unit) && is_times(guns[1]))) {
        doubt("the guns are not taken as units: give each battery its own line");
      }
      guns_.emplace(guns_.begin() + place, text_.substr(guns[0].begin, guns.back().end - guns[0].begin));
      if (!leading) take_arm_of_guns();
      drop_detail(length);
      length = 7;
    }
  }

  void take_bare_strength(int figures, char opener) {
    set_figures(figures);
    if (opener == ':' || (Figures{figures} < smallest_likely_unit && result_.arm.type != UnitType::artillery)) {
      doubt(say(R"({0} is taken as figures: write "x{0}" for a count)", figures));
    }
  }

  // "24 figures" at either end, "figures 24", or "of 24" at the end.
  void take_strength() {
    if (at_is(rest_.size() - 1, Role::each)) drop_last(1);
    const std::size_t size = rest_.size();
    if (const auto before_word = number_at(size - 2); before_word && at_is(size - 1, Role::figures)) {
      set_figures(*before_word);
      drop_last(at_is(size - 3, Role::of) || at_is(size - 3, Role::conjunction) ? 3 : 2);
      if (at_is(rest_.size() - 1, Role::each)) drop_last(1);
    } else if (const auto first = number_at(0); first && at_is(1, Role::figures)) {
      set_figures(*first);
      drop_first(at_is(2, Role::of) ? 3 : 2);
    } else if (const auto last = number_at(size - 1);
               last && (at_is(size - 2, Role::figures) || at_is(size - 2, Role::of))) {
      if (is_year(rest_.back())) return;
      set_figures(*last);
      drop_last(2);
    }
  }

  void take_leading_count(bool leading) {
    if (const auto count = number_at(1); count && is_times(rest_[0])) {
      set_count(*count);
      return drop_first(2);
    }
    const auto count = rest_.empty() ? std::nullopt : count_in(rest_[0]);
    if (!count || at_is(1, Role::measure) || text_.substr(rest_[0].end).starts_with('-')) return;
    const bool marked = rest_.size() > 1 && is_times(rest_[1]);
    // "6 gun battery" is one.
    if (*count > 1 && rest_.size() > 2 && is_gun(rest_[1]) && rest_[2].is(Role::unit) && !rest_[2].plural) return;
    if (!marked && !is_bare_count(*count, leading)) return;
    if (*count > 1 && !marked && guns_length(rest_) > 0 && is_gun(rest_[guns_length(rest_) - 1])) {
      doubt(say(R"(each gun is taken as a unit: write "Battery, {} guns" for one)", *count));
    }
    set_count(*count);
    drop_first(marked ? 2 : 1);
    if (at_is(0, Role::of)) drop_first(1);
    bool before_strength = marked;
    if ((at_is(0, Role::unit) || at_is(0, Role::part)) && at_is(1, Role::of) && rest_.size() > 2 &&
        (rest_[0].plural || rest_[2].number || arm_in(rest_.subspan(2)).resolved())) {
      take_arm(rest_.first(1));
      drop_first(2);
      before_strength = true;
    } else if (!leading && rest_.size() == 1 && at_is(0, Role::unit)) {
      drop_first(1);
    }
    if (const auto figures = number_at(0);
        figures && before_strength && !at_is(1, Role::measure) && !at_is(1, Role::figures)) {
      if (rest_.size() > 1) doubt(say("{} is taken as the figures of each unit", *figures));
      set_figures(*figures);
      drop_first(1);
    }
  }

  bool is_bare_count(int count, bool leading) {
    if (!leading) return rest_.size() == 2 && at_is(1, Role::unit);
    if (result_.count) return false;
    const auto counted = [](const Term& term) { return term.plural && (term.is(Role::unit) || term.is(Role::part)); };
    if (std::ranges::any_of(rest_, counted) || rest_.size() == 1) return true;
    if (text_.starts_with("A "))
      return at_is(2, Role::of) || !(at_is(1, Role::part) || at_is(1, Role::unit));  // "A Troop"
    if (count <= largest_bare_count || !rest_[0].number) return true;
    if (is_year(rest_[0])) return false;
    doubt(say(R"({0} is taken as part of the name: write "{0} x" for a count, or "{0} figures")", count));
    return false;
  }

  // "x3", "3x" or "3 x 24" at the end.
  void take_trailing_count() {
    const std::size_t size = rest_.size();
    if (size < 2) return;
    if (const auto last = number_at(size - 1); last && is_times(rest_[size - 2])) {
      const auto first = number_at(size - 3);
      // In "IR 12 x2" the 12 is a name.
      const bool both = first && *first <= largest_bare_count && Figures{*last} >= smallest_likely_unit;
      if (both) set_figures(*last);
      if (!both && *last > largest_bare_count) doubt(say("{} is taken as a count of units, not of figures", *last));
      set_count(both ? *first : *last);
      drop_last(both ? 3 : 2);
    } else if (const auto count = number_at(size - 2); count && is_times(rest_[size - 1])) {
      set_count(*count);
      drop_last(2);
    }
  }

  void take_arm(std::span<const Term> terms) {
    const Arm arm = arm_in(terms);
    if (!result_.arm.type) result_.arm.type = arm.type;
    result_.arm.on_foot |= arm.on_foot;
    result_.names_a_unit |= any_is(terms, Role::unit);
  }

  // A later clause such as "elite" or "light infantry" outranks whatever the name suggests.
  bool take_attributes(bool leading) {
    const auto is_attribute = [](const Term& term) {
      return term.sense.quality || named<UnitType>(term.text) || term.text == "infantry";
    };
    if (leading || !std::ranges::all_of(rest_, is_attribute)) return false;
    const auto quality = quality_in(rest_);
    if (quality && result_.quality && quality != result_.quality)
      doubt(say("it is taken as {}, the last quality given", *quality));
    if (quality) result_.quality = quality;
    const Arm arm = arm_in(rest_);
    if (arm.type && result_.arm.type && arm.type != result_.arm.type) {
      // In "Dragoons (light)" the word is not an arm.
      if (arm.type == UnitType::light && !arm.on_foot && !is_infantry(*result_.arm.type)) return true;
      doubt(say("it is taken as one unit of {}, though the name suggests {}", *arm.type, *result_.arm.type));
    }
    if (arm.type) result_.arm.type = arm.type;
    result_.arm.on_foot |= arm.on_foot;
    return true;
  }

  void take_name(const Clause& clause) {
    const auto type = arm_in(rest_).resolved();
    const bool listed_after = clause.opener == ',' || clause.opener == ';';
    if (!name_.empty() && type && result_.arm.resolved() && listed_after && !rest_[0].number) {
      doubt(say("\"{}\" is taken as part of the name: give each unit its own line", excerpt(clause.text)));
    } else if (!name_.empty() && rest_.size() == 1 && !type && !rest_[0].number && clause.text == rest_[0].text) {
      doubt(say("\"{}\" is not a known quality, and stays in the name", excerpt(clause.text)));
    } else if (joins_two_arms()) {
      doubt("it is taken as one kind of unit: give each kind its own line");
    } else if (result_.doubts.empty() && has_stray_number()) {
      doubt(say(R"(a number in "{}" is taken as part of the name: write "3 x" for a count, or "24 figures")",
                excerpt(clause.text)));
    }
    take_arm(rest_);
    if (!quality_of_name_) quality_of_name_ = quality_in(rest_);
    name_.push_back(clause);
  }

  // One that may have been meant as a count or a strength: not that of "IR 12", "No. 3" or "6 guns".
  [[nodiscard]] bool has_stray_number() const {
    for (std::size_t i = 0; i < rest_.size(); ++i) {
      const Term& term = rest_[i];
      if (is_year(term) || term.text == "a" || at_is(i + 1, Role::measure) || at_is(i + 1, Role::part)) continue;
      const bool labelled = i > 0 && (rest_[i - 1].text.size() <= 2 || rest_[i - 1].is(Role::unit));
      const bool range =
          i + 1 < rest_.size() && whole_number(term.text) && whole_number(rest_[i + 1].text) && text_[term.end] != '/';
      if (range || (count_in(term) && !labelled)) return true;
    }
    return false;
  }

  [[nodiscard]] bool joins_two_arms() const {
    const auto joint = std::ranges::find_if(rest_, [](const Term& term) { return term.is(Role::conjunction); });
    return arm_in({rest_.begin(), joint}).resolved() && arm_in({joint, rest_.end()}).resolved();
  }

  const Vocabulary& vocabulary_;
  Description result_;
  std::vector<Clause> name_;
  std::vector<std::string> guns_;
  std::optional<Quality> quality_of_name_;
  std::string_view text_;  // of the clause being read
  Terms terms_;
  std::span<const Term> rest_;  // the terms not yet accounted for
};

}  // namespace

bool Description::has_officers() const {
  return officers || std::ranges::any_of(officers_by_rank.rows, [](const auto& given) { return given.has_value(); });
}

Arm arm_in(std::span<const Term> terms) {
  Arm arm{.on_foot = any_is(terms, Role::infantry)};
  // UnitType happens to be declared in rising order of precedence.
  static_assert(UnitType::line < UnitType::light && UnitType::light < UnitType::grenadier &&
                UnitType::grenadier < UnitType::cavalry && UnitType::cavalry < UnitType::artillery);
  for (const Term& term : terms) arm.type = std::max(arm.type, term.sense.type);
  return arm;
}

std::optional<Quality> quality_in(std::span<const Term> terms) {
  // In "Green Howards" the word is a colour, so it must stand before an arm or last.
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const bool colour =
        terms[i].text == "green" && i + 1 < terms.size() &&
        !arm_in(terms.subspan(i + 1).first(std::min<std::size_t>(3, terms.size() - i - 1))).resolved() &&
        !terms[i + 1].is(Role::unit) && !terms[i + 1].is(Role::part);
    if (terms[i].sense.quality && !colour) return terms[i].sense.quality;
  }
  return std::nullopt;
}

std::optional<Calibre> calibre_in(std::span<const Term> terms) {
  const auto found = std::ranges::find_if(terms, [](const Term& term) { return term.sense.calibre.has_value(); });
  return found == terms.end() ? std::nullopt : found->sense.calibre;
}

bool is_infantry(UnitType type) { return type != UnitType::cavalry && type != UnitType::artillery; }

std::optional<int> count_in(const Term& term) {
  constexpr auto number_words =
      names("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
            "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty");
  if (term.text == "a" || term.text == "an") return 1;
  const auto found = std::ranges::find(number_words, term.text);
  return found == number_words.end() ? term.number : static_cast<int>(found - number_words.begin()) + 1;
}

Description describe(std::string_view text, const Vocabulary& vocabulary) {
  Describer describer(vocabulary);
  const auto clauses = clauses_in(text);
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    if (i + 1 < clauses.size() && describer.read_labelled(clauses[i], clauses[i + 1])) {
      ++i;
    } else {
      describer.read(clauses[i]);
    }
  }
  return describer.finish();
}

std::vector<std::string_view> unit_texts(std::string_view text, const Vocabulary& vocabulary) {
  const Terms terms = vocabulary.terms_in(text);
  const std::span all(terms);
  bool artillery = false;  // of the unit so far
  // A count, and then within a few words an arm: not a detail such as "24 figures", "2 guns" or "3 battalions".
  const auto begins_units = [&](std::size_t at) {
    auto next = all.subspan(at + 1, std::min<std::size_t>(5, all.size() - at - 1));
    const auto clause_end = text.substr(0, next.empty() ? 0 : next.back().begin).find_first_of(",;()", terms[at].end);
    while (!next.empty() && next.back().begin > clause_end) next = next.first(next.size() - 1);
    if (!count_in(terms[at]) || next.empty() || next[0].is(Role::figures) || next[0].is(Role::measure)) return false;
    if (officers_named(next.first(1), vocabulary) || (next.size() > 1 && officers_named(next.first(2), vocabulary)))
      return false;
    if (guns_length(all.subspan(at, next.size() + 1)) > 0) return !artillery;
    const bool battery = next[0].is(Role::unit) && next[0].sense.type;
    const bool detail = next.size() == 1 && (next[0].is(Role::unit) || next[0].is(Role::part)) && !battery;
    const bool strength = next.size() > 2 && next[1].is(Role::of) && next[2].number && !battery;
    return !detail && !strength && arm_in(next).resolved();
  };
  std::vector<std::string_view> texts;
  std::size_t start = 0;
  bool has_arm = false;
  int brackets = 0;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const Term& before = terms[i - 1];
    has_arm |= arm_in({&before, 1}).resolved().has_value();
    artillery |= before.sense.type == UnitType::artillery;
    const auto gap = text.substr(before.end, terms[i].begin - before.end);
    brackets += static_cast<int>(std::ranges::count(gap, '(') - std::ranges::count(gap, ')'));
    const auto mark = gap.find_first_of(",;+&");
    const bool joined_on = before.is(Role::conjunction) || mark != std::string_view::npos;
    if (!has_arm || brackets > 0 || !joined_on || !begins_units(i)) continue;
    // "Foot Artillery, 2 batteries" is one thing.
    if (terms[i + 1].is(Role::unit) && start == 0 && !count_in(terms[0]) &&
        arm_in(all.first(i)).type == terms[i + 1].sense.type)
      continue;
    const std::size_t end = before.is(Role::conjunction) ? before.begin : before.end + mark;
    texts.push_back(text.substr(start, end - start));
    start = terms[i].begin;
    has_arm = false;
    artillery = false;
  }
  texts.push_back(text.substr(start));
  return texts;
}

}  // namespace vedette::lists
