#include "engine/lists/kinds/head.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

std::span<const Term> from_rank(std::span<const Term> terms) {
  const auto rank = std::ranges::find_if(terms, [&](const Term& term) {
    const bool whose = term.is(Role::nation) || term.is(Role::federal) || term.is(Role::confederate);
    const bool of_an_arm = is_plain_arm({&term, 1}) && is_rank(terms.back());  // "Artillery commander"
    return is_rank(term) ||
           !(of_an_arm || count_in(term) || is_times(term) || term.sense.calibre || whose || term.is(Role::under));
  });
  return {rank, terms.end()};
}

std::optional<int> level_in(std::span<const Term> terms) {
  if (any_is(terms, Role::brigade)) return level::brigade;
  if (any_is(terms, Role::division)) return level::division;
  if (any_is(terms, Role::corps)) return level::corps;
  return std::nullopt;
}

// Whether the phrase sums up a formation, as "(4 battalions)" and "(28 guns)" do.
bool sums_up(const Phrase& phrase) {
  return numeral_in(phrase[0]) && phrase.size() <= 3 && is_unit_or_part(phrase[phrase.size() - 1]);
}

bool begins_troops(const Phrase& phrase) {
  const Terms& terms = phrase.terms();
  if (is_remark(phrase) && !count_in(terms[0]) && !is_numbered(terms)) return false;
  if (phrase[0].number > most_figures_unless_stated) return false;  // "2,500 infantry"
  if (phrase[1].is(Role::figures) || phrase[1].is(Role::base)) return names_troops(terms) && phrase.size() > 2;
  const bool counted = phrase[0].number && (is_times(phrase[1]) || any_is(terms, Role::brigade)) && phrase.size() > 1;
  if (is_attribute(terms) && (phrase.in_brackets() || quality_in(terms))) return false;
  const bool has_ordinal = any_is(terms, Role::ordinal) && !phrase.in_brackets();
  return names_troops(terms) || is_numbered(terms) || has_ordinal || counted || guns_length(phrase, 0) > 0;
}

class HeadReader {
 public:
  HeadReader(std::string_view text, std::span<const Phrase> phrases) : text_(text), phrases_(phrases) {}

  Head read() {
    for (std::size_t i = 0; i < phrases_.size() && head_.troops.empty(); ++i) read_phrase(i);
    head_.title = rejoined(title_);
    head_.summary = joined(summary_, ", ");
    if (head_.officer) head_.officer->calibre = calibre_;
    return std::move(head_);
  }

 private:
  void read_phrase(std::size_t index) {
    const Phrase& phrase = phrases_[index];
    const Terms& terms = phrase.terms();
    in_summary_ = sums_up(phrase) && (phrase.in_brackets() || in_summary_);
    if (is_led_by_rank(terms)) {
      read_officer(phrase);
    } else if (index == 0 || formation_in(terms) == Formation::yes || any_is(terms, Role::army)) {
      read_title(phrase);
    } else if (in_summary_) {
      summary_.emplace_back(phrase.text());
    } else if (begins_troops(phrase) || begins_names(index)) {
      head_.troops = text_.substr(static_cast<std::size_t>(phrase.text().data() - text_.data()));
    } else if (terms.back().sense.calibre || terms[0].sense.calibre) {
      calibre_ = calibre_in(terms);
    } else if (is_attribute(terms)) {
      head_.quality = quality_in(terms);
      if (arm_in(terms).resolved() && !head_.quality) head_.arm = arm_in(terms);
    } else if (is_proper_name(phrase) && !any_is(terms, Role::state) &&
               (!head_.officer || head_.officer->name.empty())) {
      name_officer(phrase.text(), phrase.text());
    } else if (!head_.officer && !is_remark(phrase) && title_.size() < 3 &&
               (is_year(terms.back()) || !is_digits(terms[0]))) {
      title_.push_back(phrase.clause());
    }
  }

  // "Brigade Vaurien: Montclair, Belcastel" lists units, as one name alone would not.
  [[nodiscard]] bool begins_names(std::size_t index) const {
    const bool wants_a_name = head_.officer && head_.officer->name.empty();
    if (phrases_[index].opener() != ':' || wants_a_name || !is_proper_name(phrases_[index])) return false;
    const auto rest = phrases_.subspan(index + 1);
    const auto next = std::ranges::find_if(rest, [](const Phrase& phrase) { return !phrase.in_brackets(); });
    if (next == rest.end() || next->opener() != ',' || is_led_by_rank(next->terms())) return false;
    return (is_proper_name(*next) && next->text().size() > 3) || begins_troops(*next);
  }

  void read_title(const Phrase& phrase) {
    const Terms& terms = phrase.terms();
    title_.push_back(phrase.clause());
    head_.is_formation |= any_is(terms, Role::heading);
    if (level_in(terms) && !(head_.level && phrase.in_brackets())) head_.level = std::max(head_.level, level_in(terms));
    // A Light Division is not all light infantry, and a Light Brigade may be cavalry.
    const Arm arm = arm_in(terms);
    const bool vague = arm.type == UnitType::light && !arm.on_foot && head_.is_formation;
    if (arm.resolved() && !vague) head_.arm = arm;
  }

  void name_officer(std::string_view name, std::string_view in_full) {
    if (!head_.officer) head_.officer.emplace();
    Officer& officer = *head_.officer;
    officer.name = single_spaced(name);
    officer.name_in_full = single_spaced(in_full);
  }

  void read_officer(const Phrase& phrase) {
    const bool had_name = head_.officer && !head_.officer->name.empty();
    if (had_name && head_.officer->rank) return;  // a second officer is his successor
    const int rank = phrase.size() - count_of(from_rank(phrase.terms()));
    if (!head_.officer) head_.officer.emplace();
    Officer& officer = *head_.officer;
    officer.count = count_in(phrase[0]).value_or(officer.count);
    if (const auto calibre = calibre_in(std::span(phrase.terms()).first(rank))) calibre_ = calibre;
    int name = rank;
    for (; is_rank(phrase[name]); ++name) {
      const Term& term = phrase[name];
      officer.is_general |= term.is(Role::general);
      officer.leads_others |= term.text == "commander" && !names_troops(phrase.terms());
      // A general keeps his title, as the army holds him only as a brigadier.
      if (term.is(Role::general) && term.text != "commander" && phrase.has(name + 1)) break;
      take_rank(term, officer);
    }
    int end = name;
    while (phrase.has(end) && !is_digits(phrase[end])) ++end;
    // In "General Good" the word may be his name, so it is kept.
    if (end > name && phrase[end - 1].sense.calibre && end - name > 2) calibre_ = phrase[--end].sense.calibre;
    if (end > name && !had_name) name_officer(phrase.text_of(name, end), phrase.text_of(rank, end));
    // "Ulm, colonel" opens with his name, and not with a title.
    if (end == name && !had_name && title_.size() == 1 && is_proper_name(phrases_[0]) && !head_.is_formation &&
        &phrase == &phrases_[1] && !any_is(phrases_[0].terms(), Role::title)) {
      name_officer(title_[0].text, title_[0].text);
      title_.clear();
    }
  }

  void take_rank(const Term& term, Officer& officer) const {
    const bool local = term.text == "co" || term.text == "c o" || term.text == "commanding officer";
    if (officer.rank == CommanderRank::c_in_c) return;
    if (term.is(Role::brigadier)) officer.rank = CommanderRank::brigadier;
    if (term.is(Role::colonel)) officer.rank = CommanderRank::colonel;
    if (term.is(Role::c_in_c) && !local) officer.rank = CommanderRank::c_in_c;
    officer.is_general |= local && title_.empty();
  }

  std::string_view text_;
  std::span<const Phrase> phrases_;
  Head head_;
  std::vector<Clause> title_;
  std::vector<std::string> summary_;
  std::optional<Calibre> calibre_;
  bool in_summary_ = false;
};

}  // namespace

Formation formation_in(std::span<const Term> terms) {
  const auto word = std::ranges::find_if(terms, [](const Term& term) { return term.is(Role::heading); });
  if (word == terms.end() || any_is(terms, Role::part)) return Formation::no;
  const std::span before(terms.begin(), word);
  const std::span after(word + 1, terms.end());
  if (is_numbered(terms) && any_is(before, Role::prose)) return Formation::no;  // "20th Maine arrives on turn 3"
  const bool of = !after.empty() && after[0].is(Role::of);
  if (any_is(before, Role::unit) || (any_is(after, Role::unit) && !of)) return Formation::no;  // "Brigade Battery"
  // "2 Cavalry Brigades", "Fusiliers 3 brigades" and "a brigade of foot" are counted.
  const bool counted = !before.empty() && (count_in(before[0]) || numeral_in(before.back()));
  const bool marked = before.size() > 1 && is_times(before[1]);
  if (counted && (word->plural || marked || (of && names_troops(after)))) return Formation::no;
  if (counted && names_troops(terms)) return Formation::maybe;
  if (names_troops(after) && !of && !any_is(after, Role::heading)) return Formation::maybe;
  if (any_is(terms, Role::brigade) || any_is(terms, Role::division)) return Formation::yes;
  const bool regiment = word->text.starts_with("reserve") && is_numbered(terms) && !is_plain_arm(before.subspan(1));
  if (regiment) return Formation::no;  // "13th Pennsylvania Reserves"
  const auto particular = [](const Term& term) { return term.sense.type && !is_plain_arm({&term, 1}); };
  return std::ranges::any_of(before, particular) ? Formation::maybe : Formation::yes;
}

bool is_led_by_rank(std::span<const Term> terms) { return names_an_officer(from_rank(terms)); }

bool is_proper_name(const Phrase& phrase) {
  constexpr int longest = 6;
  if (phrase.size() > longest || names_troops(phrase.terms()) || is_remark(phrase)) return false;
  bool has_a_word = false;
  for (int i = 0; i < phrase.size(); ++i) {
    const Term& term = phrase[i];
    const bool lower_case = is_small_letter(phrase.text()[term.begin]);
    if (is_digits(term) || (lower_case && term.text.size() > 3 && !term.is(Role::officer))) return false;
    has_a_word |= !lower_case && term.text.size() > 2;
  }
  return has_a_word;
}

Head head_in(std::string_view text, std::span<const Phrase> phrases) { return HeadReader(text, phrases).read(); }

}  // namespace vedette::lists
