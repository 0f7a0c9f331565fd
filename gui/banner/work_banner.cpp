#include "gui/banner/work_banner.hpp"

namespace vedette::gui {

BannerView work_banner(const PanelContext& context, const PanelWork& work) {
  BannerView banner{work.headline, work.detail};
  for (const Offer& offer : work.offers) banner.choices.push_back(choice_view(offer.label, offer.key, offer.objection));
  if (work.has_next) banner.highlight(context.view.work_highlight);
  return banner;
}

bool take_work_key(const PanelContext& context, const PanelWork& work, Keystroke stroke) {
  const BannerView banner = work_banner(context, work);
  if (stroke.key == Key::escape && work.cancel) {
    work.cancel();
  } else if (stroke.key == Key::page_up || stroke.key == Key::pad_minus || stroke.key == Key::backspace) {
    context.take(work.undo);
  } else if (const auto highlight = highlight_after_key(banner, stroke)) {
    context.view.work_highlight = *highlight;
  } else if (const auto choice = choice_for_key(banner, stroke)) {
    context.take(work.offers.at(*choice));
  } else {
    return false;
  }
  return true;
}

}  // namespace vedette::gui
