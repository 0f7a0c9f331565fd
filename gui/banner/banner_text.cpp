#include "gui/banner/banner_text.hpp"

#include <algorithm>
#include <array>

namespace vedette::gui {
namespace {

struct TypeSizes {
  Face headline, detail, aside;
};

constexpr std::array largest_first{
    TypeSizes{Face::headline, Face::lead, Face::body}, TypeSizes{Face::figure, Face::lead, Face::body},
    TypeSizes{Face::figure, Face::body, Face::body},   TypeSizes{Face::figure, Face::body, Face::small},
    TypeSizes{Face::title, Face::body, Face::small},
};

enum class AsidePlace : std::uint8_t { beneath, after_headline };

Box add_run(BannerText& text, Box& room, std::string_view words, Face face, Rgba ink) {
  const float height = wrapped_height(face, words, room.width);
  const Box box = room.cut_top(height);
  if (!words.empty()) text.runs.push_back({words, face, ink, box});
  if (!words.empty()) room.cut_top(hair_gap());
  return box;
}

// The buttons follow the aside's last line, or take a line of their own.
void add_aside(BannerText& text, Box& room, const BannerWords& words, Face face) {
  const auto lines = wrapped_lines(face, words.aside, room.width);
  const Box aside = add_run(text, room, words.aside, face, words.aside_ink);
  if (words.buttons_width == 0) return;
  const float line = line_height(face);
  const float used = lines.empty() ? room.width : width_of(face, lines.back()) + tight_gap();
  ImVec2 at{aside.x + used, aside.bottom() - line};
  if (used + words.buttons_width > room.width) {
    at = {room.x - wide_gap(), room.y};
    room.cut_top(line + hair_gap());
  }
  text.buttons = Box{at.x, at.y, words.buttons_width, line}.inset(0, -1);
}

// Pieces of news share a line while they fit on it.
void add_news(BannerText& text, Box& room, const BannerWords& words, Face usual) {
  Box line;
  const auto add = [&](std::string_view news, Face face, Rgba ink) {
    const float width = width_of(face, news) + 1;
    if (width <= line.width) {
      text.runs.push_back({news, face, ink, line.cut_left(width)});
    } else {
      line = add_run(text, room, news, face, ink);
      text.runs.back().box.width = line.cut_left(std::min(width, line.width)).width;
    }
    line.cut_left(std::min(margin(), line.width));
  };
  for (const PromptItem& item : words.news) {
    if (room.height >= 0) add(item.text, face_of(item, usual), ink_of(item));
  }
  if (!words.warning.empty()) add(words.warning, face_of({.urgent = true}, usual), theme().gold);
}

std::optional<BannerText> set_in(const BannerWords& words, Box room, TypeSizes sizes, AsidePlace place) {
  const float headline_width = width_of(sizes.headline, words.headline);
  // A long order reads better from across the table on two large lines than on one small one.
  const std::size_t most_lines = sizes.headline == Face::figure ? 2 : 1;
  if (sizes.headline != Face::title && wrapped_lines(sizes.headline, words.headline, room.width).size() > most_lines)
    return std::nullopt;
  BannerText text;
  add_news(text, room, words, sizes.detail);
  Box headline = add_run(text, room, words.headline, sizes.headline, theme().text);
  if (words.items.empty()) add_run(text, room, words.detail, sizes.detail, theme().text);
  for (const PromptItem& item : words.items) {
    if (room.height < 0) return std::nullopt;
    add_run(text, room, item.text, face_of(item, sizes.detail), ink_of(item));
  }
  if (place == AsidePlace::beneath) {
    add_aside(text, room, words, sizes.aside);
  } else {
    headline.cut_left(headline_width + 2 * wide_gap());
    if (width_of(sizes.aside, words.aside) + words.buttons_width + tight_gap() > headline.width) return std::nullopt;
    Box line = headline.cut_bottom(line_height(sizes.aside) + tight_gap());
    add_aside(text, line, words, sizes.aside);
  }
  if (room.height < -hair_gap()) return std::nullopt;
  // Short words stand a little lower, but not so much that the headline jumps from one prompt to the next.
  const float drop = std::clamp(room.height / 2, 0.0F, margin());
  for (BannerText::Run& run : text.runs) run.box.y += drop;
  text.buttons.y += drop;
  return text;
}

}  // namespace

Face face_of(const PromptItem& item, Face usual) {
  if (!item.urgent) return usual;
  return usual == Face::lead ? Face::title : Face::strong;
}

Rgba ink_of(const PromptItem& item) { return item.side ? theme().of(*item.side) : theme().text; }

void BannerText::draw() const {
  for (const Run& run : runs) {
    write_wrapped(low_of(run.box), run.box.width, run.face, run.ink, run.text);
    note_landmark(run.text, run.box);
  }
}

std::optional<BannerText> fit_words(const BannerWords& words, Box room) {
  for (const TypeSizes sizes : largest_first) {
    for (const AsidePlace place : {AsidePlace::beneath, AsidePlace::after_headline}) {
      if (auto text = set_in(words, room, sizes, place)) return text;
    }
  }
  return std::nullopt;
}

std::optional<BannerText> fit_abridged(BannerWords words, Box room, std::string& shortened) {
  const std::string_view whole = words.detail;
  words.aside = {};
  for (std::size_t bytes = whole.size(); bytes > 0; bytes = bytes * 3 / 4) {
    words.detail = shortened = excerpt(whole, bytes);
    if (auto text = fit_words(words, room)) return text;
  }
  return std::nullopt;
}

BannerText headline_alone(const BannerWords& words, Box room) {
  BannerText text;
  text.buttons = room.cut_right(words.buttons_width).cut_top(small_control_height());
  add_run(text, room, words.headline, Face::strong, theme().text);
  return text;
}

}  // namespace vedette::gui
