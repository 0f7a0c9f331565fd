// A number as its cell shows it: 35.5 in a cell with no decimals is 36, and 15342 in a date cell is 1/42.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::lists {

struct NumberFormat {
  std::optional<int> decimals;  // as many as it needs, if empty
  bool is_date = false;
  std::string code;  // of a date: "m/yy"
};

// One for each cell style, from the root of styles.xml.
std::vector<NumberFormat> number_formats_in(pugi::xml_node styles);
std::string as_shown(std::string_view value, const NumberFormat& format);

}  // namespace vedette::lists
