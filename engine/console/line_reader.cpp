#include "engine/console/line_reader.hpp"

#include <utility>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"

namespace vedette {
namespace {

constexpr int end_of_input = std::char_traits<char>::eof();

}  // namespace

std::optional<std::string> LineReader::next() {
  std::string line;
  for (int unit = read_unit(); unit != end_of_input; unit = read_unit()) {
    const bool completes_crlf = std::exchange(after_return_, unit == '\r') && unit == '\n';
    if (completes_crlf) continue;
    if (unit == '\n' || unit == '\r') return decoded(line);
    if (line.size() > 4 * limits::text_bytes) continue;  // far past the limit already
    line += static_cast<char>(unit & 0xFF);
    if (form_ != Form::eight_bit) line += static_cast<char>(unit >> 8);
  }
  return line.empty() ? std::nullopt : std::optional(decoded(line));
}

LineReader::Form LineReader::form_beginning_with(int first) {
  // A typed line's end must not wait for another byte.
  const int second = first == '\n' && bytes_.in_avail() <= 0 ? end_of_input : bytes_.sgetc();
  if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) return Form::little_endian;
  if ((first == 0xFE && second == 0xFF) || first == 0) return Form::big_endian;
  return Form::eight_bit;
}

int LineReader::read_unit() {
  const int first = bytes_.sbumpc();
  if (first == end_of_input) return end_of_input;
  if (form_ == Form::unknown) form_ = form_beginning_with(first);
  if (form_ == Form::eight_bit) return first;
  const int second = bytes_.sbumpc();
  if (second == end_of_input) return end_of_input;
  return form_ == Form::little_endian ? first | second << 8 : first << 8 | second;
}

std::string LineReader::decoded(const std::string& line) const {
  try {
    return decode_text(form_ == Form::eight_bit ? line : "\xFF\xFE" + line);
  } catch (const BadInput&) {
    return line;
  }
}

}  // namespace vedette
