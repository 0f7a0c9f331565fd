// The page before a mission: its map and orders, and the player's regiment, strength and options.
#pragma once

#include "engine/presentation/map_shapes.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The whole of a scenario's map, with a mission's tasks and forces.
MapShapes scenario_shapes(const Scenario& scenario, const RaidRules& rules);
// "Fair · 9 turns".
std::string rating_of(const Scenario& scenario, const RaidRules& rules);
void draw_mission_options(Per<MissionOption, bool>& options, const Objection& frozen = {});

class Briefing {
 public:
  // The regiment, strength and options stay as they were last chosen.
  void open(const PanelContext& context, const Scenario& scenario, std::optional<TablePhoto> photo = {});
  void close() { scenario_.reset(); }
  [[nodiscard]] bool is_open() const { return scenario_.has_value(); }

  void draw(const PanelContext& context);
  PanelWork work(const PanelContext& context);

 private:
  [[nodiscard]] RaidRules rules_chosen(const PanelContext& context) const;
  void draw_orders(const PanelContext& context) const;
  void draw_choices(const PanelContext& context);

  std::optional<Scenario> scenario_;
  std::optional<TablePhoto> photo_;
  MapShapes shapes_;
  Regiment regiment_;
  std::optional<Per<MissionOption, bool>> options_;
  // Whether the mission can be ridden is found again only when the choices change.
  std::optional<std::pair<Men, Per<MissionOption, bool>>> checked_for_;
  Objection objection_;
};

}  // namespace vedette::gui
