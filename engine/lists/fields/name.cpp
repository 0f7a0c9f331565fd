// What no other field took: the unit's name, with the arm and the quality that its words give.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

constexpr std::size_t longest_tidy_name = 70;  // in bytes; later clauses are left off

// Whether it has a number that may have been meant as a count or a strength, unlike "IR 12", "No. 3" or "6 guns".
bool has_stray_number(const Phrase& phrase) {
  const int first = phrase[1].is(Role::state) ? 1 : 0;  // the number of "5 Texas" is part of its name
  for (int i = first; i < phrase.size(); ++i) {
    if (is_year(phrase[i]) || phrase[i + 1].is(Role::measure) || phrase[i + 1].is(Role::part)) continue;
    const bool range = is_digits(phrase[i]) && is_digits(phrase[i + 1]) && phrase.gap_before(i + 1) == "-";
    if (range || (numeral_in(phrase[i]) && !follows_a_label(phrase, i))) return true;
  }
  return false;
}

// Whether it has several small words that the vocabulary does not know.
bool is_wordy(const Phrase& phrase) {
  return std::ranges::count_if(phrase.terms(), [&](const Term& term) {
           return is_small_letter(phrase.text()[term.begin]) && !term.is_known() && term.text.size() > 1;
         }) > 2;
}

// "(w)", "RM" or "Jr.": a mark in the margin.
bool is_mark(const Phrase& phrase) {
  return std::ranges::all_of(phrase.terms(), [](const Term& term) {
    return term.text.size() <= 2 && !names_an_arm(term) && !is_digits(term);
  });
}

bool tells_weight(const Term& term) { return term.text == "heavy" || term.text == "light"; }

class NameReader {
 public:
  explicit NameReader(Draft& draft) : draft_(draft), unit_(draft.unit) {}

  void read(const Phrase& phrase) {
    note_respellings(phrase);
    if (is_numbered(phrase.terms()) && !any_is(phrase.terms(), Role::subunit) && !phrase.in_brackets()) ++regiments_;
    if (name_.empty()) return read_first(phrase);
    const Terms& terms = phrase.terms();
    const bool rest_of_name = phrase.opener() == ')' && !quality_in(terms);  // "Branch (NC) Artillery"
    if (is_attribute(terms) && !rest_of_name) {
      if (std::ranges::any_of(terms, tells_weight)) unit_.described_as = phrase.text();
      return read_attributes(terms);
    }
    if (is_remark(phrase)) {
      if (!unit_.quality) unit_.quality = quality_in(terms);
      return;
    }
    if (is_mark(phrase)) return;
    read_later_arm(phrase);
    if (!quality_of_name_ && !terms[0].number) quality_of_name_ = quality_in(terms);  // "2 green" is said of only some
    const bool lower_case_word = phrase.size() == 1 && phrase.text() == terms[0].text && !terms[0].is_known();
    if (lower_case_word && !terms[0].number) {
      draft_.doubt(say("\"{}\" is not a known quality, and stays in the name", excerpt(phrase.text())));
    }
    note_stray_number(phrase);
    length_ += phrase.text().size();
    if (length_ <= longest_tidy_name) name_.push_back(phrase.clause());
  }

  void finish() {
    unit_.name = rejoined(name_);
    if (regiments_ > 1 && unit_.doubts.empty())
      draft_.doubt("it is taken as one unit: give each regiment its own line");
    if (!unit_.quality) unit_.quality = quality_of_name_;
    if (unit_.guns.empty() || unit_.arm.type == UnitType::artillery) return;
    if (unit_.arm_is_settled) {
      draft_.doubt(say("it is taken as {}: give a battery its own line", *unit_.arm.resolved()));
    } else {
      unit_.settle_as(UnitType::artillery);
    }
  }

 private:
  void read_first(const Phrase& phrase) {
    const Terms& terms = phrase.terms();
    // The name outranks "battalion" or "squadron" after a count, but "2 squadrons of Chasseurs" are cavalry.
    const auto counted = unit_.arm.type;
    draft_.add_arm(terms);
    unit_.arm.type = std::max(counted, arm_in(terms).type);
    unit_.names_a_unit |= is_numbered(terms) || any_is(terms, Role::brigade);
    quality_of_name_ = quality_in(terms);
    const auto joint = std::ranges::find_if(terms, [](const Term& term) { return term.is(Role::conjunction); });
    if (arm_in({terms.begin(), joint}).resolved() && arm_in({joint, terms.end()}).resolved()) {
      draft_.doubt("it is taken as one kind of unit: give each kind its own line");
    }
    if (!unit_.count && !unit_.figures && is_wordy(phrase))
      draft_.doubt("it is taken as a unit, though it reads like a remark");
    const auto several = [](const Term& term) { return term.plural && term.is(Role::unit); };
    const bool one_of_several = is_subunit(terms) && joint == terms.end();  // from "1st and 2nd Battalions"
    if (!unit_.count && !one_of_several && std::ranges::any_of(terms, several)) {
      draft_.doubt(R"(it is taken as one unit: write "2 x" before it for more)");
    }
    note_stray_number(phrase);
    length_ = phrase.text().size();
    name_.push_back(phrase.clause());
    if (one_of_several && terms.back().text == "battalions") name_.back().text.remove_suffix(1);
  }

  // A later clause such as "elite" or "light infantry" outranks whatever the name suggests.
  void read_attributes(const Terms& terms) {
    const auto quality = quality_in(terms);
    if (quality && unit_.quality && quality != unit_.quality) {
      draft_.doubt(say("it is taken as {}, the last quality given", *quality));
    }
    if (quality) unit_.quality = quality;
    const Arm arm = arm_in(terms);
    if (arm.type && unit_.arm.type && arm.type != unit_.arm.type) {
      // In "Dragoons (light)" the word is not an arm.
      if (arm.type == UnitType::light && !arm.on_foot && !is_infantry(*unit_.arm.type)) return;
      draft_.doubt(say("it is taken as one unit of {}, though the name suggests {}", *arm.type, *unit_.arm.type));
    } else if (!arm.type && any_is(terms, Role::arm) && !is_infantry(unit_.arm.type.value_or(UnitType::line))) {
      draft_.doubt(say("it is taken as infantry, though the name suggests {}", *unit_.arm.type));
      unit_.arm.type.reset();
    }
    if (arm.type) unit_.arm.type = arm.type;
    unit_.arm.on_foot |= arm.on_foot;
    unit_.arm_is_settled |= arm.type || settles_the_arm(terms);
  }

  // The regiment after "1st Battalion" and the battery after "Maine Light" give the arm. A nickname does not.
  void read_later_arm(const Phrase& phrase) {
    const Terms& terms = phrase.terms();
    const Arm arm = arm_in(terms);
    if (!unit_.arm_is_settled) {
      if (settles_the_arm(terms) && arm.type > unit_.arm.type) unit_.arm.type = arm.type;
      return draft_.add_arm(terms);
    }
    if (!arm.type || arm.type == unit_.arm.resolved()) return;
    if (!unit_.arm.type && is_infantry(*arm.type)) {
      unit_.arm.type = arm.type;
    } else if (settles_the_arm(terms)) {
      draft_.doubt(say("\"{}\" is taken as part of the name: give each unit its own line", excerpt(phrase.text())));
    }
  }

  void note_stray_number(const Phrase& phrase) {
    if (!unit_.doubts.empty() || !has_stray_number(phrase)) return;
    draft_.doubt(say(R"(a number in "{}" is taken as part of the name: write "3 x" for a count, or "24 figures")",
                     excerpt(phrase.text())));
  }

  void note_respellings(const Phrase& phrase) {
    for (int i = 0; i < phrase.size(); ++i) {
      if (phrase[i].taken_for.empty()) continue;
      draft_.doubt(say(R"("{}" is taken for "{}")", excerpt(phrase.text_of(i, i + 1)), phrase[i].taken_for));
    }
  }

  Draft& draft_;
  Description& unit_;
  std::vector<Clause> name_;
  std::size_t length_ = 0;
  int regiments_ = 0;  // how many numbered regiments the name has
  std::optional<Quality> quality_of_name_;
};

}  // namespace

bool is_attribute(std::span<const Term> terms) {
  const auto says_something = [](const Term& term) {
    return term.sense.quality || named<UnitType>(term.text) || term.is(Role::arm);
  };
  const auto belongs = [&](const Term& term) {
    constexpr auto fillers = names("all", "troops", "heavy", "medium", "quality", "class", "as", "rated", "yet",
                                   "serving", "acting", "fighting", "used");
    return says_something(term) || term.is(Role::negation) || std::ranges::count(fillers, term.text) > 0;
  };
  return std::ranges::any_of(terms, says_something) && std::ranges::all_of(terms, belongs);
}

void take_name(Draft& draft) {
  NameReader reader(draft);
  for (const Phrase& phrase : draft.phrases) {
    // Once "+1" is gone from "Shock +1 cavalry", nothing would show that the rest is a remark.
    const bool remark = !draft.is_first(phrase) && is_remark(Phrase(phrase.clause(), phrase.terms()));
    for (const Phrase& part : phrase.leftovers()) {
      if (!remark || phrase.has(0) || quality_in(part.terms())) reader.read(part);
    }
  }
  reader.finish();
}

}  // namespace vedette::lists
