#include "engine/remote/qr_code.hpp"

#include <qrcodegen.hpp>

namespace vedette::remote {

QrCode qr_code_of(const std::string& text) {
  constexpr int margin = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  QrCode rows;
  for (int y = -margin; y < code.getSize() + margin; ++y) {
    std::vector<bool>& row = rows.emplace_back();
    for (int x = -margin; x < code.getSize() + margin; ++x) row.push_back(code.getModule(x, y));
  }
  return rows;
}

std::string in_blocks(const QrCode& code) {
  std::string text;
  for (std::size_t y = 0; y < code.size(); y += 2) {
    for (std::size_t x = 0; x < code.size(); ++x) {
      const bool dark_below = y + 1 < code.size() && code[y + 1][x];
      if (code[y][x]) {
        text += dark_below ? " " : "▄";
      } else {
        text += dark_below ? "▀" : "█";
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace vedette::remote
