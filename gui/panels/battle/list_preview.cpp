#include "gui/panels/battle/list_preview.hpp"

#include "engine/store/library.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {

ListPreview::ListPreview(const ListToImport& source, const Establishments& establishments)
    : name_(source.name), establishments_(establishments) {
  read(source.bytes);
  text_ = list_.text;
}

void ListPreview::read(std::string_view bytes) {
  try {
    list_ = read_list(bytes, name_, establishments_);
    failure_.clear();
  } catch (const BadInput& error) {
    list_ = {};
    failure_ = error.what();
  }
}

Army ListPreview::army() const {
  Army army = list_.army;
  if (army.name.empty()) army.name = excerpt(name_, limits::name_bytes / 2);
  return army;
}

void ListPreview::draw_lines() const {
  paragraph(failure_, Face::body, theme().red);
  for (const std::string& warning : list_.warnings) paragraph(capitalised(warning), Face::body, theme().gold);
  if (list_.lines.empty() && failure_.empty())
    hint("Type or paste a list, such as \"3 x Line Infantry\", and see here what each line becomes.");
  for (const ListLine& line : list_.lines) {
    const Rgba colour = line.kind == LineKind::unclear ? theme().red
                        : line.kind == LineKind::units ? theme().text
                                                       : theme().dim;
    paragraph(say("Line {}{}: {}", line.number, line.kind == LineKind::unclear ? " is unclear" : "", line.meaning),
              Face::body, colour);
  }
}

ListPreview::Decision ListPreview::draw() {
  Decision decision = Decision::undecided;
  {
    const Row row;
    const std::string use = say("Use {}", Counted{count_of(list_.army.units), "unit"});
    if (button({use, Tone::lit, check_army(list_.army)})) decision = Decision::use;
    if (button({"Discard"})) decision = Decision::discard;
    caption(list_.warnings.empty() ? "Mend the text if need be."
                                   : say("{} to look at.", Counted{count_of(list_.warnings), "warning"}));
  }
  Box room = next_box(line_width(), std::max(height_left(), px(200)));
  const bool beside = room.width >= px(640);
  {
    const Region region("list", beside ? room.cut_left(room.width / 2) : room.cut_top(room.height / 2));
    if (text_area("The list", text_, height_left())) read(text_);
  }
  (room.*(beside ? &Box::cut_left : &Box::cut_top))(gap());
  const Region region("preview", room);
  draw_lines();
  return decision;
}

}  // namespace vedette::gui
