#include "gui/panels/campaign/theatre.hpp"

#include "engine/campaign/words.hpp"
#include "engine/presentation/theatre_painter.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

class TheatrePanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (!asks_for_campaign(context, "A campaign is fought along one road, from your capital to his depot."))
      draw_theatre(*context.state.campaign);
  }
};

}  // namespace

void draw_theatre(const Campaign& campaign) {
  const std::string standing = standing_in_words(campaign);
  const float words = wrapped_height(Face::body, standing, line_width()) + gap();
  const float fitting = line_width() * real(in_units(theatre_size.length) / in_units(theatre_size.width));
  {
    MapCanvas canvas(claim_line(std::min(fitting, std::max(height_left() - words - 1, least_drawing_height()))),
                     theatre_size);
    paint_theatre(canvas, campaign);
  }
  paragraph(standing, Face::body, theme().dim);
}

std::unique_ptr<Panel> make_theatre_panel() { return std::make_unique<TheatrePanel>(); }

}  // namespace vedette::gui
