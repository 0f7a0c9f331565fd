#include "gui/panels/raid/drawing_board.hpp"

#include "engine/ground/shapes.hpp"
#include "gui/platform/imgui_versions.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

constexpr double grab_reach = 1.3;
constexpr double freehand_spacing = 2.5;

bool draws_lines(Tool tool) { return tool >= Tool::turnpike && tool <= Tool::river; }
bool has_size(Tool tool) { return tool == Tool::wood || tool == Tool::hill; }

std::string_view advice_for(Tool tool) {
  if (draws_lines(tool))
    return "Drag to draw, or click point by point and double-click to finish. A way gets a bridge wherever it crosses "
           "a river.";
  if (tool == Tool::move) return "Drag any dot or feature.";
  if (tool == Tool::erase) return "Click a way, river, crossing or feature to erase it.";
  if (tool == Tool::site) return "Click where the objective stands if it falls in that square, then type its name.";
  if (tool == Tool::bridge || tool == Tool::ford) return "Click on a river.";
  return "Click to place one.";
}

// Undo or redo: takes the map from one stack, and puts the present one on the other.
void step_history(Map& map, std::vector<Map>& from, std::vector<Map>& to) {
  to.push_back(std::exchange(map, std::move(from.back())));
  from.pop_back();
}

void ring_at(MapCanvas& canvas, Point point, double radius) {
  canvas.stroke(shapes::closed(shapes::ellipse(Vec(point), radius, radius)), 0.2, map_ink::raiders);
}

}  // namespace

void DrawingBoard::remember() {
  earlier_.push_back(map_);
  later_.clear();
  complaint_.clear();
}

void DrawingBoard::replace(Map map) {
  line_.clear();
  if (map == map_) return;
  if (map_ != Map{}) remember();
  map_ = std::move(map);
}

void DrawingBoard::adopt(Map changed) {
  if (const auto objection = check_parts(changed)) {
    complaint_ = objection->reason;
  } else if (changed != map_) {
    remember();
    map_ = std::move(changed);
  }
}

void DrawingBoard::finish_line() {
  Line line = std::exchange(line_, {});
  if (line.size() < 2) return;
  Map drawn = map_;
  if (tool_ == Tool::river) drawn.rivers.push_back({line});
  if (tool_ != Tool::river) drawn.ways.push_back({named<Going>(name_of(tool_)).value(), line});
  adopt(std::move(drawn));
}

Offer DrawingBoard::undo_offer() {
  if (has_line_in_hand()) return {"Undo", 0, {}, [this] { line_.pop_back(); }};
  return {"Undo", 0, refuse_if(earlier_.empty() || held_, "There is nothing to undo on this map."),
          [this] { step_history(map_, earlier_, later_); }};
}

Offer DrawingBoard::redo_offer() {
  const bool possible = !later_.empty() && !has_line_in_hand() && !held_;
  return {"Redo", 0, refuse_if(!possible, "There is nothing to redo on this map."),
          [this] { step_history(map_, later_, earlier_); }};
}

// A site that has just been placed takes the keyboard, so that its name is not taken for the banner's keys.
void DrawingBoard::name_site() {
  if (std::exchange(site_just_placed_, false)) imgui_versions::focus_next_field();
  const bool changed = text_field(
      {"What it is", short_field_width(), limits::name_bytes, ImGuiInputTextFlags_AutoSelectAll}, site_name_);
  for (Site& site : map_.sites) {
    if (changed && site.at == latest_site_ && !site_name_.empty()) site.name = site_name_;
  }
}

void DrawingBoard::draw_tools() {
  if (Tool chosen = tool_; choose_segment(chosen)) {
    finish_line();
    tool_ = chosen;
    complaint_.clear();
  }
  {
    const Row row;
    for (const Offer& offer : {undo_offer(), redo_offer()}) {
      if (button({offer.label, Tone::plain, offer.objection})) offer.take();
    }
    if (has_size(tool_)) stepper("Size", radius_, {1, 12});
    if (tool_ == Tool::site) name_site();
  }
  // The advice always has the height of the longest, so that the map does not move under the pen.
  const Box box = claim_line(wrapped_height(Face::small, advice_for(Tool::road), line_width()));
  if (!complaint_.empty()) return write_wrapped(low_of(box), box.width, Face::small, theme().gold, complaint_);
  write_wrapped(low_of(box), box.width, Face::small, theme().dim, advice_for(tool_));
}

void DrawingBoard::extend_line(MapCanvas& canvas) {
  const Point pen = snapped_for_drawing(tool_ == Tool::river ? Map{} : map_, canvas.pointer());
  const double moved = line_.empty() ? HUGE_VAL : apart(line_.back(), pen);
  const bool dragging = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold());
  const bool drag_ended = ImGui::IsItemDeactivated() && ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >
                                                            drag_threshold() * drag_threshold();
  if (((ImGui::IsItemActivated() || drag_ended) && moved > 0.3) || (dragging && moved > freehand_spacing))
    line_.push_back(pen);
  std::vector<Vec> shown(line_.begin(), line_.end());
  if (ImGui::IsItemHovered()) {
    ring_at(canvas, pen, 0.6);
    shown.emplace_back(pen);
  }
  canvas.stroke(shown, 0.45, map_ink::raiders);
  const bool clicked_again = ImGui::IsItemActivated() && moved <= 0.3;
  if (drag_ended || clicked_again || ImGui::IsItemClicked(ImGuiMouseButton_Right)) finish_line();
}

void DrawingBoard::move_part(MapCanvas& canvas) {
  const auto dot = [&](Point point) { canvas.disc(Vec(point), 0.38, map_ink::raiders); };
  for (const Way& way : map_.ways) std::ranges::for_each(way.points, dot);
  for (const River& river : map_.rivers) std::ranges::for_each(river.points, dot);
  for (const Crossing& crossing : map_.crossings) dot(crossing.at);
  std::optional<Handle> near = held_;
  if (!near && ImGui::IsItemHovered()) near = handle_at(map_, canvas.pointer(), grab_reach);
  if (near) ring_at(canvas, point_under(map_, *near), 1);
  if (ImGui::IsItemActivated() && near) {
    remember();
    held_ = near;
    grip_ = Vec(point_under(map_, *near)) - Vec(canvas.pointer());
  }
  if (!held_) return;
  if (ImGui::IsItemActive()) {
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
      point_under(map_, *held_) = snapped_for_drawing({}, point_of(Vec(canvas.pointer()) + grip_));
    return;
  }
  held_.reset();
  drop_stranded_crossings(map_);
  if (map_ == earlier_.back()) earlier_.pop_back();
}

void DrawingBoard::place(Point point) {
  Map placed = map_;
  if (const auto feature = named<FeatureKind>(name_of(tool_))) {
    const Distance radius = *feature == FeatureKind::farm ? Distance{180} : whole_units(radius_);
    placed.features.push_back({*feature, point, radius});
  } else if (const auto crossing = named<CrossingKind>(name_of(tool_))) {
    if (!add_crossing(placed, *crossing, point)) complaint_ = say("A {} must be on a river.", *crossing);
  } else if (tool_ == Tool::site) {
    std::erase_if(placed.sites, [&](const Site& site) { return square_of(site.at) == square_of(point); });
    latest_site_ = snapped_to_way(map_, point, grab_reach);
    placed.sites.push_back({site_name_.empty() ? "the depot" : site_name_, *latest_site_});
    site_just_placed_ = true;
  } else if (const auto part = part_at(placed, point, grab_reach)) {
    erase_part(placed, *part);
  }
  adopt(std::move(placed));
}

void DrawingBoard::work(MapCanvas& canvas) {
  paint_terrain(canvas, map_);
  paint_grid(canvas);
  for (const Site& site : map_.sites) {
    paint_objective(canvas, site.at, false);
    const std::string name = excerpt(site.name, 20);
    const Vec under{in_units(centre_of(square_of(site.at)).x), in_units(site.at.y) + 3.4};
    canvas.fill(shapes::rounded_box(under, 0.56 * count_of(name) + 1, 1.9, 0.5), map_ink::paper.faded(0.9));
    canvas.label(under, 1.35, map_ink::pen, name);
  }
  const bool clicked = hotspot("board", canvas.box());
  if (draws_lines(tool_)) return extend_line(canvas);
  if (tool_ == Tool::move) return move_part(canvas);
  if (ImGui::IsItemHovered()) ring_at(canvas, canvas.pointer(), has_size(tool_) ? radius_ : grab_reach);
  if (clicked) place(canvas.pointer());
}

}  // namespace vedette::gui
