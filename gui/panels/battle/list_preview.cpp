#include "gui/panels/battle/list_preview.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "engine/files/encoding.hpp"
#include "engine/store/library.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

float width_for_text_beside() { return px(640); }

// A fault in the player's vocabulary file is shown, and the list is read with the standard vocabulary.
Vocabulary vocabulary_or_standard(std::string& trouble) {
  try {
    return own_vocabulary();
  } catch (const BadInput& error) {
    trouble = say("Your own words are not used. {}", valid_utf8(error.what()));
    return Vocabulary::standard();
  }
}

// Takes the room for the list's text off the box: beside the preview if there is the width, and otherwise above it.
Box cut_text_box(Box& room) {
  constexpr float share = 0.4F;
  Box text;
  if (room.width >= width_for_text_beside()) {
    text = room.cut_left(room.width * share);
    room.cut_left(gap());
  } else {
    text = room.cut_top(room.height * share);
    room.cut_top(gap());
  }
  return text;
}

}  // namespace

ListPreview::ListPreview(const ListToImport& source, const Establishments& establishments)
    : name_(source.name),
      list_(source.bytes, establishments, vocabulary_or_standard(vocabulary_trouble_)),
      text_(list_.text()),
      editing_(list_.reading().lines.empty()) {}

Army ListPreview::army(Side side) const {
  const int index = side_count() > 1 ? fielded_[side] : 0;
  Army army = list_.reading().sides.at(index).army;
  if (army.name.empty()) {
    army.name = excerpt(name_, limits::name_bytes / 2);
    if (side_count() > 1) army.name += say(" {}", index + 1);
  }
  return army;
}

void ListPreview::reading_changed() {
  heights_.clear();
  if (side_count() > 1 && std::ranges::max(fielded_.rows) >= side_count()) fielded_ = {{0, 1}};
}

void ListPreview::carry_out(int line, const LineChoice& choice) {
  last_mended_ = line;
  news_.clear();
  try {
    if (choice.word) {
      remember_word(*choice.word);
      list_.set_vocabulary(own_vocabulary());
      news_ = say("\"{}\" is remembered.", choice.word->word);
    } else if (choice.mend) {
      list_.mend(line, *choice.mend);
    } else {
      list_.unmend(line);
    }
  } catch (const std::runtime_error& error) {
    news_ = say("Nothing was changed: {}", valid_utf8(error.what()));
  }
  offers_.clear();
  if (!choice.word) offers_ = list_.words_to_remember(line);
  reading_changed();
}

LineCard ListPreview::card_of(const ListLine& line) const {
  LineCard card{line, list_.treatment_of(line), list_.is_mended(line.number)};
  for (const Side side : every<Side>()) {
    if (side_count() > 1 && fielded_[side] == line.side) card.side = side;
  }
  if (line.number == last_mended_) {
    card.offers = offers_;
    card.news = news_;
  }
  return card;
}

void ListPreview::draw_lines() {
  const ListReading& reading = list_.reading();
  if (!list_.failure().empty()) paragraph(say("{}: {}", name_, list_.failure()), Face::body, theme().red);
  paragraph(vocabulary_trouble_, Face::small, theme().red);
  for (const std::string& remark : reading.remarks) paragraph(capitalised(remark), Face::small, theme().gold);
  if (reading.lines.empty() && list_.failure().empty())
    hint("Type or paste a list, such as \"3 x Line Infantry\", and see here what each line becomes.");
  if (measured_width_ != line_width() || measured_scale_ != look().scale) heights_.clear();
  measured_width_ = line_width();
  measured_scale_ = look().scale;
  heights_.resize(reading.lines.size());
  std::optional<std::pair<int, LineChoice>> chosen;
  for (std::size_t i = 0; i < reading.lines.size(); ++i) {
    const ListLine& line = reading.lines[i];
    // A guess that has been mended stays, so that the next does not jump under the pointer.
    if (only_guesses_ && !needs_a_look(line) && !list_.is_mended(line.number)) continue;
    if (heights_[i] == 0) heights_[i] = line_card_height(card_of(line), line_width());
    const Box box = claim_line(heights_[i]);
    if (!is_visible(box)) continue;
    if (const auto choice = draw_line_card(card_of(line), box)) chosen = {line.number, *choice};
  }
  if (chosen) carry_out(chosen->first, chosen->second);
}

void ListPreview::draw_sides() {
  std::vector<std::string> labels;
  for (const ArmyList& side : list_.reading().sides) {
    const std::string name = side.army.name.empty() ? say("Side {}", labels.size() + 1) : excerpt(side.army.name, 26);
    labels.push_back(say("{}, {}", name, Counted{count_of(side.army.units), "unit"}));
  }
  for (const Side side : every<Side>()) {
    const Scope scope(name_of(side));
    const auto chosen = dropdown(say("{}: {}", side, labels[fielded_[side]]), labels, fielded_[side]);
    if (!chosen) continue;
    // Choosing the army that the other side has swaps the two.
    const int index = static_cast<int>(*chosen);
    std::ranges::replace(fielded_.rows, index, int{fielded_[side]});
    fielded_[side] = index;
    heights_.clear();
  }
  if (button({"Swap"})) {
    std::swap(fielded_[Side::red], fielded_[Side::black]);
    heights_.clear();
  }
}

int ListPreview::guess_count() const {
  return static_cast<int>(std::ranges::count_if(list_.reading().lines, needs_a_look));
}

ListPreview::NextStep ListPreview::next_step() const {
  if (side_count() > 1) return {"Field both", Decision::field_both, {}};
  const Army& army = list_.reading().sides[0].army;
  return {say("Use {}", Counted{count_of(army.units), "unit"}), Decision::use, check_army(army)};
}

std::string ListPreview::summary() const {
  const ListReading& reading = list_.reading();
  const auto units_of = [&](int side) { return Counted{count_of(reading.sides.at(side).army.units), "unit"}; };
  std::string found = say("It has {}", units_of(0));
  if (side_count() > 1)
    found = say("Red has {} and Black {}", units_of(fielded_[Side::red]), units_of(fielded_[Side::black]));
  int left_out = 0;
  for (int side = 0; side_count() > 2 && side < side_count(); ++side) {
    if (std::ranges::count(fielded_.rows, side) == 0) left_out += units_of(side).count;
  }
  if (left_out > 0) found += say(", but {} on neither side", Counted{left_out, "unit is", "units are"});
  const int guesses = guess_count();
  if (guesses == 0) return say("{}. Nothing was guessed.", found);
  return say("{}. {} a look.", found, Counted{guesses, "line needs", "lines need"});
}

ListPreview::Decision ListPreview::draw_choices() {
  Decision decision = Decision::undecided;
  const Row row;
  const NextStep next = next_step();
  if (button({next.label, Tone::lit, next.objection})) decision = next.decision;
  if (side_count() > 1) draw_sides();
  const int guesses = guess_count();
  if (guesses > 0 || only_guesses_)
    toggle_value(say("Only the {}", Counted{guesses, "guess", "guesses"}), only_guesses_);
  toggle_value("Edit the text", editing_);
  if (button({"Discard"})) decision = Decision::discard;
  return decision;
}

ListPreview::Decision ListPreview::draw() {
  const Decision decision = draw_choices();
  // In a low panel the choices scroll away with the lines, to leave them room.
  if (!editing_ && height_left() < least_canvas_height()) {
    draw_lines();
    return decision;
  }
  Box room = next_box(line_width(), std::max(height_left(), least_canvas_height()));
  if (editing_) {
    const Region region("list", cut_text_box(room));
    if (text_area("The list", text_, height_left())) {
      list_.set_text(text_);
      last_mended_ = 0;
      reading_changed();
    }
  }
  const Region region("preview", room);
  draw_lines();
  return decision;
}

}  // namespace vedette::gui
