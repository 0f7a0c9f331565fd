#include "engine/report/markup.hpp"

#include <algorithm>

#include "engine/files/assets.hpp"

namespace vedette {
namespace {

std::string css_colour(Rgba colour) {
  std::string text = say("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
  if (colour.alpha != 255) text += say("{:02x}", colour.alpha);
  return text;
}

std::string svg_points(std::span<const Vec> points) {
  std::string text;
  for (const Vec point : points) text += say("{:.2f},{:.2f} ", point.x, point.y);
  return text;
}

}  // namespace

Html escaped(std::string_view text) {
  Html safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe.text += "&amp;"; break;
      case '<': safe.text += "&lt;"; break;
      case '>': safe.text += "&gt;"; break;
      case '"': safe.text += "&quot;"; break;
      case '\'': safe.text += "&#39;"; break;
      default: safe.text += letter;
    }
  }
  return safe;
}

std::string page_of(std::string_view kind, std::string_view title, std::string_view summary, const Html& body) {
  return html(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title><style>{1}</style></head>
<body><header><p>{2}</p><h1>{0}</h1><p class="outcome">{3}</p></header>
{4}
<footer>Played with Vedette.</footer></body></html>
)",
              title, Html{std::string(asset("report.css"))}, kind, summary, body)
      .text;
}

Html jpeg_address(std::string_view jpeg) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  Html address{"data:image/jpeg;base64,"};
  for (std::size_t at = 0; at < jpeg.size(); at += 3) {
    const std::size_t bytes = std::min<std::size_t>(3, jpeg.size() - at);
    unsigned bits = 0;
    for (std::size_t i = 0; i < bytes; ++i) bits |= unsigned{static_cast<unsigned char>(jpeg[at + i])} << (16 - 8 * i);
    for (std::size_t i = 0; i <= bytes; ++i) address.text += digits[bits >> (18 - 6 * i) & 63U];
    address.text.append(3 - bytes, '=');
  }
  return address;
}

Html svg_map(GroundSize size, std::string_view label, const Html& shapes) {
  return html(R"(<svg class="map" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", size.width, size.length,
              label, shapes);
}

void SvgCanvas::stroke(std::span<const Vec> line, double width, Rgba colour) {
  shapes_ +=
      html(R"(<polyline points="{}" stroke="{}" stroke-width="{:.2f}"/>)", svg_points(line), css_colour(colour), width);
}

void SvgCanvas::fill(std::span<const Vec> outline, Rgba colour) {
  shapes_ += html(R"(<polygon points="{}" fill="{}"/>)", svg_points(outline), css_colour(colour));
}

void SvgCanvas::disc(Vec centre, double radius, Rgba colour) {
  shapes_ +=
      html(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" fill="{}"/>)", centre.x, centre.y, radius, css_colour(colour));
}

void SvgCanvas::label(Vec centre, double height, Rgba colour, std::string_view text) {
  shapes_ += html(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}" fill="{}">{}</text>)", centre.x,
                  centre.y + height * 0.3, height * 0.82, css_colour(colour), text);
}

}  // namespace vedette
