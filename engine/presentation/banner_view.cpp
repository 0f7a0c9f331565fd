#include "engine/presentation/banner_view.hpp"

#include <algorithm>

namespace vedette {

ChoiceView choice_view(std::string label, char key, const Objection& objection) {
  ChoiceView choice{std::move(label)};
  if (key != 0) choice.key = key;
  if (objection) choice.refusal = objection->reason;
  return choice;
}

std::string BannerView::aside_and_hint() const { return std::string(trimmed(say("{} {}", trimmed(aside), hint))); }

std::optional<std::size_t> BannerView::highlighted() const {
  const auto found = std::ranges::find(choices, true, &ChoiceView::highlighted);
  if (found == choices.end()) return std::nullopt;
  return found - choices.begin();
}

void BannerView::highlight(std::size_t index) {
  for (std::size_t i = 0; i < choices.size(); ++i) choices[i].highlighted = i == index % choices.size();
}

std::optional<std::size_t> choice_for_key(const BannerView& banner, Keystroke stroke) {
  if (means_next(stroke)) return banner.highlighted();
  if (stroke.key != Key::character) return std::nullopt;
  const auto found = std::ranges::find(banner.choices, std::string(1, stroke.letter), &ChoiceView::key);
  if (found == banner.choices.end()) return std::nullopt;
  return found - banner.choices.begin();
}

std::optional<std::size_t> highlight_after_key(const BannerView& banner, Keystroke stroke) {
  const std::optional<std::size_t> now = banner.highlighted();
  if (!now) return std::nullopt;
  const std::size_t count = banner.choices.size();
  if (stroke.key == Key::down || stroke.key == Key::pad_divide) return (*now + 1) % count;
  if (stroke.key == Key::up) return (*now + count - 1) % count;
  return std::nullopt;
}

}  // namespace vedette
