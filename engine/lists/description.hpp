// The fields of a unit, as one line or row gives them. fields/ has a file for each.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/tokens/senses.hpp"
#include "engine/lists/vocabulary.hpp"

namespace vedette::lists {

// A strength above this is taken as real men and not as models, unless the list says "figures".
inline constexpr int most_figures_unless_stated = 200;

// What a line or a row says of one unit, or of several alike.
struct Description {
  std::string name;
  std::optional<int> count;
  Arm arm;
  bool names_a_unit = false;  // has a word such as "regiment"
  std::optional<Quality> quality;
  std::optional<Figures> figures;
  std::optional<int> officers;  // of all ranks
  Per<OfficerRank, std::optional<int>> officers_by_rank;
  std::string guns;  // "2 guns", to follow the name
  std::vector<std::string> doubts;
  std::optional<int> men;           // real soldiers, not models: the unit then has its usual figures
  bool figures_may_be_men = false;  // as in "(150)" or "150 men"
  bool arm_is_settled = false;      // so no heading can change it
  bool has_statistics = false;      // stands, points or another game's ratings
  std::string leader;               // "Col Ames"
  // Only the full game uses these three.
  std::optional<int> gun_count = {};
  std::string described_as = {};  // words beside the name that may tell its class: "heavy cavalry"
  std::string troop_class = {};

  [[nodiscard]] bool has_officers() const;
  [[nodiscard]] bool has_numbers() const;
  void settle_as(UnitType type) {
    arm = {type};
    arm_is_settled = true;
  }
};

// Words that are not a count, a strength, officers, guns or a quality stay in the name.
Description describe(std::string_view text, const Vocabulary& vocabulary);
// Splits a run of units, so that "2 Line, 3 Hussars and a Battery" gives three texts.
std::vector<std::string_view> unit_texts(std::string_view text, const Vocabulary& vocabulary);

}  // namespace vedette::lists
