#include "gui/widgets/drawing.hpp"

#include "engine/core/text.hpp"
#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

ImDrawList& draw_list() { return *ImGui::GetWindowDrawList(); }

float measure(Face face, std::string_view text) {
  if (text.empty()) return 0;
  look().fonts->want(text);
  return look()
      .fonts->font(face)
      ->CalcTextSizeA(line_height(face), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

// The bytes of the text that fit in a width.
std::size_t bytes_that_fit(Face face, std::string_view text, float width) {
  const char* end = nullptr;
  look().fonts->font(face)->CalcTextSizeA(line_height(face), width, 0, text.data(), text.data() + text.size(), &end);
  return static_cast<std::size_t>(end - text.data());
}

// Takes the next line off the text. Dear ImGui's own wrapping also breaks after a full stop or comma, and so inside
// "4.5".
std::string_view cut_line(Face face, std::string_view& text, float width) {
  const std::string_view rest = text.substr(0, text.find('\n'));
  std::size_t length = rest.empty() ? 0 : bytes_that_fit(face, rest, width + 0.5F);
  const std::size_t space = length < rest.size() ? rest.rfind(' ', length) : length;
  const bool between_words = space != std::string_view::npos && (space > 0 || rest.empty());
  if (between_words) {
    length = space;
  } else {
    // A word wider than the line is cut between characters, after one at least.
    length = std::max<std::size_t>(length, 1);
    while (length < rest.size() && (static_cast<unsigned char>(rest[length]) & 0xC0U) == 0x80U) ++length;
  }
  std::size_t next = rest.find_first_not_of(' ', length);
  if (next == std::string_view::npos) next = rest.size() + 1;  // past the line end
  text.remove_prefix(std::min(next, text.size()));
  return rest.substr(0, length);
}

float indent_for(Align align, float spare_width) {
  switch (align) {
    case Align::centre: return spare_width / 2;
    case Align::right: return spare_width;
    case Align::left: break;
  }
  return 0;
}

void put_text(ImVec2 at, Face face, float size, Rgba colour, std::string_view text) {
  if (text.empty()) return;
  draw_list().AddText(look().fonts->font(face), size, {std::round(at.x), std::round(at.y)}, ink(colour), text.data(),
                      text.data() + text.size());
}

}  // namespace

void fill(Box box, Rgba colour, float rounding) {
  draw_list().AddRectFilled(low_of(box), high_of(box), ink(colour), rounding);
}

void outline(Box box, Rgba colour, float thickness, float rounding) {
  const Box inner = box.inset((thickness - 1) / 2, (thickness - 1) / 2);
  imgui_versions::outline(draw_list(), low_of(inner), high_of(inner), ink(colour), rounding, thickness);
}

void disc(ImVec2 centre, float radius, Rgba colour) { draw_list().AddCircleFilled(centre, radius, ink(colour)); }
void ring(ImVec2 centre, float radius, Rgba colour, float thickness) {
  draw_list().AddCircle(centre, radius, ink(colour), 0, thickness);
}
void stroke(std::span<const ImVec2> points, Rgba colour, float thickness) {
  imgui_versions::polyline(draw_list(), points, ink(colour), thickness);
}

void surface(Box box, Rgba colour) {
  fill(box, colour);
  if (look().theme == ThemeName::contrast) outline(box, theme().edge);
}

void meter(Box box, double share, Rgba colour) {
  fill(box, theme().bar.faded(0.45), box.height / 2);
  if (share > 0)
    fill({box.x, box.y, std::max(box.height, box.width * real(std::min(share, 1.0))), box.height}, colour,
         box.height / 2);
}

float width_of(Face face, std::string_view text) { return std::ceil(measure(face, text)); }

std::vector<std::string_view> wrapped_lines(Face face, std::string_view text, float width) {
  look().fonts->want(text);
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(cut_line(face, text, width));
  return lines;
}

float wrapped_height(Face face, std::string_view text, float width) {
  return line_height(face) * real(wrapped_lines(face, text, width).size());
}

void write(Box box, Face face, Rgba colour, std::string_view text, Align align) {
  text = text.substr(0, text.find('\n'));
  const float top = box.y + (box.height - line_height(face)) / 2;
  const float spare = box.width - width_of(face, text);
  if (spare >= -1) return put_text({box.x + indent_for(align, spare), top}, face, line_height(face), colour, text);
  const float room = box.width - width_of(face, "…");
  if (room <= 0) return;
  put_text({box.x, top}, face, line_height(face), colour, say("{}…", text.substr(0, bytes_that_fit(face, text, room))));
  note_landmark(say("shortened: {}", text), box);
}

void write_wrapped(ImVec2 at, float width, Face face, Rgba colour, std::string_view text) {
  for (const std::string_view line : wrapped_lines(face, text, width)) {
    put_text(at, face, line_height(face), colour, line);
    at.y += line_height(face);
  }
}

void write_sized(ImVec2 centre, float height, Rgba colour, std::string_view text) {
  Face face = Face::headline;
  for (const Face smaller : {Face::figure, Face::title, Face::strong}) {
    if (line_height(smaller) >= height * 0.96F) face = smaller;
  }
  const float width = measure(face, text) * height / line_height(face);
  put_text({centre.x - width / 2, centre.y - height / 2}, face, height, colour, text);
}

std::string_view sentences_within(std::string_view text, float width, std::size_t lines) {
  const auto fits = [&] {
    return lines == 1 ? width_of(Face::small, text) <= width : wrapped_lines(Face::small, text, width).size() <= lines;
  };
  while (!text.empty() && !fits()) text = text.substr(0, text.rfind(". ") + 1);
  return text;
}

void write_within(Box box, Rgba colour, std::string_view text) {
  for (const std::string_view line : wrapped_lines(Face::small, text, box.width)) {
    if (box.height < line_height(Face::small)) return;
    const bool last = box.height < 2 * line_height(Face::small);
    write(box.cut_top(line_height(Face::small)), Face::small, colour,
          last ? text.substr(line.data() - text.data()) : line);
  }
}

Face fitting_face(std::initializer_list<Face> faces, std::string_view text, float width) {
  const auto* fits = std::ranges::find_if(faces, [&](Face face) { return width_of(face, text) <= width; });
  return fits == faces.end() ? std::rbegin(faces)[0] : *fits;
}

}  // namespace vedette::gui
