#include "gui/widgets/drawing.hpp"

#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

ImDrawList& paper() { return *ImGui::GetWindowDrawList(); }

ImVec2 measure(Face face, std::string_view text, float wrap) {
  if (text.empty()) return {};
  look().fonts->want(text);
  return look().fonts->font(face)->CalcTextSizeA(line_height(face), FLT_MAX, wrap, text.data(),
                                                 text.data() + text.size());
}

void put_text(ImVec2 at, Face face, float size, Rgba colour, std::string_view text, float wrap = 0) {
  if (text.empty()) return;
  paper().AddText(look().fonts->font(face), size, {std::round(at.x), std::round(at.y)}, ink(colour), text.data(),
                  text.data() + text.size(), wrap);
}

}  // namespace

void fill(Box box, Rgba colour, float rounding) {
  paper().AddRectFilled(low_of(box), high_of(box), ink(colour), rounding);
}

void outline(Box box, Rgba colour, float thickness, float rounding) {
  const Box inner = box.inset((thickness - 1) / 2, (thickness - 1) / 2);
  imgui_versions::outline(paper(), low_of(inner), high_of(inner), ink(colour), rounding, thickness);
}

void disc(ImVec2 centre, float radius, Rgba colour) { paper().AddCircleFilled(centre, radius, ink(colour)); }
void ring(ImVec2 centre, float radius, Rgba colour, float thickness) {
  paper().AddCircle(centre, radius, ink(colour), 0, thickness);
}
void stroke(std::span<const ImVec2> points, Rgba colour, float thickness) {
  imgui_versions::polyline(paper(), points, ink(colour), thickness);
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

float width_of(Face face, std::string_view text) { return std::ceil(measure(face, text, 0).x); }
float wrapped_height(Face face, std::string_view text, float width) {
  return measure(face, text, std::max(width, 1.0F)).y;
}

void write(Box box, Face face, Rgba colour, std::string_view text, Align align) {
  text = text.substr(0, text.find('\n'));
  const float top = box.y + (box.height - line_height(face)) / 2;
  const float spare = box.width - width_of(face, text);
  if (spare >= -1)
    return put_text({box.x + (align == Align::left     ? 0
                              : align == Align::centre ? spare / 2
                                                       : spare),
                     top},
                    face, line_height(face), colour, text);
  const float room = box.width - width_of(face, "…");
  if (room <= 0) return;
  const char* end = nullptr;
  look().fonts->font(face)->CalcTextSizeA(line_height(face), room, 0, text.data(), text.data() + text.size(), &end);
  put_text({box.x, top}, face, line_height(face), colour, std::string(text.data(), end) + "…");
  note_landmark(say("shortened: {}", text), box);
}

void write_wrapped(ImVec2 at, float width, Face face, Rgba colour, std::string_view text) {
  look().fonts->want(text);
  put_text(at, face, line_height(face), colour, text, std::max(width, 1.0F));
}

void write_sized(ImVec2 centre, float height, Rgba colour, std::string_view text) {
  Face face = Face::headline;
  for (const Face smaller : {Face::figure, Face::title, Face::strong})
    face = line_height(smaller) >= height * 0.96F ? smaller : face;
  const float width = measure(face, text, 0).x * height / line_height(face);
  put_text({centre.x - width / 2, centre.y - height / 2}, face, height, colour, text);
}

Face fitting_face(std::initializer_list<Face> faces, std::string_view text, float width) {
  const auto* fits = std::ranges::find_if(faces, [&](Face face) { return width_of(face, text) <= width; });
  return fits == faces.end() ? std::rbegin(faces)[0] : *fits;
}

}  // namespace vedette::gui
