#include "gui/banner/banner.hpp"

#include <algorithm>

#include "gui/banner/choices.hpp"
#include "gui/banner/forms.hpp"
#include "gui/context/rule_text.hpp"
#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

constexpr ImGuiWindowFlags unscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// From full_layout_width() up, the choices stand beside the words. A narrower banner has them beneath, and is taller.
float medium_banner_width() { return px(1000); }
float narrow_banner_width() { return px(680); }

// The banner's height at each width, at 100% zoom.
struct BannerHeights {
  float full, medium, narrow, narrowest;
};
constexpr BannerHeights usual_heights{178, 232, 270, 330};
constexpr BannerHeights low_heights{178, 178, 214, 330};

float cramped_window_height() { return px(620); }
float cramped_banner_height() { return px(200); }
float news_height() { return px(56); }
float large_choice_height() { return px(62); }
float why_width() { return px(70); }
float sheet_button_width() { return px(110); }
float width_for_pieces() { return px(700); }  // narrower words cannot spare room for the step's dice and cards
float tallest_pieces() { return px(112); }

bool is_cramped() { return ImGui::GetIO().DisplaySize.y < cramped_window_height(); }

Box inside_of(Box box) {
  return {box.x + wide_margin(), box.y + rim(), box.width - wide_margin() - 2 * gap(), box.height - 2 * rim()};
}

// Room for the words, the rows of choices that the width calls for, and a row of dice or cards to click.
float banner_height(float width, Banner::Style style) {
  if (is_cramped()) return cramped_banner_height();
  const BannerHeights heights = style.low ? low_heights : usual_heights;
  const float news = style.with_news ? news_height() : 0;
  if (width >= full_layout_width()) return px(heights.full) + news;
  if (width >= medium_banner_width()) return px(heights.medium) + news;
  if (width >= narrow_banner_width()) return px(heights.narrow) + news;
  return px(heights.narrowest) + news;
}

float choice_height(float width, Banner::Style style, const BannerView& view) {
  if (is_cramped()) return control_height();
  const bool roomy = !style.low && width >= medium_banner_width() && !view.has_form();
  return roomy ? large_choice_height() : tall_control_height();
}

void draw_frame(const PanelContext& context, const BannerView& view, Box box) {
  surface(box, theme().panel);
  if (context.looking_back()) outline(box, theme().gold, bold_line());
  const Rgba stripe = view.side ? theme().of(*view.side) : theme().accent;
  fill({box.x, box.y, pane_gap(), box.height}, stripe, small_radius());
}

// Draws the items in as many columns as it takes to show them all at once, and in smaller type if it must be.
void draw_items(std::span<const PromptItem> items, float most_height) {
  const auto widest = [&](Face face) {
    float width = 0;
    for (const PromptItem& item : items) width = std::max(width, width_of(face_of(item, face), item.text));
    return width + wide_margin();
  };
  const auto rows_in = [&](Face face) {
    const auto columns = static_cast<std::size_t>(std::max(1.0F, line_width() / widest(face)));
    return (items.size() + columns - 1) / columns;
  };
  const auto pitch = [](Face face) { return line_height(face) + gap(); };
  const bool large = widest(Face::lead) <= line_width() && real(rows_in(Face::lead)) * pitch(Face::lead) <= most_height;
  const Face face = large ? Face::lead : Face::body;
  const std::size_t rows = rows_in(face);
  if (rows == items.size() || real(items.size()) * pitch(face) <= most_height / 2) {
    for (const PromptItem& item : items) paragraph(item.text, face_of(item, face), ink_of(item));
    return;
  }
  const float width = widest(face);
  const Box all = claim_line(real(rows) * pitch(face) - gap());
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Box box{all.x + real(i / rows) * width, all.y + real(i % rows) * pitch(face), width, line_height(face)};
    write(box, face_of(items[i], face), ink_of(items[i]), items[i].text);
    note_landmark(items[i].text, box);
  }
}

}  // namespace

float draw_pieces(const PanelContext& context, std::span<const LogEntry> entries, Box box) {
  const float full = box.width;
  const float die = box.height * 0.55F;
  const float card = box.height * card_aspect;
  std::vector<std::variant<Die, Card>> pieces;
  float wanted = 0;
  for (const LogEntry& entry : entries) {
    pieces.insert(pieces.end(), entry.dice.begin(), entry.dice.end());
    pieces.insert(pieces.end(), entry.cards.begin(), entry.cards.end());
    wanted += real(entry.dice.size()) * (die + gap()) + real(entry.cards.size()) * (card + gap());
  }
  const float shrink = std::min(1.0F, full / std::max(wanted, 1.0F));
  if (shrink < 0.3F) return 0;
  for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
    if (const Die* rolled = std::get_if<Die>(&*piece)) {
      const Box slot = box.cut_right(die * shrink);
      draw_die(slot.inset(0, (slot.height - slot.width) / 2), *rolled, true, context.progress());
    } else {
      const Box slot = box.cut_right(card * shrink);
      draw_card(slot.inset(0, slot.height * (1 - shrink) / 2), std::get<Card>(*piece), context.progress());
    }
    box.cut_right(gap() * shrink);
  }
  return full - box.width;
}

float Banner::draw(const PanelContext& context, const BannerView& view, Box room, Style style) {
  box_ = room.cut_top(std::min(banner_height(inside_of(room).width, style), ImGui::GetIO().DisplaySize.y / 2));
  clicked_.reset();
  aside_ = view.aside_and_hint();
  draw_frame(context, view, box_);
  const Region region("banner", box_, unscrolled);
  draw_contents(context, view, inside_of(box_), style);
  return box_.height;
}

BannerWords Banner::words_kept(const BannerView& view) const {
  BannerWords words{view.headline, view.detail, view.items, aside_, theme().dim};
  words.warning = view.warning;
  if (on_sheet_ < OnSheet::news) words.news = view.news;
  if (view.aside_is_news) words.aside_ink = theme().gold;
  if (view.rule) words.buttons_width += why_width();
  if (needs_sheet()) words.buttons_width += sheet_button_width();
  if (on_sheet_ >= OnSheet::list && !view.items.empty()) {
    words.items = {};
    words.detail = view.summary;
  }
  if (on_sheet_ >= OnSheet::aside) words.aside = {};
  if (on_sheet_ >= OnSheet::detail) words.detail = {};
  return words;
}

void Banner::draw_contents(const PanelContext& context, const BannerView& view, Box room, Style style) {
  const bool has_controls = view.has_form();
  // A low banner has room for a row of choices or a row of dice, but not for both.
  const bool shares_row = style.low && has_controls && room.width >= medium_banner_width() && view.options.empty();
  const bool choices_beside = room.width >= full_layout_width() || shares_row;
  ChoiceButtons choices(view.choices);
  Box controls;
  Box words;
  std::string abridged;
  std::optional<BannerText> text;
  // More and more goes to the sheet, until the rest fits.
  for (const OnSheet moved :
       {OnSheet::nothing, OnSheet::list, OnSheet::news, OnSheet::controls, OnSheet::aside, OnSheet::detail}) {
    on_sheet_ = moved;
    words = room;
    if (has_controls && moved < OnSheet::controls) {
      controls = words.cut_bottom(controls_height_);
      words.cut_bottom(small_gap());
    }
    if (choices_beside) {
      choices.place_at_right(words);
    } else {
      choices.place_at_bottom(words, choice_height(room.width, style, view));
    }
    text = fit_words(words_kept(view), words);
    // In a replay a sheet would come and go over its controls, and the log has every word.
    if (!text && context.looking_back()) text = fit_abridged(words_kept(view), words, abridged);
    if (text) break;
  }
  if (!text) text = headline_alone(words_kept(view), words);

  // The step's dice and cards go at the right, if the words can spare the room.
  if (style.with_pieces && words.width >= width_for_pieces() && !is_cramped()) {
    const Box pieces = words.cut_right(words.width * 0.24F).cut_top(std::min(words.height, tallest_pieces()));
    words.cut_right(wide_gap());
    const auto narrower = fit_words(words_kept(view), words);
    if (narrower && draw_pieces(context, context.history.log_of(context.step), pieces) > 0) text = narrower;
  }

  text->draw();
  Box buttons = text->buttons;
  if (view.rule) why_button(context, *view.rule, buttons.cut_left(why_width()));
  bool& hidden = context.view.sheet_hidden;
  if (needs_sheet() && button_at(buttons, {.label = hidden ? "Show all" : "Hide", .face = Face::small}))
    hidden = !hidden;
  clicked_ = choices.draw();
  if (has_controls && on_sheet_ < OnSheet::controls) draw_controls(context, view, controls);
}

void Banner::draw_controls(const PanelContext& context, const BannerView& view, Box box) {
  const Region region("banner", box, unscrolled);
  draw_form(context, view);
  const float height = ImGui::GetCursorPosY() - gap();
  if (height != controls_height_) wake_in(0);
  controls_height_ = height;
}

void Banner::draw_sheet(const PanelContext& context, const BannerView& view, float floor) {
  if (!needs_sheet() || context.view.sheet_hidden) return;
  const float most_height = floor - box_.bottom() - tight_gap();
  const Box box{box_.x, box_.bottom() + tight_gap(), box_.width, std::min(sheet_height_ + 2 * rim(), most_height)};
  const Region cover("sheet", box, unscrolled);
  surface(box, theme().panel);
  outline(box, theme().gold, medium_line());
  const bool fits = sheet_height_ + 2 * rim() <= most_height;
  const Region region("banner", inside_of(box), fits ? unscrolled : 0);
  draw_sheet_contents(context, view, most_height - 2 * rim());
  const float height = ImGui::GetCursorPosY() - gap();
  if (height != sheet_height_) wake_in(0);
  sheet_height_ = height;
}

void Banner::draw_sheet_contents(const PanelContext& context, const BannerView& view, float most_height) {
  if (!view.news.empty() && on_sheet_ >= OnSheet::news) draw_items(view.news, most_height);
  std::span<const PromptItem> items = view.items;
  if (!items.empty() && items.front().text == view.summary && on_sheet_ < OnSheet::detail) items = items.subspan(1);
  if (!items.empty()) draw_items(items, most_height);
  if (view.items.empty() && on_sheet_ >= OnSheet::detail)
    paragraph(view.detail, is_cramped() ? Face::body : Face::lead);
  if (on_sheet_ >= OnSheet::aside) paragraph(aside_, Face::body, theme().dim);
  if (view.has_form() && on_sheet_ >= OnSheet::controls)
    draw_controls(context, view, next_box(line_width(), controls_height_));
}

}  // namespace vedette::gui
