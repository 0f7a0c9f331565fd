#include "gui/panels/battle/list_line.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

float line_number_width() { return px(50); }  // the column at the left of a card

constexpr std::size_t longest_shown = 900;  // bytes

struct CardText {
  Box box;
  Face face;
  Rgba colour;
  std::string words;
};

struct CardButton {
  Box box;
  std::string label;
  Tone tone;
  LineChoice choice;
};

// Where everything goes, from the card's top left corner.
class CardLayout {
 public:
  CardLayout(const LineCard& card, float width) : left_(line_number_width()), right_(width - gap()), top_(small_gap()) {
    place_texts(card);
    place_buttons(card);
  }

  [[nodiscard]] float height() const { return top_ + small_gap(); }
  [[nodiscard]] const std::vector<CardText>& texts() const { return texts_; }
  [[nodiscard]] const std::vector<CardButton>& buttons() const { return buttons_; }

 private:
  void add_text(float x, float width, Face face, Rgba colour, std::string words) {
    const float height = wrapped_height(face, words, width);
    texts_.push_back({{x, top_, width, height}, face, colour, std::move(words)});
    top_ += height;
  }

  void place_texts(const LineCard& card) {
    const ListLine& line = card.line;
    std::string text = excerpt(line.text, longest_shown);
    for (auto tab = text.find('\t'); tab != std::string::npos; tab = text.find('\t', tab)) text.replace(tab, 1, " · ");
    const bool heads = line.kind == LineKind::heading || line.kind == LineKind::side || line.kind == LineKind::title;
    const Face face = heads ? Face::strong : Face::body;
    add_text(left_, right_ - left_, face, theme().text, text);

    std::string meaning = capitalised(excerpt(line.meaning, longest_shown));
    if (card.side) meaning = say("{} · {}", *card.side, meaning);
    if (card.mended) meaning += " · as you said";
    const bool unclear = line.kind == LineKind::unclear;
    if (unclear) meaning = say("Left out · {}", meaning);
    // The meaning goes beside the text if there is room, so that more lines are in view.
    const float beside = left_ + width_of(face, text) + margin();
    float x = left_;
    if (beside + width_of(Face::small, meaning) < right_) {
      x = beside;
      top_ -= line_height(Face::small) + hair_gap() / 2;
    }
    add_text(x, right_ - x, Face::small, unclear ? theme().red : theme().dim, meaning);
    if (!line.doubts.empty()) {
      add_text(left_, right_ - left_, Face::small, theme().gold,
               say("Guess: {}", excerpt(joined(line.doubts, "; "), longest_shown)));
    }
  }

  void begin_buttons() {
    x_ = left_;
    top_ += hair_gap() + small_control_height();
  }

  void add_button(std::string label, Tone tone, LineChoice choice) {
    const float width = std::min(width_of(Face::small, label) + 2 * gap(), right_ - left_);
    if (x_ + width > right_) begin_buttons();
    buttons_.push_back({{x_, top_ - small_control_height(), width, small_control_height()},
                        std::move(label),
                        tone,
                        std::move(choice)});
    x_ += width + tight_gap();
  }

  void place_buttons(const LineCard& card) {
    begin_buttons();
    const auto offer = [&](std::string label, Mend mend) {
      add_button(std::move(label), card.treatment == mend ? Tone::plain : Tone::quiet, {mend});
    };
    for (const UnitType type : every<UnitType>()) offer(capitalised(say("{}", type)), {Treatment::unit, type});
    x_ += gap();
    for (const Treatment treatment : every<Treatment>()) {
      if (treatment != Treatment::unit) offer(capitalised(say("{}", treatment)), {treatment});
    }
    if (!card.mended && card.news.empty()) return;
    begin_buttons();
    for (const OwnWord& word : card.offers) add_button(say("Remember \"{}\"", word.word), Tone::plain, {{}, word});
    add_button("As it was read", Tone::plain, {});
    if (!card.news.empty()) add_text(left_, right_ - left_, Face::small, theme().gold, std::string(card.news));
  }

  float left_, right_, top_, x_ = 0;
  std::vector<CardText> texts_;
  std::vector<CardButton> buttons_;
};

// A border and a badge, for a line that was left out or guessed at.
void draw_warning(const ListLine& line, Box card) {
  const bool left_out = line.kind == LineKind::unclear;
  const Rgba colour = left_out ? theme().red : theme().gold;
  outline(card.inset(1, 0), colour, medium_line());
  const ImVec2 centre{card.x + line_number_width() / 2, card.y + small_gap() + text_row_height() + badge_radius()};
  disc(centre, badge_radius(), colour);
  write_sized(centre, icon_size(), theme().panel, left_out ? "!" : "?");
}

}  // namespace

float line_card_height(const LineCard& card, float width) { return CardLayout(card, width).height(); }

std::optional<LineChoice> draw_line_card(const LineCard& card, Box box) {
  const ListLine& line = card.line;
  const Scope scope(line.number);
  const auto placed = [&](Box part) { return Box{box.x + part.x, box.y + part.y, part.width, part.height}; };
  if (needs_a_look(line)) {
    draw_warning(line, box);
  } else {
    outline(box.inset(1, 0), theme().edge);
  }
  write(placed({0, small_gap(), line_number_width(), line_height(Face::body)}), Face::small, theme().dim,
        say("{}", line.number), Align::centre);
  const CardLayout layout(card, box.width);
  for (const CardText& text : layout.texts()) {
    write_wrapped(low_of(placed(text.box)), text.box.width, text.face, text.colour, text.words);
    note_landmark(say("Line {}: {}", line.number, text.words), placed(text.box));
  }
  std::optional<LineChoice> choice;
  for (const CardButton& each : layout.buttons()) {
    if (button_at(placed(each.box), {.label = each.label, .tone = each.tone, .face = Face::small}))
      choice = each.choice;
    // The present reading is outlined and not lit, as gold is kept for the guesses.
    if (each.choice.mend && each.choice.mend == card.treatment) outline(placed(each.box), theme().text);
    if (is_visible(placed(each.box))) note_landmark(say("Line {} as {}", line.number, each.label), placed(each.box));
  }
  return choice;
}

}  // namespace vedette::gui
