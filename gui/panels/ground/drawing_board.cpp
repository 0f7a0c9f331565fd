#include "gui/panels/ground/drawing_board.hpp"

#include "engine/ground/shapes.hpp"
#include "engine/raid/mission/mission.hpp"
#include "gui/platform/imgui_versions.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

constexpr double grab_reach = 1.3;
constexpr double freehand_spacing = 2.5;

bool draws_lines(Tool tool) { return tool >= Tool::turnpike && tool <= Tool::hedge; }
bool has_size(Tool tool) { return tool >= Tool::wood && tool <= Tool::village; }
bool marks_zone(Tool tool) { return tool >= Tool::red_deploys && tool <= Tool::black_arrives; }

bool is_for(Sheet sheet, Tool tool) {
  const auto is_any = [&](std::initializer_list<Tool> tools) { return std::ranges::count(tools, tool) > 0; };
  if (is_any({Tool::task, Tool::force})) return sheet == Sheet::mission_map;
  if (tool == Tool::site) return sheet == Sheet::raid_map;
  if (sheet == Sheet::field) return tool != Tool::railway;
  return !marks_zone(tool) && !is_any({Tool::wall, Tool::hedge, Tool::marsh, Tool::objective});
}

bool takes_name(Tool tool) {
  return tool == Tool::site || tool == Tool::objective || tool == Tool::task || named<FeatureKind>(name_of(tool));
}

std::string_view advice_for(Tool tool) {
  if (draws_lines(tool))
    return "Drag to draw, or click point by point and double-click to finish. A way gets a bridge wherever it crosses "
           "a river.";
  if (tool == Tool::move) return "Drag any dot or feature.";
  if (tool == Tool::erase) return "Click any part of the map to erase it.";
  if (tool == Tool::site) return "Click where the objective stands if it falls in that square, then type its name.";
  if (tool == Tool::objective)
    return "Click where it stands, then type its name. Drag instead for a convoy, from its start to its end.";
  if (marks_zone(tool)) return "Drag from one corner of that ground to the other.";
  if (tool == Tool::bridge || tool == Tool::ford) return "Click on a river.";
  if (tool == Tool::task)
    return "Click where it is to be done, then type its name. For wagons, drag from their start to their end.";
  if (tool == Tool::force) return "Click where it begins. Mission has its kind and its strength.";
  return "Click to place one, or drag for a long one. Then type its name, if it has one.";
}

// The nearest bridge, or else the nearest point of a railway, if one is close by.
Point snapped_to_works(const Map& map, Point point) {
  constexpr double pull = 2;
  for (const Span& span : spans_of(map)) {
    if ((span.at - Vec(point)).length() <= pull) return map.size.nearest_point(span.at);
  }
  for (const Railway& railway : map.railways) {
    const Vec nearest = nearest_segment(railway.points, Vec(point)).nearest_to(Vec(point));
    if ((nearest - Vec(point)).length() <= pull) return map.size.nearest_point(nearest);
  }
  return point;
}

const Objective* task_near(const Sketch& sketch, Point point) {
  const auto near =
      std::ranges::find_if(sketch.objectives, [&](const Objective& task) { return apart(task.at, point) < 2; });
  return near == sketch.objectives.end() ? nullptr : &*near;
}

// A guard's counter is drawn north of its task.
Point counter_of(const Sketch& sketch, const PresetForce& force) {
  return task_near(sketch, force.at) != nullptr ? point_of(Vec(force.at) - Vec{0, 3}) : force.at;
}

// Its kind is guessed from where it is put.
PresetForce force_for(const Sketch& sketch, Point point) {
  constexpr Men usual{300};
  if (const Objective* task = task_near(sketch, point))
    return {task->is_convoy() ? ForceRole::escort : ForceRole::guard, task->at, usual};
  if (railway_at(sketch.map, point) != nullptr) return {ForceRole::train, point, usual};
  return {ForceRole::patrol, point};
}

// A mission has one train of wagons. It takes the place of any other, or of a task at its start, and whoever was with
// that becomes its escort.
void make_way_for_wagons(Sketch& sketch, Point start) {
  const auto gives_way = [&](const Objective& task) { return task.is_convoy() || apart(task.at, start) < 2; };
  for (PresetForce& force : sketch.forces) {
    const Objective* task = task_near(sketch, force.at);
    if (task != nullptr && gives_way(*task) && force.men)
      force = {ForceRole::escort, start, force.men, force.arm, force.quality};
  }
  std::erase_if(sketch.objectives, gives_way);
}

// Undo or redo: takes the map from one stack, and puts the present one on the other.
void step_history(Sketch& map, std::vector<Sketch>& from, std::vector<Sketch>& to) {
  to.push_back(std::exchange(map, std::move(from.back())));
  from.pop_back();
}

void ring_at(MapCanvas& canvas, Point point, double radius) {
  canvas.stroke(shapes::closed(shapes::ellipse(Vec(point), radius, radius)), 0.2, map_ink::raiders);
}

}  // namespace

void DrawingBoard::remember() {
  earlier_.push_back(drawing_);
  later_.clear();
  complaint_.clear();
}

void DrawingBoard::replace(Sketch drawing) {
  line_.clear();
  if (drawing == drawing_) return;
  if (drawing_ != Sketch{}) remember();
  drawing_ = std::move(drawing);
}

void DrawingBoard::use_sheet(Sheet sheet) {
  sheet_ = sheet;
  if (!is_for(sheet, tool_)) tool_ = Tool::move;
}

void DrawingBoard::adopt(Sketch changed) {
  if (const auto objection = check_parts(changed.map)) {
    complaint_ = objection->reason;
  } else if (changed != drawing_) {
    remember();
    drawing_ = std::move(changed);
  }
}

void DrawingBoard::finish_line() {
  Line line = std::exchange(line_, {});
  if (line.size() < 2) return;
  Sketch drawn = drawing_;
  if (const auto going = named<Going>(name_of(tool_))) {
    drawn.map.ways.push_back({*going, line});
  } else if (const auto wall = named<WallKind>(name_of(tool_))) {
    drawn.map.walls.push_back({*wall, line});
  } else if (tool_ == Tool::railway) {
    drawn.map.railways.push_back({line});
  } else {
    drawn.map.rivers.push_back({line});
  }
  adopt(std::move(drawn));
}

PanelWork DrawingBoard::work_on(std::string_view name) {
  const std::string_view unnamed = sheet_ == Sheet::field ? "a field" : "a map";
  PanelWork work{.headline = say("Drawing: {}", trimmed(name).empty() ? unnamed : name),
                 .undo = undo_offer(),
                 .redo = redo_offer()};
  if (!has_line_in_hand()) return work;
  work.detail = "Click the line's next point, or finish it.";
  work.cancel = [this] { line_.clear(); };
  work.offers = {{"Finish line", 0, {}, [this] { finish_line(); }}, {"Drop it", 'X', {}, work.cancel}};
  work.has_next = true;
  return work;
}

Offer DrawingBoard::undo_offer() {
  if (has_line_in_hand()) return {"Undo", 0, {}, [this] { line_.pop_back(); }};
  return {"Undo", 0, refuse_if(earlier_.empty() || held_, "There is nothing to undo on this map."),
          [this] { step_history(drawing_, earlier_, later_); }};
}

Offer DrawingBoard::redo_offer() {
  const bool possible = !later_.empty() && !has_line_in_hand() && !held_;
  return {"Redo", 0, refuse_if(!possible, "There is nothing to redo on this map."),
          [this] { step_history(drawing_, later_, earlier_); }};
}

// What has just been placed takes the keyboard, so that its name is not taken for the banner's keys.
void DrawingBoard::name_latest() {
  if (std::exchange(just_placed_, false)) imgui_versions::focus_next_field();
  const bool changed =
      text_field({"What it is", short_field_width(), limits::name_bytes, ImGuiInputTextFlags_AutoSelectAll}, name_);
  if (changed && latest_ && !name_.empty()) name_at(drawing_, *latest_, name_);
}

void DrawingBoard::draw_tools() {
  std::vector<Tool> tools;
  std::vector<std::string> labels;
  for (const Tool tool : every<Tool>()) {
    if (!is_for(sheet_, tool)) continue;
    tools.push_back(tool);
    labels.push_back(capitalised(say("{}", tool)));
  }
  if (const auto chosen = segments(labels, std::ranges::find(tools, tool_) - tools.begin())) {
    finish_line();
    latest_.reset();
    tool_ = tools[*chosen];
    complaint_.clear();
  }
  {
    const Row row;
    for (const Offer& offer : {undo_offer(), redo_offer()}) {
      if (button({offer.label, Tone::plain, offer.objection})) offer.take();
    }
    if (has_size(tool_)) stepper("Size", radius_, {1, 12});
    if (takes_name(tool_)) name_latest();
  }
  // The advice always has the height of the longest, so that the map does not move under the pen.
  const Box box = claim_line(wrapped_height(Face::small, advice_for(Tool::road), line_width()));
  if (!complaint_.empty()) return write_wrapped(low_of(box), box.width, Face::small, theme().gold, complaint_);
  write_wrapped(low_of(box), box.width, Face::small, theme().dim, advice_for(tool_));
}

void DrawingBoard::extend_line(MapCanvas& canvas) {
  const Point pen = snapped_for_drawing(tool_ >= Tool::railway ? Map{.size = map().size} : map(), canvas.pointer());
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

std::optional<DrawingBoard::Hold> DrawingBoard::hold_at(Point point) {
  for (Id<PresetForce> id; id.index() < drawing_.forces.size(); ++id.number) {
    if (apart(counter_of(drawing_, drawing_.forces[id.index()]), point) <= grab_reach) return id;
  }
  if (const std::optional<Grip> grip = grip_at(drawing_, point, grab_reach)) return *grip;
  return std::nullopt;
}

Point& DrawingBoard::point_held(Hold hold) {
  if (const auto* force = std::get_if<Id<PresetForce>>(&hold)) return drawing_.forces.at(force->index()).at;
  return point_under(drawing_, std::get<Grip>(hold));
}

void DrawingBoard::move_part(MapCanvas& canvas) {
  const auto dot = [&](Point point) { canvas.disc(Vec(point), 0.38, map_ink::raiders); };
  for (const Way& way : map().ways) std::ranges::for_each(way.points, dot);
  for (const River& river : map().rivers) std::ranges::for_each(river.points, dot);
  for (const Wall& wall : map().walls) std::ranges::for_each(wall.points, dot);
  for (const Railway& railway : map().railways) std::ranges::for_each(railway.points, dot);
  for (const Crossing& crossing : map().crossings) dot(crossing.at);
  for (const Point* marker : markers_of(drawing_)) dot(*marker);
  std::optional<Hold> near = held_;
  if (!near && ImGui::IsItemHovered()) near = hold_at(canvas.pointer());
  if (near) ring_at(canvas, point_held(*near), 1);
  if (ImGui::IsItemActivated() && near) {
    remember();
    held_ = near;
    grip_ = Vec(point_held(*near)) - Vec(canvas.pointer());
  }
  if (!held_) return;
  if (ImGui::IsItemActive()) {
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
      point_held(*held_) =
          snapped_for_drawing({.size = map().size}, map().size.nearest_point(Vec(canvas.pointer()) + grip_));
    return;
  }
  held_.reset();
  drop_stranded_crossings(drawing_.map);
  if (drawing_ == earlier_.back()) earlier_.pop_back();
}

// A zone, a long feature or a convoy's route runs from where the button went down to where it comes up.
void DrawingBoard::stretch(MapCanvas& canvas) {
  if (ImGui::IsItemActivated()) pressed_ = canvas.pointer();
  if (!pressed_) return;
  const Point from = *pressed_;
  const Point to = canvas.pointer();
  const Zone zone = zone_between(from, to);
  const double radius = has_size(tool_) ? radius_ : 0.6;
  canvas.stroke(shapes::closed(marks_zone(tool_) ? shapes::box(Vec(zone.at), in_units(zone.width), in_units(zone.depth))
                                                 : shapes::capsule({Vec(from), Vec(to)}, radius)),
                0.2, map_ink::raiders);
  if (ImGui::IsItemActive()) return;
  pressed_.reset();
  const bool dragged = apart(from, to) > freehand_spacing && tool_ != Tool::farm;
  if (!marks_zone(tool_)) return place(from, dragged ? std::optional(to) : std::nullopt);
  if (!dragged) return;
  Sketch marked = drawing_;
  Part& part = marked.parts[tool_ == Tool::red_deploys || tool_ == Tool::red_arrives ? Side::red : Side::black];
  if (tool_ <= Tool::black_deploys) {
    part.deploy = zone_between(from, to, drawing_.red_faces);
  } else {
    part.arrivals.push_back({.places = {zone_between(from, to, drawing_.red_faces)}});
  }
  adopt(std::move(marked));
}

void DrawingBoard::place(Point point, std::optional<Point> far_end) {
  Sketch placed = drawing_;
  if (const auto kind = named<FeatureKind>(name_of(tool_))) {
    const Feature feature{*kind, point, *kind == FeatureKind::farm ? Distance{180} : whole_units(radius_), far_end};
    placed.map.features.push_back(feature);
    name_.clear();
  } else if (const auto crossing = named<CrossingKind>(name_of(tool_))) {
    if (!add_crossing(placed.map, *crossing, point)) complaint_ = say("A {} must be on a river.", *crossing);
  } else if (tool_ == Tool::site) {
    std::erase_if(placed.map.sites, [&](const Site& site) { return square_of(site.at) == square_of(point); });
    point = snapped_to_way(map(), point, grab_reach);
    if (name_.empty()) name_ = "the depot";
    placed.map.sites.push_back({name_, point});
  } else if (tool_ == Tool::objective) {
    name_ = far_end ? "the wagons" : say("objective {}", placed.objectives.size() + 1);
    placed.objectives.push_back(far_end ? Objective{name_, point, Side::red, {*far_end}} : Objective{name_, point});
  } else if (tool_ == Tool::task) {
    point = snapped_to_works(map(), point);
    if (far_end) make_way_for_wagons(placed, point);
    name_ = far_end ? "the wagons" : say("place {}", placed.objectives.size() + 1);
    placed.objectives.push_back({name_, point, {}, far_end ? Line{*far_end} : Line{}});
  } else if (tool_ == Tool::force) {
    placed.forces.push_back(force_for(placed, point));
  } else if (const auto hold = hold_at(point); hold && std::holds_alternative<Id<PresetForce>>(*hold)) {
    placed.forces.erase(placed.forces.begin() + std::get<Id<PresetForce>>(*hold).number - 1);
  } else {
    erase_at(placed, point, grab_reach);
  }
  latest_ = point;
  just_placed_ = takes_name(tool_);
  adopt(std::move(placed));
}

void DrawingBoard::work(MapCanvas& canvas) {
  const bool clicked = surface_hotspot("board", canvas.box(), canvas.pixels_a_unit());
  if (draws_lines(tool_)) return extend_line(canvas);
  if (tool_ == Tool::move) return move_part(canvas);
  if (ImGui::IsItemHovered() && !pressed_) ring_at(canvas, canvas.pointer(), has_size(tool_) ? radius_ : grab_reach);
  if (marks_zone(tool_) || (takes_name(tool_) && tool_ != Tool::site)) return stretch(canvas);
  if (clicked) place(canvas.pointer());
}

}  // namespace vedette::gui
