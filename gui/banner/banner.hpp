// The banner: a box that keeps its size, and a sheet beneath it, over the panels, for whatever will not fit.
#pragma once

#include <cstdint>
#include <span>

#include "gui/banner/banner_text.hpp"
#include "gui/banner/brief.hpp"

namespace vedette::gui {

class Banner {
 public:
  struct Style {
    bool low = false;          // the window has little height to spare
    bool with_pieces = false;  // no panel shows the step's cards and dice
  };

  // Across the top of the room. Returns its height, which depends on the window and never on what it says.
  float draw(const PanelContext& context, const Brief& brief, Box room, Style style);
  // After the panels, so that it lies over them, and no lower than `floor`. It also takes a choice that was clicked.
  void draw_sheet(const PanelContext& context, const Brief& brief, float floor);
  [[nodiscard]] bool needs_sheet() const { return on_sheet_ != OnSheet::nothing; }

 private:
  // Each takes along those before it.
  enum class OnSheet : std::uint8_t { nothing, list, controls, aside, detail };

  [[nodiscard]] BannerWords words_kept(const Brief& brief) const;
  void draw_contents(const PanelContext& context, const Brief& brief, Box room, Style style);
  void draw_controls(const PanelContext& context, const Brief& brief, Box box);
  void draw_sheet_contents(const PanelContext& context, const Brief& brief, float most_height);

  Box box_;
  OnSheet on_sheet_ = OnSheet::nothing;
  const Offer* clicked_ = nullptr;
  // These are known only once they have been laid out, so a change takes a frame to show.
  float controls_height_ = 0, sheet_height_ = 0;
};

// The dice and cards of a step, ending at the box's right edge. Returns the width that they took.
float draw_pieces(const PanelContext& context, std::span<const LogEntry> entries, Box box);

}  // namespace vedette::gui
