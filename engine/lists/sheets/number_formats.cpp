#include "engine/lists/sheets/number_formats.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/lists/sheets/package.hpp"

namespace vedette::lists {
namespace {

// The part of a code that is for positive numbers, without its quoted words and [colours].
std::string bare_code(std::string_view code) {
  constexpr std::size_t longest = 64;
  code = code.substr(0, longest);
  std::string bare;
  for (std::size_t i = 0; i < code.size() && code[i] != ';'; ++i) {
    if (code[i] == '"' || code[i] == '[') {
      const char closer = code[i] == '"' ? '"' : ']';
      i = std::min(code.find(closer, i + 1), code.size());
    } else if (code[i] == '\\' || code[i] == '_' || code[i] == '*') {
      if (code.substr(++i).find_first_of("/-. ") == 0) bare += code[i];
    } else {
      bare += code[i];
    }
  }
  return lower_ascii(bare);
}

NumberFormat format_of(std::string_view whole_code) {
  constexpr int most_decimals = 9;
  const std::string code = bare_code(whole_code);
  if (code.find_first_of("dy") != std::string::npos) return {std::nullopt, true, code};
  if (code.find_first_of("0#") == std::string::npos || code.find_first_of("%e/:") != std::string::npos) return {};
  const auto fraction = std::string_view(code).substr(std::min(code.find('.'), code.size()));
  const auto places = std::ranges::count_if(fraction, [](char sign) { return sign == '0' || sign == '#'; });
  return {std::min(static_cast<int>(places), most_decimals)};
}

// Days are counted from the end of 1899.
std::string date_as_shown(int serial, std::string_view code) {
  using namespace std::chrono;
  constexpr auto months = names("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");
  const year_month_day date{sys_days{year{1899} / 12 / 30} + days{serial}};
  const auto month = static_cast<unsigned>(date.month());
  std::string shown;
  while (!code.empty()) {
    const std::size_t length = std::min(code.find_first_not_of(code[0]), code.size());
    if (code[0] == 'd') shown += say("{}", static_cast<unsigned>(date.day()));
    if (code[0] == 'm') shown += length > 2 ? std::string(months.at(month - 1)) : say("{}", month);
    if (code[0] == 'y') {
      const int years_shown = length > 2 ? 10'000 : 100;
      shown += say("{:02}", static_cast<int>(date.year()) % years_shown);
    }
    if (code.find_first_of("/-. ") == 0) shown += code[0];
    code.remove_prefix(length);
  }
  return shown;
}

}  // namespace

std::vector<NumberFormat> number_formats_in(pugi::xml_node styles) {
  // The built-in formats, which a workbook uses without listing them.
  std::map<int, std::string_view> codes{{1, "0"},         {2, "0.00"},      {3, "0"},      {4, "0.00"},
                                        {14, "m/d/yyyy"}, {15, "d-mmm-yy"}, {16, "d-mmm"}, {17, "mmm-yy"},
                                        {22, "m/d/yyyy"}, {37, "0"},        {38, "0"}};
  for (const auto format : elements(element(styles, "numFmts"), "numFmt")) {
    codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
  }
  std::vector<NumberFormat> formats;
  for (const auto style : elements(element(styles, "cellXfs"), "xf")) {
    formats.push_back(format_of(codes[style.attribute("numFmtId").as_int()]));
  }
  return formats;
}

std::string as_shown(std::string_view value, const NumberFormat& format) {
  constexpr double last_day = 2'958'465;  // of the year 9999
  const auto number = decimal_number(trimmed(value));
  if (!number || !(*number >= 0 && *number <= last_day)) return std::string(value);
  if (format.is_date) return date_as_shown(static_cast<int>(*number), format.code);
  if (!format.decimals) return say("{:.10g}", *number);
  // A spreadsheet rounds a half upwards. Noughts are left off, so that 24.000 is not taken for thousands.
  const double scale = std::pow(10.0, *format.decimals);
  return say("{:.10g}", std::round(*number * scale) / scale);
}

}  // namespace vedette::lists
