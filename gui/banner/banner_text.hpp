// Setting the banner's words in the largest type at which they fit its box.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

struct BannerWords {
  std::string_view headline, detail;
  std::span<const PromptItem> items;
  std::string_view aside;
  Rgba aside_ink;
  float buttons_width = 0;                // of the small buttons that follow the aside
  std::span<const PromptItem> news = {};  // above the headline
  std::string_view warning = {};
};

struct BannerText {
  struct Run {
    std::string_view text;
    Face face;
    Rgba ink;
    Box box;
  };
  std::vector<Run> runs;
  Box buttons;

  void draw() const;
};

// Empty if the words do not fit even in the smallest type.
std::optional<BannerText> fit_words(const BannerWords& words, Box room);
// Leaves out the aside, and then the end of the detail, until the words fit. The text refers to `shortened`.
std::optional<BannerText> fit_abridged(BannerWords words, Box room, std::string& shortened);
// For when nothing else will do: the headline and the buttons alone, as well as they can be set.
BannerText headline_alone(const BannerWords& words, Box room);

// A unit that must be removed stands out by its weight as well as by its place at the top.
Face face_of(const PromptItem& item, Face usual);
Rgba ink_of(const PromptItem& item);

}  // namespace vedette::gui
