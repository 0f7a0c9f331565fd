// Text fields that rename the things of a campaign.
#pragma once

#include <optional>
#include <string>

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// A new name is given once its field is left, so that it is one step however many letters it has.
class NameFields {
 public:
  // `naming` has the present name.
  void draw(const PanelContext& context, std::string_view label, GiveName naming);
  // Call it in every frame, since a field may be closed with its popup.
  void send_finished(const PanelContext& context);

 private:
  std::optional<GiveName> draft_;
};

}  // namespace vedette::gui
