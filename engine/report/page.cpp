// A tale as a web page.
#include <algorithm>

#include "engine/files/picture.hpp"
#include "engine/report/drawings.hpp"
#include "engine/report/story.hpp"
#include "engine/report/table_photo.hpp"
#include "engine/report/tellers.hpp"

namespace vedette {
namespace {

Html svg_of(const MapShapes& shapes) {
  SvgCanvas canvas;
  paint_shapes(canvas, shapes);
  return canvas.shapes();
}

// Each ground is drawn once, and every map of it refers to that.
class Atlas {
 public:
  explicit Atlas(const History& history) : history_(history) {}

  Html picture_of(const Illustration& map) {
    const GameState state = state_for(history_, map);
    const Html photo = map.is_of_raid() && state.raid ? photo_under(*state.raid) : Html{};
    const MapDrawing drawing = drawing_of(state, history_, map, !photo.text.empty());
    if (drawing.ground.empty()) return {};
    const std::string ground = photo.text + svg_of(drawing.ground).text;
    if (std::ranges::count(grounds_, ground) == 0) grounds_.push_back(ground);
    const auto number = std::ranges::find(grounds_, ground) - grounds_.begin();
    const std::string_view what = map.is_of_raid() || map.kind == MapKind::theatre ? "map" : "field";
    return svg_map(drawing.size, say("The {}: {}", what, map.caption),
                   html(R"(<use href="#ground{}"/>{})", number, svg_of(drawing.play)));
  }

  [[nodiscard]] Html definitions() const {
    Html all;
    for (std::size_t i = 0; i < grounds_.size(); ++i) all += html(R"(<g id="ground{}">{}</g>)", i, Html{grounds_[i]});
    return html(R"(<svg class="map unseen" aria-hidden="true"><defs>{}</defs></svg>)", all);
  }

 private:
  Html photo_under(const Raid& raid) {
    constexpr double pixels_a_unit = 14;
    if (raid.backdrop == backdrop_) return photo_;
    backdrop_ = raid.backdrop;
    const std::optional<Image> photo = table_photo(history_, raid, pixels_a_unit);
    photo_ = photo ? html(R"(<image width="48" height="72" href="{}"/>)", jpeg_address(jpeg_bytes(*photo))) : Html{};
    return photo_;
  }

  const History& history_;
  std::vector<std::string> grounds_;
  std::optional<Backdrop> backdrop_;  // the last that was squared up, which is slow
  Html photo_;
};

Html heading_html(const Section& section) {
  return html("<h{0}>{1}</h{0}>", section.level == Section::Level::part ? 2 : 3, section.heading);
}

Html paragraphs_html(const std::vector<std::string>& paragraphs) {
  Html text;
  for (const std::string& paragraph : paragraphs) text += html("<p>{}</p>", paragraph);
  return text;
}

Html table_html(const std::optional<Tabulation>& table) {
  if (!table) return {};
  Html head;
  for (const std::string& column : table->columns) head += html("<th>{}</th>", column);
  Html body;
  for (const std::vector<std::string>& row : table->rows) {
    Html cells;
    for (const std::string& cell : row) cells += html("<td>{}</td>", cell);
    body += html("<tr>{}</tr>", cells);
  }
  return html("<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>", head, body);
}

Html notes_html(const History& history, const std::vector<Note>& notes) {
  Html text;
  for (const Note& note : notes) {
    Html photo;
    if (const std::string* picture = history.picture(note.picture))
      photo = html(R"(<img src="{}" alt="A photo of the table">)", jpeg_address(*picture));
    text += html("<blockquote>{}{}</blockquote>", photo, note.text);
  }
  return text;
}

Html section_html(const History& history, const Tale& tale, const Section& section, Atlas& atlas) {
  Html words = html("{}{}{}", paragraphs_html(section.paragraphs), notes_html(history, section.notes),
                    table_html(section.table));
  Html strip;
  for (const Illustration& earlier : section.earlier_maps) strip += atlas.picture_of(earlier);
  if (!strip.text.empty()) words += html(R"(<div class="strip">{}</div>)", strip);
  if (section.has_chart) words += telling::strength_chart(history, tale.steps);
  const Html map = section.map ? atlas.picture_of(*section.map) : Html{};
  if (map.text.empty()) return html("{}{}\n", heading_html(section), words);
  if (section.map->is_of_raid())
    return html("<section class=\"turn\">{}<div>{}{}</div></section>\n", map, heading_html(section), words);
  return html("<section class=\"scene\">{}{}{}</section>\n", heading_html(section), map, words);
}

Html log_html(const Story& log) {
  Html text;
  for (const Chapter& chapter : log.chapters) {
    text += html("<h4>{}</h4>", chapter.heading);
    for (const Passage& passage : chapter.passages) {
      if (passage.note != nullptr) continue;
      const Html time = passage.time.empty() ? Html{} : html("<time>{}</time>", passage.time);
      text += html("<p{}>{}{}</p>\n", Html{passage.highlight ? R"( class="highlight")" : ""}, time, passage.text);
    }
  }
  return html(R"(<details class="log"><summary>The full log</summary>{}</details>)", text);
}

}  // namespace

Html telling::plain_html(std::span<const Section> sections) {
  Html text;
  for (const Section& section : sections)
    text += html("{}{}{}", heading_html(section), paragraphs_html(section.paragraphs), table_html(section.table));
  return text;
}

std::string page_of(const History& history, const Tale& tale) {
  Atlas atlas(history);
  Html sections;
  for (const Section& section : tale.sections) sections += section_html(history, tale, section, atlas);
  return page_of(tale.kind, tale.title, tale.outcome,
                 html(R"({}<div class="summary">{}</div>{}{})", atlas.definitions(), paragraphs_html(tale.summary),
                      sections, log_html(full_log_of(history, tale.steps))));
}

}  // namespace vedette
