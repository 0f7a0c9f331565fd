#include "gui/dock/layout.hpp"

#include <cmath>

namespace vedette::gui {
namespace {

bool has_sound_shape(const Layout& layout) {
  if (!layout.is_split()) return std::ranges::count(layout.tabs, layout.front) == 1;
  return layout.tabs.empty() && layout.halves.size() == 2 && std::ranges::all_of(layout.halves, has_sound_shape);
}

// The smallest part of the layout that has every one of these panels that is open. Null if none is.
Layout* part_holding(Layout& layout, const std::vector<std::string>& panels) {
  const auto has_any = [&](Layout& part) {
    return std::ranges::any_of(panels, [&](const std::string& panel) { return group_of(part, panel) != nullptr; });
  };
  if (!has_any(layout)) return nullptr;
  if (!layout.is_split() || std::ranges::all_of(layout.halves, has_any)) return &layout;
  return part_holding(layout.halves[has_any(layout.halves[0]) ? 0 : 1], panels);
}

// Opens the panel as a pane of its own, beside all that it stands beside in the usual layout, and so at its usual size.
bool open_beside_neighbours(Layout& layout, const std::string& panel, Layout& usual) {
  for (std::size_t side = 0; side < usual.halves.size(); ++side) {
    if (group_of(usual.halves[side], panel) == nullptr) continue;
    if (open_beside_neighbours(layout, panel, usual.halves[side])) return true;
    Layout* neighbours = part_holding(layout, panels_in(usual.halves[1 - side]));
    if (neighbours == nullptr) return false;
    Layout split{.axis = usual.axis, .share = usual.share, .halves = {*neighbours, *neighbours}};
    split.halves[side] = {{panel}, panel};
    *neighbours = std::move(split);
    return true;
  }
  return false;
}

// The first open group that holds a panel with which this one shares tabs in the usual layout. Null if there is none.
Layout* group_of_companions(Layout& layout, const std::string& panel, Layout& usual) {
  const Layout* companions = group_of(usual, panel);
  if (companions == nullptr) return nullptr;
  for (const std::string& companion : companions->tabs) {
    if (Layout* group = group_of(layout, companion)) return group;
  }
  return nullptr;
}

}  // namespace

bool is_sound(const Layout& layout, std::span<const std::string_view> known) {
  const std::vector<std::string> panels = panels_in(layout);
  const auto known_and_alone = [&](const std::string& panel) {
    return std::ranges::count(known, panel) == 1 && std::ranges::count(panels, panel) == 1;
  };
  return (has_sound_shape(layout) || (!layout.is_split() && layout.tabs.empty())) &&
         std::ranges::all_of(panels, known_and_alone);
}

std::vector<std::string> panels_in(const Layout& layout) {
  std::vector<std::string> panels = layout.tabs;
  for (const Layout& half : layout.halves) std::ranges::move(panels_in(half), std::back_inserter(panels));
  return panels;
}

Layout* group_of(Layout& layout, std::string_view panel) {
  for (Layout& half : layout.halves) {
    if (Layout* group = group_of(half, panel)) return group;
  }
  return std::ranges::count(layout.tabs, panel) > 0 ? &layout : nullptr;
}

void close_panel(Layout& layout, std::string_view panel) {
  if (std::erase(layout.tabs, panel) > 0 && layout.front == panel)
    layout.front = layout.tabs.empty() ? "" : layout.tabs.front();
  for (Layout& half : layout.halves) close_panel(half, panel);
  if (std::erase_if(layout.halves, [](const Layout& half) { return !half.is_split() && half.tabs.empty(); }) > 0) {
    layout = Layout(std::move(layout.halves.front()));
  }
}

void dock_panel(Layout& layout, const std::string& panel, std::string_view neighbour, Landing landing) {
  const Layout* target = group_of(layout, neighbour);
  if (target == nullptr) return;
  // Closing the panel reshapes the tree, so the group is found again by another of its tabs.
  const auto other = std::ranges::find_if(target->tabs, [&](const std::string& tab) { return tab != panel; });
  if (other == target->tabs.end()) return;
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the tab is about to move
  const std::string anchor = *other;
  close_panel(layout, panel);
  Layout& group = *group_of(layout, anchor);
  if (landing == Landing::centre) {
    group.tabs.push_back(panel);
    group.front = panel;
    return;
  }
  const bool beside = landing == Landing::left || landing == Landing::right;
  Layout split{.axis = beside ? Axis::across : Axis::down, .halves = {group, {{panel}, panel}}};
  if (landing == Landing::left || landing == Landing::top) std::swap(split.halves[0], split.halves[1]);
  group = std::move(split);
}

void show_panel(Layout& layout, const std::string& panel, Layout usual) {
  Layout* group = group_of(layout, panel);
  if (group == nullptr) group = group_of_companions(layout, panel, usual);
  if (group == nullptr && open_beside_neighbours(layout, panel, usual)) return;
  if (group == nullptr) {
    Arrangement arrangement;
    arrange(layout, {0, 0, 1000, 1000}, 0, arrangement);
    group = std::ranges::max(arrangement.panes, {}, [](const Pane& pane) {
              return pane.box.width * pane.box.height;
            }).group;
  }
  if (std::ranges::count(group->tabs, panel) == 0) group->tabs.push_back(panel);
  group->front = panel;
}

std::array<Box, 3> divide(const Layout& split, Box area, float gap) {
  const auto first_of = [&](float length) {
    return std::round((length - gap) * static_cast<float>(split.share.value) / 1000);
  };
  if (split.axis == Axis::across) return {area.cut_left(first_of(area.width)), area.cut_left(gap), area};
  return {area.cut_top(first_of(area.height)), area.cut_top(gap), area};
}

void arrange(Layout& layout, Box area, float gap, Arrangement& into) {
  if (!layout.is_split()) return into.panes.push_back({&layout, area});
  const auto [first, between, second] = divide(layout, area, gap);
  into.dividers.push_back({&layout, between, area});
  arrange(layout.halves[0], first, gap, into);
  arrange(layout.halves[1], second, gap, into);
}

Landing landing_at(Box pane, float x, float y) {
  constexpr float edge = 0.25F;
  const float across = (x - pane.x) / pane.width;
  const float down = (y - pane.y) / pane.height;
  return std::min({std::pair{edge, Landing::centre},
                   {across, Landing::left},
                   {1 - across, Landing::right},
                   {down, Landing::top},
                   {1 - down, Landing::bottom}})
      .second;
}

Box preview_of(Box pane, Landing landing) {
  switch (landing) {
    case Landing::left: return pane.cut_left(pane.width / 2);
    case Landing::right: return pane.cut_right(pane.width / 2);
    case Landing::top: return pane.cut_top(pane.height / 2);
    case Landing::bottom: return pane.cut_bottom(pane.height / 2);
    case Landing::centre: break;
  }
  return pane;
}

}  // namespace vedette::gui
