// Lines of text in any encoding and with any line ends, each handed over as soon as it is whole.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

namespace vedette {

class LineReader {
 public:
  explicit LineReader(std::istream& in) : bytes_(*in.rdbuf()) {}

  // Empty at the end. A line that is not text comes back as it is, to be refused as a command.
  std::optional<std::string> next();

 private:
  enum class Form : std::uint8_t { unknown, eight_bit, little_endian, big_endian };

  Form form_beginning_with(int first);
  int read_unit();
  [[nodiscard]] std::string decoded(const std::string& line) const;

  std::streambuf& bytes_;
  Form form_ = Form::unknown;
  bool after_return_ = false;
};

}  // namespace vedette
