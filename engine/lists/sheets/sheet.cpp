#include "engine/lists/sheet.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/cross_references.hpp"
#include "engine/lists/free_text.hpp"
#include "engine/lists/layout.hpp"

namespace vedette::lists {
namespace {

constexpr Per<OfficerRank, Column> officer_columns{{Column::minors, Column::subalterns, Column::majors}};

bool says_nothing(std::string_view cell) {
  return cell.empty() || cell == "-" || cell == "–" || cell == "—" || lower_ascii(cell) == "n/a";
}

class SheetReader {
 public:
  SheetReader(Muster& muster, const Vocabulary& vocabulary)
      : muster_(muster), vocabulary_(vocabulary), lines_(muster, vocabulary), references_(muster) {}

  void read(std::span<const Row> rows, std::span<const Line> lines, int side) {
    const auto heads = [&](const Row& row) { return is_header(row, vocabulary_); };
    auto next_header = std::ranges::find_if(rows, heads);
    if (next_header == rows.end()) take_layout(Row{}, rows);
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      row_ = &*row;
      line_ = &lines[row - rows.begin()];
      if (row == next_header) {
        next_header = std::find_if(row + 1, rows.end(), heads);
        take_layout(*row, {row + 1, next_header});
      }
      if (line_->side != side) continue;
      muster_.begin_line(row->line, row_text(row->cells, '\t'));
      if (line_->is_record) {
        for (const std::string& doubt : std::exchange(layout_.doubts, {})) muster_.warn(doubt);
      }
      if (line_->is_record && line_->form == Form::header) {
        explain_header();
      } else if (line_->is_record && line_->form == Form::units) {
        read_row();
      } else {
        lines_.read(*line_);
      }
    }
    lines_.end_heading();
    references_.resolve();
  }

 private:
  [[nodiscard]] std::string_view cell(Column column) const { return row_->cell(layout_.place[column]); }
  [[nodiscard]] std::string as_line() const { return joined(row_->filled(), ", "); }

  void take_layout(const Row& header, std::span<const Row> body) {
    layout_ = find_layout(header, body, vocabulary_);
    fills_down_ = phrase_key(header.cell(layout_.place[Column::commander])) != "commander";
    brigade_ = {};
    if (layout_.has_real_men) muster_.expect_real_men();
  }

  void explain_header() {
    std::vector<std::string> columns;
    for (std::size_t i = 0; i < row_->cells.size(); ++i) {
      if (const auto column = layout_.column_at(i)) {
        columns.push_back(say("{}", *column));
      } else if (!row_->cells[i].empty()) {
        columns.push_back(say("\"{}\" (not read)", excerpt(row_->cells[i])));
      }
    }
    muster_.explain(LineKind::header, say("columns: {}", joined(columns, ", ")));
  }

  // The first column is where people write headings, whatever its header says.
  [[nodiscard]] bool only_unread_cells() const {
    const auto blank = [&](Column column) { return cell(column).empty(); };
    return row_->cells[0].empty() && std::ranges::all_of(every<Column>(), blank) &&
           !arm_in(vocabulary_.terms_in(as_line())).resolved();
  }

  [[nodiscard]] bool is_mended() const { return line_->mend && line_->mend->as == Treatment::unit; }

  void read_row() {
    if (line_->claim) lines_.name_side(line_->claim->name);
    if (is_mended()) return read_units();
    const std::string type = phrase_key(cell(Column::type));
    const Terms terms = vocabulary_.terms_in(cell(Column::type));
    if (const auto brigade = cell(Column::commander); fills_down_ && !brigade.empty() && row_->filled().size() == 1) {
      if (lines_.read_aside(brigade)) return;
      brigade_ = brigade;
      return muster_.explain(LineKind::heading, "a brigade, of the units that follow");
    }
    if (named<UnitType>(type)) return read_units();
    if (type == "army") return read_army();
    if (type == "character") return read_character();
    if (only_unread_cells()) return muster_.explain(LineKind::note, "a note");
    if (row_->filled().size() == 1) return lines_.read(as_line(), "");
    if (arm_in(terms).resolved()) return read_units();
    if (any_is(terms, Role::c_in_c)) return read_commander(CommanderRank::c_in_c);
    if (any_is(terms, Role::colonel)) return read_commander(CommanderRank::colonel);
    if (any_is(terms, Role::brigadier)) return read_commander(CommanderRank::brigadier);
    if (any_is(terms, Role::general)) {
      const bool is_first = muster_.army().commanders.empty();
      return read_commander(is_first ? CommanderRank::c_in_c : CommanderRank::brigadier);
    }
    if (is_total(*row_, vocabulary_)) return muster_.explain(LineKind::total, "a total");
    if (!lines_.read_aside(as_line()) && !lines_.read_commander(bare_line(as_line()))) read_units();
  }

  void read_calibre() {
    const auto text = cell(Column::quality);
    auto calibre = named<Calibre>(text);
    if (!calibre) calibre = calibre_in(vocabulary_.terms_in(text));
    if (calibre) muster_.army().calibre = *calibre;
    if (!calibre && !says_nothing(text))
      muster_.warn(say("\"{}\" is not a calibre: use poor, average or good", excerpt(text)));
  }

  void read_army() {
    muster_.name_army(unguarded(cell(Column::name)));
    read_calibre();
    muster_.explain(LineKind::title, say("the army's name; its C-in-C is {}", muster_.army().calibre));
  }

  void read_character() {
    const auto words = words_in(cell(Column::name));
    const auto cards = [&](std::string_view kind) {
      const auto word = std::ranges::find_if(words, [&](const Word& each) { return each.text.starts_with(kind); });
      if (word == words.end() || word == words.begin()) return -1;
      return std::prev(word)->number.value_or(-1);
    };
    const PackMix pack{cards("ace"), cards("number"), cards("picture")};
    const auto [fewest, most] = std::minmax({pack.aces, pack.numbers, pack.pictures});
    if (most > limits::cards_of_a_kind) {
      reject("line {}: too many cards of a kind: the limit is {}", row_->line, limits::cards_of_a_kind);
    }
    if (fewest < 0 || most == 0) return muster_.unclear("write a character as \"4 aces, 36 numbers, 12 pictures\"");
    muster_.army().character = pack;
    muster_.explain(LineKind::note, "the army's pack of orders");
  }

  void read_commander(CommanderRank rank) {
    const CommanderId id = muster_.add_commander(unguarded(cell(Column::name)), rank);
    references_.note_commander(id, cell(Column::number), cell(Column::attached_to));
    if (rank == CommanderRank::c_in_c) {
      read_calibre();
    } else if (!layout_.place[Column::commander]) {
      lines_.follow(id);
    }
    muster_.explain(LineKind::commander, say("a {}", rank));
  }

  // The number in a column of this row. Empty, with a warning, if the cell holds something else.
  std::optional<int> number_in(Column column) {
    const auto text = cell(column);
    if (says_nothing(text)) return std::nullopt;
    if (const auto number = cell_number(text)) return number;
    const auto words = words_in(text);
    if (column == Column::figures && words.size() == 1 && words[0].number > limits::figures &&
        layout_.figures_may_be_men)
      return words[0].number;  // "1,250"
    const Description said = describe(text, vocabulary_);
    if (column == Column::figures && said.men && !said.figures && layout_.figures_may_be_men) return said.men;
    const bool plain = !said.has_officers() && said.guns.empty();
    if (plain && column == Column::figures && said.figures && said.name.empty() && !said.count)
      return said.figures->value;
    if (plain && column == Column::quantity && said.count && said.doubts.empty() && !said.figures) return said.count;
    muster_.warn(say("\"{}\" under {} is not a plain whole number, and is left out", excerpt(text), column));
    return std::nullopt;
  }

  Description describe_name() {
    const std::string name = unguarded(cell(Column::name));
    Description said = describe(name, vocabulary_);
    if (!layout_.place[Column::type] && !layout_.place[Column::quantity]) return said;
    // Beside such columns a name is only a name, unless it begins "3 x".
    const auto words = words_in(name);
    const bool counted = words.size() > 2 && words[0].number && words[1].text == "x";
    if (counted && !layout_.place[Column::quantity] && cell(Column::number).empty()) return said;
    return {.name = name,
            .arm = said.arm,
            .names_a_unit = said.names_a_unit,
            .quality = said.quality,
            .arm_is_settled = said.arm_is_settled};
  }

  void read_type(Description& description) {
    const auto text = cell(Column::type);
    const Terms terms = vocabulary_.terms_in(text);
    const auto exact = named<UnitType>(text);  // whatever the player's vocabulary says, so that exports read back
    const Arm arm = exact ? Arm{exact} : arm_in(terms);
    const auto suggested = description.arm.type;
    if (arm.type || (arm.on_foot && !(suggested && is_infantry(*suggested)))) description.arm = arm;
    description.arm_is_settled |= arm.resolved().has_value();
    if (!arm.resolved() && !says_nothing(text))
      description.doubts.push_back(say("\"{}\" is not a known type", excerpt(text)));
    if (const auto quality = quality_in(terms)) description.quality = quality;
    const bool says_more = !named<UnitType>(phrase_key(text)) && !says_nothing(text);
    if (says_more && !description.name.empty()) description.described_as = text;
    if (description.name.empty() && !exact) description.name = text;
    if (is_mended()) {
      description.settle_as(line_->mend->type);
      description.doubts.clear();
    }
    lines_.apply_section(description);
  }

  void read_quality(Description& description) {
    const auto text = cell(Column::quality);
    auto quality = named<Quality>(text);
    if (!quality) quality = quality_in(vocabulary_.terms_in(text));
    if (quality) description.quality = quality;
    if (quality || says_nothing(text)) return;
    description.doubts.push_back(say("\"{}\" is not a known quality, and the unit is taken as {}", excerpt(text),
                                     description.quality.value_or(Quality::seasoned)));
  }

  void read_strength(Description& description) {
    const auto number = number_in(Column::figures);
    const auto on_each = number_in(Column::figures_per_base);
    const auto bases = on_each ? number_in(Column::bases) : std::nullopt;
    if (bases && (!number || layout_.figures_may_be_men)) {
      constexpr int too_many = limits::figures + 1;
      description.figures = Figures{std::min(*bases, too_many) * std::min(*on_each, too_many)};
      return;
    }
    if (!number) return;
    if (layout_.figures_may_be_men && *number > most_figures_unless_stated) {
      description.men = number;
    } else {
      description.figures = Figures{*number};
      description.figures_may_be_men = layout_.has_real_men;
    }
  }

  void read_officers(Description& description) {
    if (const auto all = number_in(Column::officers)) description.officers = all;
    for (const OfficerRank rank : every<OfficerRank>()) {
      if (const auto officers = number_in(officer_columns[rank])) description.officers_by_rank[rank] = officers;
    }
  }

  void read_kind_of_troops(Description& description) {
    if (!says_nothing(cell(Column::troop_class))) description.troop_class = unguarded(cell(Column::troop_class));
    if (!says_nothing(cell(Column::described_as))) description.described_as = unguarded(cell(Column::described_as));
    const auto guns = cell(Column::guns);
    if (says_nothing(guns) || description.arm.resolved() != UnitType::artillery) return;
    description.gun_count = cell_number(guns);
    if (!description.gun_count) description.gun_count = describe(say("Battery, {}", guns), vocabulary_).gun_count;
    if (!description.gun_count)
      muster_.warn(say("\"{}\" under guns is not a number of guns, and is left out", excerpt(guns)));
  }

  void read_units() {
    Description description = describe_name();
    read_type(description);
    read_quality(description);
    if (const auto count = number_in(Column::quantity)) description.count = count;
    read_strength(description);
    read_officers(description);
    read_kind_of_troops(description);
    const auto units = muster_.add_units(description, lines_.commander());
    if (units.empty()) return;
    if (!fills_down_ || !cell(Column::commander).empty()) brigade_ = cell(Column::commander);
    // Under a heading, an officer beside a regiment is its own colonel.
    if (lines_.commander() && names_an_officer(vocabulary_.terms_in(brigade_))) brigade_ = {};
    const std::size_t last = row_->cells.size() - 1;
    if (layout_.headed > 0 && last >= layout_.headed && !layout_.column_at(last)) {
      muster_.warn(say("\"{}\" is under no header, and is left out", excerpt(row_->cells[last])));
    }
    references_.note_units(units, number_in(Column::number), brigade_, cell(Column::supports));
  }

  Muster& muster_;
  const Vocabulary& vocabulary_;
  LineReader lines_;
  CrossReferences references_;
  Layout layout_;
  const Row* row_ = nullptr;
  const Line* line_ = nullptr;
  bool fills_down_ = false;  // a Brigade column often names each brigade once, in a merged cell
  std::string_view brigade_;
};

}  // namespace

void read_side_of_sheet(std::span<const Row> rows, std::span<const Line> lines, int side, Muster& muster,
                        const Vocabulary& vocabulary) {
  SheetReader(muster, vocabulary).read(rows, lines, side);
}

void read_sheet(std::span<const Row> rows, Muster& muster, const Vocabulary& vocabulary) {
  read_side_of_sheet(rows, lines_of_sheet(rows, vocabulary), 0, muster, vocabulary);
}

}  // namespace vedette::lists
