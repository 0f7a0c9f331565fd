#include "gui/panels/campaign/name_fields.hpp"

#include <utility>

namespace vedette::gui {

void NameFields::draw(const PanelContext& context, std::string_view label, GiveName naming) {
  const bool drafted =
      draft_ && draft_->what == naming.what && draft_->side == naming.side && draft_->which == naming.which;
  if (drafted) naming.name = draft_->name;
  if (!text_field({label, short_field_width()}, naming.name)) return;
  if (draft_ && !drafted) context.send(*draft_);
  draft_ = std::move(naming);
}

void NameFields::send_finished(const PanelContext& context) {
  if (draft_ && !ImGui::IsAnyItemActive()) context.send(*std::exchange(draft_, std::nullopt));
}

}  // namespace vedette::gui
