#pragma once

#include <string_view>
#include <vector>

namespace vedette {

// A file of assets/, compiled into the program.
struct Asset {
  std::string_view path;
  std::string_view text;
};

std::string_view asset(std::string_view path);
std::vector<Asset> assets_in(std::string_view folder);

}  // namespace vedette
