// Every house rule as a labelled control, made from the rules' own lists of fields.
#pragma once

#include <map>

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class RuleEditor {
 public:
  // The search field and the choice of section, which stay in view above the rules.
  void draw_finder();
  void draw_rules(const PanelContext& context);

 private:
  std::string filter_;
  std::size_t section_ = 0;
  HouseRules draft_;  // differs from the game's only while a field is being typed in
  std::optional<Shared<HouseRules>> drafted_from_;
  std::map<std::string, std::string> comments_;
};

}  // namespace vedette::gui
