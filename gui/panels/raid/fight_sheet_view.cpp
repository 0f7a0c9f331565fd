#include "gui/panels/raid/fight_sheet_view.hpp"

#include "engine/presentation/field_painter.hpp"
#include "engine/report/set_up_sheet.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

void FightSheetView::draw(const PanelContext& context) {
  if (assign_if_changed(made_for_, context.revision)) {
    sheet_ = fight_sheet(context.state.raid.value(), context.rules().raid);
    sketch_.clear();
    ShapeRecorder recorder(sketch_);
    paint_sheet(recorder, sheet_.ground.ground->size);
    paint_field(recorder, *sheet_.ground.ground);
    paint_approaches(recorder, sheet_.ground);
  }
  const GroundSize size = sheet_.ground.ground->size;
  const FieldRules& table = context.rules().field;
  heading("Set-up sheet");
  {
    MapCanvas canvas(claim_line(std::min(line_width() * real(in_units(size.length) / in_units(size.width)),
                                         std::max(height_left() / 2, least_canvas_height()))),
                     size);
    paint_shapes(canvas, sketch_);
  }
  hint(say("{} by {}, north at the top, at {} men a figure.", on_tape(size.width, table), on_tape(size.length, table),
           sheet_.men_a_figure));
  for (const Side side : every<Side>()) {
    const FightSheet::Party& party = sheet_.parties[side];
    paragraph(party.name, Face::strong, theme().of(side));
    for (const FightSheet::Troops& troops : party.troops) paragraph(printable(troops));
    paragraph(party.approach, Face::body, theme().dim);
  }
  if (button({"Save the set-up sheet"})) {
    context.save_file("Save the set-up sheet, to print from a browser", say("{} set-up.html", sheet_.ground.name),
                      [sheet = sheet_, table] { return set_up_sheet(sheet, table); });
  }
}

}  // namespace vedette::gui
