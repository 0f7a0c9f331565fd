#include "engine/lists/tokens/senses.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace vedette::lists {
namespace {

// In "Green Howards" the word is a colour, so it must stand before troops, a number or nothing.
bool is_colour(std::span<const Term> terms) {
  if (terms[0].text != "green" || terms.size() == 1) return false;
  const auto next = terms.subspan(1, std::min<std::size_t>(3, terms.size() - 1));
  return !names_troops(next) && !next[0].is(Role::part) && !next[0].is(Role::remark) && !is_digits(next[0]);
}

bool is_roman(const Term& term) {
  return !term.text.empty() && term.text.size() <= 4 && term.text.find_first_not_of("iv") == std::string_view::npos;
}

}  // namespace

Arm arm_in(std::span<const Term> terms) {
  Arm arm{.on_foot = any_is(terms, Role::infantry)};
  // UnitType happens to be declared in rising order of precedence.
  static_assert(UnitType::line < UnitType::light && UnitType::light < UnitType::grenadier &&
                UnitType::grenadier < UnitType::cavalry && UnitType::cavalry < UnitType::artillery);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const bool rifled_gun = i > 0 && terms[i - 1].text == "inch" && terms[i].is(Role::remark);  // 3" rifles
    const std::optional<UnitType> type = rifled_gun ? UnitType::artillery : terms[i].sense.type;
    arm.type = std::max(arm.type, type);
  }
  return arm;
}

std::optional<Quality> quality_in(std::span<const Term> terms) {
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!terms[i].sense.quality || is_colour(terms.subspan(i))) continue;
    const bool denied = any_is(terms.first(i).last(std::min<std::size_t>(i, 2)), Role::negation);
    if (denied) return Quality::seasoned;
    return terms[i].sense.quality;
  }
  return std::nullopt;
}

std::optional<Calibre> calibre_in(std::span<const Term> terms) {
  const auto found = std::ranges::find_if(terms, [](const Term& term) { return term.sense.calibre.has_value(); });
  if (found == terms.end()) return std::nullopt;
  return found->sense.calibre;
}

bool is_infantry(UnitType type) { return type != UnitType::cavalry && type != UnitType::artillery; }

bool names_an_arm(const Term& term) { return term.sense.type || term.is(Role::infantry); }

bool names_troops(std::span<const Term> terms) { return arm_in(terms).resolved() || any_is(terms, Role::unit); }

bool settles_the_arm(std::span<const Term> terms) {
  return std::ranges::any_of(terms, [](const Term& term) {
    if (term.sense.type) return term.sense.type != UnitType::light && term.sense.type != UnitType::grenadier;
    return term.is(Role::infantry) && (term.is(Role::arm) || term.text == "ir");
  });
}

bool is_plain_arm(std::span<const Term> terms) {
  return std::ranges::all_of(terms, [](const Term& term) { return term.is(Role::arm) || named<UnitType>(term.text); });
}

bool is_numbered(std::span<const Term> terms) {
  if (terms.empty()) return false;
  if (terms[0].is(Role::ordinal)) return true;
  if (terms.size() == 1) return false;
  if (is_digits(terms[0]) && terms[1].is(Role::state)) return !terms.back().plural || !terms.back().is(Role::unit);
  if (terms[0].text == "the") return terms[1].is(Role::ordinal);
  const bool battalion_of = (is_digits(terms[0]) && !terms[0].number) || is_roman(terms[0]);
  if (battalion_of && (terms[1].is(Role::ordinal) || names_troops(terms.subspan(1, 1)))) {
    return !terms[1].is(Role::measure);
  }
  if (battalion_of && terms.size() > 2 && is_digits(terms[1])) return names_troops(terms.subspan(2, 1));  // "1/9 Foot"
  return terms[0].text.size() <= 3 && names_an_arm(terms[0]) && is_digits(terms[1]);
}

bool is_subunit(std::span<const Term> terms) {
  const auto is_kind = [](const Term& term) { return term.is(Role::subunit); };
  const auto is_label = [](const Term& term) {
    return term.is(Role::ordinal) || term.is(Role::conjunction) || is_roman(term) || is_digits(term) ||
           term.text.size() == 1 || term.text == "no" || term.text == "nr";
  };
  if (terms.size() < 2 || terms[0].number || std::ranges::count_if(terms, is_kind) != 1) return false;
  return std::ranges::all_of(terms, [&](const Term& term) { return is_kind(term) || is_label(term); });
}

bool is_side_word(const Term& term) {
  constexpr std::size_t longest_colour = 6;
  if (term.is(Role::side)) return !term.plural || term.text.size() > longest_colour;
  return term.is(Role::federal) || term.is(Role::confederate) || term.is(Role::nation);
}

std::optional<int> count_in(const Term& term) {
  constexpr auto articles = names("a", "an", "un", "une", "ein", "eine", "una", "uno");
  if (std::ranges::count(articles, term.text) > 0) return 1;
  return numeral_in(term);
}

std::optional<int> numeral_in(const Term& term) {
  constexpr auto english =
      names("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
            "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty");
  constexpr std::array from_two{names("deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"),
                                names("zwei", "drei", "vier", "funf", "sechs", "sieben", "acht", "neun", "zehn"),
                                names("dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez")};
  if (term.number || term.text.empty()) return term.number;
  if (const auto found = std::ranges::find(english, term.text); found != english.end()) {
    return static_cast<int>(found - english.begin()) + 1;
  }
  for (const auto& words : from_two) {
    const auto found = std::ranges::find(words, term.text);
    if (found != words.end()) return static_cast<int>(found - words.begin()) + 2;
  }
  return std::nullopt;
}

bool is_digits(const Term& term) {
  return !term.text.empty() && term.text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_times(const Term& term) { return term.text == "x"; }

bool is_year(const Term& term) {
  constexpr int earliest = 1600;
  constexpr int latest = 1918;
  const bool has_separator = term.end - term.begin > term.text.size();  // "1,829"
  return term.number >= earliest && term.number <= latest && !has_separator;
}

bool is_unit_or_part(const Term& term) { return term.is(Role::unit) || term.is(Role::part) || term.is(Role::brigade); }

bool is_gun(const Term& term) { return term.sense.type == UnitType::artillery && term.is(Role::part); }

}  // namespace vedette::lists
