// The banner and its keys while a panel's own work has them.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

BannerView work_banner(const PanelContext& context, const PanelWork& work);
// Returns whether the key means anything to the work.
bool take_work_key(const PanelContext& context, const PanelWork& work, Keystroke stroke);

}  // namespace vedette::gui
