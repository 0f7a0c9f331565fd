// Where the panels are: a tree of splits and tab groups. It is a plain value, and knows nothing of drawing.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/names.hpp"
#include "engine/core/quantity.hpp"
#include "gui/dock/box.hpp"

namespace vedette::gui {

enum class Axis : std::uint8_t { across, down };
constexpr auto names_of(Axis) { return names("across", "down"); }

using Permille = Quantity<struct PermilleUnit>;
inline constexpr Range split_range{100, 900};

// A split has two halves and no tabs; a group has tabs and no halves. Only the root may be empty.
struct Layout {
  std::vector<std::string> tabs;
  std::string front;
  Axis axis = Axis::across;
  Permille share{500};  // of a split's length, for its first half
  std::vector<Layout> halves;

  [[nodiscard]] bool is_split() const { return !halves.empty(); }

  bool operator==(const Layout&) const = default;
  static void fields(auto&& field) {
    field("tabs", &Layout::tabs);
    field("front", &Layout::front);
    field("axis", &Layout::axis);
    field("share", &Layout::share, split_range);
    field("halves", &Layout::halves);
  }
};

enum class Landing : std::uint8_t { centre, left, right, top, bottom };

// Whether every split and group is well formed, and the layout names only known panels, each once.
bool is_sound(const Layout& layout, std::span<const std::string_view> known);
std::vector<std::string> panels_in(const Layout& layout);
// Null if the panel is closed.
Layout* group_of(Layout& layout, std::string_view panel);

void close_panel(Layout& layout, std::string_view panel);
// Moves the panel, or opens it, by the group that holds `neighbour`.
void dock_panel(Layout& layout, const std::string& panel, std::string_view neighbour, Landing landing);
// Brings the panel to the front. A closed one opens where the `usual` layout has it, or else in the largest
// group.
void show_panel(Layout& layout, const std::string& panel, Layout usual);

struct Pane {
  Layout* group;
  Box box;
};
struct Divider {
  Layout* split;
  Box box, whole;
};
struct Arrangement {
  std::vector<Pane> panes;
  std::vector<Divider> dividers;
};
// A split's first half, the gap between, and its second half.
std::array<Box, 3> divide(const Layout& split, Box area, float gap);
void arrange(Layout& layout, Box area, float gap, Arrangement& into);

// Where a tab dropped at a point of a pane would land, and the part of the pane that it would take.
Landing landing_at(Box pane, float x, float y);
Box preview_of(Box pane, Landing landing);

}  // namespace vedette::gui
