// The row of controls for the banner's form: faces of dice and cards, units to tick, or numbers to step.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

void draw_form(const PanelContext& context, const BannerView& banner);

}  // namespace vedette::gui
