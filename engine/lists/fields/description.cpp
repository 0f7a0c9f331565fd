#include "engine/lists/description.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/fields/draft.hpp"

namespace vedette::lists {
namespace {

bool names_artillery(const std::vector<Phrase>& phrases) {
  return std::ranges::any_of(phrases, [&](const Phrase& phrase) {
    const Terms& terms = phrase.terms();
    const bool part_of_name = &phrase == phrases.data() || is_subunit(terms) || is_numbered(terms);
    return (part_of_name || is_attribute(terms)) && arm_in(terms).type == UnitType::artillery;
  });
}

}  // namespace

bool Description::has_officers() const {
  return officers || std::ranges::any_of(officers_by_rank.rows, [](const auto& given) { return given.has_value(); });
}

bool Description::has_numbers() const {
  return count || figures || men || has_officers() || !guns.empty() || has_statistics;
}

void Draft::set_count(int count) {
  if (unit.count && unit.count != count) doubt(say("there are two counts, and {} is left out", count));
  if (!unit.count) unit.count = count;
}

void Draft::set_figures(int figures) {
  if (unit.figures && unit.figures != Figures{figures})
    doubt(say("there are two strengths, and {} is left out", figures));
  if (!unit.figures) unit.figures = Figures{figures};
}

void Draft::set_figures_or_men(int number) {
  if (number > most_figures_unless_stated) {
    unit.men = number;
    return;
  }
  if (!unit.figures) unit.figures_may_be_men = true;
  set_figures(number);
}

void Draft::add_arm(std::span<const Term> terms) {
  const Arm arm = arm_in(terms);
  if (!unit.arm.type) unit.arm.type = arm.type;
  unit.arm.on_foot |= arm.on_foot;
  unit.arm_is_settled |= settles_the_arm(terms);
  unit.names_a_unit |= any_is(terms, Role::unit);
}

Description describe(std::string_view text, const Vocabulary& vocabulary) {
  Draft draft{vocabulary, phrases_in(text, vocabulary)};
  if (draft.phrases.empty()) return {};
  const Terms& name = draft.phrases[0].terms();
  draft.is_artillery = names_artillery(draft.phrases);
  draft.is_generic = !is_numbered(name) && (is_plain_arm(name) || (name.back().plural && names_troops(name)));
  take_leaders(draft);
  take_statistics(draft);
  take_officers(draft);
  take_guns(draft);
  take_strength(draft);
  take_count(draft);
  take_bare_numbers(draft);
  take_name(draft);
  if (draft.unit.men && !draft.unit.figures) {  // so the officers are real ones too
    draft.unit.officers.reset();
    draft.unit.officers_by_rank = {};
  }
  return std::move(draft.unit);
}

}  // namespace vedette::lists
