#include "engine/lists/layout.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/lists/description.hpp"

namespace vedette::lists {
namespace {

constexpr std::size_t widest_survey = 64;  // columns; those beyond are known only by their headers
constexpr int largest_likely_quantity = 6;
constexpr int largest_leading_quantity = 12;

// What the cells of one column look like.
struct Survey {
  int filled = 0;
  int arms = 0;
  int plain_arms = 0;  // "cavalry", as against "Hussars"
  int qualities = 0;
  std::vector<int> numbers;

  [[nodiscard]] bool mostly(int cells) const { return cells * 2 > filled; }
  [[nodiscard]] bool numeric() const { return mostly(count_of(numbers)); }
  [[nodiscard]] int largest() const { return numbers.empty() ? 0 : std::ranges::max(numbers); }
  [[nodiscard]] bool counts_up() const {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (numbers[i] != static_cast<int>(i) + 1) return false;
    }
    return true;
  }
  [[nodiscard]] bool repeats() const {
    auto sorted = numbers;
    std::ranges::sort(sorted);
    return std::ranges::adjacent_find(sorted) != sorted.end();
  }
};

bool only_arm(const Terms& terms) {
  return !terms.empty() &&
         std::ranges::all_of(terms, [](const Term& term) { return term.sense.type || term.is(Role::infantry); });
}

bool only_quality(const Terms& terms) { return terms.size() == 1 && terms[0].sense.quality; }

// What a record's cell may hold and a header's does not.
bool is_value(const Term& term) {
  return named<UnitType>(term.text) || named<Quality>(term.text) || named<Calibre>(term.text) ||
         term.text == "infantry";
}

std::vector<Survey> survey_columns(std::span<const Row> rows, const Vocabulary& vocabulary) {
  std::vector<Survey> surveys(widest_survey);
  for (const Row& row : rows) {
    if (row.filled().size() < 2 || is_total(row, vocabulary)) continue;
    for (std::size_t i = 0; i < std::min(row.cells.size(), widest_survey); ++i) {
      const Terms terms = vocabulary.terms_in(row.cells[i]);
      if (terms.empty()) continue;
      Survey& survey = surveys[i];
      ++survey.filled;
      const bool lone_number = terms.size() == 1 && terms[0].number;  // "1,250" too
      const auto number = lone_number ? terms[0].number : cell_number(row.cells[i]);
      if (number) survey.numbers.push_back(*number);
      if (only_arm(terms)) ++survey.arms;
      if (only_arm(terms) && !terms.back().plural) ++survey.plain_arms;
      if (only_quality(terms)) ++survey.qualities;
    }
  }
  return surveys;
}

class LayoutFinder {
 public:
  LayoutFinder(const Row& header, std::span<const Row> body, const Vocabulary& vocabulary)
      : header_(header), vocabulary_(vocabulary), surveys_(survey_columns(body, vocabulary)) {
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
      if (const auto column = vocabulary.column_headed(header.cells[i])) {
        take_header(*column, i);
      } else if (i < surveys_.size() && any_is(vocabulary.terms_in(header.cells[i]), Role::remark)) {
        surveys_[i] = {};  // "Rifle" under "Weapon" is no arm, and "Points" are no strength
      }
    }
  }

  Layout finish() {
    layout_.headed = header_.cells.size();
    infer(Column::quality, [](const Survey& survey) { return survey.mostly(survey.qualities) ? survey.qualities : 0; });
    infer(Column::type, [](const Survey& survey) { return survey.mostly(survey.plain_arms) ? survey.plain_arms : 0; });
    infer(Column::name, [](const Survey& survey) { return survey.numeric() ? 0 : survey.filled; });
    for (std::size_t i = 0; i < surveys_.size(); ++i) {
      if (!is_free(i)) continue;
      if (header_.cells.empty()) {
        infer_headless(i);
      } else if (surveys_[i].numeric() && !layout_.place[Column::figures]) {
        layout_.doubts.push_back(say(R"(the column "{}" is not read: head it "Figures" or "Quantity" if it is one)",
                                     excerpt(header_.cell(i))));
      }
    }
    const auto figures = layout_.place[Column::figures];
    layout_.figures_may_be_men = !says_figures(figures);
    layout_.has_real_men = layout_.figures_may_be_men && largest_in(figures) > most_figures_unless_stated;
    return std::move(layout_);
  }

 private:
  void take_header(Column column, std::size_t index) {
    const Survey survey = index < surveys_.size() ? surveys_[index] : Survey{};
    if (column == Column::side && survey.numeric() && survey.largest() > 2) return;
    // Headers such as "Class", "Units" and "No" mean different things on different sheets.
    if (column == Column::quality && survey.mostly(survey.arms) && !survey.mostly(survey.qualities))
      column = Column::type;
    if (column == Column::troop_class && survey.mostly(survey.qualities) && !layout_.place[Column::quality])
      column = Column::quality;
    if (column == Column::name && survey.numeric() && header_.cell(index) != "Name") {
      column = lower_ascii(header_.cell(index)).ends_with('s') ? Column::quantity : Column::number_or_quantity;
    }
    if (column == Column::number_or_quantity) {
      column = survey.repeats() ? Column::quantity : Column::number;
      if (!survey.counts_up()) {
        layout_.doubts.push_back(say(R"("{}" is taken as each row's {}: head it "Unit no" or "Quantity")",
                                     excerpt(header_.cell(index)), column));
      }
    }
    if (!layout_.place[column] || (column == Column::figures && is_better_strength(index)))
      layout_.place[column] = index;
  }

  // "Figures" or "Strength (figs)", as against "Men" or "Size".
  [[nodiscard]] bool says_figures(std::optional<std::size_t> index) const {
    const auto is_models = [](const Term& term) { return term.is(Role::figures) && !term.is(Role::men); };
    return std::ranges::any_of(vocabulary_.terms_in(header_.cell(index)), is_models);
  }

  [[nodiscard]] int largest_in(std::optional<std::size_t> index) const {
    if (!index || *index >= surveys_.size()) return 0;
    return surveys_[*index].largest();
  }

  // Of two strength columns, the one that says "figures", or else the one that is not of real men.
  [[nodiscard]] bool is_better_strength(std::size_t index) const {
    const auto other = layout_.place[Column::figures];
    if (says_figures(other) || says_figures(index)) return !says_figures(other);
    return largest_in(index) > 0 && largest_in(index) < largest_in(other);
  }

  [[nodiscard]] bool is_free(std::size_t index) const {
    return surveys_[index].filled > 0 && !layout_.column_at(index);
  }

  // Gives the role to the first free column with the best score.
  void infer(Column column, int (*score)(const Survey&)) {
    if (layout_.place[column]) return;
    int best = 0;
    for (std::size_t i = 0; i < surveys_.size(); ++i) {
      if (!is_free(i) || score(surveys_[i]) <= best) continue;
      best = score(surveys_[i]);
      layout_.place[column] = i;
    }
  }

  void infer_headless(std::size_t index) {
    const Survey& survey = surveys_[index];
    const bool leading = index < layout_.place[Column::name].value_or(layout_.place[Column::type].value_or(0));
    Column column = Column::figures;
    const int largest_quantity = leading ? largest_leading_quantity : largest_likely_quantity;
    if (survey.largest() <= largest_quantity) column = Column::quantity;
    if (leading && survey.numbers.size() > 2 && survey.counts_up()) column = Column::number;
    if (!survey.numeric() || layout_.place[column]) {
      layout_.doubts.push_back(say("column {} is not read: add a header row to say what it is", index + 1));
      return;
    }
    layout_.place[column] = index;
    if (column == Column::number || (column == Column::quantity && !leading)) {
      layout_.doubts.push_back(
          say("column {} is taken as each row's {}: add a header row if it is not", index + 1, column));
    }
  }

  const Row& header_;
  const Vocabulary& vocabulary_;
  std::vector<Survey> surveys_;
  Layout layout_;
};

}  // namespace

std::optional<Column> Layout::column_at(std::size_t index) const {
  for (const Column column : every<Column>()) {
    if (place[column] == index) return column;
  }
  return std::nullopt;
}

bool is_header(const Row& row, const Vocabulary& vocabulary) {
  Per<Column, bool> found;
  int known = 0;
  for (const std::string& cell : row.cells) {
    if (cell.empty()) continue;
    if (cell_number(cell)) return false;
    const Terms terms = vocabulary.terms_in(cell);
    if (terms.size() == 1 && is_value(terms[0])) return false;
    if (const auto column = vocabulary.column_headed(cell)) {
      found[*column] = true;
      ++known;
    }
  }
  return known >= 2 && (found[Column::name] || found[Column::type] || known > 2);
}

bool is_total(const Row& row, const Vocabulary& vocabulary) {
  const auto label =
      std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty() && !cell_number(cell); });
  return label != row.cells.end() && any_is(vocabulary.terms_in(*label), Role::total);
}

bool is_sheet(std::span<const Row> rows, bool needs_header, const Vocabulary& vocabulary) {
  if (std::ranges::any_of(rows, [&](const Row& row) { return row.cells.size() > 1 && is_header(row, vocabulary); }))
    return true;
  if (needs_header) return false;
  const auto is_record = [](const Row& row) {
    const auto filled = row.filled();
    return filled.size() > 1 && !bare_line(filled[0]).bulleted;
  };
  const int records = static_cast<int>(std::ranges::count_if(rows, is_record));
  if (records * 2 <= count_of(rows)) return false;
  return std::ranges::any_of(survey_columns(rows, vocabulary), [&](const Survey& survey) {
    return std::max({survey.plain_arms, survey.qualities, count_of(survey.numbers)}) * 2 > records;
  });
}

Layout find_layout(const Row& header, std::span<const Row> body, const Vocabulary& vocabulary) {
  return LayoutFinder(header, body, vocabulary).finish();
}

}  // namespace vedette::lists
