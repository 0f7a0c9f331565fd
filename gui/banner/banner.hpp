// The banner: a box that keeps its size, and a sheet beneath it, over the panels, for whatever will not fit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "gui/banner/banner_text.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class Banner {
 public:
  struct Style {
    bool low = false;          // the window has little height to spare
    bool with_pieces = false;  // no panel shows the step's cards and dice
    bool with_news = false;    // results share the banner with the next prompt
  };

  // Draws the banner across the top of the room. Returns its height, which depends on the window and never on its
  // words.
  float draw(const PanelContext& context, const BannerView& view, Box room, Style style);
  // Call after the panels are drawn, so that the sheet lies over them. It reaches no lower than `floor`.
  void draw_sheet(const PanelContext& context, const BannerView& view, float floor);
  // The choice that was clicked in this frame. Take it after all else is drawn, as acting on it may change the game.
  std::optional<std::size_t> take_click() { return std::exchange(clicked_, std::nullopt); }
  [[nodiscard]] bool needs_sheet() const { return on_sheet_ != OnSheet::nothing; }

 private:
  // What has been moved to the sheet. Each value includes those before it.
  enum class OnSheet : std::uint8_t { nothing, list, news, controls, aside, detail };

  [[nodiscard]] BannerWords words_kept(const BannerView& view) const;
  void draw_contents(const PanelContext& context, const BannerView& view, Box room, Style style);
  void draw_controls(const PanelContext& context, const BannerView& view, Box box);
  void draw_sheet_contents(const PanelContext& context, const BannerView& view, float most_height);

  Box box_;
  OnSheet on_sheet_ = OnSheet::nothing;
  std::optional<std::size_t> clicked_;
  std::string aside_;  // the view's aside and hint, kept here because BannerWords only refers to its text
  // The heights of the form and the sheet are known only once they have been laid out, so a change takes a frame to
  // show.
  float controls_height_ = 0, sheet_height_ = 0;
};

// The dice and cards of a step, ending at the box's right edge. Returns the width that they took.
float draw_pieces(const PanelContext& context, std::span<const LogEntry> entries, Box box);

}  // namespace vedette::gui
